given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dogs of War, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}

cases:
  they pay no upkeep, even beside Beastmen:
    campaign: {start: {season: winter}, players: [*red, {<<: *blue, race: Beastmen, capital: Weald}]}
    no events: [{kind: toll}]
    state: {realms: {Red: {gold: 684}}}   # raided for 16, then 200 of income
  they still pay for a winter march:
    campaign: {start: {season: winter}, players: [{<<: *red, territories: [Weald]}, *blue]}
    orders: {Red: "move: Host to Weald"}
    state: {realms: {Red: {gold: 700}}}   # 500 - 200, then 400 of income
