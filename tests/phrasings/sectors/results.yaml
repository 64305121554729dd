battle:
  "Battle 1.1 was a win for Rictus; Reserve has 200 points left; Iron Fist has 550 points left; Old Odo and Ulric fell; wrecked vehicles: 4": "Battle 1.1 was a win for Rictus; Reserve has 200 points left; Iron Fist has 550 points left; Ulric and Old Odo fell; wrecked vehicles: 4"
  I won with 550 left to his 200: &both Battle 1.1 was a win for Rictus; Reserve has 200 points left; Iron Fist has 550 points left
  Iron Fist won. 550 pts left for me, 200 for Dave.: *both
  Beat Dave. I lost 350 points and he lost 700 points.: *both
  "Win for me. Points left: Iron Fist 550, Reserve 200": *both
  I took the game, Iron Fist finished on about 550 and his Reserve on 200: *both
  Won 7-3 on objectives, I've got 550 left, he's down to 200: *both
  Dave won with 600 left: Battle 1.1 was a win for Lucan; Reserve has 600 points left
  Dave won, 600 left: "? Battle 1.1 was a win for Lucan; Iron Fist has 600 points left"
  I won, Reserve was wiped out: &wiped Battle 1.1 was a win for Rictus; Reserve has 0 points left
  I won and Dave had nothing left: *wiped
  Tabled him: "? Battle 1.1 was a win for Rictus; Reserve has 0 points left"
  "Result 1.1: Rictus. Left: Iron Fist 550 / Reserve 200": *both
  I won, ended with 550 points and Dave has 200 or so: *both
  I won. I had 12 models left.: "? Battle 1.1 was a win for Rictus"
  I won. Iron Fist had 12 models left.: "? Battle 1.1 was a win for Rictus; Iron Fist has 12 points left"
  I lost 5-3: Battle 1.1 was a win for Lucan
  Draw, both our heroes died: Battle 1.1 was a draw; Ulric and Old Odo fell
  Draw. I wrecked two of his tanks and he wrecked one of mine.: "Battle 1.1 was a draw; wrecked vehicles: 3"
  it was a draw we both had about four hundred points left: Battle 1.1 was a draw; Reserve has 400 points left; Iron Fist has 400 points left
  We drew, both on 400: Battle 1.1 was a draw; Reserve has 400 points left; Iron Fist has 400 points left
  I won but lost Old Odo: Battle 1.1 was a win for Rictus; Old Odo fell
  Battle 1.1 was a draw; no named hero fell: &alive Battle 1.1 was a draw; no named hero fell
  We drew and both heroes survived: *alive
  Draw. Ulric died, Odo lived.: Battle 1.1 was a draw; Ulric fell; Old Odo survived
  I won and killed Ulric: Battle 1.1 was a win for Rictus; Ulric fell
  Draw. Three tanks were destroyed in total.: "Battle 1.1 was a draw; wrecked vehicles: 3"
  4 vehicles got wrecked: unread
  Ulric got krumped: unread
  Draw, no vehicles got wrecked: "Battle 1.1 was a draw; wrecked vehicles: 0"
  Draw, no wrecks: "Battle 1.1 was a draw; wrecked vehicles: 0"
  I won, 950 left: "! Iron Fist began with only 900"
  I lost 300 points: unread
  Iron Fist will have about 500 left, I reckon: unread
  Draw. Both of us on 400 at the end: Battle 1.1 was a draw; Reserve has 400 points left; Iron Fist has 400 points left
  "I won, 550 v 200 remaining": *both
  "I won, we both finished on 6 kill points": Battle 1.1 was a win for Rictus
  It was a draw, we both had 7 points on objectives: Battle 1.1 was a draw
  draw. iron fist 400 reserve 450: Battle 1.1 was a draw; Reserve has 450 points left; Iron Fist has 400 points left
angels:
  "Battle 1.1 was a win for Rictus; heroes killed by Rictus: 2": &captives "Battle 1.1 was a win for Rictus; heroes killed by Rictus: 2"
  I won and killed two of his characters: *captives
reported:
  Confirmed, and I had 350 left: Battle 1.1 was a win for Rictus; Reserve has 350 points left
  Confirm. Ulric went down, 2 wrecks.: "Battle 1.1 was a win for Rictus; Ulric fell; wrecked vehicles: 2"
with figures in:
  Reserve has 100 points left: "? Battle 1.1 was a win for Rictus; Reserve has 100 points left; Iron Fist has 300 points left"
