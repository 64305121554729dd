# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 47
replies:
- position: banners-aldermark
  kind: order
  text: |
    Hi, first go at one of these so bear with me. I've stared at the map over lunch and Southwatch looks like the one nobody else can get to, so that's where the Crown Host is headed. The River Watch can mind the shop in Ashford.
  means: Crown Host moves to Southwatch; River Watch holds.
  expect: |
    move:
      Crown Host: Southwatch
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    river watch oakvale crown host redwater ta
  means: River Watch to Oakvale; Crown Host to Redwater.
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    By order of the Empress, Marshal Edda shall bear the Heirloom Sword, bought from the treasury this day, and lead her host up onto Highmoor.
  means: Buy Heirloom Sword for Edda; Crown Host to Highmoor.
  expect: |
    equip: Heirloom Sword for Marshal Edda
    move: Crown Host to Highmoor
- position: banners-aldermark
  kind: order
  text: |
    Don't trust Karen an inch. Leg it to Ashford with the Crown Host, forced march through Millbrook, yes I know it's all my gold
  means: Crown Host force-marches to Ashford via Millbrook.
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
- position: banners-aldermark
  kind: order
  text: |
    Could Brandt's lot have a dozen more halberdiers please?

    Lucy
    Sent from my iPhone
  means: Recruit 12 Halberdiers for River Watch.
  expect: |
    recruit: 12 Halberdiers for River Watch
- position: banners-aldermark
  kind: order
  text: |
    Rob and I shook on an alliance at the pub so put me down for my half of that
  means: Offer alliance to Karn Dural.
  expect: |
    alliance: Karn Dural
- position: banners-aldermark
  kind: order
  text: |
    River Watch is a bit of a wet name. They're the Ashford Irregulars from now on.
  means: Rename River Watch to Ashford Irregulars.
  expect:
  - |
    rename: River Watch to Ashford Irregulars
  - |
    rename: River Watch to the Ashford Irregulars
- position: banners-aldermark
  kind: order
  text: |
    im skint so any losses on the march come out of the troops not the purse
  means: Pay march losses in troops.
  expect: |
    losses: troops
- position: banners-beastmen
  kind: order
  text: |
    The herd smells man-flesh. Queensburg Host falls upon Briarglade! Red Company, Yewgrove is yours to trample.
  means: Queensburg Host to Briarglade; Red Company to Yewgrove.
  expect: |
    move:
      Queensburg Host: Briarglade
      Red Company: Yewgrove
- position: banners-beastmen
  kind: order
  text: |
    chuck 3 minotaurs in with red company and point them at dragonton
  means: Recruit 3 Minotaurs for Red Company; move it to Dragonton.
  expect: |
    recruit: 3 Minotaurs for Red Company
    move: Red Company to Dragonton
- position: banners-beastmen
  kind: order
  text: |
    I've got 1500 burning a hole in my pocket and Brambleholt looks horribly exposed, so let's get the builders started on a castle there.
  means: Build castle at Brambleholt.
  expect: |
    castle: Brambleholt
- position: banners-beastmen
  kind: order
  text: |
    Promised Gareth I'd behave, so keep my herds from raiding Briarglade this season.
  means: Restrain raids on Briarglade.
  expect: |
    restrain: Briarglade
- position: banners-beastmen
  kind: order
  text: |
    Fold Red Company into the Queensburg Host, I want one big deathstar
  means: Merge Red Company into Queensburg Host.
  expect: |
    merge: Red Company into Queensburg Host
- position: banners-beastmen
  kind: order
  text: |
    5 runts out of the queensburg host sneak over to eaglemire to count her troops
  means: Scout Eaglemire for troops with 5 Runts from Queensburg Host.
  expect: |
    scout: 5 Runts from Queensburg Host to Eaglemire for troops
- position: banners-beastmen
  kind: order
  text: |
    Shopping list:
    - Gore Axe (Gorbad)
    - Hide of Thorns (Herd King)
    - 20 Horned Raiders (Red Company)
  means: Equip Gorbad with Gore Axe, Herd King with Hide of Thorns; recruit 20 Horned Raiders for Red Company.
  expect: |
    equip:
      - Gore Axe for Gorbad
      - Hide of Thorns for Herd King
    recruit: 20 Horned Raiders for Red Company
- position: banners-beastmen
  kind: order
  text: |
    Red Company hands 30 of its raiders over to the Queensburg Host, who then have a crack at Eaglemire.
  means: Transfer 30 Horned Raiders from Red Company to Queensburg Host; Queensburg Host to Eaglemire.
  expect: |
    transfer: 30 Horned Raiders from Red Company to Queensburg Host
    move: Queensburg Host to Eaglemire
- position: banners-beastmen
  kind: order
  text: |
    Sorry Priya but it's not working out. I'm giving notice on the Moonland alliance, the polite way, ending after this season.
  means: Renounce the alliance.
  expect: |
    alliance: renounce
- position: banners-karn-dural
  kind: order
  text: |
    Get the picks out lads. We're digging under the mountain to Millbrook.
  means: Oath Throng tunnels to Millbrook.
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    greyfell for the throng
  means: Oath Throng to Greyfell.
  expect: |
    move: Oath Throng to Greyfell
- position: banners-karn-dural
  kind: order
  text: |
    A thane without an Ancestor Axe is a shame upon his clan. See that Borri has one. And swell the Throng by ten crossbowmen.
  means: Equip Borri with Ancestor Axe; recruit 10 Crossbowmen for Oath Throng.
  expect: |
    equip: Ancestor Axe for Thane Borri
    recruit: 10 Crossbowmen for Oath Throng
- position: banners-karn-dural
  kind: order
  text: |
    Evening. Just finished painting the cannon so it'd be rude not to use it: one Hold Cannon for the Oath Throng, and they can drag it to Highmoor.
  means: Recruit Hold Cannon; Oath Throng to Highmoor.
  expect: |
    recruit: 1 Hold Cannon for Oath Throng
    move: Oath Throng to Highmoor
- position: banners-karn-dural
  kind: order
  text: |
    Karn Dural pledges its axes in alliance to Aldermark. The Throng stays put.
  means: Alliance with Aldermark; Oath Throng holds.
  expect: |
    alliance: Aldermark
    move:
      Oath Throng: hold
- position: banners-karn-dural
  kind: order
  text: |
    can u change oath throng to Borri's Grudgebearers on the sheet
  means: Rename Oath Throng to Borri's Grudgebearers.
  expect: |
    rename: Oath Throng to Borri's Grudgebearers
- position: banners-nightreach
  kind: order
  text: |
    Whisper has an appointment with the wizard in Ashford. Make it look like an accident.
  means: Assassinate wizard in Ashford.
  expect: |
    assassinate: wizard in Ashford
- position: banners-nightreach
  kind: order
  text: |
    Was going to go for Gullstrand but actually Thornwood is the better bet, so Black Guard there please.
  means: Black Guard to Thornwood.
  expect: |
    move: Black Guard to Thornwood
- position: banners-nightreach
  kind: order
  text: |
    gonna nick reedmere off ann with the black guard lol
  means: Black Guard to Reedmere.
  expect: |
    move: Black Guard to Reedmere
- position: banners-nightreach
  kind: order
  text: |
    Varesh desires the Cruel Edge, and what Varesh desires he gets. He'd like 15 extra corsairs too.
  means: Equip Varesh with Cruel Edge; recruit 15 Corsairs.
  expect: |
    equip: Cruel Edge for Varesh
    recruit: 15 Corsairs for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Blow 215 on the Many-Headed Beast for the Black Guard, then off to Gullstrand with them.
  means: Recruit Many-Headed Beast; Black Guard to Gullstrand.
  expect: |
    recruit: 1 Many-Headed Beast for Black Guard
    move: Black Guard to Gullstrand
- position: banners-nightreach
  kind: order
  text: |
    Quiet one from me. Army sits tight in Blackfen and I'd like to team up with Xalt as allies.
  means: Black Guard holds; alliance with Xalt.
  expect: |
    alliance: Xalt
    move:
      Black Guard: hold
- position: banners-nightreach
  kind: order
  text: |
    have my assassin knife the lord in reedmere
  means: Assassinate lord in Reedmere.
  expect: |
    assassinate: lord in Reedmere
- position: banners-undead
  kind: order
  text: |
    The Night Watch shambles forth to Grimpool, while my own Barrowspire Host descends on Harrowmoor. Let the living tremble.
  means: Night Watch to Grimpool; Barrowspire Host to Harrowmoor.
  expect: |
    move:
      Night Watch: Grimpool
      Barrowspire Host: Harrowmoor
- position: banners-undead
  kind: order
  text: |
    I've run out of zombie models, so anything I kill had better come back as skeletons.
  means: Raise dead as skeletons.
  expect: |
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    50 more skellies for night watch pls and a great bat for barrowspire host
  means: Recruit 50 Skeletons for Night Watch, 1 Great Bat for Barrowspire Host.
  expect: |
    recruit:
      - 50 Skeletons for Night Watch
      - 1 Great Bat for Barrowspire Host
- position: banners-undead
  kind: order
  text: |
    Let 5 of the Night Watch's grave wolves have a sniff round Highshaw for resources.
  means: Scout Highshaw for resources with 5 Grave Wolves from Night Watch.
  expect: |
    scout: 5 Grave Wolves from Night Watch to Highshaw for resources
- position: banners-undead
  kind: order
  text: |
    Treat Vashti to a Shroud of Night, she's earned it
  means: Equip Vashti with Shroud of Night.
  expect: |
    equip: Shroud of Night for Vashti
- position: banners-undead
  kind: order
  text: |
    I need a third army really, with six neutrals on the doorstep. Split Vashti off from the Barrowspire Host with 126 skeletons and 140 zombies and call it the Pale Court.
  means: Form Pale Court from Barrowspire Host with Vashti, 126 Skeletons, 140 Zombies.
  expect:
  - |
    form: Pale Court from Barrowspire Host with 1 Vashti, 126 Skeletons, 140 Zombies
  - |
    form: the Pale Court from Barrowspire Host with 1 Vashti, 126 Skeletons, 140 Zombies
- position: banners-undead
  kind: order
  text: |
    Time to stab Pete in the back. Alliance is off, effective immediately.
  means: Betray the alliance.
  expect: |
    alliance: betray
- position: banners-undead
  kind: order
  text: |
    shift 40 zombies barrowspire host -> night watch
    night watch -> blackrime
  means: Transfer 40 Zombies to Night Watch; Night Watch to Blackrime.
  expect: |
    transfer: 40 Zombies from Barrowspire Host to Night Watch
    move: Night Watch to Blackrime
- position: banners-xalt
  kind: order
  text: |
    The plaques have spoken. Saltmarsh belongs to the Old Ones, and the Sun Host goes to reclaim it.
  means: Sun Host to Saltmarsh.
  expect: |
    move: Sun Host to Saltmarsh
- position: banners-xalt
  kind: order
  text: |
    Sun Host takes Oakvale, but if anybody marches on Reedmere they stay home instead.
  means: 'Sun Host to Oakvale; conditional: if anyone moves to Reedmere, Sun Host holds.'
  expect: |
    move: Sun Host to Oakvale
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    wanna know what troops karen has in blackfen so 6 skinks go have a peek
  means: Scout Blackfen for troops with 6 Skinks.
  expect: |
    scout: 6 Skinks from Sun Host to Blackfen for troops
- position: banners-xalt
  kind: order
  text: |
    Two more Kroxigor would round the unit off nicely, so I'll have those, plus a Jade Club in Old Scale's hand.
  means: Recruit 2 Kroxigor; equip Old Scale with Jade Club.
  expect: |
    recruit: 2 Kroxigor for Sun Host
    equip: Jade Club for Old Scale
- position: banners-xalt
  kind: order
  text: |
    Sorry this is late, kids were ill. Just wander my army into Thornwood. Ann x
  means: Sun Host to Thornwood.
  expect: |
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    hire a star reader then we hit ashford
  means: Recruit Star Reader for Sun Host; move to Ashford.
  expect: |
    recruit: 1 Star Reader for Sun Host
    move: Sun Host to Ashford
- position: banners-xalt
  kind: order
  text: |
    Henceforth let the Sun Host be known as the Scales of Dawn, and let it withdraw to Sunspire.
  means: Rename Sun Host to Scales of Dawn; move to Sunspire.
  expect:
  - |
    rename: Sun Host to Scales of Dawn
    move: Sun Host to Sunspire
  - |
    rename: Sun Host to the Scales of Dawn
    move: Sun Host to Sunspire
- position: banners-ruling
  kind: order
  text: |
    Spoke to both of them and saw the photos. Karen's version is the right one.
  means: Uphold Dawnmarch.
  expect:
  - |
    ruling:
      '1.2': uphold Dawnmarch
  - |
    ruling:
      '1.2': Dawnmarch minor
- position: banners-ruling
  kind: order
  text: |
    neither of them can add up so im calling it a draw
  means: Rule a draw.
  expect: |
    ruling:
      '1.2': draw
- position: banners-ruling
  kind: order
  text: |
    Having recounted the VPs myself, Pete did win at Eaglemire but only a minor. That's my ruling.
  means: Rule Flintmarch minor.
  expect: |
    ruling:
      '1.2': Flintmarch minor
- position: ladder-challenge
  kind: order
  text: |
    Oi Tom! Dat Bridge is ours. We'll put up da River against it.
  means: Challenge Ghostmark for Bridge staking River.
  expect: |
    challenge: Ghostmark for Bridge staking River
- position: ladder-challenge
  kind: order
  text: |
    I could really do with a second character, so I'd like a game against Imran for his Town. My Village is on the line.
  means: Challenge Hollowcrown for Town staking Village.
  expect: |
    challenge: Hollowcrown for Town staking Village
- position: ladder-challenge
  kind: order
  text: |
    swancrown sacred grove ill risk my forest
  means: Challenge Swancrown for Sacred Grove staking Forest.
  expect: |
    challenge: Swancrown for Sacred Grove staking Forest
- position: ladder-challenge
  kind: order
  text: |
    Not picking on anyone this month. If the hat pairs me with someone, the River is what I can afford to lose.
  means: No challenge; stake River if paired at random.
  expect:
  - |
    stake: River
  - |
    challenge: none
    stake: River
- position: ladder-challenge
  kind: order
  text: |
    Calling Dave out: my River says I can take his Village.
  means: Challenge Swancrown for Village staking River.
  expect: |
    challenge: Swancrown for Village staking River
- position: ladder-challenge
  kind: order
  text: |
    Gauntlet thrown at Ghostmark, one of their Roads vs my Forest. And if I end up in a random pairing, wager the Village.
  means: Challenge Ghostmark for Road staking Forest; random stake Village.
  expect: |
    challenge: Ghostmark for Road staking Forest
    stake: Village
- position: ladder-choice
  kind: order
  text: |
    Ummed and ahhed between the Temple and the Shrine but you can't argue with a level 4. Temple it is.
  means: Choose Temple.
  expect: |
    choose: Temple
- position: ladder-choice
  kind: order
  text: |
    bagsy the gold mine
  means: Choose Gold Mine.
  expect: |
    choose: Gold Mine
- position: ladder-choice
  kind: order
  text: |
    The Asrai lay claim to a Sacred Grove, as is their ancient right.
  means: Choose Sacred Grove.
  expect: |
    choose: Sacred Grove
- position: ladder-choice
  kind: order
  text: |
    Whichever one gives the extra 100 points, the pass. Cheers, Imran
  means: Choose Mountain Pass.
  expect: |
    choose: Mountain Pass
- position: ladder-vote
  kind: order
  text: |
    Tom's got the bigger army and neither bothered to write in, so he gets my nod.
  means: Vote Ghostmark.
  expect: |
    vote:
      '1.1': Ghostmark
- position: ladder-vote
  kind: order
  text: |
    both as bad as each other score draw
  means: Vote draw.
  expect: |
    vote:
      '1.1': draw
- position: ladder-vote
  kind: order
  text: |
    This juror finds in favour of Swancrown.
  means: Vote Swancrown.
  expect: |
    vote:
      '1.1': Swancrown
- position: ladder-vote
  kind: order
  text: |
    Give it to the Chaos Dwarfs, big hats deserve to win
  means: Vote Swancrown.
  expect: |
    vote:
      '1.1': Swancrown
- position: sectors-daemons
  kind: order
  text: |
    The veil tears! Home Guard pours out of the warp onto Anvil. 15 tokens is a small price for an incursion.
  means: Incursion Home Guard to Anvil.
  expect: |
    incursion: Home Guard to Anvil
- position: sectors-daemons
  kind: order
  text: |
    spearhead grabs tharsis vanguard grabs borea home guard lament
  means: Spearhead to Tharsis; Vanguard to Borea; Home Guard to Lament.
  expect: |
    move:
      Spearhead: Tharsis
      Vanguard: Borea
      Home Guard: Lament
- position: sectors-daemons
  kind: order
  text: |
    Rob needs taking down a peg. Spearhead has a pop at Moloch, and soften it up with a bombardment first.
  means: Spearhead challenges Moloch with bombardment.
  expect: |
    challenge: Spearhead at Moloch with bombardment
- position: sectors-daemons
  kind: order
  text: |
    Top the Vanguard up to a full 1000 would you
  means: Reinforce Vanguard by 500.
  expect: |
    reinforce:
      Vanguard: 500
- position: sectors-daemons
  kind: order
  text: |
    Summon me a fresh 800 point army, name of Carnival of Rot.
  means: Raise Carnival of Rot, 800.
  expect: |
    raise: Carnival of Rot 800
- position: sectors-daemons
  kind: order
  text: |
    Calder's got enemies on two sides and it's making me twitchy, so I want a force field over it and the Home Guard beamed in by teleporter.
  means: Build force field at Calder; teleport Home Guard to Calder.
  expect: |
    build: force field at Calder
    teleport: Home Guard to Calder
- position: sectors-daemons
  kind: order
  text: |
    Captain Vale is swapping over to the Vanguard.
  means: Transfer Captain Vale to Vanguard.
  expect: |
    transfer: Captain Vale to Vanguard
- position: sectors-daemons
  kind: order
  text: |
    Vanguard -> Styx. If someone bigger turns up on the same tile, i.e. we're outnumbered, back off.
  means: Vanguard to Styx; withdraw if outnumbered.
  expect: |
    move: Vanguard to Styx
    withdraw: if outnumbered
- position: sectors-orks
  kind: order
  text: |
    SECOND WAVE IZ GONNA KRUMP CALDER
  means: Second Wave challenges Calder.
  expect: |
    challenge: Second Wave at Calder
- position: sectors-orks
  kind: order
  text: |
    Land grab this turn. Korrin for the Home Guard, Noct for the Spearhead, Ulmar for Gorbad's boys.
  means: Home Guard to Korrin; Spearhead to Noct; Second Wave to Ulmar.
  expect: |
    move:
      Home Guard: Korrin
      Spearhead: Noct
      Second Wave: Ulmar
- position: sectors-orks
  kind: order
  text: |
    knock together a new mob called Da Skullsplittas 1000 pts
  means: Raise Da Skullsplittas, 1000.
  expect: |
    raise: Da Skullsplittas 1000
- position: sectors-orks
  kind: order
  text: |
    Get da meks to bolt a rokkit battery onto Moloch.
  means: Build rocket battery at Moloch.
  expect: |
    build: rocket battery at Moloch
- position: sectors-orks
  kind: order
  text: |
    Spearhead's a bit weedy so bung another 300 points in it, then it can trundle over to Lethe.
  means: Reinforce Spearhead 300; move to Lethe.
  expect: |
    reinforce:
      Spearhead: 300
    move: Spearhead to Lethe
- position: sectors-orks
  kind: order
  text: |
    Once the fighting's done I'll pay the 10 for a Waaagh and have Home Guard seize Korrin.
  means: Waaagh Home Guard to Korrin.
  expect: |
    waaagh: Home Guard to Korrin
- position: sectors-orks
  kind: order
  text: |
    no self respecting ork is in the Home Guard, make that Morgrim's Maulers
  means: Rename Home Guard to Morgrim's Maulers.
  expect: |
    rename: Home Guard to Morgrim's Maulers
- position: sectors-tau
  kind: order
  text: |
    Water caste envoys will bring word of the Greater Good to Morrow.
  means: Convert Morrow.
  expect: |
    convert: Morrow
- position: sectors-tau
  kind: order
  text: |
    Iron Fist deploys to Kronos; Second Wave secures Zephyr. Reserve maintains position.
  means: Iron Fist to Kronos; Second Wave to Zephyr; Reserve holds.
  expect: |
    move:
      Iron Fist: Kronos
      Second Wave: Zephyr
      Reserve: hold
- position: sectors-tau
  kind: order
  text: |
    stick a rough defence on dolor before lucy gets ideas
  means: Build rough defence at Dolor.
  expect: |
    build: rough defence at Dolor
- position: sectors-tau
  kind: order
  text: |
    I'd like to commission a fourth army, Sunrise Cadre, at 900 points, 150 of which is a hero called Shas Vel.
  means: Raise Sunrise Cadre 900 with hero Shas Vel 150.
  expect: |
    raise: Sunrise Cadre 900
    hero: Shas Vel 150 in Sunrise Cadre
- position: sectors-tau
  kind: order
  text: |
    Probably daft on a 5+ but nothing ventured. Skarn and the Reserve will try to break into Morrow.
  means: Reserve challenges Morrow.
  expect: |
    challenge: Reserve at Morrow
- position: sectors-tau
  kind: order
  text: |
    reserve nips into perdita and after the battles consolidate iron fist up to dolor
  means: Reserve to Perdita; consolidate Iron Fist to Dolor.
  expect: |
    move: Reserve to Perdita
    consolidate: Iron Fist to Dolor
- position: sectors-tau
  kind: order
  text: |
    Four tokens' worth of reinforcements to Second Wave, please. Also I don't want any scraps over empty tiles, always give way.
  means: Reinforce Second Wave 200; withdraw always.
  expect: |
    reinforce:
      Second Wave: 200
    withdraw: always
- position: sectors-templars
  kind: order
  text: |
    No pity! No remorse! Ulric leads the Iron Fist against the daemons of Calder!
  means: Iron Fist challenges Calder.
  expect: |
    challenge: Iron Fist at Calder
- position: sectors-templars
  kind: order
  text: |
    iron fist digs in where it is for the free defence
  means: Iron Fist fortifies (at Morrow).
  expect:
  - |
    fortify: Iron Fist
  - |
    fortify: Iron Fist
    move:
      Iron Fist: hold
- position: sectors-templars
  kind: order
  text: |
    Morning! Jasper is where I want the Reserve, and Halcyon gets the Home Guard. That's me done. L
  means: Reserve to Jasper; Home Guard to Halcyon.
  expect: |
    move:
      Reserve: Jasper
      Home Guard: Halcyon
- position: sectors-templars
  kind: order
  text: |
    Let a new crusade be declared: the Ashen Vow, 600 points strong.
  means: Raise Ashen Vow 600.
  expect:
  - |
    raise: Ashen Vow 600
  - |
    raise: the Ashen Vow 600
- position: sectors-templars
  kind: order
  text: |
    Shell Dolor (buying the bombardment) and send Iron Fist in after it.
  means: Iron Fist challenges Dolor with bombardment.
  expect: |
    challenge: Iron Fist at Dolor with bombardment
- position: sectors-templars
  kind: order
  text: |
    port the reserve to morrow so its not left empty when iron fist goes off to claim tharsis this turn
  means: Teleport Reserve to Morrow; Iron Fist to Tharsis.
  expect: |
    teleport: Reserve to Morrow
    move: Iron Fist to Tharsis
- position: sectors-templars
  kind: order
  text: |
    Vashti is reassigned to the Reserve, which also gets +250 points.
  means: Transfer Vashti to Reserve; reinforce Reserve 250.
  expect: |
    transfer: Vashti to Reserve
    reinforce:
      Reserve: 250
- position: sectors-setup
  kind: order
  text: |
    Ideally Acher as my capital, then Corvin, Dirge and Ferrum in that order.
  means: 'Tiles: Acher, Corvin, Dirge, Ferrum.'
  expect: |
    tiles: Acher, Corvin, Dirge, Ferrum
- position: sectors-setup
  kind: order
  text: |
    two mobs 750 each, Red Wunz and Blue Wunz
  means: Raise Red Wunz 750 and Blue Wunz 750.
  expect: |
    raise:
      - Red Wunz 750
      - Blue Wunz 750
- position: sectors-setup
  kind: order
  text: |
    Da big army is Gutrippas at 1000, wiv Boss Snagga in it as a 150 point hero. Da leftover 500 is Grot Patrol.
  means: Raise Gutrippas 1000, Grot Patrol 500; hero Boss Snagga 150 in Gutrippas.
  expect: |
    raise:
      - Gutrippas 1000
      - Grot Patrol 500
    hero: Boss Snagga 150 in Gutrippas
- position: sectors-setup
  kind: order
  text: |
    No idea what the map looks like so this is a stab in the dark. Wish list, best first: Rictus / Pyre / Quill / Ursine / Anvil / Helix
  means: 'Tiles: Rictus, Pyre, Quill, Ursine, Anvil, Helix.'
  expect: |
    tiles: Rictus, Pyre, Quill, Ursine, Anvil, Helix
- position: warbands-entry
  kind: order
  text: |
    Count me in! I'm bringing Skaven, they go by the Drain Dwellers, and they come to a rating of 112.
  means: Warband Drain Dwellers, type Skaven, rating 112.
  expect:
  - |
    warband: Drain Dwellers
    type: Skaven
    rating: 112
  - |
    warband: the Drain Dwellers
    type: Skaven
    rating: 112
- position: warbands-entry
  kind: order
  text: |
    id like to set up camp on ropewalk or candle street if thats gone
  means: 'Start: Ropewalk, Candle Street.'
  expect: |
    start: Ropewalk, Candle Street
- position: warbands-entry
  kind: order
  text: |
    Between you and me, my two secret doublers are the Gaol and the Moth Library.
  means: 'Bonus: Debtors'' Gaol, Moth Library.'
  expect: |
    bonus: Debtors' Gaol, Moth Library
- position: warbands-entry
  kind: order
  text: |
    We are the Tallow Saints, and the Plague Hospital shall be our first home in this cursed city.
  means: Warband Tallow Saints; start Plague Hospital.
  expect:
  - |
    warband: Tallow Saints
    start: Plague Hospital
  - |
    warband: the Tallow Saints
    start: Plague Hospital
- position: warbands-entry
  kind: order
  text: |
    Chain Bridge to kick off, failing that the Wharf, failing that Ash Market. Bonus ones Ropewalk + Candle Street.
  means: 'Start: Chain Bridge, Smugglers'' Wharf, Ash Market; bonus Ropewalk, Candle Street.'
  expect: |
    start: Chain Bridge, Smugglers' Wharf, Ash Market
    bonus: Ropewalk, Candle Street
- position: warbands-regroup
  kind: order
  text: |
    The Gaol's worth double to me so it's a no brainer, ditch the Fountain.
  means: Abandon Weeping Fountain.
  expect: |
    abandon: Weeping Fountain
- position: warbands-regroup
  kind: order
  text: |
    Pack your kit, men. We leave the Weeping Fountain to the crows.
  means: Abandon Weeping Fountain.
  expect: |
    abandon: Weeping Fountain
- position: warbands-regroup
  kind: order
  text: |
    nah im hanging on to what ive got mei can keep the gaol
  means: Abandon nothing.
  expect: |
    abandon: none
- position: warbands-week
  kind: order
  text: |
    Sue and I have lined up a game, and I'm hoping to fight it over Gallows Green.
  means: Play Pikemarch; where Gallows Green.
  expect: |
    play: Pikemarch
    where: Gallows Green
- position: warbands-week
  kind: order
  text: |
    up for a game with whoever
  means: Play anyone.
  expect: |
    play: anyone
- position: warbands-week
  kind: order
  text: |
    Karen's crows are squatting in our Ash Market. The Rat Pack will meet them there and settle it.
  means: Play Roserealm; where Ash Market.
  expect: |
    play: Roserealm
    where: Ash Market
- position: warbands-week
  kind: order
  text: |
    Pete's my opponent this week. If it ends up at my gaol I'd rather be the attacker, I hate sitting about.
  means: Play Nettlerealm; stance attack.
  expect: |
    play: Nettlerealm
    stance: attack
- position: warbands-week
  kind: order
  text: |
    ill take on anybody, ropewalk first choice then candle street then salt cellars
  means: Play anyone; where Ropewalk, Candle Street, Salt Cellars.
  expect: |
    play: anyone
    where: Ropewalk, Candle Street, Salt Cellars
- position: warbands-week
  kind: order
  text: |
    Too many Sinatra jokes already. Please relabel the warband as Mei's Cutthroats.
  means: Rename Rat Pack to Mei's Cutthroats.
  expect: |
    rename: Rat Pack to Mei's Cutthroats
- position: warbands-week
  kind: order
  text: |
    Pair me with Roserealm or, if she's busy, anyone going spare.
  means: Play Roserealm, anyone.
  expect: |
    play: Roserealm, anyone
- position: banners-alert
  kind: result
  text: |
    Sadly that's about the size of it.
  means: Confirms 1.2.
  expect: |
    confirm: '1.2'
- position: banners-alert
  kind: result
  text: |
    yeah he got me. lost 60 gobbos and 20 of the orc mob
  means: Confirms; removed 60 Goblins, 20 Orc Mob.
  expect: |
    confirm: 1.2, removed 60 Goblins, 20 Orc Mob
- position: banners-alert
  kind: result
  text: |
    Solid my foot! We never finished the last turn and he's counted units that were still on the table. I'm contesting that.
  means: Disputes 1.2.
  expect: |
    dispute: '1.2'
- position: banners-alert
  kind: result
  text: |
    Pete's got it backwards, it was a minor win to me.
  means: Reports Dawnmarch minor.
  expect: |
    result: 1.2 Dawnmarch minor
- position: banners-alert
  kind: result
  text: |
    Da goats won fair an square like 'e says. All 5 boar riders got et, and so did da Big Chief.
  means: Confirms; removed 5 Boar Riders, 1 Big Chief.
  expect: |
    confirm: 1.2, removed 5 Boar Riders, 1 Big Chief
- position: banners-two-battles
  kind: result
  text: |
    Absolutely battered Karen at Eaglemire, full massacre.
  means: 1.2 Flintmarch massacre.
  expect: |
    result: 1.2 Flintmarch massacre
- position: banners-two-battles
  kind: result
  text: |
    gareth did me at briarglade solid win to him i lost 70 raiders and 12 runts
  means: 1.1 Highreach solid; removed 70 Horned Raiders, 12 Runts.
  expect: |
    result: 1.1 Highreach solid, removed 70 Horned Raiders, 12 Runts
- position: banners-two-battles
  kind: result
  text: |
    Long Sunday, got both in. The forest game finished all square, and I scraped a minor victory in the marsh.
  means: 1.1 draw; 1.2 Flintmarch minor.
  expect: |
    result: 1.1 draw
    result: 1.2 Flintmarch minor
- position: banners-two-battles
  kind: result
  text: |
    No point setting up 1300 against 1848. Gareth can have Briarglade, I surrender that one.
  means: Concede 1.1.
  expect: |
    concede: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    Karen and I aren't going to play ours, just let the dice sort out Eaglemire.
  means: Paper 1.2.
  expect: |
    paper: '1.2'
- position: banners-two-battles
  kind: result
  text: |
    The knights lie broken among the trees! A solid victory for the herd over Highreach, at the cost of but 25 Horned Raiders.
  means: 1.1 Flintmarch solid; removed 25 Horned Raiders.
  expect: |
    result: 1.1 Flintmarch solid, removed 25 Horned Raiders
- position: banners-two-battles
  kind: result
  text: |
    1.2 went to the orcs, minor. Gorbad bit the dust along with 6 Axe Herd.
  means: 1.2 Dawnmarch minor; removed Gorbad, 6 Axe Herd.
  expect: |
    result: 1.2 Dawnmarch minor, removed 1 Gorbad, 6 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    Nothing between me and Dawnmarch after six turns, so a tie. 40 raiders and all 20 runts off the table on my side.
  means: 1.2 draw; removed 40 Horned Raiders, 20 Runts.
  expect: |
    result: 1.2 draw, removed 40 Horned Raiders, 20 Runts
- position: ladder-alert
  kind: result
  text: |
    yup bloody wood elves
  means: Confirms.
  expect: |
    confirm: '1.2'
- position: ladder-alert
  kind: result
  text: |
    No complaints, Imran outplayed me from start to finish.
  means: Confirms.
  expect:
  - |
    confirm: '1.2'
  - |
    result: 1.2 Hollowcrown
- position: ladder-alert
  kind: result
  text: |
    Eh? That game hasn't even happened. Don't accept that.
  means: Disputes.
  expect: |
    dispute: '1.2'
- position: ladder-alert
  kind: result
  text: |
    I think he's misremembered, we totted it up afterwards and it came out a draw.
  means: Reports draw.
  expect: |
    result: 1.2 draw
- position: ladder-battle
  kind: result
  text: |
    Shot Ann's orcs to bits last night. I'll be having her Forest, thank you.
  means: Hollowcrown won; take the stake.
  expect: |
    result: 1.2 Hollowcrown
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    won it but ive got enough trees so ill roll for a new one
  means: Hollowcrown won; roll.
  expect: |
    result: 1.2 Hollowcrown
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Weep, O glades, for the greenskins carried the day.
  means: Coldreach won.
  expect: |
    result: 1.2 Coldreach
- position: ladder-battle
  kind: result
  text: |
    Honours even between me and Ann, cracking game though.
  means: Draw.
  expect: |
    result: 1.2 draw
- position: ladder-battle
  kind: result
  text: |
    I'm throwing in the towel on this one, Ann gets the walkover.
  means: Concede.
  expect: |
    concede: '1.2'
- position: ladder-battle
  kind: result
  text: |
    Well that went badly. Fanatics through the glade guard turn two, treeman failed everything, and I was tabled by nine o'clock. Ann's game.
  means: Coldreach won.
  expect: |
    result: 1.2 Coldreach
- position: sectors-alert
  kind: result
  text: |
    Rob's report is accurate.
  means: Confirms.
  expect: |
    confirm: '1.1'
- position: sectors-alert
  kind: result
  text: |
    ye orks won, reserve has 320 left
  means: Confirms; Reserve left 320.
  expect:
  - |
    confirm: 1.1, left Reserve 320
  - |
    result: 1.1 Janus, left Reserve 320
- position: sectors-alert
  kind: result
  text: |
    With sorrow the Ethereals acknowledge the defeat as reported. Skarn gave his life, and 250 points of the Reserve survive.
  means: Confirms; Skarn fallen; Reserve 250.
  expect:
  - |
    confirm: 1.1, left Reserve 250, fallen Skarn
  - |
    result: 1.1 Janus, left Reserve 250, fallen Skarn
- position: sectors-alert
  kind: result
  text: |
    Hang on, that's not what happened at all, he's scored the objectives wrong. I object.
  means: Disputes.
  expect: |
    dispute: '1.1'
- position: sectors-alert
  kind: result
  text: |
    Correct, he won. Can Iron Fist fall in at Dolor as my consolidation?
  means: Confirms; consolidate Iron Fist to Dolor.
  expect:
  - |
    confirm: '1.1'
    consolidate: Iron Fist to Dolor
  - |
    result: 1.1 Janus
    consolidate: Iron Fist to Dolor
- position: sectors-battle
  kind: result
  text: |
    WE STOMPED DA TAU. Second Wave still got 600 points, Reserve's down to 150.
  means: Janus won; left Second Wave 600, Reserve 150.
  expect: |
    result: 1.1 Janus, left Second Wave 600, Reserve 150
- position: sectors-battle
  kind: result
  text: |
    sue won i have 200 left gorbad died
  means: Avern won; Second Wave 200; Gorbad fallen.
  expect: |
    result: 1.1 Avern, left Second Wave 200, fallen Gorbad
- position: sectors-battle
  kind: result
  text: |
    Stalemate at Tharsis. I finished on 450, she finished on 400, and there were 3 wrecks all told.
  means: Draw; Second Wave 450, Reserve 400; 3 wrecks.
  expect: |
    result: 1.1 draw, left Second Wave 450, Reserve 400, wrecks 3
- position: sectors-battle
  kind: result
  text: |
    Victory to me, 550 pts still standing. And I'm calling a Waaagh, Home Guard on to Korrin!
  means: Janus won; Second Wave 550; Waaagh Home Guard to Korrin.
  expect: |
    result: 1.1 Janus, left Second Wave 550
    waaagh: Home Guard to Korrin
- position: sectors-battle
  kind: result
  text: |
    My orks are in a box at my mum's so I'll have to forfeit to Sue.
  means: Concede.
  expect: |
    concede: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Close one but I edged it. Killed Skarn, and two vehicles got wrecked between us.
  means: Janus won; Skarn fallen; 2 wrecks.
  expect: |
    result: 1.1 Janus, fallen Skarn, wrecks 2
- position: warbands-alert
  kind: result
  text: |
    Fraid so. We're on 108 rating now.
  means: Confirms; rating 108.
  expect: |
    confirm: '1.1'
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    thats right
  means: Confirms.
  expect: |
    confirm: '1.1'
- position: warbands-alert
  kind: result
  text: |
    Cheeky sod, HE failed the rout test. The win is mine, and my rating's gone up to 121.
  means: Shadowland won; rating 121.
  expect: |
    result: 1.1 Shadowland
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    Nope, I don't agree with that, we stopped halfway when the hall closed.
  means: Disputes.
  expect: |
    dispute: '1.1'
- position: warbands-battle
  kind: result
  text: |
    Saw off Mei's lot in four turns. New rating works out at 127.
  means: Nettlerealm won; rating 127.
  expect: |
    result: 1.1 Nettlerealm
    rating: 127
- position: warbands-battle
  kind: result
  text: |
    got mugged by the rat pack, lost, rating down to 94
  means: Shadowland won; rating 94.
  expect: |
    result: 1.1 Shadowland
    rating: 94
- position: warbands-battle
  kind: result
  text: |
    We both bottled it on the same turn so agreed to call it a draw. I'm 105 after experience.
  means: Draw; rating 105.
  expect: |
    result: 1.1 draw
    rating: 105
- position: warbands-battle
  kind: result
  text: |
    The gaol doors are broken and the jailers fled. The day belongs to Nettlerealm!
  means: Nettlerealm won.
  expect: |
    result: 1.1 Nettlerealm
- position: warbands-battle
  kind: result
  text: |
    Not going to contest this one, mark it as a default win for Mei.
  means: Concede.
  expect: |
    concede: '1.1'
- position: warbands-battle
  kind: result
  text: |
    Mei took it, deservedly.
  means: Shadowland won.
  expect: |
    result: 1.1 Shadowland
- position: banners-aldermark
  kind: chat
  text: |
    Finally got the bases done on all 90 Swordsmen. Crown Host is going in the club cabinet on Thursday.
  means: Painting talk.
- position: banners-beastmen
  kind: chat
  text: |
    Gareth reckons his knights will be in Queensburg by autumn. Bless him.
  means: Banter.
- position: banners-karn-dural
  kind: chat
  text: |
    We went to a place called Highmoor on holiday once. Rained all week.
  means: Anecdote.
- position: banners-nightreach
  kind: chat
  text: |
    my cat just knocked whisper off the shelf, best assassin in the house
  means: Joke.
- position: banners-undead
  kind: chat
  text: |
    Picked up 40 Skeletons on ebay for twelve quid!
  means: Real-life purchase.
- position: banners-xalt
  kind: chat
  text: |
    Who drew the map? Saltmarsh and Thornwood look lovely.
  means: Compliment.
- position: banners-two-battles
  kind: chat
  text: |
    Karen massacred me at darts on Friday so I'm owed some luck at Eaglemire
  means: Banter; no result.
- position: banners-ruling
  kind: chat
  text: |
    Note to self: Pete and Karen both owe subs.
  means: A note.
- position: ladder-challenge
  kind: chat
  text: |
    The real challenge is getting over the river to the club with the bridge shut.
  means: Traffic talk.
- position: ladder-choice
  kind: chat
  text: |
    This email is a gold mine of information, thanks for running it
  means: Thanks.
- position: ladder-battle
  kind: chat
  text: |
    Ann won best painted with those orcs at the show last year, looking forward to seeing them
  means: Small talk.
- position: ladder-vote
  kind: chat
  text: |
    Is Dave alright? Not like Swancrown to miss a game.
  means: Concern.
- position: sectors-daemons
  kind: chat
  text: |
    Styx, Lament, Moloch... cheerful neighbourhood you've given me
  means: Comment.
- position: sectors-orks
  kind: chat
  text: |
    built a rocket battery out of a pringles tube, pics on the whatsapp
  means: Modelling talk.
- position: sectors-tau
  kind: chat
  text: |
    Word is that Lucy is moving on Quorum. You didn't hear it from me.
  means: Gossip.
- position: sectors-templars
  kind: chat
  text: |
    Iron Fist was a Motorhead album wasn't it
  means: Trivia.
- position: sectors-battle
  kind: chat
  text: |
    I've got a good ruins table for Tharsis, Sue's bringing the objective markers.
  means: Logistics.
- position: sectors-setup
  kind: chat
  text: |
    Dirge, Nadir and Erebus sound like a doom metal line-up.
  means: Joke.
- position: warbands-entry
  kind: chat
  text: |
    My nan used to live on a Candle Street, funnily enough.
  means: Anecdote.
- position: warbands-week
  kind: chat
  text: |
    Pete left his tape measure at mine, tell him the Rat Pack are holding it hostage
  means: Message for another player.
- position: warbands-battle
  kind: chat
  text: |
    May the best warband win! Mei's scratch-built gaol is a 10 out of 10.
  means: Good wishes.
- position: sectors-alert
  kind: chat
  text: |
    Out of office: I am away from my desk with limited access to email. For anything urgent contact Rob in Facilities.
  means: Auto-reply.
- position: banners-aldermark
  kind: doubt
  text: |
    If I sent the River Watch into Blackfen, would that mean a game against Karen?
  means: Question only.
- position: banners-beastmen
  kind: doubt
  text: |
    Castle at Brambleholt is one for next year I think, not now.
  means: Later turn.
- position: banners-karn-dural
  kind: doubt
  text: |
    tunnel to millbrook. wait 225 gold?? forget i said that
  means: Taken back.
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Lucy's told you, I am not sending Whisper after her wizard.
  means: Negated.
- position: banners-undead
  kind: doubt
  text: |
    Can Night Watch merge into the Barrowspire Host and still move, or does that use up the season?
  means: Rules question.
- position: banners-xalt
  kind: doubt
  text: |
    Come autumn the Sun Host will march on Blackfen. Spring orders to follow.
  means: Later turn.
- position: banners-two-battles
  kind: doubt
  text: |
    Gareth wants me to concede Briarglade. Fat chance.
  means: Not conceding.
- position: banners-alert
  kind: doubt
  text: |
    What happens to my goblins if I say yes?
  means: Question only.
- position: banners-ruling
  kind: doubt
  text: |
    Was about to uphold Flintmarch but I need to hear from Karen before deciding anything.
  means: Undecided.
- position: ladder-challenge
  kind: doubt
  text: |
    Might go after Tom's Bridge in month 3 once the trolls are painted
  means: Later turn.
- position: ladder-choice
  kind: doubt
  text: |
    I'll take the Ruins. Hmm, no, scrap that, let me sleep on it.
  means: Taken back.
- position: ladder-battle
  kind: doubt
  text: |
    supposing i beat ann do i have to take the forest
  means: Hypothetical.
- position: ladder-vote
  kind: doubt
  text: |
    Am I even allowed to vote for Ghostmark, given Tom's my lift?
  means: Question only.
- position: ladder-alert
  kind: doubt
  text: |
    Not confirming or disputing yet, need to find my score sheet first.
  means: Nothing yet.
- position: sectors-daemons
  kind: doubt
  text: |
    No incursion on Anvil from me this time, tempting as it is.
  means: Negated.
- position: sectors-orks
  kind: doubt
  text: |
    next season second wave smashes calder just you wait
  means: Later turn.
- position: sectors-tau
  kind: doubt
  text: |
    Would envoys do anything at Morrow while her army's still sat on it?
  means: Question only.
- position: sectors-templars
  kind: doubt
  text: |
    Reserve to Gehen

    Actually ignore that, I was reading the map upside down. Will resend.
  means: Taken back.
- position: sectors-battle
  kind: doubt
  text: |
    We haven't played yet so don't go putting down a Janus win, whatever I was shouting in the bar.
  means: No result.
- position: warbands-regroup
  kind: doubt
  text: |
    if i abandon the fountain can i win it back later
  means: Question only.
- position: warbands-week
  kind: doubt
  text: |
    The week after this one I fancy Karen at Ash Market. Still working out this week.
  means: Later turn.
- position: warbands-battle
  kind: doubt
  text: |
    I won, rating 130. Oops, sorry, that was my game in the shop league, disregard!
  means: Taken back.
