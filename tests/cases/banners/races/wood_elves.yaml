given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Empire, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &elves {<<: *blue, race: Wood Elf, territories: [Weald]}

cases:
  150% of the size conquers their land, against the usual defensive force:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 60}]}]}, *elves]}
    orders: &attack {Red: "move: Host to Weald"}
    events: [{kind: battle_account, armies: [{}, {levy: 400}]}, {kind: conquered, by: Red}]
  anything less falls back:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 59}]}]}, *elves]}
    orders: *attack
    events: [{kind: too_weak, troop_points: 590}]
    state: {territories: {Weald: {owner: Blue}}, realms: {Red: {banners: {Host: {at: Wick}}}}}
