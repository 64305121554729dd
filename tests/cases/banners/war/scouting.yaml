watchful_red: &watchful_red {<<: *red, banners: [{<<: *host, units: [*lord, *spears, *scouts]}]}
watchful: &watchful {players: [*watchful_red, *blue]}
cases:
  scouts succeed on a D100 of twice their points, and learn what a territory provides:
    campaign: *watchful
    map: {territories: {<<: *land, East: {hex: [2, 0], size: 937, castle: true, picks: {rare: 2}}}}
    orders: {Red: "scout: 3 Rangers to East for resources"}
    dice: {scouts/*: 60}
    events: [{kind: scouted, chance: 60, succeeded: true, seen_by: [Red]}]
    views:
      Red:
        territories: {East: {known: {size: 937, picks: {rare: 2}}, castle: true, seen: "Spring, year 1"}}
    secrets: {Red: [Guard], Blue: [Rangers, '"scouted"']}

  scouts that fail learn nothing, and come home:
    campaign: *watchful
    map: *vast
    orders: {Red: "scout: 3 Rangers to East for resources"}
    dice: {scouts/*: 61}
    events: [{kind: scouted, succeeded: false}]
    secrets: {Red: ["937"]}
    state: {realms: {Red: {banners: {Host: {units: {Rangers: {models: 10}}}}}}}

  the chance is capped at 95:
    campaign: *watchful
    orders: {Red: "scout: Rangers to East for troops"}
    dice: {scouts/*: 96}
    events: [{kind: scouted, chance: 95, succeeded: false}]

  pseudoscouts scout at ten points each:
    campaign:
      players:
        - {<<: *red, banners: [{<<: *host, units: [*lord, {name: Pseudoscouts, kind: core, models: 2, each: 10, tags: [pseudoscout]}]}]}
        - *blue
    orders: {Red: "scout: Pseudoscouts to East for troops"}
    events: [{kind: scouted, chance: 40}]

  troops are seen as they stand after movement:
    campaign: {players: [*watchful_red, *blue, *green]}
    orders: {Red: "scout: Rangers to East for troops", Blue: "move: Guard to Edge", Green: "move: Band to East"}
    events: [{kind: scouted, banners: [{realm: Green, name: Band, points: 1000}], levy: 400}]
    views: {Red: {others: [{name: Band, at: East}], territories: {East: {known: null}}}}

  finding a territory empty wipes out what was seen there before:
    campaign: *watchful
    steps:
      - orders: {Red: "scout: Rangers to East for troops"}
        views: {Red: {others: [{name: Guard}]}}
      - orders: {Red: "scout: Rangers to East for troops", Blue: "move: Guard to Edge"}
        views: {Red: {others: []}}

  scouted ground gives one more terrain piece there next season:
    campaign: &tabletop {<<: *watchful, rules: {<<: *round, battles: table}}
    steps:
      - &survey {orders: {Red: "scout: Rangers to East for ground"}}
      - orders: {Red: "move: Host to East"}
        views: {Red: {sheets: [{setting: {terrain_pieces: [4, 3]}}]}}

  and in no later season:
    campaign: *tabletop
    steps:
      - *survey
      - {}
      - orders: {Red: "move: Host to East"}
        views: {Red: {sheets: [{setting: {terrain_pieces: [3, 3]}}]}}

  scouts cross any border, from where their banner starts, and rejoin it where it ends:
    campaign: *watchful
    map: *peaks
    orders: {Red: "scout: Rangers to East for troops\nmove: Host to Wick"}
    events: [{kind: scouted, banners: [{name: Guard}]}]
    state: {realms: {Red: {banners: {Host: {at: Wick, points: 1100}}}}}

  scouts miss the season's battles:
    campaign: *watchful
    orders: {Red: "scout: 6 Rangers to South for ground\nmove: Host to East"}
    events: [{kind: battle_account, armies: [{points: 1040}, {}]}]

  a banner may send several parties, but no model twice:
    campaign: *watchful
    orders:
      Red: |
        scout: 4 Rangers to East for troops
        scout: 4 Rangers to South for resources
        scout: 4 Rangers to North for ground
    problems: {Red: "Host has 2 Rangers to spare, and not 4."}
    events: [{kind: scouted, place: East, chance: 80}, {kind: scouted, place: South}]

  only scouts scout, and only next door:
    campaign: *watchful
    readings:
      Red:
        "scout: 5 Spears to East for troops": "! Spears cannot scout."
        "scout: Rangers to Edge for troops": "! Edge is not next to Weald"
      Blue:
        "scout: Spears to Weald for troops": "! You have no scouts."
