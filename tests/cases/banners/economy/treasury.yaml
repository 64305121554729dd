given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  each territory pays half its size, rounded down, as spring begins:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 401}, Weald: {hex: [1, 0], size: 301}}}
    campaign: {start: {season: winter}, players: [{<<: *red, banners: []}, *blue]}
    events: [{kind: income, realm: Red, territories: 2, gold: 350, seen_by: [Red]}]
    state: {year: 2, season: spring, realms: {Red: {gold: 850}}}
  the first spring has no income, and only winter has upkeep:
    campaign: *usual
    steps:
      - &unchanged {state: {realms: {Red: {gold: 500}}}}
      - *unchanged
      - *unchanged
      - events: [{kind: toll, percents: [[upkeep, 10]], gold: -100}]
  a territory is plundered once a year:
    campaign:
      start: {season: summer}
      rules: {<<: *round, winter losses: 0, upkeep: 0, income: 0}
      players:
        - {<<: *red, gold: 0}
        - {<<: *blue, territories: [Nest, North], banners: [{name: Guard, at: North, units: *thousand}]}
    steps:
      - orders: {Red: "move: Host to Nook"}
        events: [{kind: plundered, realm: Red, gold: 200, seen_by: [Red]}]
      - orders: {Red: "move: Host to Wick", Blue: "move: Guard to Nook"}
        events: [{kind: plundered, realm: Blue, gold: 0, spoilt: stripped}]
      - orders: {Blue: "move: Guard to North"}
      - orders: {Red: "move: Host to Nook"}
        state: {year: 2, realms: {Red: {gold: 400}}}
  upkeep is paid in gold whatever the choice for losses:
    campaign: {start: {season: winter}, players: [{<<: *red, losses: troops}, *blue]}
    events: [{kind: toll, gold: -100, models: 0}]
  banners are paid in alphabetical order, and spring's income comes too late:
    campaign:
      start: {season: winter}
      players: [{<<: *red, gold: 130, banners: [*host, {<<: *host, name: advance}]}, *blue]
    events:
      - {kind: toll, banner: advance, gold: -100, models: 0}
      - {kind: toll, banner: Host, gold: -30, lost: [[Spears, 7]]}
    state: {realms: {Red: {gold: 400}}}
  a garrison pays upkeep, even in the winter that it is raised:
    campaign: {start: {season: winter}, players: [{<<: *red, banners: []}, *blue]}
    orders: {Red: "recruit: 20 Warriors"}
    events: [{kind: toll, banner: Wick Garrison, gold: -18}]
  orders that compete for gold are served in the order written:
    campaign: {players: [{<<: *red, gold: 1050}, *blue]}
    orders: {Red: "recruit: 10 Warriors\ncastle: Weald"}
    problems: {Red: "A castle costs 1,000 gold, and you have 960 left"}
    state: {territories: {Weald: {building: 0}}, realms: {Red: {gold: 960}}}
  the report foretells upkeep and income, and no income in the last year:
    campaign: {<<: *usual, rules: {<<: *round, years: 2}, start: {season: autumn}}
    steps:
      - views: {Red: {realm: {upkeep: 100, income: 400}}}
      - views: {Red: {realm: {upkeep: 100, income: 0}}}
  an item for a garrison's character is refunded if the garrison is driven out:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {magic items: 1}}}}
    campaign:
      players:
        - {<<: *red, banners: [{name: Watch, at: Weald, garrison: true, units: [*hero]}]}
        - {<<: *blue, territories: [East], banners: [{name: Guard, at: East, units: *thousand}]}
    orders: {Red: "equip: Rune Mail for Hero", Blue: "move: Guard to Weald"}
    events: [{kind: refunded, why: bearer lost, gold: 35}]
    state: {realms: {Red: {gold: 500, garrisons: {Wick Garrison: {points: 50}}}}}
  by default plunder and income are three quarters of a size, and a native is 20 points:
    campaign:
      rules: {winter losses: 0, upkeep: 0}
      start: {season: winter}
      players: [{<<: *red, race: Vampire Counts}, *blue]
    orders: {Red: "move: Host to Nook"}
    dice: {"*/casualties/Natives": 1}
    events:
      # A solid win removes half of 600 points of natives, who rise at 3 points each.
      - {kind: spoils_taken, party: [[Zombies, 15]]}
      - {kind: plundered, gold: 300}
      - {kind: income, realm: Red, gold: 900}
    state: {realms: {Red: {banners: {Host: {points: 1045}}}}}
