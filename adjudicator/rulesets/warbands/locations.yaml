# The locations that a new campaign draws from, each with its benefit.
Alchemists' Row: Once a game, one hero may re-roll a failed roll to wound.
Ash Market: Pay a tenth less for common equipment.
Bell Foundry: Re-roll your first failed rout test in each game.
Bone Orchard: Re-roll one henchman's injury roll after each game.
Broken Aqueduct: One warrior may deploy on any upper floor outside the enemy's zone.
Candle Street: Your warriors spot hidden enemies from 2" further away.
Chain Bridge: Collect D6 gold in tolls after each game.
Counting House: Add 5 gold whenever you sell what you have found.
Crooked Tower: Add 1 to your roll for the first turn.
Debtors' Gaol: One new henchman after each game costs half.
Drowned Chapel: Once a game, ignore one failed fear test.
Eel Stairs: One warrior may arrive from any table edge in your second turn.
Fencing School: One hero gains 1 extra experience after a game that you win.
Fletchers' Yard: Once a game, re-roll one missed shot.
Gallows Green: Your leader's command reaches 2" further.
Glass Garden: Re-roll one exploration die after each game.
Hollow Granary: Count your warband as two warriors smaller when you work out income.
Kennel Lane: Animals cost you a quarter less.
Lantern Inn: One hired sword's upkeep is 5 gold less.
Moth Library: One spellcaster adds 1 to one casting roll in each game.
Old Mint: Collect 2D6 gold after a game that you win.
Pawnbrokers' Alley: Add 1 to one roll to find a rare item after each game.
Plague Hospital: Once in the campaign, re-roll a hero's serious injury.
Powder Store: Ignore your first misfire in each game.
Rookery: See the enemy deploy one warrior before you place any.
Ropewalk: Your warriors re-roll failed climbing tests.
Salt Cellars: Keep one item of a warrior who dies.
Smugglers' Wharf: Sell one item after each game at its full price.
Tanners' Pits: One hero has free light armour while you hold it.
Weeping Fountain: Once a game, one stunned warrior is only knocked down.
