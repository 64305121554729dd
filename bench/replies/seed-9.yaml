# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 9
replies:
- position: banners-aldermark
  kind: order
  text: 'Crown host to Southwatch, river watch to Oakvale. Cheers, G

    '
  means: Both banners move
  expect: 'move: Crown Host to Southwatch

    move: River Watch to Oakvale'
- position: banners-aldermark
  kind: order
  text: 'Evening. I''ll take Highmoor with Edda''s lot before Imran gets there. Brandt can stay put in Ashford.

    '
  means: Crown Host to Highmoor; River Watch holds
  expect:
  - 'move: Crown Host to Highmoor

    move: River Watch holds'
  - 'move: Crown Host to Highmoor'
- position: banners-aldermark
  kind: order
  text: 'force march the crown host thru millbrook to ashford pls

    '
  means: Forced march to Ashford
  expect: "move:\n  Crown Host: [Millbrook, Ashford]"
- position: banners-aldermark
  kind: order
  text: 'Please buy the Heirloom Sword for the Marshal and add 10 halberdiers to the River Watch.


    Regards,

    Gareth

    '
  means: Sword and 10 Halberdiers
  expect: 'equip: Heirloom Sword for Marshal Edda

    recruit: 10 Halberdiers for River Watch'
- position: banners-aldermark
  kind: order
  text: 'Me and Imran have agreed to ally so put that down. River Watch into Redwater

    '
  means: Ally with Karn Dural; River Watch to Redwater
  expect: 'alliance: Karn Dural

    move: River Watch to Redwater'
- position: banners-aldermark
  kind: chat
  text: 'Is the cannon OK as a proxy? Mine''s still in the stripper, and half the swordsmen have no arms

    '
  means: Only talk; no order or result.
- position: banners-aldermark
  kind: doubt
  text: 'Thinking Crown Host to Redwater in the summer, haven''t worked out spring yet

    '
  means: Another turn
- position: banners-beastmen
  kind: order
  text: 'Nettlehold host attacks Tom at Foxmoor, old guard grabs Emberton

    '
  means: Two moves
  expect: 'move: Nettlehold Host to Foxmoor

    move: Old Guard to Emberton'
- position: banners-beastmen
  kind: order
  text: 'THE HERD HUNGERS. Both banners fall upon Whitgrove!

    '
  means: Both to Whitgrove
  expect: 'move: Nettlehold Host to Whitgrove

    move: Old Guard to Whitgrove'
- position: banners-beastmen
  kind: order
  text: 'start a castle in goldwood, and 3 minotaurs for the old guard

    '
  means: Castle and Minotaurs
  expect: 'castle: Goldwood

    recruit: 3 Minotaurs for Old Guard'
- position: banners-beastmen
  kind: order
  text: 'Can you merge Old Guard into the main host please. Also give Vashti the gore axe x

    '
  means: Merge and equip
  expect: 'merge: Old Guard into Nettlehold Host

    equip: Gore Axe for Vashti'
- position: banners-beastmen
  kind: order
  text: 'send 10 runts from the Old Guard to have a look at what troops are in Foxmoor

    '
  means: Scout Foxmoor
  expect: 'scout: 10 Runts from Old Guard to Foxmoor for troops'
- position: banners-beastmen
  kind: doubt
  text: 'Would the Old Guard be strong enough to take Whitgrove on its own?

    '
  means: Question
- position: banners-karn-dural
  kind: order
  text: 'The Throng marches on Greyfell. Let it be written in the Book.

    '
  means: To Greyfell
  expect: 'move: Oath Throng to Greyfell'
- position: banners-karn-dural
  kind: order
  text: 'dig the tunnel to millbrook, sorry gareth

    '
  means: Tunnel to Millbrook
  expect: 'move: Oath Throng to Millbrook'
- position: banners-karn-dural
  kind: order
  text: '20 crossbowmen, rune mail for Borri, then off to Highmoor

    '
  means: Recruit, equip, move
  expect:
  - 'recruit: 20 Crossbowmen for Oath Throng

    equip: Rune Mail for Thane Borri

    move: Oath Throng to Highmoor'
  - 'recruit: 20 Crossbowmen

    equip: Rune Mail for Thane Borri

    move: Oath Throng to Highmoor'
- position: banners-karn-dural
  kind: order
  text: 'I''d like to ally with the Empire please

    '
  means: Ally with Aldermark
  expect: 'alliance: Aldermark'
- position: banners-karn-dural
  kind: chat
  text: '400 gold is an insult to any self respecting dwarf. Ironhold looks great on the map though

    '
  means: Only talk; no order or result.
- position: banners-nightreach
  kind: order
  text: 'Whisper goes after Gareth''s wizard in Ashford. Black Guard stay where they are

    '
  means: Assassinate wizard
  expect:
  - 'assassinate: wizard in Ashford

    move: Black Guard holds'
  - 'assassinate: wizard in Ashford'
- position: banners-nightreach
  kind: order
  text: 'black gaurd to gullstrand

    '
  means: To Gullstrand
  expect: 'move: Black Guard to Gullstrand'
- position: banners-nightreach
  kind: order
  text: 'Hi! Invading Karen at Reedmere this turn, and I''ll hire a Witch to go with them. Thanks for running this

    Priya

    '
  means: Move and recruit
  expect:
  - 'move: Black Guard to Reedmere

    recruit: 1 Witch for Black Guard'
  - 'move: Black Guard to Reedmere

    recruit: 1 Witch'
- position: banners-nightreach
  kind: order
  text: 'Varesh gets the cloak of dusk. we go to Thornwood

    '
  means: Equip and move
  expect: 'equip: Cloak of Dusk for Varesh

    move: Black Guard to Thornwood'
- position: banners-nightreach
  kind: doubt
  text: 'Black Guard to Ashford. Actually no, scrap that, I''ll write properly tomorrow

    '
  means: Taken back
- position: banners-undead
  kind: order
  text: 'Ghostguard Host -> Coldford

    Night Watch -> Silvershaw

    raise them as skellies

    '
  means: Two moves, skeletons
  expect: 'move: Ghostguard Host to Coldford

    move: Night Watch to Silvershaw

    raise: skeletons'
- position: banners-undead
  kind: order
  text: 'Could I have 50 more skeletons in the Night Watch and a great bat for the Count''s army. Sue

    '
  means: Two recruits
  expect: 'recruit: 50 Skeletons for Night Watch

    recruit: 1 Great Bat for Ghostguard Host'
- position: banners-undead
  kind: order
  text: 'shift 40 zombies from night watch over to the host, then host goes to bleakholt

    '
  means: Transfer and move
  expect: 'transfer: 40 Zombies from Night Watch to Ghostguard Host

    move: Ghostguard Host to Bleakholt'
- position: banners-undead
  kind: order
  text: 'With regret I am giving Karen notice that our alliance ends after this season. No backstabbing, all above board.

    '
  means: Renounce
  expect: 'alliance: renounce'
- position: banners-undead
  kind: chat
  text: '168 zombies?? I own thirty. Off to ebay I go

    '
  means: Only talk; no order or result.
- position: banners-xalt
  kind: order
  text: 'Sun Host to Saltmarsh, but if anyone moves into Reedmere they hold instead

    '
  means: Move with conditional
  expect: 'move: Sun Host to Saltmarsh

    conditional: if anyone moves to Reedmere then Sun Host holds'
- position: banners-xalt
  kind: order
  text: 'oakvale for me please

    '
  means: To Oakvale
  expect: 'move: Sun Host to Oakvale'
- position: banners-xalt
  kind: order
  text: '2 more krox and a jade club for old scale

    '
  means: Recruit and equip
  expect:
  - 'recruit: 2 Kroxigor for Sun Host

    equip: Jade Club for Old Scale'
  - 'recruit: 2 Kroxigor

    equip: Jade Club for Old Scale'
- position: banners-xalt
  kind: chat
  text: 'Priya keeps telling everyone Blackfen is a holiday resort. See you Thursday

    '
  means: Only talk; no order or result.
- position: banners-xalt
  kind: doubt
  text: 'Whatever Gareth has told you, I am not allying with Aldermark.

    '
  means: Negated
- position: banners-ruling
  kind: order
  text: 'Spoke to both of them, Karen''s result stands.

    '
  means: Uphold Coppermarch
  expect:
  - "ruling:\n  '1.1': uphold Coppermarch"
  - "ruling:\n  '1.1': Coppermarch solid"
- position: banners-ruling
  kind: order
  text: 'neither can remember the quarters so let the dice sort it out

    '
  means: Paper
  expect: "ruling:\n  '1.1': paper"
- position: banners-alert
  kind: result
  text: 'yep thats right, she battered me

    '
  means: Confirms
  expect: 'confirm: 1.1'
- position: banners-alert
  kind: result
  text: 'Confirmed. I lost 120 goblins, 30 of the orc mob and all 5 boar riders.

    '
  means: Confirms with losses
  expect:
  - 'confirm: 1.1, removed 120 Goblins, 30 Orc Mob, 5 Boar Riders'
  - "results:\n- battle: '1.1'\n  winner: Coppermarch\n  margin: solid\n  removed:\n    Goblins: 120\n    Orc Mob: 30\n    Boar Riders: 5"
- position: banners-alert
  kind: result
  text: 'Karen won but it was only a minor, she was one quarter up

    '
  means: Minor win for Coppermarch
  expect: "results:\n- battle: '1.1'\n  winner: Coppermarch\n  margin: minor"
- position: banners-alert
  kind: result
  text: 'No, we haven''t even played yet

    '
  means: Disputes
  expect: 'dispute: 1.1'
- position: banners-alert
  kind: chat
  text: 'Did anyone pick up a green tape measure after the Foxmoor game?

    '
  means: Only talk; no order or result.
- position: banners-two-battles
  kind: result
  text: 'Solid win for me at Foxmoor

    '
  means: 1.1 solid
  expect: "results:\n- battle: '1.1'\n  winner: Coppermarch\n  margin: solid"
- position: banners-two-battles
  kind: result
  text: 'Gareth massacred me. Lost 110 raiders, all 20 runts and Kais. Ouch

    '
  means: 1.2 massacre
  expect: "results:\n- battle: '1.2'\n  winner: Greyrealm\n  margin: massacre\n  removed:\n    Horned Raiders: 110\n    Runts: 20\n    Kais: 1"
- position: banners-two-battles
  kind: result
  text: 'Both played last night. Drew with Tom, minor loss to the rats.

    '
  means: Draw and minor loss
  expect: "results:\n- battle: '1.1'\n  winner: draw\n- battle: '1.2'\n  winner: Greyrealm\n  margin: minor"
- position: banners-two-battles
  kind: result
  text: 'just scraped a win vs the orcs, 40 horned raiders dead

    '
  means: 1.1 minor
  expect: "results:\n- battle: '1.1'\n  winner: Coppermarch\n  margin: minor\n  removed:\n    Horned Raiders: 40"
- position: banners-two-battles
  kind: result
  text: 'Battle 1.2 was a draw.


    Karen


    Sent from my iPhone

    '
  means: Draw
  expect: "results:\n- battle: '1.2'\n  winner: draw"
- position: banners-two-battles
  kind: result
  text: 'Tom gave me a proper hiding on tuesday, his game

    '
  means: Big win for Sorrowcrown
  expect:
  - "results:\n- battle: '1.1'\n  winner: Sorrowcrown\n  margin: solid"
  - "results:\n- battle: '1.1'\n  winner: Sorrowcrown\n  margin: massacre"
- position: banners-two-battles
  kind: result
  text: 'Whitgrove burns! A solid victory for the beastmen over the vermin

    '
  means: 1.2 solid
  expect: "results:\n- battle: '1.2'\n  winner: Coppermarch\n  margin: solid"
- position: banners-two-battles
  kind: chat
  text: 'Tom is bringing 283 goblins so we''ll need the big table

    '
  means: Only talk; no order or result.
- position: banners-two-battles
  kind: doubt
  text: 'if I get a solid win at Foxmoor does Tom have to retreat?

    '
  means: Question
- position: sectors-daemons
  kind: order
  text: 'Home guard to Noct, reserve to Dirge, second wave Gehen

    '
  means: Three moves
  expect: 'move: Home Guard to Noct

    move: Reserve to Dirge

    move: Second Wave to Gehen'
- position: sectors-daemons
  kind: order
  text: 'Ulric''s army challenges Karen at Calder, with a bombardment

    '
  means: Challenge Calder
  expect:
  - 'challenge: Home Guard at Calder with bombardment

    build: bombardment'
  - 'challenge: Home Guard at Calder with bombardment'
- position: sectors-daemons
  kind: order
  text: 'The veil tears. Incursion! Skarn and the Reserve pour out upon Wrack.

    '
  means: Incursion
  expect: 'incursion: Reserve to Wrack'
- position: sectors-daemons
  kind: order
  text: 'put 300 pts on second wave and a force field on perdita

    '
  means: Reinforce, build
  expect: "reinforce:\n  Second Wave: 300\nbuild: force field at Perdita"
- position: sectors-daemons
  kind: order
  text: 'New army please, 800 points, call it Red Choir

    '
  means: Raise
  expect: 'raise: Red Choir 800'
- position: sectors-daemons
  kind: order
  text: 'Reserve takes Ember. If someone else turns up with more than me I''ll back off

    '
  means: Move, withdraw if outnumbered
  expect: 'move: Reserve to Ember

    withdraw: if outnumbered'
- position: sectors-daemons
  kind: chat
  text: 'Fulgor is a great name for a daemon world, did you make these up?

    '
  means: Only talk; no order or result.
- position: sectors-daemons
  kind: doubt
  text: 'can I do an incursion onto Corvin or is that too far

    '
  means: Question
- position: sectors-orks
  kind: order
  text: 'SPEARHEAD GOES TA NOCT. IRON FIST GOES TA LETHE. DAT IS ALL

    '
  means: Two moves
  expect: 'move: Spearhead to Noct

    move: Iron Fist to Lethe'
- position: sectors-orks
  kind: order
  text: 'having a go at imran in corvin with the spearhead

    '
  means: Challenge
  expect: 'challenge: Spearhead at Corvin'
- position: sectors-orks
  kind: order
  text: 'Raise a 1000pt mob called Da Skullkrumpas and build a rough defence on Wrack ta

    '
  means: Raise and build
  expect: 'raise: Da Skullkrumpas 1000

    build: rough defence at Wrack'
- position: sectors-orks
  kind: order
  text: 'Spend 6 tokens topping up Home Guard then send them to Jorvik

    '
  means: Reinforce 300, move
  expect: "reinforce:\n  Home Guard: 300\nmove: Home Guard to Jorvik"
- position: sectors-orks
  kind: order
  text: 'swap Kais over to home guard, iron fist to xerxes

    '
  means: Transfer, move
  expect: 'transfer: Kais to Home Guard

    move: Iron Fist to Xerxes'
- position: sectors-orks
  kind: doubt
  text: 'Next season I''m going to challenge Corvin with the Spearhead, you watch

    '
  means: Another turn
- position: sectors-orks
  kind: chat
  text: 'Finally got Vashti painted. Red, obviously.

    '
  means: Only talk; no order or result.
- position: sectors-tau
  kind: order
  text: 'Iron Fist to Harrow, Spearhead to Brand, Second Wave stays home. For the Greater Good

    '
  means: Two moves
  expect:
  - 'move: Iron Fist to Harrow

    move: Spearhead to Brand

    move: Second Wave holds'
  - 'move: Iron Fist to Harrow

    move: Spearhead to Brand'
- position: sectors-tau
  kind: order
  text: 'send the envoys to Wrack

    '
  means: Convert
  expect: 'convert: Wrack'
- position: sectors-tau
  kind: order
  text: 'Dear GM,

    I should like to build a rocket battery at Calder and have Iron Fist challenge Perdita.

    Kind regards, Karen

    '
  means: Build, challenge
  expect: 'build: rocket battery at Calder

    challenge: Iron Fist at Perdita'
- position: sectors-tau
  kind: order
  text: 'teleport 2nd wave to calder

    '
  means: Teleport
  expect: 'teleport: Second Wave to Calder'
- position: sectors-tau
  kind: order
  text: 'Old Odo''s cadre can claim Halcyon, and bring Second Wave up to 900 points

    '
  means: Move, reinforce 400
  expect: "move: Spearhead to Halcyon\nreinforce:\n  Second Wave: 400"
- position: sectors-tau
  kind: doubt
  text: 'Don''t send Iron Fist to Noct whatever I said in the pub

    '
  means: Negated
- position: sectors-templars
  kind: order
  text: 'Home Guard digs in at Corvin (fortify). Reserve to Crypt.

    '
  means: Fortify, move
  expect:
  - 'fortify: Home Guard

    move: Reserve to Crypt

    move: Home Guard holds'
  - 'fortify: Home Guard

    move: Reserve to Crypt'
- position: sectors-templars
  kind: order
  text: 'Suffer not the ork to live. Captain Vale leads the Home Guard against Wrack.

    '
  means: Challenge
  expect: 'challenge: Home Guard at Wrack'
- position: sectors-templars
  kind: order
  text: 'iron fist up to corvin then challenge perdita with it

    '
  means: Move, challenge
  expect: 'move: Iron Fist to Corvin

    challenge: Iron Fist at Perdita'
- position: sectors-templars
  kind: order
  text: 'Raise Second Crusade at 750, including a hero, Brother Anselm, 150 pts

    '
  means: Raise, hero
  expect: 'raise: Second Crusade 750

    hero: Brother Anselm 150 in Second Crusade'
- position: sectors-templars
  kind: order
  text: 'reserve wyrm, iron fist quill, hg dolor

    '
  means: Three moves
  expect: 'move: Reserve to Wyrm

    move: Iron Fist to Quill

    move: Home Guard to Dolor'
- position: sectors-templars
  kind: chat
  text: 'Orks on one side and daemons on the other, Corvin is a lovely neighbourhood

    '
  means: Only talk; no order or result.
- position: sectors-setup
  kind: order
  text: 'I''d like Ember as capital, failing that Anvil. Then Calder, Gehen, Halcyon

    '
  means: Tiles
  expect: 'tiles: Ember, Anvil, Calder, Gehen, Halcyon'
- position: sectors-setup
  kind: order
  text: 'Two armies of 750 each, Silver Blades and Titan Guard

    '
  means: Armies
  expect: 'raise: Silver Blades 750

    raise: Titan Guard 750'
- position: sectors-setup
  kind: order
  text: 'Acher, Calder, Ignis, Omen in that order.

    Hammer 1000pts, Shield 500pts. Justicar Thorne (150) goes in Hammer

    Lucy

    '
  means: Set-up
  expect: 'tiles: Acher, Calder, Ignis, Omen

    raise: Hammer 1000

    raise: Shield 500

    hero: Justicar Thorne 150 in Hammer'
- position: sectors-setup
  kind: order
  text: 'not fussed really, thule first then pyre then warden

    '
  means: Tiles
  expect: 'tiles: Thule, Pyre, Warden'
- position: sectors-setup
  kind: chat
  text: 'Is there a picture of the map anywhere? No idea where Tharsis is

    '
  means: Only talk; no order or result.
- position: sectors-battle
  kind: order
  text: 'After the fight pull Iron Fist across to Wrack

    '
  means: Consolidate
  expect: 'consolidate: Iron Fist to Wrack'
- position: sectors-battle
  kind: order
  text: 'callin a waaagh, home guard into jorvik

    '
  means: Waaagh
  expect: 'waaagh: Home Guard to Jorvik'
- position: sectors-battle
  kind: result
  text: 'Orks won! 420 left on my side, Karen had 150

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Rubic\n  left:\n    Spearhead: 420\n    Iron Fist: 150"
- position: sectors-battle
  kind: result
  text: 'lost. shot to bits. 200 pts left and vashti died

    '
  means: Loss
  expect: "results:\n- battle: '1.1'\n  winner: Ymir\n  left:\n    Spearhead: 200\n  fallen: Vashti"
- position: sectors-battle
  kind: result
  text: 'Noct was a draw, we both finished on 350. 4 vehicles wrecked

    '
  means: Draw
  expect: "results:\n- battle: '1.1'\n  winner: draw\n  left:\n    Spearhead: 350\n    Iron Fist: 350\n  wrecks: 4"
- position: sectors-battle
  kind: result
  text: 'krumped da tau good an proper

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Rubic"
- position: sectors-battle
  kind: result
  text: 'Karen took it in the end, really good game

    '
  means: Loss
  expect: "results:\n- battle: '1.1'\n  winner: Ymir"
- position: sectors-battle
  kind: result
  text: 'I won at Noct. Spearhead has 550 remaining, Morgrim was killed, three wrecks in total.

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Rubic\n  left:\n    Spearhead: 550\n  fallen: Morgrim\n  wrecks: 3"
- position: sectors-battle
  kind: doubt
  text: 'We haven''t played yet so ignore anyone saying I won

    '
  means: Negated
- position: sectors-battle
  kind: chat
  text: 'Me and Karen have the city table booked for Weds, I''ll bring the ruins

    '
  means: Only talk; no order or result.
- position: sectors-alert
  kind: result
  text: 'Yes

    '
  means: Confirms
  expect: 'confirm: 1.1'
- position: sectors-alert
  kind: result
  text: 'Sadly correct. Iron Fist had 300 left

    '
  means: Confirms with points
  expect:
  - 'confirm: 1.1, left Iron Fist 300'
  - "results:\n- battle: '1.1'\n  winner: Rubic\n  left:\n    Iron Fist: 300"
- position: sectors-alert
  kind: result
  text: 'Erm no, it was a draw! We checked twice

    '
  means: Draw
  expect: "results:\n- battle: '1.1'\n  winner: draw"
- position: sectors-alert
  kind: result
  text: 'yeah gareth won fair and square

    '
  means: Confirms
  expect:
  - 'confirm: 1.1'
  - "results:\n- battle: '1.1'\n  winner: Rubic"
- position: sectors-alert
  kind: result
  text: 'I dispute this, his list was 80 points over.

    '
  means: Disputes
  expect: 'dispute: 1.1'
- position: sectors-alert
  kind: doubt
  text: 'What happens to Iron Fist if I confirm?

    '
  means: Question
- position: ladder-choice
  kind: order
  text: 'gold mine please

    '
  means: Chooses Gold Mine
  expect: 'choose: Gold Mine'
- position: ladder-choice
  kind: order
  text: 'I''ll have the Temple, can''t run lizards without a Slann

    '
  means: Chooses Temple
  expect: 'choose: Temple'
- position: ladder-choice
  kind: order
  text: 'Mountain pass. 100 extra points is hard to argue with

    '
  means: Chooses Mountain Pass
  expect: 'choose: Mountain Pass'
- position: ladder-choice
  kind: order
  text: 'wizards tower

    '
  means: Chooses Wizard's Tower
  expect: 'choose: Wizard''s Tower'
- position: ladder-choice
  kind: order
  text: 'Hello,


    For my third territory I would like the Sacred Grove.


    Pete

    '
  means: Chooses Sacred Grove
  expect: 'choose: Sacred Grove'
- position: ladder-choice
  kind: order
  text: 'Was torn between the shrine and the town but going with the shrine

    '
  means: Chooses Shrine
  expect: 'choose: Shrine'
- position: ladder-choice
  kind: order
  text: 'another forest for me ta

    '
  means: Chooses Forest
  expect: 'choose: Forest'
- position: ladder-choice
  kind: order
  text: 'The Old Ones have decreed that the Ruins shall be ours

    '
  means: Chooses Ruins
  expect: 'choose: Ruins'
- position: ladder-choice
  kind: order
  text: 'mountain (not the pass), I want the monster

    '
  means: Chooses Mountain
  expect: 'choose: Mountain'
- position: ladder-choice
  kind: chat
  text: 'A village and a forest, my dice are on form as usual

    '
  means: Only talk; no order or result.
- position: ladder-choice
  kind: doubt
  text: 'If I picked the Temple would the wizard count as my one character?

    '
  means: Question
- position: ladder-challenge
  kind: order
  text: 'I challenge Tom for his gold mine, I''ll put up my village

    '
  means: Challenges Bramblemark for Gold Mine, staking Village
  expect: 'challenge: Bramblemark for Gold Mine staking Village'
- position: ladder-challenge
  kind: order
  text: 'rob, mountain pass, staking forest

    '
  means: Challenges Bittercrown for Mountain Pass, staking Forest
  expect: 'challenge: Bittercrown for Mountain Pass staking Forest'
- position: ladder-challenge
  kind: order
  text: 'Going after the Bretonnians'' road. My Town is on the line

    '
  means: Challenges Rushmark for Road, staking Town
  expect: 'challenge: Rushmark for Road staking Town'
- position: ladder-challenge
  kind: order
  text: 'My forest against Imran''s village please

    '
  means: Challenges Rushmark for Village, staking Forest
  expect: 'challenge: Rushmark for Village staking Forest'
- position: ladder-challenge
  kind: order
  text: 'Rookmark formally challenges Bramblemark for the Bridge and offers its Town as the stake.

    '
  means: Challenges Bramblemark for Bridge, staking Town
  expect: 'challenge: Bramblemark for Bridge staking Town'
- position: ladder-challenge
  kind: order
  text: 'fancy a crack at the wood elves for thier river, ill risk the village

    '
  means: Challenges Bittercrown for River, staking Village
  expect: 'challenge: Bittercrown for River staking Village'
- position: ladder-challenge
  kind: order
  text: 'No challenge from me this month. If I get drawn against someone, stake the Village

    '
  means: Stake Village
  expect:
  - 'stake: Village

    challenge: none'
  - 'stake: Village'
- position: ladder-challenge
  kind: order
  text: 'Challenge Bittercrown for Forest, wagering my Town. If it ends up a random pairing use the forest instead

    '
  means: Challenge and stake
  expect: 'challenge: Bittercrown for Forest staking Town

    stake: Forest'
- position: ladder-challenge
  kind: order
  text: 'stake my town if im paired up

    '
  means: Stake Town
  expect: 'stake: Town'
- position: ladder-challenge
  kind: chat
  text: 'How has Rob got 1625 points already? That Mountain Pass is daft

    '
  means: Only talk; no order or result.
- position: ladder-challenge
  kind: doubt
  text: 'I''ll challenge Tom for the Gold Mine next month once the stegadon''s built

    '
  means: Another turn
- position: ladder-challenge
  kind: doubt
  text: 'Imran for his Road staking my Village... hmm no, forget that, let me think

    '
  means: Taken back
- position: ladder-vote
  kind: order
  text: 'Rob gets my vote

    '
  means: Votes Bittercrown
  expect: "vote:\n  '1.1': Bittercrown"
- position: ladder-vote
  kind: order
  text: 'draw, neither of them bothered

    '
  means: Votes draw
  expect: "vote:\n  '1.1': draw"
- position: ladder-vote
  kind: order
  text: 'high elves

    '
  means: Votes Bramblemark
  expect: "vote:\n  '1.1': Bramblemark"
- position: ladder-vote
  kind: order
  text: 'Wood elves in a forest? No contest. Bittercrown.

    '
  means: Votes Bittercrown
  expect: "vote:\n  '1.1': Bittercrown"
- position: ladder-vote
  kind: order
  text: 'I vote for Bramblemark, Tom was at least at the club both weeks.

    '
  means: Votes Bramblemark
  expect: "vote:\n  '1.1': Bramblemark"
- position: ladder-vote
  kind: order
  text: 'give it to tom

    '
  means: Votes Bramblemark
  expect: "vote:\n  '1.1': Bramblemark"
- position: ladder-vote
  kind: order
  text: 'The Panel member for Rushmark finds the matter a score draw.

    '
  means: Votes draw
  expect: "vote:\n  '1.1': draw"
- position: ladder-vote
  kind: chat
  text: 'Love that we have a Pools Panel. Has anyone actually heard from Tom or Rob?

    '
  means: Only talk; no order or result.
- position: ladder-vote
  kind: doubt
  text: 'I''m not voting for Rob until I hear why they didn''t play

    '
  means: Negated
- position: ladder-battle
  kind: order
  text: 'If I win I''d rather roll for a new territory than have his forest

    '
  means: Spoils roll
  expect: 'spoils: roll'
- position: ladder-battle
  kind: order
  text: 'Can''t make any night this month, I''ll concede to Pete

    '
  means: Concedes
  expect: 'concede: 1.2'
- position: ladder-battle
  kind: result
  text: 'beat pete

    '
  means: Win
  expect: "results:\n- battle: '1.2'\n  winner: Rushmark"
- position: ladder-battle
  kind: result
  text: 'The lizards won I''m afraid. Knights got stuck in the trees.

    '
  means: Loss
  expect: "results:\n- battle: '1.2'\n  winner: Rookmark"
- position: ladder-battle
  kind: result
  text: 'Dead even after six turns, draw

    '
  means: Draw
  expect: "results:\n- battle: '1.2'\n  winner: draw"
- position: ladder-battle
  kind: result
  text: 'Victory for the Lady! I''ll take his Forest thank you

    '
  means: Win, take
  expect:
  - "results:\n- battle: '1.2'\n  winner: Rushmark\nspoils: take"
  - "results:\n- battle: '1.2'\n  winner: Rushmark"
- position: ladder-battle
  kind: result
  text: 'won 1.2, will roll for a new territory

    '
  means: Win, roll
  expect: "results:\n- battle: '1.2'\n  winner: Rushmark\nspoils: roll"
- position: ladder-battle
  kind: result
  text: 'Pete and I played on Thursday and I lost. Imran

    '
  means: Loss
  expect: "results:\n- battle: '1.2'\n  winner: Rookmark"
- position: ladder-battle
  kind: chat
  text: 'Pete''s skinks won best painted last year so at least it''ll look nice

    '
  means: Only talk; no order or result.
- position: ladder-battle
  kind: doubt
  text: 'I beat Pete in a practice game but that wasn''t the ladder one

    '
  means: Not this game
- position: ladder-alert
  kind: result
  text: 'yep

    '
  means: Confirms
  expect: 'confirm: 1.2'
- position: ladder-alert
  kind: result
  text: 'That''s right, well played Imran

    '
  means: Confirms
  expect: 'confirm: 1.2'
- position: ladder-alert
  kind: result
  text: 'Other way round! I won that one

    '
  means: Own win
  expect: "results:\n- battle: '1.2'\n  winner: Rookmark"
- position: ladder-alert
  kind: result
  text: 'Not correct, we ran out of time and agreed to finish next week

    '
  means: Disputes
  expect: 'dispute: 1.2'
- position: ladder-alert
  kind: result
  text: 'no arguments here, the brets rode right over me

    '
  means: Confirms
  expect:
  - 'confirm: 1.2'
  - "results:\n- battle: '1.2'\n  winner: Rushmark"
- position: ladder-alert
  kind: chat
  text: 'Those grail knights are beautifully painted, worth a photo for the club page

    '
  means: Only talk; no order or result.
- position: ladder-alert
  kind: doubt
  text: 'Can''t confirm yet, need to check the VPs when I get home

    '
  means: Not yet
- position: warbands-entry
  kind: order
  text: 'Skaven, called the Rat Pack, rating 112

    '
  means: Entry
  expect:
  - 'warband: Rat Pack

    type: Skaven

    rating: 112'
  - 'warband: the Rat Pack

    type: Skaven

    rating: 112'
- position: warbands-entry
  kind: order
  text: 'I''d like to start at the Lantern Inn, otherwise Ash Market or the Old Mint

    '
  means: Start
  expect: 'start: Lantern Inn, Ash Market, Old Mint'
- position: warbands-entry
  kind: order
  text: 'secret bonuses are fletchers yard and glass garden

    '
  means: Bonus
  expect: 'bonus: Fletchers'' Yard, Glass Garden'
- position: warbands-entry
  kind: order
  text: 'Name: Tanner''s Terrors

    Witch Hunters

    Start Crooked Tower then Moth Library

    Bonus Ash Market + Lantern Inn

    '
  means: Entry
  expect: 'warband: Tanner''s Terrors

    type: Witch Hunters

    start: Crooked Tower, Moth Library

    bonus: Ash Market, Lantern Inn'
- position: warbands-entry
  kind: order
  text: 'Call them Gallows Boys. We''ll set up camp in the gaol

    '
  means: Name and start
  expect: 'warband: Gallows Boys

    start: Debtors'' Gaol'
- position: warbands-entry
  kind: order
  text: 'im playing undead, rating comes to 94

    '
  means: Type, rating
  expect: 'type: undead

    rating: 94'
- position: warbands-entry
  kind: order
  text: 'First choice Fencing School, second the fountain, third the aqueduct. Thanks, Rob

    '
  means: Start
  expect: 'start: Fencing School, Weeping Fountain, Broken Aqueduct'
- position: warbands-entry
  kind: order
  text: 'Put me down for Old Mint and Candle Street as my double scorers

    '
  means: Bonus
  expect: 'bonus: Old Mint, Candle Street'
- position: warbands-entry
  kind: order
  text: 'My warband is Red Knives, they''re Reiklanders. ash market to start if its free

    '
  means: Entry
  expect: 'warband: Red Knives

    type: Reiklanders

    start: Ash Market'
- position: warbands-entry
  kind: chat
  text: 'I''ve got a scratch built tower that would do nicely for the Crooked Tower if you want to borrow it

    '
  means: Only talk; no order or result.
- position: warbands-entry
  kind: doubt
  text: 'Is the Old Mint any good as a starting spot?

    '
  means: Question
- position: warbands-week
  kind: order
  text: 'Playing Ann this week, at the Crooked Tower if I win the roll

    '
  means: Swanmark, Tower
  expect: 'play: Swanmark

    where: Crooked Tower'
- position: warbands-week
  kind: order
  text: 'ill play anyone

    '
  means: Anyone
  expect: 'play: anyone'
- position: warbands-week
  kind: order
  text: 'Lucy and I have arranged a game. Ash Market first choice, then Lantern Inn.

    '
  means: Brightrealm
  expect: 'play: Brightrealm

    where: Ash Market, Lantern Inn'
- position: warbands-week
  kind: order
  text: 'me v rob, moth library

    '
  means: Ambercrown
  expect: 'play: Ambercrown

    where: Moth Library'
- position: warbands-week
  kind: order
  text: 'The Lantern Men will cross blades with the Gutter Crows at Fletchers'' Yard.

    '
  means: Brightrealm
  expect: 'play: Brightrealm

    where: Fletchers'' Yard'
- position: warbands-week
  kind: order
  text: 'Pair me with whoever. If it ends up at Candle Street I want to be the attacker

    '
  means: Anyone, attack
  expect: 'play: anyone

    stance: attack'
- position: warbands-week
  kind: order
  text: 'Rob if he names me, otherwise anybody. Old mint please

    '
  means: Ambercrown or anyone
  expect: 'play: Ambercrown, anyone

    where: Old Mint'
- position: warbands-week
  kind: order
  text: 'game against the grey sisters pls

    '
  means: Swanmark
  expect: 'play: Swanmark'
- position: warbands-week
  kind: order
  text: 'Away with work so I''m sitting this week out

    '
  means: Sits out
  expect: 'play: none'
- position: warbands-week
  kind: order
  text: 'For location I''d like the inn, then the yard, then Glass Garden. Opponent is Ann

    '
  means: Swanmark
  expect: 'play: Swanmark

    where: Lantern Inn, Fletchers'' Yard, Glass Garden'
- position: warbands-week
  kind: order
  text: 'Happy to take on Lucy or Rob. I''ll defend if it''s at mine

    '
  means: Two opponents
  expect:
  - 'play: Brightrealm, Ambercrown

    stance: defend'
  - 'play: Brightrealm, Ambercrown'
- position: warbands-week
  kind: chat
  text: 'Four warbands and all of us Mercenaries, very original

    '
  means: Only talk; no order or result.
- position: warbands-week
  kind: doubt
  text: 'I''ll play Lucy in week 2, not sure about this week yet

    '
  means: Another turn
- position: warbands-regroup
  kind: order
  text: 'Give up the library

    '
  means: Abandons Moth Library
  expect: 'abandon: Moth Library'
- position: warbands-regroup
  kind: order
  text: 'yes abandon moth library, candle st is worth double to me

    '
  means: Abandons Moth Library
  expect: 'abandon: Moth Library'
- position: warbands-regroup
  kind: order
  text: 'Burn the books lads, we''re moving to Candle Street. Moth Library abandoned.

    '
  means: Abandons Moth Library
  expect: 'abandon: Moth Library'
- position: warbands-regroup
  kind: order
  text: 'I''ll drop Moth Library to get the 100. Rob

    '
  means: Abandons Moth Library
  expect: 'abandon: Moth Library'
- position: warbands-regroup
  kind: order
  text: 'Keeping the library, Pete can have his street

    '
  means: Abandons nothing
  expect: 'abandon: none'
- position: warbands-regroup
  kind: order
  text: 'not giving anything up thanks

    '
  means: Abandons nothing
  expect: 'abandon: none'
- position: warbands-regroup
  kind: chat
  text: 'So I win the game and Pete still has more points than me. Funny old system

    '
  means: Only talk; no order or result.
- position: warbands-regroup
  kind: doubt
  text: 'If I abandon Moth Library can I take it back later?

    '
  means: Question
- position: warbands-battle
  kind: order
  text: 'Have to forfeit this one sorry, kids are ill. Give it to Pete

    '
  means: Concedes
  expect: 'concede: 1.1'
- position: warbands-battle
  kind: result
  text: 'Won! new rating 124

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Ambercrown\nrating: 124"
- position: warbands-battle
  kind: result
  text: 'Pete won, I routed turn 4. Down to 93 now

    '
  means: Loss
  expect: "results:\n- battle: '1.1'\n  winner: Shadowrealm\nrating: 93"
- position: warbands-battle
  kind: result
  text: 'we drew

    '
  means: Draw
  expect: "results:\n- battle: '1.1'\n  winner: draw"
- position: warbands-battle
  kind: result
  text: 'The Lantern Men have been snuffed out. Candle Street rings with our victory. Rating is now 131.

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Ambercrown\nrating: 131"
- position: warbands-battle
  kind: result
  text: 'lost to pete last nite, will work out rating later

    '
  means: Loss
  expect: "results:\n- battle: '1.1'\n  winner: Shadowrealm"
- position: warbands-battle
  kind: result
  text: 'Result from Candle Street: Ambercrown beat Shadowrealm. My rating went from 100 to 117.

    '
  means: Win
  expect: "results:\n- battle: '1.1'\n  winner: Ambercrown\nrating: 117"
- position: warbands-battle
  kind: chat
  text: 'Pete''s bringing the scenery for Candle Street, I''m on biscuits

    '
  means: Only talk; no order or result.
- position: warbands-battle
  kind: doubt
  text: 'I won, rating 120. Oh wait sorry that''s from my other campaign, ignore

    '
  means: Taken back
- position: warbands-alert
  kind: result
  text: 'Yes, and my rating is 108

    '
  means: Confirms
  expect: 'confirm: 1.1

    rating: 108'
- position: warbands-alert
  kind: result
  text: 'correct unfortunately

    '
  means: Confirms
  expect: 'confirm: 1.1'
- position: warbands-alert
  kind: result
  text: 'Nope. Rob bottled first so it''s my win. I''m on 119

    '
  means: Own win
  expect: "results:\n- battle: '1.1'\n  winner: Shadowrealm\nrating: 119"
- position: warbands-alert
  kind: result
  text: 'Rob did win yeah. lost my champion so 96 now

    '
  means: Confirms
  expect:
  - 'confirm: 1.1

    rating: 96'
  - "results:\n- battle: '1.1'\n  winner: Ambercrown\nrating: 96"
- position: warbands-alert
  kind: result
  text: 'That''s wrong, the game never got finished

    '
  means: Disputes
  expect: 'dispute: 1.1'
- position: warbands-alert
  kind: chat
  text: 'My poor captain fell off the same ladder twice. Pub after club next week?

    '
  means: Only talk; no order or result.
- position: warbands-alert
  kind: doubt
  text: 'Did Rob say he won? Is that Tuesday''s game or the friendly?

    '
  means: Question
- position: banners-undead
  kind: order
  text: 'night watch off to highglade, the Count can stay in his castle

    '
  means: Night Watch to Highglade
  expect:
  - 'move: Night Watch to Highglade

    move: Ghostguard Host holds'
  - 'move: Night Watch to Highglade'
- position: sectors-orks
  kind: order
  text: 'Stick a force field on Korrin and move Spearhead to Quorum

    '
  means: Build, move
  expect: 'build: force field at Korrin

    move: Spearhead to Quorum'
- position: sectors-tau
  kind: chat
  text: 'Old Odo has lost his head again, anyone got superglue for Thursday?

    '
  means: Only talk; no order or result.
- position: warbands-regroup
  kind: doubt
  text: 'Might give up the library next week if this comes round again

    '
  means: Another turn
