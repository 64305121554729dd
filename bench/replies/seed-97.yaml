# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 97
replies:
- position: banners-aldermark
  kind: order
  text: |
    Morning all. Crown Host up to Highmoor please, and the River Watch can have a wander into Oakvale.
    Imran
  means: "Crown Host moves to Highmoor; River Watch moves to Oakvale."
  expect: |
    move:
      Crown Host: Highmoor
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    both armies converge on redwater
  means: "Crown Host and River Watch both move to Redwater."
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Redwater
- position: banners-aldermark
  kind: order
  text: |
    I don't like the look of Gareth and Pete next door. Force march Crown Host through Millbrook to Ashford, I know it cleans me out. River Watch stays where it is.
  means: "Crown Host force-marches via Millbrook to Ashford; River Watch holds."
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    Ten more halberdiers for Brandt's lot, and Edda gets the Heirloom Sword. That's 95 by my sums.
  means: "Recruit 10 Halberdiers for River Watch; Heirloom Sword for Marshal Edda."
  expect: |
    recruit: 10 Halberdiers for River Watch
    equip: Heirloom Sword for Marshal Edda
- position: banners-aldermark
  kind: order
  text: |
    Dear Sir,

    I should like to offer an alliance to the Dwarfs. Meanwhile my Crown Host will occupy Southwatch.

    Yours faithfully,
    I. Shah
  means: "Offer alliance to Karn Dural; Crown Host moves to Southwatch."
  expect: |
    alliance: Karn Dural
    move: Crown Host to Southwatch
- position: banners-aldermark
  kind: order
  text: |
    Blow the whole 100 on a magister for Crown Host 💥
  means: "Recruit 1 Magister for Crown Host."
  expect: |
    recruit: 1 Magister for Crown Host
- position: banners-aldermark
  kind: order
  text: |
    river watch -> reedmere
    crown host -> milbrook
    any losses on the way come out of the troops, im skint
  means: "River Watch to Reedmere; Crown Host to Millbrook; pay march losses in troops."
  expect: |
    move:
      River Watch: Reedmere
      Crown Host: Millbrook
    losses: troops
- position: banners-beastmen
  kind: order
  text: |
    The herds are hungry!! Iron Fangs fall upon Ashdown while the Willowspire Host tears into Hazelhurst. Sorry Tom, sorry Priya x
  means: "Iron Fangs move to Ashdown; Willowspire Host moves to Hazelhurst."
  expect: |
    move:
      Iron Fangs: Ashdown
      Willowspire Host: Hazelhurst
- position: banners-beastmen
  kind: order
  text: |
    Can we get a castle started at Coppercross? Iron Fangs to go and sit there while it's built.
  means: "Build a castle at Coppercross; Iron Fangs move to Coppercross."
  expect: |
    castle: Coppercross
    move: Iron Fangs to Coppercross
- position: banners-beastmen
  kind: order
  text: |
    Shopping:
    - 4 minotaurs (Willowspire Host)
    - tusk cart (Iron Fangs)
    - gore axe for Ulric
    Moves to follow when I've seen the map
  means: "Recruit 4 Minotaurs for Willowspire Host, 1 Tusk Cart for Iron Fangs; Gore Axe for Ulric."
  expect: |
    recruit:
      - 4 Minotaurs for Willowspire Host
      - 1 Tusk Cart for Iron Fangs
    equip: Gore Axe for Ulric
- position: banners-beastmen
  kind: order
  text: |
    Fold the Iron Fangs into the Willowspire Host, one big herd is easier to keep track of.
  means: "Merge Iron Fangs into Willowspire Host."
  expect: |
    merge: Iron Fangs into Willowspire Host
- position: banners-beastmen
  kind: order
  text: |
    I promised Priya I'd behave so keep my raiders off Hazelhurst. Fangs take Ironwood, Host takes Coldgrove.
  means: "Restrain raids on Hazelhurst; Iron Fangs to Ironwood; Willowspire Host to Coldgrove."
  expect: |
    restrain: Hazelhurst
    move:
      Iron Fangs: Ironwood
      Willowspire Host: Coldgrove
- position: banners-beastmen
  kind: order
  text: |
    have 6 of the runts in iron fangs sneak over to ashdown and count toms troops
  means: "Scout Ashdown for troops with 6 Runts from Iron Fangs."
  expect: |
    scout: 6 Runts from Iron Fangs to Ashdown for troops
- position: banners-beastmen
  kind: order
  text: |
    Hiya, could you shift 20 Horned Raiders out of Willowspire Host and over to Iron Fangs to even them up a bit. Then Iron Fangs head for Rushglade. Ta
  means: "Transfer 20 Horned Raiders from Willowspire Host to Iron Fangs; Iron Fangs move to Rushglade."
  expect: |
    transfer: 20 Horned Raiders from Willowspire Host to Iron Fangs
    move: Iron Fangs to Rushglade
- position: banners-beastmen
  kind: order
  text: |
    Ulric is striking out on his own. He takes 130 Horned Raiders from the Willowspire Host as a new banner called Bloodhorns.
  means: "Form Bloodhorns from Willowspire Host with Ulric and 130 Horned Raiders."
  expect: |
    form: Bloodhorns from Willowspire Host with 1 Ulric, 130 Horned Raiders
- position: banners-karn-dural
  kind: order
  text: |
    Diggy diggy hole. We're tunnelling to Millbrook, take the 225.
  means: "Oath Throng tunnels to Millbrook."
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Greyfell please

    Sent from my iPhone
  means: "Oath Throng moves to Greyfell."
  expect: |
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    Right then. Twenty crossbowmen and a Hold Cannon to join the Throng, Rune Mail on Borri, and off they all stomp to Highmoor.
  means: "Recruit 20 Crossbowmen and 1 Hold Cannon; Rune Mail for Thane Borri; Oath Throng to Highmoor."
  expect: |
    recruit:
      - 20 Crossbowmen for Oath Throng
      - 1 Hold Cannon for Oath Throng
    equip: Rune Mail for Thane Borri
    move: Oath Throng to Highmoor
- position: banners-karn-dural
  kind: order
  text: |
    Imran and I shook on it at the club, so put me down as allied with him. My army isn't going anywhere this spring.
  means: "Alliance with Aldermark; Oath Throng holds."
  expect: |
    alliance: Aldermark
    move:
      Oath Throng: hold
- position: banners-karn-dural
  kind: order
  text: |
    Oath Throng shall henceforth be known as The Grudgebearers
  means: "Rename Oath Throng to The Grudgebearers."
  expect: |
    rename: Oath Throng to The Grudgebearers
- position: banners-karn-dural
  kind: order
  text: |
    Was going to say Highmoor but Imran's bound to go there, so pull back to Ironhold instead. Also I'll hire a rune carver.
  means: "Oath Throng moves to Ironhold; recruit 1 Rune Carver."
  expect:
  - |
    move: Oath Throng to Ironhold
    recruit: 1 Rune Carver for Oath Throng
  - |
    move: Oath Throng to Ironhold
    recruit: 1 Rune Carver
- position: banners-nightreach
  kind: order
  text: |
    Whisper slips into Ashford and knifes the wizard. Black Guard stay in Blackfen looking innocent.
  means: "Assassinate the wizard in Ashford; Black Guard holds."
  expect: |
    assassinate: wizard in Ashford
    move:
      Black Guard: hold
- position: banners-nightreach
  kind: order
  text: |
    Alright butt, Thornwood for the Black Guard, and chuck in a dozen corsairs while you're at it. Cheers, Gar
  means: "Black Guard to Thornwood; recruit 12 Corsairs."
  expect: |
    move: Black Guard to Thornwood
    recruit: 12 Corsairs for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Attack the lizards at Reedmere with everything.
  means: "Black Guard moves to Reedmere."
  expect: |
    move: Black Guard to Reedmere
- position: banners-nightreach
  kind: order
  text: |
    Just finished painting the Many-Headed Beast so obviously I'm buying one. Cloak of Dusk for Varesh too.
  means: "Recruit 1 Many-Headed Beast for Black Guard; Cloak of Dusk for Varesh."
  expect:
  - |
    recruit: 1 Many-Headed Beast for Black Guard
    equip: Cloak of Dusk for Varesh
  - |
    recruit: 1 Many-Headed Beast
    equip: Cloak of Dusk for Varesh
- position: banners-nightreach
  kind: order
  text: |
    BG to Gullstrand. 5x lizard riders, 1x bolt engine.
  means: "Black Guard to Gullstrand; recruit 5 Lizard Riders and 1 Bolt Engine."
  expect:
  - |
    move: Black Guard to Gullstrand
    recruit:
      - 5 Lizard Riders for Black Guard
      - 1 Bolt Engine for Black Guard
  - |
    move: Black Guard to Gullstrand
    recruit:
      - 5 Lizard Riders
      - 1 Bolt Engine
- position: banners-nightreach
  kind: order
  text: |
    Pact with Xalt if Pete's put me down as well, which he says he has. And we march on Ashford!

    > Your orders for Spring, year 1 are due by Monday 12 January 2026
  means: "Alliance with Xalt; Black Guard moves to Ashford."
  expect: |
    alliance: Xalt
    move: Black Guard to Ashford
- position: banners-nightreach
  kind: order
  text: |
    send my assassin after the hero in ashford
  means: "Assassinate a hero in Ashford."
  expect: |
    assassinate: hero in Ashford
- position: banners-undead
  kind: order
  text: |
    Good evening. The Count will be taking the Highgate Host to Thornglade; Morgrim may have Blackmoss. Anyone who dies along the way is to come back as a skeleton, zombies are so untidy.
  means: "Highgate Host to Thornglade; Red Company to Blackmoss; raise skeletons."
  expect: |
    move:
      Highgate Host: Thornglade
      Red Company: Blackmoss
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    50 skellies for each banner pls
  means: "Recruit 50 Skeletons for Highgate Host and 50 for Red Company."
  expect: |
    recruit:
      - 50 Skeletons for Highgate Host
      - 50 Skeletons for Red Company
- position: banners-undead
  kind: order
  text: |
    Red Co: Pineholt
    Highgate Host: Goldstrand
    thx
  means: "Red Company to Pineholt; Highgate Host to Goldstrand."
  expect: |
    move:
      Red Company: Pineholt
      Highgate Host: Goldstrand
- position: banners-undead
  kind: order
  text: |
    I'd like 5 wolves from Red Company to go sniffing round Daggerholt for resources. Both armies remain at home.
  means: "Scout Daggerholt for resources with 5 Grave Wolves from Red Company; both banners hold."
  expect: |
    scout: 5 Grave Wolves from Red Company to Daggerholt for resources
    move:
      Highgate Host: hold
      Red Company: hold
- position: banners-undead
  kind: order
  text: |
    Don't tell Ann but I'm giving notice on our alliance. The polite way, end of the season, not the backstab.
  means: "Renounce the alliance with Harrowrealm."
  expect: |
    alliance: renounce
- position: banners-undead
  kind: order
  text: |
    Kais should have the Scroll of Dust and the Count the Thirsting Sword. Add a Death Carriage to Red Company and send them to Bleakwaste.
  means: "Scroll of Dust for Kais; Thirsting Sword for Vampire Count; 1 Death Carriage for Red Company; Red Company to Bleakwaste."
  expect: |
    equip:
      - Scroll of Dust for Kais
      - Thirsting Sword for Vampire Count
    recruit: 1 Death Carriage for Red Company
    move: Red Company to Bleakwaste
- position: banners-undead
  kind: order
  text: |
    hand the 5 barrow riders over to red company. oh and let the dead lie, I haven't got the models for any more
  means: "Transfer 5 Barrow Riders from Highgate Host to Red Company; raise nothing."
  expect: |
    transfer: 5 Barrow Riders from Highgate Host to Red Company
    raise: nothing
- position: banners-xalt
  kind: order
  text: |
    Sun Host goes for Saltmarsh, but if anybody marches on Reedmere they stay home instead.
  means: "Sun Host to Saltmarsh; conditional: if anyone moves to Reedmere, Sun Host holds."
  expect: |
    move: Sun Host to Saltmarsh
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    The stars have spoken and they said Oakvale. March.
  means: "Sun Host moves to Oakvale."
  expect: |
    move: Sun Host to Oakvale
- position: banners-xalt
  kind: order
  text: |
    2 more krox and 15 saurus. thats my gold gone near enough
  means: "Recruit 2 Kroxigor and 15 Saurus for Sun Host."
  expect:
  - |
    recruit:
      - 2 Kroxigor for Sun Host
      - 15 Saurus for Sun Host
  - |
    recruit:
      - 2 Kroxigor
      - 15 Saurus
- position: banners-xalt
  kind: order
  text: |
    Hi, five skinks to have a peek at what troops Gareth's got in Blackfen, main army into Thornwood. Thanks for running this!
  means: "Scout Blackfen for troops with 5 Skinks; Sun Host to Thornwood."
  expect: |
    scout: 5 Skinks from Sun Host to Blackfen for troops
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    Old Scale wants a Jade Club and a Sun Disc. Then he's invading Ashford.
  means: "Jade Club and Sun Disc for Old Scale; Sun Host to Ashford."
  expect: |
    equip:
      - Jade Club for Old Scale
      - Sun Disc for Old Scale
    move: Sun Host to Ashford
- position: banners-xalt
  kind: order
  text: |
    no move from me this season, just get me a star reader
  means: "Sun Host holds; recruit 1 Star Reader."
  expect:
  - |
    move:
      Sun Host: hold
    recruit: 1 Star Reader for Sun Host
  - |
    move:
      Sun Host: hold
    recruit: 1 Star Reader
- position: banners-xalt
  kind: order
  text: |
    1) Ally with the dark elves
    2) Sun Host to Ashford
    3) Prophecy: if there's a castle in Ashford, go to Oakvale instead
  means: "Alliance with Nightreach; Sun Host to Ashford; conditional: if castle in Ashford then Sun Host moves to Oakvale."
  expect: |
    alliance: Nightreach
    move: Sun Host to Ashford
    conditional: if castle in Ashford then Sun Host moves to Oakvale
- position: banners-ruling
  kind: order
  text: |
    I've spoken to them both and Ann's version is the right one. Let it stand.
  means: "Uphold Harrowrealm's report."
  expect:
  - |
    ruling:
      '1.2': uphold Harrowrealm
  - |
    ruling:
      '1.2': Harrowrealm solid
- position: banners-ruling
  kind: order
  text: |
    Neither can remember who had the last quarter. Call it a draw and have done.
  means: "Rule 1.2 a draw."
  expect: |
    ruling:
      '1.2': draw
- position: banners-ruling
  kind: order
  text: |
    let the dice sort it out
  means: "Rule 1.2 to paper."
  expect: |
    ruling:
      '1.2': paper
- position: banners-ruling
  kind: order
  text: |
    Having seen the photos: Harrowrealm did win, but only a minor. That's my ruling.
  means: "Rule a minor win for Harrowrealm."
  expect: |
    ruling:
      '1.2': Harrowrealm minor
- position: banners-ruling
  kind: order
  text: |
    Finding for Priya on this one.
  means: "Uphold Oakrealm's report."
  expect:
  - |
    ruling:
      '1.2': uphold Oakrealm
  - |
    ruling:
      '1.2': Oakrealm minor
- position: ladder-challenge
  kind: order
  text: |
    I'll have a crack at Sue for the Wizard's Tower. My Road's on the line.
  means: "Challenge Nightcrown for Wizard's Tower staking Road."
  expect: |
    challenge: Nightcrown for Wizard's Tower staking Road
- position: ladder-challenge
  kind: order
  text: |
    dave. his forest vs my river
  means: "Challenge Crowland for Forest staking River."
  expect: |
    challenge: Crowland for Forest staking River
- position: ladder-challenge
  kind: order
  text: |
    Let it be known that the hosts of Chaos covet Swanland's Town, and wager a miserable Village against it!
  means: "Challenge Swanland for Town staking Village."
  expect: |
    challenge: Swanland for Town staking Village
- position: ladder-challenge
  kind: order
  text: |
    Not picking a fight with anyone this month. If I get drawn against someone, it's the Road I'll risk.
  means: "No challenge; stake Road if paired at random."
  expect:
  - |
    stake: Road
  - |
    challenge: none
    stake: Road
- position: ladder-challenge
  kind: order
  text: |
    Putting up my River to try and get the Bridge off Nightcrown. River for a random pairing as well.
  means: "Challenge Nightcrown for Bridge staking River; random stake River."
  expect: |
    challenge: Nightcrown for Bridge staking River
    stake: River
- position: ladder-challenge
  kind: order
  text: |
    Hello! Could I play Lucy for her forest please? She can have my road if she beats me. Pete
  means: "Challenge Swanland for Forest staking Road."
  expect: |
    challenge: Swanland for Forest staking Road
- position: ladder-choice
  kind: order
  text: |
    Temple, obviously. Vampires without a level 4, I ask you
  means: "Choose Temple."
  expect: |
    choose: Temple
- position: ladder-choice
  kind: order
  text: |
    Torn between the Gold Mine and the Ruins but I'll plump for the Ruins.
  means: "Choose Ruins."
  expect: |
    choose: Ruins
- position: ladder-choice
  kind: order
  text: |
    the one that gives 100 extra points
  means: "Choose Mountain Pass."
  expect: |
    choose: Mountain Pass
- position: ladder-choice
  kind: order
  text: |
    Hi, thanks for setting this up. Put me down for a wizards tower as my third. See you Thursday, Lucy
  means: "Choose Wizard's Tower."
  expect: |
    choose: Wizard's Tower
- position: ladder-choice
  kind: order
  text: |
    Another forest for me ta 🌲🌲
  means: "Choose Forest."
  expect: |
    choose: Forest
- position: ladder-vote
  kind: order
  text: |
    Sue gets my vote, she's always there and Dave never is.
  means: "Vote Nightcrown in 1.2."
  expect: |
    vote:
      '1.2': Nightcrown
- position: ladder-vote
  kind: order
  text: |
    Neither of them bothered, so score draw.
  means: "Vote draw."
  expect: |
    vote:
      '1.2': draw
- position: ladder-vote
  kind: order
  text: |
    lizards would eat those elves alive. crowland
  means: "Vote Crowland."
  expect: |
    vote:
      '1.2': Crowland
- position: ladder-vote
  kind: order
  text: |
    On balance, and with apologies to Nightcrown, I think it should go to the challenger.
  means: "Vote Crowland."
  expect: |
    vote:
      '1.2': Crowland
- position: ladder-vote
  kind: order
  text: |
    High Elves for me
  means: "Vote Nightcrown."
  expect: |
    vote:
      '1.2': Nightcrown
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist grabs Valour, Spearhead Cinder, Vanguard Fathom. Land grab time.
  means: "Iron Fist to Valour; Spearhead to Cinder; Vanguard to Fathom."
  expect: |
    move:
      Iron Fist: Valour
      Spearhead: Cinder
      Vanguard: Fathom
- position: sectors-daemons
  kind: order
  text: |
    Tear open the warp and drop Spearhead on Harrow. 15 tokens well spent.
  means: "Incursion: Spearhead to Harrow."
  expect: |
    incursion: Spearhead to Harrow
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist has a go at Rob in Pyre, and I'll pay for a bombardment to help them in.
  means: "Iron Fist challenges Pyre with bombardment."
  expect: |
    challenge: Iron Fist at Pyre with bombardment
- position: sectors-daemons
  kind: order
  text: |
    New army please, 800 pts, name of Plague Choir. 150 of that is a herald called Gutrot.
  means: "Raise Plague Choir 800 with hero Gutrot 150."
  expect: |
    raise: Plague Choir 800
    hero: Gutrot 150 in Plague Choir
- position: sectors-daemons
  kind: order
  text: |
    top vanguard up to 1000 and stick a force field on corvin
  means: "Reinforce Vanguard by 500; build a force field at Corvin."
  expect: |
    reinforce:
      Vanguard: 500
    build: force field at Corvin
- position: sectors-daemons
  kind: order
  text: |
    Playing it safe. Beam Vanguard over to Corvin to help defend. Spearhead can walk to Quill, but back off if someone bigger turns up.
  means: "Teleport Vanguard to Corvin; Spearhead to Quill; withdraw if outnumbered."
  expect: |
    teleport: Vanguard to Corvin
    move: Spearhead to Quill
    withdraw: if outnumbered
- position: sectors-daemons
  kind: order
  text: |
    Vashti leaves Spearhead and joins Vanguard. Vanguard then claims Crypt.
  means: "Transfer Vashti to Vanguard; Vanguard moves to Crypt."
  expect: |
    transfer: Vashti to Vanguard
    move: Vanguard to Crypt
- position: sectors-orks
  kind: order
  text: |
    OI. IRON FIST IS GONNA KRUMP CORVIN. SPEARHEAD TA DOLOR, VANGUARD TA EBON
  means: "Iron Fist challenges Corvin; Spearhead to Dolor; Vanguard to Ebon."
  expect: |
    challenge: Iron Fist at Corvin
    move:
      Spearhead: Dolor
      Vanguard: Ebon
- position: sectors-orks
  kind: order
  text: |
    Raise me a full thousand point mob, call it Da Rust Boyz
  means: "Raise Da Rust Boyz with 1000 points."
  expect: |
    raise: Da Rust Boyz 1000
- position: sectors-orks
  kind: order
  text: |
    Spearhead up to Wyrm, and once the fighting's over I'm calling a Waaagh to carry them on into Ember.
  means: "Spearhead moves to Wyrm; Waaagh Spearhead to Ember."
  expect: |
    move: Spearhead to Wyrm
    waaagh: Spearhead to Ember
- position: sectors-orks
  kind: order
  text: |
    6 tokens on extra boyz for Spearhead, rocket battery on Wyrm. Iron Fist sits tight.
  means: "Reinforce Spearhead by 300; rocket battery at Wyrm; Iron Fist holds."
  expect: |
    reinforce:
      Spearhead: 300
    build: rocket battery at Wyrm
    move:
      Iron Fist: hold
- position: sectors-orks
  kind: order
  text: |
    Three of us have an army called Iron Fist apparently so change mine to Ulric's Ladz. Vanguard off to Requiem.
  means: "Rename Iron Fist to Ulric's Ladz; Vanguard to Requiem."
  expect: |
    rename: Iron Fist to Ulric's Ladz
    move: Vanguard to Requiem
- position: sectors-orks
  kind: order
  text: |
    iron fist to valor then consolidate back to wyrm after
  means: "Iron Fist moves to Valour; consolidates to Wyrm."
  expect: |
    move: Iron Fist to Valour
    consolidate: Iron Fist to Wyrm
- position: sectors-setup
  kind: order
  text: |
    I'd like Anvil as my capital, then Erebus, Ignis and Perdita. Two armies of 750, First Phalanx and Second Phalanx.
  means: "Tiles Anvil, Erebus, Ignis, Perdita; raise First Phalanx 750 and Second Phalanx 750."
  expect: |
    tiles: Anvil, Erebus, Ignis, Perdita
    raise:
      - First Phalanx 750
      - Second Phalanx 750
- position: sectors-setup
  kind: order
  text: |
    In order of preference: Xerxes / Omen / Pallas / Ulmar / Corvin / Ember. Army lists later tonight.
  means: "Tiles Xerxes, Omen, Pallas, Ulmar, Corvin, Ember."
  expect: |
    tiles: Xerxes, Omen, Pallas, Ulmar, Corvin, Ember
- position: sectors-setup
  kind: order
  text: |
    Splitting my points 1000 in the Silent Legion and 500 in Tomb Watch. Overlord Sekhet (200 pts) leads the Silent Legion. Don't mind where I start.
  means: "Raise Silent Legion 1000, Tomb Watch 500; hero Overlord Sekhet 200 in Silent Legion."
  expect:
  - |
    raise:
      - Silent Legion 1000
      - Tomb Watch 500
    hero: Overlord Sekhet 200 in Silent Legion
  - |
    raise:
      - the Silent Legion 1000
      - Tomb Watch 500
    hero: Overlord Sekhet 200 in the Silent Legion
- position: sectors-setup
  kind: order
  text: |
    nadir if its free, failing that gorgon, failing that halcyon
  means: "Tiles Nadir, Gorgon, Halcyon."
  expect: |
    tiles: Nadir, Gorgon, Halcyon
- position: sectors-setup
  kind: order
  text: |
    Three armies, 500 apiece: Scarab, Wraith and Obelisk.
    Ground wanted - Jorvik first, then Jasper, Ember, Corvin.
    Mei
  means: "Raise Scarab, Wraith, Obelisk at 500 each; tiles Jorvik, Jasper, Ember, Corvin."
  expect: |
    raise:
      - Scarab 500
      - Wraith 500
      - Obelisk 500
    tiles: Jorvik, Jasper, Ember, Corvin
- position: sectors-tau
  kind: order
  text: |
    Send the envoys to Wyrm to explain the Greater Good. Reserve to Calder and Vanguard to Lament.
  means: "Convert Wyrm; Reserve to Calder; Vanguard to Lament."
  expect: |
    convert: Wyrm
    move:
      Reserve: Calder
      Vanguard: Lament
- position: sectors-tau
  kind: order
  text: |
    SITREP follows. Spearhead: assault Harrow. Vanguard: advance to Pyre. Reserve: hold Umbra. Out.
  means: "Spearhead challenges Harrow; Vanguard moves to Pyre; Reserve holds."
  expect: |
    challenge: Spearhead at Harrow
    move:
      Vanguard: Pyre
      Reserve: hold
- position: sectors-tau
  kind: order
  text: |
    Bit worried about Pyre with two neighbours, so rough defences there please, and give Reserve another 250 points.
  means: "Rough defence at Pyre; reinforce Reserve by 250."
  expect: |
    build: rough defence at Pyre
    reinforce:
      Reserve: 250
- position: sectors-tau
  kind: order
  text: |
    spearhead gorgon, reserve crypt. if anyone else wants the same tile i always give way, no time for games this month
  means: "Spearhead to Gorgon; Reserve to Crypt; withdraw always."
  expect: |
    move:
      Spearhead: Gorgon
      Reserve: Crypt
    withdraw: always
- position: sectors-tau
  kind: order
  text: |
    Could I start a fourth army? Dawn Cadre, 600 points. And try converting Corvin since it's free.
  means: "Raise Dawn Cadre 600; convert Corvin."
  expect: |
    raise: Dawn Cadre 600
    convert: Corvin
- position: sectors-tau
  kind: order
  text: |
    Vanguard goes through Pyre and hits Corvin, with bombardment.
  means: "Vanguard moves to Pyre and challenges Corvin with bombardment."
  expect: |
    move: Vanguard to Pyre
    challenge: Vanguard at Corvin with bombardment
- position: sectors-templars
  kind: order
  text: |
    Home Guard dig in at Harrow (the free fortify thing). Second Wave to Thule, Iron Fist to Ferrum.
  means: "Home Guard fortifies at Harrow; Second Wave to Thule; Iron Fist to Ferrum."
  expect:
  - |
    fortify: Home Guard
    move:
      Second Wave: Thule
      Iron Fist: Ferrum
  - |
    fortify: Home Guard
    move:
      Second Wave: Thule
      Iron Fist: Ferrum
      Home Guard: hold
- position: sectors-templars
  kind: order
  text: |
    No pity! No remorse! No fear! Captain Vale leads the Home Guard against the xenos at Pyre.
  means: "Home Guard challenges Pyre."
  expect: |
    challenge: Home Guard at Pyre
- position: sectors-templars
  kind: order
  text: |
    Please bring both the armies in Pallas up to the full 1,000 points.
  means: "Reinforce Iron Fist by 500 and Second Wave by 300."
  expect: |
    reinforce:
      Iron Fist: 500
      Second Wave: 300
- position: sectors-templars
  kind: order
  text: |
    move iron fist to helix and fortify it there, home gaurd to dirge
  means: "Iron Fist moves to Helix and fortifies; Home Guard to Dirge."
  expect: |
    fortify: Iron Fist
    move:
      Iron Fist: Helix
      Home Guard: Dirge
- position: sectors-templars
  kind: order
  text: |
    I'll found the Ash Crusade at 1000, including Chaplain Mord for 125. The other 20 tokens buy a rocket battery for Harrow.
  means: "Raise Ash Crusade 1000 with hero Chaplain Mord 125; rocket battery at Harrow."
  expect:
  - |
    raise: Ash Crusade 1000
    hero: Chaplain Mord 125 in Ash Crusade
    build: rocket battery at Harrow
  - |
    raise: the Ash Crusade 1000
    hero: Chaplain Mord 125 in the Ash Crusade
    build: rocket battery at Harrow
- position: sectors-templars
  kind: order
  text: |
    Sorry, on the train. Korrin with Second Wave. Iron Fist uses the teleporter to get to Harrow. That's all
  means: "Second Wave to Korrin; teleport Iron Fist to Harrow."
  expect: |
    move: Second Wave to Korrin
    teleport: Iron Fist to Harrow
- position: warbands-entry
  kind: order
  text: |
    We're the Gutter Crows, a Witch Hunters band, rating 112. Would love to start in the Lantern Inn, or Kennel Lane if that's gone. Secret bonuses are Plague Hospital and Old Mint.
  means: "Warband Gutter Crows, type Witch Hunters, rating 112; start Lantern Inn, Kennel Lane; bonus Plague Hospital, Old Mint."
  expect:
  - |
    warband: Gutter Crows
    type: Witch Hunters
    rating: 112
    start: Lantern Inn, Kennel Lane
    bonus: Plague Hospital, Old Mint
  - |
    warband: the Gutter Crows
    type: Witch Hunters
    rating: 112
    start: Lantern Inn, Kennel Lane
    bonus: Plague Hospital, Old Mint
- position: warbands-entry
  kind: order
  text: |
    name - Sue's Strays
    skaven
    rated 131
    start at the wharf
  means: "Warband Sue's Strays, type Skaven, rating 131, start Smugglers' Wharf."
  expect: |
    warband: Sue's Strays
    type: skaven
    rating: 131
    start: Smugglers' Wharf
- position: warbands-entry
  kind: order
  text: |
    For my two doublers I'll have Kennel Lane and the Lantern Inn. Still thinking of a name!
  means: "Bonus Kennel Lane and Lantern Inn."
  expect: |
    bonus: Kennel Lane, Lantern Inn
- position: warbands-entry
  kind: order
  text: |
    Hello dear, my grandson says they should be called The Bog Badgers so that's what they are. We'll set up camp in the Moth Library.
  means: "Warband The Bog Badgers; start Moth Library."
  expect:
  - |
    warband: The Bog Badgers
    start: Moth Library
  - |
    warband: Bog Badgers
    start: Moth Library
- position: warbands-entry
  kind: order
  text: |
    Starting spot: hospital first choice, mint second, ropewalk third. I'm playing Undead.
  means: "Start Plague Hospital, Old Mint, Ropewalk; type Undead."
  expect: |
    start: Plague Hospital, Old Mint, Ropewalk
    type: Undead
- position: warbands-regroup
  kind: order
  text: |
    Go on then, the Mint can go. I want that library.
  means: "Abandon Old Mint."
  expect: |
    abandon: Old Mint
- position: warbands-regroup
  kind: order
  text: |
    yes give it up
  means: "Abandon Old Mint."
  expect: |
    abandon: Old Mint
- position: warbands-regroup
  kind: order
  text: |
    100 beats 90 and the Library's double for me, so we're packing our bags and pulling out of Old Mint.
  means: "Abandon Old Mint."
  expect: |
    abandon: Old Mint
- position: warbands-regroup
  kind: order
  text: |
    I'll hang on to the Old Mint thanks. Mei can keep her books.
  means: "Abandon nothing."
  expect: |
    abandon: none
- position: warbands-week
  kind: order
  text: |
    Lucy and I have arranged a game. I want it at the Ropewalk.
  means: "Play Starmark; where Ropewalk."
  expect: |
    play: Starmark
    where: Ropewalk
- position: warbands-week
  kind: order
  text: |
    happy to take on whoever. kennel lane ideally, otherwise plague hospital
  means: "Play anyone; where Kennel Lane, Plague Hospital."
  expect: |
    play: anyone
    where: Kennel Lane, Plague Hospital
- position: warbands-week
  kind: order
  text: |
    The Lantern Men are coming for the Grey Sisters and their Broken Aqueduct ⚔️
  means: "Play Pikereach; where Broken Aqueduct."
  expect: |
    play: Pikereach
    where: Broken Aqueduct
- position: warbands-week
  kind: order
  text: |
    Sue for preference, but anybody will do. If it ends up at my library I want to be the attacker.
  means: "Play Badgermarch or anyone; stance attack."
  expect: |
    play: Badgermarch, anyone
    stance: attack
- position: warbands-week
  kind: order
  text: |
    Change our name to The Moth Eaten, seeing where we live. Put me against Ann, at the Lantern Inn.
  means: "Rename to The Moth Eaten; play Pikereach; where Lantern Inn."
  expect: |
    rename: Lantern Men to The Moth Eaten
    play: Pikereach
    where: Lantern Inn
- position: warbands-week
  kind: order
  text: |
    Away with work all week so count me out of this one.
  means: "Play nobody this week."
  expect: |
    play: none
- position: banners-two-battles
  kind: order
  text: |
    Tom's got flu, can we have an extra week for the Ashdown game?
  means: "More time for 1.1."
  expect: |
    more time: 1.1
- position: ladder-battle
  kind: order
  text: |
    Pete and I are booked in for Thursday 7.30pm
  means: "Date for 1.1: Thursday 7.30pm."
  expect: |
    date: 1.1 Thursday 7.30pm
- position: sectors-battle
  kind: order
  text: |
    Rob and me can't find a night that works, just roll for it.
  means: "Battle 1.1 to be settled on paper."
  expect: |
    paper: '1.1'
- position: warbands-battle
  kind: order
  text: |
    We shall need another week I'm afraid, the hall is shut.
  means: "More time for 1.1."
  expect: |
    more time: 1.1
- position: banners-alert
  kind: result
  text: |
    Sadly that's how it went. Well played Ann.
  means: "Confirm 1.2."
  expect: |
    confirm: '1.2'
- position: banners-alert
  kind: result
  text: |
    Yes she won, but I didn't lose anything like half. 14 spears and 9 bows, that's all.
  means: "Confirm 1.2, removed 14 Citizen Spears and 9 Citizen Bows."
  expect: |
    confirm: 1.2, removed 14 Citizen Spears, 9 Citizen Bows
- position: banners-alert
  kind: result
  text: |
    Solid?! It was two quarters to one. Minor win for Ann and no more.
  means: "Own result: Harrowrealm minor win (disputing the margin)."
  expect: |
    result: 1.2 Harrowrealm minor
- position: banners-alert
  kind: result
  text: |
    That's not right, we never finished the game.
  means: "Dispute 1.2."
  expect: |
    dispute: '1.2'
- position: banners-alert
  kind: result
  text: |
    correct. lost my prince and all 5 grey cloaks :(
  means: "Confirm 1.2, removed Prince and 5 Grey Cloaks."
  expect: |
    confirm: 1.2, removed 1 Prince, 5 Grey Cloaks
- position: banners-alert
  kind: result
  text: |
    Think she's mixed up her two games - ours was a draw.
  means: "Own result: draw."
  expect: |
    result: 1.2 draw
- position: banners-two-battles
  kind: result
  text: |
    Drew with Tom, solid win against Priya. Not a bad weekend!
  means: "1.1 draw; 1.2 Harrowrealm solid."
  expect: |
    result: 1.1 draw
    result: 1.2 Harrowrealm solid
- position: banners-two-battles
  kind: result
  text: |
    Got absolutely massacred at Ashdown. 95 raiders dead, all 20 runts, and Old Odo too. Hazelhurst still to play.
  means: "1.1 Stagland massacre, removed 95 Horned Raiders, 20 Runts, Old Odo."
  expect: |
    result: 1.1 Stagland massacre, removed 95 Horned Raiders, 20 Runts, 1 Old Odo
- position: banners-two-battles
  kind: result
  text: |
    1.2 minor victory to me, casualties 30 horned raiders + 4 axe herd
  means: "1.2 Harrowrealm minor, removed 30 Horned Raiders, 4 Axe Herd."
  expect: |
    result: 1.2 Harrowrealm minor, removed 30 Horned Raiders, 4 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    1300 against 1800 isn't worth getting the figures out for. Tom can have Ashdown, I concede that one.
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    The elves just edged it in the forest, minor win for Priya.
  means: "1.2 Oakrealm minor."
  expect: |
    result: 1.2 Oakrealm minor
- position: banners-two-battles
  kind: result
  text: |
    Beat the rats by two clear quarters and didn't lose a single model!!!
  means: "1.1 Harrowrealm solid, no losses."
  expect: |
    result: 1.1 Harrowrealm solid, removed none
- position: banners-two-battles
  kind: result
  text: |
    Ashdown - Stagland, solid
    Hazelhurst - Harrowrealm, massacre (I took off 12 runts)
  means: "1.1 Stagland solid; 1.2 Harrowrealm massacre, removed 12 Runts."
  expect: |
    result: 1.1 Stagland solid
    result: 1.2 Harrowrealm massacre, removed 12 Runts
- position: banners-two-battles
  kind: result
  text: |
    Played Priya last night, six turns of wandering about in the fog and honours even at the end. Ulric bought it, along with 41 raiders.
  means: "1.2 draw, removed Ulric and 41 Horned Raiders."
  expect: |
    result: 1.2 draw, removed 1 Ulric, 41 Horned Raiders
- position: ladder-alert
  kind: result
  text: |
    yep
  means: "Confirm 1.1."
  expect: |
    confirm: '1.1'
- position: ladder-alert
  kind: result
  text: |
    Other way round! I won that one.
  means: "Own result: Foxcrown won."
  expect: |
    result: 1.1 Foxcrown
- position: ladder-alert
  kind: result
  text: |
    No complaints, she beat me fair and square. Bye bye river.
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Swanland
- position: ladder-alert
  kind: result
  text: |
    I must object. We recounted the points afterwards and it came out a draw.
  means: "Own result: draw."
  expect: |
    result: 1.1 draw
- position: ladder-alert
  kind: result
  text: |
    eh? we havent even played yet
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: ladder-battle
  kind: result
  text: |
    Vampires victorious! I'll have his River thank you very much.
  means: "Swanland won; take the stake."
  expect: |
    result: 1.1 Swanland
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    Won it. Don't fancy the river though, roll me a new territory.
  means: "Swanland won; spoils roll."
  expect: |
    result: 1.1 Swanland
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    My general blew himself up on turn 2 and the army crumbled. Pete's game.
  means: "Foxcrown won."
  expect: |
    result: 1.1 Foxcrown
- position: ladder-battle
  kind: result
  text: |
    all square after 6 turns
  means: "Draw."
  expect: |
    result: 1.1 draw
- position: ladder-battle
  kind: result
  text: |
    I'm not going to be able to play this month at all, so I forfeit. Sorry Pete
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: ladder-battle
  kind: result
  text: |
    Lost to Pete on Tuesday. Got an extra game in on Friday though and beat Dave for his Road, with my Village as the stake.
  means: "1.1 Foxcrown won; further game: beat Crowland for Road staking Village."
  expect: |
    result: 1.1 Foxcrown
    further: beat Crowland for Road staking Village
- position: sectors-alert
  kind: result
  text: |
    Affirmative. Spearhead has 420 points remaining.
  means: "Confirm 1.1, left Spearhead 420."
  expect:
  - |
    confirm: 1.1, left Spearhead 420
  - |
    result: 1.1 Gehen, left Spearhead 420
- position: sectors-alert
  kind: result
  text: |
    Yeah the orks had me. Down to 250 and Skarn's dead. Move Reserve up to Pyre afterwards please.
  means: "Confirm 1.1, left Spearhead 250, fallen Skarn; consolidate Reserve to Pyre."
  expect:
  - |
    confirm: 1.1, left Spearhead 250, fallen Skarn
    consolidate: Reserve to Pyre
  - |
    result: 1.1 Gehen, left Spearhead 250, fallen Skarn
    consolidate: Reserve to Pyre
- position: sectors-alert
  kind: result
  text: |
    Nope. We held one objective each, so it's a draw.
  means: "Own result: draw."
  expect: |
    result: 1.1 draw
- position: sectors-alert
  kind: result
  text: |
    👍 all as Pete says
  means: "Confirm 1.1."
  expect: |
    confirm: '1.1'
- position: sectors-alert
  kind: result
  text: |
    I'm contesting this, his list turned out to be 150 points over.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: sectors-battle
  kind: result
  text: |
    ORKS IS BEST. Won at Valour, 610 left in Iron Fist, his Spearhead's down to 200. 3 wrecks.
  means: "Gehen won; left Iron Fist 610, Spearhead 200; wrecks 3."
  expect: |
    result: 1.1 Gehen, left Iron Fist 610, Spearhead 200, wrecks 3
- position: sectors-battle
  kind: result
  text: |
    Shot to bits before I got near him. Tau win. I've 150 pts left and Ulric is no more.
  means: "Fulgor won; left Iron Fist 150; fallen Ulric."
  expect: |
    result: 1.1 Fulgor, left Iron Fist 150, fallen Ulric
- position: sectors-battle
  kind: result
  text: |
    draw, 450 left each, no heroes killed, two vehicles wrecked
  means: "Draw; both 450; fallen none; wrecks 2."
  expect: |
    result: 1.1 draw, left Iron Fist 450, Spearhead 450, fallen none, wrecks 2
- position: sectors-battle
  kind: result
  text: |
    I beat Rob, with 700 still standing. Calling a Waaagh: Iron Fist on to Corvin!
  means: "Gehen won; left Iron Fist 700; waaagh Iron Fist to Corvin."
  expect: |
    result: 1.1 Gehen, left Iron Fist 700
    waaagh: Iron Fist to Corvin
- position: sectors-battle
  kind: result
  text: |
    Give Rob the win without a game, my orks are all in boxes till after the house move.
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Narrow one to me. Killed Skarn. Iron Fist finished on 380 and can fall back to Wyrm for its consolidation.
  means: "Gehen won; fallen Skarn; left Iron Fist 380; consolidate Iron Fist to Wyrm."
  expect: |
    result: 1.1 Gehen, left Iron Fist 380, fallen Skarn
    consolidate: Iron Fist to Wyrm
- position: warbands-alert
  kind: result
  text: |
    That's right, and we're on 108 now.
  means: "Confirm 1.1; rating 108."
  expect: |
    confirm: '1.1'
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    Afraid so. Bottled it on the first rout test
  means: "Confirm 1.1."
  expect: |
    confirm: '1.1'
- position: warbands-alert
  kind: result
  text: |
    No - Sue's lot routed first, so the Lantern Men won. New rating 121.
  means: "Own result: Blackreach won; rating 121."
  expect: |
    result: 1.1 Blackreach
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    not how I remember it, can the GM take a look
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: warbands-battle
  kind: result
  text: |
    A win for the badgers, and my rating has gone up to 127. Lovely game, Mei is a good sport.
  means: "Badgermarch won; rating 127."
  expect: |
    result: 1.1 Badgermarch
    rating: 127
- position: warbands-battle
  kind: result
  text: |
    mei won. rating dropped to 94 ugh
  means: "Blackreach won; rating 94."
  expect: |
    result: 1.1 Blackreach
    rating: 94
- position: warbands-battle
  kind: result
  text: |
    Caretaker threw us out at ten with nobody ahead so we agreed a tie. I'm rated 109 after experience.
  means: "Draw; rating 109."
  expect: |
    result: 1.1 draw
    rating: 109
- position: warbands-battle
  kind: result
  text: |
    Chased the Lantern Men right out of the library! Will work my rating out tomorrow.
  means: "Badgermarch won."
  expect: |
    result: 1.1 Badgermarch
- position: banners-aldermark
  kind: chat
  text: |
    Ashford looks horribly exposed with Blackfen and Reedmere both next to it. Who drew this map?
  means: "Remark on the map; no order."
- position: banners-beastmen
  kind: chat
  text: |
    Spent all Sunday basing Horned Raiders. 320 of them. What have I done
  means: "Painting chat; no order."
- position: banners-karn-dural
  kind: chat
  text: |
    What's a pseudoscout when it's at home? And how are they different from Hill Rangers?
  means: "Rules question; no order."
- position: banners-nightreach
  kind: chat
  text: |
    Varesh is named after my old D&D character, in case anyone wondered. Orders at the weekend.
  means: "Chat; orders later."
- position: banners-undead
  kind: chat
  text: |
    The attachment won't open on my phone. Is there a map showing where Thornglade and Pineholt are?
  means: "Asks for a map; no order."
- position: banners-xalt
  kind: chat
  text: |
    Gareth was telling the whole pub he's marching on Ashford. Believe it when I see it.
  means: "Gossip on another player; no order."
- position: banners-two-battles
  kind: chat
  text: |
    Does Tom really own 302 Thralls? We're going to need the big table for Ashdown.
  means: "Chat; no result."
- position: banners-ruling
  kind: chat
  text: |
    Those two argued about a result last campaign as well. I'll ring Ann and Priya tonight and hear both sides.
  means: "No ruling yet."
- position: ladder-challenge
  kind: chat
  text: |
    River, Road and a Village. Hardly the Realm of Chaos is it, more like the Cotswolds
  means: "Joke; no order."
- position: ladder-choice
  kind: chat
  text: |
    Funny that I rolled a Forest, I've just bought a load of trees off ebay.
  means: "Chat; no choice."
- position: ladder-vote
  kind: chat
  text: |
    Has anyone heard from Dave? Not like him to miss a game, hope he's ok.
  means: "Concern; no vote."
- position: ladder-battle
  kind: chat
  text: |
    I've got a river with two fords in the loft somewhere, I'll bring it along. Pete's Chaos army looks gorgeous btw
  means: "Chat; no result."
- position: sectors-daemons
  kind: chat
  text: |
    A 5+ just to get a challenge through seems steep. No wonder a bombardment costs 10.
  means: "Remark on the rules."
- position: sectors-orks
  kind: chat
  text: |
    Old Odo has won me more games than the rest of the army put together. Good to see him back.
  means: "Reminiscence; no result or order."
- position: sectors-setup
  kind: chat
  text: |
    Love the tile names. Is Jorvik a nod to the club trip to York?
  means: "Chat; no order."
- position: sectors-tau
  kind: chat
  text: |
    Received, thanks. Sandwiched between Corvin and Harrow, just my luck.
  means: "Acknowledgement; no order."
- position: sectors-templars
  kind: chat
  text: |
    Gorbad is a very odd name for a Black Templar lol
  means: "Joke; no order."
- position: sectors-battle
  kind: chat
  text: |
    Anyone got a desert mat I can borrow for Valour? And do Rob's drones count as vehicles for wrecks?
  means: "Questions; no result."
- position: warbands-entry
  kind: chat
  text: |
    Which edition are we using for working out ratings? The Plague Hospital model Ann made is wonderful by the way.
  means: "Question and compliment; no entry."
- position: warbands-week
  kind: chat
  text: |
    Ha, four warbands and every one of us went Mercenaries. Ropewalk's going to be popular.
  means: "Chat; no order."
- position: warbands-battle
  kind: chat
  text: |
    Could somebody let me have Mei's mobile number? I never trust email.
  means: "Asks for contact details."
- position: sectors-alert
  kind: chat
  text: |
    Pete left his tape measure and two killa kans on the Valour table, I've got them in my car.
  means: "Lost property; neither confirms nor disputes."
- position: banners-aldermark
  kind: doubt
  text: |
    If I sent River Watch into Blackfen, would I have to fight Gareth's whole army?
  means: "Only a question."
- position: banners-beastmen
  kind: doubt
  text: |
    Next year I'll put a castle up at Coppercross, once there's more in the kitty.
  means: "Plan for a later turn."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel to Millbrook. Hang on, 225 gold?? Forget I said that, I'll have a think.
  means: "Order taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Imran's been telling you, I am NOT sending the assassin into Ashford.
  means: "Negated order."
- position: banners-undead
  kind: doubt
  text: |
    Would it be daft to merge Red Company into Highgate Host this early? Advice welcome
  means: "Asks for advice."
- position: banners-xalt
  kind: doubt
  text: |
    saving up, the horned behemoth can wait til autumn
  means: "Purchase put off to a later turn."
- position: banners-two-battles
  kind: doubt
  text: |
    Say I get a solid win at Hazelhurst, does the land become mine straight away?
  means: "Hypothetical result."
- position: banners-alert
  kind: doubt
  text: |
    Can't say yes or no until I've checked my notes. What happens to my Prince if I confirm?
  means: "Neither confirms nor disputes."
- position: banners-ruling
  kind: doubt
  text: |
    Uphold Harrowrealm.

    Actually no, don't. Priya has just sent me photos and I want to look at them before I rule.
  means: "Ruling taken back."
- position: ladder-challenge
  kind: doubt
  text: |
    Month 2 is when I'll go after Sue's Bridge with my Road, should have the knights painted by then.
  means: "Challenge in a later month."
- position: ladder-choice
  kind: doubt
  text: |
    If I took the Temple could the wizard lord be a vampire?
  means: "Only a question."
- position: ladder-vote
  kind: doubt
  text: |
    Nightcrown I suppose. No, scrap that, it's not fair till I've heard Dave's side. Will write again.
  means: "Vote taken back."
- position: ladder-battle
  kind: doubt
  text: |
    Ignore any rumours that I beat Pete, that was only a practice at 500 points.
  means: "No campaign result."
- position: sectors-daemons
  kind: doubt
  text: |
    no incursion on Pyre just yet, thats for season 3
  means: "Later turn."
- position: sectors-orks
  kind: doubt
  text: |
    Can Vanguard reach Corvin this season or is it too far? Just asking for now
  means: "Only a question."
- position: sectors-tau
  kind: doubt
  text: |
    Force field on Pyre please. Wait, that's half my tokens. Cancel that.
  means: "Order taken back."
- position: sectors-templars
  kind: doubt
  text: |
    I nearly had Home Guard challenge Pyre but thought better of it. Proper orders tomorrow.
  means: "Order considered and not given."
- position: sectors-battle
  kind: doubt
  text: |
    I'm not conceding Valour, if that's what Rob's hoping.
  means: "Negated concession."
- position: warbands-regroup
  kind: doubt
  text: |
    If I abandon the Old Mint, can I win it back later on?
  means: "Only a question."
- position: warbands-week
  kind: doubt
  text: |
    Might take on Starmark at the Ropewalk in week 3 or so, when I've got a few advances.
  means: "Later turn."
- position: warbands-battle
  kind: doubt
  text: |
    I won, rating 118. Oh bother, sorry, that was my game in the Tuesday league. Please disregard, Mei and I haven't played ours.
  means: "Result taken back."
- position: ladder-alert
  kind: doubt
  text: |
    Before I answer - if I dispute it does it go to the Pools Panel?
  means: "Only a question."
