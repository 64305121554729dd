# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 46
replies:
- position: banners-aldermark
  kind: order
  text: |
    Crown Host to Southwatch and the River Watch can go and take Oakvale. Thanks for running this!

    Mei
  means: "Crown Host moves to Southwatch; River Watch to Oakvale."
  expect: "move:\n  Crown Host: Southwatch\n  River Watch: Oakvale\n"
- position: banners-aldermark
  kind: order
  text: |
    Hi, I'll send Edda's lot up to Highmoor. Brandt stays where he is, I don't trust Karen an inch
  means: "Crown Host moves to Highmoor; River Watch holds."
  expect: "move:\n  Crown Host: Highmoor\n  River Watch: hold\n"
- position: banners-aldermark
  kind: order
  text: |
    both armies into redwater pls
  means: "Both banners move to Redwater."
  expect: "move:\n  Crown Host: Redwater\n  River Watch: Redwater\n"
- position: banners-aldermark
  kind: order
  text: |
    Can I get 12 more swordsmen for the Crown Host please? That's 96 by my maths.
  means: "Recruit 12 Swordsmen for Crown Host."
  expect: "recruit: 12 Swordsmen for Crown Host\n"
- position: banners-aldermark
  kind: order
  text: |
    Pay the 100 and force march Crown Host through Millbrook to Ashford.

    Sent from my iPhone
  means: "Crown Host force marches to Ashford via Millbrook."
  expect: "move:\n  Crown Host: [Millbrook, Ashford]\n"
- position: banners-aldermark
  kind: order
  text: |
    Had a word with Imran at the club and we're teaming up, so put me down as allied with the dwarfs. River Watch attacks Blackfen.
  means: "Ally with Karn Dural; River Watch moves to Blackfen."
  expect: "alliance: Karn Dural\nmove: River Watch to Blackfen\n"
- position: banners-aldermark
  kind: order
  text: |
    Buy the Heirloom Sword for Captain Brandt and give Edda the gilded plate
  means: "Heirloom Sword for Captain Brandt; Gilded Plate for Marshal Edda."
  expect: "equip:\n  - Heirloom Sword for Captain Brandt\n  - Gilded Plate for Marshal Edda\n"
- position: banners-beastmen
  kind: order
  text: |
    Iron Fangs -> Ambertor
    Ivyburg Host -> Dragonmoor

    P x
  means: "Iron Fangs to Ambertor; Ivyburg Host to Dragonmoor."
  expect: "move:\n  Iron Fangs: Ambertor\n  Ivyburg Host: Dragonmoor\n"
- position: banners-beastmen
  kind: order
  text: |
    Right, no messing about. Ivyburg Host goes for the elves in Sablegrove, Fangs stay home and mind the capital.
  means: "Ivyburg Host to Sablegrove; Iron Fangs holds."
  expect: "move:\n  Ivyburg Host: Sablegrove\n  Iron Fangs: hold\n"
- position: banners-beastmen
  kind: order
  text: |
    I've just painted 4 minotaurs so I'm buying those, stick them in the Iron Fangs
  means: "Recruit 4 Minotaurs for Iron Fangs."
  expect: "recruit: 4 Minotaurs for Iron Fangs\n"
- position: banners-beastmen
  kind: order
  text: |
    Seeing as I'm rich, start building a castle at Crowdown please.
  means: "Build a castle in Crowdown."
  expect: "castle: Crowdown\n"
- position: banners-beastmen
  kind: order
  text: |
    Could you fold the Iron Fangs into the Ivyburg Host and march the whole lot to Trollwood? Ta
  means: "Merge Iron Fangs into Ivyburg Host; Ivyburg Host to Trollwood."
  expect: "merge: Iron Fangs into Ivyburg Host\nmove: Ivyburg Host to Trollwood\n"
- position: banners-beastmen
  kind: order
  text: |
    send 5 runts from iron fangs to have a look at what troops are in trollwood
  means: "Scout Trollwood for troops with 5 Runts from Iron Fangs."
  expect: "scout: 5 Runts from Iron Fangs to Trollwood for troops\n"
- position: banners-beastmen
  kind: order
  text: |
    Promised Mei I'd behave for now so keep my herds from raiding Sablegrove. Iron Fangs head to Eaglewaste.
  means: "Restrain raids on Sablegrove; Iron Fangs to Eaglewaste."
  expect: "restrain: Sablegrove\nmove: Iron Fangs to Eaglewaste\n"
- position: banners-beastmen
  kind: order
  text: |
    Kais gets the Gore Axe. Also Ivyburg Host is a rubbish name, call it The Bloodhorns
  means: "Gore Axe for Kais; rename Ivyburg Host to The Bloodhorns."
  expect: "equip: Gore Axe for Kais\nrename: Ivyburg Host to The Bloodhorns\n"
- position: banners-karn-dural
  kind: order
  text: |
    The Throng marches on Greyfell. Grudges will be settled.
  means: "Oath Throng moves to Greyfell."
  expect: "move: Oath Throng to Greyfell\n"
- position: banners-karn-dural
  kind: order
  text: |
    Oh I'm definitely using the tunnel. Dig through to Millbrook, 225 gold is fine. Don't tell Mei!
  means: "Oath Throng tunnels to Millbrook."
  expect: "move: Oath Throng to Millbrook\n"
- position: banners-karn-dural
  kind: order
  text: |
    Evening,

    20 crossbowmen and a cannon for the Oath Throng, then off to Highmoor.

    Regards,
    Imran Shah
  means: "Recruit 20 Crossbowmen and a Hold Cannon for Oath Throng; move to Highmoor."
  expect: "recruit:\n  - 20 Crossbowmen for Oath Throng\n  - 1 Hold Cannon for Oath Throng\nmove: Oath Throng to Highmoor\n"
- position: banners-karn-dural
  kind: order
  text: |
    staying put in deepdelve this season, just buy borri the ancestor axe
  means: "Oath Throng holds; Ancestor Axe for Thane Borri."
  expect: "move:\n  Oath Throng: hold\nequip: Ancestor Axe for Thane Borri\n"
- position: banners-karn-dural
  kind: order
  text: |
    I'd like an alliance with Mei, she should be sending you the same
  means: "Ally with Aldermark."
  expect: "alliance: Aldermark\n"
- position: banners-karn-dural
  kind: order
  text: |
    Pull my army back to Ironhold and add ten warriors to it
  means: "Oath Throng to Ironhold; recruit 10 Warriors."
  expect: "move: Oath Throng to Ironhold\nrecruit: 10 Warriors for Oath Throng\n"
- position: banners-nightreach
  kind: order
  text: |
    Black Guard to Gullstrand. That's all from me. K
  means: "Black Guard moves to Gullstrand."
  expect: "move: Black Guard to Gullstrand\n"
- position: banners-nightreach
  kind: order
  text: |
    Whisper sneaks into Ashford and has a go at Mei's wizard 😈
  means: "Assassinate the wizard in Ashford."
  expect: "assassinate: wizard in Ashford\n"
- position: banners-nightreach
  kind: order
  text: |
    I'm attacking Tom at Reedmere. Buy 15 corsairs first.
  means: "Black Guard to Reedmere; recruit 15 Corsairs."
  expect: "move: Black Guard to Reedmere\nrecruit: 15 Corsairs for Black Guard\n"
- position: banners-nightreach
  kind: order
  text: |
    Sorry for the late reply, mad week. Take Thornwood with the Black Guard, and Varesh will have the Cloak of Dusk please
  means: "Black Guard to Thornwood; Cloak of Dusk for Varesh."
  expect: "move: Black Guard to Thornwood\nequip: Cloak of Dusk for Varesh\n"
- position: banners-nightreach
  kind: order
  text: |
    one bolt engine and 5 lizard riders for the black guard
  means: "Recruit 1 Bolt Engine and 5 Lizard Riders for Black Guard."
  expect: "recruit:\n  - 1 Bolt Engine for Black Guard\n  - 5 Lizard Riders for Black Guard\n"
- position: banners-nightreach
  kind: order
  text: |
    Split Whisper off with 60 corsairs and 35 spearmen as a new banner called the Night Blades.
  means: "Form Night Blades from Black Guard with Whisper, 60 Corsairs, 35 Spearmen."
  expect: ["form: Night Blades from Black Guard with 1 Whisper, 60 Corsairs, 35 Spearmen\n", "form: the Night Blades from Black Guard with 1 Whisper, 60 Corsairs, 35 Spearmen\n"]
- position: banners-nightreach
  kind: order
  text: |
    Move to Greyfell before the dwarfs get it. Any losses on the way take them out of the troops, not my gold.
  means: "Black Guard to Greyfell; pay losses in troops."
  expect: "move: Black Guard to Greyfell\nlosses: troops\n"
- position: banners-undead
  kind: order
  text: |
    Dear GM,

    Night Watch to Fernmead, please, and the Salthold Host to Windacre. I hope I have done this properly.

    Ann
  means: "Night Watch to Fernmead; Salthold Host to Windacre."
  expect: "move:\n  Night Watch: Fernmead\n  Salthold Host: Windacre\n"
- position: banners-undead
  kind: order
  text: |
    Anything I kill I want back as skeletons rather than zombies, I've run out of zombie models
  means: "Raise the dead as skeletons."
  expect: "raise: skeletons\n"
- position: banners-undead
  kind: order
  text: |
    50 skellies for each of my two armies please
  means: "Recruit 50 Skeletons for each banner."
  expect: "recruit:\n  - 50 Skeletons for Night Watch\n  - 50 Skeletons for Salthold Host\n"
- position: banners-undead
  kind: order
  text: |
    The Count shambles off to Harrowstead with his host. Vashti's banner guards Salthold.
  means: "Salthold Host to Harrowstead; Night Watch holds."
  expect: "move:\n  Salthold Host: Harrowstead\n  Night Watch: hold\n"
- position: banners-undead
  kind: order
  text: |
    shift 40 zombies over from the Night Watch to Salthold Host, then Host goes to Highmead
  means: "Transfer 40 Zombies from Night Watch to Salthold Host; Salthold Host to Highmead."
  expect: "transfer: 40 Zombies from Night Watch to Salthold Host\nmove: Salthold Host to Highmead\n"
- position: banners-undead
  kind: order
  text: |
    Thirsting Sword for Ulric, and a Great Bat to join the Night Watch. Thank you!
  means: "Thirsting Sword for Ulric; recruit a Great Bat for Night Watch."
  expect: "equip: Thirsting Sword for Ulric\nrecruit: 1 Great Bat for Night Watch\n"
- position: banners-undead
  kind: order
  text: |
    Have 5 of the Night Watch's wolves sniff round Pikeglade for resources
  means: "Scout Pikeglade for resources with 5 Grave Wolves from Night Watch."
  expect: "scout: 5 Grave Wolves from Night Watch to Pikeglade for resources\n"
- position: banners-xalt
  kind: order
  text: |
    saltmarsh for me mate
  means: "Sun Host moves to Saltmarsh."
  expect: "move: Sun Host to Saltmarsh\n"
- position: banners-xalt
  kind: order
  text: |
    Sun Host goes to Oakvale, but if anyone moves on Reedmere they stay put instead.
  means: "Sun Host to Oakvale; conditional: hold if anyone moves to Reedmere."
  expect: "move: Sun Host to Oakvale\nconditional: if anyone moves to Reedmere then Sun Host holds\n"
- position: banners-xalt
  kind: order
  text: |
    Blow the whole 300 on saurus (25 of them) and invade Ashford
  means: "Recruit 25 Saurus; Sun Host to Ashford."
  expect: "recruit: 25 Saurus for Sun Host\nmove: Sun Host to Ashford\n"
- position: banners-xalt
  kind: order
  text: |
    The stars have spoken. Old Scale takes up the Jade Club and leads the host into Thornwood.
  means: "Jade Club for Old Scale; Sun Host to Thornwood."
  expect: "equip: Jade Club for Old Scale\nmove: Sun Host to Thornwood\n"
- position: banners-xalt
  kind: order
  text: |
    Not moving this turn. I'll have 2 more krox and 10 skinks though.

    Tom

    Get Outlook for Android
  means: "Sun Host holds; recruit 2 Kroxigor and 10 Skinks."
  expect: "move:\n  Sun Host: hold\nrecruit:\n  - 2 Kroxigor for Sun Host\n  - 10 Skinks for Sun Host\n"
- position: banners-xalt
  kind: order
  text: |
    Send 6 skinks to scout Blackfen, I want to know what troops Karen's got there
  means: "Scout Blackfen for troops with 6 Skinks."
  expect: "scout: 6 Skinks from Sun Host to Blackfen for troops\n"
- position: banners-xalt
  kind: order
  text: |
    Karen and I have agreed to ally. Can you also change Sun Host's name to Children of Sotek
  means: "Ally with Nightreach; rename Sun Host to Children of Sotek."
  expect: "alliance: Nightreach\nrename: Sun Host to Children of Sotek\n"
- position: banners-ruling
  kind: order
  text: |
    Spoke to them both, Priya's version stands.
  means: "Uphold Dawnreach's report."
  expect: "ruling:\n  '1.1': uphold Dawnreach\n"
- position: banners-ruling
  kind: order
  text: |
    Neither of them can remember who had the last quarter. Call it a draw.
  means: "Rule a draw."
  expect: "ruling:\n  '1.1': draw\n"
- position: banners-ruling
  kind: order
  text: |
    Give it to Dawnreach but only as a minor win
  means: "Rule a minor win for Dawnreach."
  expect: "ruling:\n  '1.1': Dawnreach minor\n"
- position: banners-ruling
  kind: order
  text: |
    life's too short, let the dice sort it out
  means: "Leave 1.1 to the dice."
  expect: "ruling:\n  '1.1': paper\n"
- position: ladder-challenge
  kind: order
  text: |
    I'll take on Rob for his gold mine, and put up my road
  means: "Challenge Willowcrown for Gold Mine staking Road."
  expect: "challenge: Willowcrown for Gold Mine staking Road\n"
- position: ladder-challenge
  kind: order
  text: |
    Challenging Queenscrown. I want the Town, she can have my Forest if she wins.
  means: "Challenge Queenscrown for Town staking Forest."
  expect: "challenge: Queenscrown for Town staking Forest\n"
- position: ladder-challenge
  kind: order
  text: |
    my mountain against petes village
  means: "Challenge Highreach for Village staking Mountain."
  expect: "challenge: Highreach for Village staking Mountain\n"
- position: ladder-challenge
  kind: order
  text: |
    Not fussed who I play. If I get drawn against someone, the Road is what I'm risking.
  means: "Stake the Road if paired at random."
  expect: ["stake: Road\n", "challenge: none\nstake: Road\n"]
- position: ladder-challenge
  kind: order
  text: |
    Hi,
    Kingscrown throws down the gauntlet to Willowcrown for the Mountain Pass, wagering the Mountain.
    Cheers, Imran
  means: "Challenge Willowcrown for Mountain Pass staking Mountain."
  expect: "challenge: Willowcrown for Mountain Pass staking Mountain\n"
- position: ladder-challenge
  kind: order
  text: |
    Go on then, Mei's bridge. Staking road. If I end up with a random pairing use the road for that too
  means: "Challenge Queenscrown for Bridge staking Road; random stake Road."
  expect: "challenge: Queenscrown for Bridge staking Road\nstake: Road\n"
- position: ladder-challenge
  kind: order
  text: |
    Those rats don't deserve a forest. Put me down against Highreach for it with my Road on the line
  means: "Challenge Highreach for Forest staking Road."
  expect: "challenge: Highreach for Forest staking Road\n"
- position: ladder-choice
  kind: order
  text: |
    Wizards tower please, gotta have a shaman
  means: "Choose Wizard's Tower."
  expect: "choose: Wizard's Tower\n"
- position: ladder-choice
  kind: order
  text: |
    Was torn between the Temple and the Town but I'll go with the Town.
  means: "Choose Town."
  expect: "choose: Town\n"
- position: ladder-choice
  kind: order
  text: |
    the pass. 100 extra points is a lot of goblins
  means: "Choose Mountain Pass."
  expect: "choose: Mountain Pass\n"
- position: ladder-choice
  kind: order
  text: |
    Hi! Could I have a second village? Thanks, Mei
  means: "Choose Village."
  expect: "choose: Village\n"
- position: ladder-choice
  kind: order
  text: |
    Sacred Grove for my third one 👍
  means: "Choose Sacred Grove."
  expect: "choose: Sacred Grove\n"
- position: ladder-vote
  kind: order
  text: |
    Pete gets my vote, he was at least at the club
  means: "Vote Highreach."
  expect: "vote:\n  '1.1': Highreach\n"
- position: ladder-vote
  kind: order
  text: |
    Neither of them bothered so a draw as far as I'm concerned
  means: "Vote draw."
  expect: "vote:\n  '1.1': draw\n"
- position: ladder-vote
  kind: order
  text: |
    Chaos would have walked it. Willowcrown.
  means: "Vote Willowcrown."
  expect: "vote:\n  '1.1': Willowcrown\n"
- position: ladder-vote
  kind: order
  text: |
    give it to the skaven
  means: "Vote Highreach."
  expect: "vote:\n  '1.1': Highreach\n"
- position: ladder-vote
  kind: order
  text: |
    I'll side with Rob on this one, sorry Pete
  means: "Vote Willowcrown."
  expect: "vote:\n  '1.1': Willowcrown\n"
- position: sectors-daemons
  kind: order
  text: |
    Home Guard to Janus, Second Wave to Tharsis, Iron Fist to Styx. Land grab!
  means: "Three moves as stated."
  expect: "move:\n  Home Guard: Janus\n  Second Wave: Tharsis\n  Iron Fist: Styx\n"
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist attacks Cinder, and I'll pay for a bombardment to soften them up
  means: "Iron Fist challenges Cinder with bombardment."
  expect: "challenge: Iron Fist at Cinder with bombardment\n"
- position: sectors-daemons
  kind: order
  text: |
    Summon a new 1000 pt army called the Red Tide
  means: "Raise Red Tide with 1000 points."
  expect: ["raise: Red Tide 1000\n", "raise: the Red Tide 1000\n"]
- position: sectors-daemons
  kind: order
  text: |
    Open the warp and drop Second Wave on Anvil. 15 tokens well spent
  means: "Incursion: Second Wave to Anvil."
  expect: "incursion: Second Wave to Anvil\n"
- position: sectors-daemons
  kind: order
  text: |
    top up home guard to 1000 and put a force field on ignis
  means: "Reinforce Home Guard by 500; build force field at Ignis."
  expect: "reinforce:\n  Home Guard: 500\nbuild: force field at Ignis\n"
- position: sectors-daemons
  kind: order
  text: |
    Old Odo can go over to the Home Guard, then they claim Thule.

    Karen
  means: "Transfer Old Odo to Home Guard; Home Guard to Thule."
  expect: "transfer: Old Odo to Home Guard\nmove: Home Guard to Thule\n"
- position: sectors-daemons
  kind: order
  text: |
    Iron Fist into Morrow, but back off if somebody bigger turns up
  means: "Iron Fist to Morrow; withdraw if outnumbered."
  expect: "move: Iron Fist to Morrow\nwithdraw: if outnumbered\n"
- position: sectors-orks
  kind: order
  text: |
    WAAAGH! Iron Fist is goin to Morrow and da Vanguard is grabbin Wyrm
  means: "Iron Fist to Morrow; Vanguard to Wyrm."
  expect: "move:\n  Iron Fist: Morrow\n  Vanguard: Wyrm\n"
- position: sectors-orks
  kind: order
  text: |
    Please add 300 points to the Home Guard and 200 to the Vanguard.
  means: "Reinforce Home Guard 300, Vanguard 200."
  expect: "reinforce:\n  Home Guard: 300\n  Vanguard: 200\n"
- position: sectors-orks
  kind: order
  text: |
    I want to have a crack at Pete in Lament with Iron Fist
  means: "Iron Fist challenges Lament."
  expect: "challenge: Iron Fist at Lament\n"
- position: sectors-orks
  kind: order
  text: |
    new mob, 750 points, name is Da Rippas. And a rough defence on Fulgor
  means: "Raise Da Rippas 750; rough defence at Fulgor."
  expect: "raise: Da Rippas 750\nbuild: rough defence at Fulgor\n"
- position: sectors-orks
  kind: order
  text: |
    Bring Home Guard up to Fulgor and hit Cinder with them from there.
  means: "Home Guard to Fulgor and challenges Cinder."
  expect: "move: Home Guard to Fulgor\nchallenge: Home Guard at Cinder\n"
- position: sectors-orks
  kind: order
  text: |
    Orks wouldn't call themselves Home Guard! Make it Da Big Ladz. Vanguard takes Halcyon.
  means: "Rename Home Guard to Da Big Ladz; Vanguard to Halcyon."
  expect: "rename: Home Guard to Da Big Ladz\nmove: Vanguard to Halcyon\n"
- position: sectors-orks
  kind: order
  text: |
    Teleport the vanguard to Fulgor to hold it while Iron Fist goes off to Jasper
  means: "Teleport Vanguard to Fulgor; Iron Fist to Jasper."
  expect: "teleport: Vanguard to Fulgor\nmove: Iron Fist to Jasper\n"
- position: sectors-setup
  kind: order
  text: |
    I'd like Avern as my capital if it's free, then Dolor, Perdita and Xerxes in that order.
  means: "Tiles: Avern, Dolor, Perdita, Xerxes."
  expect: "tiles: Avern, Dolor, Perdita, Xerxes\n"
- position: sectors-setup
  kind: order
  text: |
    Two armies of 750 each please, Dawn Cadre and Dusk Cadre.
  means: "Raise Dawn Cadre 750 and Dusk Cadre 750."
  expect: "raise:\n  - Dawn Cadre 750\n  - Dusk Cadre 750\n"
- position: sectors-setup
  kind: order
  text: |
    Hello,

    First choice Cinder, failing that Ignis, Sable, Harrow.
    Armies are Firewing (1000) and Pathfinders (500).

    Ann
  means: "Tiles Cinder, Ignis, Sable, Harrow; raise Firewing 1000 and Pathfinders 500."
  expect: "tiles: Cinder, Ignis, Sable, Harrow\nraise:\n  - Firewing 1000\n  - Pathfinders 500\n"
- position: sectors-setup
  kind: order
  text: |
    900 in Main Cadre, the other 600 in Rearguard. Commander Brightsword is my hero, 150pts, he goes with Main Cadre
  means: "Raise Main Cadre 900, Rearguard 600; hero Commander Brightsword 150 in Main Cadre."
  expect: "raise:\n  - Main Cadre 900\n  - Rearguard 600\nhero: Commander Brightsword 150 in Main Cadre\n"
- position: sectors-tau
  kind: order
  text: |
    Reserve takes Obsid, Spearhead takes Pyre, Second Wave sits tight
  means: "Reserve to Obsid; Spearhead to Pyre; Second Wave holds."
  expect: "move:\n  Reserve: Obsid\n  Spearhead: Pyre\n  Second Wave: hold\n"
- position: sectors-tau
  kind: order
  text: |
    Send the envoys to Fulgor in case Ann leaves it empty. For the greater good etc
  means: "Convert Fulgor."
  expect: "convert: Fulgor\n"
- position: sectors-tau
  kind: order
  text: |
    rocket battery at lament then challenge fulgor with the reserve
  means: "Build rocket battery at Lament; Reserve challenges Fulgor."
  expect: "build: rocket battery at Lament\nchallenge: Reserve at Fulgor\n"
- position: sectors-tau
  kind: order
  text: |
    Spend 10 tokens beefing up Spearhead and move it to Icar.

    Pete Novak
    Novak Plumbing & Heating
  means: "Reinforce Spearhead by 500; move to Icar."
  expect: "reinforce:\n  Spearhead: 500\nmove: Spearhead to Icar\n"
- position: sectors-tau
  kind: order
  text: |
    Everyone at Calder goes to Fathom.
  means: "Second Wave and Spearhead move to Fathom."
  expect: "move:\n  Second Wave: Fathom\n  Spearhead: Fathom\n"
- position: sectors-tau
  kind: order
  text: |
    Reserve to Valour. If anyone else goes for it just let them have it, I don't want a fight this early
  means: "Reserve to Valour; withdraw always."
  expect: "move: Reserve to Valour\nwithdraw: always\n"
- position: sectors-templars
  kind: order
  text: |
    Iron Fist digs in at Cinder for the free defence. Home Guard to Lethe.
  means: "Iron Fist fortifies; Home Guard to Lethe."
  expect: ["fortify: Iron Fist\nmove: Home Guard to Lethe\n", "fortify: Iron Fist\nmove:\n  Home Guard: Lethe\n  Iron Fist: hold\n"]
- position: sectors-templars
  kind: order
  text: |
    Purge the daemon! Skarn's army assaults Perdita.
  means: "Iron Fist challenges Perdita."
  expect: "challenge: Iron Fist at Perdita\n"
- position: sectors-templars
  kind: order
  text: |
    can i raise another crusade at 800 points, call it Sword of Dorn
  means: "Raise Sword of Dorn 800."
  expect: "raise: Sword of Dorn 800\n"
- position: sectors-templars
  kind: order
  text: |
    Anvil with Second Wave, Erebus with Home Guard, Jasper with Iron Fist
  means: "Three moves as stated."
  expect: "move:\n  Second Wave: Anvil\n  Home Guard: Erebus\n  Iron Fist: Jasper\n"
- position: sectors-templars
  kind: order
  text: |
    Force field for Cinder please, and another 250 points into Second Wave. Thanks, M
  means: "Build force field at Cinder; reinforce Second Wave 250."
  expect: "build: force field at Cinder\nreinforce:\n  Second Wave: 250\n"
- position: sectors-templars
  kind: order
  text: |
    Iron Fist to Morrow and we do not give way to anybody
  means: "Iron Fist to Morrow; withdraw never."
  expect: "move: Iron Fist to Morrow\nwithdraw: never\n"
- position: warbands-entry
  kind: order
  text: |
    We're the Lantern Men, Reiklanders, rating 112.
  means: "Warband Lantern Men, type Reiklanders, rating 112."
  expect: ["warband: Lantern Men\ntype: Reiklanders\nrating: 112\n", "warband: the Lantern Men\ntype: Reiklanders\nrating: 112\n"]
- position: warbands-entry
  kind: order
  text: |
    Start me at Eel Stairs if poss, otherwise Glass Garden or failing that the Rookery
  means: "Start: Eel Stairs, Glass Garden, Rookery."
  expect: "start: Eel Stairs, Glass Garden, Rookery\n"
- position: warbands-entry
  kind: order
  text: |
    My two secret ones are Moth Library and the Glass Garden. Shh.
  means: "Bonus Moth Library and Glass Garden."
  expect: "bonus: Moth Library, Glass Garden\n"
- position: warbands-entry
  kind: order
  text: |
    Count me in! I'm playing Skaven and they're called the Drain Dwellers
  means: "Type Skaven; name Drain Dwellers."
  expect: ["warband: Drain Dwellers\ntype: Skaven\n", "warband: the Drain Dwellers\ntype: Skaven\n"]
- position: warbands-entry
  kind: order
  text: |
    Name: Novak's Nasties
    Would like to begin in the Bell Foundry
    Bonus spots Alchemists Row + Eel Stairs
  means: "Name Novak's Nasties; start Bell Foundry; bonus Alchemists' Row and Eel Stairs."
  expect: "warband: Novak's Nasties\nstart: Bell Foundry\nbonus: Alchemists' Row, Eel Stairs\n"
- position: warbands-entry
  kind: order
  text: |
    just added up the roster and it comes to a rating of 94. witch hunters btw
  means: "Rating 94; type Witch Hunters."
  expect: "rating: 94\ntype: witch hunters\n"
- position: warbands-regroup
  kind: order
  text: |
    Yes, give up Ash Market. I didn't win that game for nothing!
  means: "Abandon Ash Market."
  expect: "abandon: Ash Market\n"
- position: warbands-regroup
  kind: order
  text: |
    I'll hang on to what I've got thanks, Pete can keep his foundry
  means: "Abandon nothing."
  expect: "abandon: none\n"
- position: warbands-regroup
  kind: order
  text: |
    ditch the market
  means: "Abandon Ash Market."
  expect: "abandon: Ash Market\n"
- position: warbands-regroup
  kind: order
  text: |
    Daft that I win and still don't get it, but fine. Ash Market goes so I can have the Foundry.
    Sue
  means: "Abandon Ash Market."
  expect: "abandon: Ash Market\n"
- position: warbands-week
  kind: order
  text: |
    Playing Pete this week, and I'd like it to be at the Bell Foundry
  means: "Play Saltcrown; at Bell Foundry."
  expect: "play: Saltcrown\nwhere: Bell Foundry\n"
- position: warbands-week
  kind: order
  text: |
    I'll play whoever's free. Eel Stairs first choice, Glass Garden second.
  means: "Play anyone; where Eel Stairs, Glass Garden."
  expect: "play: anyone\nwhere: Eel Stairs, Glass Garden\n"
- position: warbands-week
  kind: order
  text: |
    Lucy and I have sorted a game. I'm after Alchemists Row obviously
  means: "Play Ashcrown; at Alchemists' Row."
  expect: "play: Ashcrown\nwhere: Alchemists' Row\n"
- position: warbands-week
  kind: order
  text: |
    Sitting this one out sorry, got the in-laws staying
  means: "Sit out."
  expect: "play: none\n"
- position: warbands-week
  kind: order
  text: |
    me v dave. if it ends up at my market I want to be the attacker
  means: "Play Brightmark; stance attack."
  expect: "play: Brightmark\nstance: attack\n"
- position: warbands-week
  kind: order
  text: |
    Put me down against Brightmark for the aqueduct. Oh and the Rat Pack are now Lindley's Lurkers
  means: "Play Brightmark; at Broken Aqueduct; rename to Lindley's Lurkers."
  expect: "play: Brightmark\nwhere: Broken Aqueduct\nrename: Rat Pack to Lindley's Lurkers\n"
- position: warbands-week
  kind: order
  text: |
    Either Dave or Lucy would suit me for a game.
  means: "Play Brightmark or Ashcrown."
  expect: "play: Brightmark, Ashcrown\n"
- position: banners-alert
  kind: result
  text: |
    Yep that's right, she flattened me
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: banners-alert
  kind: result
  text: |
    Afraid so. I lost 22 spears and 14 bows, Prince is fine.
  means: "Confirms; removed 22 Citizen Spears, 14 Citizen Bows."
  expect: "confirm: 1.1, removed 22 Citizen Spears, 14 Citizen Bows\n"
- position: banners-alert
  kind: result
  text: |
    Solid?? It was only one quarter in it. Priya won but it was a minor.
  means: "Own result: Dawnreach minor win."
  expect: "result: 1.1 Dawnreach minor\n"
- position: banners-alert
  kind: result
  text: |
    No that's not right, we never finished the game.
  means: "Disputes 1.1."
  expect: "dispute: '1.1'\n"
- position: banners-alert
  kind: result
  text: |
    All correct. Only casualties were the 5 Grey Cloaks so please don't take half my army!

    Mei
  means: "Confirms; removed 5 Grey Cloaks."
  expect: "confirm: 1.1, removed 5 Grey Cloaks\n"
- position: banners-alert
  kind: result
  text: |
    Er, no. I won that one, minor victory to the elves
  means: "Own result: Hollowland minor win."
  expect: "result: 1.1 Hollowland minor\n"
- position: banners-two-battles
  kind: result
  text: |
    Beat Mei at Sablegrove, solid win. Lost 35 raiders and 10 runts.
  means: "1.1 Dawnreach solid; removed 35 Horned Raiders, 10 Runts."
  expect: "result: 1.1 Dawnreach solid, removed 35 Horned Raiders, 10 Runts\n"
- position: banners-two-battles
  kind: result
  text: |
    Trollwood was a massacre and not in my favour. Karen's knights went straight through me
  means: "1.2 Fernrealm massacre."
  expect: "result: 1.2 Fernrealm massacre\n"
- position: banners-two-battles
  kind: result
  text: |
    Both done! Sablegrove was a draw, Trollwood a minor win to me.
  means: "1.1 draw; 1.2 Dawnreach minor."
  expect: "result: 1.1 draw\nresult: 1.2 Dawnreach minor\n"
- position: banners-two-battles
  kind: result
  text: |
    I'm going to concede the one against Karen, no point setting up 1300 v 2100
  means: "Concede 1.2."
  expect: "concede: '1.2'\n"
- position: banners-two-battles
  kind: result
  text: |
    1.1 went to the elves, minor. Skarn died along with 60 horned raiders and all the axe herd
  means: "1.1 Hollowland minor; removed Skarn, 60 Horned Raiders, 10 Axe Herd."
  expect: "result: 1.1 Hollowland minor, removed 1 Skarn, 60 Horned Raiders, 10 Axe Herd\n"
- position: banners-two-battles
  kind: result
  text: |
    Karen and I can't get together so just roll for Trollwood please
  means: "Paper 1.2."
  expect: "paper: '1.2'\n"
- position: banners-two-battles
  kind: result
  text: |
    MASSACRED the high elves!!! 🐐🐐
  means: "1.1 Dawnreach massacre."
  expect: "result: 1.1 Dawnreach massacre\n"
- position: ladder-alert
  kind: result
  text: |
    yeah she won
  means: "Confirms 1.2."
  expect: ["confirm: '1.2'\n", "result: 1.2 Queenscrown\n"]
- position: ladder-alert
  kind: result
  text: |
    That's correct. Good game, those fanatics were brutal.
    Imran
  means: "Confirms 1.2."
  expect: "confirm: '1.2'\n"
- position: ladder-alert
  kind: result
  text: |
    Hang on, we counted it up and it was a draw
  means: "Own result: draw."
  expect: "result: 1.2 draw\n"
- position: ladder-alert
  kind: result
  text: |
    Nope. We haven't even played yet, think Mei's got her games mixed up
  means: "Disputes 1.2."
  expect: "dispute: '1.2'\n"
- position: ladder-alert
  kind: result
  text: |
    Other way round! I won, and I'll have her bridge thank you
  means: "Own result: Kingscrown won; take the stake."
  expect: "result: 1.2 Kingscrown\nspoils: take\n"
- position: ladder-battle
  kind: result
  text: |
    Won against Imran last night. I'll take the forest
  means: "Queenscrown won; take stake."
  expect: "result: 1.2 Queenscrown\nspoils: take\n"
- position: ladder-battle
  kind: result
  text: |
    Lost :( animosity on turn one and it went downhill from there
  means: "Kingscrown won."
  expect: "result: 1.2 Kingscrown\n"
- position: ladder-battle
  kind: result
  text: |
    We played Thursday and it finished level.
  means: "Draw."
  expect: "result: 1.2 draw\n"
- position: ladder-battle
  kind: result
  text: |
    Greenskins win! Don't much want his forest so I'll roll for a new territory instead
  means: "Queenscrown won; roll."
  expect: "result: 1.2 Queenscrown\nspoils: roll\n"
- position: ladder-battle
  kind: result
  text: |
    Can't make it at all this month, give Imran the win. I forfeit.
  means: "Concede 1.2."
  expect: "concede: '1.2'\n"
- position: sectors-alert
  kind: result
  text: |
    Yes, Ann won fair and square.
  means: "Confirms 1.1."
  expect: ["confirm: '1.1'\n", "result: 1.1 Nadir\n"]
- position: sectors-alert
  kind: result
  text: |
    correct, i had 320 pts left at the end
  means: "Confirms; Reserve left 320."
  expect: "confirm: 1.1, left Reserve 320\n"
- position: sectors-alert
  kind: result
  text: |
    Sadly true. Reserve is down to 250 and Morgrim bought it.
  means: "Confirms; Reserve left 250; Morgrim fallen."
  expect: "confirm: 1.1, left Reserve 250, fallen Morgrim\n"
- position: sectors-alert
  kind: result
  text: |
    I don't agree with that, she scored an objective she wasn't holding. Can you look into it?
  means: "Disputes 1.1."
  expect: "dispute: '1.1'\n"
- position: sectors-alert
  kind: result
  text: |
    It was a draw not an ork win, 6 VP each
  means: "Own result: draw."
  expect: "result: 1.1 draw\n"
- position: sectors-battle
  kind: result
  text: |
    Orks took Morrow! I've 540 left, Pete has 210. 3 vehicles wrecked.
  means: "Nadir won; Iron Fist 540, Reserve 210; 3 wrecks."
  expect: "result: 1.1 Nadir, left Iron Fist 540, Reserve 210, wrecks 3\n"
- position: sectors-battle
  kind: result
  text: |
    Pete won I'm afraid. Iron Fist has 180 points left and Kais was killed.

    Ann
  means: "Zenith won; Iron Fist 180; Kais fallen."
  expect: "result: 1.1 Zenith, left Iron Fist 180, fallen Kais\n"
- position: sectors-battle
  kind: result
  text: |
    a draw, both of us on 400 at the end
  means: "Draw; both 400."
  expect: "result: 1.1 draw, left Iron Fist 400, Reserve 400\n"
- position: sectors-battle
  kind: result
  text: |
    Krumped the Tau. Will have to guess at the points, we'd packed up before I remembered
  means: "Nadir won."
  expect: "result: 1.1 Nadir\n"
- position: sectors-battle
  kind: result
  text: |
    I shan't be able to play this one, so I concede Morrow to Pete.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: sectors-battle
  kind: result
  text: |
    Win for me, 600 left in Iron Fist. Then call the Waaagh and send Home Guard on to Halcyon
  means: "Nadir won; Iron Fist 600; Waaagh Home Guard to Halcyon."
  expect: "result: 1.1 Nadir, left Iron Fist 600\nwaaagh: Home Guard to Halcyon\n"
- position: warbands-alert
  kind: result
  text: |
    Yes. New rating 108
  means: "Confirms; rating 108."
  expect: "confirm: '1.1'\nrating: 108\n"
- position: warbands-alert
  kind: result
  text: |
    👍 all correct
  means: "Confirms."
  expect: "confirm: '1.1'\n"
- position: warbands-alert
  kind: result
  text: |
    She did, I bottled it on turn 4. Lost two henchmen so I'm down to 91 now
  means: "Confirms; rating 91."
  expect: ["confirm: '1.1'\nrating: 91\n", "result: 1.1 Amberland\nrating: 91\n"]
- position: warbands-alert
  kind: result
  text: |
    No, it was Sue who routed, I won. My rating's 121.
  means: "Own result: Saltcrown won; rating 121."
  expect: "result: 1.1 Saltcrown\nrating: 121\n"
- position: warbands-alert
  kind: result
  text: |
    That's wrong, we had to stop halfway when the hall closed
  means: "Disputes."
  expect: "dispute: '1.1'\n"
- position: warbands-battle
  kind: result
  text: |
    Held the foundry, Sue routed. Rating now 127
  means: "Saltcrown won; rating 127."
  expect: "result: 1.1 Saltcrown\nrating: 127\n"
- position: warbands-battle
  kind: result
  text: |
    Sue beat me. I'm on 104 after the post game stuff
  means: "Amberland won; rating 104."
  expect: "result: 1.1 Amberland\nrating: 104\n"
- position: warbands-battle
  kind: result
  text: |
    called it a draw in the end, pub was shutting
  means: "Draw."
  expect: "result: 1.1 draw\n"
- position: warbands-battle
  kind: result
  text: |
    Rat Pack won, my lot couldn't hit a barn door.

    Sent from my Galaxy
  means: "Amberland won."
  expect: "result: 1.1 Amberland\n"
- position: warbands-battle
  kind: result
  text: |
    Going to have to forfeit this week, tell Sue sorry
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: banners-aldermark
  kind: chat
  text: |
    Is Redwater the one with the river on the club map? It looks lovely, whoever painted it
  means: "Remark about the map."
- position: banners-aldermark
  kind: chat
  text: |
    The Crown Host is marching across my dining table waiting for varnish
  means: "Painting chat."
- position: banners-beastmen
  kind: chat
  text: |
    160 Horned Raiders?! I own about forty. Anyone got some I can borrow
  means: "Asking to borrow models."
- position: banners-karn-dural
  kind: chat
  text: |
    Bought a box of Miners off ebay and half the picks are snapped. Typical
  means: "Real-life purchase."
- position: banners-nightreach
  kind: chat
  text: |
    Tom's been telling everyone he's going to take Thornwood. We'll see.
  means: "Gossip."
- position: banners-undead
  kind: chat
  text: |
    My grandson has painted Vashti bright pink, so she will be easy to spot.
  means: "Painting chat."
- position: banners-xalt
  kind: chat
  text: |
    Got it thanks. Sun Host is a great name, will read properly at the weekend
  means: "Acknowledgement."
- position: banners-two-battles
  kind: chat
  text: |
    Last time I played Mei it was a massacre, back in 6th edition. Looking forward to this
  means: "Reminiscence."
- position: banners-alert
  kind: chat
  text: |
    Priya left her dice and a tray of Runts at mine, can you let her know
  means: "Lost property."
- position: ladder-choice
  kind: chat
  text: |
    I've got a scratch built wizard's tower the club can borrow for terrain
  means: "Offer of terrain."
- position: ladder-challenge
  kind: chat
  text: |
    Rob starting with a Gold Mine AND a Mountain Pass, who did he bribe
  means: "Banter."
- position: ladder-battle
  kind: chat
  text: |
    The real challenge will be finding a bridge in the terrain cupboard lol
  means: "Joke."
- position: ladder-vote
  kind: chat
  text: |
    Who else is on the panel? Feels weird judging Rob and Pete
  means: "Question about the panel."
- position: sectors-daemons
  kind: chat
  text: |
    Old Odo won best painted at the open day, just saying
  means: "Boast."
- position: sectors-orks
  kind: chat
  text: |
    Home Guard always makes me think of Dad's Army. Don't panic, Captain Vale!
  means: "Joke."
- position: sectors-tau
  kind: chat
  text: |
    The map didn't come through, I can't see where Fathom and Pyre are
  means: "Needs the map."
- position: sectors-battle
  kind: chat
  text: |
    Pete's bringing the hills for Morrow and I'm bringing cake. May the best ork win
  means: "Pre-game chat."
- position: sectors-setup
  kind: chat
  text: |
    Xerxes, Ymir, Zephyr... did you get these names out of a crossword?
  means: "Banter."
- position: warbands-entry
  kind: chat
  text: |
    Plague Hospital sounds like where I work
  means: "Joke."
- position: warbands-week
  kind: chat
  text: |
    Dave's Grey Sisters look amazing, he beat me to those models at the bring and buy
  means: "Hobby chat."
- position: warbands-battle
  kind: chat
  text: |
    Sue's email bounced, have you got a mobile number for her?
  means: "Contact query."
- position: sectors-templars
  kind: chat
  text: |
    Skarn lost an arm in the car on the way home. Superglue to the rescue
  means: "Broken model."
- position: banners-aldermark
  kind: doubt
  text: |
    If I moved River Watch to Reedmere would I have to fight Tom straight away?
  means: "Question only."
- position: banners-beastmen
  kind: doubt
  text: |
    Might put a castle in Crowdown next year, once I've seen how things go
  means: "Future plan."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel to Millbrook. Actually no, scrap that, let me think and I'll mail you tomorrow
  means: "Taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Mei has told you I am NOT attacking Ashford. Orders to follow
  means: "Negated."
- position: banners-undead
  kind: doubt
  text: |
    Would it be sensible to merge the Night Watch into the Salthold Host, or is two armies better?
  means: "Asking advice."
- position: banners-xalt
  kind: doubt
  text: |
    ashford can wait til autumn, thats when i'll go for it. havent decided about spring
  means: "Later turn."
- position: banners-two-battles
  kind: doubt
  text: |
    If I concede Trollwood do I lose the whole banner?
  means: "Question only."
- position: banners-alert
  kind: doubt
  text: |
    Can't say yes or no till I've checked my notes, they're in the car
  means: "No answer yet."
- position: banners-ruling
  kind: doubt
  text: |
    Not upholding Dawnreach just yet, want to hear from Mei first
  means: "No ruling yet."
- position: ladder-challenge
  kind: doubt
  text: |
    Next month I'm coming for Rob's gold mine. Still thinking about this month.
  means: "Later turn."
- position: ladder-choice
  kind: doubt
  text: |
    If I picked the Temple does the wizard come out of my points?
  means: "Question only."
- position: ladder-battle
  kind: doubt
  text: |
    We haven't played yet so don't put me down as the winner, whatever Pete's been saying
  means: "Negated result."
- position: ladder-vote
  kind: doubt
  text: |
    Highreach. Hmm no wait, ignore that, I should ask them both what happened first
  means: "Taken back."
- position: ladder-alert
  kind: doubt
  text: |
    what happens to my forest if I say yes?
  means: "Question only."
- position: sectors-daemons
  kind: doubt
  text: |
    Could an incursion get Second Wave onto Lament, in theory? Not ordering it, just curious
  means: "Question only."
- position: sectors-orks
  kind: doubt
  text: |
    I was going to send Iron Fist to Morrow but I've gone off the idea. Will write again.
  means: "Taken back."
- position: sectors-tau
  kind: doubt
  text: |
    Planning on a force field at Calder around season 3 when I've saved up
  means: "Later turn."
- position: sectors-templars
  kind: doubt
  text: |
    Don't send Iron Fist at Perdita, that was only pub talk
  means: "Negated."
- position: sectors-alert
  kind: doubt
  text: |
    Is this about Tuesday's game or the practice one? Ann won the practice one
  means: "Question; other game."
- position: warbands-regroup
  kind: doubt
  text: |
    If I abandon Ash Market and Pete gives something up too, who gets the foundry?
  means: "Question only."
- position: warbands-week
  kind: doubt
  text: |
    Might play Lucy in week 2 when she's back. Will let you know about this week
  means: "Later turn."
- position: warbands-battle
  kind: doubt
  text: |
    I won, rating 118. Oops sorry ignore that, that's for the other campaign
  means: "Taken back."
