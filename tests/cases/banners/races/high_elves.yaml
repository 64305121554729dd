given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Empire, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &elves {<<: *blue, race: High Elf, territories: [Weald]}

cases:
  the defensive force is 150% of size, and conquest needs no more troops:
    campaign:
      players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 600}, {<<: *spears, models: 40}]}]}, *elves]
    orders: &attack {Red: "move: Host to Weald"}
    events: [{kind: battle_account, armies: [{points: 1000}, {levy: 600}]}, {kind: conquered, by: Red}]
  the sheet limits it to core troops and what the territory offers:
    map: {territories: {<<: *land, Weald: {hex: [1, 0], size: 400, picks: {characters: 2, magic items: 1}}}}
    campaign: {rules: {<<: *round, battles: table}, players: [*red, *elves]}
    orders: *attack
    views:
      Red: {sheets: [{sides: [{}, {levy: 600, levy_terms: ~core troops only}]}]}
      Blue: {sheets: [{sides: [{}, {levy_terms: "~characters: 2; magic items: 1"}]}]}
