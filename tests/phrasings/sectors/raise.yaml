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
  "Raise a 900 point army called Helbrecht's\nCrusade, led by Chaplain Grimm (150 of the 900)": Raise Helbrecht's Crusade, with 900 points | Name Chaplain Grimm (150 points) as a hero in Helbrecht's Crusade
  Raise Red 500 with Captain Vale (150) and Blue 500: Raise Red, with 500 points | Raise Blue, with 500 points | Name Captain Vale (150 points) as a hero in Red
  new army 1000pts call it blood tide: "? Raise Blood Tide, with 1,000 points"
  Raise Da Boys and Da Grots, 500 each: Raise Da Boys, with 500 points | Raise Da Grots, with 500 points
  Raise a full size army called Da Boys: Raise Da Boys, with 1,000 points
  Use 20 tokens to raise a new army called Red Claws: Raise Red Claws, with 1,000 points
  Raise Red Claws 600 with Grukk as its hero at 100 points: Raise Red Claws, with 600 points | Name Grukk (100 points) as a hero in Red Claws
  raise a 600 pt mob called Da Boys and stick a force field on Kronos: Raise Da Boys, with 600 points | Build a force field at Kronos
set-up:
  Black Sword 900 pts, Rearguard 600 pts, with Chaplain Orlo in the Rearguard for 100:
    Raise Black Sword, with 900 points | Raise Rearguard, with 600 points | Name Chaplain Orlo (100 points) as a hero in Rearguard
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
  "Split mine into Big Mob at 1000 and Little\nMob at 500": Raise Big Mob, with 1,000 points | Raise Little Mob, with 500 points
  Two armies of 750 each, one's Rot and the other's Ruin.: Raise Rot, with 750 points | Raise Ruin, with 750 points
  "900 for the Warhost and 600 for the Outriders": Raise Warhost, with 900 points | Raise Outriders, with 600 points
  Hammer gets 900 and Shield gets the rest: Raise Hammer, with 900 points | Raise Shield, with 600 points
  "1000/500 split, Hammer and Shield": Raise Hammer, with 1,000 points | Raise Shield, with 500 points
  "Armies: First Mission (1000), Rearguard (500)": Raise First Mission, with 1,000 points | Raise Rearguard, with 500 points
  "750 each for Hammer and Shield": Raise Hammer, with 750 points | Raise Shield, with 750 points
  Hammer 1000 and Shield 500. Captain Bob (120) leads the first.: Raise Hammer, with 1,000 points | Raise Shield, with 500 points | Name Captain Bob (120 points) as a hero in Hammer
  Captain Bob, 120 points, leads Hammer (1000). Shield has the other 500.: Raise Hammer, with 1,000 points | Raise Shield, with 500 points | Name Captain Bob (120 points) as a hero in Hammer
  Two armies of 750 each, the Black Thorn and the Red Veil: Raise Black Thorn, with 750 points | Raise Red Veil, with 750 points
  "1,000 points in the First Mob and the remaining 500 in the Wych Cult": Raise First Mob, with 1,000 points | Raise Wych Cult, with 500 points
  Light Horse is 1000 points and Diggers is 500: Raise Light Horse, with 1,000 points | Raise Diggers, with 500 points
  So the Death Company get 1000: Raise Death Company, with 1,000 points
