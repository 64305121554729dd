# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 35
replies:
- position: banners-aldermark
  kind: order
  text: |
    Morning! Redwater for the Crown Host please, and the River Watch can try their luck in Oakvale.

    Priya
  means: "Crown Host to Redwater; River Watch to Oakvale."
  expect: "move:\n  Crown Host: Redwater\n  River Watch: Oakvale\n"
- position: banners-aldermark
  kind: order
  text: |
    I'll blow the whole hundred on the forced march, Crown Host through Millbrook and on to Ashford
  means: "Crown Host force-marches via Millbrook to Ashford."
  expect: "move:\n  Crown Host: [Millbrook, Ashford]\n"
- position: banners-aldermark
  kind: order
  text: |
    Brandt's lot stay where they are, I don't trust Rob an inch. Top them up with a dozen halberdiers.
  means: "River Watch holds; recruit 12 Halberdiers for it."
  expect: "move:\n  River Watch: hold\nrecruit: 12 Halberdiers for River Watch\n"
- position: banners-aldermark
  kind: order
  text: |
    Edda deserves something shiny. Gilded Plate for her pls x
  means: "Equip Marshal Edda with Gilded Plate."
  expect: "equip: Gilded Plate for Marshal Edda\n"
- position: banners-aldermark
  kind: order
  text: |
    Between patients so just the one thing: put me down as allying with Dave's dwarfs.
  means: "Offer alliance to Karn Dural."
  expect: "alliance: Karn Dural\n"
- position: banners-aldermark
  kind: order
  text: |
    crown host > southwatch
    river watch > redwater
  means: "Crown Host to Southwatch; River Watch to Redwater."
  expect: "move:\n  Crown Host: Southwatch\n  River Watch: Redwater\n"
- position: banners-aldermark
  kind: order
  text: |
    River Watch sounds like a neighbourhood scheme. From now on they're the Ashford Irregulars.
  means: "Rename River Watch to Ashford Irregulars."
  expect: ["rename: River Watch to Ashford Irregulars\n", "rename: River Watch to the Ashford Irregulars\n"]
- position: banners-aldermark
  kind: order
  text: |
    Could you walk the Kingsbridge army up to Highmoor for me? Any losses on the road can come out of the troops, I'm skint.
  means: "Crown Host to Highmoor; pay march losses in troops."
  expect: "move: Crown Host to Highmoor\nlosses: troops\n"
- position: banners-beastmen
  kind: order
  text: |
    Right then. Dragonkeep Host piles into Nettlestrand, Night Watch has a crack at Duncross. Sorry ladies
  means: "Dragonkeep Host to Nettlestrand; Night Watch to Duncross."
  expect: "move:\n  Dragonkeep Host: Nettlestrand\n  Night Watch: Duncross\n"
- position: banners-beastmen
  kind: order
  text: |
    3 minotaurs to go in with Gorbad's mob, and he gets the Gore Axe
  means: "Recruit 3 Minotaurs for Night Watch; Gore Axe for Gorbad."
  expect: "recruit: 3 Minotaurs for Night Watch\nequip: Gore Axe for Gorbad\n"
- position: banners-beastmen
  kind: order
  text: |
    Get the builders in at Hagfell, I want a castle there. A grand and a year to finish, cheaper than my extension.
  means: "Build a castle at Hagfell."
  expect: "castle: Hagfell\n"
- position: banners-beastmen
  kind: order
  text: |
    Fold the Night Watch into the Dragonkeep Host, one big herd is easier to keep track of
  means: "Merge Night Watch into Dragonkeep Host."
  expect: "merge: Night Watch into Dragonkeep Host\n"
- position: banners-beastmen
  kind: order
  text: |
    I've promised Karen no raiding in Duncross so keep my beasts on the lead there. Night Watch off to Crowshaw.
  means: "Restrain raids on Duncross; Night Watch to Crowshaw."
  expect: "restrain: Duncross\nmove: Night Watch to Crowshaw\n"
- position: banners-beastmen
  kind: order
  text: |
    Have 10 runts from the Night Watch sneak over to Nettlestrand and count Sue's troops.
  means: "Scout Nettlestrand for troops with 10 Runts from Night Watch."
  expect: "scout: 10 Runts from Night Watch to Nettlestrand for troops\n"
- position: banners-beastmen
  kind: order
  text: |
    Both armies to Gorseacre mate

    Gareth Bowen
    Bowen Plastering & Rendering
    Free quotes
  means: "Both banners to Gorseacre."
  expect: "move:\n  Dragonkeep Host: Gorseacre\n  Night Watch: Gorseacre\n"
- position: banners-beastmen
  kind: order
  text: |
    Shift 30 horned raiders out of Dragonkeep Host and over to Night Watch to even them up
  means: "Transfer 30 Horned Raiders from Dragonkeep Host to Night Watch."
  expect: "transfer: 30 Horned Raiders from Dragonkeep Host to Night Watch\n"
- position: banners-beastmen
  kind: order
  text: |
    Ulric is splitting off from the Dragonkeep Host with 130 Horned Raiders, new banner called Bloodhoof.
  means: "Form Bloodhoof from Dragonkeep Host with Ulric and 130 Horned Raiders."
  expect: "form: Bloodhoof from Dragonkeep Host with 1 Ulric, 130 Horned Raiders\n"
- position: banners-karn-dural
  kind: order
  text: |
    Dear Sir,

    The Oath Throng will proceed to Greyfell. Kindly also enrol twenty Warriors in its ranks.

    Yours faithfully,
    D. Mercer
  means: "Oath Throng to Greyfell; recruit 20 Warriors."
  expect: "move: Oath Throng to Greyfell\nrecruit: 20 Warriors for Oath Throng\n"
- position: banners-karn-dural
  kind: order
  text: |
    Start digging lads. We're tunnelling to Millbrook, I know it's 225.
  means: "Oath Throng tunnels to Millbrook."
  expect: "move: Oath Throng to Millbrook\n"
- position: banners-karn-dural
  kind: order
  text: |
    shopping list - 1 hold cannon, 10 crossbowmen, ancestor axe for borri
  means: "Recruit Hold Cannon and 10 Crossbowmen; Ancestor Axe for Thane Borri."
  expect: "recruit:\n  - 1 Hold Cannon for Oath Throng\n  - 10 Crossbowmen for Oath Throng\nequip: Ancestor Axe for Thane Borri\n"
- position: banners-karn-dural
  kind: order
  text: |
    Priya and I shook on an alliance at the pub, so that's my half of it. Throng takes Highmoor.
  means: "Ally with Aldermark; Oath Throng to Highmoor."
  expect: "alliance: Aldermark\nmove: Oath Throng to Highmoor\n"
- position: banners-karn-dural
  kind: order
  text: |
    The dwarfs aren't budging from Deepdelve this spring.
  means: "Oath Throng holds."
  expect: "move:\n  Oath Throng: hold\n"
- position: banners-karn-dural
  kind: order
  text: |
    Pull everyone back to Ironhold and hire me a Rune Carver, ta
  means: "Oath Throng to Ironhold; recruit a Rune Carver."
  expect: "move: Oath Throng to Ironhold\nrecruit: 1 Rune Carver for Oath Throng\n"
- position: banners-karn-dural
  kind: order
  text: |
    Was leaning towards Greyfell but Rob's bound to turn up there, so Highmoor it is.
  means: "Oath Throng to Highmoor."
  expect: "move: Oath Throng to Highmoor\n"
- position: banners-nightreach
  kind: order
  text: |
    Black Guard descends on Ashford. No prisoners. Well, some prisoners, we're dark elves
  means: "Black Guard to Ashford."
  expect: "move: Black Guard to Ashford\n"
- position: banners-nightreach
  kind: order
  text: |
    Whisper pays a visit to the wizard in Ashford, knife in hand 🔪
  means: "Assassinate the wizard in Ashford."
  expect: "assassinate: wizard in Ashford\n"
- position: banners-nightreach
  kind: order
  text: |
    can i get 5 lizard riders and then take the army into thornwood
  means: "Recruit 5 Lizard Riders; Black Guard to Thornwood."
  expect: "recruit: 5 Lizard Riders for Black Guard\nmove: Black Guard to Thornwood\n"
- position: banners-nightreach
  kind: order
  text: |
    Varesh will have the Cruel Edge and Whisper the Cloak of Dusk. Cheers, Rob
  means: "Cruel Edge for Varesh; Cloak of Dusk for Whisper."
  expect: "equip:\n  - Cruel Edge for Varesh\n  - Cloak of Dusk for Whisper\n"
- position: banners-nightreach
  kind: order
  text: |
    Gullstrand for me this turn. On nights all week so that's all you're getting
  means: "Black Guard to Gullstrand."
  expect: "move: Black Guard to Gullstrand\n"
- position: banners-nightreach
  kind: order
  text: |
    Gareth's offered a pact and I'm accepting, Nightreach and Xalt are allies. Black Guard heads for Greyfell.
  means: "Ally with Xalt; Black Guard to Greyfell."
  expect: "alliance: Xalt\nmove: Black Guard to Greyfell\n"
- position: banners-nightreach
  kind: order
  text: |
    Sit tight in Blackfen and spend 200 of the gold on corsairs, that's 20 of them
  means: "Black Guard holds; recruit 20 Corsairs."
  expect: "move:\n  Black Guard: hold\nrecruit: 20 Corsairs for Black Guard\n"
- position: banners-undead
  kind: order
  text: |
    The Iron Fangs shamble off to Coldwood while the Count leads his own host to Saltcross.
  means: "Iron Fangs to Coldwood; Wolfspire Host to Saltcross."
  expect: "move:\n  Iron Fangs: Coldwood\n  Wolfspire Host: Saltcross\n"
- position: banners-undead
  kind: order
  text: |
    Skeletons rather than zombies when I raise the dead please, I've run out of zombie models
  means: "Raise the dead as skeletons."
  expect: "raise: skeletons\n"
- position: banners-undead
  kind: order
  text: |
    50 more skellies for Iron Fangs and a Great Bat for Wolfspire Host
  means: "Recruit 50 Skeletons for Iron Fangs; a Great Bat for Wolfspire Host."
  expect: "recruit:\n  - 50 Skeletons for Iron Fangs\n  - 1 Great Bat for Wolfspire Host\n"
- position: banners-undead
  kind: order
  text: |
    Let 5 of the Iron Fangs' grave wolves sniff round Grimgrove for resources
  means: "Scout Grimgrove for resources with 5 Grave Wolves from Iron Fangs."
  expect: "scout: 5 Grave Wolves from Iron Fangs to Grimgrove for resources\n"
- position: banners-undead
  kind: order
  text: |
    I've thought it over and I'm giving notice on the alliance with Gareth. The polite way, end of the season.
  means: "Renounce the alliance with Badgercrown."
  expect: "alliance: renounce\n"
- position: banners-undead
  kind: order
  text: |
    Arm Kais with the Thirsting Sword, then he and his banner occupy Briargrove.
  means: "Thirsting Sword for Kais; Iron Fangs to Briargrove."
  expect: "equip: Thirsting Sword for Kais\nmove: Iron Fangs to Briargrove\n"
- position: banners-undead
  kind: order
  text: |
    WOLFSPIRE HOST THISTLEHOLT. IRON FANGS STOP AT HOME. SORRY ABOUT CAPITALS PHONE IS STUCK
  means: "Wolfspire Host to Thistleholt; Iron Fangs hold."
  expect: "move:\n  Wolfspire Host: Thistleholt\n  Iron Fangs: hold\n"
- position: banners-undead
  kind: order
  text: |
    Wolfspire Host hands 40 zombies over to the Iron Fangs.
  means: "Transfer 40 Zombies from Wolfspire Host to Iron Fangs."
  expect: "transfer: 40 Zombies from Wolfspire Host to Iron Fangs\n"
- position: banners-xalt
  kind: order
  text: |
    The stars say Saltmarsh, so that's where the Sun Host is going.
  means: "Sun Host to Saltmarsh."
  expect: "move: Sun Host to Saltmarsh\n"
- position: banners-xalt
  kind: order
  text: |
    Sun Host advances on Oakvale, but if anyone moves into Reedmere they hold instead.
  means: "Sun Host to Oakvale; conditional: if anyone moves to Reedmere, Sun Host holds."
  expect: "move: Sun Host to Oakvale\nconditional: if anyone moves to Reedmere then Sun Host holds\n"
- position: banners-xalt
  kind: order
  text: |
    I'd like a peek at what troops Rob has in Blackfen, use 6 skinks
  means: "Scout Blackfen for troops with 6 Skinks."
  expect: "scout: 6 Skinks from Sun Host to Blackfen for troops\n"
- position: banners-xalt
  kind: order
  text: |
    Two more krox and ten saurus pls. 230 if my maths is right
  means: "Recruit 2 Kroxigor and 10 Saurus."
  expect: "recruit:\n  - 2 Kroxigor for Sun Host\n  - 10 Saurus for Sun Host\n"
- position: banners-xalt
  kind: order
  text: |
    Hiya, Old Scale picks up a Jade Club and we invade Ashford
  means: "Jade Club for Old Scale; Sun Host to Ashford."
  expect: "equip: Jade Club for Old Scale\nmove: Sun Host to Ashford\n"
- position: banners-xalt
  kind: order
  text: |
    My daughter insists the Sun Host be known as Rainbow Dinosaurs. Please make it official.
  means: "Rename Sun Host to Rainbow Dinosaurs."
  expect: "rename: Sun Host to Rainbow Dinosaurs\n"
- position: banners-xalt
  kind: order
  text: |
    just finished painting a horned behemoth so im buying one. lizards to thornwod
  means: "Recruit a Horned Behemoth; Sun Host to Thornwood."
  expect: "recruit: 1 Horned Behemoth for Sun Host\nmove: Sun Host to Thornwood\n"
- position: banners-ruling
  kind: order
  text: |
    Spoke to them both and saw the score sheet. Gareth's version stands.
  means: "Uphold Badgercrown's report."
  expect: ["ruling:\n  '1.2': uphold Badgercrown\n", "ruling:\n  '1.2': Badgercrown solid\n"]
- position: banners-ruling
  kind: order
  text: |
    Neither can remember the points, so I'm calling Nettlestrand a draw.
  means: "Rule 1.2 a draw."
  expect: "ruling:\n  '1.2': draw\n"
- position: banners-ruling
  kind: order
  text: |
    Life's too short. Let the dice sort 1.2 out.
  means: "Leave 1.2 to the dice."
  expect: "ruling:\n  '1.2': paper\n"
- position: ladder-challenge
  kind: order
  text: |
    I fancy Karen's Town. I'll put my Forest up against it.
  means: "Challenge Gorsemark for Town staking Forest."
  expect: "challenge: Gorsemark for Town staking Forest\n"
- position: ladder-challenge
  kind: order
  text: |
    Gauntlet thrown at Highreach! Their wizards tower, my bridge on the line
  means: "Challenge Highreach for Wizard's Tower staking Bridge."
  expect: "challenge: Highreach for Wizard's Tower staking Bridge\n"
- position: ladder-challenge
  kind: order
  text: |
    Dave please, for his Village, and I'm wagering the Sacred Grove
  means: "Challenge Cinderland for Village staking Sacred Grove."
  expect: "challenge: Cinderland for Village staking Sacred Grove\n"
- position: ladder-challenge
  kind: order
  text: |
    Not calling anyone out this month. If I get drawn against somebody the Forest is what I'll risk.
  means: "No challenge; stake Forest if paired at random."
  expect: ["stake: Forest\n", "challenge: none\nstake: Forest\n"]
- position: ladder-challenge
  kind: order
  text: |
    Mei has two forests and that's just greedy. I'm coming for one of them, she can have my grove if she wins.
  means: "Challenge Highreach for Forest staking Sacred Grove."
  expect: "challenge: Highreach for Forest staking Sacred Grove\n"
- position: ladder-challenge
  kind: order
  text: |
    Me v Gorsemark, my Bridge against her Road. Thanks, Pete
  means: "Challenge Gorsemark for Road staking Bridge."
  expect: "challenge: Gorsemark for Road staking Bridge\n"
- position: ladder-choice
  kind: order
  text: |
    Ooh, the Temple I think. Tomb Kings are nothing without a big priest.
  means: "Choose Temple."
  expect: "choose: Temple\n"
- position: ladder-choice
  kind: order
  text: |
    gold mine ta
  means: "Choose Gold Mine."
  expect: "choose: Gold Mine\n"
- position: ladder-choice
  kind: order
  text: |
    Torn between the Bridge and the Mountain Pass, but 100 beats 75 so I've plumped for the Pass.
  means: "Choose Mountain Pass."
  expect: "choose: Mountain Pass\n"
- position: ladder-choice
  kind: order
  text: |
    Hello, for my third territory may I have the Ruins? Seems fitting at my age.
    Karen
  means: "Choose Ruins."
  expect: "choose: Ruins\n"
- position: ladder-vote
  kind: order
  text: |
    Give it to Mei, she's been at the club every week with her case.
  means: "Vote Highreach."
  expect: "vote:\n  '1.1': Highreach\n"
- position: ladder-vote
  kind: order
  text: |
    Six of one and half a dozen of the other. Draw from me.
  means: "Vote draw."
  expect: "vote:\n  '1.1': draw\n"
- position: ladder-vote
  kind: order
  text: |
    Bretonnians would have ridden them down. I'm backing Cinderland
  means: "Vote Cinderland."
  expect: "vote:\n  '1.1': Cinderland\n"
- position: ladder-vote
  kind: order
  text: |
    the lizards get my nod
  means: "Vote Highreach."
  expect: "vote:\n  '1.1': Highreach\n"
- position: sectors-daemons
  kind: order
  text: |
    Vanguard grabs Xerxes, Iron Fist Dracon, Second Wave Vesper. Land rush!
  means: "Vanguard to Xerxes; Iron Fist to Dracon; Second Wave to Vesper."
  expect: "move:\n  Vanguard: Xerxes\n  Iron Fist: Dracon\n  Second Wave: Vesper\n"
- position: sectors-daemons
  kind: order
  text: |
    Skarn's army hits Wyrm, and I'll pay for a bombardment to soften it up first
  means: "Vanguard challenges Wyrm with bombardment."
  expect: "challenge: Vanguard at Wyrm with bombardment\n"
- position: sectors-daemons
  kind: order
  text: |
    Tear open the warp and drop Iron Fist on Lethe. 15 tokens well spent.
  means: "Incursion: Iron Fist to Lethe."
  expect: "incursion: Iron Fist to Lethe\n"
- position: sectors-daemons
  kind: order
  text: |
    Summon a fresh army, 800 points, name of The Gibbering.
  means: "Raise The Gibbering with 800 points."
  expect: "raise: The Gibbering 800\n"
- position: sectors-daemons
  kind: order
  text: |
    bulk second wave up by 300 pts + stick a force field on crypt
  means: "Reinforce Second Wave 300; force field at Crypt."
  expect: "reinforce:\n  Second Wave: 300\nbuild: force field at Crypt\n"
- position: sectors-daemons
  kind: order
  text: |
    Hi, Tom's mum here, he's on a school trip and asked me to tell you Vanguard goes to Tharsis and Iron Fist goes to Pallas. Hope that makes sense!
  means: "Vanguard to Tharsis; Iron Fist to Pallas."
  expect: "move:\n  Vanguard: Tharsis\n  Iron Fist: Pallas\n"
- position: sectors-daemons
  kind: order
  text: |
    Gorbad leaves Iron Fist and joins Second Wave.
  means: "Transfer Gorbad to Second Wave."
  expect: "transfer: Gorbad to Second Wave\n"
- position: sectors-orks
  kind: order
  text: |
    OI. Second Wave is gonna krump da Tau at Lethe
  means: "Second Wave challenges Lethe."
  expect: "challenge: Second Wave at Lethe\n"
- position: sectors-orks
  kind: order
  text: |
    Iron Fist nabs Calder and the Vanguard can wander over to Omen
  means: "Iron Fist to Calder; Vanguard to Omen."
  expect: "move:\n  Iron Fist: Calder\n  Vanguard: Omen\n"
- position: sectors-orks
  kind: order
  text: |
    New mob please: Da Bin Men, 1000 points.
  means: "Raise Da Bin Men with 1000 points."
  expect: "raise: Da Bin Men 1000\n"
- position: sectors-orks
  kind: order
  text: |
    Rokkit battery at Noct, and Second Wave stays put to guard it.
  means: "Build rocket battery at Noct; Second Wave holds."
  expect: "build: rocket battery at Noct\nmove:\n  Second Wave: hold\n"
- position: sectors-orks
  kind: order
  text: |
    Four tokens' worth of extra boyz into Vanguard, then off to Umbra with them
  means: "Reinforce Vanguard 200; Vanguard to Umbra."
  expect: "reinforce:\n  Vanguard: 200\nmove: Vanguard to Umbra\n"
- position: sectors-orks
  kind: order
  text: |
    Vashti's lot to Dolor. If someone bigger turns up on the same tile we back off, only if we're outnumbered mind.
  means: "Second Wave to Dolor; withdraw if outnumbered."
  expect: "move: Second Wave to Dolor\nwithdraw: if outnumbered\n"
- position: sectors-orks
  kind: order
  text: |
    Iron Fist rolls out to Umbra, and afterwards I'm calling a Waaagh to carry them on to Korrin
  means: "Iron Fist to Umbra; waaagh Iron Fist to Korrin."
  expect: "move: Iron Fist to Umbra\nwaaagh: Iron Fist to Korrin\n"
- position: sectors-setup
  kind: order
  text: |
    In order of preference: Omen, Borea, Fulgor, Noct, Lament, Moloch. Thanks for running this.
  means: "Tiles: Omen, Borea, Fulgor, Noct, Lament, Moloch."
  expect: "tiles: Omen, Borea, Fulgor, Noct, Lament, Moloch\n"
- position: sectors-setup
  kind: order
  text: |
    Two armies of 750 each, one's Rot and the other's Ruin.
  means: "Raise Rot 750 and Ruin 750."
  expect: "raise:\n  - Rot 750\n  - Ruin 750\n"
- position: sectors-setup
  kind: order
  text: |
    Ideally my capital is Borea, with Fulgor, Moloch and Omen around it. Forces are Bloodtide at 1000 and Leftovers at 500.
  means: "Tiles Borea, Fulgor, Moloch, Omen; raise Bloodtide 1000, Leftovers 500."
  expect: "tiles: Borea, Fulgor, Moloch, Omen\nraise:\n  - Bloodtide 1000\n  - Leftovers 500\n"
- position: sectors-setup
  kind: order
  text: |
    Red Host 900pts, Blue Host 600pts. Red Host is led by a 150 point hero called Karzul.
  means: "Raise Red Host 900, Blue Host 600; hero Karzul 150 in Red Host."
  expect: "raise:\n  - Red Host 900\n  - Blue Host 600\nhero: Karzul 150 in Red Host\n"
- position: sectors-tau
  kind: order
  text: |
    For the Greater Good: Home Guard secures Dolor, Reserve deploys to Sable.
  means: "Home Guard to Dolor; Reserve to Sable."
  expect: "move:\n  Home Guard: Dolor\n  Reserve: Sable\n"
- position: sectors-tau
  kind: order
  text: |
    Envoys to Wyrm please, see if they can talk Pete's people round
  means: "Convert Wyrm."
  expect: "convert: Wyrm\n"
- position: sectors-tau
  kind: order
  text: |
    Beam Iron Fist across to Lethe to help defend, and dig a rough defence there as well.
  means: "Teleport Iron Fist to Lethe; rough defence at Lethe."
  expect: "teleport: Iron Fist to Lethe\nbuild: rough defence at Lethe\n"
- position: sectors-tau
  kind: order
  text: |
    Home Guard to assault Noct. No bombardment, I'm saving up.
  means: "Home Guard challenges Noct."
  expect: "challenge: Home Guard at Noct\n"
- position: sectors-tau
  kind: order
  text: |
    Can you bring Iron Fist up to 1000 points? Then it should claim Acher.

    Kind regards
    Imran Shah MPharm
  means: "Reinforce Iron Fist 500; Iron Fist to Acher."
  expect: "reinforce:\n  Iron Fist: 500\nmove: Iron Fist to Acher\n"
- position: sectors-tau
  kind: order
  text: |
    commissioning a 600pt cadre, Dawn Blade
  means: "Raise Dawn Blade 600."
  expect: "raise: Dawn Blade 600\n"
- position: sectors-tau
  kind: order
  text: |
    Everything in Gorgon relocates to Anvil. Home Guard remains at Lethe.
  means: "Iron Fist and Reserve to Anvil; Home Guard holds."
  expect: "move:\n  Iron Fist: Anvil\n  Reserve: Anvil\n  Home Guard: hold\n"
- position: sectors-templars
  kind: order
  text: |
    Reserve digs in at Wyrm, the free fortify thing. Spearhead pushes out to Fathom.
  means: "Reserve fortifies; Spearhead to Fathom."
  expect: ["fortify: Reserve\nmove: Spearhead to Fathom\n", "fortify: Reserve\nmove:\n  Spearhead: Fathom\n  Reserve: hold\n"]
- position: sectors-templars
  kind: order
  text: |
    Purge the daemon! Reserve storms Crypt with bombardment support.
  means: "Reserve challenges Crypt with bombardment."
  expect: "challenge: Reserve at Crypt with bombardment\n"
- position: sectors-templars
  kind: order
  text: |
    Old Odo marches the Vanguard to Warden, Spearhead makes for Pallas
  means: "Vanguard to Warden; Spearhead to Pallas."
  expect: "move:\n  Vanguard: Warden\n  Spearhead: Pallas\n"
- position: sectors-templars
  kind: order
  text: |
    I'm mustering the Ashen Crusade, 700 points, of which 100 is a hero, Brother Hugo.
  means: "Raise Ashen Crusade 700 with hero Brother Hugo 100."
  expect: ["raise: Ashen Crusade 700\nhero: Brother Hugo 100 in Ashen Crusade\n", "raise: the Ashen Crusade 700\nhero: Brother Hugo 100 in the Ashen Crusade\n"]
- position: sectors-templars
  kind: order
  text: |
    Wyrm needs a force field. Bung one on for me would you
  means: "Build force field at Wyrm."
  expect: "build: force field at Wyrm\n"
- position: sectors-templars
  kind: order
  text: |
    on the bus. spearhead +250. change reserves name to Sword Brethren
  means: "Reinforce Spearhead 250; rename Reserve to Sword Brethren."
  expect: "reinforce:\n  Spearhead: 250\nrename: Reserve to Sword Brethren\n"
- position: sectors-templars
  kind: order
  text: |
    Step Vanguard up to Wyrm and from there have it attack Lethe.
  means: "Vanguard to Wyrm and challenges Lethe."
  expect: "move: Vanguard to Wyrm\nchallenge: Vanguard at Lethe\n"
- position: warbands-entry
  kind: order
  text: |
    We're the Tallow Street Rats, a Skaven warband, rating 112.
  means: "Name Tallow Street Rats; type Skaven; rating 112."
  expect: ["warband: Tallow Street Rats\ntype: Skaven\nrating: 112\n", "warband: the Tallow Street Rats\ntype: Skaven\nrating: 112\n"]
- position: warbands-entry
  kind: order
  text: |
    I'd love to set up camp in the Bell Foundry. Failing that Bone Orchard, or Ropewalk at a push.
  means: "Start: Bell Foundry, Bone Orchard, Ropewalk."
  expect: "start: Bell Foundry, Bone Orchard, Ropewalk\n"
- position: warbands-entry
  kind: order
  text: |
    Keep it under your hat but my two doublers are Broken Aqueduct and Ash Market
  means: "Bonus: Broken Aqueduct, Ash Market."
  expect: "bonus: Broken Aqueduct, Ash Market\n"
- position: warbands-entry
  kind: order
  text: |
    Bringing witch hunters. They go by Price's Penitents
  means: "Type Witch Hunters; name Price's Penitents."
  expect: "warband: Price's Penitents\ntype: Witch Hunters\n"
- position: warbands-entry
  kind: order
  text: |
    Chain Bridge to begin with please, secret bonuses on Eel Stairs & Salt Cellars. Ann
  means: "Start Chain Bridge; bonus Eel Stairs, Salt Cellars."
  expect: "start: Chain Bridge\nbonus: Eel Stairs, Salt Cellars\n"
- position: warbands-entry
  kind: order
  text: |
    Totted up the roster on my lunch break and the rating comes to 96.
  means: "Rating 96."
  expect: "rating: 96\n"
- position: warbands-regroup
  kind: order
  text: |
    Go on then, ditch the bridge. The Alley's worth double to me.
  means: "Abandon Chain Bridge."
  expect: "abandon: Chain Bridge\n"
- position: warbands-regroup
  kind: order
  text: |
    I'm hanging on to Chain Bridge, Rob can keep his pawnshops.
  means: "Abandon nothing."
  expect: "abandon: none\n"
- position: warbands-regroup
  kind: order
  text: |
    We pull out of Chain Bridge to get the score up to 100
  means: "Abandon Chain Bridge."
  expect: "abandon: Chain Bridge\n"
- position: warbands-week
  kind: order
  text: |
    Ann and I have a game lined up, hoping for Chain Bridge.
  means: "Play Shadowcrown; where Chain Bridge."
  expect: "play: Shadowcrown\nwhere: Chain Bridge\n"
- position: warbands-week
  kind: order
  text: |
    happy to take on whoever's free
  means: "Play anyone."
  expect: "play: anyone\n"
- position: warbands-week
  kind: order
  text: |
    Pair me with Sue. First choice Fletchers Yard, second Bell Foundry.
  means: "Play Queensrealm; where Fletchers' Yard, Bell Foundry."
  expect: "play: Queensrealm\nwhere: Fletchers' Yard, Bell Foundry\n"
- position: warbands-week
  kind: order
  text: |
    Karen's my opponent this week. If it ends up being on my own patch I want to be the attacker.
  means: "Play Thornreach; stance attack."
  expect: "play: Thornreach\nstance: attack\n"
- position: warbands-week
  kind: order
  text: |
    The Gutter Crows have rebranded, we're now Tanner's Terrors. Up for a scrap with anybody, Bone Orchard preferably
  means: "Rename to Tanner's Terrors; play anyone; where Bone Orchard."
  expect: "rename: Gutter Crows to Tanner's Terrors\nplay: anyone\nwhere: Bone Orchard\n"
- position: warbands-week
  kind: order
  text: |
    Either Thornreach or Queensrealm suits me for a game
  means: "Play Thornreach or Queensrealm."
  expect: "play: Thornreach, Queensrealm\n"
- position: banners-alert
  kind: result
  text: |
    Afraid so, he flattened me.
  means: "Confirm 1.2."
  expect: "confirm: '1.2'\n"
- position: banners-alert
  kind: result
  text: |
    That's correct. I lost 60 goblins and 22 from the orc mob.
  means: "Confirm 1.2, removed 60 Goblins, 22 Orc Mob."
  expect: "confirm: 1.2, removed 60 Goblins, 22 Orc Mob\n"
- position: banners-alert
  kind: result
  text: |
    Solid my foot! Gareth won but it was only a minor, we counted it twice.
  means: "Badgercrown minor win; disputes the margin."
  expect: "result: 1.2 Badgercrown minor\n"
- position: banners-alert
  kind: result
  text: |
    No, that isn't what happened at all. We ran out of time and never added up.
  means: "Dispute 1.2."
  expect: "dispute: '1.2'\n"
- position: banners-alert
  kind: result
  text: |
    yep fair enough. all 5 boar riders dead and the big chief too :(
  means: "Confirm 1.2; removed 5 Boar Riders, Big Chief."
  expect: "confirm: 1.2, removed 5 Boar Riders, 1 Big Chief\n"
- position: banners-two-battles
  kind: result
  text: |
    Got the better of Sue at Nettlestrand, solid win. Cost me 35 raiders and 10 runts.
  means: "1.2 Badgercrown solid; removed 35 Horned Raiders, 10 Runts."
  expect: "result: 1.2 Badgercrown solid, removed 35 Horned Raiders, 10 Runts\n"
- position: banners-two-battles
  kind: result
  text: |
    Duncross finished all square.
  means: "1.1 draw."
  expect: "result: 1.1 draw\n"
- position: banners-two-battles
  kind: result
  text: |
    Karen's archers shot me to bits, massacre to her. Gorbad's dead along with 120 horned raiders
  means: "1.1 Queensmarch massacre; removed Gorbad, 120 Horned Raiders."
  expect: "result: 1.1 Queensmarch massacre, removed 1 Gorbad, 120 Horned Raiders\n"
- position: banners-two-battles
  kind: result
  text: |
    Busy weekend! Minor loss against the elves, but I massacred the greenskins.
  means: "1.1 Queensmarch minor; 1.2 Badgercrown massacre."
  expect: "result: 1.1 Queensmarch minor\nresult: 1.2 Badgercrown massacre\n"
- position: banners-two-battles
  kind: result
  text: |
    No point setting up 1300 against 2165. Karen can have Duncross, I surrender.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: banners-two-battles
  kind: result
  text: |
    1.2 went to Cindermarch, only a minor tho
  means: "1.2 Cindermarch minor."
  expect: "result: 1.2 Cindermarch minor\n"
- position: banners-two-battles
  kind: result
  text: |
    Somehow scraped a minor victory at Duncross and didn't lose a single model
  means: "1.1 Badgercrown minor; no losses."
  expect: "result: 1.1 Badgercrown minor, removed none\n"
- position: banners-two-battles
  kind: result
  text: |
    Me and Sue fought each other to a standstill last night, a draw. 4 Axe Herd and 48 Raiders came off the table on my side.
  means: "1.2 draw; removed 4 Axe Herd, 48 Horned Raiders."
  expect: "result: 1.2 draw, removed 4 Axe Herd, 48 Horned Raiders\n"
- position: ladder-alert
  kind: result
  text: |
    Yeah she had me fair and square
  means: "Confirm 1.2."
  expect: ["confirm: '1.2'\n", "result: 1.2 Gorsemark\n"]
- position: ladder-alert
  kind: result
  text: |
    Eh? Other way round, I won that one.
  means: "Wyrmland won; disputes."
  expect: "result: 1.2 Wyrmland\n"
- position: ladder-alert
  kind: result
  text: |
    No quarrel with that. Bloody chariots.
  means: "Confirm 1.2."
  expect: "confirm: '1.2'\n"
- position: ladder-alert
  kind: result
  text: |
    I have to object, we haven't even played yet. It's booked for Thursday.
  means: "Dispute 1.2."
  expect: "dispute: '1.2'\n"
- position: ladder-battle
  kind: result
  text: |
    Saw off the wood elves on Tuesday, and I'll be having that Bridge thank you.
  means: "Gorsemark won; take the stake."
  expect: "result: 1.2 Gorsemark\nspoils: take\n"
- position: ladder-battle
  kind: result
  text: |
    Pete was too good for me. Bye bye road
  means: "Wyrmland won."
  expect: "result: 1.2 Wyrmland\n"
- position: ladder-battle
  kind: result
  text: |
    Honours even after six turns, neither of us could shift the other.
  means: "Draw."
  expect: "result: 1.2 draw\n"
- position: ladder-battle
  kind: result
  text: |
    Victory for the Tomb Kings! Don't want his bridge though, roll me a new territory.
  means: "Gorsemark won; spoils roll."
  expect: "result: 1.2 Gorsemark\nspoils: roll\n"
- position: ladder-battle
  kind: result
  text: |
    I'm in hospital for my hip until February so I forfeit, Pete gets the win.
  means: "Concede 1.2."
  expect: "concede: '1.2'\n"
- position: ladder-battle
  kind: result
  text: |
    beat pete 👍
  means: "Gorsemark won."
  expect: "result: 1.2 Gorsemark\n"
- position: sectors-alert
  kind: result
  text: |
    All true, sadly. Home Guard limped away with 350 points.
  means: "Confirm; Home Guard left 350."
  expect: "confirm: 1.1, left Home Guard 350\n"
- position: sectors-alert
  kind: result
  text: |
    Karen's report is accurate.
  means: "Confirm 1.1."
  expect: "confirm: '1.1'\n"
- position: sectors-alert
  kind: result
  text: |
    That's wrong, it was a tie. She's forgotten my linebreaker point.
  means: "Draw; disputes."
  expect: "result: 1.1 draw\n"
- position: sectors-alert
  kind: result
  text: |
    Yes orks won. Morgrim was killed, I had 200 left, 3 vehicles wrecked in total
  means: "Confirm; Morgrim fallen; Home Guard 200; wrecks 3."
  expect: ["confirm: 1.1, left Home Guard 200, fallen Morgrim, wrecks 3\n", "result: 1.1 Tantal, left Home Guard 200, fallen Morgrim, wrecks 3\n"]
- position: sectors-alert
  kind: result
  text: |
    I'm contesting this one, her list was 150 points over.
  means: "Dispute 1.1."
  expect: "dispute: '1.1'\n"
- position: sectors-battle
  kind: result
  text: |
    Dolor is ours! 520 points of Second Wave still standing, Imran's down to 180.
  means: "Tantal won; Second Wave 520; Home Guard 180."
  expect: "result: 1.1 Tantal, left Second Wave 520, Home Guard 180\n"
- position: sectors-battle
  kind: result
  text: |
    Got shot off the board, Tau win. Vashti bought it and I've 150 pts remaining.
  means: "Solace won; Vashti fallen; Second Wave 150."
  expect: "result: 1.1 Solace, left Second Wave 150, fallen Vashti\n"
- position: sectors-battle
  kind: result
  text: |
    Stalemate in the jungle, 400 left apiece, two wrecks.
  means: "Draw; both 400; wrecks 2."
  expect: "result: 1.1 draw, left Second Wave 400, Home Guard 400, wrecks 2\n"
- position: sectors-battle
  kind: result
  text: |
    The boyz came out on top against Imran. Four vehicles wrecked between us.
  means: "Tantal won; wrecks 4."
  expect: "result: 1.1 Tantal, wrecks 4\n"
- position: sectors-battle
  kind: result
  text: |
    Can't get a babysitter for love nor money, so I'm throwing in the towel on Dolor.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: sectors-battle
  kind: result
  text: |
    Played it last night at the shop, Imran edged it
  means: "Solace won."
  expect: "result: 1.1 Solace\n"
- position: warbands-alert
  kind: result
  text: |
    Spot on. My rating's gone up to 108 even so
  means: "Confirm; rating 108."
  expect: "confirm: '1.1'\nrating: 108\n"
- position: warbands-alert
  kind: result
  text: |
    aye, ann won
  means: "Confirm 1.1."
  expect: ["confirm: '1.1'\n", "result: 1.1 Shadowcrown\n"]
- position: warbands-alert
  kind: result
  text: |
    Hang on, it was her lot that routed, not mine. Win for the Gutter Crows, and I'm on 121 now.
  means: "Dragonreach won; rating 121."
  expect: "result: 1.1 Dragonreach\nrating: 121\n"
- position: warbands-alert
  kind: result
  text: |
    Can't argue. Lost my captain as well so down to 87.
  means: "Confirm; rating 87."
  expect: "confirm: '1.1'\nrating: 87\n"
- position: warbands-alert
  kind: result
  text: |
    Nope, not having that. She's mixing it up with our practice game.
  means: "Dispute 1.1."
  expect: "dispute: '1.1'\n"
- position: warbands-battle
  kind: result
  text: |
    Chased Rob out of the Alley, a win for me. New rating is 127.
  means: "Shadowcrown won; rating 127."
  expect: "result: 1.1 Shadowcrown\nrating: 127\n"
- position: warbands-battle
  kind: result
  text: |
    Failed my rout test on turn 4 so it's Rob's game. Warband now rated 104
  means: "Dragonreach won; rating 104."
  expect: "result: 1.1 Dragonreach\nrating: 104\n"
- position: warbands-battle
  kind: result
  text: |
    The caretaker wanted to lock up so we agreed a draw.
  means: "Draw."
  expect: "result: 1.1 draw\n"
- position: warbands-battle
  kind: result
  text: |
    I'll have to give Rob the walkover, I'm on lates all week.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: warbands-battle
  kind: result
  text: |
    crows got plucked lol, i won. 119 rating
  means: "Shadowcrown won; rating 119."
  expect: "result: 1.1 Shadowcrown\nrating: 119\n"
- position: banners-aldermark
  kind: chat
  text: |
    Finally got the Crown Host's cannon painted, I'll bring it along on Tuesday to show you.
  means: "Hobby talk."
- position: banners-beastmen
  kind: chat
  text: |
    Hagfell and Crowshaw sound like stops on the number 42. Who names these places?
  means: "Joke."
- position: banners-karn-dural
  kind: chat
  text: |
    My grandfather was one of thirty miners in a pit much like Deepdelve. Brings it all back.
  means: "Reminiscence."
- position: banners-nightreach
  kind: chat
  text: |
    Word at the bar is Gareth's marching on Thornwood. He says a lot of things after three pints.
  means: "Gossip."
- position: banners-undead
  kind: chat
  text: |
    Picked up 40 skeletons on eBay for a tenner, half of them have no arms
  means: "Bought real models."
- position: banners-xalt
  kind: chat
  text: |
    The cat knocked Old Scale off the shelf and his club snapped. First casualty of the war.
  means: "Hobby talk."
- position: banners-two-battles
  kind: chat
  text: |
    Sue beat me at darts on Friday, a proper massacre. Not a good omen.
  means: "Darts, not the battle."
- position: banners-alert
  kind: chat
  text: |
    Did anyone hand in a tray of Wolf Goblins? I think I left them by the radiator.
  means: "Lost property."
- position: banners-ruling
  kind: chat
  text: |
    Those two argue over every game. Last year it took us a month to get a result out of Gareth and Sue.
  means: "Grumble."
- position: ladder-challenge
  kind: chat
  text: |
    Getting over the bridge to the club is the real challenge with these roadworks.
  means: "Traffic talk."
- position: ladder-choice
  kind: chat
  text: |
    I've a resin Wizard's Tower and some ruins the club can borrow if we're short of scenery.
  means: "Offers scenery."
- position: ladder-vote
  kind: chat
  text: |
    Mei's lizardmen won best painted at the regional show, thought you'd like it for the newsletter
  means: "Club news."
- position: ladder-battle
  kind: chat
  text: |
    Pete's wood elves are gorgeous, it'll be a shame to put arrows in them.
  means: "Banter."
- position: sectors-daemons
  kind: chat
  text: |
    Iron Fist is also the name of my brother's metal band. They're awful.
  means: "Joke."
- position: sectors-orks
  kind: chat
  text: |
    Took the kids to Calder Park and they shouted Waaagh at the ducks all afternoon
  means: "Family talk."
- position: sectors-tau
  kind: chat
  text: |
    Home Guard always makes me think of Dad's Army. Don't tell him, Morgrim!
  means: "Joke."
- position: sectors-templars
  kind: chat
  text: |
    We've just had the second wave of flu through the depot, so apologies for being slow. Will read about Wyrm and the rest tonight.
  means: "Apology."
- position: sectors-setup
  kind: chat
  text: |
    The map attachment won't open on my phone, I can't see where Borea or Omen are.
  means: "Technical problem."
- position: sectors-battle
  kind: chat
  text: |
    I have plenty of aquarium plants for the Dolor jungle, Imran's bringing the mat.
  means: "Logistics."
- position: warbands-week
  kind: chat
  text: |
    Sue's built a cracking model of the Bell Foundry, you should see it. Working bell and everything
  means: "Hobby talk."
- position: warbands-entry
  kind: chat
  text: |
    There's a real Ropewalk behind our office, I park there most days.
  means: "Small talk."
- position: warbands-battle
  kind: chat
  text: |
    Rob won the raffle again, that's three months running. Fix!
  means: "Raffle, not the game."
- position: banners-aldermark
  kind: doubt
  text: |
    Would the River Watch be strong enough to take Oakvale on their own?
  means: "Question only."
- position: banners-beastmen
  kind: doubt
  text: |
    A castle at Hagfell is on the cards for next year, once I've some income.
  means: "Future plan."
- position: banners-karn-dural
  kind: doubt
  text: |
    Tunnel to Millbrook. Actually no, scrap that, I need to sleep on it.
  means: "Taken back."
- position: banners-nightreach
  kind: doubt
  text: |
    Whatever Gareth's told you, I am not sending Whisper after anyone in Ashford.
  means: "Negated."
- position: banners-undead
  kind: doubt
  text: |
    what happens if i merge iron fangs into wolfspire host, can i split them again after
  means: "Question only."
- position: banners-xalt
  kind: doubt
  text: |
    Come autumn I expect the Sun Host will be knocking on Blackfen's door.
  means: "Future plan."
- position: banners-two-battles
  kind: doubt
  text: |
    If I lose at Duncross by a massacre, is the whole Night Watch gone?
  means: "Hypothetical."
- position: banners-alert
  kind: doubt
  text: |
    Supposing I confirm, can I still send my losses in later?
  means: "Question only."
- position: ladder-challenge
  kind: doubt
  text: |
    Maybe in March I'll go after Dave's Town, when my treeman's built.
  means: "Another month."
- position: ladder-choice
  kind: doubt
  text: |
    Is the Shrine any use to Tomb Kings or would the Town be better?
  means: "Question only."
- position: ladder-vote
  kind: doubt
  text: |
    I was about to vote for Dave but hold off, I want to hear Mei's side first.
  means: "Taken back."
- position: ladder-battle
  kind: doubt
  text: |
    I haven't beaten Pete, in case anyone's told you so. That was just a practice.
  means: "Negated result."
- position: ladder-alert
  kind: doubt
  text: |
    Which game does she mean, the one on the 6th or the rematch?
  means: "Question only."
- position: sectors-daemons
  kind: doubt
  text: |
    Incursion onto Noct with Iron Fist!! ...wait 15 tokens?? forget i said anything
  means: "Taken back."
- position: sectors-orks
  kind: doubt
  text: |
    Don't buy that rocket battery I mentioned at the club.
  means: "Negated."
- position: sectors-tau
  kind: doubt
  text: |
    Season 3 is when I'll try converting Noct, once the orks have moved off it.
  means: "Another season."
- position: sectors-templars
  kind: doubt
  text: |
    Can Reserve fortify and challenge Crypt in the same go, or is it one or the other?
  means: "Question only."
- position: sectors-battle
  kind: doubt
  text: |
    Not conceding Dolor, we just haven't found an evening yet.
  means: "Negated."
- position: sectors-alert
  kind: doubt
  text: |
    Neither a yes nor a no from me just yet, my notes are in the car.
  means: "No answer yet."
- position: warbands-regroup
  kind: doubt
  text: |
    If I gave up Chain Bridge could I win it back next week?
  means: "Question only."
- position: warbands-week
  kind: doubt
  text: |
    Ann and I are saving our grudge match at Chain Bridge for week 4.
  means: "Another week."
- position: warbands-battle
  kind: doubt
  text: |
    I won, rating 118. Oh sorry, ignore that, it was meant for the other club's league.
  means: "Taken back."
