# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 24
replies:
# ---------------- orders: banners
- position: banners-aldermark
  kind: order
  text: |
    Crown Host to Southwatch, River Watch to Oakvale
  means: Move both banners as named.
  expect: |
    move:
      Crown Host: Southwatch
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    Hi,

    I don't like the look of Ann sitting next door so River Watch will stay put in Ashford. Crown Host can take Redwater.

    Thanks
    Mei
  means: River Watch holds; Crown Host moves to Redwater.
  expect: |
    move:
      River Watch: hold
      Crown Host: Redwater
- position: banners-aldermark
  kind: order
  text: |
    force march crown host through millbrook to ashford, happy to pay the 100
  means: Crown Host makes a forced march to Ashford by Millbrook.
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
- position: banners-aldermark
  kind: order
  text: |
    - Crown Host > Highmoor
    - River Watch hold
    - 16 halberdiers for River Watch
  means: Crown Host to Highmoor, River Watch holds and gets 16 Halberdiers.
  expect: |
    move:
      Crown Host: Highmoor
      River Watch: hold
    recruit: 16 Halberdiers for River Watch
- position: banners-aldermark
  kind: order
  text: |
    Buy the Heirloom Sword for Edda and Gilded Plate for Brandt please.
  means: Equip Marshal Edda with the sword and Captain Brandt with the plate.
  expect: |
    equip:
      - Heirloom Sword for Marshal Edda
      - Gilded Plate for Captain Brandt
- position: banners-aldermark
  kind: order
  text: |
    Both banners to Redwater.

    Sent from my iPhone
  means: Both banners move to Redwater.
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Redwater
- position: banners-aldermark
  kind: order
  text: |
    Had a word with Imran at the club and we're teaming up, so alliance with Karn Dural. Crown Host marches on Southwatch.
  means: Offer alliance to Karn Dural; Crown Host to Southwatch.
  expect: |
    alliance: Karn Dural
    move: Crown Host to Southwatch
- position: banners-aldermark
  kind: order
  text: |
    River watch falls back to Milbrook
  means: River Watch moves to Millbrook.
  expect: |
    move: River Watch to Millbrook
- position: banners-beastmen
  kind: order
  text: |
    Red Company to Longholm. Rookburg Host to Swanhaven.
  means: Move both banners as named.
  expect: |
    move:
      Red Company: Longholm
      Rookburg Host: Swanhaven
- position: banners-beastmen
  kind: order
  text: |
    The horns sound and the herds are hungry! Rookburg Host descends upon Hazelfield while the Red Company tramples Bramblewaste. Let the elves weep.
  means: Rookburg Host to Hazelfield, Red Company to Bramblewaste.
  expect: |
    move:
      Rookburg Host: Hazelfield
      Red Company: Bramblewaste
- position: banners-beastmen
  kind: order
  text: |
    Shopping first:
    3 minotaurs and a tusk cart for Rookburg Host
    40 raiders for Red Company
    Gore Axe for Gorbad

    Then Rookburg Host attacks Ashdown.
    Sue
  means: Buy the listed units and axe, and move Rookburg Host to Ashdown.
  expect: |
    recruit:
      - 3 Minotaurs for Rookburg Host
      - 1 Tusk Cart for Rookburg Host
      - 40 Horned Raiders for Red Company
    equip: Gore Axe for Gorbad
    move: Rookburg Host to Ashdown
- position: banners-beastmen
  kind: order
  text: |
    start building a castle at owlmoss and send red company there to guard it
  means: Build a castle in Owlmoss; Red Company moves there.
  expect: |
    castle: Owlmoss
    move: Red Company to Owlmoss
- position: banners-beastmen
  kind: order
  text: |
    Don't raid Hazelfield, I promised Ann I'd behave. Red Company goes to Swanhaven.
  means: Restrain raids on Hazelfield; Red Company to Swanhaven.
  expect: |
    restrain: Hazelfield
    move: Red Company to Swanhaven
- position: banners-beastmen
  kind: order
  text: |
    Merge Red Company into Rookburg Host please
  means: Merge the banners.
  expect: |
    merge: Red Company into Rookburg Host
- position: banners-beastmen
  kind: order
  text: |
    Send 10 runts from Red Company to have a look at what troops Mei has in Ashdown. Both banners stay home this turn.
  means: Scout Ashdown for troops with 10 Runts; both banners hold.
  expect: |
    scout: 10 Runts from Red Company to Ashdown for troops
    move:
      Red Company: hold
      Rookburg Host: hold
- position: banners-beastmen
  kind: order
  text: |
    turn: 1
    key: mango-temple-jasper-ash
    move:
      Red Company: Bramblewaste
      Rookburg Host: Longholm
    recruit: 1 Bone Caller for Red Company
    losses: troops
  means: The form as written.
  expect: |
    move:
      Red Company: Bramblewaste
      Rookburg Host: Longholm
    recruit: 1 Bone Caller for Red Company
    losses: troops
- position: banners-karn-dural
  kind: order
  text: |
    Greyfell please
  means: The only banner moves to Greyfell.
  expect: |
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    Oath Throng tunnels to Millbrook. Sorry Mei!
  means: Tunnel to Millbrook.
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Morning all. I'll take Highmoor with the Throng and recruit 20 crossbowmen. Rest of the gold stays in the vault like a proper dwarf.
    Imran
  means: Move to Highmoor, recruit 20 Crossbowmen.
  expect: |
    move: Oath Throng to Highmoor
    recruit: 20 Crossbowmen
- position: banners-karn-dural
  kind: order
  text: |
    give borri the ancestor axe and rune mail
  means: Equip Thane Borri with both items.
  expect: |
    equip:
      - Ancestor Axe for Thane Borri
      - Rune Mail for Thane Borri
- position: banners-karn-dural
  kind: order
  text: |
    Oath Throng stays in Deepdelve. Add a Hold Cannon and 10 Gate Wardens to it.
  means: Hold, and recruit a cannon and 10 Gate Wardens for the banner.
  expect: |
    move:
      Oath Throng: hold
    recruit:
      - 1 Hold Cannon for Oath Throng
      - 10 Gate Wardens for Oath Throng
- position: banners-karn-dural
  kind: order
  text: |
    Can you rename Oath Throng to Borri's Grumblers? Ta
  means: Rename the banner.
  expect: |
    rename: Oath Throng to Borri's Grumblers
- position: banners-karn-dural
  kind: order
  text: |
    1. Ally with Aldermark
    2. Oath Throng to Greyfell
    3. 25 more warriors
  means: Alliance with Aldermark, move to Greyfell, recruit 25 Warriors.
  expect: |
    alliance: Aldermark
    move: Oath Throng to Greyfell
    recruit: 25 Warriors
- position: banners-nightreach
  kind: order
  text: |
    Black Guard moves to Gullstrand
  means: Move to Gullstrand.
  expect: |
    move: Black Guard to Gullstrand
- position: banners-nightreach
  kind: order
  text: |
    Whisper slips into Ashford to kill the wizard. The Black Guard holds.
  means: Assassinate the wizard in Ashford; banner holds.
  expect: |
    assassinate: wizard in Ashford
    move:
      Black Guard: hold
- position: banners-nightreach
  kind: order
  text: |
    attack ashford with everything. also 30 corsairs for the black guard
  means: Black Guard to Ashford, with 30 more Corsairs.
  expect: |
    move: Black Guard to Ashford
    recruit: 30 Corsairs for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Hello,
    I was going to go for Greyfell but I expect Imran will be there, so Thornwood instead. And a Cruel Edge for Varesh.
    Best wishes, Ann
  means: Move to Thornwood; equip Varesh.
  expect: |
    move: Black Guard to Thornwood
    equip: Cruel Edge for Varesh
- position: banners-nightreach
  kind: order
  text: |
    Split a new banner off the Black Guard called Night Knives, with Whisper, 60 corsairs and 35 spearmen.
  means: Form Night Knives from the Black Guard with these models.
  expect: |
    form: Night Knives from Black Guard with 1 Whisper, 60 Corsairs, 35 Spearmen
- position: banners-nightreach
  kind: order
  text: |
    Recruit a witch and two dozen spearmen
  means: Recruit 1 Witch and 24 Spearmen.
  expect: |
    recruit:
      - 1 Witch
      - 24 Spearmen
- position: banners-nightreach
  kind: order
  text: |
    BG to Reedmere, take any march losses in troops not gold
  means: Black Guard to Reedmere; pay losses in troops.
  expect: |
    move: Black Guard to Reedmere
    losses: troops
- position: banners-undead
  kind: order
  text: |
    Goldkeep Host - Barrowcross
    Iron Fangs - Duskness
  means: Move both banners as named.
  expect: |
    move:
      Goldkeep Host: Barrowcross
      Iron Fangs: Duskness
- position: banners-undead
  kind: order
  text: |
    Iron fangs to hawkhurst and the Host to sunvine. Raise the dead as skeletons, I haven't got any more zombies painted
  means: Move both banners; raise skeletons.
  expect: |
    move:
      Iron Fangs: Hawkhurst
      Goldkeep Host: Sunvine
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    100 skeletons for each banner please. Gareth
  means: Recruit 100 Skeletons for each of the two banners.
  expect: |
    recruit:
      - 100 Skeletons for Goldkeep Host
      - 100 Skeletons for Iron Fangs
- position: banners-undead
  kind: order
  text: |
    Move 50 zombies from Iron Fangs over to Goldkeep Host, then Goldkeep Host goes to Dunbower.
  means: Transfer 50 Zombies; Goldkeep Host to Dunbower.
  expect: |
    transfer: 50 Zombies from Iron Fangs to Goldkeep Host
    move: Goldkeep Host to Dunbower
- position: banners-undead
  kind: order
  text: |
    The Count stirs from his long sleep. Vashti shall lead the Iron Fangs to Slatehurst, bearing the Shroud of Night. The Goldkeep Host remains to guard the crypt.
  means: Iron Fangs to Slatehurst; Shroud of Night for Vashti; Goldkeep Host holds.
  expect: |
    move:
      Iron Fangs: Slatehurst
      Goldkeep Host: hold
    equip: Shroud of Night for Vashti
- position: banners-undead
  kind: order
  text: |
    scout Sunvine for resources with 5 wolves from the iron fangs
  means: Scout Sunvine for resources.
  expect: |
    scout: 5 Grave Wolves from Iron Fangs to Sunvine for resources
- position: banners-undead
  kind: order
  text: |
    I'm renouncing the alliance with Sue, nothing personal. Goldkeep Host to Hawkhurst, Iron Fangs to Barrowcros.
  means: Renounce the alliance; move both banners.
  expect: |
    alliance: renounce
    move:
      Goldkeep Host: Hawkhurst
      Iron Fangs: Barrowcross
- position: banners-xalt
  kind: order
  text: |
    sun host to saltmarsh x
  means: Move to Saltmarsh.
  expect: |
    move: Sun Host to Saltmarsh
- position: banners-xalt
  kind: order
  text: |
    Sun Host goes to Oakvale, but if anyone moves into Reedmere it holds instead.
  means: Move to Oakvale, with a conditional to hold if anyone moves to Reedmere.
  expect: |
    move: Sun Host to Oakvale
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    Hi! 15 saurus and 2 kroxigor for the Sun Host, and then off to Thornwood. Thanks for running this :)
    Lucy
  means: Recruit for Sun Host and move to Thornwood.
  expect: |
    recruit:
      - 15 Saurus for Sun Host
      - 2 Kroxigor for Sun Host
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    Staying where I am this season. 6 skinks to scout the troops in Blackfen.
  means: Sun Host holds; 6 Skinks scout Blackfen for troops.
  expect: |
    move:
      Sun Host: hold
    scout: 6 Skinks from Sun Host to Blackfen for troops
- position: banners-xalt
  kind: order
  text: |
    Move: Ashford
    Buy: Horned Behemoth
    Jade club on Old Scale
  means: Move to Ashford, recruit a Behemoth, equip Old Scale.
  expect: |
    move: Sun Host to Ashford
    recruit: 1 Horned Behemoth
    equip: Jade Club for Old Scale
- position: banners-xalt
  kind: order
  text: |
    Sorry, change of plan, make it Oakvale not Saltmarsh
  means: Sun Host moves to Oakvale.
  expect: |
    move: Sun Host to Oakvale
- position: banners-xalt
  kind: order
  text: |
    I'd like to offer Nightreach an alliance. No move.
  means: Alliance with Nightreach; banner holds.
  expect: |
    alliance: Nightreach
    move:
      Sun Host: hold
# ---------------- orders: sectors
- position: sectors-daemons
  kind: order
  text: |
    Reserve to Nemesis, Second Wave to Vigil, Home Guard to Orison.
  means: Move the three armies.
  expect: |
    move:
      Reserve: Nemesis
      Second Wave: Vigil
      Home Guard: Orison
- position: sectors-daemons
  kind: order
  text: |
    Home Guard attacks Rictus with a bombardment. Blood for the blood god etc
  means: Home Guard challenges Rictus with bombardment.
  expect: |
    challenge: Home Guard at Rictus with bombardment
- position: sectors-daemons
  kind: order
  text: |
    I'll use the incursion to drop Reserve on Avern. Second Wave claims Nadir.
    K
  means: Incursion of Reserve to Avern; Second Wave to Nadir.
  expect: |
    incursion: Reserve to Avern
    move: Second Wave to Nadir
- position: sectors-daemons
  kind: order
  text: |
    new army please, 1000 pts, call it The Unclean
  means: Raise The Unclean with 1000 points.
  expect: |
    raise: The Unclean 1000
- position: sectors-daemons
  kind: order
  text: |
    Add 500 points to Second Wave and put a force field on Kronos
  means: Reinforce Second Wave by 500; build a force field at Kronos.
  expect: |
    reinforce:
      Second Wave: 500
    build: force field at Kronos
- position: sectors-daemons
  kind: order
  text: |
    Evening,
    Home Guard into Vesper, and Reserve moves up to Kronos behind them. If I bump into someone bigger, withdraw if outnumbered.
    Karen
  means: Two moves; withdraw if outnumbered.
  expect: |
    move:
      Home Guard: Vesper
      Reserve: Kronos
    withdraw: if outnumbered
- position: sectors-daemons
  kind: order
  text: |
    Old Odo joins Second Wave, which then heads for Warden
  means: Transfer Old Odo to Second Wave; it moves to Warden.
  expect: |
    transfer: Old Odo to Second Wave
    move: Second Wave to Warden
- position: sectors-orks
  kind: order
  text: |
    reserve castel
    spearhead tharsis
    vanguard avern
  means: Move the three armies.
  expect: |
    move:
      Reserve: Castel
      Spearhead: Tharsis
      Vanguard: Avern
- position: sectors-orks
  kind: order
  text: |
    OI! RESERVE IS GONNA KRUMP DA HUMIES AT LUCAN. SPEARHEAD GRABS XERXES. VANGUARD STAYS PUT COS DEY IS GROTS
  means: Reserve challenges Lucan; Spearhead to Xerxes; Vanguard holds.
  expect: |
    challenge: Reserve at Lucan
    move:
      Spearhead: Xerxes
      Vanguard: hold
- position: sectors-orks
  kind: order
  text: |
    Spearhead takes Icar. Pay the 10 for a Waaagh and send Reserve on to Castel with it.
  means: Spearhead to Icar; Waaagh sends Reserve to Castel.
  expect: |
    move: Spearhead to Icar
    waaagh: Reserve to Castel
- position: sectors-orks
  kind: order
  text: |
    Raise Skull Mob with 800 points including a hero, Gitsmasha, at 150. Cheers, Tom
  means: Raise Skull Mob 800 with hero Gitsmasha 150.
  expect: |
    raise: Skull Mob 800
    hero: Gitsmasha 150 in Skull Mob
- position: sectors-orks
  kind: order
  text: |
    Spend 10 tokens beefing up Vanguard and 20 on a rocket battery at Erebus
  means: Reinforce Vanguard by 500 points; rocket battery at Erebus.
  expect: |
    reinforce:
      Vanguard: 500
    build: rocket battery at Erebus
- position: sectors-orks
  kind: order
  text: |
    Reserve is a rubbish name for orks, call them Da Loud Boyz. Vanguard to Tharsis.
  means: Rename Reserve; move Vanguard to Tharsis.
  expect: |
    rename: Reserve to Da Loud Boyz
    move: Vanguard to Tharsis
- position: sectors-tau
  kind: order
  text: |
    Home Guard to Ferrum and Reserve to Jasper. Iron Fist holds Rictus.
  means: Two moves and a hold.
  expect: |
    move:
      Home Guard: Ferrum
      Reserve: Jasper
      Iron Fist: hold
- position: sectors-tau
  kind: order
  text: |
    For the Greater Good, our envoys will visit Kronos and invite it to join us. Iron Fist advances to Vesper.
  means: Try to convert Kronos; Iron Fist to Vesper.
  expect: |
    convert: Kronos
    move: Iron Fist to Vesper
- position: sectors-tau
  kind: order
  text: |
    iron fist challenge lucan
  means: Iron Fist challenges Lucan.
  expect: |
    challenge: Iron Fist at Lucan
- position: sectors-tau
  kind: order
  text: |
    # begin orders
    turn: 1
    key: violet-pewter-timber-rope
    raise: Dawn Cadre 750
    build: rough defence at Rictus
    move:
      Home Guard: Brand
      Iron Fist: hold
      Reserve: Ferrum
    withdraw: always
    # end orders
  means: The form as written.
  expect: |
    raise: Dawn Cadre 750
    build: rough defence at Rictus
    move:
      Home Guard: Brand
      Iron Fist: hold
      Reserve: Ferrum
    withdraw: always
- position: sectors-tau
  kind: order
  text: |
    Hi, force field at Dracon please, and top Reserve up by 300. That's all for now. Imran
  means: Build a force field at Dracon; reinforce Reserve by 300.
  expect: |
    build: force field at Dracon
    reinforce:
      Reserve: 300
- position: sectors-tau
  kind: order
  text: |
    Move Home Guard up to Rictus and have them attack Kronos from there. Reserve takes Warden.
  means: Home Guard to Rictus and challenges Kronos; Reserve to Warden.
  expect: |
    move:
      Home Guard: Rictus
      Reserve: Warden
    challenge: Home Guard at Kronos
- position: sectors-templars
  kind: order
  text: |
    Spearhead → Thule
    Vanguard → Perdita
    Home Guard fortify
  means: Two moves; Home Guard fortifies.
  expect: |
    move:
      Spearhead: Thule
      Vanguard: Perdita
    fortify: Home Guard
- position: sectors-templars
  kind: order
  text: |
    No pity, no remorse, no fear! Home Guard assaults the greenskins at Erebus, with bombardment.
  means: Home Guard challenges Erebus with bombardment.
  expect: |
    challenge: Home Guard at Erebus with bombardment
- position: sectors-templars
  kind: order
  text: |
    vangaurd to moloch, the other two hold
  means: Vanguard to Moloch; the others hold.
  expect: |
    move:
      Vanguard: Moloch
      Home Guard: hold
      Spearhead: hold
- position: sectors-templars
  kind: order
  text: |
    Sorry this is late, kids have been ill all week. 300 points on Spearhead and 500 on Vanguard, and send Spearhead to Brand.
    Lucy
  means: Reinforce both; Spearhead to Brand.
  expect: |
    reinforce:
      Spearhead: 300
      Vanguard: 500
    move: Spearhead to Brand
- position: sectors-templars
  kind: order
  text: |
    Home Guard claims Icar, then consolidates back to Lucan afterwards.
  means: Home Guard moves to Icar and consolidates to Lucan.
  expect: |
    move: Home Guard to Icar
    consolidate: Home Guard to Lucan
- position: sectors-templars
  kind: order
  text: |
    All 40 tokens on two new armies, Iron Crusade and Ash Crusade, 1000 each
  means: Raise two armies of 1000.
  expect: |
    raise:
      - Iron Crusade 1000
      - Ash Crusade 1000
- position: sectors-setup
  kind: order
  text: |
    tiles: Crypt, Harrow, Jasper, Lethe, Anvil, Brand
    raise: First Crusade 900
    raise: Rearguard 600
    hero: Marshal Aldric 150 in First Crusade
  means: The form as written.
  expect: |
    tiles: Crypt, Harrow, Jasper, Lethe, Anvil, Brand
    raise:
      - First Crusade 900
      - Rearguard 600
    hero: Marshal Aldric 150 in First Crusade
- position: sectors-setup
  kind: order
  text: |
    I'd like Borea as my capital, then Calder, Solace and Umbra. Two armies of 750, Sword and Shield.
  means: Tile list and two armies.
  expect: |
    tiles: Borea, Calder, Solace, Umbra
    raise:
      - Sword 750
      - Shield 750
- position: sectors-setup
  kind: order
  text: |
    Zenith first choice, failing that Wyrm, then Sable. Will send armies later tonight
  means: Tile list only.
  expect: |
    tiles: Zenith, Wyrm, Sable
- position: sectors-setup
  kind: order
  text: |
    Armies
    Faith 500
    Fury 500
    Vigilance 500

    Don't mind where I start, pick for me. Ann
  means: Raise three armies of 500; no tile list.
  expect: |
    raise:
      - Faith 500
      - Fury 500
      - Vigilance 500
- position: sectors-setup
  kind: order
  text: |
    Ask for Lethe, Jasper, Crypt, Harrow in that order. Vanguard 1000 pts led by Chaplain Mord (100 pts), Reserve gets the other 500.
  means: Tile list, two armies, one hero.
  expect: |
    tiles: Lethe, Jasper, Crypt, Harrow
    raise:
      - Vanguard 1000
      - Reserve 500
    hero: Chaplain Mord 100 in Vanguard
# ---------------- orders: ladder
- position: ladder-choice
  kind: order
  text: |
    Mountain Pass
  means: Choose the Mountain Pass.
  expect: |
    choose: Mountain Pass
- position: ladder-choice
  kind: order
  text: |
    I'll have the gold mine please. Mercenaries need paying!
  means: Choose the Gold Mine.
  expect: |
    choose: Gold Mine
- position: ladder-choice
  kind: order
  text: |
    Torn between Temple and Town but I've already got a wizard so Town it is.

    Karen
  means: Choose the Town.
  expect: |
    choose: Town
- position: ladder-choice
  kind: order
  text: |
    choose: Sacred Grove
  means: Choose the Sacred Grove.
  expect: |
    choose: Sacred Grove
- position: ladder-choice
  kind: order
  text: |
    another village for me ta
  means: Choose a Village.
  expect: |
    choose: Village
- position: ladder-choice
  kind: order
  text: |
    Hi, put me down for the Shrine, I've just finished painting my BSB and he needs an outing.
  means: Choose the Shrine.
  expect: |
    choose: Shrine
- position: ladder-challenge
  kind: order
  text: |
    Challenge Ivymark for their Town, staking my Village.
  means: As written.
  expect: |
    challenge: Ivymark for Town staking Village
- position: ladder-challenge
  kind: order
  text: |
    I'll take on Pete for his wizards tower and put up my forest
  means: Challenge Daggermarch for the Wizard's Tower, staking Forest.
  expect: |
    challenge: Daggermarch for Wizard's Tower staking Forest
- position: ladder-challenge
  kind: order
  text: |
    Rookcrown! The Dark Gods covet your Town. I wager my Mountain Pass against it. Face me if you dare.
  means: Challenge Rookcrown for Town, staking Mountain Pass.
  expect: |
    challenge: Rookcrown for Town staking Mountain Pass
- position: ladder-challenge
  kind: order
  text: |
    No challenge from me this month. If I get drawn against someone I'll stake the Village. Rob
  means: No challenge; stake Village if paired at random.
  expect:
  - |
    stake: Village
  - |
    challenge: none
    stake: Village
- position: ladder-challenge
  kind: order
  text: |
    challenge: Daggermarch for Village staking Forest
    stake: Forest
  means: The form as written.
  expect: |
    challenge: Daggermarch for Village staking Forest
    stake: Forest
- position: ladder-challenge
  kind: order
  text: |
    my village against Mei's forest
  means: Challenge Ivymark for Forest, staking Village.
  expect: |
    challenge: Ivymark for Forest staking Village
- position: ladder-challenge
  kind: order
  text: |
    Hi,
    Karen and I are both free on the 15th so I'll challenge her. Going for the Tower. I'll risk the Forest.
    Cheers
    Rob
  means: Challenge Rookcrown for Wizard's Tower, staking Forest.
  expect: |
    challenge: Rookcrown for Wizard's Tower staking Forest
- position: ladder-vote
  kind: order
  text: |
    Ivymark
  means: Vote for Ivymark.
  expect: |
    vote:
      '1.2': Ivymark
- position: ladder-vote
  kind: order
  text: |
    Neither of them bothered to write in so I say draw.
  means: Vote for a draw.
  expect: |
    vote:
      '1.2': draw
- position: ladder-vote
  kind: order
  text: |
    My vote goes to Pete, he was at the club with his army both Thursdays.
  means: Vote for Daggermarch.
  expect: |
    vote:
      '1.2': Daggermarch
- position: ladder-vote
  kind: order
  text: |
    1.2 daggermarch
  means: Vote for Daggermarch.
  expect: |
    vote:
      '1.2': Daggermarch
- position: ladder-vote
  kind: order
  text: |
    Give it to the dark elves, they've got 25 more points and that's about all there is to go on. K
  means: Vote for Ivymark.
  expect: |
    vote:
      '1.2': Ivymark
# ---------------- orders: warbands
- position: warbands-entry
  kind: order
  text: |
    Name: The Ash Cats
    Type: Skaven
    Rating: 112
    Start: Old Mint, Chain Bridge, Lantern Inn
    Bonus: Fencing School and Smugglers Wharf
  means: Full entry.
  expect: |
    warband: The Ash Cats
    type: Skaven
    rating: 112
    start: Old Mint, Chain Bridge, Lantern Inn
    bonus: Fencing School, Smugglers' Wharf
- position: warbands-entry
  kind: order
  text: |
    Hi! My warband is called Candle Snuffers, they're Witch Hunters, rating 94. I'd like to start in Candle Street, or Bone Orchard if that's gone. Priya
  means: Name, type, rating and start list.
  expect: |
    warband: Candle Snuffers
    type: Witch Hunters
    rating: 94
    start: Candle Street, Bone Orchard
- position: warbands-entry
  kind: order
  text: |
    call them the Gutter Crows
  means: Name the warband.
  expect:
  - |
    warband: Gutter Crows
  - |
    warband: the Gutter Crows
- position: warbands-entry
  kind: order
  text: |
    Forgot my bonus ones - Fletchers Yard + Powder Store
  means: Choose the two bonus locations.
  expect: |
    bonus: Fletchers' Yard, Powder Store
- position: warbands-entry
  kind: order
  text: |
    start at the wharf please, second choice fencing school. same two for my bonus
  means: Start list and bonus locations are both Smugglers' Wharf and Fencing School.
  expect: |
    start: Smugglers' Wharf, Fencing School
    bonus: Smugglers' Wharf, Fencing School
- position: warbands-entry
  kind: order
  text: |
    Entering Nair's Nightjars (Undead, 105). We'll set up camp in the Bone Orchard, obviously.
  means: Name, type, rating and start.
  expect: |
    warband: Nair's Nightjars
    type: Undead
    rating: 105
    start: Bone Orchard
- position: warbands-week
  kind: order
  text: |
    Play Wyrmrealm at Fencing School
  means: As written.
  expect: |
    play: Wyrmrealm
    where: Fencing School
- position: warbands-week
  kind: order
  text: |
    happy to play anyone
  means: Play anyone.
  expect: |
    play: anyone
- position: warbands-week
  kind: order
  text: |
    Dave and I have arranged a game for Tuesday. I'd like Alchemists' Row, otherwise Smugglers' Wharf.
    Ann
  means: Play Ambermarch; location preferences.
  expect: |
    play: Ambermarch
    where: Alchemists' Row, Smugglers' Wharf
- position: warbands-week
  kind: order
  text: |
    Priya or Sue, either's fine. Old Mint for preference. If it ends up at my bridge I'll attack rather than defend.
  means: Play Swanrealm or Wyrmrealm, at Old Mint; stance attack.
  expect: |
    play: Swanrealm, Wyrmrealm
    where: Old Mint
    stance: attack
- position: warbands-week
  kind: order
  text: |
    play: Swanrealm, anyone
    where: Fletchers' Yard, Lantern Inn
    stance: defend
  means: The form as written.
  expect: |
    play: Swanrealm, anyone
    where: Fletchers' Yard, Lantern Inn
    stance: defend
- position: warbands-week
  kind: order
  text: |
    The Lantern Men are coming for the Gutter Crows. Meet us at the Crooked Tower, and bring bandages.
  means: Play Swanrealm at Crooked Tower.
  expect: |
    play: Swanrealm
    where: Crooked Tower
- position: warbands-week
  kind: order
  text: |
    Please change my warband's name to The Toll Keepers. I'll play Ambermarch this week.
  means: Rename; play Ambermarch.
  expect: |
    rename: Lantern Men to The Toll Keepers
    play: Ambermarch
- position: warbands-week
  kind: order
  text: |
    vs sue, powder store
  means: Play Wyrmrealm at Powder Store.
  expect: |
    play: Wyrmrealm
    where: Powder Store
- position: warbands-regroup
  kind: order
  text: |
    Abandon Chain Bridge
  means: Abandon Chain Bridge.
  expect: |
    abandon: Chain Bridge
- position: warbands-regroup
  kind: order
  text: |
    Go on then, I'll give up the bridge. Didn't win that game for nothing.
  means: Abandon Chain Bridge.
  expect: |
    abandon: Chain Bridge
- position: warbands-regroup
  kind: order
  text: |
    I'll keep Chain Bridge thanks, Priya can have her tower.
  means: Abandon nothing.
  expect: |
    abandon: none
- position: warbands-regroup
  kind: order
  text: |
    drop chain bridge and go for the tower
  means: Abandon Chain Bridge.
  expect: |
    abandon: Chain Bridge
# ---------------- results
- position: banners-alert
  kind: result
  text: |
    Yes
  means: Confirm the report.
  expect: |
    confirm: '1.2'
- position: banners-alert
  kind: result
  text: |
    That's right, sadly. I lost 22 spears and 15 bows.
  means: Confirm, with own losses.
  expect: |
    confirm: 1.2, removed 22 Citizen Spears, 15 Citizen Bows
- position: banners-alert
  kind: result
  text: |
    No, that's wrong. We had to pack up after turn 4 and never agreed a result.
  means: Dispute the report.
  expect: |
    dispute: '1.2'
- position: banners-alert
  kind: result
  text: |
    Sue did win but it was only a minor, not solid.
    Ann
  means: Own result, a minor win for Coldcrown.
  expect: |
    result: 1.2 Coldcrown minor
- position: banners-alert
  kind: result
  text: |
    confirm: 1.2, removed 30 Citizen Spears, 5 Grey Cloaks
  means: Confirm with losses.
  expect: |
    confirm: 1.2, removed 30 Citizen Spears, 5 Grey Cloaks
- position: banners-alert
  kind: result
  text: |
    yep fair and square, well played Sue
  means: Confirm.
  expect: |
    confirm: '1.2'
- position: banners-two-battles
  kind: result
  text: |
    Solid win for me at Hazelfield.
  means: Coldcrown won 1.2 solidly.
  expect: |
    result: 1.2 Coldcrown solid
- position: banners-two-battles
  kind: result
  text: |
    Got massacred by Mei at Ashdown. Lost 110 raiders, all 20 runts and Ulric. So many rats.
  means: Slateland massacre in 1.1, with losses.
  expect: |
    result: 1.1 Slateland massacre, removed 110 Horned Raiders, 20 Runts, 1 Ulric
- position: banners-two-battles
  kind: result
  text: |
    1.1 draw
    1.2 Coldcrown minor
  means: Both results.
  expect: |
    result:
      - 1.1 draw
      - 1.2 Coldcrown minor
- position: banners-two-battles
  kind: result
  text: |
    I concede Ashdown, no point putting 1300 on the table against that lot. Playing Ann on Thursday.
  means: Concede 1.1.
  expect: |
    concede: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    Mei and I can't find an evening so please let the dice settle 1.1
  means: Battle 1.1 on paper.
  expect: |
    paper: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    Hi, played Ann last night. Minor win to the elves. My casualties were 45 Horned Raiders and 4 Axe Herd. Great game though.
    Sue
  means: Thistlereach minor win in 1.2, with losses.
  expect: |
    result: 1.2 Thistlereach minor, removed 45 Horned Raiders, 4 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    result: 1.1 Slateland solid, removed 60 Horned Raiders
  means: As written.
  expect: |
    result: 1.1 Slateland solid, removed 60 Horned Raiders
- position: banners-ruling
  kind: result
  text: |
    Uphold Coldcrown
  means: Coldcrown's report stands.
  expect: |
    ruling:
      '1.2': uphold Coldcrown
- position: banners-ruling
  kind: result
  text: |
    Spoken to them both and they can't agree on who had the last quarter. Calling it a draw.
  means: Rule a draw.
  expect: |
    ruling:
      '1.2': draw
- position: banners-ruling
  kind: result
  text: |
    Ann's version stands, I saw the table at the end.
  means: Uphold Thistlereach.
  expect: |
    ruling:
      '1.2': uphold Thistlereach
- position: banners-ruling
  kind: result
  text: |
    leave it to the dice
  means: Paper.
  expect: |
    ruling:
      '1.2': paper
- position: ladder-alert
  kind: result
  text: |
    yes she won
  means: Confirm.
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Rookcrown
- position: ladder-alert
  kind: result
  text: |
    Confirmed. Never want to see a pike block again.
    Rob
  means: Confirm.
  expect: |
    confirm: '1.1'
- position: ladder-alert
  kind: result
  text: |
    Er no, it was a draw. We recounted the VPs in the pub.
  means: Own result, a draw.
  expect: |
    result: 1.1 draw
- position: ladder-alert
  kind: result
  text: |
    Dispute 1.1, we haven't even played yet
  means: Dispute.
  expect: |
    dispute: '1.1'
- position: ladder-battle
  kind: result
  text: |
    I beat Rob. I'll take his Forest.
  means: Rookcrown won; take the stake.
  expect: |
    result: 1.1 Rookcrown
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    Rookcrown won 1.1. I'd rather roll for a new territory than have the forest please
  means: Rookcrown won; roll for spoils.
  expect: |
    result: 1.1 Rookcrown
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Lost :( paymaster died turn 2 and everyone legged it
  means: Vipercrown won.
  expect: |
    result: 1.1 Vipercrown
- position: ladder-battle
  kind: result
  text: |
    We drew.

    Sent from my Galaxy
  means: A draw.
  expect: |
    result: 1.1 draw
- position: ladder-battle
  kind: result
  text: |
    I'm away with work for the rest of the month so I'll have to concede this one. Sorry Rob.
  means: Concede 1.1.
  expect: |
    concede: '1.1'
- position: sectors-alert
  kind: result
  text: |
    Correct
  means: Confirm.
  expect: |
    confirm: '1.1'
- position: sectors-alert
  kind: result
  text: |
    Yes, Tom won. Iron Fist had 380 points left.
  means: Confirm; Iron Fist has 380 left.
  expect: |
    confirm: 1.1, left Iron Fist 380
- position: sectors-alert
  kind: result
  text: |
    Agreed. Iron Fist is down to 250 and Ulric was killed. 3 wrecks in total.
    Imran
  means: Confirm, with points left, fallen hero and wrecks.
  expect: |
    confirm: 1.1, left Iron Fist 250, fallen Ulric, wrecks 3
- position: sectors-alert
  kind: result
  text: |
    no
  means: Dispute.
  expect: |
    dispute: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Orks won at Vesper. I have 550 left, Imran has 200. 4 vehicles wrecked.
  means: Fulgor won, with figures.
  expect: |
    result: 1.1 Fulgor, left Reserve 550, Iron Fist 200, wrecks 4
- position: sectors-battle
  kind: result
  text: |
    tau win, shot to bits. reserve left with 300, captain vale dead
  means: Halcyon won; Reserve 300; Vale fell.
  expect: |
    result: 1.1 Halcyon, left Reserve 300, fallen Captain Vale
- position: sectors-battle
  kind: result
  text: |
    result: 1.1 draw, left Reserve 420, Iron Fist 460
  means: As written.
  expect: |
    result: 1.1 draw, left Reserve 420, Iron Fist 460
- position: sectors-battle
  kind: result
  text: |
    WE WON! Reserve still has 640 points. Calling a Waaagh, Reserve on to Castel.
  means: Fulgor won; Reserve 640; Waaagh to Castel.
  expect: |
    result: 1.1 Fulgor, left Reserve 640
    waaagh: Reserve to Castel
- position: sectors-battle
  kind: result
  text: |
    Not going to get this played before Monday, just do it on paper. Tom
  means: Paper.
  expect: |
    paper: '1.1'
- position: warbands-alert
  kind: result
  text: |
    Yes. New rating 108
  means: Confirm; rating 108.
  expect: |
    confirm: '1.1'
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    all correct, thanks
  means: Confirm.
  expect: |
    confirm: '1.1'
- position: warbands-alert
  kind: result
  text: |
    I think Ann's put the wrong name in, I won that one! She failed her rout test. My rating is now 121.
  means: Own result, Swanrealm won; rating 121.
  expect: |
    result: 1.1 Swanrealm
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    Afraid so. Lost two henchmen as well so I'm down to 91.
    Priya
  means: Confirm; rating 91.
  expect: |
    confirm: '1.1'
    rating: 91
- position: warbands-battle
  kind: result
  text: |
    I won, rating 117
  means: Swanrealm won; rating 117.
  expect: |
    result: 1.1 Swanrealm
    rating: 117
- position: warbands-battle
  kind: result
  text: |
    Ann beat me at the tower, I bottled out in turn 5. Rating went from 100 to 104.
  means: Redreach won; rating 104.
  expect: |
    result: 1.1 Redreach
    rating: 104
- position: warbands-battle
  kind: result
  text: |
    result: 1.1 Swanrealm
    rating: 126
  means: As written.
  expect: |
    result: 1.1 Swanrealm
    rating: 126
- position: warbands-battle
  kind: result
  text: |
    Hall was closing so we called it a draw
  means: A draw.
  expect: |
    result: 1.1 draw
- position: warbands-battle
  kind: result
  text: |
    Can't make it this week, I forfeit. Apologies to Ann.
  means: Concede.
  expect: |
    concede: '1.1'
# ---------------- chat
- position: banners-aldermark
  kind: chat
  text: |
    Is there a map anywhere? I can't picture where Redwater is compared to Highmoor.
  means: Asks for a map.
- position: banners-beastmen
  kind: chat
  text: |
    Just worked out I need 320 Horned Raiders. I own 45. This could be an expensive campaign
  means: A joke about models.
- position: banners-karn-dural
  kind: chat
  text: |
    Got it, thanks. Orders to follow at the weekend.
  means: Acknowledgement only.
- position: banners-nightreach
  kind: chat
  text: |
    Lucy's been telling everyone at the club she's marching on Blackfen. We'll see.
  means: Gossip about another player.
- position: banners-undead
  kind: chat
  text: |
    Finished painting 20 skeletons last night, will bring them along on Thursday to show off
  means: Hobby news.
- position: banners-two-battles
  kind: chat
  text: |
    Ashdown is booked for Tuesday and Hazelfield for Thursday. Has the club got enough hills?
  means: Scheduling.
- position: banners-ruling
  kind: chat
  text: |
    Those two again. I'll ring Sue and Ann tonight and get both sides.
  means: No ruling yet.
- position: banners-alert
  kind: chat
  text: |
    Could you tell Sue I've got her tape measure and one of her minotaurs in my case
  means: Lost property.
- position: sectors-daemons
  kind: chat
  text: |
    Only 40 tokens?! Nurgle is not impressed.
  means: Banter.
- position: sectors-orks
  kind: chat
  text: |
    WAAAGH!!! Can't wait. Who's bringing the biscuits
  means: Enthusiasm only.
- position: sectors-tau
  kind: chat
  text: |
    Which codex are we using for Tau? And do Forge World units count?
  means: A rules question.
- position: sectors-setup
  kind: chat
  text: |
    Umbra, Crypt, Moloch... cheerful lot of names. Who came up with these?
  means: A remark on tile names.
- position: sectors-battle
  kind: chat
  text: |
    Imran's email is bouncing, have you got a mobile number for him? Need to sort a date for Vesper.
  means: Asks for contact details.
- position: sectors-templars
  kind: chat
  text: |
    I am out of the office until Monday 12 January with limited access to email. For anything urgent please contact reception.
  means: An automatic reply.
- position: ladder-choice
  kind: chat
  text: |
    Thanks. Might be late on Thursday, they've shut the bridge and the road through town is murder.
  means: Travel news.
- position: ladder-challenge
  kind: chat
  text: |
    Ha, a Forest. Serves me right for not reading my email.
  means: A remark on the dice's choice.
- position: ladder-battle
  kind: chat
  text: |
    Rob thrashed me in last year's league so I owe him one. May the best general win!
  means: Banter about an old game.
- position: ladder-vote
  kind: chat
  text: |
    Has anyone actually heard from Pete? Hope he's ok.
  means: Concern, no vote.
- position: warbands-entry
  kind: chat
  text: |
    Sounds fun! I need to dig my rulebook out of the loft before I can work out a rating.
  means: No entry yet.
- position: warbands-week
  kind: chat
  text: |
    Rat Pack, very good Dave. I suppose the leader is called Sinatra
  means: Banter.
- position: warbands-battle
  kind: chat
  text: |
    I've got a ruined tower we can use for this one, it's even a bit crooked. Will bring it.
  means: Terrain offer.
- position: warbands-regroup
  kind: chat
  text: |
    Lovely game, Priya's warband is beautifully painted. Photos are on the club page.
  means: Chat.
# ---------------- doubt
- position: banners-aldermark
  kind: doubt
  text: |
    If I moved River Watch to Oakvale would it have enough troop points to take it?
  means: A question, no order.
- position: banners-beastmen
  kind: doubt
  text: |
    Thinking of a castle in Owlmoss next year once I've got some income. Not yet though.
  means: A plan for later.
- position: banners-karn-dural
  kind: doubt
  text: |
    Oath Throng to Highmoor. Actually no, scrap that, I want to talk to Mei first.
  means: An order taken back.
- position: banners-nightreach
  kind: doubt
  text: |
    To be clear I am NOT sending the assassin into Ashford, whatever Imran has told you.
  means: A negated order.
- position: banners-xalt
  kind: doubt
  text: |
    can i buy 2 fire newts or do they need a rare pick each?
  means: A rules question.
- position: banners-undead
  kind: doubt
  text: |
    I'll probably merge Iron Fangs into Goldkeep Host in the autumn. Still pondering spring.
  means: A later plan.
- position: banners-two-battles
  kind: doubt
  text: |
    What happens to Red Company if I concede 1.1? Do they all die or just retreat?
  means: A question about conceding.
- position: banners-alert
  kind: doubt
  text: |
    Can't confirm just yet, my notes are in the car. Will check tomorrow.
  means: Neither confirms nor disputes.
- position: banners-ruling
  kind: doubt
  text: |
    If I uphold Coldcrown does Ann lose Hazelfield straight away?
  means: A question, no ruling.
- position: sectors-daemons
  kind: doubt
  text: |
    Saving the incursion on Erebus for season 2, so don't do it now
  means: An order for another turn.
- position: sectors-orks
  kind: doubt
  text: |
    is it worth challenging Lucan with Reserve on a 5+ or is that daft
  means: Asks advice.
- position: sectors-tau
  kind: doubt
  text: |
    I was going to build a force field at Rictus but I've thought better of it. More later.
  means: An abandoned idea.
- position: sectors-templars
  kind: doubt
  text: |
    Could Vanguard move to Thule and fortify in the same season? Just checking before I send orders.
  means: A rules question.
- position: sectors-battle
  kind: doubt
  text: |
    We stopped at turn 3 with me ahead but it's not a win yet, finishing it Sunday.
  means: No result yet.
- position: sectors-alert
  kind: doubt
  text: |
    If I say yes now can I still send the points left afterwards?
  means: A question, no confirmation.
- position: ladder-challenge
  kind: doubt
  text: |
    Next month I'm coming for Karen's Town. Haven't decided about this month.
  means: A challenge for another turn.
- position: ladder-choice
  kind: doubt
  text: |
    Does the Temple give me the wizard lord free or do I still pay the points?
  means: A question, no choice.
- position: ladder-battle
  kind: doubt
  text: |
    Rob says I should just concede. I'm not conceding! We play on the 22nd.
  means: A negated concession.
- position: ladder-vote
  kind: doubt
  text: |
    Ivymark I suppose. No hang on, don't count that, let me ask them what happened first.
  means: A vote taken back.
- position: warbands-week
  kind: doubt
  text: |
    Might play Sue for the Fencing School in week 2 or 3 when I've got a few advances
  means: A plan for another week.
- position: warbands-regroup
  kind: doubt
  text: |
    If I abandon Chain Bridge can I win it back next week?
  means: A question.
- position: warbands-battle
  kind: doubt
  text: |
    Ann won our practice game on Monday but that wasn't the campaign one so please don't record it.
  means: Not a result.
