given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: The Empire, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}

cases:
  core troops have +1 on casualty rolls, and no others do:
    campaign:
      rules: {<<: *round, battles: table}
      players:
        - {<<: *red, banners: [{<<: *host, units: [*lord, *spears, {name: Knights, kind: special, models: 5, each: 25}]}]}
        - {<<: *blue, territories: [Weald]}
    steps:
      - orders: {Red: "move: Host to Weald"}
      - orders: {Red: "result: 1.1 draw, removed 3 Spears, 3 Knights, Lord"}
        dice: {"*/casualties/Red/*": [3, 2, 4]}
        events:
          - {kind: casualties, fallen: {Spears: {returns_on: 3, dead: 1}, Knights: {dead: 2}, Lord: {dead: 1}}}
  a winner's core troops return on 2+:
    campaign: {players: [*red, *blue]}
    orders: {Red: "move: Host to Weald"}
    dice: {"*/casualties/Red/*": [1, 2]}
    events: [{kind: casualties, fallen: [{removed: 9, returns_on: 2, dead: 1}]}]
