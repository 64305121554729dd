given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Orcs & Goblins, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &goblins {name: Goblins, kind: core, each: 2, tags: [goblin]}
  - &tribe
    <<: *red
    territories: [Weald]
    banners: [{<<: *host, units: [*lord, {<<: *spears, models: 70}, {<<: *goblins, models: 100}]}]
  - &winter {start: {season: winter}, rules: {<<: *round, upkeep: 0, income: 0}}
  - &eat {Red: "losses: goblins\nmove: Host to Weald"}

cases:
  a winter march of 1,000 points costs 200 gold:
    campaign: {<<: *winter, players: [*tribe, *blue]}
    orders: {Red: "move: Host to Weald"}
    events: [{kind: toll, owed: 200, gold: -200, models: 0}]
  or 100 points of goblins:
    campaign: {<<: *winter, players: [*tribe, *blue]}
    orders: *eat
    events: [{kind: toll, owed: 200, gold: 0, eaten: [[Goblins, 50]], lost: []}]
  half an odd debt rounds down:
    campaign:
      <<: *winter
      players:
        - {<<: *tribe, banners: [{<<: *host, units: [{<<: *lord, each: 805}, {<<: *goblins, models: 100}]}]}
        - *blue
    orders: *eat
    events: [{kind: toll, owed: 201, gold: 0, eaten: [[Goblins, 50]], lost: []}]
  what goblins cannot cover is owed in full, in gold and then in models:
    campaign:
      <<: *winter
      players:
        - {<<: *tribe, gold: 70, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 86}, {<<: *goblins, models: 20}]}]}
        - *blue
    orders: *eat
    # 40 points of goblins meet 80 of the 200.
    events: [{kind: toll, eaten: [[Goblins, 20]], gold: -70, lost: [[Spears, 5]]}]
  goblins meet the upkeep that gold cannot:
    campaign: {start: {season: winter}, players: [{<<: *tribe, gold: 60, losses: goblins}, *blue]}
    events: [{kind: toll, owed: 100, gold: -60, eaten: [[Goblins, 10]], lost: []}]
  goblins meet the loss for being cut off:
    campaign:
      players:
        - <<: *red
          capital: Edge
          territories: [Wick]
          losses: goblins
          banners: [{<<: *host, units: [*lord, {<<: *goblins, models: 150}]}]
        - {<<: *blue, capital: Weald, banners: [{name: Guard, at: Weald, units: [*lord, *hero, *spears, *scouts]}]}
    orders: {Blue: "move: Guard to Wick"}
    events: [{kind: toll, percents: [[cut off, 25]], owed: 100, gold: 0, eaten: [[Goblins, 25]]}]
