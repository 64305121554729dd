given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarves, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &mountain {borders: [{between: [Wick, Weald], kind: mountain}]}
  - &dig {Red: "move: Host to Weald"}

cases:
  a tunnel takes two seasons, costs 15% in gold once, and does not last:
    map: *mountain
    campaign: {players: [{<<: *red, territories: [Weald], losses: troops}, *blue]}
    steps:
      - {orders: *dig, state: {realms: {Red: {gold: 350, banners: {Host: {at: Wick, points: 1000}}}}}}
      - {orders: *dig, state: {realms: {Red: {gold: 350, banners: {Host: {at: Weald}}}}}}
      - {orders: {Red: "move: Host to Wick"}, state: {realms: {Red: {gold: 200, banners: {Host: {at: Weald}}}}}}
  without the gold the banner holds:
    map: *mountain
    campaign: {players: [{<<: *red, gold: 149}, *blue]}
    orders: *dig
    problems: {Red: "The tunnel costs 150 gold, and you have 149"}
    state: {realms: {Red: {gold: 149, banners: {Host: {at: Wick, crossing: null}}}}}
  recruits written after a tunnel get what it leaves:
    map: *mountain
    campaign: {players: [*red, *blue]}
    orders: {Red: {move: Host to Weald, recruit: [36 Spears, 35 Spears]}}
    problems: {Red: "costs 360 gold, and you have 350"}
    state: {realms: {Red: {gold: 0, banners: {Host: {points: 1000, crossing: Weald}}}}}
  other races cannot tunnel:
    map: *mountain
    campaign: {players: [{<<: *red, race: Chaos Dwarfs}, *blue]}
    orders: *dig
    problems: {Red: Mountains bar the way}
