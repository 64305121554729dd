# Read before each file of cases here: the usual map, and units to build armies from.
#
#       Nook   North  Nest
#    Wick   Weald  East   Edge
#       Marsh  South  Spur
#
# Every border is land, and every territory has size 400, unless a case says otherwise.
# The cases are worked out with the round numbers under `rules`, which are not all defaults.
files:
  campaign:
    rules: &round {defender points: 10, income: 50, plunder: 50, upkeep: 10}
  map:
    territories: &land
      Nook:  {hex: [1, -1], size: 400}
      North: {hex: [2, -1], size: 400}
      Nest:  {hex: [3, -1], size: 400}
      Wick:  {hex: [0, 0], size: 400}
      Weald: {hex: [1, 0], size: 400}
      East:  {hex: [2, 0], size: 400}
      Edge:  {hex: [3, 0], size: 400}
      Marsh: {hex: [0, 1], size: 400}
      South: {hex: [1, 1], size: 400}
      Spur:  {hex: [2, 1], size: 400}

units:
  - &lord {name: Lord, kind: lord, each: 100}
  - &hero {name: Hero, kind: hero, each: 50}
  - &wizard {name: Wizard, kind: wizard, each: 100}
  - &assassin {name: Shade, kind: hero, each: 100, tags: [assassin]}
  - &spears {name: Spears, kind: core, models: 90, each: 10}
  - &scouts {name: Rangers, kind: core, models: 10, each: 10, tags: [scout]}

armies:
  - &thousand [*lord, *spears]   # 1,000 points, of which 900 are troop points
