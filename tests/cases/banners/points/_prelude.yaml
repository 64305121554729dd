# With `armies: points`. Red's Host and Blue's Guard are each a character and 900 troop points.
in points:
  - &points {<<: *round, armies: points}
  - &host {name: Host, at: Wick, units: *thousand}
  - &guard {name: Guard, at: Weald, units: [{<<: *lord, name: Duke}, *spears]}
  - &red {name: Red, race: Dwarfs, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &holder {<<: *blue, territories: [Weald], banners: [*guard]}
  - &paper {rules: *points, start: {season: summer}, players: [*red, *blue]}
  - &table {<<: *paper, rules: {<<: *points, battles: table}, gm: gm@example.org, players: [*red, *holder]}
  - &attack {orders: {Red: "move: Host to Weald"}}
  - &rich {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {characters: 2, special: 3, war machines: 1, monsters: 1}}}}
