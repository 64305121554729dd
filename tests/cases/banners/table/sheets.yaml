given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &guard {name: Guard, at: Weald, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, territories: [Weald], banners: [*guard]}
  - &green {name: Green, race: Dwarfs, capital: Spur, banners: []}
  - &table {rules: {<<: *round, battles: table}, start: {season: summer}, gm: gm@example.org, players: [*red, *blue, *green]}
  # Battle 1.1. On paper, 1,000 against 1,000 + 400 is 140%: a solid win for Blue.
  - &attack {orders: {Red: "move: Host to Weald"}}

cases:
  both players get a sheet, and nobody else:
    campaign: *table
    <<: *attack
    events: [{kind: battle_called, number: "1.1", sides: [[Red], [Blue]], seen_by: null}]
    next: {meetings: [[Red, Blue]]}
    views:
      Red:
        sheets:
          - number: "1.1"
            place: Weald
            terrain: plains
            own_side: 0
            sides:
              - {realms: [Red], points: 1000, units: {Spears: {models: 90}}, levy: 0}
              - {realms: [Blue], points: 1400, levy: 400, levy_models: 40}
      Blue: {sheets: [{own_side: 1}]}
      Green: {sheets: [], to_play: []}
  natives always fight on paper:
    campaign: *table
    orders: {Red: "move: Host to Nook"}
    events: [{kind: battle_account, how: null}]
    next: {turn: 2}
  table sends a lone defensive force to the table:
    campaign: {<<: *table, players: [*red, &empty {<<: *blue, banners: []}]}
    <<: *attack
    next: {name: results}
  mixed fights a lone defensive force on paper:
    campaign: {<<: *table, rules: {<<: *round, battles: mixed}, players: [*red, *empty]}
    <<: *attack
    events: [{kind: battle_account, how: null}]
  mixed sends two armies to the table:
    campaign: {<<: *table, rules: {<<: *round, battles: mixed}}
    <<: *attack
    next: {name: results}
  a garrison is an army for mixed:
    campaign:
      <<: *table
      rules: {<<: *round, battles: mixed}
      players: [*red, {<<: *blue, banners: [{name: Watch, at: Weald, garrison: true, units: [*scouts]}]}]
    <<: *attack
    next: {name: results}
  like units of two banners are told apart, and baggage stays off the table:
    campaign:
      <<: *table
      players:
        - <<: *red
          banners: [*host, {name: Rear, at: Wick, units: [*hero, *spears, {<<: *scouts, minimum: 20}]}]
        - *blue
    steps:
      - orders: {Red: {move: {Host: Weald, Rear: Weald}}}
        views: {Red: {sheets: [{sides: [{points: 1950, baggage: [10 Rangers]}, {}]}]}}
      - orders: {Red: "result: 1.1 draw, removed 4 Spears (Rear)"}
        events: [{kind: casualties, banner: Rear, fallen: [{unit: Spears, removed: 4}]}]
        no events: [{kind: casualties, banner: Host}]
  an assassin's kill is scored on the table, and only his own side hears that he is away:
    campaign: &knives
      <<: *table
      players:
        - {<<: *red, race: Dark Elves, banners: [{<<: *host, units: [*lord, *assassin, *spears]}]}
        - {<<: *blue, banners: [{<<: *guard, units: [*lord, *wizard, *spears]}]}
    # On 4s he hits and wounds a wizard three times.
    orders: {Red: "move: Host to Weald\nassassinate: wizard in Weald"}
    views:
      Red: {sheets: [{absent: [Shade], sides: [{points: 1000, victory_points: 100}, {points: 1400}]}]}
      Blue: {sheets: [{absent: [], sides: [{victory_points: 100, units: {Shade: (absent)}}, {}]}]}
  an assassin's wounds are on the sheet, and heal after the battle:
    campaign:
      <<: *table
      players:
        - {<<: *red, race: Dark Elves, banners: [{<<: *host, units: [*lord, *assassin, *spears]}]}
        - {<<: *blue, banners: [{<<: *guard, units: [{<<: *wizard, profile: {w: 10}}, *spears]}]}
    steps:
      # Three wounds in each of two rounds
      - orders: {Red: "move: Host to Weald\nassassinate: wizard in Weald"}
        views: {Blue: {sheets: [{sides: [{victory_points: 0}, {units: {Wizard: {wounds: 6}}}]}]}}
      - orders: {Red: "result: 1.1 draw"}
        state: {realms: {Blue: {banners: {Guard: {units: {Wizard: {wounds: 0}}}}}}}
