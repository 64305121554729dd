orks:
  Add 200 to Spearhead. Name Grimtoof (150 points) as a hero in Spearhead: &named Reinforce Spearhead with 200 points | Name Grimtoof (150 points) as a hero in Spearhead
  Add 200 to Spearhead, including a hero called Grimtoof worth 150: *named
  Reinforce Spearhead by 200 and make 150 of that a hero named Grimtoof: *named
  Spearhead +200. New hero Grimtoof, 150 pts.: *named
  Spearhead +200. Grimtoof (150) joins Spearhead.: *named
  Add a 150 point hero called Grimtoof to Spearhead: "! Give it more in the same orders"
set-up:
  "Red 1000\nBlue 500\nCaptain Vale 150 in Red": &vale Raise Red, with 1,000 points | Raise Blue, with 500 points | Name Captain Vale (150 points) as a hero in Red
  "Armies:\nRed 1000\nBlue 500\nCaptain Vale 150 pts goes in Red": *vale
  Red 1000, Blue 500. Red is led by Captain Vale, 150 points.: *vale
  Red 1000, Blue 500. Commander Vale 150 in Red.: Raise Red, with 1,000 points | Raise Blue, with 500 points | Name Commander Vale (150 points) as a hero in Red
  Red 1000 with Captain Vale (150), Blue 500: *vale
  Red 1000, Blue 500. Hero Captain Vale 150.: "Raise Red, with 1,000 points | Raise Blue, with 500 points | ! Say which army"
