given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  a forced march costs 10%, in gold by default:
    campaign: {players: [&wide {<<: *red, territories: [Weald, East]}, *blue]}
    orders: &forced {Red: "move: Host to East via Weald"}
    events: [{kind: toll, percents: [[forced march, 10]], owed: 100, gold: -100, models: 0}]
    state: {realms: {Red: {gold: 400, banners: {Host: {at: East, points: 1000}}}}}
  a realm may choose to pay in troops, and the choice stands:
    campaign: {players: [*wide, *blue]}
    steps:
      - {orders: {Red: "losses: troops"}, events: [{kind: choice_made}]}
      - {orders: *forced, state: {realms: {Red: {gold: 500, losses: troops, banners: {Host: {points: 900}}}}}}
  only orcs pay in goblins:
    campaign: *usual
    orders: {Red: "losses: goblins"}
    problems: {Red: Write gold or troops}
  what gold cannot cover falls on whole models:
    campaign: {players: [{<<: *wide, gold: 45}, *blue]}
    orders: *forced
    events: [{kind: toll, gold: -45, lost: [[Spears, 6]]}]   # 55 points is five models and a half
  the cheapest core goes first, then other troops, and characters last:
    campaign:
      rules: {<<: *round, forced march losses: 50}
      players:
        - <<: *wide
          gold: 0
          banners:
            - <<: *host
              units:
                - {<<: *hero, each: 1}
                - {<<: *spears, models: 5}
                - {name: Bows, kind: core, models: 2, each: 20}
                - {name: Miners, kind: special, models: 30, each: 5}
        - *blue
    orders: *forced
    events: [{kind: toll, owed: 120, lost: [[Spears, 5], [Bows, 2], [Miners, 6]]}]   # half of 241
  marching in winter costs 20%, and each share is of the value before any:
    campaign: {start: {season: winter}, players: [{<<: *wide, losses: troops}, *blue]}
    orders: *forced
    events:
      - {kind: toll, percents: [[forced march, 10], [winter, 20]], owed: 300, models: -30}
      - {kind: toll, percents: [[upkeep, 10]], owed: 70}
  holding in winter costs only upkeep:
    campaign: &winter {<<: *usual, start: {season: winter}}
    orders: {Red: "move: Host holds"}
    state: {realms: {Red: {gold: 800}}}   # 500 - 100, and 400 of income
  the sea costs D6 x 5% on arrival:
    map: {borders: [{between: [Wick, Weald], kind: sea}]}
    campaign: *usual
    steps:
      - &set_out {orders: {Red: "move: Host to Weald"}, no events: [{kind: toll}]}
      - {dice: {sea/Red/Host: 3}, events: [{kind: toll, percents: [[sea, 15]], gold: -150}]}
  water costs nothing, but arriving in winter is a winter march:
    map: {borders: [{between: [Wick, Weald], kind: water}]}
    campaign: {<<: *usual, start: {season: autumn}}
    steps: [*set_out, {events: [{kind: toll, percents: [[winter, 20]], gold: -200}]}]
  a banner that loses every model is gone:
    campaign: {rules: {<<: *round, forced march losses: 100}, players: [{<<: *wide, gold: 0}, *blue]}
    orders: *forced
    events: [{kind: toll, destroyed: true, models: -91}]
    state: {realms: {Red: {banners: {Host: (absent)}}}}
