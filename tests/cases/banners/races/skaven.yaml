given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Skaven, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}

cases:
  a tunnel takes two seasons, and costs 10% in models however much gold there is:
    map: {borders: [{between: [Wick, Weald], kind: mountain}]}
    campaign: {players: [{<<: *red, territories: [Weald]}, *blue]}
    steps:
      - orders: {Red: "move: Host to Weald"}
        events: [{kind: toll, percents: [[tunnel, 10]], lost: [[Spears, 10]]}]
        state: {realms: {Red: {banners: {Host: {at: Wick}}}}}
      - state: {realms: {Red: {gold: 500, banners: {Host: {at: Weald, points: 900}}}}}
