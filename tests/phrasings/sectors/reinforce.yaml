orks:
  Reinforce Spearhead with 200 points: &more Reinforce Spearhead with 200 points
  Spearhead +200: *more
  Put 4 tokens into Spearhead: *more
  Top Spearhead up to 700: *more
  Reinforce Spearhead to 700 points: *more
  Give Spearhead another 200 pts (4 tokens): *more
  Spearhead gets 200 more points: *more
  Buy 200 points of reinforcements for Spearhead: *more
  Take Spearhead from 500 to 700: *more
  Put 4 into Spearhead: "? Reinforce Spearhead with 200 points"
  Max out Home Guard: &full Reinforce Home Guard with 300 points
  Home Guard stays at home but gets another 300 points: *full
  Bring Home Guard up to full strength: *full
  Reinforce Home Guard: "? Reinforce Home Guard with 300 points"
  100 points each for Spearhead and Home Guard: Reinforce Spearhead with 100 points | Reinforce Home Guard with 100 points
  Add 100 to Iron Fist: "! Only an army that starts the season in your capital"
  Spearhead has 500 points: unread
  Spearhead is at 500: unread
  "Home Guard:\n- move to Ulmar\n- reinforce by 100": Reinforce Home Guard with 100 points | Home Guard moves to Ulmar
  "6 tokens into Spearhead\nThen it claims Ulmar": Reinforce Spearhead with 300 points | Spearhead moves to Ulmar
  "Spearhead +200 points, then off to Ulmar": Reinforce Spearhead with 200 points | Spearhead moves to Ulmar
  Make Spearhead 800 points: Reinforce Spearhead with 300 points
  I'd like Spearhead topped up to 700: Reinforce Spearhead with 200 points
  Spearhead 500: "? Reinforce Spearhead with 500 points"
  Give Spearhead 200 and Home Guard 100, then send them both to Ulmar: Reinforce Spearhead with 200 points | Reinforce Home Guard with 100 points | Spearhead moves to Ulmar | Home Guard moves to Ulmar
  Add 200 to Spearhead and send them and Home Guard to Ulmar: Reinforce Spearhead with 200 points | Spearhead moves to Ulmar | Home Guard moves to Ulmar
  Spend 8 tokens on Spearhead and Home Guard: "? Reinforce Spearhead with 200 points | ? Reinforce Home Guard with 200 points"
  Beef up Spearhead with 6 tokens before it marches to Ulmar: Reinforce Spearhead with 300 points | Spearhead moves to Ulmar
  Top up Spearhead by 300 pts and send them to claim Ulmar: Reinforce Spearhead with 300 points | Spearhead moves to Ulmar
  Spend 4 tokens on Spearhead and 6 on Home Guard: Reinforce Spearhead with 200 points | Reinforce Home Guard with 300 points
  "Spend 4 tokens on Spearhead and 10 tokens on\na force field at Vigil": Reinforce Spearhead with 200 points | Build a force field at Vigil
