orks:
  Raise Da Boys, with 600 points: &boys Raise Da Boys, with 600 points
  New army - Da Boys, 600pts: *boys
  I'd like a new 600 point mob called Da Boys: *boys
  Spend 12 tokens on a new army named "Da Boys": *boys
  Raise an army of 600 in Vigil. Call it Da Boys.: *boys
  Muster Da Boys (600 points, 12 tokens): *boys
  Raise First Mob 500: Raise First Mob, with 500 points
  Raise a new army of 500: "? Raise First Mob, with 500 points"
  Raise a new army called Da Boys: "? Raise Da Boys, with 500 points"
  Raise Red 500 and Blue 500: Raise Red, with 500 points | Raise Blue, with 500 points
  Raise Da Boys 600 and move them to Ulmar: Raise Da Boys, with 600 points | Da Boys moves to Ulmar
  Raise Da Boys 600, led by Grimtoof (150): &led Raise Da Boys, with 600 points | Name Grimtoof (150 points) as a hero in Da Boys
  Raise Da Boys 600. Give them a 150 point hero called Grimtoof.: *led
  Dave has 900 points in Brand: unread
  I have an army of 900: unread
  Raise Second Wave 500. Second Wave to Ulmar.: Raise Second Wave, with 500 points | Second Wave moves to Ulmar
  Table 3: unread
  Raise a 600 point army called Dawn Mob: Raise Dawn Mob, with 600 points
  Summon a new 1000pt army, name of Bloodtide: Raise Bloodtide, with 1,000 points
  Blow 20 tokens on a fresh army, call it Third Crusade: Raise Third Crusade, with 1,000 points
  Muster the Sword Brethren at Vigil, 750 strong: Raise Sword Brethren, with 750 points
  Spend 20 tokens on a new mob, 1000 points, name is Da Cheeseheads: Raise Da Cheeseheads, with 1,000 points | unread
set-up:
  Vanguard 1000 and Rearguard 500: &split Raise Vanguard, with 1,000 points | Raise Rearguard, with 500 points
  "Split my 1500 into two armies: Vanguard (1000) and Rearguard (500)": *split
  1000 points in Vanguard, 500 in Rearguard: *split
  My armies are Vanguard at 1000 points and Rearguard at 500: *split
  A 1000pt army called Vanguard and a 500pt one called Rearguard: *split
  "Army 1: Vanguard, 1000 pts. Army 2: Rearguard, 500 pts.": *split
  A big army of 1000 called Vanguard and a small one of 500 called Rearguard: *split
  Two armies of 750, Red and Blue: &even Raise Red, with 750 points | Raise Blue, with 750 points
  Red and Blue, 750 each: *even
  2 x 750, called Red and Blue: *even
  First Cadre 750, Second Cadre 750: Raise First Cadre, with 750 points | Raise Second Cadre, with 750 points
  Two armies of 750: "? Raise First Cadre, with 750 points | ? Raise Second Cadre, with 750 points"
  I've got about 1500 points painted: unread
  "armies: Da Boyz 1000 and Grots 500": Raise Da Boyz, with 1,000 points | Raise Grots, with 500 points
  "Armies:\n1) Vanguard, 900 pts. incl. hero Lord Anrak (150)\n2) Reserve, 600 pts.": Raise Vanguard, with 900 points | Raise Reserve, with 600 points | Name Lord Anrak (150 points) as a hero in Vanguard
