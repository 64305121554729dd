# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 96
replies:
- position: banners-aldermark
  kind: order
  text: |
    Crown Host up to Highmoor please and the River Watch can have a go at Oakvale.

    Priya
  means: "Crown Host moves to Highmoor; River Watch moves to Oakvale."
  expect: |
    move:
      Crown Host: Highmoor
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    Don't like having Rob and Pete both on my doorstep. Force march the Crown Host through Millbrook to Ashford, I know that's all my gold. River Watch stays where it is
  means: "Crown Host force marches to Ashford via Millbrook; River Watch holds."
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    both banners to redwater
  means: "Crown Host and River Watch move to Redwater."
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Redwater
- position: banners-aldermark
  kind: order
  text: |
    Hi, shopping only this time. Heirloom sword for Edda and ten more halberdiers for the river watch. Makes 95 I think
  means: "Equip Marshal Edda with Heirloom Sword; recruit 10 Halberdiers for River Watch."
  expect: |
    equip: Heirloom Sword for Marshal Edda
    recruit: 10 Halberdiers for River Watch
- position: banners-aldermark
  kind: order
  text: |
    Spoke to Sue on Thursday and we're going to be allies so put me down for that. Edda takes her lot to Southwatch.

    Sent from my iPhone
  means: "Alliance with Karn Dural; Crown Host moves to Southwatch."
  expect: |
    alliance: Karn Dural
    move: Crown Host to Southwatch
- position: banners-aldermark
  kind: order
  text: |
    Can you change River Watch's name to Brandt's Borderers? And give Oriel the scroll of silence. Ta
  means: "Rename River Watch to Brandt's Borderers; equip Magister Oriel with Scroll of Silence."
  expect: |
    rename: River Watch to Brandt's Borderers
    equip: Scroll of Silence for Magister Oriel
- position: banners-aldermark
  kind: order
  text: |
    Crown Host - Redwater
    River Watch - fall back on Millbrook
    Gold - 12 swordsmen (Crown Host)
  means: "Crown Host to Redwater; River Watch to Millbrook; recruit 12 Swordsmen for Crown Host."
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Millbrook
    recruit: 12 Swordsmen for Crown Host
- position: banners-beastmen
  kind: order
  text: |
    The herds are hungry! Iron Fangs pour into Ivywood while the Stormkeep Host falls upon Lucy's elves at Dusktor. Sorry Lucy
  means: "Iron Fangs to Ivywood; Stormkeep Host to Dusktor."
  expect: |
    move:
      Iron Fangs: Ivywood
      Stormkeep Host: Dusktor
- position: banners-beastmen
  kind: order
  text: |
    I'd like 4 minotaurs and a tusk cart added to the Iron Fangs, then march them to Hawkness
  means: "Recruit 4 Minotaurs and 1 Tusk Cart for Iron Fangs; Iron Fangs to Hawkness."
  expect: |
    recruit:
      - 4 Minotaurs for Iron Fangs
      - 1 Tusk Cart for Iron Fangs
    move: Iron Fangs to Hawkness
- position: banners-beastmen
  kind: order
  text: |
    start building a castle at witchport. thats it for spring
  means: "Build a castle at Witchport."
  expect: |
    castle: Witchport
- position: banners-beastmen
  kind: order
  text: |
    I promised Sue I'd leave her alone so no raiding Copperholt please. Fangs go to Flinthurst, the Host to Hawkness.
    Mei
  means: "Restrain raids on Copperholt; Iron Fangs to Flinthurst; Stormkeep Host to Hawkness."
  expect: |
    restrain: Copperholt
    move:
      Iron Fangs: Flinthurst
      Stormkeep Host: Hawkness
- position: banners-beastmen
  kind: order
  text: |
    Send 5 runts out of the Iron Fangs to have a look at what troops are in Dusktor. Both banners sit tight.
  means: "Scout Dusktor for troops with 5 Runts from Iron Fangs; both hold."
  expect: |
    scout: 5 Runts from Iron Fangs to Dusktor for troops
    move:
      Iron Fangs: hold
      Stormkeep Host: hold
- position: banners-beastmen
  kind: order
  text: |
    Fold the Iron Fangs into Stormkeep Host, I want one big army
  means: "Merge Iron Fangs into Stormkeep Host."
  expect: |
    merge: Iron Fangs into Stormkeep Host
- position: banners-beastmen
  kind: order
  text: |
    Evening. Gore axe on the Herd King, hide of thorns on Kais. Also shift 20 horned raiders over from Stormkeep Host to Iron Fangs to even them up a bit.
  means: "Equip Herd King with Gore Axe, Kais with Hide of Thorns; transfer 20 Horned Raiders from Stormkeep Host to Iron Fangs."
  expect: |
    equip:
      - Gore Axe for Herd King
      - Hide of Thorns for Kais
    transfer: 20 Horned Raiders from Stormkeep Host to Iron Fangs
- position: banners-beastmen
  kind: order
  text: |
    Split off Ulric and 130 Horned Raiders from the Stormkeep Host as a new banner called Black Hoof
  means: "Form Black Hoof from Stormkeep Host with Ulric and 130 Horned Raiders."
  expect: |
    form: Black Hoof from Stormkeep Host with 1 Ulric, 130 Horned Raiders
- position: banners-karn-dural
  kind: order
  text: |
    We dig. Tunnel to Millbrook, 225 gold well spent.
  means: "Oath Throng tunnels to Millbrook."
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Hello, hope I'm doing this right! I would like my dwarfs to go to Greyfell, and to buy a Hold Cannon to take with them. Many thanks, Sue
  means: "Oath Throng to Greyfell; recruit a Hold Cannon."
  expect: |
    move: Oath Throng to Greyfell
    recruit: 1 Hold Cannon for Oath Throng
- position: banners-karn-dural
  kind: order
  text: |
    20 crossbowmen, and the axe and rune mail for Borri. Throng stays in Deepdelve
  means: "Recruit 20 Crossbowmen; Ancestor Axe and Rune Mail for Thane Borri; hold."
  expect:
  - |
    recruit: 20 Crossbowmen
    equip:
      - Ancestor Axe for Thane Borri
      - Rune Mail for Thane Borri
    move:
      Oath Throng: hold
  - |
    recruit: 20 Crossbowmen for Oath Throng
    equip:
      - Ancestor Axe for Thane Borri
      - Rune Mail for Thane Borri
    move:
      Oath Throng: hold
- position: banners-karn-dural
  kind: order
  text: |
    oath throng to highmore
  means: "Oath Throng moves to Highmoor."
  expect: |
    move: Oath Throng to Highmoor
- position: banners-karn-dural
  kind: order
  text: |
    Ally with Priya. I was going to take Highmoor but she wants it, so Greyfell for the Throng instead.
  means: "Alliance with Aldermark; Oath Throng to Greyfell."
  expect: |
    alliance: Aldermark
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    Hire a rune carver and a dozen warriors. If we lose anyone on the march take it out of the troops, no dwarf parts with gold
  means: "Recruit 1 Rune Carver and 12 Warriors for Oath Throng; losses paid in troops."
  expect:
  - |
    recruit:
      - 1 Rune Carver
      - 12 Warriors
    losses: troops
  - |
    recruit:
      - 1 Rune Carver for Oath Throng
      - 12 Warriors for Oath Throng
    losses: troops
- position: banners-nightreach
  kind: order
  text: |
    Whisper sneaks into Ashford and knifes Priya's wizard. Black Guard stay home and look innocent.
  means: "Assassinate a wizard in Ashford; Black Guard holds."
  expect: |
    assassinate: wizard in Ashford
    move:
      Black Guard: hold
- position: banners-nightreach
  kind: order
  text: |
    Attack Reedmere with everything. Might as well get a game in against Rob early
  means: "Black Guard moves to Reedmere."
  expect: |
    move: Black Guard to Reedmere
- position: banners-nightreach
  kind: order
  text: |
    Black Guard > Gullstrand
    buy 1 witch, 1 bolt engine, 10 corsairs
  means: "Black Guard to Gullstrand; recruit Witch, Bolt Engine and 10 Corsairs."
  expect:
  - |
    move: Black Guard to Gullstrand
    recruit:
      - 1 Witch
      - 1 Bolt Engine
      - 10 Corsairs
  - |
    move: Black Guard to Gullstrand
    recruit:
      - 1 Witch for Black Guard
      - 1 Bolt Engine for Black Guard
      - 10 Corsairs for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Varesh will have the Cruel Edge, and the cloak of dusk goes to Whisper. Then we're off to Thornwood.

    Pete Novak
    Novak Plumbing & Heating
  means: "Cruel Edge for Varesh; Cloak of Dusk for Whisper; Black Guard to Thornwood."
  expect: |
    equip:
      - Cruel Edge for Varesh
      - Cloak of Dusk for Whisper
    move: Black Guard to Thornwood
- position: banners-nightreach
  kind: order
  text: |
    just finished painting the hydra so I'm buying a many headed beast, plus 10 spearmen with the change
  means: "Recruit a Many-Headed Beast and 10 Spearmen for Black Guard."
  expect:
  - |
    recruit:
      - 1 Many-Headed Beast
      - 10 Spearmen
  - |
    recruit:
      - 1 Many-Headed Beast for Black Guard
      - 10 Spearmen for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Have my assassin go after the lord in Reedmere
  means: "Assassinate a lord in Reedmere."
  expect: |
    assassinate: lord in Reedmere
- position: banners-nightreach
  kind: order
  text: |
    Black Guard to Greyfell. Actually no, Sue will be heading there. Make it Thornwood.
  means: "Black Guard moves to Thornwood."
  expect: |
    move: Black Guard to Thornwood
- position: banners-undead
  kind: order
  text: |
    Night Watch shambles over to Sableton, Ironguard Host to Whitgrove. Raise the dead as skellies please, I've run out of zombie models
  means: "Night Watch to Sableton; Ironguard Host to Whitgrove; raise skeletons."
  expect: |
    move:
      Night Watch: Sableton
      Ironguard Host: Whitgrove
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    50 skeletons for each banner and a death carriage for the Ironguard Host
  means: "Recruit 50 Skeletons for each banner, and a Death Carriage for Ironguard Host."
  expect: |
    recruit:
      - 50 Skeletons for Ironguard Host
      - 50 Skeletons for Night Watch
      - 1 Death Carriage for Ironguard Host
- position: banners-undead
  kind: order
  text: |
    Could 5 of the Night Watch's grave wolves scout Stoneness for resources? Main host marches on Bitterstead (Ironguard Host that is).
  means: "Scout Stoneness for resources with 5 Grave Wolves from Night Watch; Ironguard Host to Bitterstead."
  expect: |
    scout: 5 Grave Wolves from Night Watch to Stoneness for resources
    move: Ironguard Host to Bitterstead
- position: banners-undead
  kind: order
  text: |
    I'm renouncing the alliance with Mei. Doing it politely, end of the season, no backstabbing.
  means: "Renounce the alliance."
  expect: |
    alliance: renounce
- position: banners-undead
  kind: order
  text: |
    Thirsting sword for the Count. He takes the Ironguard Host to Gorseshade and Skarn takes his to Slatehurst.
  means: "Thirsting Sword for Vampire Count; Ironguard Host to Gorseshade; Night Watch to Slatehurst."
  expect: |
    equip: Thirsting Sword for Vampire Count
    move:
      Ironguard Host: Gorseshade
      Night Watch: Slatehurst
- position: banners-undead
  kind: order
  text: |
    give the night watch 40 of ironguard host's zombies, and buy them a great bat
  means: "Transfer 40 Zombies from Ironguard Host to Night Watch; recruit a Great Bat for Night Watch."
  expect: |
    transfer: 40 Zombies from Ironguard Host to Night Watch
    recruit: 1 Great Bat for Night Watch
- position: banners-undead
  kind: order
  text: |
    turn: 1
    key: acorn-amber-nickel-tiger
    move:
      Ironguard Host: Stoneness
      Night Watch: stay put

    oh and 30 zombies for Night Watch, cheers
  means: "Ironguard Host to Stoneness; Night Watch holds; recruit 30 Zombies for Night Watch."
  expect: |
    move:
      Ironguard Host: Stoneness
      Night Watch: hold
    recruit: 30 Zombies for Night Watch
- position: banners-xalt
  kind: order
  text: |
    Sun Host heads for Saltmarsh, but if anybody moves on Reedmere they stay and defend instead.
  means: "Sun Host to Saltmarsh; conditional: if anyone moves to Reedmere, Sun Host holds."
  expect: |
    move: Sun Host to Saltmarsh
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    2 more krox and 15 saurus. March on Oakvale
  means: "Recruit 2 Kroxigor and 15 Saurus; Sun Host to Oakvale."
  expect:
  - |
    recruit:
      - 2 Kroxigor
      - 15 Saurus
    move: Sun Host to Oakvale
  - |
    recruit:
      - 2 Kroxigor for Sun Host
      - 15 Saurus for Sun Host
    move: Sun Host to Oakvale
- position: banners-xalt
  kind: order
  text: |
    Six skinks to spy on Pete's troops in Blackfen pls. Rest of the army not moving
  means: "Scout Blackfen for troops with 6 Skinks; Sun Host holds."
  expect: |
    scout: 6 Skinks from Sun Host to Blackfen for troops
    move:
      Sun Host: hold
- position: banners-xalt
  kind: order
  text: |
    The Old Ones have decreed that Ashford shall be ours. Invade it. Old Scale gets a jade club for the occasion.
  means: "Sun Host to Ashford; Jade Club for Old Scale."
  expect: |
    move: Sun Host to Ashford
    equip: Jade Club for Old Scale
- position: banners-xalt
  kind: order
  text: |
    From now on the Sun Host is to be known as Children of the Comet. I'll also take a Horned Behemoth.
    Rob
  means: "Rename Sun Host to Children of the Comet; recruit a Horned Behemoth."
  expect:
  - |
    rename: Sun Host to Children of the Comet
    recruit: 1 Horned Behemoth
  - |
    rename: Sun Host to Children of the Comet
    recruit: 1 Horned Behemoth for Sun Host
- position: banners-xalt
  kind: order
  text: |
    Sorry for the late reply, been away with work. Thornwood for me this season.
  means: "Sun Host moves to Thornwood."
  expect: |
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    Pete and I have agreed an alliance, he should be naming me too. Spend 210 on a Star Reader and a Sun Engine and bank the rest.
  means: "Alliance with Nightreach; recruit a Star Reader and a Sun Engine."
  expect:
  - |
    alliance: Nightreach
    recruit:
      - 1 Star Reader
      - 1 Sun Engine
  - |
    alliance: Nightreach
    recruit:
      - 1 Star Reader for Sun Host
      - 1 Sun Engine for Sun Host
- position: banners-ruling
  kind: order
  text: |
    I've seen the photos of the table and Lucy has it right. Her report stands.
  means: "Uphold Crowland's report."
  expect:
  - |
    ruling:
      '1.2': uphold Crowland
  - |
    ruling:
      '1.2': Crowland minor
- position: banners-ruling
  kind: order
  text: |
    Neither of them can add up. Call it a draw.
  means: "Rule battle 1.2 a draw."
  expect: |
    ruling:
      '1.2': draw
- position: banners-ruling
  kind: order
  text: |
    Recounted the VPs with both of them. Trollrealm did win but only a minor, not a solid.
  means: "Rule Trollrealm minor win."
  expect: |
    ruling:
      '1.2': Trollrealm minor
- position: banners-ruling
  kind: order
  text: |
    no way of knowing who's right, let the dice sort it out
  means: "Rule paper."
  expect: |
    ruling:
      '1.2': paper
- position: banners-ruling
  kind: order
  text: |
    Going with Mei's version for Dusktor
  means: "Uphold Trollrealm's report."
  expect:
  - |
    ruling:
      '1.2': uphold Trollrealm
  - |
    ruling:
      '1.2': Trollrealm solid
- position: ladder-challenge
  kind: order
  text: |
    I'll have a crack at Lucy for her silver mine, putting up one of my forests
  means: "Challenge Bramblereach for Silver Mine staking Forest."
  expect: |
    challenge: Bramblereach for Silver Mine staking Forest
- position: ladder-challenge
  kind: order
  text: |
    My river against Imran's village. Waaagh!
  means: "Challenge Dawnland for Village staking River."
  expect: |
    challenge: Dawnland for Village staking River
- position: ladder-challenge
  kind: order
  text: |
    Challenge Ferncrown. I want the Town, I'll risk the River. If I end up paired at random then stake a Forest.
  means: "Challenge Ferncrown for Town staking River; random stake Forest."
  expect: |
    challenge: Ferncrown for Town staking River
    stake: Forest
- position: ladder-challenge
  kind: order
  text: |
    Not fussed who I get this month. If you draw me against someone, the river is what I'm betting
  means: "Stake River if paired at random."
  expect:
  - |
    stake: River
  - |
    challenge: none
    stake: River
- position: ladder-challenge
  kind: order
  text: |
    Dawnland has two mountains and that's just greedy. I'm challenging him for one. Forest as my stake.

    Dave
  means: "Challenge Dawnland for Mountain staking Forest."
  expect: |
    challenge: Dawnland for Mountain staking Forest
- position: ladder-challenge
  kind: order
  text: |
    bramblereach, road, staking river
  means: "Challenge Bramblereach for Road staking River."
  expect: |
    challenge: Bramblereach for Road staking River
- position: ladder-choice
  kind: order
  text: |
    wizards tower please
  means: "Choose Wizard's Tower."
  expect: |
    choose: Wizard's Tower
- position: ladder-choice
  kind: order
  text: |
    Was torn between the Temple and the Gold Mine but I've a level 4 sorceress gathering dust so Temple it is
  means: "Choose Temple."
  expect: |
    choose: Temple
- position: ladder-choice
  kind: order
  text: |
    I'll take the one that gives 100 extra points, the pass.
  means: "Choose Mountain Pass."
  expect: |
    choose: Mountain Pass
- position: ladder-choice
  kind: order
  text: |
    Hi! Happy with the village and forest. For my third can I have a Town? Thanks for running this, P x
  means: "Choose Town."
  expect: |
    choose: Town
- position: ladder-vote
  kind: order
  text: |
    Lucy gets my vote, she was at the club both weeks with her army
  means: "Vote Bramblereach."
  expect: |
    vote:
      '1.2': Bramblereach
- position: ladder-vote
  kind: order
  text: |
    Neither of them bothered to write in so neither deserves it. Draw.
  means: "Vote draw."
  expect: |
    vote:
      '1.2': draw
- position: ladder-vote
  kind: order
  text: |
    Knights beat lizards any day. Give it to Dawnland
  means: "Vote Dawnland."
  expect: |
    vote:
      '1.2': Dawnland
- position: ladder-vote
  kind: order
  text: |
    Imran for me
  means: "Vote Dawnland."
  expect: |
    vote:
      '1.2': Dawnland
- position: sectors-daemons
  kind: order
  text: |
    Home Guard claims Jasper, Spearhead claims Ulmar, Second Wave claims Vesper. Land grab!
  means: "Home Guard to Jasper; Spearhead to Ulmar; Second Wave to Vesper."
  expect: |
    move:
      Home Guard: Jasper
      Spearhead: Ulmar
      Second Wave: Vesper
- position: sectors-daemons
  kind: order
  text: |
    Second Wave hits Dave at Korrin, and I'll pay for a bombardment to soften him up
  means: "Second Wave challenges Korrin with bombardment."
  expect: |
    challenge: Second Wave at Korrin with bombardment
- position: sectors-daemons
  kind: order
  text: |
    Tear open the warp and drop the Home Guard on Styx (incursion, 15 tokens). Spearhead wanders over to Sable.
  means: "Incursion Home Guard to Styx; Spearhead to Sable."
  expect: |
    incursion: Home Guard to Styx
    move: Spearhead to Sable
- position: sectors-daemons
  kind: order
  text: |
    New army please, 800pts, called Blood Tide. Top Spearhead up by 300 as well
  means: "Raise Blood Tide 800; reinforce Spearhead 300."
  expect: |
    raise: Blood Tide 800
    reinforce:
      Spearhead: 300
- position: sectors-daemons
  kind: order
  text: |
    force field on nemesis. second wave to dolor, and they back off if they're outnumbered there
  means: "Build force field at Nemesis; Second Wave to Dolor; withdraw if outnumbered."
  expect: |
    build: force field at Nemesis
    move: Second Wave to Dolor
    withdraw: if outnumbered
- position: sectors-daemons
  kind: order
  text: |
    Old Odo swaps over to the Spearhead, which then goes to Corvin. Home Guard minds the capital.
  means: "Transfer Old Odo to Spearhead; Spearhead to Corvin; Home Guard holds."
  expect: |
    transfer: Old Odo to Spearhead
    move:
      Spearhead: Corvin
      Home Guard: hold
- position: sectors-daemons
  kind: order
  text: |
    Summon a 1000 point army named The Rotting Choir, led by a hero Gulgoth who is 200 of those points.
  means: "Raise The Rotting Choir 1000; hero Gulgoth 200 in it."
  expect:
  - |
    raise: The Rotting Choir 1000
    hero: Gulgoth 200 in The Rotting Choir
  - |
    raise: Rotting Choir 1000
    hero: Gulgoth 200 in Rotting Choir
- position: sectors-daemons
  kind: order
  text: |
    Teleport Home Guard to Nemesis to hold the fort while Second Wave goes off to grab Vesper
  means: "Teleport Home Guard to Nemesis; Second Wave to Vesper."
  expect: |
    teleport: Home Guard to Nemesis
    move: Second Wave to Vesper
- position: sectors-orks
  kind: order
  text: |
    Da Reserve is gonna krump da marines at Styx. Iron Fist goes ta Ferrum an Second Wave goes ta Ignis
  means: "Reserve challenges Styx; Iron Fist to Ferrum; Second Wave to Ignis."
  expect: |
    challenge: Reserve at Styx
    move:
      Iron Fist: Ferrum
      Second Wave: Ignis
- position: sectors-orks
  kind: order
  text: |
    Bring Iron Fist and Second Wave both up to 1000 points. Reserve to Dolor.
    Ann
  means: "Reinforce Iron Fist 500, Second Wave 300; Reserve to Dolor."
  expect: |
    reinforce:
      Iron Fist: 500
      Second Wave: 300
    move: Reserve to Dolor
- position: sectors-orks
  kind: order
  text: |
    Iron Fist to Wrack. After the fighting call a waaagh and send Second Wave on to seize Ferrum
  means: "Iron Fist to Wrack; Waaagh Second Wave to Ferrum."
  expect: |
    move: Iron Fist to Wrack
    waaagh: Second Wave to Ferrum
- position: sectors-orks
  kind: order
  text: |
    Put a rocket battery on Obsid and then have the Reserve challenge Korrin from there
  means: "Build rocket battery at Obsid; Reserve challenges Korrin."
  expect: |
    build: rocket battery at Obsid
    challenge: Reserve at Korrin
- position: sectors-orks
  kind: order
  text: |
    Reserve is a rubbish name for orks, they're Gorbad's Ladz now. Raise another mob too, Speed Freeks, 600 points.
  means: "Rename Reserve to Gorbad's Ladz; raise Speed Freeks 600."
  expect: |
    rename: Reserve to Gorbad's Ladz
    raise: Speed Freeks 600
- position: sectors-orks
  kind: order
  text: |
    Second wave move up to Obsid and attack Styx from it. Reserve takes Thule.
  means: "Second Wave moves to Obsid and challenges Styx; Reserve to Thule."
  expect: |
    move:
      Second Wave: Obsid
      Reserve: Thule
    challenge: Second Wave at Styx
- position: sectors-orks
  kind: order
  text: |
    reserve lethe
    second wave thule
    iron fist hold then consolidate to obsid
  means: "Reserve to Lethe; Second Wave to Thule; Iron Fist holds and consolidates to Obsid."
  expect: |
    move:
      Reserve: Lethe
      Second Wave: Thule
      Iron Fist: hold
    consolidate: Iron Fist to Obsid
- position: sectors-tau
  kind: order
  text: |
    Send the envoys to Obsid in case Ann leaves it empty. Vanguard to Quill, Reserve to Brand. For the Greater Good
  means: "Convert Obsid; Vanguard to Quill; Reserve to Brand."
  expect: |
    convert: Obsid
    move:
      Vanguard: Quill
      Reserve: Brand
- position: sectors-tau
  kind: order
  text: |
    Spearhead to attack Rob's Nemesis, no bombardment, I'm saving my tokens
  means: "Spearhead challenges Nemesis without bombardment."
  expect: |
    challenge: Spearhead at Nemesis
- position: sectors-tau
  kind: order
  text: |
    Rough defences at both Korrin and Lament and spend 10 tokens on reinforcing Vanguard
  means: "Build rough defence at Korrin and at Lament; reinforce Vanguard 500."
  expect: |
    build:
      - rough defence at Korrin
      - rough defence at Lament
    reinforce:
      Vanguard: 500
- position: sectors-tau
  kind: order
  text: |
    Hi all
    Spearhead will go for Corvin. If someone else turns up there too just give way, whatever size they are, my crisis suits aren't built yet. Reserve moves up to Korrin to cover.
    Dave
  means: "Spearhead to Corvin; withdraw always; Reserve to Korrin."
  expect: |
    move:
      Spearhead: Corvin
      Reserve: Korrin
    withdraw: always
- position: sectors-tau
  kind: order
  text: |
    raise Dawn Cadre at 750 with Commander Shiro (125pts) in it
  means: "Raise Dawn Cadre 750; hero Commander Shiro 125 in it."
  expect: |
    raise: Dawn Cadre 750
    hero: Commander Shiro 125 in Dawn Cadre
- position: sectors-tau
  kind: order
  text: |
    Beam the Vanguard over to Korrin with the teleporter. And try converting Styx.
  means: "Teleport Vanguard to Korrin; convert Styx."
  expect: |
    teleport: Vanguard to Korrin
    convert: Styx
- position: sectors-tau
  kind: order
  text: |
    Ulric's army to Dolor, Vanguard to Thule, the other one can stay home
  means: "Spearhead to Dolor; Vanguard to Thule; Reserve holds."
  expect: |
    move:
      Spearhead: Dolor
      Vanguard: Thule
      Reserve: hold
- position: sectors-templars
  kind: order
  text: |
    Vanguard digs in and fortifies at Styx. Home Guard to Solace, Iron Fist to Rubic.
  means: "Vanguard fortifies at Styx; Home Guard to Solace; Iron Fist to Rubic."
  expect:
  - |
    fortify: Vanguard
    move:
      Home Guard: Solace
      Iron Fist: Rubic
  - |
    fortify: Vanguard
    move:
      Home Guard: Solace
      Iron Fist: Rubic
      Vanguard: hold
- position: sectors-templars
  kind: order
  text: |
    Purge the greenskins! Vanguard assaults Obsid with a bombardment. No pity, no remorse, no fear
  means: "Vanguard challenges Obsid with bombardment."
  expect: |
    challenge: Vanguard at Obsid with bombardment
- position: sectors-templars
  kind: order
  text: |
    20 tokens on a new 1000pt army, Second Crusade. Other 20 on a force field for Styx.
  means: "Raise Second Crusade 1000; build force field at Styx."
  expect: |
    raise: Second Crusade 1000
    build: force field at Styx
- position: sectors-templars
  kind: order
  text: |
    Move Vanguard onto Jorvik and have them fortify there
  means: "Vanguard moves to Jorvik and fortifies."
  expect: |
    move: Vanguard to Jorvik
    fortify: Vanguard
- position: sectors-templars
  kind: order
  text: |
    add 250 to home guard, put Kais in charge of them, and send them to vigil
  means: "Reinforce Home Guard 250; transfer Kais to Home Guard; Home Guard to Vigil."
  expect: |
    reinforce:
      Home Guard: 250
    transfer: Kais to Home Guard
    move: Home Guard to Vigil
- position: sectors-templars
  kind: order
  text: |
    Change of plan from what I said in the pub. Iron Fist takes Lethe, Vanguard takes Dolor, and Home Guard teleports to Styx so it isn't left open.
  means: "Iron Fist to Lethe; Vanguard to Dolor; teleport Home Guard to Styx."
  expect: |
    move:
      Iron Fist: Lethe
      Vanguard: Dolor
    teleport: Home Guard to Styx
- position: sectors-templars
  kind: order
  text: |
    Iron Fist to Solace please. Is the club open on the 15th by the way?
  means: "Iron Fist moves to Solace."
  expect: |
    move: Iron Fist to Solace
- position: sectors-setup
  kind: order
  text: |
    I'd like Cinder as my capital, then Quorum, Rubic and Wrack. Two armies of 750, Sword Brethren and Black Host.
  means: "Tiles Cinder, Quorum, Rubic, Wrack; raise Sword Brethren 750 and Black Host 750."
  expect: |
    tiles: Cinder, Quorum, Rubic, Wrack
    raise:
      - Sword Brethren 750
      - Black Host 750
- position: sectors-setup
  kind: order
  text: |
    Tiles in order of preference
    1. Acher
    2. Fathom
    3. Jasper
    4. Pallas
    5. Nadir
    6. Omen
    Armies to follow when I've found my codex
  means: "Tiles Acher, Fathom, Jasper, Pallas, Nadir, Omen."
  expect: |
    tiles: Acher, Fathom, Jasper, Pallas, Nadir, Omen
- position: sectors-setup
  kind: order
  text: |
    First Crusade gets 1000 and the other 500 is the Rearguard. Marshal Helmut (150) leads the First Crusade. Put me anywhere on the map
  means: "Raise First Crusade 1000, Rearguard 500; hero Marshal Helmut 150 in First Crusade."
  expect:
  - |
    raise:
      - First Crusade 1000
      - Rearguard 500
    hero: Marshal Helmut 150 in First Crusade
  - |
    raise:
      - First Crusade 1000
      - the Rearguard 500
    hero: Marshal Helmut 150 in First Crusade
- position: sectors-setup
  kind: order
  text: |
    zephyr if its free, failing that vesper, failing that anvil
  means: "Tiles Zephyr, Vesper, Anvil."
  expect: |
    tiles: Zephyr, Vesper, Anvil
- position: sectors-setup
  kind: order
  text: |
    Three armies at 500 each: Faith, Fury and Zeal. For ground I'll ask for Omen, Nadir, Gehen, Castel. Thanks, Imran
  means: "Raise Faith, Fury, Zeal 500 each; tiles Omen, Nadir, Gehen, Castel."
  expect: |
    raise:
      - Faith 500
      - Fury 500
      - Zeal 500
    tiles: Omen, Nadir, Gehen, Castel
- position: warbands-entry
  kind: order
  text: |
    We're the Lantern Men, a Reikland mercenary warband, rating 104. Start us at the Fencing School or else Salt Cellars. Secret bonuses are Smugglers Wharf and Ash Market.
  means: "Warband Lantern Men, type Reikland mercenary, rating 104; start Fencing School, Salt Cellars; bonus Smugglers' Wharf, Ash Market."
  expect:
  - |
    warband: Lantern Men
    type: Reikland mercenary
    rating: 104
    start: Fencing School, Salt Cellars
    bonus: Smugglers' Wharf, Ash Market
  - |
    warband: the Lantern Men
    type: Reikland mercenary
    rating: 104
    start: Fencing School, Salt Cellars
    bonus: Smugglers' Wharf, Ash Market
  - |
    warband: Lantern Men
    type: Reikland mercenary warband
    rating: 104
    start: Fencing School, Salt Cellars
    bonus: Smugglers' Wharf, Ash Market
  - |
    warband: the Lantern Men
    type: Reikland mercenary warband
    rating: 104
    start: Fencing School, Salt Cellars
    bonus: Smugglers' Wharf, Ash Market
- position: warbands-entry
  kind: order
  text: |
    Name: Sewer Kings
    Playing skaven
    They come out at 132
    would like to begin at eel stairs
  means: "Warband Sewer Kings, type Skaven, rating 132, start Eel Stairs."
  expect: |
    warband: Sewer Kings
    type: skaven
    rating: 132
    start: Eel Stairs
- position: warbands-entry
  kind: order
  text: |
    Haven't written the list yet but my two double-score places are the Moth Library and the Glass Garden
  means: "Bonus Moth Library and Glass Garden."
  expect: |
    bonus: Moth Library, Glass Garden
- position: warbands-entry
  kind: order
  text: |
    Count me in! Call them Okafor's Irregulars. First choice for camp is the wharf, second the Lantern Inn, third Counting House.
  means: "Warband Okafor's Irregulars; start Smugglers' Wharf, Lantern Inn, Counting House."
  expect: |
    warband: Okafor's Irregulars
    start: Smugglers' Wharf, Lantern Inn, Counting House
- position: warbands-entry
  kind: order
  text: |
    I'm bringing Witch Hunters, rated 96. Bonus on salt cellars + fencing school
  means: "Type Witch Hunters; rating 96; bonus Salt Cellars and Fencing School."
  expect: |
    type: Witch Hunters
    rating: 96
    bonus: Salt Cellars, Fencing School
- position: warbands-regroup
  kind: order
  text: |
    Go on then, ditch the market. I want Gallows Green.
  means: "Abandon Ash Market."
  expect: |
    abandon: Ash Market
- position: warbands-regroup
  kind: order
  text: |
    I'm keeping Ash Market thanks, Tom can have his gallows
  means: "Abandon nothing."
  expect: |
    abandon: none
- position: warbands-regroup
  kind: order
  text: |
    Bit annoying to win the game and still not get the place! OK I'll give up Ash Market to get to 100. Karen
  means: "Abandon Ash Market."
  expect: |
    abandon: Ash Market
- position: warbands-regroup
  kind: order
  text: |
    the sisters pull out of ash market
  means: "Abandon Ash Market."
  expect: |
    abandon: Ash Market
- position: warbands-week
  kind: order
  text: |
    Arranged a game with Tom for this week, I'd like it to be at Gallows Green
  means: "Play Hollowreach, at Gallows Green."
  expect: |
    play: Hollowreach
    where: Gallows Green
- position: warbands-week
  kind: order
  text: |
    happy to play whoever's free. Fencing school first choice, salt cellars second
  means: "Play anyone; where Fencing School, Salt Cellars."
  expect: |
    play: anyone
    where: Fencing School, Salt Cellars
- position: warbands-week
  kind: order
  text: |
    I'm after the Lantern Inn so I'll take on Priya there.
  means: "Play Harrowreach, at Lantern Inn."
  expect: |
    play: Harrowreach
    where: Lantern Inn
- position: warbands-week
  kind: order
  text: |
    Lucy or Tom, either's fine. If it ends up at my Ash Market I want to be the attacker.
  means: "Play Ivycrown or Hollowreach; stance attack."
  expect: |
    play: Ivycrown, Hollowreach
    stance: attack
- position: warbands-week
  kind: order
  text: |
    Please rename the Grey Sisters to The Ashen Veil. Put me down against Ivycrown, Glass Garden ideally, otherwise the Bell Foundry.
  means: "Rename to The Ashen Veil; play Ivycrown; where Glass Garden, Bell Foundry."
  expect:
  - |
    rename: Grey Sisters to The Ashen Veil
    play: Ivycrown
    where: Glass Garden, Bell Foundry
  - |
    rename: Grey Sisters to Ashen Veil
    play: Ivycrown
    where: Glass Garden, Bell Foundry
- position: warbands-week
  kind: order
  text: |
    Harrowreach if she'll have me, otherwise anyone
  means: "Play Harrowreach or anyone."
  expect: |
    play: Harrowreach, anyone
- position: ladder-battle
  kind: order
  text: |
    Dave's got flu, can we have an extra week for our game please?
  means: "Ask for more time for battle 1.1."
  expect: |
    more time: 1.1
- position: sectors-battle
  kind: order
  text: |
    Dave and I have booked a table for Thursday 7pm
  means: "Date for battle 1.1: Thursday 7pm."
  expect: |
    date: 1.1 Thursday 7pm
- position: banners-alert
  kind: result
  text: |
    Yes, sadly. Well played Mei
  means: "Confirm 1.2."
  expect:
  - |
    confirm: '1.2'
  - |
    result: 1.2 Trollrealm solid
- position: banners-alert
  kind: result
  text: |
    That's right. I lost 22 spears, 15 bows and all 5 Grey Cloaks.
  means: "Confirm 1.2; removed 22 Citizen Spears, 15 Citizen Bows, 5 Grey Cloaks."
  expect:
  - |
    confirm: 1.2, removed 22 Citizen Spears, 15 Citizen Bows, 5 Grey Cloaks
  - |
    result: 1.2 Trollrealm solid, removed 22 Citizen Spears, 15 Citizen Bows, 5 Grey Cloaks
- position: banners-alert
  kind: result
  text: |
    No!! She's forgotten to count my table quarters. I'm not accepting that.
  means: "Dispute 1.2."
  expect: |
    dispute: '1.2'
- position: banners-alert
  kind: result
  text: |
    Mei won but it was only a minor win, we made it 310 points difference
  means: "Reports Trollrealm minor win in 1.2."
  expect: |
    result: 1.2 Trollrealm minor
- position: banners-alert
  kind: result
  text: |
    Can't argue with that. Please don't take half my army though, the only casualties were 18 citizen spears and the Prince
  means: "Confirm 1.2; removed 18 Citizen Spears, 1 Prince."
  expect:
  - |
    confirm: 1.2, removed 18 Citizen Spears, 1 Prince
  - |
    result: 1.2 Trollrealm solid, removed 18 Citizen Spears, 1 Prince
- position: banners-alert
  kind: result
  text: |
    Eh? It was a draw, we even shook on it
  means: "Reports 1.2 as a draw (disputing)."
  expect: |
    result: 1.2 draw
- position: banners-two-battles
  kind: result
  text: |
    Got massacred by Sue at Copperholt, but took Dusktor with a solid win.
  means: "1.1 Deepmark massacre; 1.2 Trollrealm solid."
  expect: |
    result: 1.1 Deepmark massacre
    result: 1.2 Trollrealm solid
- position: banners-two-battles
  kind: result
  text: |
    Played Lucy last night, minor victory to me. Lost 35 raiders and 10 runts. Game with Sue still to come
  means: "1.2 Trollrealm minor; removed 35 Horned Raiders, 10 Runts."
  expect: |
    result: 1.2 Trollrealm minor, removed 35 Horned Raiders, 10 Runts
- position: banners-two-battles
  kind: result
  text: |
    1.1 was a draw
  means: "1.1 draw."
  expect: |
    result: 1.1 draw
- position: banners-two-battles
  kind: result
  text: |
    I've only time for one game this month so I concede Copperholt to Sue.
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    Dusktor: solid win for the elves. Ulric died, along with 60 Horned Raiders and the whole Axe Herd. Ouch.
  means: "1.2 Crowland solid; removed Ulric, 60 Horned Raiders, 10 Axe Herd."
  expect: |
    result: 1.2 Crowland solid, removed 1 Ulric, 60 Horned Raiders, 10 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    Sue and I can't find an evening, just roll the dice for that one please
  means: "Paper 1.1."
  expect: |
    paper: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    What a weekend. Won both! Minor against the goblins and a massacre against Crowland.

    Mei
  means: "1.1 Trollrealm minor; 1.2 Trollrealm massacre."
  expect: |
    result: 1.1 Trollrealm minor
    result: 1.2 Trollrealm massacre
- position: ladder-alert
  kind: result
  text: |
    yep she got me
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Ferncrown
- position: ladder-alert
  kind: result
  text: |
    Other way round, I won that one. I'll take her forest.
  means: "Reports Dragonmark win; spoils take."
  expect: |
    result: 1.1 Dragonmark
    spoils: take
- position: ladder-alert
  kind: result
  text: |
    That's not right, we never finished the game. Hall closed on turn 3.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: ladder-alert
  kind: result
  text: |
    Correct. I also played Lucy on Sunday and beat her, for her Road, with my River as the stake.
  means: "Confirm 1.1; further game: beat Bramblereach for Road staking River."
  expect:
  - |
    confirm: '1.1'
    further: beat Bramblereach for Road staking River
  - |
    result: 1.1 Ferncrown
    further: beat Bramblereach for Road staking River
- position: ladder-alert
  kind: result
  text: |
    No complaints, fair result. Animosity did for me as usual

    Sent from my Galaxy
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Ferncrown
- position: ladder-battle
  kind: result
  text: |
    Beat Dave last night, I'll have his Forest thank you very much
  means: "Ferncrown won; spoils take."
  expect: |
    result: 1.1 Ferncrown
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    Dark elves won. I'd rather roll for a new territory than take his
  means: "Ferncrown won; spoils roll."
  expect: |
    result: 1.1 Ferncrown
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Thought I had it until turn 5, then the fanatics came out. Dave's game.
  means: "Dragonmark won."
  expect: |
    result: 1.1 Dragonmark
- position: ladder-battle
  kind: result
  text: |
    honours even, 40 VPs in it so a draw
  means: "Draw."
  expect: |
    result: 1.1 draw
- position: ladder-battle
  kind: result
  text: |
    I'm moving house and won't get to play, so I'll forfeit. Sorry Dave
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: ladder-battle
  kind: result
  text: |
    we played tuesday and i lost :(
  means: "Dragonmark won."
  expect: |
    result: 1.1 Dragonmark
- position: sectors-alert
  kind: result
  text: |
    Yes Ann won. Spearhead has 380 points left.
  means: "Confirm 1.1; Spearhead left 380."
  expect:
  - |
    confirm: 1.1, left Spearhead 380
  - |
    result: 1.1 Acher, left Spearhead 380
- position: sectors-alert
  kind: result
  text: |
    All correct. I was down to 250 and Ulric bought it. 3 vehicles wrecked in total
  means: "Confirm 1.1; Spearhead left 250; Ulric fallen; 3 wrecks."
  expect:
  - |
    confirm: 1.1, left Spearhead 250, fallen Ulric, wrecks 3
  - |
    result: 1.1 Acher, left Spearhead 250, fallen Ulric, wrecks 3
- position: sectors-alert
  kind: result
  text: |
    Nope. We each held one objective so it's a draw
  means: "Reports draw (disputing)."
  expect: |
    result: 1.1 draw
- position: sectors-alert
  kind: result
  text: |
    Agreed, 420 left in the Spearhead. Pull my Reserve up to Korrin as the consolidation move please
  means: "Confirm 1.1; Spearhead left 420; consolidate Reserve to Korrin."
  expect:
  - |
    confirm: 1.1, left Spearhead 420
    consolidate: Reserve to Korrin
  - |
    result: 1.1 Acher, left Spearhead 420
    consolidate: Reserve to Korrin
- position: sectors-alert
  kind: result
  text: |
    I want to contest this, her list was 60 points over.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Orks win at Dolor! I've got 540 left, Dave has 200. 4 wrecks.
  means: "Acher won; Reserve 540, Spearhead 200; 4 wrecks."
  expect: |
    result: 1.1 Acher, left Reserve 540, Spearhead 200, wrecks 4
- position: sectors-battle
  kind: result
  text: |
    Shot to bits. Tau victory, Gorbad dead, only 150 pts of the Reserve still standing
  means: "Rictus won; Reserve 150; Gorbad fallen."
  expect: |
    result: 1.1 Rictus, left Reserve 150, fallen Gorbad
- position: sectors-battle
  kind: result
  text: |
    Draw. Reserve 450, Spearhead 475, no heroes killed, two vehicles wrecked
  means: "Draw; Reserve 450; Spearhead 475; no fallen; 2 wrecks."
  expect: |
    result: 1.1 draw, left Reserve 450, Spearhead 475, fallen none, wrecks 2
- position: sectors-battle
  kind: result
  text: |
    I won with 600 remaining and killed Ulric. Calling a Waaagh, Iron Fist to Ferrum!
  means: "Acher won; Reserve 600; Ulric fallen; Waaagh Iron Fist to Ferrum."
  expect: |
    result: 1.1 Acher, left Reserve 600, fallen Ulric
    waaagh: Iron Fist to Ferrum
- position: sectors-battle
  kind: result
  text: |
    Dave can have Dolor, I give up the battle without a game
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Victory for Acher. Didn't count up the points, sorry. Consolidate Second Wave to Obsid.
  means: "Acher won; consolidate Second Wave to Obsid."
  expect: |
    result: 1.1 Acher
    consolidate: Second Wave to Obsid
- position: warbands-alert
  kind: result
  text: |
    Yeah Karen won. I'm on 108 now
  means: "Confirm 1.1; rating 108."
  expect:
  - |
    confirm: '1.1'
    rating: 108
  - |
    result: 1.1 Longcrown
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    spot on
  means: "Confirm 1.1."
  expect: |
    confirm: '1.1'
- position: warbands-alert
  kind: result
  text: |
    No, she failed her rout test first so the win is mine. New rating 121.
  means: "Reports Hollowreach win; rating 121."
  expect: |
    result: 1.1 Hollowreach
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    Afraid so. Two henchmen dead so my rating's dropped from 100 to 91.
    Tom
  means: "Confirm 1.1; rating 91."
  expect:
  - |
    confirm: '1.1'
    rating: 91
  - |
    result: 1.1 Longcrown
    rating: 91
- position: warbands-battle
  kind: result
  text: |
    Held the Green! Sent the Grey Sisters packing. Rating now 127
  means: "Hollowreach won; rating 127."
  expect: |
    result: 1.1 Hollowreach
    rating: 127
- position: warbands-battle
  kind: result
  text: |
    Lost to Karen, bottled out turn 4. 103 after exploration
  means: "Longcrown won; rating 103."
  expect: |
    result: 1.1 Longcrown
    rating: 103
- position: warbands-battle
  kind: result
  text: |
    We ran out of time and called it a tie. My warband's rated 112, hers is 115 I think.
  means: "Draw; own rating 112."
  expect: |
    result: 1.1 draw
    rating: 112
- position: warbands-battle
  kind: result
  text: |
    Can't make it this week, give Karen the win by default
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: warbands-battle
  kind: result
  text: |
    Longcrown took it
  means: "Longcrown won."
  expect: |
    result: 1.1 Longcrown
- position: banners-aldermark
  kind: chat
  text: |
    Only 100 gold when Sue says she got 400? The Empire has fallen on hard times. Orders at the weekend.
  means: "Grumbling; no orders."
- position: banners-beastmen
  kind: chat
  text: |
    Picked up six old metal minotaurs on ebay, they're in the paint stripper now. Stormkeep is a great name btw
  means: "Hobby talk."
- position: banners-karn-dural
  kind: chat
  text: |
    The attachment won't open on my phone. Is there a map anywhere showing Greyfell and Highmoor?
  means: "Asks for a map."
- position: banners-nightreach
  kind: chat
  text: |
    Rob's been telling everyone he'll be in Blackfen by summer. Big words from a newt.
  means: "Banter."
- position: banners-undead
  kind: chat
  text: |
    168 zombies in each banner?! I own about forty. Hope nobody minds proxies
  means: "Hobby talk."
- position: banners-xalt
  kind: chat
  text: |
    Got it thanks. Old Scale is meditating on the matter and will pronounce before Monday.
  means: "Acknowledgement."
- position: banners-two-battles
  kind: chat
  text: |
    Two battles and outnumbered in both, lovely. Have you got a mobile number for Lucy? Her email bounced
  means: "Asks for contact details."
- position: banners-ruling
  kind: chat
  text: |
    Those two again. I'll ring Mei and Lucy tonight and hear both sides.
  means: "No ruling yet."
- position: ladder-challenge
  kind: chat
  text: |
    Another forest, typical. My orcs might as well take up carpentry. How did Lucy get a silver mine?
  means: "Banter."
- position: ladder-choice
  kind: chat
  text: |
    What's the difference between the Road and the River, they both say 25 points
  means: "Rules question."
- position: ladder-vote
  kind: chat
  text: |
    Who else is on the panel? Shame Lucy and Imran didn't get their game in, I wanted to watch that one
  means: "Question; no vote."
- position: ladder-battle
  kind: chat
  text: |
    Does the club have enough trees for thick woods or shall I bring mine? Three war machines for Dave is going to hurt
  means: "Terrain question."
- position: sectors-daemons
  kind: chat
  text: |
    Love that a greater daemon is called Old Odo. Who's doing the names lol
  means: "Banter."
- position: sectors-orks
  kind: chat
  text: |
    Do tokens carry over between seasons? And do trukks count as vehicles for the wreck thing
  means: "Rules questions."
- position: sectors-tau
  kind: chat
  text: |
    Korrin looks horribly exposed with daemons one side and orks the other. Thanks a bunch, dice.
  means: "Comment."
- position: sectors-templars
  kind: chat
  text: |
    I am out of the office until 9 January with limited access to email. For anything urgent please contact the Home Counties branch.
  means: "Auto-reply."
- position: sectors-setup
  kind: chat
  text: |
    Bit confused, Sable is me and Obsid is Sue, but Acher and Erebus are places? Could do with seeing the map
  means: "Question."
- position: sectors-battle
  kind: chat
  text: |
    Jungle, nice, I can finally use all those aquarium plants. Gorbad is looking forward to meeting Ulric.
  means: "Banter."
- position: warbands-entry
  kind: chat
  text: |
    Which edition of the rulebook are we on? I've a lovely ruined belltower that would do for the Bell Foundry if the club wants to borrow it
  means: "Question and offer."
- position: warbands-week
  kind: chat
  text: |
    Ha, three of us have our eye on the Lantern Inn. Says a lot about this club.
  means: "Banter."
- position: warbands-regroup
  kind: chat
  text: |
    Can someone explain how Tom's score is 90 and mine's 50? I don't follow the maths
  means: "Question."
- position: warbands-alert
  kind: chat
  text: |
    I think I left my tape measure and red dice on the Gallows Green table, did anyone pick them up?
  means: "Lost property."
- position: banners-aldermark
  kind: doubt
  text: |
    If I sent the River Watch into Oakvale would 300 troop points be enough to take it?
  means: "Only a question."
- position: banners-beastmen
  kind: doubt
  text: |
    Thinking I'll build a castle at Witchport next year, once there's more gold in. Not now though.
  means: "A later turn."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel the Oath Throng to Millbrook.

    Hang on, just seen it takes two seasons. Scrap that, I'll write again tomorrow.
  means: "Taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Rob's told you, I am NOT sending the assassin into Ashford
  means: "Negated."
- position: banners-undead
  kind: doubt
  text: |
    What happens if I betray Trollrealm? Does Mei get told straight away? Asking for a friend
  means: "Only a question."
- position: banners-xalt
  kind: doubt
  text: |
    In the autumn the Sun Host will march on Blackfen. Haven't made my mind up about spring yet
  means: "A later turn."
- position: banners-two-battles
  kind: doubt
  text: |
    If I concede at Copperholt do the Iron Fangs lose any models?
  means: "Only a question."
- position: banners-alert
  kind: doubt
  text: |
    Don't confirm it just yet, I want to go over the victory points with Mei first
  means: "Neither confirms nor disputes."
- position: banners-ruling
  kind: doubt
  text: |
    Uphold Crowland. No, wait, I've not read Mei's message yet. Ignore this for now.
  means: "Taken back."
- position: ladder-challenge
  kind: doubt
  text: |
    Next month I'm coming for Priya's Town with a Forest on the line. Still thinking about this month.
  means: "A later turn."
- position: ladder-choice
  kind: doubt
  text: |
    Would picking the Mountain let me field a dragon?
  means: "Only a question."
- position: ladder-vote
  kind: doubt
  text: |
    Am I even allowed to vote for Bramblereach given Lucy's my lodger?
  means: "Only a question."
- position: ladder-battle
  kind: doubt
  text: |
    Imran's going round saying I beat Dave. I haven't, we've not played yet!
  means: "Negated result."
- position: ladder-alert
  kind: doubt
  text: |
    if I say yes does she get my forest straight away or at the end of the month
  means: "Only a question."
- position: sectors-daemons
  kind: doubt
  text: |
    Incursion with Home Guard onto Obsid... hmm no, on second thoughts that's suicide. Forget I said anything.
  means: "Taken back."
- position: sectors-orks
  kind: doubt
  text: |
    Don't have the Reserve attack Korrin, I know I said I would at club
  means: "Negated."
- position: sectors-tau
  kind: doubt
  text: |
    Can Vanguard go to Quill and still get back to Lament by consolidating? Just checking before I decide.
  means: "Only a question."
- position: sectors-templars
  kind: doubt
  text: |
    Season 2 I'll probably put a rocket battery on Styx and go for Obsid. Proper orders for this one to follow
  means: "A later turn."
- position: sectors-battle
  kind: doubt
  text: |
    I beat Dave with 500 left. Oh sorry, that was our practice game, ignore that. Haven't played the real one.
  means: "Taken back."
- position: warbands-regroup
  kind: doubt
  text: |
    If I abandon Ash Market can I win it back next week?
  means: "Only a question."
- position: warbands-week
  kind: doubt
  text: |
    I'd like to play Lucy at the Glass Garden in week 3 when she's back from Spain. Will let you know about this week.
  means: "A later turn."
- position: warbands-battle
  kind: doubt
  text: |
    Was about to concede this one but my shift's been moved so no need. Will report once we've played
  means: "No concession, no result."
