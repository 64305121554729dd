# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 25
replies:
- position: banners-aldermark
  kind: order
  text: |
    Crown Host to Southwatch, River Watch to Oakvale.
  means: Crown Host moves to Southwatch and River Watch to Oakvale.
  expect: |
    move:
      Crown Host: Southwatch
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    Good morning,

    The Crown Host will make a forced march to Ashford by way of Millbrook.  I understand that this uses all 100 of my gold.  River Watch is to remain where it is.

    Regards,
    Karen Doyle
  means: Crown Host force-marches through Millbrook to Ashford; River Watch holds.
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    crown host to redwater and get them 12 more swordsmen pls
  means: Crown Host moves to Redwater and recruits 12 Swordsmen.
  expect: |
    move: Crown Host to Redwater
    recruit: 12 Swordsmen for Crown Host
- position: banners-aldermark
  kind: order
  text: |
    Hi! I'd love to ally with Mei's dwarfs. Also can Marshal Edda get the Heirloom Sword? Thanks!
  means: Offer alliance to Karn Dural; buy the Heirloom Sword for Marshal Edda.
  expect: |
    alliance: Karn Dural
    equip: Heirloom Sword for Marshal Edda
- position: banners-aldermark
  kind: order
  text: |
    Spring orders:
    - Crown Host: Highmoor
    - River Watch: stay in Ashford
    - Recruit 16 Halberdiers (River Watch)
  means: Crown Host to Highmoor, River Watch holds and gets 16 Halberdiers.
  expect: |
    move:
      Crown Host: Highmoor
      River Watch: hold
    recruit: 16 Halberdiers for River Watch
- position: banners-aldermark
  kind: order
  text: |
    Send both armys to Redwater

    Sent from my iPhone
  means: Both banners move to Redwater.
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Redwater
- position: banners-beastmen
  kind: order
  text: |
    Red Company -> Coldport; Rosekeep Host -> Ashdrift; castle @ Eaglecross
  means: Two moves, and build a castle at Eaglecross.
  expect: |
    move:
      Red Company: Coldport
      Rosekeep Host: Ashdrift
    castle: Eaglecross
- position: banners-beastmen
  kind: order
  text: |
    The herdstone drips and the horns are sounding. The Rosekeep Host falls upon Alderfield! Put the Gore Axe in Ulric's fist, for he has earned it.
  means: Rosekeep Host attacks Alderfield; Gore Axe for Ulric.
  expect: |
    move: Rosekeep Host to Alderfield
    equip: Gore Axe for Ulric
- position: banners-beastmen
  kind: order
  text: |
    Okay so I want to buy three minotaurs for the red company and then move the red company to Rookstead thank you
  means: Recruit 3 Minotaurs for Red Company, which moves to Rookstead.
  expect: |
    recruit: 3 Minotaurs for Red Company
    move: Red Company to Rookstead
- position: banners-beastmen
  kind: order
  text: |
    MERGE RED COMPANY INTO ROSEKEEP HOST. ROSEKEEP HOST TO HARROWMEAD.
  means: Merge Red Company into Rosekeep Host, which attacks Harrowmead.
  expect: |
    merge: Red Company into Rosekeep Host
    move: Rosekeep Host to Harrowmead
- position: banners-beastmen
  kind: order
  text: |
    Well, I promised Pete over coffee that I'd behave myself this spring... so please keep my herds from raiding Alderfield. Red Company can wander over to Ashdrift. Stay dry, everyone...
  means: Restrain raids on Alderfield; Red Company to Ashdrift.
  expect: |
    restrain: Alderfield
    move: Red Company to Ashdrift
- position: banners-beastmen
  kind: order
  text: |
    send 5 runts from red company to harrowmead to see what troops rob has
  means: Scout Harrowmead for troops with 5 Runts of Red Company.
  expect: |
    scout: 5 Runts from Red Company to Harrowmead for troops
- position: banners-beastmen
  kind: order
  text: |
    turn: 1
    key: ladder-lake-hill-lily
    move:
      Red Company: Rookstead
      Rosekeep Host: Coldport
    recruit: 40 Horned Raiders for Red Company
    recruit: 1 Tusk Cart for Rosekeep Host
  means: Two moves and two purchases.
  expect: |
    move:
      Red Company: Rookstead
      Rosekeep Host: Coldport
    recruit: 40 Horned Raiders for Red Company
    recruit: 1 Tusk Cart for Rosekeep Host
- position: banners-karn-dural
  kind: order
  text: |
    I'll take Greyfell.
  means: The only banner moves to Greyfell.
  expect: |
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    Let the manlings watch their roads. The Oath Throng tunnels under the mountain to Millbrook, and the grudge shall be struck from the book!
  means: Oath Throng tunnels to Millbrook.
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Oath throng to highmoor. Buy 20 crosbowmen and a hold canon

    Sent from my iPhone
  means: Move to Highmoor; buy 20 Crossbowmen and a Hold Cannon.
  expect: |
    move: Oath Throng to Highmoor
    recruit: 20 Crossbowmen
    recruit: 1 Hold Cannon
- position: banners-karn-dural
  kind: order
  text: |
    Please purchase the Ancestor Axe and the Rune Mail for Thane Borri.  The Oath Throng will hold at Deepdelve this season.

    Regards,
    Mei
  means: Two items for Thane Borri; the banner holds.
  expect: |
    equip: Ancestor Axe for Thane Borri
    equip: Rune Mail for Thane Borri
    move: Oath Throng hold
- position: banners-karn-dural
  kind: order
  text: |
    Hi! Karen and I talked and we're going to be allies, so put me down for an alliance with Aldermark. My dwarfs are heading to Greyfell! Thanks!
  means: Alliance with Aldermark; Oath Throng to Greyfell.
  expect: |
    alliance: Aldermark
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    rename Oath Throng -> Big Bertha; +25 Warriors
  means: Rename the banner Big Bertha; recruit 25 Warriors.
  expect: |
    rename: Oath Throng to Big Bertha
    recruit: 25 Warriors
- position: banners-nightreach
  kind: order
  text: |
    BLACK GUARD ATTACK ASHFORD
  means: Black Guard moves to Ashford.
  expect: |
    move: Black Guard to Ashford
- position: banners-nightreach
  kind: order
  text: |
    whisper goes after the wizard in ashford lol sorry karen
    black guard to thornwood
  means: Assassinate the wizard in Ashford; Black Guard to Thornwood.
  expect: |
    assassinate: wizard in Ashford
    move: Black Guard to Thornwood
- position: banners-nightreach
  kind: order
  text: |
    For Nightreach:
    - Move Black Guard to Gullstrand
    - Buy 1 Bolt Engine
    - Buy 15 Corsairs
    - Cloak of Dusk for Varesh
  means: Move to Gullstrand, buy a Bolt Engine and 15 Corsairs, Cloak for Varesh.
  expect: |
    move: Black Guard to Gullstrand
    recruit: 1 Bolt Engine
    recruit: 15 Corsairs
    equip: Cloak of Dusk for Varesh
- position: banners-nightreach
  kind: order
  text: |
    Have the black guard go to Gray fell and add ten spearmen to them
  means: Black Guard to Greyfell, with 10 more Spearmen.
  expect: |
    move: Black Guard to Greyfell
    recruit: 10 Spearmen for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    I would like to divide my force.  Form a new banner named Night Watch out of the Black Guard, with Whisper, 60 Corsairs and 35 Spearmen.

    Regards,
    Priya Nair
  means: Form Night Watch from Black Guard with Whisper, 60 Corsairs, 35 Spearmen.
  expect: |
    form: Night Watch from Black Guard with 1 Whisper, 60 Corsairs, 35 Spearmen
- position: banners-nightreach
  kind: order
  text: |
    Staying in Blackfen. Recruit a Witch.
  means: Black Guard holds; recruit a Witch.
  expect: |
    move: Black Guard hold
    recruit: 1 Witch
- position: banners-undead
  kind: order
  text: |
    Old Guard to Wolfcrag. Copperburg Host to Duskfield.
  means: Two moves.
  expect: |
    move:
      Old Guard: Wolfcrag
      Copperburg Host: Duskfield
- position: banners-undead
  kind: order
  text: |
    Hello all... I have far more skeletons painted than zombies, so let's raise the dead as skeletons, please. The Old Guard will shuffle off to Gorseton and the other bunch can stay home and mind the castle...

    Ann
  means: Raise skeletons; Old Guard to Gorseton; Copperburg Host holds.
  expect: |
    raise: skeletons
    move:
      Old Guard: Gorseton
      Copperburg Host: hold
- position: banners-undead
  kind: order
  text: |
    transfer 40 Zombies Old Guard -> Copperburg Host; Copperburg Host -> Stormcross
  means: Transfer 40 Zombies to Copperburg Host, which moves to Stormcross.
  expect: |
    transfer: 40 Zombies from Old Guard to Copperburg Host
    move: Copperburg Host to Stormcross
- position: banners-undead
  kind: order
  text: |
    Hi! Shopping time! 50 skeletons and a Great Bat for the Old Guard, and the Thirsting Sword for my Count. Thanks!
  means: Recruit 50 Skeletons and a Great Bat for Old Guard; sword for the Vampire Count.
  expect: |
    recruit: 50 Skeletons for Old Guard
    recruit: 1 Great Bat for Old Guard
    equip: Thirsting Sword for Vampire Count
- position: banners-undead
  kind: order
  text: |
    Copperberg host goes to cindermoor old gaurd goes to highrime

    Sent from my iPhone
  means: Copperburg Host to Cindermoor; Old Guard to Highrime.
  expect: |
    move:
      Copperburg Host: Cindermoor
      Old Guard: Highrime
- position: banners-undead
  kind: order
  text: |
    - Scout Wolfcrag for resources (5 Grave Wolves from Old Guard)
    - Both banners hold
    - Pay march losses in troops
  means: Scout Wolfcrag for resources; both hold; losses in troops.
  expect: |
    scout: 5 Grave Wolves from Old Guard to Wolfcrag for resources
    move:
      Copperburg Host: hold
      Old Guard: hold
    losses: troops
- position: banners-xalt
  kind: order
  text: |
    sun host saltmarsh
  means: Sun Host moves to Saltmarsh.
  expect: |
    move: Sun Host to Saltmarsh
- position: banners-xalt
  kind: order
  text: |
    The Sun Host will advance to Oakvale.  However, if anyone moves to Reedmere, the Sun Host should hold instead.

    Regards,
    Tom
  means: Move to Oakvale, with a conditional to hold if anyone enters Reedmere.
  expect: |
    move: Sun Host to Oakvale
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    Hey it's Tom I'm just getting off shift can you move my lizards to Thornwood and buy twenty Saurus
  means: Sun Host to Thornwood; recruit 20 Saurus.
  expect: |
    move: Sun Host to Thornwood
    recruit: 20 Saurus
- position: banners-xalt
  kind: order
  text: |
    move:
      Sun Host: Oakvale
    scout: 5 Skinks from Sun Host to Blackfen for troops
    equip: Sun Disc for Old Scale
  means: Move to Oakvale, scout Blackfen, Sun Disc for Old Scale.
  expect: |
    move: Sun Host to Oakvale
    scout: 5 Skinks from Sun Host to Blackfen for troops
    equip: Sun Disc for Old Scale
- position: banners-xalt
  kind: order
  text: |
    2 KROXIGOR AND 30 SKINKS FOR SUN HOST. HOLD POSITION.
  means: Recruit 2 Kroxigor and 30 Skinks for Sun Host, which holds.
  expect: |
    recruit: 2 Kroxigor for Sun Host
    recruit: 30 Skinks for Sun Host
    move: Sun Host hold
- position: banners-xalt
  kind: order
  text: |
    Ally with Priya. Sun Host attacks Ashford.
  means: Alliance with Nightreach; Sun Host to Ashford.
  expect: |
    alliance: Nightreach
    move: Sun Host to Ashford
- position: banners-nightreach
  kind: order
  text: |
    Hi! I said Greyfell at the club but I changed my mind, Black Guard is going to Thornwood! Thanks!
  means: Black Guard moves to Thornwood.
  expect: |
    move: Black Guard to Thornwood
- position: sectors-daemons
  kind: order
  text: |
    Reserve -> Bale; Vanguard -> Tantal; Iron Fist -> Lucan
  means: Three moves.
  expect: |
    move:
      Reserve: Bale
      Vanguard: Tantal
      Iron Fist: Lucan
- position: sectors-daemons
  kind: order
  text: |
    The veil tears. I call an incursion, and the Reserve pours out of the warp onto Anvil. Tremble, mortals.
  means: Incursion of Reserve to Anvil.
  expect: |
    incursion: Reserve to Anvil
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist attacks Dracon with a bombardment.
  means: Iron Fist challenges Dracon with bombardment.
  expect: |
    challenge: Iron Fist at Dracon with bombardment
- position: sectors-daemons
  kind: order
  text: |
    new army called finals week 1000 pts and vanguard takes gehen
  means: Raise Finals Week at 1000; Vanguard moves to Gehen.
  expect: |
    raise: Finals Week 1000
    move: Vanguard to Gehen
- position: sectors-daemons
  kind: order
  text: |
    Please build a rough defense at Malach and add 300 points to the Vanguard.  By my arithmetic that is 16 tokens.  The Reserve moves to Nadir.

    Regards,
    Imran Shah
  means: Rough defence at Malach; reinforce Vanguard by 300; Reserve to Nadir.
  expect: |
    build: rough defence at Malach
    reinforce:
      Vanguard: 300
    move: Reserve to Nadir
- position: sectors-daemons
  kind: order
  text: |
    Put Kais with the vangaurd then move them to Bale

    Sent from my iPhone
  means: Transfer Kais to Vanguard; Vanguard moves to Bale.
  expect: |
    transfer: Kais to Vanguard
    move: Vanguard to Bale
- position: sectors-daemons
  kind: order
  text: |
    ALL ARMIES HOLD. FORCE FIELD AT HARROW.
  means: All three armies hold; build a force field at Harrow.
  expect: |
    move:
      Iron Fist: hold
      Reserve: hold
      Vanguard: hold
    build: force field at Harrow
- position: sectors-orks
  kind: order
  text: |
    OI! Da Reserve is gonna krump Fulgor. Second Wave grabs Thule an' Vanguard grabs Jorvik, cuz dey is ours now.
  means: Reserve challenges Fulgor; Second Wave to Thule; Vanguard to Jorvik.
  expect: |
    challenge: Reserve at Fulgor
    move:
      Second Wave: Thule
      Vanguard: Jorvik
- position: sectors-orks
  kind: order
  text: |
    Season 1:
    - Vanguard to Zenith
    - Second Wave to Quill
    - Reserve to Lucan
    - Raise First Mob, 800 pts
  means: Three moves; raise First Mob at 800.
  expect: |
    move:
      Vanguard: Zenith
      Second Wave: Quill
      Reserve: Lucan
    raise: First Mob 800
- position: sectors-orks
  kind: order
  text: |
    Give second wave another five hundred points and send them to Thule please
  means: Reinforce Second Wave by 500 and move it to Thule.
  expect: |
    reinforce:
      Second Wave: 500
    move: Second Wave to Thule
- position: sectors-orks
  kind: order
  text: |
    vanguard to pallas then waaagh them into malach
  means: Vanguard moves to Pallas, then Waaaghs at Malach.
  expect: |
    move: Vanguard to Pallas
    waaagh: Vanguard to Malach
- position: sectors-orks
  kind: order
  text: |
    Reserve claims Gehen. Back off if I'm outnumbered.
  means: Reserve to Gehen; withdraw if outnumbered.
  expect: |
    move: Reserve to Gehen
    withdraw: if outnumbered
- position: sectors-orks
  kind: order
  text: |
    raise: Rust Mob 1000
    hero: Grimtoof 150 in Rust Mob
    build: rocket battery at Pallas
    challenge: Reserve at Malach
  means: Raise Rust Mob with a hero, build a battery at Pallas, challenge Malach.
  expect: |
    raise: Rust Mob 1000
    hero: Grimtoof 150 in Rust Mob
    build: rocket battery at Pallas
    challenge: Reserve at Malach
- position: sectors-orks
  kind: order
  text: |
    Hi! Could you change Second Wave's name to Da Rain Boyz? My kids picked it! And Vanguard goes to Jorvik. Thanks!
  means: Rename Second Wave to Da Rain Boyz; Vanguard to Jorvik.
  expect: |
    rename: Second Wave to Da Rain Boyz
    move: Vanguard to Jorvik
- position: sectors-setup
  kind: order
  text: |
    tiles: Wyrm, Ember, Fulgor, Iscar, Tharsis, Zephyr
    raise: First Brotherhood 900
    raise: Second Brotherhood 600
    hero: Justicar Thane 150 in First Brotherhood
  means: Tile list, two armies and a hero.
  expect: |
    tiles: Wyrm, Ember, Fulgor, Iscar, Tharsis, Zephyr
    raise: First Brotherhood 900
    raise: Second Brotherhood 600
    hero: Justicar Thane 150 in First Brotherhood
- position: sectors-setup
  kind: order
  text: |
    My first choice for a capital is Anvil, followed by Dracon, Styx and Valour in that order.  I will field two armies of 750 points each, named Hammer and Shield.

    Regards,
    Mei Chan
  means: Tiles Anvil, Dracon, Styx, Valour; Hammer 750 and Shield 750.
  expect: |
    tiles: Anvil, Dracon, Styx, Valour
    raise: Hammer 750
    raise: Shield 750
- position: sectors-setup
  kind: order
  text: |
    can i get tharsis then zephyr then dracon then kestrel ill do armies after class
  means: Tile list only.
  expect: |
    tiles: Tharsis, Zephyr, Dracon, Kestrel
- position: sectors-setup
  kind: order
  text: |
    Tiles, in priority order:
    - Nemesis
    - Morrow
    - Janus
    - Corvin

    Armies:
    - Rainier 500
    - Baker 500
    - Adams 500
  means: Four tiles and three armies of 500.
  expect: |
    tiles: Nemesis, Morrow, Janus, Corvin
    raise: Rainier 500
    raise: Baker 500
    raise: Adams 500
- position: sectors-setup
  kind: order
  text: |
    Vanguard 1000, Reserve 500. Captain Stern (150) leads the Vanguard.
  means: Two armies, and a hero in Vanguard.
  expect: |
    raise: Vanguard 1000
    raise: Reserve 500
    hero: Captain Stern 150 in Vanguard
- position: sectors-setup
  kind: order
  text: |
    I can't make much of the map on this little screen... let's say Perdita, for Shakespeare's sake, and after that Quill, Thule and Moloch...
  means: Tile list Perdita, Quill, Thule, Moloch.
  expect: |
    tiles: Perdita, Quill, Thule, Moloch
- position: sectors-tau
  kind: order
  text: |
    Hi! Home Guard to Ferrum, Second Wave to Wrack, and Reserve to Dirge. Grabbing all the free stuff! Thanks!
  means: Three moves.
  expect: |
    move:
      Home Guard: Ferrum
      Second Wave: Wrack
      Reserve: Dirge
- position: sectors-tau
  kind: order
  text: |
    Our Water Caste envoys travel to Pallas, to bring even the greenskins into the Greater Good. Commander Vashti's Reserve stands fast at Fulgor.
  means: Convert Pallas; Reserve holds.
  expect: |
    convert: Pallas
    move: Reserve hold
- position: sectors-tau
  kind: order
  text: |
    Home Guard +300; Second Wave +200; force field @ Fulgor
  means: Reinforce both capital armies; force field at Fulgor.
  expect: |
    reinforce:
      Home Guard: 300
      Second Wave: 200
    build: force field at Fulgor
- position: sectors-tau
  kind: order
  text: |
    HOME GUARD TO FULGOR, THEN HIT PALLAS. SECOND WAVE TO ISCAR.
  means: Home Guard moves to Fulgor and challenges Pallas; Second Wave to Iscar.
  expect: |
    move:
      Home Guard: Fulgor
      Second Wave: Iscar
    challenge: Home Guard at Pallas
- position: sectors-tau
  kind: order
  text: |
    Raise first cadre with 750 ponts. Reserve to lucan

    Sent from my iPhone
  means: Raise First Cadre at 750; Reserve to Lucan.
  expect: |
    raise: First Cadre 750
    move: Reserve to Lucan
- position: sectors-tau
  kind: order
  text: |
    Please teleport the Second Wave from Ulmar to Fulgor.  I do not trust Dave.

    Regards,
    Mei
  means: Teleport Second Wave to Fulgor.
  expect: |
    teleport: Second Wave to Fulgor
- position: sectors-templars
  kind: order
  text: |
    Second Wave fortifies Dracon. Spearhead to Pyre.
  means: Second Wave fortifies where it stands; Spearhead to Pyre.
  expect: |
    fortify: Second Wave
    move: Spearhead to Pyre
- position: sectors-templars
  kind: order
  text: |
    Reserve goes to Jasper spearhead goes to vigil and second wave can just stay put for now
  means: Reserve to Jasper; Spearhead to Vigil; Second Wave holds.
  expect: |
    move:
      Reserve: Jasper
      Spearhead: Vigil
      Second Wave: hold
- position: sectors-templars
  kind: order
  text: |
    - Second Wave: challenge Malach (w/ bombardment)
    - Spearhead: reinforce 400 pts
    - Reserve: consolidate to Dracon after the fighting
  means: Challenge Malach with bombardment; Spearhead +400; Reserve consolidates to Dracon.
  expect: |
    challenge: Second Wave at Malach with bombardment
    reinforce:
      Spearhead: 400
    consolidate: Reserve to Dracon
- position: sectors-templars
  kind: order
  text: |
    second wave to lethe
  means: Second Wave moves to Lethe.
  expect: |
    move: Second Wave to Lethe
- position: sectors-templars
  kind: order
  text: |
    I finally finished painting that box from Christmas... so I'd like to raise a new army, the Cascade Crusade, at 1,000 points. And send Morgrim's army over to Nadir, would you...

    Karen
  means: Raise Cascade Crusade at 1000; Reserve moves to Nadir.
  expect: |
    raise: Cascade Crusade 1000
    move: Reserve to Nadir
- position: sectors-templars
  kind: order
  text: |
    rough defense @ Dracon; Spearhead -> Nadir; withdraw always
  means: Rough defence at Dracon; Spearhead to Nadir; always withdraw.
  expect: |
    build: rough defence at Dracon
    move: Spearhead to Nadir
    withdraw: always
- position: sectors-templars
  kind: order
  text: |
    RESERVE TO VIGIL AND FORTIFY.
  means: Reserve moves to Vigil and fortifies.
  expect: |
    move: Reserve to Vigil
    fortify: Reserve
- position: ladder-choice
  kind: order
  text: |
    gold mine pls
  means: Choose Gold Mine.
  expect: |
    choose: Gold Mine
- position: ladder-choice
  kind: order
  text: |
    I'll take the Mountain Pass.
  means: Choose Mountain Pass.
  expect: |
    choose: Mountain Pass
- position: ladder-choice
  kind: order
  text: |
    I went back and forth between the Town and the Forest all through lunch... but I do love my war machines, so the Forest it is.
  means: Choose Forest.
  expect: |
    choose: Forest
- position: ladder-choice
  kind: order
  text: |
    Wizzards tower

    Sent from my iPhone
  means: Choose Wizard's Tower.
  expect: |
    choose: Wizard's Tower
- position: ladder-choice
  kind: order
  text: |
    Hi! Shrine for me please, I just finished my battle standard bearer and want to show him off! Thanks!
  means: Choose Shrine.
  expect: |
    choose: Shrine
- position: ladder-choice
  kind: order
  text: |
    key: pond-dune-wren-thunder
    choose: Village
  means: Choose Village.
  expect: |
    choose: Village
- position: ladder-challenge
  kind: order
  text: |
    Challenge Coldmarch for the Town. I'll stake my Ruins.
  means: Challenge Coldmarch for Town staking Ruins.
  expect: |
    challenge: Coldmarch for Town staking Ruins
- position: ladder-challenge
  kind: order
  text: |
    i wanna play imran for his bridge ill put up my temple
  means: Challenge Hazelrealm for Bridge staking Temple.
  expect: |
    challenge: Hazelrealm for Bridge staking Temple
- position: ladder-challenge
  kind: order
  text: |
    I wish to challenge Ironmarch for their Village, and I offer my Wizard's Tower as the stake.  Should I be paired at random, I will stake the Ruins.

    Regards,
    Sue Lindley
  means: Challenge Ironmarch for Village staking Wizard's Tower; random stake Ruins.
  expect: |
    challenge: Ironmarch for Village staking Wizard's Tower
    stake: Ruins
- position: ladder-challenge
  kind: order
  text: |
    Gareth of Coldmarch! The dead covet your Temple. I wager my Ruins against it. Meet me at dusk, if you dare.
  means: Challenge Coldmarch for Temple staking Ruins.
  expect: |
    challenge: Coldmarch for Temple staking Ruins
- position: ladder-challenge
  kind: order
  text: |
    vs Ironmarch; want Road; stake Ruins
  means: Challenge Ironmarch for Road staking Ruins.
  expect: |
    challenge: Ironmarch for Road staking Ruins
- position: ladder-challenge
  kind: order
  text: |
    I'm not going to challenge anybody this month but if I get paired up with someone use the temple as my stake
  means: No challenge; stake Temple if paired at random.
  expect: |
    stake: Temple
- position: ladder-challenge
  kind: order
  text: |
    CHALLENGE HAZELREALM. MY TOWER AGAINST THEIR VILLAGE.
  means: Challenge Hazelrealm for Village staking Wizard's Tower.
  expect: |
    challenge: Hazelrealm for Village staking Wizard's Tower
- position: ladder-challenge
  kind: order
  text: |
    - Opponent: Mei (Ironmarch)
    - Playing for: River
    - Staking: Temple
  means: Challenge Ironmarch for River staking Temple.
  expect: |
    challenge: Ironmarch for River staking Temple
- position: ladder-vote
  kind: order
  text: |
    Hazelrealm gets my vote.
  means: Vote Hazelrealm.
  expect: |
    vote:
      '1.1': Hazelrealm
- position: ladder-vote
  kind: order
  text: |
    neither of them showed so draw i guess
  means: Vote draw.
  expect: |
    vote:
      '1.1': draw
- position: ladder-vote
  kind: order
  text: |
    Oh, I hate judging these... Mei did at least issue the challenge, and Imran has been off skiing at Crystal all month. Give it to Mei...
  means: Vote Ironmarch.
  expect: |
    vote:
      '1.1': Ironmarch
- position: ladder-vote
  kind: order
  text: |
    1.1 -> Ironmarch
  means: Vote Ironmarch.
  expect: |
    vote:
      '1.1': Ironmarch
- position: ladder-vote
  kind: order
  text: |
    Im voting for the lizardmen they got more points

    Sent from my iPhone
  means: Vote Hazelrealm.
  expect: |
    vote:
      '1.1': Hazelrealm
- position: warbands-entry
  kind: order
  text: |
    - Name: Pike Place Fishmongers
    - Type: Mercenaries
    - Rating: 104
    - Start: Eel Stairs, then Rookery
    - Bonus: Eel Stairs + Old Mint
  means: Full entry.
  expect: |
    warband: Pike Place Fishmongers
    type: Mercenaries
    rating: 104
    start: Eel Stairs, Rookery
    bonus: Eel Stairs, Old Mint
- position: warbands-entry
  kind: order
  text: |
    Hi! My warband is called Trash Pandas and they're Skaven! I'd like to start at the Rookery, or Bone Orchard if that's taken. Thanks!
  means: Name, type and start list.
  expect: |
    warband: Trash Pandas
    type: Skaven
    start: Rookery, Bone Orchard
- position: warbands-entry
  kind: order
  text: |
    start me at old mint and bonuses r rookery and bone orchard
  means: Start at Old Mint; bonus Rookery and Bone Orchard.
  expect: |
    start: Old Mint
    bonus: Rookery, Bone Orchard
- position: warbands-entry
  kind: order
  text: |
    Please enter my warband under the name Ballard Irregulars.  They are Witch Hunters, with a rating of 96.  My starting preferences are Powder Store, Gallows Green and Candle Street, in that order.  My two bonus locations are Powder Store and Rookery.

    Regards,
    Ann Price
  means: Full entry.
  expect: |
    warband: Ballard Irregulars
    type: Witch Hunters
    rating: 96
    start: Powder Store, Gallows Green, Candle Street
    bonus: Powder Store, Rookery
- position: warbands-entry
  kind: order
  text: |
    warband: The Auditors
    type: Undead
    rating: 110
    start: Debtors' Gaol, Old Mint
    bonus: Bone Orchard, Eel Stairs
  means: Full entry.
  expect: |
    warband: The Auditors
    type: Undead
    rating: 110
    start: Debtors' Gaol, Old Mint
    bonus: Bone Orchard, Eel Stairs
- position: warbands-entry
  kind: order
  text: |
    Call them Night Ferry. Rating is 112.
  means: Name Night Ferry; rating 112.
  expect: |
    warband: Night Ferry
    rating: 112
- position: warbands-entry
  kind: order
  text: |
    Obviously I have to start in the plague hospital ha ha and for my secret ones I'll do the glass garden and the moth library
  means: Start at Plague Hospital; bonus Glass Garden and Moth Library.
  expect: |
    start: Plague Hospital
    bonus: Glass Garden, Moth Library
- position: warbands-week
  kind: order
  text: |
    Playing Dave this week, at the Powder Store.
  means: Play Silvermarch at Powder Store.
  expect: |
    play: Silvermarch
    where: Powder Store
- position: warbands-week
  kind: order
  text: |
    down to play anyone rookery if possible
  means: Play anyone, at Rookery.
  expect: |
    play: anyone
    where: Rookery
- position: warbands-week
  kind: order
  text: |
    Hi! Gareth and I are meeting at Mox on Tuesday for our game! First choice is Eel Stairs, second is Old Mint. Thanks!
  means: Play Crowland; Eel Stairs, then Old Mint.
  expect: |
    play: Crowland
    where: Eel Stairs, Old Mint
- position: warbands-week
  kind: order
  text: |
    WILL PLAY HERONCROWN. PLAGUE HOSPITAL. ON MY OWN GROUND I ATTACK.
  means: Play Heroncrown at Plague Hospital; stance attack.
  expect: |
    play: Heroncrown
    where: Plague Hospital
    stance: attack
- position: warbands-week
  kind: order
  text: |
    play Silvermarch, else anyone; Rookery > Old Mint > Candle Street
  means: Play Silvermarch or anyone; three locations in order.
  expect: |
    play: Silvermarch, anyone
    where: Rookery, Old Mint, Candle Street
- position: warbands-week
  kind: order
  text: |
    Put me down aginst Ann

    Sent from my iPhone
  means: Play Heroncrown.
  expect: |
    play: Heroncrown
- position: warbands-week
  kind: order
  text: |
    The Grey Sisters sharpen their knives for the Lantern Men of Crowland. We shall meet them on the Eel Stairs and put out their little lights.
  means: Play Crowland at Eel Stairs.
  expect: |
    play: Crowland
    where: Eel Stairs
- position: warbands-week
  kind: order
  text: |
    I'm free all week, one of the joys of retirement... happy to play Ann or Dave. And I'd like to fight over the Moth Library, naturally...
  means: Play Heroncrown or Silvermarch, at Moth Library.
  expect: |
    play: Heroncrown, Silvermarch
    where: Moth Library
- position: warbands-regroup
  kind: order
  text: |
    ABANDON BONE ORCHARD.
  means: Abandon Bone Orchard.
  expect: |
    abandon: Bone Orchard
- position: warbands-regroup
  kind: order
  text: |
    ya ditch the orchard i want the hospital
  means: Abandon Bone Orchard.
  expect: |
    abandon: Bone Orchard
- position: warbands-regroup
  kind: order
  text: |
    Trading a two point location for a one point location makes no sense.  I will keep Bone Orchard and abandon nothing.

    Regards,
    Imran
  means: Abandon nothing.
  expect: |
    abandon: none
- position: warbands-regroup
  kind: order
  text: |
    Yeah go ahead and give up the bone orchard I didn't win that game for nothing
  means: Abandon Bone Orchard.
  expect: |
    abandon: Bone Orchard
- position: warbands-regroup
  kind: order
  text: |
    Keeping what I have. Ann can have the hospital.
  means: Abandon nothing.
  expect: |
    abandon: none
- position: banners-alert
  kind: result
  text: |
    Yes, that's right.
  means: Confirm 1.1.
  expect: |
    confirm: 1.1
- position: banners-alert
  kind: result
  text: |
    Tom's report is accurate.  My losses were 45 Men-at-Arms, 6 Sworn Knights and 4 Squires.

    Regards,
    Pete
  means: Confirm, with own losses.
  expect: |
    confirm: 1.1, removed 45 Men-at-Arms, 6 Sworn Knights, 4 Squires
- position: banners-alert
  kind: result
  text: |
    ya he wrecked me lol i lost 60 men at arms and the duke
  means: Confirm; lost 60 Men-at-Arms and the Duke.
  expect: |
    confirm: 1.1, removed 60 Men-at-Arms, 1 Duke
- position: banners-alert
  kind: result
  text: |
    No Tom won but it was only a minor

    Sent from my iPhone
  means: Own result, a minor win for Fernland.
  expect: |
    result: 1.1 Fernland minor
- position: banners-alert
  kind: result
  text: |
    NEGATIVE. I DISPUTE THAT REPORT.
  means: Dispute 1.1.
  expect: |
    dispute: 1.1
- position: banners-alert
  kind: result
  text: |
    confirm: 1.1, removed 30 Men-at-Arms, 5 Oathbound Riders
  means: Confirm, with losses.
  expect: |
    confirm: 1.1, removed 30 Men-at-Arms, 5 Oathbound Riders
- position: banners-two-battles
  kind: result
  text: |
    Solid win for me at Alderfield. Harrowmead was a draw.
  means: 1.1 Fernland solid; 1.2 draw.
  expect: |
    result: 1.1 Fernland solid
    result: 1.2 draw
- position: banners-two-battles
  kind: result
  text: |
    Battle 1.1
    - Fernland minor win
    - Lost 38 Horned Raiders, 12 Runts

    Battle 1.2
    - Stagland solid win
    - Lost 90 Horned Raiders, Ulric
  means: Both results with losses.
  expect: |
    result: 1.1 Fernland minor, removed 38 Horned Raiders, 12 Runts
    result: 1.2 Stagland solid, removed 90 Horned Raiders, 1 Ulric
- position: banners-two-battles
  kind: result
  text: |
    rob massacred me rip havent played pete yet
  means: 1.2 Stagland massacre.
  expect: |
    result: 1.2 Stagland massacre
- position: banners-two-battles
  kind: result
  text: |
    I picked up extra shifts and there's no way I can get a game in with Rob so just let the dice decide Harrowmead
  means: Settle 1.2 on paper.
  expect: |
    paper: 1.2
- position: banners-two-battles
  kind: result
  text: |
    CONCEDE 1.2 TO STAGLAND.
  means: Concede 1.2.
  expect: |
    concede: 1.2
- position: banners-two-battles
  kind: result
  text: |
    Hi! Pete and I played last night and I beat him, solid win! I lost 25 Horned Raiders and 3 Axe Herd. Such a fun game! Thanks!
  means: 1.1 Fernland solid, with losses.
  expect: |
    result: 1.1 Fernland solid, removed 25 Horned Raiders, 3 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    1.1 -> Nightrealm minor; removed 52 Raiders, 20 Runts
  means: 1.1 Nightrealm minor, with losses.
  expect: |
    result: 1.1 Nightrealm minor, removed 52 Horned Raiders, 20 Runts
- position: banners-ruling
  kind: result
  text: |
    I have spoken with both players and looked at the photographs.  Fernland's report stands.

    Regards,
    The GM
  means: Uphold Fernland.
  expect: |
    ruling:
      '1.1': uphold Fernland
- position: banners-ruling
  kind: result
  text: |
    Call it a draw.
  means: Rule a draw.
  expect: |
    ruling:
      '1.1': draw
- position: banners-ruling
  kind: result
  text: |
    they cant agree so just let the dice do it
  means: Leave it to the dice.
  expect: |
    ruling:
      '1.1': paper
- position: banners-ruling
  kind: result
  text: |
    Those two... I was at the next table and Tom did win, though not by as much as he thinks. Minor win for Fernland, and that's final...
  means: Rule Fernland minor.
  expect: |
    ruling:
      '1.1': Fernland minor
- position: sectors-alert
  kind: result
  text: |
    yep
  means: Confirm 1.1.
  expect: |
    confirm: 1.1
- position: sectors-alert
  kind: result
  text: |
    Hi! Yes, Dave won fair and square! My Reserve had 350 points left. Thanks!
  means: Confirm; own Reserve has 350 left.
  expect: |
    confirm: 1.1, left Reserve of Solace 350
- position: sectors-alert
  kind: result
  text: |
    Confirming 1.1
    - 275 pts left in my Reserve
    - Vashti was killed
    - Consolidate Home Guard to Fulgor
  means: Confirm with points left and a fallen hero; consolidate.
  expect: |
    confirm: 1.1, left Reserve of Solace 275, fallen Vashti
    consolidate: Home Guard to Fulgor
- position: sectors-alert
  kind: result
  text: |
    No that's not right it was a tie we both had two objectives when the store closed
  means: Own result, a draw.
  expect: |
    result: 1.1 draw
- position: sectors-battle
  kind: result
  text: |
    WE KRUMPED 'EM! Lucan belongs to Styx. I got 550 points of boyz left an' da fishfaces got 200.
  means: Styx won; 550 and 200 left.
  expect: |
    result: 1.1 Styx, left Reserve of Styx 550, Reserve of Solace 200
- position: sectors-battle
  kind: result
  text: |
    Mei won the battle at Lucan.  I had 250 points remaining and she had 600.  Ulric was killed.  Three vehicles were wrecked in all.

    Regards,
    Dave Mercer
  means: Solace won; 250 and 600 left; Ulric fell; 3 wrecks.
  expect: |
    result: 1.1 Solace, left Reserve of Styx 250, Reserve of Solace 600, fallen Ulric, wrecks 3
- position: sectors-battle
  kind: result
  text: |
    Orks won. Waagh the reserve to Dirge

    Sent from my iPhone
  means: Styx won; Waaagh Reserve to Dirge.
  expect: |
    result: 1.1 Styx
    waaagh: Reserve to Dirge
- position: sectors-battle
  kind: result
  text: |
    result: 1.1 draw, left Reserve of Styx 400, Reserve of Solace 425
  means: Draw with points left.
  expect: |
    result: 1.1 draw, left Reserve of Styx 400, Reserve of Solace 425
- position: sectors-battle
  kind: result
  text: |
    Can't get across this week. I concede Lucan.
  means: Concede 1.1.
  expect: |
    concede: 1.1
- position: ladder-alert
  kind: result
  text: |
    AFFIRMATIVE.
  means: Confirm 1.2.
  expect: |
    confirm: 1.2
- position: ladder-alert
  kind: result
  text: |
    Sadly, yes... my vampire blew himself up on turn two and it was all downhill from there. Well played, Gareth...
  means: Confirm 1.2.
  expect: |
    confirm: 1.2
- position: ladder-alert
  kind: result
  text: |
    wait no i won that one
  means: Own result, Hollowland won.
  expect: |
    result: 1.2 Hollowland
- position: ladder-alert
  kind: result
  text: |
    No. We haven't played yet.
  means: Dispute 1.2, as not played.
  expect: |
    dispute: 1.2
- position: ladder-battle
  kind: result
  text: |
    Beat Sue last nite. Ill take her ruins

    Sent from my iPhone
  means: Coldmarch won, and takes the stake.
  expect: |
    result: 1.2 Coldmarch
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    1.2 -> Coldmarch win; roll for new territory
  means: Coldmarch won, and rolls.
  expect: |
    result: 1.2 Coldmarch
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Hi! Sue got me this time. Those ghouls are so mean! Thanks!
  means: Hollowland won.
  expect: |
    result: 1.2 Hollowland
- position: ladder-battle
  kind: result
  text: |
    Sue and I played on Saturday and we tied
  means: Draw.
  expect: |
    result: 1.2 draw
- position: ladder-battle
  kind: result
  text: |
    I lost battle 1.2 to Hollowland.  I also played an extra game on Sunday, in which I beat Hazelrealm for their Bridge, staking my Temple.

    Regards,
    Gareth
  means: Hollowland won 1.2; a further game won against Hazelrealm.
  expect: |
    result: 1.2 Hollowland
    further: beat Hazelrealm for Bridge staking Temple
- position: warbands-alert
  kind: result
  text: |
    Correct. My new rating is 108.
  means: Confirm; rating 108.
  expect: |
    confirm: 1.1
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    ya imran won gg im at 94 now
  means: Confirm; rating 94.
  expect: |
    confirm: 1.1
    rating: 94
- position: warbands-alert
  kind: result
  text: |
    Yea thats rigth

    Sent from my iPhone
  means: Confirm.
  expect: |
    confirm: 1.1
- position: warbands-alert
  kind: result
  text: |
    dispute: 1.1 we stopped after round 3 and agreed to finish Thursday
  means: Dispute, as the game is unfinished.
  expect: |
    dispute: 1.1
- position: warbands-battle
  kind: result
  text: |
    won; rating 100 -> 123
  means: Heroncrown won; rating 123.
  expect: |
    result: 1.1 Heroncrown
    rating: 123
- position: warbands-battle
  kind: result
  text: |
    Imran's Grey Sisters won, I'm afraid... I failed my very first rout test. We did pick up a little experience, so my rating is now 106...

    Ann
  means: Eldermarch won; rating 106.
  expect: |
    result: 1.1 Eldermarch
    rating: 106
- position: warbands-battle
  kind: result
  text: |
    DRAW. RATING 111.
  means: Draw; rating 111.
  expect: |
    result: 1.1 draw
    rating: 111
- position: warbands-battle
  kind: result
  text: |
    The Grey Sisters came to the Plague Hospital and left on stretchers. Victory to Heroncrown!
  means: Heroncrown won.
  expect: |
    result: 1.1 Heroncrown
- position: warbands-battle
  kind: result
  text: |
    I'm home sick and I'm not going to make it so I forfeit tell Imran I'm sorry
  means: Concede 1.1.
  expect: |
    concede: 1.1
- position: banners-aldermark
  kind: chat
  text: |
    For the information of the other members, 12:00 GMT is 4:00 in the morning in Seattle.  Could we move the deadline to a more civilized hour?

    Regards,
    Karen
  means: Complains about the deadline.
- position: banners-beastmen
  kind: chat
  text: |
    160 horned raiders?? bro i own like 30
  means: Remarks on the size of the army.
- position: banners-karn-dural
  kind: chat
  text: |
    Dwarfs digging a tunnel that takes two seasons and costs a fortune... anyone who lived through Bertha will call that optimistic...
  means: A joke about tunnels.
- position: banners-nightreach
  kind: chat
  text: |
    Hi! I just bought 10 Corsairs on eBay and they came already painted! I'll bring them Thursday to show everyone!
  means: Bought real miniatures.
- position: banners-undead
  kind: chat
  text: |
    Anybody got 20 skeletons I can borow. Mine are still in a box from the move to Renton

    Sent from my iPhone
  means: Asks to borrow models.
- position: banners-xalt
  kind: chat
  text: |
    Got it. Orders coming this weekend.
  means: Acknowledges the letter.
- position: banners-two-battles
  kind: chat
  text: |
    Scheduling FYI:
    - Alderfield vs Pete: Thursday 6:30
    - Harrowmead vs Rob: Saturday, time TBD
  means: Says when the games will be.
- position: banners-ruling
  kind: chat
  text: |
    I've asked Tom and Pete for photos of the table.
  means: The GM is gathering evidence.
- position: sectors-daemons
  kind: chat
  text: |
    Harrow hungers, Malach burns, and the Dark Gods laugh. Good luck to all. You will need it.
  means: Banter.
- position: sectors-orks
  kind: chat
  text: |
    Can somebody reserve the big table for Thursday I'm stuck on I-5 and nothing is moving
  means: Asks for a real table to be booked.
- position: sectors-setup
  kind: chat
  text: |
    no map attached; can't tell what touches Anvil or Dracon
  means: Says that the map is missing.
- position: sectors-templars
  kind: chat
  text: |
    MESSAGE RECEIVED. SPEARHEAD IS STILL IN PRIMER. NO LAUGHING.
  means: Acknowledges; models are unpainted.
- position: sectors-battle
  kind: chat
  text: |
    900 v 900 lets gooo loser buys teriyaki
  means: Excited before the game.
- position: sectors-alert
  kind: chat
  text: |
    Tell Dave he left his tape mesure and 2 trukks at my place

    Sent from my iPhone
  means: Lost property.
- position: ladder-choice
  kind: chat
  text: |
    The mountain pass is closed for snow, so I am still in Ellensburg and will miss this week's meeting.  I will study the list when I get home.

    Regards,
    Gareth
  means: He is delayed by a real pass.
- position: ladder-challenge
  kind: chat
  text: |
    Hi! The real challenge is going to be finding a babysitter! Gareth's Chaos Dwarfs look amazing by the way!
  means: Small talk.
- position: ladder-vote
  kind: chat
  text: |
    fyi vote deadline (Jan 8) is earlier than results deadline (Jan 26); bug?
  means: Queries the dates.
- position: ladder-battle
  kind: chat
  text: |
    Seahawks won! See you all Thursday.
  means: Football talk.
- position: warbands-entry
  kind: chat
  text: |
    What lovely names... I worked thirty years in what might as well have been the Moth Library. And I haven't seen "Gaol" spelled that way since Oscar Wilde...
  means: Admires the names.
- position: warbands-week
  kind: chat
  text: |
    Terrain status:
    - Rookery is built
    - Old Mint needs paint
    - Dave has the glue gun
  means: Reports on scenery.
- position: warbands-regroup
  kind: chat
  text: |
    Hi! Please tell Ann her Plague Hospital model is gorgeous! The tiny beds! Thanks!
  means: A compliment.
- position: warbands-battle
  kind: chat
  text: |
    does anyone have imrans number hes not answering email
  means: Asks for contact details.
- position: banners-aldermark
  kind: doubt
  text: |
    Don't send River Watch to Blackfen. I'm still thinking.
  means: Negates a move; orders nothing.
- position: banners-beastmen
  kind: doubt
  text: |
    Next year I intend to build a castle at Eaglecross, once the spring income has arrived.  This season's orders will follow separately.

    Regards,
    Tom
  means: A plan for a later turn.
- position: banners-karn-dural
  kind: doubt
  text: |
    if i tunnel to millbrook can karen see it coming
  means: A question about a move.
- position: banners-nightreach
  kind: doubt
  text: |
    Move the black guard to Reedmere actually no wait scratch that I need to talk to Tom first
  means: A move taken back.
- position: banners-undead
  kind: doubt
  text: |
    q: would merging Old Guard into Copperburg Host cut upkeep?
  means: A question about a merge.
- position: banners-xalt
  kind: doubt
  text: |
    I had half a mind to march the Sun Host to Ashford... but Karen did drive me to the airport, so perhaps not. Let me sleep on it...
  means: Thought of a move and dropped it.
- position: banners-alert
  kind: doubt
  text: |
    If I say yes do I realy lose 949 points

    Sent from my iPhone
  means: Asks about confirming.
- position: banners-two-battles
  kind: doubt
  text: |
    Hi! If I concede Harrowmead, does that count as a massacre for Rob? Just wondering! Thanks!
  means: Asks about conceding.
- position: banners-ruling
  kind: doubt
  text: |
    NOT UPHOLDING FERNLAND OR ANYONE ELSE UNTIL I SEE THE SCORE SHEET.
  means: No ruling yet.
- position: sectors-daemons
  kind: doubt
  text: |
    Can Iron Fist move to Lucan and still challenge Pallas?
  means: A rules question.
- position: sectors-orks
  kind: doubt
  text: |
    No Waaagh yet, ladz. NEXT season da Reserve stomps Malach.
  means: A plan for next season.
- position: sectors-tau
  kind: doubt
  text: |
    Ideas for season 2 (not orders):
    - Force field at Fulgor
    - Home Guard to Quill
  means: Ideas for a later turn.
- position: sectors-templars
  kind: doubt
  text: |
    spearhead to nadir
    wait nvm imran is prob going there ignore this
  means: A move taken back.
- position: sectors-battle
  kind: doubt
  text: |
    I was winning when the store closed but we have two turns left so don't put it down as a win yet
  means: The game is unfinished.
- position: ladder-choice
  kind: doubt
  text: |
    if I pick Temple again, does it stack -> 2 wizard lords?
  means: Asks about a choice.
- position: ladder-challenge
  kind: doubt
  text: |
    Next month Im gonna challange Gareth for his town. Not this month tho

    Sent from my iPhone
  means: A challenge in a later month.
- position: ladder-alert
  kind: doubt
  text: |
    I cannot confirm or dispute this until I have added up the victory points again.  I will write tomorrow.

    Regards,
    Sue
  means: Neither confirms nor disputes yet.
- position: ladder-vote
  kind: doubt
  text: |
    Hi! Would Imran find out if I voted for Ironmarch? We carpool! Thanks!
  means: Asks about a vote.
- position: warbands-entry
  kind: doubt
  text: |
    If I start at the Rookery, can it also be a bonus location?
  means: A rules question.
- position: warbands-week
  kind: doubt
  text: |
    Dave and I were going to play at the Powder Store, but his daughter is visiting, so that's off... I'll let you know if I find someone else...
  means: A game called off.
- position: warbands-regroup
  kind: doubt
  text: |
    if i abandon bone orchard can i get it back next week
  means: Asks about abandoning.
- position: warbands-alert
  kind: doubt
  text: |
    CONFIRM 1.1. BELAY THAT. CHECKING WITH IMRAN FIRST.
  means: A confirmation taken back.
