given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Chaos Beastmen, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &near {<<: *blue, territories: [Weald], gold: 100}

cases:
  each neighbour is raided for D6% of its size, and the raiders learn only the total:
    campaign: &raiding {players: [*red, *near]}
    dice: {raid/Red/Weald: 6, raid/Red/Nook: 1, raid/Red/Marsh: 2}
    events:
      - {kind: raided, place: Weald, by: Red, gold: -24, seen_by: [Blue]}
      - {kind: raiders_returned, places: [Marsh, Nook, Weald], gold: 36, seen_by: [Red]}
    state: {realms: {Red: {gold: 536}, Blue: {gold: 76}}}
  a territory is raided once, across any border, and an ally's too:
    map: {borders: [{between: [Wick, Marsh], kind: mountain}]}
    campaign: {players: [{<<: *red, territories: [Nook], ally: Blue}, {<<: *near, ally: Red}]}
    events: [{kind: raiders_returned, places: [Marsh, North, Weald], gold: 48}]
    state: {realms: {Blue: {gold: 84}}}
  with one raid a year, it is in spring:
    campaign: {<<: *raiding, rules: {raids a year: 1}}
    steps:
      - state: {realms: {Red: {gold: 548}, Blue: {gold: 84}}}   # three neighbours, 4% of 400 each
      - orders: {Red: "restrain: Weald"}
        problems: {Red: raids come only in spring}
        state: {realms: {Red: {gold: 548}, Blue: {gold: 84}}}
  an owner pays only what the treasury holds:
    campaign: {players: [*red, {<<: *near, gold: 5}]}
    events: [{kind: raided, wanted: 16, gold: -5}, {kind: raiders_returned, gold: 37}]
  one raider's loot is safe from another that season:
    campaign: {players: [{<<: *red, gold: 0}, {<<: *near, race: Beastmen, gold: 0}]}
    # Red has two neutral neighbours, and Blue seven.
    state: {realms: {Red: {gold: 32}, Blue: {gold: 112}}}
  one test at the best Leadership spares every territory named:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [*lord, *wizard, *spears]}]}, *near]}
    orders: {Red: "restrain: Weald\nrestrain: Nook"}
    dice: {restrain/Red: [4, 5]}
    events: [{kind: restraint_tested, leadership: 9, held: true}, {kind: raiders_returned, places: [Marsh]}]
  a failed test spares nothing:
    campaign: *raiding
    orders: {Red: "restrain: Weald and Nook", Blue: "restrain: Wick"}
    problems: {Blue: is for Beastmen only}
    dice: {restrain/Red: [5, 5]}
    events: [{kind: restraint_tested, held: false}, {kind: raiders_returned, gold: 48}]
  a banner beside their land pays 10 more points of upkeep, once:
    campaign:
      start: {season: winter}
      players:
        - {<<: *red, territories: [Nook]}
        - {<<: *near, gold: 1000, banners: [&guard {<<: *host, name: Guard, at: Weald}, {<<: *host, name: Far, at: Edge}]}
    events:
      - {kind: toll, banner: Guard, percents: [[upkeep, 10], [beastmen, 10]], gold: -200}
      - {kind: toll, banner: Far, gold: -100}
      - {kind: toll, banner: Host, gold: -100}
  so does a guest in their land:
    campaign:
      start: {season: winter}
      players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red, gold: 500, banners: [{<<: *guard, at: Wick}]}]
    events: [{kind: toll, banner: Guard, gold: -200}]
  a monster pick buys minotaurs, and no other rare unit:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {monsters: 1}}}}
    campaign:
      players: [*red, *blue]
      army lists: {Beastmen: {units: [{name: Spawn, kind: rare, each: 60}]}}
    orders: {Red: {recruit: [Spawn, 3 Minotaurs, Forest Horror]}}
    problems: {Red: [too few picks for rare, too few picks for monsters]}
    events: [{kind: paid, what: 3 Minotaurs, gold: -135}]
