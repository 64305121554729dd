# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 94
replies:
- position: banners-aldermark
  kind: order
  text: |
    Crown Host up to Highmoor before the stunties get there, River Watch can have Oakvale
  means: "Crown Host moves to Highmoor; River Watch moves to Oakvale."
  expect: |
    move: {Crown Host: Highmoor, River Watch: Oakvale}
- position: banners-aldermark
  kind: order
  text: |
    Evening all. Both my banners converge on Redwater please. Spend what I can on a dozen swordsmen for Edda's lot.

    Dave
  means: "Both banners move to Redwater; recruit 12 Swordsmen for Crown Host."
  expect: |
    move: {Crown Host: Redwater, River Watch: Redwater}
    recruit: 12 Swordsmen for Crown Host
- position: banners-aldermark
  kind: order
  text: |
    I don't trust Sue one inch. Force march the Crown Host through Millbrook to Ashford, I'll pay the 100. River Watch stays put.
  means: "Crown Host force-marches via Millbrook to Ashford; River Watch holds."
  expect: |
    move: {Crown Host: [Millbrook, Ashford], River Watch: hold}
- position: banners-aldermark
  kind: order
  text: |
    Captain Brandt gets the heirloom sword and the Marshal gets gilded plate
  means: "Buy Heirloom Sword for Captain Brandt and Gilded Plate for Marshal Edda."
  expect: |
    equip: [Heirloom Sword for Captain Brandt, Gilded Plate for Marshal Edda]
- position: banners-aldermark
  kind: order
  text: |
    Had a word with Rob at the bar and we're allying, so put me down for that. Main army (the one in Kingsbridge) south to Southwatch.
  means: "Offer alliance to Karn Dural; Crown Host moves to Southwatch."
  expect: |
    alliance: Karn Dural
    move: Crown Host to Southwatch
- position: banners-aldermark
  kind: order
  text: |
    river watch back to milbrook
    +10 halberdiers for them

    Sent from my iPhone
  means: "River Watch moves to Millbrook; recruit 10 Halberdiers for River Watch."
  expect: |
    move: River Watch to Millbrook
    recruit: 10 Halberdiers for River Watch
- position: banners-aldermark
  kind: order
  text: |
    As I'm skint, any losses on the march can come out of the troops rather than the treasury. Also River Watch shall henceforth be known as the Ashford Irregulars.
  means: "Pay march losses in troops; rename River Watch to Ashford Irregulars."
  expect:
  - |
    losses: troops
    rename: River Watch to Ashford Irregulars
  - |
    losses: troops
    rename: River Watch to the Ashford Irregulars
- position: banners-beastmen
  kind: order
  text: |
    Red Company hits Imran at Startangle, Salthold Host hits Mei at Longfield. Might as well annoy everyone at once!
  means: "Red Company moves to Startangle; Salthold Host moves to Longfield."
  expect: |
    move: {Red Company: Startangle, Salthold Host: Longfield}
- position: banners-beastmen
  kind: order
  text: |
    Shopping list for the Salthold Host:
    3 minotaurs
    1 tusk cart
    20 raiders
    Then march them to Rookton. Ta
  means: "Recruit 3 Minotaurs, 1 Tusk Cart and 20 Horned Raiders for Salthold Host; it moves to Rookton."
  expect: |
    recruit: [3 Minotaurs for Salthold Host, 1 Tusk Cart for Salthold Host, 20 Horned Raiders for Salthold Host]
    move: Salthold Host to Rookton
- position: banners-beastmen
  kind: order
  text: |
    Start work on a castle at Moonhaven and send Gorbad's banner over there to guard the builders
  means: "Build a castle in Moonhaven; Red Company moves to Moonhaven."
  expect: |
    castle: Moonhaven
    move: Red Company to Moonhaven
- position: banners-beastmen
  kind: order
  text: |
    I've promised Mei no raiding so keep the herds off Longfield. Red Co to Misthaven.
  means: "Restrain raids on Longfield; Red Company moves to Misthaven."
  expect: |
    restrain: Longfield
    move: Red Company to Misthaven
- position: banners-beastmen
  kind: order
  text: |
    Fold Red Company into the Salthold Host and take the whole big lot to Bittergrove
  means: "Merge Red Company into Salthold Host; Salthold Host moves to Bittergrove."
  expect: |
    merge: Red Company into Salthold Host
    move: Salthold Host to Bittergrove
- position: banners-beastmen
  kind: order
  text: |
    Can 10 runts from Red Company go and have a nose round Startangle to see what troops he's got there. Both banners stay home this season.
  means: "Scout Startangle for troops with 10 Runts from Red Company; both banners hold."
  expect: |
    scout: 10 Runts from Red Company to Startangle for troops
    move: {Red Company: hold, Salthold Host: hold}
- position: banners-beastmen
  kind: order
  text: |
    shift 30 horned raiders out of salthold host and over to red company. gore axe on the herd king pls
  means: "Transfer 30 Horned Raiders from Salthold Host to Red Company; Gore Axe for Herd King."
  expect: |
    transfer: 30 Horned Raiders from Salthold Host to Red Company
    equip: Gore Axe for Herd King
- position: banners-beastmen
  kind: order
  text: |
    Sorry Ann, nothing personal, but I'm renouncing our alliance at the end of this season. Salthold Host > Misthaven, Red Company > Rookton.
  means: "Renounce the alliance; Salthold Host to Misthaven; Red Company to Rookton."
  expect: |
    alliance: renounce
    move: {Salthold Host: Misthaven, Red Company: Rookton}
- position: banners-karn-dural
  kind: order
  text: |
    Get the shovels out lads. We're digging through to Millbrook, 225 gold well spent.
  means: "Oath Throng tunnels to Millbrook."
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Greyfell please
  means: "Oath Throng moves to Greyfell."
  expect: |
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    Hi, I'd like a cannon and ten crossbowmen added to the Throng, and then off to Highmoor with them. Cheers, Rob
  means: "Recruit 1 Hold Cannon and 10 Crossbowmen for Oath Throng; move to Highmoor."
  expect: |
    recruit: [1 Hold Cannon for Oath Throng, 10 Crossbowmen for Oath Throng]
    move: Oath Throng to Highmoor
- position: banners-karn-dural
  kind: order
  text: |
    Borri needs kitting out - ancestor axe and rune mail. Not marching anywhere, we'll sit in Deepdelve and grumble.
  means: "Ancestor Axe and Rune Mail for Thane Borri; Oath Throng holds."
  expect: |
    equip: [Ancestor Axe for Thane Borri, Rune Mail for Thane Borri]
    move: {Oath Throng: hold}
- position: banners-karn-dural
  kind: order
  text: |
    Karn Dural offers the hand of friendship to Aldermark (ie alliance with Dave). Throng falls back to the capital.
  means: "Offer alliance to Aldermark; Oath Throng moves to Ironhold."
  expect: |
    alliance: Aldermark
    move: Oath Throng to Ironhold
- position: banners-karn-dural
  kind: order
  text: |
    hire a rune carver and 20 more warriors. change the banner name to Borri's Grudgebearers
  means: "Recruit 1 Rune Carver and 20 Warriors for Oath Throng; rename it Borri's Grudgebearers."
  expect:
  - |
    recruit: [1 Rune Carver for Oath Throng, 20 Warriors for Oath Throng]
    rename: Oath Throng to Borri's Grudgebearers
  - |
    recruit: [1 Rune Carver, 20 Warriors]
    rename: Oath Throng to Borri's Grudgebearers
- position: banners-nightreach
  kind: order
  text: |
    Whisper sneaks into Ashford to knife Dave's wizard. Rest of the Black Guard goes to Thornwood.
  means: "Assassinate a wizard in Ashford; Black Guard moves to Thornwood."
  expect: |
    assassinate: wizard in Ashford
    move: Black Guard to Thornwood
- position: banners-nightreach
  kind: order
  text: |
    Attack Reedmere with everything. Sorry Lucy x
  means: "Black Guard moves to Reedmere."
  expect: |
    move: Black Guard to Reedmere
- position: banners-nightreach
  kind: order
  text: |
    5 lizard riders and a bolt engine for the guard, cruel edge for Varesh. Think that's 275. Move to gullstrand
  means: "Recruit 5 Lizard Riders and 1 Bolt Engine for Black Guard; Cruel Edge for Varesh; move to Gullstrand."
  expect: |
    recruit: [5 Lizard Riders for Black Guard, 1 Bolt Engine for Black Guard]
    equip: Cruel Edge for Varesh
    move: Black Guard to Gullstrand
- position: banners-nightreach
  kind: order
  text: |
    Split off a new banner called Night Knives from the Black Guard: Whisper, all 60 corsairs and 35 of the spearmen.
  means: "Form Night Knives from Black Guard with Whisper, 60 Corsairs and 35 Spearmen."
  expect: |
    form: Night Knives from Black Guard with 1 Whisper, 60 Corsairs, 35 Spearmen
- position: banners-nightreach
  kind: order
  text: |
    I was going to go for Ashford but having looked at the map again Greyfell is the better bet, so Black Guard there please.
  means: "Black Guard moves to Greyfell."
  expect: |
    move: Black Guard to Greyfell
- position: banners-nightreach
  kind: order
  text: |
    Ally with the lizards. Black Guard invades Ashford.

    Sue
    --
    Sue Lindley | Practice Manager
  means: "Offer alliance to Xalt; Black Guard moves to Ashford."
  expect: |
    alliance: Xalt
    move: Black Guard to Ashford
- position: banners-nightreach
  kind: order
  text: |
    Treat myself to the many headed beast and a cloak of dusk for Whisper. Army remains in Blackfen
  means: "Recruit a Many-Headed Beast for Black Guard; Cloak of Dusk for Whisper; hold."
  expect:
  - |
    recruit: 1 Many-Headed Beast for Black Guard
    equip: Cloak of Dusk for Whisper
    move: {Black Guard: hold}
  - |
    recruit: 1 Many-Headed Beast
    equip: Cloak of Dusk for Whisper
    move: {Black Guard: hold}
- position: banners-undead
  kind: order
  text: |
    The dead walk! Grimguard Host shambles to Dragonfield, Night Watch to Foxwood. Anyone I kill comes back as a skeleton please, I've run out of zombie models.
  means: "Grimguard Host to Dragonfield; Night Watch to Foxwood; raise skeletons."
  expect: |
    move: {Grimguard Host: Dragonfield, Night Watch: Foxwood}
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    50 skellies and 100 zombies for each banner
  means: "Recruit 50 Skeletons and 100 Zombies for each of Grimguard Host and Night Watch."
  expect: |
    recruit: [50 Skeletons for Grimguard Host, 100 Zombies for Grimguard Host, 50 Skeletons for Night Watch, 100 Zombies for Night Watch]
- position: banners-undead
  kind: order
  text: |
    Skarn takes the Night Watch to Wolfmire, with a shroud of night for him to wear. The Count and his host go to Blackford.
  means: "Night Watch to Wolfmire; Shroud of Night for Skarn; Grimguard Host to Blackford."
  expect: |
    move: {Night Watch: Wolfmire, Grimguard Host: Blackford}
    equip: Shroud of Night for Skarn
- position: banners-undead
  kind: order
  text: |
    Send 5 wolves from night watch to scout Nightcross for resources. Host -> Duskstead
  means: "Scout Nightcross for resources with 5 Grave Wolves from Night Watch; Grimguard Host to Duskstead."
  expect: |
    scout: 5 Grave Wolves from Night Watch to Nightcross for resources
    move: Grimguard Host to Duskstead
- position: banners-undead
  kind: order
  text: |
    Hello! Could you give the 5 Barrow Riders from Grimguard Host to the Night Watch, and buy a Death Carriage for the Host to make up for it. Thanks, Ann
  means: "Transfer 5 Barrow Riders from Grimguard Host to Night Watch; recruit a Death Carriage for Grimguard Host."
  expect: |
    transfer: 5 Barrow Riders from Grimguard Host to Night Watch
    recruit: 1 Death Carriage for Grimguard Host
- position: banners-undead
  kind: order
  text: |
    New banner please, The Pale Company, led by Captain Vale with 126 skeletons and 140 zombies out of the Grimguard Host. Night Watch to Nightcross.
  means: "Form The Pale Company from Grimguard Host with Captain Vale, 126 Skeletons, 140 Zombies; Night Watch to Nightcross."
  expect:
  - |
    form: The Pale Company from Grimguard Host with 1 Captain Vale, 126 Skeletons, 140 Zombies
    move: Night Watch to Nightcross
  - |
    form: Pale Company from Grimguard Host with 1 Captain Vale, 126 Skeletons, 140 Zombies
    move: Night Watch to Nightcross
- position: banners-undead
  kind: order
  text: |
    move:
      Grimguard Host: Foxwood
      Night Watch: Duskstead

    oh and a great bat for the night watch if you would
  means: "Grimguard Host to Foxwood; Night Watch to Duskstead; recruit a Great Bat for Night Watch."
  expect: |
    move: {Grimguard Host: Foxwood, Night Watch: Duskstead}
    recruit: 1 Great Bat for Night Watch
- position: banners-xalt
  kind: order
  text: |
    Sun Host to Saltmarsh, but if anyone moves on Reedmere they stay where they are instead.
  means: "Sun Host moves to Saltmarsh; conditional: if anyone moves to Reedmere, Sun Host holds."
  expect: |
    move: Sun Host to Saltmarsh
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    oakvale for me, and 2 more krox
  means: "Sun Host to Oakvale; recruit 2 Kroxigor."
  expect:
  - |
    move: Sun Host to Oakvale
    recruit: 2 Kroxigor for Sun Host
  - |
    move: Sun Host to Oakvale
    recruit: 2 Kroxigor
- position: banners-xalt
  kind: order
  text: |
    Half a dozen skinks to spy on Blackfen, I want to know what troops Sue has. Host holds.
  means: "Scout Blackfen for troops with 6 Skinks from Sun Host; Sun Host holds."
  expect: |
    scout: 6 Skinks from Sun Host to Blackfen for troops
    move: {Sun Host: hold}
- position: banners-xalt
  kind: order
  text: |
    The Old Ones have spoken and they say BIG DINOSAUR. One Horned Behemoth, plus a jade club for Old Scale. Then stomp into Thornwood.
  means: "Recruit a Horned Behemoth; Jade Club for Old Scale; Sun Host to Thornwood."
  expect:
  - |
    recruit: 1 Horned Behemoth for Sun Host
    equip: Jade Club for Old Scale
    move: Sun Host to Thornwood
  - |
    recruit: 1 Horned Behemoth
    equip: Jade Club for Old Scale
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    Go for Ashford. Prophecy: if there's a banner in Ashford then Sun Host goes to Oakvale.
  means: "Sun Host to Ashford; conditional: if banner in Ashford then Sun Host moves to Oakvale."
  expect: |
    move: Sun Host to Ashford
    conditional: if banner in Ashford then Sun Host moves to Oakvale
- position: banners-xalt
  kind: order
  text: |
    Yes to the alliance with Nightreach, Sue says she's naming me too. Recruit 15 saurus and a star reader.
  means: "Alliance with Nightreach; recruit 15 Saurus and 1 Star Reader for Sun Host."
  expect:
  - |
    alliance: Nightreach
    recruit: [15 Saurus for Sun Host, 1 Star Reader for Sun Host]
  - |
    alliance: Nightreach
    recruit: [15 Saurus, 1 Star Reader]
- position: banners-xalt
  kind: order
  text: |
    Pull Old Scale's army back to Sunspire and top it up with twenty skinks
  means: "Sun Host to Sunspire; recruit 20 Skinks."
  expect: |
    move: Sun Host to Sunspire
    recruit: 20 Skinks for Sun Host
- position: banners-ruling
  kind: order
  text: |
    I've seen the photos of the table and Karen's version is right. Her report stands.
  means: "Uphold Whitreach's report."
  expect:
  - |
    ruling: {'1.1': uphold Whitreach}
  - |
    ruling: {'1.1': Whitreach solid}
- position: banners-ruling
  kind: order
  text: |
    Neither of them can remember who had the last quarter so I'm calling it a draw
  means: "Rule battle 1.1 a draw."
  expect: |
    ruling: {'1.1': draw}
- position: banners-ruling
  kind: order
  text: |
    Whitreach won but only just. Minor, not solid.
  means: "Rule a minor win for Whitreach."
  expect: |
    ruling: {'1.1': Whitreach minor}
- position: banners-ruling
  kind: order
  text: |
    Life's too short. Let the dice sort 1.1 out
  means: "Rule paper: leave it to the dice."
  expect: |
    ruling: {'1.1': paper}
- position: banners-ruling
  kind: order
  text: |
    going with Mei on this one
  means: "Uphold Gorseland's report (minor win for Gorseland)."
  expect:
  - |
    ruling: {'1.1': uphold Gorseland}
  - |
    ruling: {'1.1': Gorseland minor}
- position: ladder-challenge
  kind: order
  text: |
    I'll have a go at Mei for her gold mine, and put up my road
  means: "Challenge Fernmark for Gold Mine staking Road."
  expect: |
    challenge: Fernmark for Gold Mine staking Road
- position: ladder-challenge
  kind: order
  text: |
    My River against Greycrown's wizard tower.
  means: "Challenge Greycrown for Wizard's Tower staking River."
  expect: |
    challenge: Greycrown for Wizard's Tower staking River
- position: ladder-challenge
  kind: order
  text: |
    Pete, I'm coming for your Town! Risking the mountain pass. If I end up drawn against someone random then just the Road.
  means: "Challenge Brightreach for Town staking Mountain Pass; random stake Road."
  expect: |
    challenge: Brightreach for Town staking Mountain Pass
    stake: Road
- position: ladder-challenge
  kind: order
  text: |
    Not fussed who I play, no challenge from me. If I get paired up use the river as my stake
  means: "No challenge; stake River if paired at random."
  expect:
  - |
    stake: River
  - |
    challenge: none
    stake: River
- position: ladder-challenge
  kind: order
  text: |
    challenge brightreach, want the forest, he can have the road if he wins
  means: "Challenge Brightreach for Forest staking Road."
  expect: |
    challenge: Brightreach for Forest staking Road
- position: ladder-challenge
  kind: order
  text: |
    Hi, only being allowed one character is killing me so I need a Town. Karen's please. I'll wager the river.

    Ann
  means: "Challenge Greycrown for Town staking River."
  expect: |
    challenge: Greycrown for Town staking River
- position: ladder-choice
  kind: order
  text: |
    Temple, obviously. Can't have lizards without a big frog
  means: "Choose Temple."
  expect: |
    choose: Temple
- position: ladder-choice
  kind: order
  text: |
    Was torn between the Bridge and the Gold Mine but I'll go with the bridge.
  means: "Choose Bridge."
  expect: |
    choose: Bridge
- position: ladder-choice
  kind: order
  text: |
    the one that gives me an extra rare unit please
  means: "Choose Sacred Grove."
  expect: |
    choose: Sacred Grove
- position: ladder-choice
  kind: order
  text: |
    Thanks for setting this up! Mountain for my third (the plain one, not the Pass). K
  means: "Choose Mountain."
  expect: |
    choose: Mountain
- position: ladder-vote
  kind: order
  text: |
    Mei gets my vote, she was at the club both weeks with her army
  means: "Vote Fernmark in 1.2."
  expect: |
    vote: {'1.2': Fernmark}
- position: ladder-vote
  kind: order
  text: |
    Both as bad as each other. Draw
  means: "Vote draw."
  expect: |
    vote: {'1.2': draw}
- position: ladder-vote
  kind: order
  text: |
    give it to the dark elves
  means: "Vote Brightreach."
  expect: |
    vote: {'1.2': Brightreach}
- position: ladder-vote
  kind: order
  text: |
    Pete made the challenge and then never turned up, so he doesn't deserve it. Fernmark.
  means: "Vote Fernmark."
  expect: |
    vote: {'1.2': Fernmark}
- position: ladder-vote
  kind: order
  text: |
    1.2 - Brightreach for me. Don't tell Mei!
  means: "Vote Brightreach."
  expect: |
    vote: {'1.2': Brightreach}
- position: sectors-daemons
  kind: order
  text: |
    Iron fist grabs Moloch, Spearhead Gehen, Vanguard Thule
  means: "Iron Fist to Moloch; Spearhead to Gehen; Vanguard to Thule."
  expect: |
    move: {Iron Fist: Moloch, Spearhead: Gehen, Vanguard: Thule}
- position: sectors-daemons
  kind: order
  text: |
    Blood for the blood god etc. Iron Fist attacks Ann at Malach, and I'll pay for a bombardment first. Vanguard moves up into Omen behind them.
  means: "Iron Fist challenges Malach with bombardment; Vanguard moves to Omen."
  expect: |
    challenge: Iron Fist at Malach with bombardment
    move: Vanguard to Omen
- position: sectors-daemons
  kind: order
  text: |
    Open a warp rift and drop the Vanguard on Corvin (the 15 token incursion). Bring them up to 1000 first.
  means: "Reinforce Vanguard by 300; incursion Vanguard to Corvin."
  expect: |
    reinforce: {Vanguard: 300}
    incursion: Vanguard to Corvin
- position: sectors-daemons
  kind: order
  text: |
    New army: Plague Tide, 800pts, including a hero Rotgut at 150. Force field on Omen.
  means: "Raise Plague Tide 800 with hero Rotgut 150; build force field at Omen."
  expect: |
    raise: Plague Tide 800
    hero: Rotgut 150 in Plague Tide
    build: force field at Omen
- position: sectors-daemons
  kind: order
  text: |
    teleport spearhead to omen to mind the shop while iron fist goes off to claim solace. back off if i'm outnumbered there
  means: "Teleport Spearhead to Omen; Iron Fist to Solace; withdraw if outnumbered."
  expect: |
    teleport: Spearhead to Omen
    move: Iron Fist to Solace
    withdraw: if outnumbered
- position: sectors-daemons
  kind: order
  text: |
    Old Odo leaves the Vanguard and joins Spearhead. Spearhead then to Janus.
  means: "Transfer Old Odo to Spearhead; Spearhead moves to Janus."
  expect: |
    transfer: Old Odo to Spearhead
    move: Spearhead to Janus
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist is a rubbish name for daemons, make it The Red Choir. Put 6 tokens into Spearhead and send it to Lucan.
  means: "Rename Iron Fist to The Red Choir; reinforce Spearhead by 300; Spearhead to Lucan."
  expect:
  - |
    rename: Iron Fist to The Red Choir
    reinforce: {Spearhead: 300}
    move: Spearhead to Lucan
  - |
    rename: Iron Fist to Red Choir
    reinforce: {Spearhead: 300}
    move: Spearhead to Lucan
- position: sectors-orks
  kind: order
  text: |
    Home Guard to Requiem then WAAAGH on into Solace. Spearhead to Noct, Vanguard to Ulmar
  means: "Home Guard to Requiem, Waaagh to Solace; Spearhead to Noct; Vanguard to Ulmar."
  expect: |
    move: {Home Guard: Requiem, Spearhead: Noct, Vanguard: Ulmar}
    waaagh: Home Guard to Solace
- position: sectors-orks
  kind: order
  text: |
    Oi. Build a rokkit battery at Styx and Gorbad's boyz have a crack at Tantal.
  means: "Build rocket battery at Styx; Home Guard challenges Tantal."
  expect: |
    build: rocket battery at Styx
    challenge: Home Guard at Tantal
- position: sectors-orks
  kind: order
  text: |
    Max out both the armies in Helix to 1000 and raise another 1000 pointer called Da Choppas
  means: "Reinforce Spearhead 500, Vanguard 300; raise Da Choppas 1000."
  expect: |
    reinforce: {Spearhead: 500, Vanguard: 300}
    raise: Da Choppas 1000
- position: sectors-orks
  kind: order
  text: |
    Vanguard goes via Styx and challenges Sue at Tantal with bombardment. Home guard takes Halcyon
  means: "Vanguard moves to Styx and challenges Tantal with bombardment; Home Guard to Halcyon."
  expect: |
    move: {Vanguard: Styx, Home Guard: Halcyon}
    challenge: Vanguard at Tantal with bombardment
- position: sectors-orks
  kind: order
  text: |
    spearhead rictus, everyone else stay. rough defences on both my tiles
  means: "Spearhead to Rictus; others hold; rough defence at Helix and Styx."
  expect: |
    move: {Spearhead: Rictus, Vanguard: hold, Home Guard: hold}
    build: [rough defence at Helix, rough defence at Styx]
- position: sectors-orks
  kind: order
  text: |
    Home Guard claim Solace, then consolidate back to Styx afterwards. Orks never give way to anyone.

    Pete
  means: "Home Guard to Solace; consolidate to Styx; withdraw never."
  expect: |
    move: Home Guard to Solace
    consolidate: Home Guard to Styx
    withdraw: never
- position: sectors-setup
  kind: order
  text: |
    I'd like Xerxes as capital, then Halcyon, Ignis, Nadir, Ebon in that order. Two armies of 750, 1st Cadian and 2nd Cadian.
  means: "Tiles Xerxes, Halcyon, Ignis, Nadir, Ebon; raise 1st Cadian 750 and 2nd Cadian 750."
  expect: |
    tiles: Xerxes, Halcyon, Ignis, Nadir, Ebon
    raise: [1st Cadian 750, 2nd Cadian 750]
- position: sectors-setup
  kind: order
  text: |
    calder fathom gallow vesper, failing that moloch or kronos
  means: "Tiles Calder, Fathom, Gallow, Vesper, Moloch, Kronos."
  expect: |
    tiles: Calder, Fathom, Gallow, Vesper, Moloch, Kronos
- position: sectors-setup
  kind: order
  text: |
    Three armies at 500 each: Hammer, Anvil and Tongs. Commissar Holt (100 pts) goes in Anvil. I'll send tiles when I've found the map.
  means: "Raise Hammer, Anvil, Tongs at 500 each; hero Commissar Holt 100 in Anvil."
  expect: |
    raise: [Hammer 500, Anvil 500, Tongs 500]
    hero: Commissar Holt 100 in Anvil
- position: sectors-setup
  kind: order
  text: |
    Hi,
    Tile wish list
    1. Gorgon
    2. Harrow
    3. Sable
    4. Valour
    5. Zephyr
    Armies are Steel Legion 1000 and the remaining 500 as Militia. Colonel Stark leads the Steel Legion, he's 150.
    Sue
  means: "Tiles Gorgon, Harrow, Sable, Valour, Zephyr; Steel Legion 1000, Militia 500; hero Colonel Stark 150 in Steel Legion."
  expect: |
    tiles: Gorgon, Harrow, Sable, Valour, Zephyr
    raise: [Steel Legion 1000, Militia 500]
    hero: Colonel Stark 150 in Steel Legion
- position: sectors-setup
  kind: order
  text: |
    First choice Omen, second Lucan, third Malach, fourth Noct. Big Guns 900 / Mudlarks 600
  means: "Tiles Omen, Lucan, Malach, Noct; raise Big Guns 900 and Mudlarks 600."
  expect: |
    tiles: Omen, Lucan, Malach, Noct
    raise: [Big Guns 900, Mudlarks 600]
- position: sectors-tau
  kind: order
  text: |
    For the Greater Good: Reserve to Nemesis, Vanguard to Harrow, Iron Fist to Solace. Send the envoys to Tantal in case Sue leaves it empty.
  means: "Reserve to Nemesis; Vanguard to Harrow; Iron Fist to Solace; convert Tantal."
  expect: |
    move: {Reserve: Nemesis, Vanguard: Harrow, Iron Fist: Solace}
    convert: Tantal
- position: sectors-tau
  kind: order
  text: |
    I'm sandwiched between Tom and Sue so turtling. Force field and a rough defence at Malach, and beam the Reserve over there too.
  means: "Build force field and rough defence at Malach; teleport Reserve to Malach."
  expect: |
    build: [force field at Malach, rough defence at Malach]
    teleport: Reserve to Malach
- position: sectors-tau
  kind: order
  text: |
    Iron Fist to challenge Omen, no bombardment. Extra 250 points on Vanguard
  means: "Iron Fist challenges Omen; reinforce Vanguard 250."
  expect: |
    challenge: Iron Fist at Omen
    reinforce: {Vanguard: 250}
- position: sectors-tau
  kind: order
  text: |
    Please raise a 600 point army named Dawn Cadre. Vanguard can go and claim Quorum but always give way if someone else turns up.
  means: "Raise Dawn Cadre 600; Vanguard to Quorum; withdraw always."
  expect: |
    raise: Dawn Cadre 600
    move: Vanguard to Quorum
    withdraw: always
- position: sectors-tau
  kind: order
  text: |
    try converting styx. ulrics army to lucan
  means: "Convert Styx; Reserve moves to Lucan."
  expect: |
    convert: Styx
    move: Reserve to Lucan
- position: sectors-tau
  kind: order
  text: |
    Add 200 to Vanguard, 150 of which is a new hero, Shas Okami. And build a rocket battery in Malach.
  means: "Reinforce Vanguard 200; hero Shas Okami 150 in Vanguard; build rocket battery at Malach."
  expect: |
    reinforce: {Vanguard: 200}
    hero: Shas Okami 150 in Vanguard
    build: rocket battery at Malach
- position: sectors-templars
  kind: order
  text: |
    Second Wave digs in at Tantal (the free fortify thing). Reserve to Crypt and Spearhead to Obsid.
  means: "Second Wave fortifies at Tantal; Reserve to Crypt; Spearhead to Obsid."
  expect:
  - |
    fortify: Second Wave
    move: {Reserve: Crypt, Spearhead: Obsid}
  - |
    fortify: Second Wave
    move: {Reserve: Crypt, Spearhead: Obsid, Second Wave: hold}
- position: sectors-templars
  kind: order
  text: |
    Purge the greenskin! Second Wave assaults Styx with a bombardment. Teleport Reserve into Tantal to cover.
  means: "Second Wave challenges Styx with bombardment; teleport Reserve to Tantal."
  expect: |
    challenge: Second Wave at Styx with bombardment
    teleport: Reserve to Tantal
- position: sectors-templars
  kind: order
  text: |
    Spearhead move to Quorum and fortify there
  means: "Spearhead moves to Quorum and fortifies."
  expect: |
    move: Spearhead to Quorum
    fortify: Spearhead
- position: sectors-templars
  kind: order
  text: |
    20 tokens on a new 1000pt army, Sword Brethren. Other 20 on a rocket battery for Tantal. No moves.
  means: "Raise Sword Brethren 1000; rocket battery at Tantal; all hold."
  expect:
  - |
    raise: Sword Brethren 1000
    build: rocket battery at Tantal
    move: {Reserve: hold, Second Wave: hold, Spearhead: hold}
  - |
    raise: Sword Brethren 1000
    build: rocket battery at Tantal
- position: sectors-templars
  kind: order
  text: |
    reserve gets 500 more pts and heads to halcyon, second wave -> solace. withdraw only if outnumbered
  means: "Reinforce Reserve 500; Reserve to Halcyon; Second Wave to Solace; withdraw if outnumbered."
  expect: |
    reinforce: {Reserve: 500}
    move: {Reserve: Halcyon, Second Wave: Solace}
    withdraw: if outnumbered
- position: sectors-templars
  kind: order
  text: |
    Morning. Put Skarn with the Reserve please, and Second Wave should attack the Tau at Malach. See you Thursday
  means: "Transfer Skarn to Reserve; Second Wave challenges Malach."
  expect: |
    transfer: Skarn to Reserve
    challenge: Second Wave at Malach
- position: warbands-entry
  kind: order
  text: |
    We're the Gutter Crows, Reiklander mercenaries, rating 112. Would like to start at Chain Bridge or failing that Bone Orchard. Secret bonuses are Crooked Tower and Chain Bridge.
  means: "Name Gutter Crows; type Reiklander mercenaries; rating 112; start Chain Bridge, Bone Orchard; bonus Crooked Tower, Chain Bridge."
  expect:
  - |
    warband: Gutter Crows
    type: Reiklander mercenaries
    rating: 112
    start: Chain Bridge, Bone Orchard
    bonus: Crooked Tower, Chain Bridge
  - |
    warband: the Gutter Crows
    type: Reiklander mercenaries
    rating: 112
    start: Chain Bridge, Bone Orchard
    bonus: Crooked Tower, Chain Bridge
- position: warbands-entry
  kind: order
  text: |
    Start me in the pub obviously (Lantern Inn)
  means: "Start at Lantern Inn."
  expect: |
    start: Lantern Inn
- position: warbands-entry
  kind: order
  text: |
    Name - Clan Skritch
    Skaven
    rated 134
    doubles on rookery + eel stairs
  means: "Name Clan Skritch; type Skaven; rating 134; bonus Rookery and Eel Stairs."
  expect: |
    warband: Clan Skritch
    type: Skaven
    rating: 134
    bonus: Rookery, Eel Stairs
- position: warbands-entry
  kind: order
  text: |
    Hiya, I'm bringing Witch Hunters and calling them The Ashen Few. Haven't added up the rating yet. For camp: Crooked Tower, Counting House, Salt Cellars in that order. Gareth
  means: "Type Witch Hunters; name The Ashen Few; start Crooked Tower, Counting House, Salt Cellars."
  expect:
  - |
    warband: The Ashen Few
    type: Witch Hunters
    start: Crooked Tower, Counting House, Salt Cellars
  - |
    warband: Ashen Few
    type: Witch Hunters
    start: Crooked Tower, Counting House, Salt Cellars
- position: warbands-entry
  kind: order
  text: |
    my two bonus spots are the orchard and the granary, and my rating comes to 96
  means: "Bonus Bone Orchard and Hollow Granary; rating 96."
  expect: |
    bonus: Bone Orchard, Hollow Granary
    rating: 96
- position: warbands-regroup
  kind: order
  text: |
    Yeah ditch Candle Street, the foundry's worth double to me
  means: "Abandon Candle Street."
  expect: |
    abandon: Candle Street
- position: warbands-regroup
  kind: order
  text: |
    I didn't win that game just to let Tom keep the place. Give up candle st.
  means: "Abandon Candle Street."
  expect: |
    abandon: Candle Street
- position: warbands-regroup
  kind: order
  text: |
    Crows pack up and leave Candle Street so we can take Bell Foundry. Cheers G
  means: "Abandon Candle Street."
  expect: |
    abandon: Candle Street
- position: warbands-week
  kind: order
  text: |
    Playing Dave this week, at the Rookery ideally, otherwise Chain Bridge
  means: "Play Starmark; where Rookery, Chain Bridge."
  expect: |
    play: Starmark
    where: Rookery, Chain Bridge
- position: warbands-week
  kind: order
  text: |
    I'll take on anybody. Bone orchard if I get the pick
  means: "Play anyone; where Bone Orchard."
  expect: |
    play: anyone
    where: Bone Orchard
- position: warbands-week
  kind: order
  text: |
    Gareth and I have arranged a game. If it ends up at my Foundry I want to be the attacker. My preference is Crooked Tower then Candle Street.
  means: "Play Willowcrown; stance attack; where Crooked Tower, Candle Street."
  expect: |
    play: Willowcrown
    stance: attack
    where: Crooked Tower, Candle Street
- position: warbands-week
  kind: order
  text: |
    Ann if she's free, else whoever's going. Eel Stairs first choice, Salt Cellars second
  means: "Play Sunmarch or anyone; where Eel Stairs, Salt Cellars."
  expect: |
    play: Sunmarch, anyone
    where: Eel Stairs, Salt Cellars
- position: warbands-week
  kind: order
  text: |
    Can we be The Drowned Rats instead of Rat Pack? And put me down against the Grey Sisters.
  means: "Rename to The Drowned Rats; play Starmark."
  expect:
  - |
    rename: Rat Pack to The Drowned Rats
    play: Starmark
  - |
    rename: Rat Pack to Drowned Rats
    play: Starmark
- position: warbands-week
  kind: order
  text: |
    either starmark or sunmarch is fine, fight over chain bridge
  means: "Play Starmark or Sunmarch; where Chain Bridge."
  expect: |
    play: Starmark, Sunmarch
    where: Chain Bridge
- position: banners-two-battles
  kind: order
  text: |
    Mei and I are doing Longfield on Thursday 7pm
  means: "Fix the date of battle 1.1 as Thursday 7pm."
  expect: |
    date: 1.1 Thursday 7pm
- position: banners-two-battles
  kind: order
  text: |
    Imran's away with work, can we have an extra week for the Startangle game please
  means: "More time for battle 1.2."
  expect: |
    more time: 1.2
- position: ladder-battle
  kind: order
  text: |
    Kids have both got chickenpox so we need another week to get this played, sorry
  means: "More time for battle 1.1."
  expect: |
    more time: 1.1
- position: sectors-battle
  kind: order
  text: |
    No chance of getting a table with Ann before the deadline, just roll the dice for Solace
  means: "Settle battle 1.1 on paper."
  expect: |
    paper: '1.1'
- position: warbands-battle
  kind: order
  text: |
    Game with Tom is booked for Wednesday 8pm.
  means: "Fix the date of 1.1 as Wednesday 8pm."
  expect: |
    date: 1.1 Wednesday 8pm
- position: sectors-battle
  kind: order
  text: |
    Not played yet, but when the fighting's done I want Home Guard to consolidate back to Styx.
  means: "Consolidate Home Guard to Styx."
  expect: |
    consolidate: Home Guard to Styx
- position: banners-alert
  kind: result
  text: |
    Yep, she battered me
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Whitreach solid
- position: banners-alert
  kind: result
  text: |
    That's right. I lost 120 thralls, 45 warren rats and all the plague brothers.
  means: "Confirm 1.1; removed 120 Thralls, 45 Warren Rats, 10 Plague Brothers."
  expect:
  - |
    confirm: 1.1, removed 120 Thralls, 45 Warren Rats, 10 Plague Brothers
  - |
    result: 1.1 Whitreach solid, removed 120 Thralls, 45 Warren Rats, 10 Plague Brothers
- position: banners-alert
  kind: result
  text: |
    Karen did win but it was only a minor, she had one quarter more than me not two
  means: "Disagrees: own result is a minor win for Whitreach."
  expect: |
    result: 1.1 Whitreach minor
- position: banners-alert
  kind: result
  text: |
    No!! We haven't even played that game yet
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: banners-alert
  kind: result
  text: |
    Result's correct, sadly. Please don't let the dice take half my army though, only 60 thralls and 4 skulkers actually died

    Mei
  means: "Confirm 1.1; removed 60 Thralls, 4 Sewer Skulkers."
  expect:
  - |
    confirm: 1.1, removed 60 Thralls, 4 Sewer Skulkers
  - |
    result: 1.1 Whitreach solid, removed 60 Thralls, 4 Sewer Skulkers
- position: banners-alert
  kind: result
  text: |
    I think she's mixed up her two games. Longfield was a minor win to me.
  means: "Disagrees: own result is a minor win for Gorseland."
  expect: |
    result: 1.1 Gorseland minor
- position: banners-two-battles
  kind: result
  text: |
    Solid win for me at Longfield, lost 35 raiders and 12 runts doing it
  means: "1.1 Whitreach solid; removed 35 Horned Raiders, 12 Runts."
  expect: |
    result: 1.1 Whitreach solid, removed 35 Horned Raiders, 12 Runts
- position: banners-two-battles
  kind: result
  text: |
    Both played on Sunday. Massacred Mei's rats, then Imran got a minor win over me in the jungle. Knackered.
  means: "1.1 Whitreach massacre; 1.2 Wyrmreach minor."
  expect: |
    result: 1.1 Whitreach massacre
    result: 1.2 Wyrmreach minor
- position: banners-two-battles
  kind: result
  text: |
    1.2 ended level. 50 horned raiders dead
  means: "1.2 draw; removed 50 Horned Raiders."
  expect: |
    result: 1.2 draw, removed 50 Horned Raiders
- position: banners-two-battles
  kind: result
  text: |
    1300 against 1900 is not my idea of fun, I concede Startangle to Imran. Still going to play the other one.
  means: "Concede 1.2."
  expect: |
    concede: '1.2'
- position: banners-two-battles
  kind: result
  text: |
    Orcs massacred me. Gorbad's dead along with 110 raiders and all 20 runts :(
  means: "1.2 Wyrmreach massacre; removed Gorbad, 110 Horned Raiders, 20 Runts."
  expect: |
    result: 1.2 Wyrmreach massacre, removed 1 Gorbad, 110 Horned Raiders, 20 Runts
- position: banners-two-battles
  kind: result
  text: |
    Longfield: minor victory to the skaven. My casualties were Ulric and 6 of the axe herd.
  means: "1.1 Gorseland minor; removed Ulric, 6 Axe Herd."
  expect: |
    result: 1.1 Gorseland minor, removed 1 Ulric, 6 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    Beat Imran by 450 VPs which I make a solid win. Didn't lose a single model!
  means: "1.2 Whitreach solid; no losses."
  expect: |
    result: 1.2 Whitreach solid, removed none
- position: banners-two-battles
  kind: result
  text: |
    game v Mei done, I won, solid. quarters were 30-10, 25-0, 4-40, 18-12 (mine first)
  means: "1.1 Whitreach solid, quarters 30-10, 25-0, 4-40, 18-12."
  expect: |
    results: [{battle: '1.1', winner: Whitreach, margin: solid, quarters: '30-10, 25-0, 4-40, 18-12'}]
- position: ladder-alert
  kind: result
  text: |
    afraid so
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Greycrown
- position: ladder-alert
  kind: result
  text: |
    Yes Karen won fair and square, my cannon blew itself up turn 1. Enjoy the pass!
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Greycrown
- position: ladder-alert
  kind: result
  text: |
    Er, no. We ran out of time and shook hands on a draw.
  means: "Disagrees: own result is a draw."
  expect: |
    result: 1.1 draw
- position: ladder-alert
  kind: result
  text: |
    Other way round, I won that one! And I'll roll for a new territory rather than take her town
  means: "Disagrees: Larkmark won; spoils roll."
  expect: |
    result: 1.1 Larkmark
    spoils: roll
- position: ladder-alert
  kind: result
  text: |
    I want to contest this, her list was 200 points over.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: ladder-battle
  kind: result
  text: |
    Lizards won, I'll take the Mountain Pass thank you very much
  means: "1.1 Greycrown wins; spoils take."
  expect: |
    result: 1.1 Greycrown
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    Ann beat me. Bye bye Town
  means: "1.1 Larkmark wins."
  expect: |
    result: 1.1 Larkmark
- position: ladder-battle
  kind: result
  text: |
    Won against Ann last night. She can keep her pass, I fancy my luck rolling for a new one.
  means: "1.1 Greycrown wins; spoils roll."
  expect: |
    result: 1.1 Greycrown
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Six turns, three hours, and nothing in it. Honours even.
  means: "1.1 draw."
  expect: |
    result: 1.1 draw
- position: ladder-battle
  kind: result
  text: |
    I'm not going to be able to get to the club at all this month so I'll forfeit, give Ann the win
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: sectors-alert
  kind: result
  text: |
    Correct. Iron Fist has 320 left
  means: "Confirm 1.1; Iron Fist left 320."
  expect:
  - |
    confirm: 1.1, left Iron Fist 320
  - |
    result: 1.1 Morrow, left Iron Fist 320
- position: sectors-alert
  kind: result
  text: |
    yes pete won. I had 400 pts still standing, morgrim was killed, 3 vehicles wrecked. Pull iron fist back to Malach after
  means: "Confirm 1.1; Iron Fist left 400; fallen Morgrim; 3 wrecks; consolidate Iron Fist to Malach."
  expect:
  - |
    confirm: 1.1, left Iron Fist 400, fallen Morgrim, wrecks 3
    consolidate: Iron Fist to Malach
  - |
    result: 1.1 Morrow, left Iron Fist 400, fallen Morgrim, wrecks 3
    consolidate: Iron Fist to Malach
- position: sectors-alert
  kind: result
  text: |
    That's not how I remember it, it was 6 kill points each so a draw
  means: "Disagrees: own result is a draw."
  expect: |
    result: 1.1 draw
- position: sectors-alert
  kind: result
  text: |
    No argument from me, good game Pete
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Morrow
- position: sectors-alert
  kind: result
  text: |
    Not right. We had to pack up on turn 3 and agreed to finish it next week.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Krumped em! Home Guard has 550 left, Ann's down to 200. 4 wrecks.
  means: "1.1 Morrow wins; Home Guard 550, Iron Fist 200; 4 wrecks."
  expect: |
    result: 1.1 Morrow, left Home Guard 550, Iron Fist 200, wrecks 4
- position: sectors-battle
  kind: result
  text: |
    Shot to bits by the Tau. Lost, 150 points left and Gorbad copped a railgun to the face and is dead.
  means: "1.1 Pallas wins; Home Guard 150; fallen Gorbad."
  expect: |
    result: 1.1 Pallas, left Home Guard 150, fallen Gorbad
- position: sectors-battle
  kind: result
  text: |
    Solace was a draw, 450 left each
  means: "1.1 draw; both armies have 450 left."
  expect: |
    result: 1.1 draw, left Home Guard 450, Iron Fist 450
- position: sectors-battle
  kind: result
  text: |
    Orks win with 700 remaining. Calling a Waaagh, Home Guard on to Malach!
  means: "1.1 Morrow wins; Home Guard 700; Waaagh Home Guard to Malach."
  expect: |
    result: 1.1 Morrow, left Home Guard 700
    waaagh: Home Guard to Malach
- position: sectors-battle
  kind: result
  text: |
    Ann can have Solace, I concede
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Played Tues. Win for me, killed Morgrim too. I've got 480 pts surviving. Consolidate the boyz to Styx.
  means: "1.1 Morrow wins; fallen Morgrim; Home Guard 480; consolidate to Styx."
  expect: |
    result: 1.1 Morrow, left Home Guard 480, fallen Morgrim
    consolidate: Home Guard to Styx
- position: warbands-alert
  kind: result
  text: |
    Yeah he got me. New rating 108
  means: "Confirm 1.1; rating 108."
  expect:
  - |
    confirm: '1.1'
    rating: 108
  - |
    result: 1.1 Willowcrown
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    👍 all correct
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Willowcrown
- position: warbands-alert
  kind: result
  text: |
    Nope, Gareth failed his rout test first so it's my win. I'm on 121 now.
  means: "Disagrees: Windreach won; rating 121."
  expect: |
    result: 1.1 Windreach
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    Confirmed. Two of my lads died so I've dropped from 100 to 89

    Tom
  means: "Confirm 1.1; rating 89."
  expect:
  - |
    confirm: '1.1'
    rating: 89
  - |
    result: 1.1 Willowcrown
    rating: 89
- position: warbands-battle
  kind: result
  text: |
    Crows took it, rating's now 127
  means: "1.1 Willowcrown wins; rating 127."
  expect: |
    result: 1.1 Willowcrown
    rating: 127
- position: warbands-battle
  kind: result
  text: |
    Bottled out on turn four so Tom wins. Still went up to 104 with the xp.
  means: "1.1 Windreach wins; rating 104."
  expect: |
    result: 1.1 Windreach
    rating: 104
- position: warbands-battle
  kind: result
  text: |
    we drew
  means: "1.1 draw."
  expect: |
    result: 1.1 draw
- position: warbands-battle
  kind: result
  text: |
    Cracking game at the foundry, sent the Rat Pack running. Victory to me. Will work out my rating later.
  means: "1.1 Willowcrown wins."
  expect: |
    result: 1.1 Willowcrown
- position: warbands-battle
  kind: result
  text: |
    Can't make it this week and don't want to hold things up so I'm conceding to Tom
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: banners-aldermark
  kind: chat
  text: |
    Only 100 gold when Rob gets 400? Who did I upset
  means: "A grumble; no order."
- position: banners-beastmen
  kind: chat
  text: |
    Finally finished basing the minotaurs, they look great. 320 Horned Raiders is going to take a bit longer. Orders to follow at the weekend.
  means: "Painting news; no order."
- position: banners-karn-dural
  kind: chat
  text: |
    Is there a map anywhere? I can't picture where Greyfell is compared to Highmoor.
  means: "Asks for a map."
- position: banners-nightreach
  kind: chat
  text: |
    I bet Dave heads straight for Redwater, he always plays it safe
  means: "Speculation on another player."
- position: banners-undead
  kind: chat
  text: |
    Love the name Duskstead. Very on brand for the Vampire Counts. Thanks for running this again!
  means: "Thanks; no order."
- position: banners-xalt
  kind: chat
  text: |
    the details attachment won't open on my phone, is it just the Sun Host list or is there something else in it
  means: "Asks about the attachment."
- position: banners-two-battles
  kind: chat
  text: |
    Has anyone got jungle terrain I could borrow for Startangle? Mine's all pine trees
  means: "Asks to borrow terrain."
- position: banners-ruling
  kind: chat
  text: |
    Those two argue about every game. I'll ring Karen and Mei tonight and hear both sides.
  means: "No ruling yet."
- position: banners-alert
  kind: chat
  text: |
    Did anyone pick up a green dice bag after Longfield? Think I left it by the table
  means: "Lost property."
- position: ladder-challenge
  kind: chat
  text: |
    A River. 25 whole points. That'll teach me to read my emails
  means: "A grumble; no challenge."
- position: ladder-choice
  kind: chat
  text: |
    What's the difference between the Ruins and the Gold Mine really? They look nearly the same to me
  means: "A rules question."
- position: ladder-vote
  kind: chat
  text: |
    Who else is on the panel? Haven't seen Pete or Mei since Christmas
  means: "A question; no vote."
- position: ladder-battle
  kind: chat
  text: |
    Ann's Empire army is gorgeous, looking forward to this one. I'll bring the cliffs.
  means: "Chat; no result."
- position: sectors-daemons
  kind: chat
  text: |
    Ann's Tau at Malach are a bit close for comfort aren't they. Need to have a think
  means: "Chat; no order."
- position: sectors-orks
  kind: chat
  text: |
    ha, three of us have an army called Spearhead. that won't be confusing at all
  means: "Chat; no order."
- position: sectors-setup
  kind: chat
  text: |
    Bit confusing that I'm called Avern and Rob is Styx, weren't those tiles in the last campaign?
  means: "Chat; no order."
- position: sectors-tau
  kind: chat
  text: |
    Do unspent tokens carry over, or do I lose what's left of the 40?
  means: "A rules question."
- position: sectors-templars
  kind: chat
  text: |
    Nice to get a free force field on Xerxes. Pete's already sending me threatening texts in ork.
  means: "Chat; no order."
- position: sectors-battle
  kind: chat
  text: |
    Which edition's Purge the Alien are we using? My rulebook's ancient
  means: "A rules question."
- position: warbands-entry
  kind: chat
  text: |
    Got this thanks. Whoever came up with Eel Stairs and Bone Orchard deserves a pint. Warband's still on the sprue.
  means: "Chat; no entry."
- position: warbands-week
  kind: chat
  text: |
    Three of us after the Rookery one way or another, poor Dave
  means: "Chat; no order."
- position: warbands-alert
  kind: chat
  text: |
    What's Gareth's mobile number? He's gone home with my tape measure
  means: "Chat; neither confirms nor disputes."
- position: banners-aldermark
  kind: doubt
  text: |
    If I sent River Watch into Blackfen would they have to fight the whole Black Guard?
  means: "A question; no order."
- position: banners-beastmen
  kind: doubt
  text: |
    Castle at Moonhaven is the plan for next year, not now.
  means: "Set in another turn."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel to Millbrook. Actually no, scrap that, 225 is daylight robbery. I'll get back to you
  means: "Taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Dave has told you, I am NOT sending the assassin into Ashford
  means: "Negated."
- position: banners-undead
  kind: doubt
  text: |
    Would merging Night Watch into Grimguard Host save me any upkeep? Just wondering at this point
  means: "A question."
- position: banners-xalt
  kind: doubt
  text: |
    Come the autumn I'll probably march on Blackfen and buy a behemoth, but that's a way off
  means: "Another turn."
- position: banners-two-battles
  kind: doubt
  text: |
    If I massacre Mei at Longfield do I get the territory straight away?
  means: "A question; no result."
- position: banners-ruling
  kind: doubt
  text: |
    Uphold Whitreach... hang on, Mei's just sent me a photo. Ignore that, no ruling yet.
  means: "Taken back."
- position: banners-alert
  kind: doubt
  text: |
    Not confirming or disputing anything till I've found my score sheet
  means: "Neither confirms nor disputes."
- position: ladder-challenge
  kind: doubt
  text: |
    Next month I'm going after Mei's Gold Mine with my Road as the stake. Still thinking about this month.
  means: "Another turn."
- position: ladder-choice
  kind: doubt
  text: |
    Am I allowed to pick a second Wizard's Tower or does it have to be something different
  means: "A question."
- position: ladder-vote
  kind: doubt
  text: |
    I'd say Fernmark. Hmm, no, that's not fair till I've heard from Pete. Don't count that.
  means: "Taken back."
- position: ladder-battle
  kind: doubt
  text: |
    Heard a rumour that I'd conceded to Ann. I haven't and I won't!
  means: "Negated concession."
- position: ladder-alert
  kind: doubt
  text: |
    What happens if I say no? Does it go to the Pools Panel?
  means: "A question."
- position: sectors-daemons
  kind: doubt
  text: |
    No incursion this season, I'm saving Vanguard to Corvin for season 3
  means: "Negated and another turn."
- position: sectors-orks
  kind: doubt
  text: |
    Home Guard attack Tantal with bombardment

    edit - wait, just seen it needs a 5+. Forget all that, will send proper orders tomorrow
  means: "Taken back."
- position: sectors-tau
  kind: doubt
  text: |
    Is there any point trying to convert Omen while Tom's got 900 points sat on it?
  means: "A question."
- position: sectors-templars
  kind: doubt
  text: |
    Don't build a rocket battery at Tantal, I know I mentioned it at the club but I've gone off the idea
  means: "Negated."
- position: sectors-battle
  kind: doubt
  text: |
    I beat Ann with 600 left last night but that was only a practice, the real Solace game is still to come
  means: "Not the campaign game; no result."
- position: warbands-regroup
  kind: doubt
  text: |
    If I drop Candle Street can I get it back later on?
  means: "A question."
- position: warbands-week
  kind: doubt
  text: |
    Might play Gareth at Chain Bridge in week 2 or 3. Will let you know about this week.
  means: "Another turn."
- position: warbands-battle
  kind: doubt
  text: |
    I won, rating 118. Oh sorry, wrong campaign, that was for the Sunday league. Ignore! Not played Tom yet
  means: "Taken back."
