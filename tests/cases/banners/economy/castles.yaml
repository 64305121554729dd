given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  a castle costs 1,000 gold, and is finished at the end of its fourth season:
    campaign: {players: [&builder {<<: *red, gold: 2000, banners: []}, *blue]}
    steps:
      - &begin
        orders: {Red: "castle: Weald"}
        events: [{kind: castle_begun, gold: -1000, seen_by: [Red]}]
        state: {realms: {Red: {gold: 1000}}}
      - {}
      - state: {territories: {Weald: {castle: false, building: 1}}}
      - events: [{kind: castle_finished, seen_by: [Red]}]
        views: {Red: {territories: {Weald: {castle: true}}}, Blue: {territories: {Weald: {castle: false}}}}
  a castle needs the gold:
    campaign: *usual
    orders: {Red: "castle: Weald"}
    problems: {Red: "A castle costs 1,000 gold, and you have 500"}
    state: {realms: {Red: {gold: 500}}}
  a castle needs a territory of one's own that has none:
    campaign: {players: [*builder, *blue]}
    orders: {Red: {castle: [Edge, Wick, Weald, Weald]}}
    problems: {Red: [Edge is not yours, Wick already has a castle., a castle on the way]}
    state: {realms: {Red: {gold: 1000}}}
  an unfinished castle is no defence, and is forfeited with the territory:
    campaign: &threatened
      players:
        - *builder
        - {<<: *blue, territories: [East], banners: [{name: Guard, at: East, units: [*lord, {<<: *spears, models: 190}]}]}
    steps:
      - *begin
      - orders: {Blue: "move: Guard to Weald"}
        events: [{kind: battle_account, siege: false}, {kind: castle_forfeited, seen_by: [Red]}]
        state: {territories: {Weald: {owner: Blue, building: 0, castle: false}}, realms: {Red: {gold: 1000}}}
  a finished castle passes to its conqueror:
    campaign: {<<: *threatened, rules: {<<: *round, castle seasons: 1}}
    steps:
      - *begin
      - orders: {Blue: "move: Guard to Weald"}
        events: [{kind: battle_account, siege: true}]
        state: {territories: {Weald: {owner: Blue, castle: true}}}
