given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Brettonia, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}

cases:
  peasants join a banner that has marched into enemy land, and knights do not:
    campaign: {players: [*red, {<<: *blue, territories: [Weald]}]}
    orders:
      Red: {move: Host to Weald, recruit: [10 Men-at-Arms for Host, 5 Squires for Host, 5 Sworn Knights for Host]}
    events:
      - {kind: arrived, what: 10 Men-at-Arms, host: Host, place: Weald}
      - {kind: arrived, what: 5 Squires, host: Host, place: Weald}
      - {kind: arrived, what: 5 Sworn Knights, host: Wick Garrison}
  another race's peasants stay where they are raised:
    campaign:
      army lists: {Empire: {units: [{name: Serfs, kind: core, each: 5, tags: [peasant]}]}}
      players: [{<<: *red, race: Empire}, *blue]
    orders: {Red: {move: Host to Weald, recruit: 10 Serfs for Host}}
    events: [{kind: arrived, host: Wick Garrison}]
  a war machine pick buys one character, and is then spent:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {characters: 1, war machines: 1}}}}
    campaign: {players: [*red, *blue]}
    orders: {Red: {recruit: [Knight Champion, Lady of the Spring, Stone Thrower]}}
    problems: {Red: [too few picks for characters, too few picks for war machines]}
    state: {realms: {Red: {gold: 410}}}
  a character pick buys no war machine:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {characters: 5}}}}
    campaign: {players: [*red, *blue]}
    orders: {Red: "recruit: Stone Thrower"}
    problems: {Red: too few picks for war machines}
  a refusal counts the picks that were traded:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {characters: 1, war machines: 1}}}}
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [*lord, *hero, *spears]}]}, *blue]}
    orders: {Red: {recruit: [Knight Champion, Stone Thrower]}}
    problems:
      Red:
        - your land gives 1, you have traded 1 from war machines, and you already use 2.
        - your land gives 1, and you already use 1, with 1 spent on characters.
