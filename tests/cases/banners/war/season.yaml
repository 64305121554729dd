# The order of a season, as far as it decides anything.
cases:
  banners reorganise before they march:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *empty_blue]
    orders: {Red: "move: Host to East\nmerge: Rear into Host"}
    events: [{kind: battle_account, armies: [{banners: [Host], points: 2000}, {}]}]

  march losses come before the check of strength:
    # 20% of 1,000 is 20 Spears, which leaves 700 troop points against a size of 800.
    campaign: {<<: *unguarded, start: {season: winter}}
    map: {territories: {<<: *land, East: {hex: [2, 0], size: 800}}}
    orders: {Red: "move: Host to East"}
    events: [{kind: too_weak, troop_points: 700}]
    no events: [{kind: battle_fought}]

  scouts report before march losses:
    campaign:
      start: {season: winter}
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, *scouts]}]}, {<<: *blue, banners: [{<<: *guard, at: Edge}]}]
    orders: {Red: "scout: Rangers to East for troops", Blue: "move: Guard to East"}
    events: [{kind: scouted, banners: [{name: Guard, points: 1000}]}]
    state: {realms: {Blue: {banners: {Guard: {points: 800}}}}}

  recruits arrive after the battles:
    campaign: {players: [*red, {<<: *blue, gold: 500}]}
    orders: {Red: "move: Host to East", Blue: "recruit: 50 Spears for Guard"}
    events: [{kind: battle_account, armies: [{points: 1000}, {points: 1400}]}]
    state: {realms: {Blue: {banners: {Guard: {points: 1500}}}}}

  plunder comes too late to pay for the march that won it:
    campaign: {<<: *unguarded, start: {season: winter}}
    orders: {Red: "move: Host to East"}
    events:
      - {kind: toll, realm: Red, owed: 200, gold: 0, lost: [[Spears, 20]]}
      - {kind: plundered, gold: 200}

  battles are numbered within their turn:
    campaign: *two
    steps:
      - orders: {Red: "move: Host to Marsh"}
        events: [{kind: battle_fought, number: "1.1"}]
      - orders: {Red: "move: Host to South", Blue: "move: Guard to Spur"}
        events:
          - {kind: battle_fought, number: "2.1", place: South}
          - {kind: battle_fought, number: "2.2", place: Spur}
        next: {turn: 3, title: "Autumn, year 1"}

  orders are closed while battles wait for the table, and the report says so:
    campaign: {<<: *two, rules: {<<: *round, battles: table}}
    steps:
      - {orders: {Red: "move: Host to East"}}
      - orders: {Red: "move: Host to Wick"}
        problems: {Red: orders are closed}
        events: [{kind: order_refused, order: "move: Host to Wick", seen_by: [Red]}]
