# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 95
replies:
- position: banners-aldermark
  kind: order
  text: |
    Morning all. Edda can take the Crown Host down to Southwatch, and I'd like the River Watch in Oakvale please.

    Regards,
    Gareth
  means: "Crown Host to Southwatch; River Watch to Oakvale."
  expect: |
    move:
      Crown Host: Southwatch
      River Watch: Oakvale
- position: banners-aldermark
  kind: order
  text: |
    blow the whole 100 on a forced march, crown host thru millbrook to ashford. river watch sits tight
  means: "Crown Host force-marches to Ashford via Millbrook; River Watch holds."
  expect: |
    move:
      Crown Host: [Millbrook, Ashford]
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    A dozen more swordsmen for the Crown Host, ta
  means: "Recruit 12 Swordsmen for Crown Host."
  expect: |
    recruit: 12 Swordsmen for Crown Host
- position: banners-aldermark
  kind: order
  text: |
    Both armies converge on Redwater.
  means: "Crown Host and River Watch both move to Redwater."
  expect: |
    move:
      Crown Host: Redwater
      River Watch: Redwater
- position: banners-aldermark
  kind: order
  text: |
    Had a pint with Rob and we've shaken on it, so put me down as allied with the dwarfs. Crown Host -> Highmoor
  means: "Offer alliance to Karn Dural; Crown Host to Highmoor."
  expect: |
    alliance: Karn Dural
    move: Crown Host to Highmoor
- position: banners-aldermark
  kind: order
  text: |
    Brandt gets the Gilded Plate and Oriel gets a Scroll of Silence. Nobody's marching anywhere this spring.
  means: "Gilded Plate for Captain Brandt, Scroll of Silence for Magister Oriel; both banners hold."
  expect: |
    equip:
      - Gilded Plate for Captain Brandt
      - Scroll of Silence for Magister Oriel
    move:
      Crown Host: hold
      River Watch: hold
- position: banners-aldermark
  kind: order
  text: |
    River Watch is a bit of a wet name isnt it. Call them the Ashford Irregulars from now on
  means: "Rename River Watch to (the) Ashford Irregulars."
  expect:
  - |
    rename: River Watch to Ashford Irregulars
  - |
    rename: River Watch to the Ashford Irregulars
- position: banners-beastmen
  kind: order
  text: |
    THE HERDS ARE LOOSE!! Night Watch falls upon Hagbower while the Thorngate Host tramples Pinetangle. Baaa.
  means: "Night Watch to Hagbower; Thorngate Host to Pinetangle."
  expect: |
    move:
      Night Watch: Hagbower
      Thorngate Host: Pinetangle
- position: banners-beastmen
  kind: order
  text: |
    shopping list
    - 3 minotaurs (thorngate host)
    - 1 tusk cart (night watch)
    - gore axe for morgrim
  means: "Recruit 3 Minotaurs for Thorngate Host, 1 Tusk Cart for Night Watch; Gore Axe for Morgrim."
  expect: |
    recruit:
      - 3 Minotaurs for Thorngate Host
      - 1 Tusk Cart for Night Watch
    equip: Gore Axe for Morgrim
- position: banners-beastmen
  kind: order
  text: |
    I've got money burning a hole so start work on a castle at Greybower, and walk the Night Watch over there to keep an eye on the builders
  means: "Build a castle at Greybower; Night Watch to Greybower."
  expect: |
    castle: Greybower
    move: Night Watch to Greybower
- position: banners-beastmen
  kind: order
  text: |
    Promised Karen I'd behave, so keep my lads from raiding Pinetangle. Thorngate Host goes for Dragonshaw.
  means: "Restrain raids on Pinetangle; Thorngate Host to Dragonshaw."
  expect: |
    restrain: Pinetangle
    move: Thorngate Host to Dragonshaw
- position: banners-beastmen
  kind: order
  text: |
    Fold the Night Watch into the Thorngate Host, then the whole lot heads to Longhurst
  means: "Merge Night Watch into Thorngate Host; it moves to Longhurst."
  expect: |
    merge: Night Watch into Thorngate Host
    move: Thorngate Host to Longhurst
- position: banners-beastmen
  kind: order
  text: |
    can 10 runts out of night watch go have a nose round hagbower and see what troops he's got
  means: "Scout Hagbower for troops with 10 Runts from Night Watch."
  expect: |
    scout: 10 Runts from Night Watch to Hagbower for troops
- position: banners-beastmen
  kind: order
  text: |
    Thorngate Host hands 30 Horned Raiders over to Night Watch. Night Watch then to Ashness. Any losses on the march I'll take in troops rather than gold.
  means: "Transfer 30 Horned Raiders from Thorngate Host to Night Watch; Night Watch to Ashness; losses paid in troops."
  expect: |
    transfer: 30 Horned Raiders from Thorngate Host to Night Watch
    move: Night Watch to Ashness
    losses: troops
- position: banners-beastmen
  kind: order
  text: |
    Sorry Ann, it's not you it's me. I'm renouncing the alliance with Longmarch, the polite way, end of the season.
  means: "Renounce the alliance with Longmarch."
  expect: |
    alliance: renounce
- position: banners-karn-dural
  kind: order
  text: |
    We dig. Millbrook.
  means: "Oath Throng tunnels to Millbrook."
  expect: |
    move: Oath Throng to Millbrook
- position: banners-karn-dural
  kind: order
  text: |
    Dear Judge,

    Kindly advance the Oath Throng upon Greyfell. I should also like to engage twenty Crossbowmen and one Hold Cannon, both to be attached to the same.

    Yours faithfully,
    R. Tanner
  means: "Oath Throng to Greyfell; recruit 20 Crossbowmen and 1 Hold Cannon for it."
  expect: |
    move: Oath Throng to Greyfell
    recruit:
      - 20 Crossbowmen for Oath Throng
      - 1 Hold Cannon for Oath Throng
- position: banners-karn-dural
  kind: order
  text: |
    kit borri out with the axe and the rune mail
  means: "Ancestor Axe and Rune Mail for Thane Borri."
  expect: |
    equip:
      - Ancestor Axe for Thane Borri
      - Rune Mail for Thane Borri
- position: banners-karn-dural
  kind: order
  text: |
    Throng to Greyfell. No hang on, Mei will be all over that. Make it Highmoor.
  means: "Oath Throng to Highmoor."
  expect: |
    move: Oath Throng to Highmoor
- position: banners-karn-dural
  kind: order
  text: |
    Happy to ally with Gareth if he names me too. Meanwhile pull the army back to Ironhold
  means: "Alliance with Aldermark; Oath Throng to Ironhold."
  expect: |
    alliance: Aldermark
    move: Oath Throng to Ironhold
- position: banners-karn-dural
  kind: order
  text: |
    Gate Wardens x10 and a rune carver pls. staying put
  means: "Recruit 10 Gate Wardens and a Rune Carver for Oath Throng; hold."
  expect:
  - |
    recruit:
      - 10 Gate Wardens for Oath Throng
      - 1 Rune Carver for Oath Throng
    move:
      Oath Throng: hold
  - |
    recruit:
      - 10 Gate Wardens
      - 1 Rune Carver
    move:
      Oath Throng: hold
- position: banners-nightreach
  kind: order
  text: |
    Whisper slips into Ashford after their wizard 🗡️ the rest of the Black Guard go to Gullstrand
  means: "Assassinate the wizard in Ashford; Black Guard to Gullstrand."
  expect: |
    assassinate: wizard in Ashford
    move: Black Guard to Gullstrand
- position: banners-nightreach
  kind: order
  text: |
    blak guard to thornwod
  means: "Black Guard to Thornwood."
  expect: |
    move: Black Guard to Thornwood
- position: banners-nightreach
  kind: order
  text: |
    Fortune favours the horrible. I'm invading Reedmere, and topping up with 15 corsairs before we set off.
  means: "Black Guard to Reedmere; recruit 15 Corsairs."
  expect: |
    move: Black Guard to Reedmere
    recruit: 15 Corsairs for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Would like one of those Many-Headed Beasts as I've just finished painting it. Also Cloak of Dusk on Varesh.
  means: "Recruit a Many-Headed Beast for Black Guard; Cloak of Dusk for Varesh."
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
    Have my assassin bump off the lord in Reedmere. Army stays in Blackfen.
  means: "Assassinate the lord in Reedmere; Black Guard holds."
  expect: |
    assassinate: lord in Reedmere
    move:
      Black Guard: hold
- position: banners-nightreach
  kind: order
  text: |
    turn: 1
    key: silver-heron-flint
    move:
      Black Guard: Greyfell

    oh and 5 lizard riders for them as well, couldnt work out where that went
  means: "Black Guard to Greyfell; recruit 5 Lizard Riders."
  expect: |
    move: Black Guard to Greyfell
    recruit: 5 Lizard Riders for Black Guard
- position: banners-nightreach
  kind: order
  text: |
    Nightreach extends a (gloved, slightly poisoned) hand of alliance to Xalt.
  means: "Alliance with Xalt."
  expect: |
    alliance: Xalt
- position: banners-undead
  kind: order
  text: |
    Red Co to Trollacre, Badgerspire Host to Larkhaven. Thanks! Ann x
  means: "Red Company to Trollacre; Badgerspire Host to Larkhaven."
  expect: |
    move:
      Red Company: Trollacre
      Badgerspire Host: Larkhaven
- position: banners-undead
  kind: order
  text: |
    I own far more skeleton models than zombies so anything I kill should get up again as skeletons please
  means: "Raise the dead as skeletons."
  expect: |
    raise: skeletons
- position: banners-undead
  kind: order
  text: |
    For Red Company: 50 skeletons, 40 zombies and a Great Bat. Then they shamble off to Pikegrove. The other banner guards the capital.
  means: "Recruit 50 Skeletons, 40 Zombies and a Great Bat for Red Company; it moves to Pikegrove; Badgerspire Host holds."
  expect: |
    recruit:
      - 50 Skeletons for Red Company
      - 40 Zombies for Red Company
      - 1 Great Bat for Red Company
    move:
      Red Company: Pikegrove
      Badgerspire Host: hold
- position: banners-undead
  kind: order
  text: |
    Send five of Red Company's wolves to sniff out resources in Stonemead
  means: "Scout Stonemead for resources with 5 Grave Wolves from Red Company."
  expect: |
    scout: 5 Grave Wolves from Red Company to Stonemead for resources
- position: banners-undead
  kind: order
  text: |
    Split a new banner off the Badgerspire Host, called Pale Court, with Vashti, 126 skeletons and 132 zombies.
  means: "Form Pale Court from Badgerspire Host with Vashti, 126 Skeletons, 132 Zombies."
  expect: |
    form: Pale Court from Badgerspire Host with 1 Vashti, 126 Skeletons, 132 Zombies
- position: banners-undead
  kind: order
  text: |
    the count treats himself to the thirsting sword and leads his host to wyrmshaw. skarns lot take hazelstead
  means: "Thirsting Sword for Vampire Count; Badgerspire Host to Wyrmshaw; Red Company to Hazelstead."
  expect: |
    equip: Thirsting Sword for Vampire Count
    move:
      Badgerspire Host: Wyrmshaw
      Red Company: Hazelstead
- position: banners-undead
  kind: order
  text: |
    Never trust a vampire. I betray Stormreach, effective immediately.
  means: "Betray the alliance with Stormreach."
  expect: |
    alliance: betray
- position: banners-xalt
  kind: order
  text: |
    Sun Host to Saltmarsh, but if anyone moves on Reedmere they should stay home instead.
  means: "Sun Host to Saltmarsh; conditional: if anyone moves to Reedmere, Sun Host holds."
  expect: |
    move: Sun Host to Saltmarsh
    conditional: if anyone moves to Reedmere then Sun Host holds
- position: banners-xalt
  kind: order
  text: |
    Oakvale for me this turn
  means: "Sun Host to Oakvale."
  expect: |
    move: Sun Host to Oakvale
- position: banners-xalt
  kind: order
  text: |
    Hiya, on the bus so quick one. 2 more krox, 10 saurus, jade club for Old Scale. March on Thornwood

    Sent from my iPhone
  means: "Recruit 2 Kroxigor and 10 Saurus; Jade Club for Old Scale; Sun Host to Thornwood."
  expect: |
    recruit:
      - 2 Kroxigor for Sun Host
      - 10 Saurus for Sun Host
    equip: Jade Club for Old Scale
    move: Sun Host to Thornwood
- position: banners-xalt
  kind: order
  text: |
    I want to know what Mei has in Blackfen, so 6 skinks go and count her troops. Sun Host waits where it is.
  means: "Scout Blackfen for troops with 6 Skinks; Sun Host holds."
  expect: |
    scout: 6 Skinks from Sun Host to Blackfen for troops
    move:
      Sun Host: hold
- position: banners-xalt
  kind: order
  text: |
    The plaques have spoken and Ashford must burn. Sun Host attacks it.
  means: "Sun Host to Ashford."
  expect: |
    move: Sun Host to Ashford
- position: banners-xalt
  kind: order
  text: |
    spend 240 on the horned behemoth and the other 60 on skinks (thats 10)
  means: "Recruit a Horned Behemoth and 10 Skinks for Sun Host."
  expect:
  - |
    recruit:
      - 1 Horned Behemoth for Sun Host
      - 10 Skinks for Sun Host
  - |
    recruit:
      - 1 Horned Behemoth
      - 10 Skinks
- position: banners-xalt
  kind: order
  text: |
    Please could you change Sun Host's name to Children of the Comet, my daughter chose it
  means: "Rename Sun Host to Children of the Comet."
  expect: |
    rename: Sun Host to Children of the Comet
- position: banners-ruling
  kind: order
  text: |
    Spoke to them both. Karen's version is the right one, let it stand.
  means: "Uphold Kingsreach's report."
  expect:
  - |
    ruling:
      '1.2': uphold Kingsreach
  - |
    ruling:
      '1.2': Kingsreach minor
- position: banners-ruling
  kind: order
  text: |
    Neither of them can remember the quarters so I'm calling it a draw
  means: "Rule 1.2 a draw."
  expect: |
    ruling:
      '1.2': draw
- position: banners-ruling
  kind: order
  text: |
    Life's too short. Let the dice sort 1.2 out.
  means: "Rule paper."
  expect: |
    ruling:
      '1.2': paper
- position: banners-ruling
  kind: order
  text: |
    Having seen the photos: Stormreach did win, but only a minor.
  means: "Rule a minor win for Stormreach."
  expect: |
    ruling:
      '1.2': Stormreach minor
- position: banners-ruling
  kind: order
  text: |
    i side with pete on this one
  means: "Uphold Stormreach's report."
  expect:
  - |
    ruling:
      '1.2': uphold Stormreach
  - |
    ruling:
      '1.2': Stormreach solid
- position: ladder-challenge
  kind: order
  text: |
    I'll have a go at Dave for his Town, and put my Road up against it
  means: "Challenge Nettlemarch for Town staking Road."
  expect: |
    challenge: Nettlemarch for Town staking Road
- position: ladder-challenge
  kind: order
  text: |
    Mei's ruins please. Wagering the forest.
  means: "Challenge Blackrealm for Ruins staking Forest."
  expect: |
    challenge: Blackrealm for Ruins staking Forest
- position: ladder-challenge
  kind: order
  text: |
    Oi Rushcrown! Your Village against my Sacred Grove, if you think you're hard enough
  means: "Challenge Rushcrown for Village staking Sacred Grove."
  expect: |
    challenge: Rushcrown for Village staking Sacred Grove
- position: ladder-challenge
  kind: order
  text: |
    Not calling anyone out this month. If I get drawn against someone, the Road is what I'll risk.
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
    challenge nettlemarch, one of his rivers, my forest on the line. forest again if its a random pairing
  means: "Challenge Nettlemarch for River staking Forest; random stake Forest."
  expect: |
    challenge: Nettlemarch for River staking Forest
    stake: Forest
- position: ladder-challenge
  kind: order
  text: |
    After some thought I'd like to play the Dwarfs, for their Town. I can spare the Road should it go badly.
  means: "Challenge Rushcrown for Town staking Road."
  expect: |
    challenge: Rushcrown for Town staking Road
- position: ladder-choice
  kind: order
  text: |
    Gold mine, obviously. We're dwarfs.
  means: "Choose Gold Mine."
  expect: |
    choose: Gold Mine
- position: ladder-choice
  kind: order
  text: |
    Was tempted by the Temple but I'll go with the Shrine
  means: "Choose Shrine."
  expect: |
    choose: Shrine
- position: ladder-choice
  kind: order
  text: |
    gimme the one thats worth 100 extra points
  means: "Choose Mountain Pass."
  expect: |
    choose: Mountain Pass
- position: ladder-choice
  kind: order
  text: |
    Hello, thanks for running this. A second Village would suit me nicely. See you Thursday, Rob
  means: "Choose Village."
  expect: |
    choose: Village
- position: ladder-choice
  kind: order
  text: |
    Mountain (the plain one, not the pass)
  means: "Choose Mountain."
  expect: |
    choose: Mountain
- position: ladder-vote
  kind: order
  text: |
    Dave gets my vote, he's at the club every week
  means: "Vote Nettlemarch."
  expect: |
    vote:
      '1.1': Nettlemarch
- position: ladder-vote
  kind: order
  text: |
    Six of one and half a dozen of the other. Draw.
  means: "Vote draw."
  expect: |
    vote:
      '1.1': draw
- position: ladder-vote
  kind: order
  text: |
    give it to the vampires
  means: "Vote Blackrealm."
  expect: |
    vote:
      '1.1': Blackrealm
- position: ladder-vote
  kind: order
  text: |
    This juror finds in favour of Blackrealm in the matter of 1.1.
  means: "Vote Blackrealm."
  expect: |
    vote:
      '1.1': Blackrealm
- position: ladder-vote
  kind: order
  text: |
    Mei made the challenge and then never chased it up, so Nettlemarch for me
  means: "Vote Nettlemarch."
  expect: |
    vote:
      '1.1': Nettlemarch
- position: sectors-daemons
  kind: order
  text: |
    Home Guard grabs Fulgor, Iron Fist grabs Warden, Second Wave Jorvik. land rush!
  means: "Home Guard to Fulgor; Iron Fist to Warden; Second Wave to Jorvik."
  expect: |
    move:
      Home Guard: Fulgor
      Iron Fist: Warden
      Second Wave: Jorvik
- position: sectors-daemons
  kind: order
  text: |
    Tear open the warp and drop Iron Fist on Nemesis. Yes I know the incursion's 15 tokens.
  means: "Incursion: Iron Fist to Nemesis."
  expect: |
    incursion: Iron Fist to Nemesis
- position: sectors-daemons
  kind: order
  text: |
    Summon a new 800pt army, name of Blood Tide
  means: "Raise Blood Tide, 800."
  expect: |
    raise: Blood Tide 800
- position: sectors-daemons
  kind: order
  text: |
    Second Wave has a crack at Brand with a bombardment first. Teleport Home Guard into Ulmar to mind the shop.
  means: "Second Wave challenges Brand with bombardment; teleport Home Guard to Ulmar."
  expect: |
    challenge: Second Wave at Brand with bombardment
    teleport: Home Guard to Ulmar
- position: sectors-daemons
  kind: order
  text: |
    top both the acher armies up to 1000
  means: "Reinforce Home Guard by 500 and Iron Fist by 300."
  expect: |
    reinforce:
      Home Guard: 500
      Iron Fist: 300
- position: sectors-daemons
  kind: order
  text: |
    Stick a force field on Ulmar. Iron Fist to Moloch, but back off if they'd be outnumbered there.
  means: "Build force field at Ulmar; Iron Fist to Moloch; withdraw if outnumbered."
  expect: |
    build: force field at Ulmar
    move: Iron Fist to Moloch
    withdraw: if outnumbered
- position: sectors-daemons
  kind: order
  text: |
    Kais leaves Iron Fist and joins the Home Guard, who then go and claim Corvin
  means: "Transfer Kais to Home Guard; Home Guard to Corvin."
  expect: |
    transfer: Kais to Home Guard
    move: Home Guard to Corvin
- position: sectors-orks
  kind: order
  text: |
    OI. SPEARHEAD GOES AN KRUMPS DA HUMIES AT BRAND. IRON FIST TO SABLE. SECOND WAVE TO WYRM
  means: "Spearhead challenges Brand; Iron Fist to Sable; Second Wave to Wyrm."
  expect: |
    challenge: Spearhead at Brand
    move:
      Iron Fist: Sable
      Second Wave: Wyrm
- position: sectors-orks
  kind: order
  text: |
    New mob: Da Speed Freeks, 1000 points, including a hero called Grimtoof at 150
  means: "Raise Da Speed Freeks 1000 with hero Grimtoof 150."
  expect: |
    raise: Da Speed Freeks 1000
    hero: Grimtoof 150 in Da Speed Freeks
- position: sectors-orks
  kind: order
  text: |
    Spearhead takes Lucan. Iron Fist stays in Avern for the move, then I'll pay for a waaagh to send it on to Borea.
  means: "Spearhead to Lucan; Iron Fist holds; Waaagh Iron Fist to Borea."
  expect: |
    move:
      Spearhead: Lucan
      Iron Fist: hold
    waaagh: Iron Fist to Borea
- position: sectors-orks
  kind: order
  text: |
    rocket battery on rictus + another 200 pts into second wave
  means: "Build rocket battery at Rictus; reinforce Second Wave by 200."
  expect: |
    build: rocket battery at Rictus
    reinforce:
      Second Wave: 200
- position: sectors-orks
  kind: order
  text: |
    Bring Iron Fist up through Rictus and challenge Brand with it. Spearhead can wander off to Jorvik.
  means: "Iron Fist moves to Rictus and challenges Brand; Spearhead to Jorvik."
  expect: |
    move:
      Iron Fist: Rictus
      Spearhead: Jorvik
    challenge: Iron Fist at Brand
- position: sectors-orks
  kind: order
  text: |
    Second Wave are now known as Da Leftovers. Spearhead into Korrin and we never give way to anybody
  means: "Rename Second Wave to Da Leftovers; Spearhead to Korrin; withdraw never."
  expect: |
    rename: Second Wave to Da Leftovers
    move: Spearhead to Korrin
    withdraw: never
- position: sectors-tau
  kind: order
  text: |
    Send the envoys to Rictus to spread word of the Greater Good. Vanguard to Lethe.
  means: "Convert Rictus; Vanguard to Lethe."
  expect: |
    convert: Rictus
    move: Vanguard to Lethe
- position: sectors-tau
  kind: order
  text: |
    Season 1 orders, Zenith:
    1) Spearhead - Nadir
    2) Second Wave - Rubic
    3) Vanguard - no move
    4) Rough defence, Nemesis
    Sue
  means: "Spearhead to Nadir; Second Wave to Rubic; Vanguard holds; rough defence at Nemesis."
  expect: |
    move:
      Spearhead: Nadir
      Second Wave: Rubic
      Vanguard: hold
    build: rough defence at Nemesis
- position: sectors-tau
  kind: order
  text: |
    Vanguard hits Pete at Ulmar, and once the fighting's done Second Wave consolidates to Nemesis
  means: "Vanguard challenges Ulmar; consolidate Second Wave to Nemesis."
  expect: |
    challenge: Vanguard at Ulmar
    consolidate: Second Wave to Nemesis
- position: sectors-tau
  kind: order
  text: |
    put 6 tokens into Spearhead and send it to halcyon
  means: "Reinforce Spearhead by 300; Spearhead to Halcyon."
  expect: |
    reinforce:
      Spearhead: 300
    move: Spearhead to Halcyon
- position: sectors-tau
  kind: order
  text: |
    I'd like a fourth army if I may, 600 points, "Dawn Cadre". And I'm not after a scrap yet so always withdraw if someone walks into the same tile.
  means: "Raise Dawn Cadre 600; withdraw always."
  expect: |
    raise: Dawn Cadre 600
    withdraw: always
- position: sectors-tau
  kind: order
  text: |
    beam second wave over to nemesis. vanguard -> corvin
  means: "Teleport Second Wave to Nemesis; Vanguard to Corvin."
  expect: |
    teleport: Second Wave to Nemesis
    move: Vanguard to Corvin
- position: sectors-templars
  kind: order
  text: |
    Second Wave digs in and fortifies Brand. Home Guard to Ebon, Vanguard to Perdita.
  means: "Second Wave fortifies at Brand; Home Guard to Ebon; Vanguard to Perdita."
  expect:
  - |
    fortify: Second Wave
    move:
      Home Guard: Ebon
      Vanguard: Perdita
  - |
    fortify: Second Wave
    move:
      Home Guard: Ebon
      Vanguard: Perdita
      Second Wave: hold
- position: sectors-templars
  kind: order
  text: |
    Suffer not the ork to live! Skarn leads Second Wave against Rictus, with bombardment.
  means: "Second Wave challenges Rictus with bombardment."
  expect: |
    challenge: Second Wave at Rictus with bombardment
- position: sectors-templars
  kind: order
  text: |
    vanguard go to omen and start fortifying there
  means: "Vanguard to Omen and fortifies."
  expect: |
    move: Vanguard to Omen
    fortify: Vanguard
- position: sectors-templars
  kind: order
  text: |
    Raise the Ashen Crusade at 750 pts and give Home Guard an extra 250. That should be 20 tokens by my maths. L
  means: "Raise Ashen Crusade 750; reinforce Home Guard by 250."
  expect:
  - |
    raise: Ashen Crusade 750
    reinforce:
      Home Guard: 250
  - |
    raise: the Ashen Crusade 750
    reinforce:
      Home Guard: 250
- position: sectors-templars
  kind: order
  text: |
    Brand looks exposed so I'm buying it a force field and a rocket battery, that's all my tokens gone
  means: "Build force field and rocket battery at Brand."
  expect: |
    build:
      - force field at Brand
      - rocket battery at Brand
- position: sectors-templars
  kind: order
  text: |
    Move Vashti across to Home Guard pls. Second Wave to Moloch rather than Korrin
  means: "Transfer Vashti to Home Guard; Second Wave to Moloch."
  expect: |
    transfer: Vashti to Home Guard
    move: Second Wave to Moloch
- position: sectors-setup
  kind: order
  text: |
    First choice Kronos, then Ember, Acher, Janus, and failing those Lethe and Corvin. Two armies of 750, Alpha Company and Bravo Company.
  means: "Tiles Kronos, Ember, Acher, Janus, Lethe, Corvin; raise Alpha Company 750, Bravo Company 750."
  expect: |
    tiles: Kronos, Ember, Acher, Janus, Lethe, Corvin
    raise:
      - Alpha Company 750
      - Bravo Company 750
- position: sectors-setup
  kind: order
  text: |
    lethe > corvin > fathom > ferrum > omen. army lists to follow
  means: "Tiles Lethe, Corvin, Fathom, Ferrum, Omen."
  expect: |
    tiles: Lethe, Corvin, Fathom, Ferrum, Omen
- position: sectors-setup
  kind: order
  text: |
    Not fussed where I start. Three armies, 500 each: Sword, Shield and Spear
  means: "Raise Sword, Shield and Spear at 500 each."
  expect: |
    raise:
      - Sword 500
      - Shield 500
      - Spear 500
- position: sectors-setup
  kind: order
  text: |
    I'd love Acher as my capital with Ember, Janus and Kronos round it.
    Storm Wing is 900 points and is led by Chaplain Mordo (120). The remaining 600 is Rearguard.
  means: "Tiles Acher, Ember, Janus, Kronos; raise Storm Wing 900, Rearguard 600; hero Chaplain Mordo 120 in Storm Wing."
  expect: |
    tiles: Acher, Ember, Janus, Kronos
    raise:
      - Storm Wing 900
      - Rearguard 600
    hero: Chaplain Mordo 120 in Storm Wing
- position: sectors-setup
  kind: order
  text: |
    Tiles in order Ignis Fulgor Zephyr Ferrum Fathom
    Hammer 1000
    Tongs 500
  means: "Tiles Ignis, Fulgor, Zephyr, Ferrum, Fathom; raise Hammer 1000, Tongs 500."
  expect: |
    tiles: Ignis, Fulgor, Zephyr, Ferrum, Fathom
    raise:
      - Hammer 1000
      - Tongs 500
- position: warbands-entry
  kind: order
  text: |
    We're the Tallow Street Boys, a Reiklander band, rating 112. Like to start at the Lantern Inn or else Old Mint. Secret bonuses are Gallows Green and Hollow Granary.
  means: "Name Tallow Street Boys; type Reiklander; rating 112; start Lantern Inn, Old Mint; bonus Gallows Green, Hollow Granary."
  expect:
  - |
    warband: Tallow Street Boys
    type: Reiklander
    rating: 112
    start: Lantern Inn, Old Mint
    bonus: Gallows Green, Hollow Granary
  - |
    warband: the Tallow Street Boys
    type: Reiklander
    rating: 112
    start: Lantern Inn, Old Mint
    bonus: Gallows Green, Hollow Granary
- position: warbands-entry
  kind: order
  text: |
    start me in the pub (lantern inn), granary if thats gone
  means: "Start Lantern Inn, then Hollow Granary."
  expect: |
    start: Lantern Inn, Hollow Granary
- position: warbands-entry
  kind: order
  text: |
    Name: Sump Rats
    Playing Skaven
    Comes out at a rating of 131
  means: "Name Sump Rats; type Skaven; rating 131."
  expect: |
    warband: Sump Rats
    type: Skaven
    rating: 131
- position: warbands-entry
  kind: order
  text: |
    Don't tell the others but I want Eel Stairs and Powder Store as my doubles
  means: "Bonus Eel Stairs, Powder Store."
  expect: |
    bonus: Eel Stairs, Powder Store
- position: warbands-entry
  kind: order
  text: |
    Count me in! Bringing my old Witch Hunters, they go by Brimstone Choir. We'll make camp at the Drowned Chapel.
  means: "Name Brimstone Choir; type Witch Hunters; start Drowned Chapel."
  expect: |
    warband: Brimstone Choir
    type: Witch Hunters
    start: Drowned Chapel
- position: warbands-regroup
  kind: order
  text: |
    Ditch the wharf, Candle Street's worth double to me
  means: "Abandon Smugglers' Wharf."
  expect: |
    abandon: Smugglers' Wharf
- position: warbands-regroup
  kind: order
  text: |
    No thanks, I'll hang on to what I've got. Tom can keep it.
  means: "Abandon nothing."
  expect: |
    abandon: none
- position: warbands-regroup
  kind: order
  text: |
    Didn't win that game for nothing. Go on then, I'll give up my one location.
  means: "Abandon Smugglers' Wharf."
  expect: |
    abandon: Smugglers' Wharf
- position: warbands-week
  kind: order
  text: |
    Priya and I have arranged a game. Alchemists Row for preference, otherwise the Old Mint.
  means: "Play Mistland; where Alchemists' Row, Old Mint."
  expect: |
    play: Mistland
    where: Alchemists' Row, Old Mint
- position: warbands-week
  kind: order
  text: |
    ill take on whoever's free
  means: "Play anyone."
  expect: |
    play: anyone
- position: warbands-week
  kind: order
  text: |
    Redland, at Gallows Green. Those Lantern Men have it coming
  means: "Play Redland at Gallows Green."
  expect: |
    play: Redland
    where: Gallows Green
- position: warbands-week
  kind: order
  text: |
    Up for a game against Pete or Mei. Hollow Granary first, Lantern Inn second. If it ends up on my own patch I want to be the attacker.
  means: "Play Goldmark or Redland; where Hollow Granary, Lantern Inn; stance attack."
  expect: |
    play: Goldmark, Redland
    where: Hollow Granary, Lantern Inn
    stance: attack
- position: warbands-week
  kind: order
  text: |
    Grey Sisters are changing their name to Sisters of Mercy. Goldmark this week if he'll have me, anyone else if not
  means: "Rename to Sisters of Mercy; play Goldmark or anyone."
  expect: |
    rename: Grey Sisters to Sisters of Mercy
    play: Goldmark, anyone
- position: warbands-week
  kind: order
  text: |
    playing the gutter crows, want to fight over crooked tower
  means: "Play Mistland at Crooked Tower."
  expect: |
    play: Mistland
    where: Crooked Tower
- position: banners-two-battles
  kind: order
  text: |
    Rob's away with work till the 20th, could we have another week for Hagbower?
  means: "More time for 1.1."
  expect: |
    more time: 1.1
- position: ladder-battle
  kind: order
  text: |
    Gareth and I are booked in for Thursday 7.30pm
  means: "Date for 1.2: Thursday 7.30pm."
  expect: |
    date: 1.2 Thursday 7.30pm
- position: sectors-battle
  kind: order
  text: |
    No chance of me and Sue getting a table this month. Just roll for it.
  means: "Settle 1.1 on paper."
  expect: |
    paper: '1.1'
- position: warbands-battle
  kind: order
  text: |
    kids have all got chickenpox, need an extra week for the Tom game pls
  means: "More time for 1.1."
  expect: |
    more time: 1.1
- position: ladder-battle
  kind: order
  text: |
    For the Pools Panel: I turned up with my army on both club nights and Gareth never showed.
  means: "Excuse to the Pools Panel: he turned up twice and Gareth did not."
  expect: |
    excuse: I turned up with my army on both club nights and Gareth never showed.
- position: banners-alert
  kind: result
  text: |
    Yeah that's right, sadly
  means: "Confirm 1.2."
  expect:
  - |
    confirm: '1.2'
  - |
    result: 1.2 Stormreach solid
- position: banners-alert
  kind: result
  text: |
    Correct. I lost 140 thralls, 35 warren rats and all ten plague brothers. The warren lord legged it safely.
  means: "Confirm 1.2; removed 140 Thralls, 35 Warren Rats, 10 Plague Brothers."
  expect: |
    confirm: 1.2, removed 140 Thralls, 35 Warren Rats, 10 Plague Brothers
- position: banners-alert
  kind: result
  text: |
    Solid my foot. Pete won but it was by one quarter, so a minor.
  means: "Her own result: minor win for Stormreach (disputes the margin)."
  expect: |
    result: 1.2 Stormreach minor
- position: banners-alert
  kind: result
  text: |
    That can't be right, we haven't even played yet!
  means: "Dispute 1.2: not played."
  expect: |
    dispute: '1.2'
- position: banners-alert
  kind: result
  text: |
    no - other way round. minor win to me
  means: "Her own result: minor win for Kingsreach."
  expect: |
    result: 1.2 Kingsreach minor
- position: banners-alert
  kind: result
  text: |
    No argument from me, well played Pete. Casualties were 10 Sewer Skulkers + 88 Thralls
  means: "Confirm 1.2; removed 10 Sewer Skulkers, 88 Thralls."
  expect: |
    confirm: 1.2, removed 10 Sewer Skulkers, 88 Thralls
- position: banners-two-battles
  kind: result
  text: |
    Got absolutely massacred by Rob at Hagbower. Don't want to talk about it.
  means: "1.1: Ashland massacre."
  expect: |
    result: 1.1 Ashland massacre
- position: banners-two-battles
  kind: result
  text: |
    Both played on Sunday. Hagbower was a minor win for the elves, Pinetangle a solid win for me.
  means: "1.1 Ashland minor; 1.2 Stormreach solid."
  expect: |
    result: 1.1 Ashland minor
    result: 1.2 Stormreach solid
- position: banners-two-battles
  kind: result
  text: |
    1.2 finished level, two quarters each. 42 raiders and 6 axe herd dead on my side
  means: "1.2 draw; removed 42 Horned Raiders, 6 Axe Herd."
  expect: |
    result: 1.2 draw, removed 42 Horned Raiders, 6 Axe Herd
- position: banners-two-battles
  kind: result
  text: |
    1300 v 2165 is not my idea of a nice evening. I concede Hagbower.
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: banners-two-battles
  kind: result
  text: |
    beat karen! only a minor but i'll take it. lost morgrim and 20 runts
  means: "1.2 Stormreach minor; removed Morgrim, 20 Runts."
  expect: |
    result: 1.2 Stormreach minor, removed 1 Morgrim, 20 Runts
- position: banners-two-battles
  kind: result
  text: |
    Massacre to Stormreach at Pinetangle and I didn't lose a single model. Still to play Rob.
  means: "1.2 Stormreach massacre; no losses."
  expect: |
    result: 1.2 Stormreach massacre, removed none
- position: banners-two-battles
  kind: result
  text: |
    The rats got me, Kingsreach solid victory. Took off 75 Horned Raiders and the Herd King.
  means: "1.2 Kingsreach solid; removed 75 Horned Raiders, Herd King."
  expect: |
    result: 1.2 Kingsreach solid, removed 75 Horned Raiders, 1 Herd King
- position: banners-two-battles
  kind: result
  text: |
    result 1.1 draw
    result 1.2 Kingsreach minor
    what a weekend
  means: "1.1 draw; 1.2 Kingsreach minor."
  expect: |
    result: 1.1 draw
    result: 1.2 Kingsreach minor
- position: ladder-alert
  kind: result
  text: |
    👍 all correct
  means: "Confirm 1.2."
  expect: |
    confirm: '1.2'
- position: ladder-alert
  kind: result
  text: |
    Afraid so. Never charge dwarfs in a wood.
  means: "Confirm 1.2."
  expect:
  - |
    confirm: '1.2'
  - |
    result: 1.2 Rushcrown
- position: ladder-alert
  kind: result
  text: |
    Er, we ran out of time and agreed it was a draw?? Please correct it.
  means: "His own result: draw."
  expect: |
    result: 1.2 draw
- position: ladder-alert
  kind: result
  text: |
    Rob's put the wrong name in, I won that. I'll roll for a new territory rather than have his forest.
  means: "His own result: Highmarch won; spoils roll."
  expect: |
    result: 1.2 Highmarch
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Dwarfs victorious, grudge settled. I'll be having his Forest.
  means: "Rushcrown won; spoils take."
  expect: |
    result: 1.2 Rushcrown
    spoils: take
- position: ladder-battle
  kind: result
  text: |
    gareth did me over, fair and square
  means: "Highmarch won."
  expect: |
    result: 1.2 Highmarch
- position: ladder-battle
  kind: result
  text: |
    Six turns and nothing between us, honours even.
  means: "Draw."
  expect: |
    result: 1.2 draw
- position: ladder-battle
  kind: result
  text: |
    Won on Tuesday. Got enough trees already so I'd sooner roll for something new
  means: "Rushcrown won; spoils roll."
  expect: |
    result: 1.2 Rushcrown
    spoils: roll
- position: ladder-battle
  kind: result
  text: |
    Not going to manage a game, my back's gone again. Gareth can have the win.
  means: "Concede 1.2."
  expect: |
    concede: '1.2'
- position: ladder-battle
  kind: result
  text: |
    Lost to Highmarch. On the bright side I squeezed in an extra game and beat Mei for her Forest, staking my Village.
  means: "Highmarch won 1.2; further game: beat Blackrealm for Forest staking Village."
  expect: |
    result: 1.2 Highmarch
    further: beat Blackrealm for Forest staking Village
- position: sectors-alert
  kind: result
  text: |
    yep tom won
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Tharsis
- position: sectors-alert
  kind: result
  text: |
    I can confirm that. Vanguard had 320 points still standing at the end.
  means: "Confirm 1.1; Vanguard left 320."
  expect:
  - |
    confirm: 1.1, left Vanguard 320
  - |
    result: 1.1 Tharsis, left Vanguard 320
- position: sectors-alert
  kind: result
  text: |
    True, alas. Down to 250 and Ulric died. Move Second Wave up to Nemesis afterwards please.
  means: "Confirm 1.1; Vanguard left 250; Ulric fallen; consolidate Second Wave to Nemesis."
  expect:
  - |
    confirm: 1.1, left Vanguard 250, fallen Ulric
    consolidate: Second Wave to Nemesis
  - |
    result: 1.1 Tharsis, left Vanguard 250, fallen Ulric
    consolidate: Second Wave to Nemesis
- position: sectors-alert
  kind: result
  text: |
    I'm contesting this one, Tom's list was 150 points over.
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: sectors-alert
  kind: result
  text: |
    Nope, it was a tie. I had 400 left, Spearhead had 450
  means: "Her own result: draw; Vanguard 400, Spearhead 450."
  expect: |
    result: 1.1 draw, left Vanguard 400, Spearhead 450
- position: sectors-battle
  kind: result
  text: |
    ORKS IS BEST. Won at Jorvik, 550 of Spearhead left, Vanguard down to 200, 3 wrecks
  means: "Tharsis won; Spearhead 550, Vanguard 200; 3 wrecks."
  expect: |
    result: 1.1 Tharsis, left Spearhead 550, Vanguard 200, wrecks 3
- position: sectors-battle
  kind: result
  text: |
    Shot to bits. Sue wins, I've 150 pts left and Gorbad is dead.
  means: "Zenith won; Spearhead 150; Gorbad fallen."
  expect: |
    result: 1.1 Zenith, left Spearhead 150, fallen Gorbad
- position: sectors-battle
  kind: result
  text: |
    stalemate at jorvik, 400 left each
  means: "Draw; both armies 400."
  expect: |
    result: 1.1 draw, left Spearhead 400, Vanguard 400
- position: sectors-battle
  kind: result
  text: |
    Tharsis took it. Spearhead's on 600. Killed Ulric too! Calling a Waaagh, Iron Fist to Borea.
  means: "Tharsis won; Spearhead 600; Ulric fallen; Waaagh Iron Fist to Borea."
  expect: |
    result: 1.1 Tharsis, left Spearhead 600, fallen Ulric
    waaagh: Iron Fist to Borea
- position: sectors-battle
  kind: result
  text: |
    I forfeit, let the Tau have their desert
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: sectors-battle
  kind: result
  text: |
    Good game last night, went my way in the end. Forgot to count up survivors sorry. Consolidate Second Wave to Rictus.
  means: "Tharsis won; consolidate Second Wave to Rictus."
  expect: |
    result: 1.1 Tharsis
    consolidate: Second Wave to Rictus
- position: warbands-alert
  kind: result
  text: |
    Aye. Rating's 108 now
  means: "Confirm 1.1; rating 108."
  expect: |
    confirm: '1.1'
    rating: 108
- position: warbands-alert
  kind: result
  text: |
    Pete has it right, I bottled on turn four.
  means: "Confirm 1.1."
  expect:
  - |
    confirm: '1.1'
  - |
    result: 1.1 Goldmark
- position: warbands-alert
  kind: result
  text: |
    wrong, his lot routed first so its my win. new rating 121
  means: "His own result: Bleakmark won; rating 121."
  expect: |
    result: 1.1 Bleakmark
    rating: 121
- position: warbands-alert
  kind: result
  text: |
    I don't accept that, we packed up halfway through and were meant to finish next week
  means: "Dispute 1.1."
  expect: |
    dispute: '1.1'
- position: warbands-battle
  kind: result
  text: |
    Sent the Grey Sisters packing. Up to 127 rating.
  means: "Goldmark won; rating 127."
  expect: |
    result: 1.1 Goldmark
    rating: 127
- position: warbands-battle
  kind: result
  text: |
    Tom won :( and with two henchmen dead my rating drops to 91
  means: "Bleakmark won; rating 91."
  expect: |
    result: 1.1 Bleakmark
    rating: 91
- position: warbands-battle
  kind: result
  text: |
    we drew
  means: "Draw."
  expect: |
    result: 1.1 draw
- position: warbands-battle
  kind: result
  text: |
    Can't make it this week, so chalk it up as a walkover for Tom
  means: "Concede 1.1."
  expect: |
    concede: '1.1'
- position: warbands-battle
  kind: result
  text: |
    Candle Street report: a famous victory for Goldmark, mostly because his captain fell off a roof. Rating was 100, is now 116.
  means: "Goldmark won; rating 116."
  expect: |
    result: 1.1 Goldmark
    rating: 116
- position: banners-aldermark
  kind: chat
  text: |
    Just realised Ashford has elves on one side and lizards on the other. Who drew this map?!
  means: "Remark only."
- position: banners-beastmen
  kind: chat
  text: |
    320 Horned Raiders. I own about forty. Going to be a lot of empty movement trays lol
  means: "Remark only."
- position: banners-karn-dural
  kind: chat
  text: |
    Got it, thanks. Will look at the Oath Throng properly at the weekend.
  means: "Acknowledgement."
- position: banners-nightreach
  kind: chat
  text: |
    Whisper is such a good name for an assassin, did the computer come up with that
  means: "Chat."
- position: banners-undead
  kind: chat
  text: |
    The attachment won't open on my phone. Is there a map somewhere with Badgerspire on it?
  means: "Asks for a map."
- position: banners-xalt
  kind: chat
  text: |
    My Kroxigor came third in the painting comp, in case anybody's interested
  means: "Chat."
- position: banners-ruling
  kind: chat
  text: |
    Pete and Karen again. It was the same last campaign. I'll ring them tonight.
  means: "No ruling yet."
- position: banners-two-battles
  kind: chat
  text: |
    Has the club still got that box of jungle terrain? Looks like I need it for both Hagbower and Pinetangle
  means: "Question on terrain."
- position: ladder-battle
  kind: chat
  text: |
    Gareth's beastmen look lovely now he's based them. Should be a cracker.
  means: "Chat."
- position: ladder-challenge
  kind: chat
  text: |
    How did Dave end up with two Rivers and a Town, jammy sod
  means: "Chat."
- position: ladder-choice
  kind: chat
  text: |
    Funny that a Bridge is worth three times as much as the River it goes over.
  means: "Remark only."
- position: ladder-vote
  kind: chat
  text: |
    Who else is on the panel? Feels odd sitting in judgement on Mei and Dave
  means: "Question; no vote."
- position: ladder-alert
  kind: chat
  text: |
    Automatic reply: I am out of the office until Monday with limited access to email. Gareth Bowen
    Re: News for Highmarch
  means: "Auto reply."
- position: sectors-daemons
  kind: chat
  text: |
    Lucy's been telling everyone Brand is impregnable. bless.
  means: "Banter."
- position: sectors-orks
  kind: chat
  text: |
    Old Odo doesn't sound very orky does he. Sounds like he runs a garden centre
  means: "Banter."
- position: sectors-setup
  kind: chat
  text: |
    Glad I got the Marines. Does the gunship need a proper model or will a proxy do?
  means: "Question."
- position: sectors-tau
  kind: chat
  text: |
    Do unspent tokens carry over between seasons? First campaign, sorry for all the questions
  means: "Rules question."
- position: sectors-templars
  kind: chat
  text: |
    Someone left a tape measure and a Templars codex at the hall, I've got them in my car
  means: "Chat."
- position: sectors-battle
  kind: chat
  text: |
    sue's email is bouncing, anyone got her mobile
  means: "Contact question."
- position: warbands-entry
  kind: chat
  text: |
    Eel Stairs sounds revolting. Love it. Need to dig my figures out of the loft first
  means: "Chat."
- position: warbands-week
  kind: chat
  text: |
    Ha, three of us had our eye on somebody else's front door. Mei must be feeling nervous at Gallows Green.
  means: "Chat."
- position: warbands-regroup
  kind: chat
  text: |
    So I win the game and Tom's still ahead 90 to 50. Strange old scoring system.
  means: "Grumble."
- position: banners-aldermark
  kind: doubt
  text: |
    If I sent the River Watch into Blackfen would they get flattened?
  means: "Question only."
- position: banners-beastmen
  kind: doubt
  text: |
    Next year I'm thinking castle at Greybower, once the spring gold's in. Not now though.
  means: "Later turn."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel to Millbrook. Actually no, 225 gold is daylight robbery, scrub that. I'll write again.
  means: "Taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Gareth has told you, I am NOT allying with Aldermark
  means: "Negated."
- position: banners-undead
  kind: doubt
  text: |
    Come autumn Red Company will be going to Stonemead, just so you know the long term plan
  means: "Later turn."
- position: banners-xalt
  kind: doubt
  text: |
    dont buy the sun engine i was on about at the club
  means: "Negated."
- position: banners-ruling
  kind: doubt
  text: |
    If I uphold Stormreach, can Karen appeal?
  means: "Question only."
- position: banners-two-battles
  kind: doubt
  text: |
    Suppose I conceded Hagbower, how many models would it cost me?
  means: "Question only."
- position: banners-alert
  kind: doubt
  text: |
    Can't say yes or no until I've found my notes, bear with me
  means: "Neither confirms nor disputes."
- position: ladder-battle
  kind: doubt
  text: |
    I haven't beaten Gareth yet, ignore what I put on the group chat, that was just a practice game
  means: "No result."
- position: ladder-challenge
  kind: doubt
  text: |
    Next month I'll be challenging Rob for his Town. Still mulling this one over.
  means: "Later turn."
- position: ladder-choice
  kind: doubt
  text: |
    is the wizards tower any use to dwarfs or would picking it be a waste
  means: "Question only."
- position: ladder-vote
  kind: doubt
  text: |
    I vote Blackrealm... hmm, no, hold off on that, I want to hear Dave's side first.
  means: "Taken back."
- position: sectors-daemons
  kind: doubt
  text: |
    Would an incursion onto Rictus still need the 5+?
  means: "Question only."
- position: sectors-orks
  kind: doubt
  text: |
    Savin da Waaagh fer season 2. Den Iron Fist goes to Borea.
  means: "Later turn."
- position: sectors-tau
  kind: doubt
  text: |
    I nearly had Vanguard challenge Ulmar but thought better of it. Proper orders tomorrow.
  means: "Not ordered."
- position: sectors-templars
  kind: doubt
  text: |
    Rocket battery at Brand please.

    Edit: forget it, misread the price.
  means: "Taken back."
- position: sectors-battle
  kind: doubt
  text: |
    if i win at jorvik can spearhead waaagh straight after?
  means: "Question only."
- position: sectors-alert
  kind: doubt
  text: |
    What happens to Vanguard if I confirm without giving the points?
  means: "Question only."
- position: warbands-battle
  kind: doubt
  text: |
    I'm not conceding, whatever Tom reckons. We just haven't played yet.
  means: "Negated."
- position: warbands-regroup
  kind: doubt
  text: |
    Could I get Smugglers' Wharf back later on if I abandoned it now?
  means: "Question only."
- position: warbands-week
  kind: doubt
  text: |
    Might play Mei in week 3 for Gallows Green when I've got a few more warriors
  means: "Later turn."
