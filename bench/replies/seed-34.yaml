# Model-written replies, with model-labelled meanings. See docs/programmers/reader.md.
seed: 34
replies:
- position: banners-aldermark
  kind: order
  text: |
    Crown Host to Southwatch and River Watch to Oakvale please.

    Thanks
    Priya
  means: "Crown Host moves to Southwatch; River Watch moves to Oakvale."
  expect: "move:\n  Crown Host: Southwatch\n  River Watch: Oakvale\n"
- position: banners-aldermark
  kind: order
  text: |
    Hi, I'll send the Crown Host into Redwater. River Watch can stay where they are, I don't like having Karen and Sue both next door.
  means: "Crown Host moves to Redwater; River Watch holds."
  expect: "move:\n  Crown Host: Redwater\n  River Watch: hold\n"
- position: banners-aldermark
  kind: order
  text: |
    Can I get 10 more halberdiers for the river watch
  means: "Recruit 10 Halberdiers for River Watch."
  expect: "recruit: 10 Halberdiers for River Watch\n"
- position: banners-aldermark
  kind: order
  text: |
    Sorry for the late reply, been at my mum's all weekend. Buy the heirloom sword for Edda and then her army goes to Highmoor.
  means: "Heirloom Sword for Marshal Edda; Crown Host moves to Highmoor."
  expect: "equip: Heirloom Sword for Marshal Edda\nmove: Crown Host to Highmoor\n"
- position: banners-aldermark
  kind: order
  text: |
    I'll pay the 100 and force march Crown Host through Millbrook to Ashford
  means: "Crown Host force marches via Millbrook to Ashford."
  expect: "move:\n  Crown Host: [Millbrook, Ashford]\n"
- position: banners-aldermark
  kind: order
  text: |
    Spoke to Ann on Tuesday and we've agreed an alliance, so put me down for that. Both armies hold for now.
  means: "Ally with Karn Dural; both banners hold."
  expect: "alliance: Karn Dural\nmove:\n  Crown Host: hold\n  River Watch: hold\n"
- position: banners-aldermark
  kind: order
  text: |
    both banners to Redwater

    Sent from my iPhone
  means: "Crown Host and River Watch move to Redwater."
  expect: "move:\n  Crown Host: Redwater\n  River Watch: Redwater\n"
- position: banners-beastmen
  kind: order
  text: |
    Barrowgate Host attacks Larkstead, Red Company goes to Grimstead. Sorry Tom!
  means: "Barrowgate Host moves to Larkstead; Red Company moves to Grimstead."
  expect: "move:\n  Barrowgate Host: Larkstead\n  Red Company: Grimstead\n"
- position: banners-beastmen
  kind: order
  text: |
    Hi

    3 minotaurs for the Red Company please and a Gore Axe for the Herd King.

    Lucy
  means: "Recruit 3 Minotaurs for Red Company; Gore Axe for Herd King."
  expect: "recruit: 3 Minotaurs for Red Company\nequip: Gore Axe for Herd King\n"
- position: banners-beastmen
  kind: order
  text: |
    I'd like to start a castle at Briarton while I've got the money.
  means: "Build a castle at Briarton."
  expect: "castle: Briarton\n"
- position: banners-beastmen
  kind: order
  text: |
    Merge red company into the main host and take the lot to Nettleridge
  means: "Merge Red Company into Barrowgate Host, which moves to Nettleridge."
  expect: "merge: Red Company into Barrowgate Host\nmove: Barrowgate Host to Nettleridge\n"
- position: banners-beastmen
  kind: order
  text: |
    Send 5 runts from the Barrowgate Host to have a look at what troops Imran has in Nettleridge. Red Company to Saltacre.
  means: "5 Runts from Barrowgate Host scout Nettleridge for troops; Red Company moves to Saltacre."
  expect: "scout: 5 Runts from Barrowgate Host to Nettleridge for troops\nmove: Red Company to Saltacre\n"
- position: banners-beastmen
  kind: order
  text: |
    No raiding Larkstead this season please, I promised Tom. Host to Bleakdrift.
  means: "Restrain raids on Larkstead; Barrowgate Host moves to Bleakdrift."
  expect: "restrain: Larkstead\nmove: Barrowgate Host to Bleakdrift\n"
- position: banners-beastmen
  kind: order
  text: |
    Could you move 30 raiders over from Red Company to the Barrowgate Host. Ta
  means: "Transfer 30 Horned Raiders from Red Company to Barrowgate Host."
  expect: "transfer: 30 Horned Raiders from Red Company to Barrowgate Host\n"
- position: banners-karn-dural
  kind: order
  text: |
    Oath Throng to Greyfell please. Ann
  means: "Oath Throng moves to Greyfell."
  expect: "move: Oath Throng to Greyfell\n"
- position: banners-karn-dural
  kind: order
  text: |
    Morning,
    The dwarfs will march on Highmoor. I would also like to add 20 crossbowmen.
    Regards
    Ann
  means: "Oath Throng moves to Highmoor; recruit 20 Crossbowmen for it."
  expect: ["move: Oath Throng to Highmoor\nrecruit: 20 Crossbowmen for Oath Throng\n", "move: Oath Throng to Highmoor\nrecruit: 20 Crossbowmen\n"]
- position: banners-karn-dural
  kind: order
  text: |
    Let's try the tunnel. Oath Throng digs through to Millbrook, I know it's 225 gold. Don't tell Priya
  means: "Oath Throng tunnels to Millbrook."
  expect: "move: Oath Throng to Millbrook\n"
- position: banners-karn-dural
  kind: order
  text: |
    Staying put this turn. Buy a cannon and give Borri the rune mail.
  means: "Oath Throng holds; recruit a Hold Cannon; Rune Mail for Thane Borri."
  expect: ["move:\n  Oath Throng: hold\nrecruit: 1 Hold Cannon for Oath Throng\nequip: Rune Mail for Thane Borri\n", "move:\n  Oath Throng: hold\nrecruit: 1 Hold Cannon\nequip: Rune Mail for Thane Borri\n"]
- position: banners-karn-dural
  kind: order
  text: |
    Alliance with Aldermark please, Priya should be sending you the same.
  means: "Ally with Aldermark."
  expect: "alliance: Aldermark\n"
- position: banners-karn-dural
  kind: order
  text: |
    Sorry, I said Greyfell earlier but can you make it Highmoor instead
  means: "Oath Throng moves to Highmoor."
  expect: "move: Oath Throng to Highmoor\n"
- position: banners-nightreach
  kind: order
  text: |
    Black Guard into Thornwood. Cheers, K
  means: "Black Guard moves to Thornwood."
  expect: "move: Black Guard to Thornwood\n"
- position: banners-nightreach
  kind: order
  text: |
    Whisper is going after the wizard in Ashford. The rest of the army heads for Gullstrand.
  means: "Assassinate the wizard in Ashford; Black Guard moves to Gullstrand."
  expect: "assassinate: wizard in Ashford\nmove: Black Guard to Gullstrand\n"
- position: banners-nightreach
  kind: order
  text: |
    Might as well start as I mean to go on. Attack Ashford, and spend 200 on 20 more corsairs first.
  means: "Recruit 20 Corsairs for Black Guard; it moves to Ashford."
  expect: ["move: Black Guard to Ashford\nrecruit: 20 Corsairs for Black Guard\n", "move: Black Guard to Ashford\nrecruit: 20 Corsairs\n"]
- position: banners-nightreach
  kind: order
  text: |
    5 lizard riders and a bolt engine please, think that comes to 235
  means: "Recruit 5 Lizard Riders and 1 Bolt Engine for Black Guard."
  expect: ["recruit:\n  - 5 Lizard Riders for Black Guard\n  - 1 Bolt Engine for Black Guard\n", "recruit:\n  - 5 Lizard Riders\n  - 1 Bolt Engine\n"]
- position: banners-nightreach
  kind: order
  text: |
    Hiya, cloak of dusk for Varesh and move to Greyfell. See you Tuesday x
  means: "Cloak of Dusk for Varesh; Black Guard moves to Greyfell."
  expect: "equip: Cloak of Dusk for Varesh\nmove: Black Guard to Greyfell\n"
- position: banners-nightreach
  kind: order
  text: |
    Can you change the name of my banner to The Bleak Host. Not moving this season.
  means: "Rename Black Guard to The Bleak Host; it holds."
  expect: "rename: Black Guard to The Bleak Host\nmove:\n  Black Guard: hold\n"
- position: banners-undead
  kind: order
  text: |
    Night Watch - Coldcross
    Redspire Host - Goldcrag

    Rob
  means: "Night Watch moves to Coldcross; Redspire Host moves to Goldcrag."
  expect: "move:\n  Night Watch: Coldcross\n  Redspire Host: Goldcrag\n"
- position: banners-undead
  kind: order
  text: |
    50 skellies for the Night Watch then send them to Hagness
  means: "Recruit 50 Skeletons for Night Watch; it moves to Hagness."
  expect: "recruit: 50 Skeletons for Night Watch\nmove: Night Watch to Hagness\n"
- position: banners-undead
  kind: order
  text: |
    I'd rather raise the dead as skeletons than zombies, I've got more of them painted. Redspire Host to Eagleton.
  means: "Raise as skeletons; Redspire Host moves to Eagleton."
  expect: "raise: skeletons\nmove: Redspire Host to Eagleton\n"
- position: banners-undead
  kind: order
  text: |
    Give the Count the Thirsting Sword and Captain Vale the shroud.
  means: "Thirsting Sword for Vampire Count; Shroud of Night for Captain Vale."
  expect: "equip:\n  - Thirsting Sword for Vampire Count\n  - Shroud of Night for Captain Vale\n"
- position: banners-undead
  kind: order
  text: |
    Evening. The count's army takes Mistbower and the other one stays at home to mind the capital.
  means: "Redspire Host moves to Mistbower; Night Watch holds."
  expect: "move:\n  Redspire Host: Mistbower\n  Night Watch: hold\n"
- position: banners-undead
  kind: order
  text: |
    5 wolves from night watch to scout Heronacre for resources pls
  means: "5 Grave Wolves from Night Watch scout Heronacre for resources."
  expect: "scout: 5 Grave Wolves from Night Watch to Heronacre for resources\n"
- position: banners-undead
  kind: order
  text: |
    Add a Death Carriage and 100 zombies to the Redspire Host. That's all from me this turn.

    Rob Tanner
    Tanner Plumbing & Heating
  means: "Recruit 1 Death Carriage and 100 Zombies for Redspire Host."
  expect: "recruit:\n  - 1 Death Carriage for Redspire Host\n  - 100 Zombies for Redspire Host\n"
- position: banners-xalt
  kind: order
  text: |
    Sun Host moves to Saltmarsh. Hope I've done this right! Sue
  means: "Sun Host moves to Saltmarsh."
  expect: "move: Sun Host to Saltmarsh\n"
- position: banners-xalt
  kind: order
  text: |
    Go to Oakvale, but if anyone moves on Reedmere then the Sun Host stays put.
  means: "Sun Host moves to Oakvale; conditional: if anyone moves to Reedmere it holds."
  expect: "move: Sun Host to Oakvale\nconditional: if anyone moves to Reedmere then Sun Host holds\n"
- position: banners-xalt
  kind: order
  text: |
    I'd like 2 more kroxigor and 10 saurus please
  means: "Recruit 2 Kroxigor and 10 Saurus for Sun Host."
  expect: ["recruit:\n  - 2 Kroxigor for Sun Host\n  - 10 Saurus for Sun Host\n", "recruit:\n  - 2 Kroxigor\n  - 10 Saurus\n"]
- position: banners-xalt
  kind: order
  text: |
    Hello, 5 skinks to scout Blackfen and see what troops are there. Army holds.
  means: "5 Skinks scout Blackfen for troops; Sun Host holds."
  expect: "scout: 5 Skinks from Sun Host to Blackfen for troops\nmove:\n  Sun Host: hold\n"
- position: banners-xalt
  kind: order
  text: |
    Old Scale buys the jade club and we're off to Thornwood
  means: "Jade Club for Old Scale; Sun Host moves to Thornwood."
  expect: "equip: Jade Club for Old Scale\nmove: Sun Host to Thornwood\n"
- position: banners-xalt
  kind: order
  text: |
    I'll ally with Karen. Sun Host to attack Ashford.

    Sent from my Galaxy
  means: "Ally with Nightreach; Sun Host moves to Ashford."
  expect: "alliance: Nightreach\nmove: Sun Host to Ashford\n"
- position: banners-karn-dural
  kind: order
  text: |
    Just 25 more warriors for me this turn please
  means: "Recruit 25 Warriors for Oath Throng."
  expect: ["recruit: 25 Warriors for Oath Throng\n", "recruit: 25 Warriors\n"]
- position: banners-beastmen
  kind: order
  text: |
    Red Company to Bleakdrift and the big one to Saltacre. Thanks, Lucy
  means: "Red Company moves to Bleakdrift; Barrowgate Host moves to Saltacre."
  expect: "move:\n  Red Company: Bleakdrift\n  Barrowgate Host: Saltacre\n"
- position: banners-ruling
  kind: order
  text: |
    Spoke to both of them, Lucy's result stands.
  means: "Uphold Heronrealm's report for 1.1."
  expect: ["ruling:\n  '1.1': uphold Heronrealm\n", "ruling:\n  '1.1': Heronrealm solid\n"]
- position: banners-ruling
  kind: order
  text: |
    Call it a draw, neither of them counted the quarters properly.
  means: "Rule 1.1 a draw."
  expect: "ruling:\n  '1.1': draw\n"
- position: banners-ruling
  kind: order
  text: |
    Having seen the photos I'm giving it to Heronrealm but only as a minor win
  means: "Rule 1.1 a minor win for Heronrealm."
  expect: "ruling:\n  '1.1': Heronrealm minor\n"
- position: ladder-challenge
  kind: order
  text: |
    I'll challenge Pete for his gold mine and put up my village.
  means: "Challenge Coppermark for Gold Mine staking Village."
  expect: "challenge: Coppermark for Gold Mine staking Village\n"
- position: ladder-challenge
  kind: order
  text: |
    Hi, Pikeland please, for the Temple. Staking the Mountain.
    Mei
  means: "Challenge Pikeland for Temple staking Mountain."
  expect: "challenge: Pikeland for Temple staking Mountain\n"
- position: ladder-challenge
  kind: order
  text: |
    I could do with a wizard so I'm going after Karen's tower. She can have the Sacred Grove if she wins.
  means: "Challenge Redrealm for Wizard's Tower staking Sacred Grove."
  expect: "challenge: Redrealm for Wizard's Tower staking Sacred Grove\n"
- position: ladder-challenge
  kind: order
  text: |
    Not fussed who I play this month. If I get drawn against someone I'll stake the village
  means: "Stake the Village if paired at random."
  expect: ["stake: Village\n", "challenge: none\nstake: Village\n"]
- position: ladder-challenge
  kind: order
  text: |
    My village against Ann's forest
  means: "Challenge Pikeland for Forest staking Village."
  expect: "challenge: Pikeland for Forest staking Village\n"
- position: ladder-challenge
  kind: order
  text: |
    Challenge Redrealm for the Town, risking my Mountain. If that doesn't come off and I'm paired at random, use the Village.
  means: "Challenge Redrealm for Town staking Mountain; random stake Village."
  expect: "challenge: Redrealm for Town staking Mountain\nstake: Village\n"
- position: ladder-choice
  kind: order
  text: |
    Mountain pass please
  means: "Choose Mountain Pass."
  expect: "choose: Mountain Pass\n"
- position: ladder-choice
  kind: order
  text: |
    I'll have the Temple, Tomb Kings are useless without a high priest.

    Karen
  means: "Choose Temple."
  expect: "choose: Temple\n"
- position: ladder-choice
  kind: order
  text: |
    Was torn between the forest and the gold mine but I'll go with the forest.
  means: "Choose Forest."
  expect: "choose: Forest\n"
- position: ladder-choice
  kind: order
  text: |
    Thanks for setting all this up. Put me down for a Town as my third one.
  means: "Choose Town."
  expect: "choose: Town\n"
- position: ladder-choice
  kind: order
  text: |
    Can I take another village?
  means: "Choose Village."
  expect: "choose: Village\n"
- position: ladder-vote
  kind: order
  text: |
    Pikeland gets my vote
  means: "Vote Pikeland in 1.2."
  expect: "vote:\n  '1.2': Pikeland\n"
- position: ladder-vote
  kind: order
  text: |
    Neither of them bothered so draw.
  means: "Vote draw in 1.2."
  expect: "vote:\n  '1.2': draw\n"
- position: ladder-vote
  kind: order
  text: |
    Give it to Pete, he was there with his army both weeks.
  means: "Vote Coppermark in 1.2."
  expect: "vote:\n  '1.2': Coppermark\n"
- position: ladder-vote
  kind: order
  text: |
    I'd say Ann. Lizardmen have the extra points and Pete never answers his messages.
    K
  means: "Vote Pikeland in 1.2."
  expect: "vote:\n  '1.2': Pikeland\n"
- position: ladder-challenge
  kind: order
  text: |
    Pete's up for a game so I'll play him for the Shrine, my stake is the grove.
  means: "Challenge Coppermark for Shrine staking Sacred Grove."
  expect: "challenge: Coppermark for Shrine staking Sacred Grove\n"
- position: sectors-daemons
  kind: order
  text: |
    Vanguard to Borea, Home Guard to Acher, Reserve to Perdita.
  means: "Those three moves."
  expect: "move:\n  Vanguard: Borea\n  Home Guard: Acher\n  Reserve: Perdita\n"
- position: sectors-daemons
  kind: order
  text: |
    Vanguard attacks Tom at Solace, and I'll pay for a bombardment.
  means: "Vanguard challenges Solace with bombardment."
  expect: "challenge: Vanguard at Solace with bombardment\n"
- position: sectors-daemons
  kind: order
  text: |
    New army please, 1000 points, call it the Tallymen. Reserve goes and claims Fulgor.
  means: "Raise Tallymen 1000; Reserve moves to Fulgor."
  expect: ["raise: Tallymen 1000\nmove: Reserve to Fulgor\n", "raise: the Tallymen 1000\nmove: Reserve to Fulgor\n"]
- position: sectors-daemons
  kind: order
  text: |
    Use the incursion to drop Home Guard on Ember. Cheers Rob
  means: "Incursion: Home Guard to Ember."
  expect: "incursion: Home Guard to Ember\n"
- position: sectors-daemons
  kind: order
  text: |
    Put 10 tokens into the Reserve and build a rough defence on Morrow
  means: "Reinforce Reserve 500 points; rough defence at Morrow."
  expect: "reinforce:\n  Reserve: 500\nbuild: rough defence at Morrow\n"
- position: sectors-daemons
  kind: order
  text: |
    Hi mate, Vanguard takes Kronos. Teleport the Home Guard up to Morrow to cover the gap.
  means: "Vanguard moves to Kronos; teleport Home Guard to Morrow."
  expect: "move: Vanguard to Kronos\nteleport: Home Guard to Morrow\n"
- position: sectors-daemons
  kind: order
  text: |
    Reserve to Avern. Back off if someone else goes for the same tile and I'm outnumbered.
  means: "Reserve moves to Avern; withdraw if outnumbered."
  expect: "move: Reserve to Avern\nwithdraw: if outnumbered\n"
- position: sectors-orks
  kind: order
  text: |
    Home guard to Kronos, spearhead to Styx and second wave to Halcyon. Waaagh etc

    Tom
  means: "Three moves: Home Guard Kronos, Spearhead Styx, Second Wave Halcyon."
  expect: "move:\n  Home Guard: Kronos\n  Spearhead: Styx\n  Second Wave: Halcyon\n"
- position: sectors-orks
  kind: order
  text: |
    Skarn's lot are going to have a go at Lucy in Ember
  means: "Home Guard challenges Ember."
  expect: "challenge: Home Guard at Ember\n"
- position: sectors-orks
  kind: order
  text: |
    Top Second Wave up to 1000 and send them to Requiem.
  means: "Reinforce Second Wave by 500; it moves to Requiem."
  expect: "reinforce:\n  Second Wave: 500\nmove: Second Wave to Requiem\n"
- position: sectors-orks
  kind: order
  text: |
    Rocket battery on Solace please, then challenge Morrow with the Home Guard.
  means: "Build rocket battery at Solace; Home Guard challenges Morrow."
  expect: "build: rocket battery at Solace\nchallenge: Home Guard at Morrow\n"
- position: sectors-orks
  kind: order
  text: |
    I'll raise a 750 pt mob called Da Ladz
  means: "Raise Da Ladz, 750."
  expect: "raise: Da Ladz 750\n"
- position: sectors-orks
  kind: order
  text: |
    Spearhead moves to Solace. Also can you rename Second Wave to Speed Freeks
  means: "Spearhead moves to Solace; rename Second Wave to Speed Freeks."
  expect: "move: Spearhead to Solace\nrename: Second Wave to Speed Freeks\n"
- position: sectors-orks
  kind: order
  text: |
    Home Guard to Kronos, then after the fighting spend 10 on a waaagh and push them on to Borea.
  means: "Home Guard moves to Kronos; Waaagh Home Guard to Borea."
  expect: "move: Home Guard to Kronos\nwaaagh: Home Guard to Borea\n"
- position: sectors-tau
  kind: order
  text: |
    Hi,
    Iron Fist to Lament
    Spearhead to Lucan
    Home Guard stays in Ember
    Thanks, Lucy
  means: "Iron Fist to Lament; Spearhead to Lucan; Home Guard holds."
  expect: "move:\n  Iron Fist: Lament\n  Spearhead: Lucan\n  Home Guard: hold\n"
- position: sectors-tau
  kind: order
  text: |
    Send the envoys to Solace in case Tom leaves it empty. Home Guard claims Kronos.
  means: "Convert Solace; Home Guard moves to Kronos."
  expect: "convert: Solace\nmove: Home Guard to Kronos\n"
- position: sectors-tau
  kind: order
  text: |
    Force field on Ember please and 300 points extra for Spearhead
  means: "Build force field at Ember; reinforce Spearhead 300."
  expect: "build: force field at Ember\nreinforce:\n  Spearhead: 300\n"
- position: sectors-tau
  kind: order
  text: |
    I'll challenge Mei at Pyre with the Home Guard, no bombardment.
  means: "Home Guard challenges Pyre."
  expect: "challenge: Home Guard at Pyre\n"
- position: sectors-tau
  kind: order
  text: |
    Raise Second Cadre with 800 points, including a hero called Shadowsun at 150.
  means: "Raise Second Cadre 800; hero Shadowsun 150 in it."
  expect: "raise: Second Cadre 800\nhero: Shadowsun 150 in Second Cadre\n"
- position: sectors-tau
  kind: order
  text: |
    Swap Vashti over to Spearhead and then they can go and take Rubic
  means: "Transfer Vashti to Spearhead; Spearhead moves to Rubic."
  expect: "transfer: Vashti to Spearhead\nmove: Spearhead to Rubic\n"
- position: sectors-tau
  kind: order
  text: |
    Just a quick one as I'm on the train. Iron Fist to Korrin, everything else holds.
  means: "Iron Fist moves to Korrin; others hold."
  expect: "move:\n  Iron Fist: Korrin\n  Spearhead: hold\n  Home Guard: hold\n"
- position: sectors-templars
  kind: order
  text: |
    Spearhead digs in at Pyre. Iron Fist to Corvin and Reserve to Orison.
  means: "Spearhead fortifies; Iron Fist to Corvin; Reserve to Orison."
  expect: ["fortify: Spearhead\nmove:\n  Iron Fist: Corvin\n  Reserve: Orison\n", "fortify: Spearhead\nmove:\n  Iron Fist: Corvin\n  Reserve: Orison\n  Spearhead: hold\n"]
- position: sectors-templars
  kind: order
  text: |
    Attack Ember with Spearhead + bombardment
  means: "Spearhead challenges Ember with bombardment."
  expect: "challenge: Spearhead at Ember with bombardment\n"
- position: sectors-templars
  kind: order
  text: |
    Hello, could I add 400 points to Iron Fist and move it to Warden? Thanks, Mei
  means: "Reinforce Iron Fist 400; it moves to Warden."
  expect: "reinforce:\n  Iron Fist: 400\nmove: Iron Fist to Warden\n"
- position: sectors-templars
  kind: order
  text: |
    Spend 20 tokens on a new 1000 point army, Helbrecht's Crusade. Saving the rest.
  means: "Raise Helbrecht's Crusade 1000."
  expect: "raise: Helbrecht's Crusade 1000\n"
- position: sectors-templars
  kind: order
  text: |
    Ulric's army up to Pyre, Spearhead out to Gehen
  means: "Reserve moves to Pyre; Spearhead moves to Gehen."
  expect: "move:\n  Reserve: Pyre\n  Spearhead: Gehen\n"
- position: sectors-templars
  kind: order
  text: |
    I'll take Korrin with the Reserve, and build a rocket battery at Pyre ready for next season.
  means: "Reserve moves to Korrin; build rocket battery at Pyre."
  expect: "move: Reserve to Korrin\nbuild: rocket battery at Pyre\n"
- position: sectors-templars
  kind: order
  text: |
    Teleport iron fist to pyre please. Spearhead into Kronos.
  means: "Teleport Iron Fist to Pyre; Spearhead moves to Kronos."
  expect: "teleport: Iron Fist to Pyre\nmove: Spearhead to Kronos\n"
- position: sectors-setup
  kind: order
  text: |
    I'd like Vigil for my capital, then Avern, Requiem, Borea, Bale in that order.
  means: "Tiles: Vigil, Avern, Requiem, Borea, Bale."
  expect: "tiles: Vigil, Avern, Requiem, Borea, Bale\n"
- position: sectors-setup
  kind: order
  text: |
    Two armies of 750 each, Gitsmashas and Red Wheelz. Happy for you to pick the tiles.
  means: "Raise Gitsmashas 750 and Red Wheelz 750."
  expect: "raise:\n  - Gitsmashas 750\n  - Red Wheelz 750\n"
- position: sectors-setup
  kind: order
  text: |
    Hi
    Tiles - Korrin, Umbra, Vesper, Obsid, Thule
    Armies - Big Mob 1000 and Little Mob 500
    Lucy
  means: "Tiles Korrin, Umbra, Vesper, Obsid, Thule; raise Big Mob 1000, Little Mob 500."
  expect: "tiles: Korrin, Umbra, Vesper, Obsid, Thule\nraise:\n  - Big Mob 1000\n  - Little Mob 500\n"
- position: sectors-setup
  kind: order
  text: |
    First Mob 900 points with my warboss Grukk (150) in it, and the other 600 as Second Mob
  means: "Raise First Mob 900, Second Mob 600; hero Grukk 150 in First Mob."
  expect: "raise:\n  - First Mob 900\n  - Second Mob 600\nhero: Grukk 150 in First Mob\n"
- position: sectors-orks
  kind: order
  text: |
    Nearly forgot! Spearhead to Avern please
  means: "Spearhead moves to Avern."
  expect: "move: Spearhead to Avern\n"
- position: warbands-entry
  kind: order
  text: |
    My warband is the Gutter Crows, they're Reiklanders, rating 112.
  means: "Name Gutter Crows; type Reiklanders; rating 112."
  expect: ["warband: Gutter Crows\ntype: Reiklanders\nrating: 112\n", "warband: the Gutter Crows\ntype: Reiklanders\nrating: 112\n"]
- position: warbands-entry
  kind: order
  text: |
    I'd like to start at the Bell Foundry, or the Wharf if that's gone.
  means: "Start: Bell Foundry, Smugglers' Wharf."
  expect: "start: Bell Foundry, Smugglers' Wharf\n"
- position: warbands-entry
  kind: order
  text: |
    Bonus locations are old mint and moth library. Thanks! Lucy
  means: "Bonus: Old Mint, Moth Library."
  expect: "bonus: Old Mint, Moth Library\n"
- position: warbands-entry
  kind: order
  text: |
    Count me in. I'm bringing Skaven, called the Drain Rats. Start me at the aqueduct please
  means: "Type Skaven; name Drain Rats; start Broken Aqueduct."
  expect: ["warband: Drain Rats\ntype: Skaven\nstart: Broken Aqueduct\n", "warband: the Drain Rats\ntype: Skaven\nstart: Broken Aqueduct\n"]
- position: warbands-entry
  kind: order
  text: |
    First choice Lantern Inn, second Glass Garden, third Eel Stairs. For my secret two I'll have the Foundry and the Hospital.
  means: "Start: Lantern Inn, Glass Garden, Eel Stairs; bonus Bell Foundry, Plague Hospital."
  expect: "start: Lantern Inn, Glass Garden, Eel Stairs\nbonus: Bell Foundry, Plague Hospital\n"
- position: warbands-entry
  kind: order
  text: |
    Just added up my list again and the rating is 96
  means: "Rating 96."
  expect: "rating: 96\n"
- position: warbands-week
  kind: order
  text: |
    I'm playing Tom this week, for the Plague Hospital hopefully.
  means: "Play Rushmarch; where Plague Hospital."
  expect: "play: Rushmarch\nwhere: Plague Hospital\n"
- position: warbands-week
  kind: order
  text: |
    Happy to play anyone. Aqueduct first choice, then the wharf.
  means: "Play anyone; where Broken Aqueduct, Smugglers' Wharf."
  expect: "play: anyone\nwhere: Broken Aqueduct, Smugglers' Wharf\n"
- position: warbands-week
  kind: order
  text: |
    Dave and I have arranged a game. I want Gallows Green off him.
    Priya
  means: "Play Flintmarch; where Gallows Green."
  expect: "play: Flintmarch\nwhere: Gallows Green\n"
- position: warbands-week
  kind: order
  text: |
    Put me down against Lucy. If it ends up at my library I'd rather attack than defend.
  means: "Play Whitmark; stance attack."
  expect: "play: Whitmark\nstance: attack\n"
- position: warbands-week
  kind: order
  text: |
    Tom or Dave, whichever is free
  means: "Play Rushmarch or Flintmarch."
  expect: "play: Rushmarch, Flintmarch\n"
- position: warbands-week
  kind: order
  text: |
    Could you change my warband's name to Sisters of Mercy? And I'll take on whoever needs a game.
  means: "Rename to Sisters of Mercy; play anyone."
  expect: "rename: Grey Sisters to Sisters of Mercy\nplay: anyone\n"
- position: warbands-week
  kind: order
  text: |
    vs Whitmark at the bell foundry please
  means: "Play Whitmark; where Bell Foundry."
  expect: "play: Whitmark\nwhere: Bell Foundry\n"
- position: warbands-regroup
  kind: order
  text: |
    Go on then, I'll give up the Foundry.
  means: "Abandon Bell Foundry."
  expect: "abandon: Bell Foundry\n"
- position: warbands-regroup
  kind: order
  text: |
    Abandon bell foundry please, the library is one of my bonus ones. Lucy
  means: "Abandon Bell Foundry."
  expect: "abandon: Bell Foundry\n"
- position: warbands-regroup
  kind: order
  text: |
    Not worth it, I'll keep the Bell Foundry. Priya can hang on to the library.
  means: "Abandon nothing."
  expect: "abandon: none\n"
- position: warbands-regroup
  kind: order
  text: |
    Seems a bit harsh when I won the game! Ok drop the foundry so I get the library
  means: "Abandon Bell Foundry."
  expect: "abandon: Bell Foundry\n"
- position: banners-alert
  kind: result
  text: |
    Yes that's right unfortunately
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: banners-alert
  kind: result
  text: |
    Yep, Lucy won. I lost 60 goblins, 25 orcs and all 5 boar riders.
  means: "Confirms; removed 60 Goblins, 25 Orc Mob, 5 Boar Riders."
  expect: "confirm: 1.1, removed 60 Goblins, 25 Orc Mob, 5 Boar Riders\n"
- position: banners-alert
  kind: result
  text: |
    She won but it was only a minor, it was two quarters to one with the last one tied.
  means: "Disputes the margin: minor win for Heronrealm."
  expect: "result: 1.1 Heronrealm minor\n"
- position: banners-alert
  kind: result
  text: |
    No that's not right. We ran out of time and agreed to finish it next week.
  means: "Disputes 1.1."
  expect: "dispute: '1.1'\n"
- position: banners-alert
  kind: result
  text: |
    Confirmed. Casualties were 10 wolf goblins and 80 goblins, the Big Chief survived.

    Tom
  means: "Confirms; removed 10 Wolf Goblins, 80 Goblins."
  expect: "confirm: 1.1, removed 10 Wolf Goblins, 80 Goblins\n"
- position: banners-alert
  kind: result
  text: |
    No arguments from me, my orcs spent the whole game squabbling.
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: banners-two-battles
  kind: result
  text: |
    Beat Tom at Larkstead last night, solid win.
  means: "1.1 solid win for Heronrealm."
  expect: "result: 1.1 Heronrealm solid\n"
- position: banners-two-battles
  kind: result
  text: |
    Nettleridge was a massacre to Imran I'm afraid. Lost 110 raiders, all the runts and Skarn.
  means: "1.2 massacre for Barrowland; removed 110 Horned Raiders, 20 Runts, Skarn."
  expect: "result: 1.2 Barrowland massacre, removed 110 Horned Raiders, 20 Runts, 1 Skarn\n"
- position: banners-two-battles
  kind: result
  text: |
    Both played. Minor win for me against the orcs and a draw with the Bretonnians.

    Lucy
  means: "1.1 Heronrealm minor; 1.2 draw."
  expect: "result: 1.1 Heronrealm minor\nresult: 1.2 draw\n"
- position: banners-two-battles
  kind: result
  text: |
    I'm not going to get two games in so I'll concede the one against Imran.
  means: "Concede 1.2."
  expect: "concede: '1.2'\n"
- position: banners-two-battles
  kind: result
  text: |
    1.1 was a draw, I lost 40 horned raiders and 4 axe herd
  means: "1.1 draw; removed 40 Horned Raiders, 4 Axe Herd."
  expect: "result: 1.1 draw, removed 40 Horned Raiders, 4 Axe Herd\n"
- position: banners-two-battles
  kind: result
  text: |
    Hi, Tom won ours, just a minor. Good game though, went to the last turn.
  means: "1.1 minor win for Stagcrown."
  expect: "result: 1.1 Stagcrown minor\n"
- position: banners-two-battles
  kind: result
  text: |
    Imran and I can't find a night that works, just roll the dice for Nettleridge please.
  means: "1.2 on paper."
  expect: "paper: '1.2'\n"
- position: banners-two-battles
  kind: result
  text: |
    Massacred the greenskins! Only lost 12 runts.
  means: "1.1 massacre for Heronrealm; removed 12 Runts."
  expect: "result: 1.1 Heronrealm massacre, removed 12 Runts\n"
- position: ladder-alert
  kind: result
  text: |
    yes
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: ladder-alert
  kind: result
  text: |
    That's correct, Karen beat me fair and square. Mei
  means: "Confirms 1.1."
  expect: ["confirm: '1.1'\n", "result: 1.1 Redrealm\n"]
- position: ladder-alert
  kind: result
  text: |
    Er no, it was a draw. We were only about 60 points apart at the end.
  means: "Disputes: draw."
  expect: "result: 1.1 draw\n"
- position: ladder-alert
  kind: result
  text: |
    I think she's put it in the wrong way round, I won that one!
  means: "Disputes: Ivycrown won."
  expect: "result: 1.1 Ivycrown\n"
- position: ladder-alert
  kind: result
  text: |
    All correct. Bye bye mountain

    Sent from my iPhone
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: ladder-battle
  kind: result
  text: |
    I won, and I'll take the Mountain please.
  means: "Redrealm won; spoils take."
  expect: "result: 1.1 Redrealm\nspoils: take\n"
- position: ladder-battle
  kind: result
  text: |
    Lost to Mei on Tuesday. Hierophant took a cannonball on turn 2 and it all fell apart from there.
  means: "Ivycrown won."
  expect: "result: 1.1 Ivycrown\n"
- position: ladder-battle
  kind: result
  text: |
    We played last night and it finished a draw
  means: "Draw."
  expect: "result: 1.1 draw\n"
- position: ladder-battle
  kind: result
  text: |
    Win for the Tomb Kings. I'll roll for a new territory rather than take hers.
    Karen
  means: "Redrealm won; spoils roll."
  expect: "result: 1.1 Redrealm\nspoils: roll\n"
- position: ladder-battle
  kind: result
  text: |
    Sorry, I can't make any club nights this month so Mei can have the win.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: ladder-battle
  kind: result
  text: |
    Hi, result of our game was Redrealm 1240 VPs, Ivycrown 610, so a win to me.
  means: "Redrealm won."
  expect: "result: 1.1 Redrealm\n"
- position: sectors-alert
  kind: result
  text: |
    Yes Tom won. I had 320 points left.
  means: "Confirms; Home Guard of Tharsis has 320 left."
  expect: ["confirm: 1.1, left Home Guard of Tharsis 320\n", "result: 1.1 Helix, left Home Guard of Tharsis 320\n"]
- position: sectors-alert
  kind: result
  text: |
    Correct. Morgrim died and I've got 250 left. Pull the Home Guard back to Crypt afterwards please.
  means: "Confirms; Morgrim fallen; 250 left; consolidate Home Guard to Crypt."
  expect: "confirm: 1.1, left Home Guard of Tharsis 250, fallen Morgrim\nconsolidate: Home Guard to Crypt\n"
- position: sectors-alert
  kind: result
  text: |
    No, we drew. He's forgotten my linebreaker point.
  means: "Disputes: draw."
  expect: "result: 1.1 draw\n"
- position: sectors-alert
  kind: result
  text: |
    Afraid so. Lucy
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: sectors-battle
  kind: result
  text: |
    Orks won at Kronos. I've got 540 left, Lucy has 200. 3 vehicles wrecked.
  means: "Helix won; left 540 and 200; 3 wrecks."
  expect: "result: 1.1 Helix, left Home Guard of Helix 540, Home Guard of Tharsis 200, wrecks 3\n"
- position: sectors-battle
  kind: result
  text: |
    Got shot to bits, Tau win. 150 points left and Skarn's dead.
  means: "Tharsis won; Helix left 150; Skarn fallen."
  expect: "result: 1.1 Tharsis, left Home Guard of Helix 150, fallen Skarn\n"
- position: sectors-battle
  kind: result
  text: |
    Draw. Both had 400 pts left, no heroes killed
  means: "Draw; 400 each; no fallen."
  expect: "result: 1.1 draw, left Home Guard of Helix 400, Home Guard of Tharsis 400, fallen none\n"
- position: sectors-battle
  kind: result
  text: |
    Won it, 600 left. I'll call a Waaagh and take the Home Guard on to Borea.
  means: "Helix won; left 600; Waaagh Home Guard to Borea."
  expect: "result: 1.1 Helix, left Home Guard of Helix 600\nwaaagh: Home Guard to Borea\n"
- position: sectors-battle
  kind: result
  text: |
    Played Lucy tonight and beat her 7-4. Forgot to count up what was left, sorry
  means: "Helix won."
  expect: "result: 1.1 Helix\n"
- position: sectors-battle
  kind: result
  text: |
    I'll have to concede this one, the car's off the road and I can't get in.
    Tom
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: warbands-alert
  kind: result
  text: |
    Yes she won. My rating is now 108.
  means: "Confirms; rating 108."
  expect: ["confirm: '1.1'\nrating: 108\n", "result: 1.1 Whitmark\nrating: 108\n"]
- position: warbands-alert
  kind: result
  text: |
    Yeah I bottled out on turn 4
  means: "Confirms 1.1."
  expect: "confirm: '1.1'\n"
- position: warbands-alert
  kind: result
  text: |
    No - we haven't played it yet! Think Lucy means our practice game.
  means: "Disputes 1.1."
  expect: "dispute: '1.1'\n"
- position: warbands-alert
  kind: result
  text: |
    That's right. Lost two henchmen so I'm down to 94

    Priya
  means: "Confirms; rating 94."
  expect: "confirm: '1.1'\nrating: 94\n"
- position: warbands-battle
  kind: result
  text: |
    I beat Priya, new rating 124
  means: "Whitmark won; rating 124."
  expect: "result: 1.1 Whitmark\nrating: 124\n"
- position: warbands-battle
  kind: result
  text: |
    Grey Sisters won, I failed my rout test even with the reroll. Rating's 103 now.
  means: "Rookreach won; rating 103."
  expect: "result: 1.1 Rookreach\nrating: 103\n"
- position: warbands-battle
  kind: result
  text: |
    Hi, we called it a draw as they were locking up the hall. I'm on 110.
  means: "Draw; rating 110."
  expect: "result: 1.1 draw\nrating: 110\n"
- position: warbands-battle
  kind: result
  text: |
    Win for me at the library. Will send my rating when I've done the exploration rolls.
  means: "Whitmark won."
  expect: "result: 1.1 Whitmark\n"
- position: warbands-battle
  kind: result
  text: |
    Can't do this week after all so I'll forfeit, have told Priya.
  means: "Concede 1.1."
  expect: "concede: '1.1'\n"
- position: banners-aldermark
  kind: chat
  text: |
    What's the difference between points and troop points? Crown Host has two different numbers.
  means: "A rules question."
- position: banners-beastmen
  kind: chat
  text: |
    Finally finished painting the 3 minotaurs, I'll bring them along on Tuesday to show you.
  means: "Painting news."
- position: banners-karn-dural
  kind: chat
  text: |
    Is there a map anywhere? I can't work out where Greyfell is compared to Highmoor.
  means: "Asks for a map."
- position: banners-nightreach
  kind: chat
  text: |
    Did anyone pick up a box of 20 corsairs after club last week? Think I left them by the tea urn.
  means: "Lost property."
- position: banners-undead
  kind: chat
  text: |
    Bought 40 skeletons off ebay for twelve quid so at least I'll have the models
  means: "Real-life purchase."
- position: banners-xalt
  kind: chat
  text: |
    Got it thanks. Karen keeps telling everyone she's going to attack Reedmere, we'll see! Orders to follow.
  means: "Banter."
- position: banners-two-battles
  kind: chat
  text: |
    Have you got a mobile number for Imran? Need to talk to him about Nettleridge.
  means: "Asks for a number."
- position: banners-two-battles
  kind: chat
  text: |
    How come Tom gets 1900 at Larkstead and I only get 1600
  means: "A rules question."
- position: banners-alert
  kind: chat
  text: |
    Is the defensive force 20 models whatever I actually took? Just trying to understand the form.
  means: "A rules question."
- position: ladder-challenge
  kind: chat
  text: |
    Pete beat me three times in the last campaign, those Chaos knights are horrible.
  means: "Reminiscence."
- position: ladder-choice
  kind: chat
  text: |
    Are Road and River meant to be exactly the same? Both say 25 points.
  means: "Query about the table."
- position: ladder-battle
  kind: chat
  text: |
    Does the club have enough hills for the Mountain table or shall I bring mine?
  means: "Terrain question."
- position: ladder-vote
  kind: chat
  text: |
    Do Pete and Ann get to see who voted for who?
  means: "Question on the vote."
- position: sectors-daemons
  kind: chat
  text: |
    Tom reckons he'll have Morrow off me by Easter. Cheeky sod
  means: "Banter."
- position: sectors-orks
  kind: chat
  text: |
    Are we using the new codex for this? Old Odo comes out at a different cost in it.
  means: "Rules question."
- position: sectors-tau
  kind: chat
  text: |
    Just noticed three of us have an army called Home Guard, that's going to get confusing.
  means: "Remark."
- position: sectors-templars
  kind: chat
  text: |
    The attachment won't open on my phone. Is there anything about Umbra in it that I need?
  means: "Technical query."
- position: sectors-setup
  kind: chat
  text: |
    Couldn't find Zephyr or Thule on the map at the club, is that the old one?
  means: "Map query."
- position: sectors-battle
  kind: chat
  text: |
    I've got a spare defence line and some craters we can use for Kronos if the club ones are out.
  means: "Terrain offer."
- position: warbands-entry
  kind: chat
  text: |
    I've built a really nice Lantern Inn out of foamboard if anyone wants to borrow it
  means: "Terrain offer."
- position: warbands-week
  kind: chat
  text: |
    Dave's giving me a lift on Wednesday so I'll pay my subs then. Love the name Rat Pack by the way.
  means: "Club chat."
- position: warbands-battle
  kind: chat
  text: |
    Good luck to Priya, she's won every game of Mordheim we've ever played.
  means: "Banter."
- position: banners-aldermark
  kind: doubt
  text: |
    If I moved River Watch to Oakvale would Ashford still have any defenders?
  means: "Only asking."
- position: banners-beastmen
  kind: doubt
  text: |
    Thinking about a castle in Briarton next year once I've got more land. Will send this turn's orders later.
  means: "Another turn."
- position: banners-karn-dural
  kind: doubt
  text: |
    I won't be tunnelling to Millbrook, whatever Priya has told you.
  means: "Negated."
- position: banners-nightreach
  kind: doubt
  text: |
    Black Guard to Reedmere. Actually no, ignore that, I want to talk to Sue first.
  means: "Taken back."
- position: banners-undead
  kind: doubt
  text: |
    Would a Great Bat for the Night Watch use up my monster pick?
  means: "Only asking."
- position: banners-xalt
  kind: doubt
  text: |
    Probably going for Ashford in the summer but haven't decided about spring yet
  means: "Another turn."
- position: banners-two-battles
  kind: doubt
  text: |
    What happens to Red Company if I concede Nettleridge? Not saying I will.
  means: "Only asking."
- position: banners-alert
  kind: doubt
  text: |
    Can't confirm yet, my notes are in my figure case at the club. Will get back to you.
  means: "Not yet answering."
- position: banners-ruling
  kind: doubt
  text: |
    Not upholding either of them until I've had a word with Tom.
  means: "No ruling yet."
- position: ladder-challenge
  kind: doubt
  text: |
    Am I allowed to challenge Ann for the Temple when she's got more points than me, or is that against the rules?
  means: "Only asking."
- position: ladder-challenge
  kind: doubt
  text: |
    I'll go for Pete's gold mine next month maybe. Still thinking about this one.
  means: "Another turn."
- position: ladder-choice
  kind: doubt
  text: |
    Shrine please. Hang on, no, I need to check my army book. Don't put anything down yet.
  means: "Taken back."
- position: ladder-battle
  kind: doubt
  text: |
    We haven't played yet so if Mei says she's won she's winding you up
  means: "No result."
- position: ladder-vote
  kind: doubt
  text: |
    If I vote draw do they both keep their forests?
  means: "Only asking."
- position: sectors-daemons
  kind: doubt
  text: |
    Not using the incursion on Ember this season, still working out the rest.
  means: "Negated."
- position: sectors-orks
  kind: doubt
  text: |
    Was going to attack Morrow with the Home Guard but I've gone off the idea. Leave it with me.
  means: "Taken back."
- position: sectors-tau
  kind: doubt
  text: |
    Does a force field at Ember stop me challenging out of it as well?
  means: "Only asking."
- position: sectors-templars
  kind: doubt
  text: |
    Next season I'll want a rocket battery at Pyre, remind me if I forget
  means: "Another turn."
- position: sectors-battle
  kind: doubt
  text: |
    If I win at Kronos do I have to call the Waaagh straight away?
  means: "Only asking."
- position: warbands-week
  kind: doubt
  text: |
    I'll play Tom the week after next when he's back from Tenerife. Not sure about this week yet.
  means: "Another turn."
- position: warbands-regroup
  kind: doubt
  text: |
    If I abandon the Bell Foundry can I try and win it back next week?
  means: "Only asking."
- position: warbands-battle
  kind: doubt
  text: |
    Put me down as winning. Only joking, we're not playing till later in the week
  means: "Taken back."
