given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Empire, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &chaos {<<: *blue, race: Daemons, territories: [Weald]}
  - &rare {territories: {<<: *land, Weald: {hex: [1, 0], size: 400, picks: {rare: 1}}}}
  - &attack {Red: "move: Host to Weald"}

cases:
  land taken from Chaos in spring gives no plunder, and no picks for a year:
    map: *rare
    campaign: {rules: {<<: *round, upkeep: 0}, players: [*red, *chaos]}
    steps:
      - {orders: *attack, events: [{kind: plundered, gold: 0, spoilt: tainted}]}
      - {}
      - {}
      - orders: &buy {Red: "recruit: 10 Zealots"}
        problems: {Red: "too few picks for rare: your land gives 0"}
        events: [{kind: income, realm: Red, gold: 400}]
      - {orders: *buy, events: [{kind: paid, gold: -110}]}
  land taken in winter is clean in time for spring's income:
    campaign: {start: {season: winter}, players: [*red, *chaos]}
    orders: *attack
    events: [{kind: plundered, gold: 0}, {kind: income, realm: Red, gold: 400}]
    state: {territories: {Weald: {owner: Red, tainted: false}}}
  Beastmen are chaotic:
    map: *rare
    campaign: {players: [{<<: *red, race: Beastmen}, *chaos]}
    <<: &unharmed
      orders: *attack
      events: [{kind: plundered, gold: 200}]
      views: {Red: {realm: {picks: {rare: {allowed: "1"}}}}}
  Chaos Dwarfs are chaotic:
    {map: *rare, campaign: {players: [{<<: *red, race: Chaos Dwarfs}, *chaos]}, <<: *unharmed}
  Chaos Warriors are chaotic:
    {map: *rare, campaign: {players: [{<<: *red, race: Chaos Warriors}, *chaos]}, <<: *unharmed}
  the other chaotic races leave no taint:
    {map: *rare, campaign: {players: [*red, {<<: *chaos, race: Chaos Dwarfs}]}, <<: *unharmed}
