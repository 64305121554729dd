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
  a result may be written as fields:
    campaign: *table
    steps:
      - {<<: *attack, next: {name: results, turn: 1, participants: [Blue, Red], lapses: true}}
      - orders:
          Red: {results: [{battle: "1.1", winner: Red, margin: solid, removed: {Spears: 12, Lord: 1}}]}
          Blue: {results: {battle: "1.1", winner: red, margin: Solid win, removed: {Spears: 30}}}
        awaited: []
        dice: {battle/*/casualties/Red/Host/Spears: [1, 2, 3]}
        events:
          - {kind: battle_account, how: agreed, outcome: {winner: 0, margin: solid}, ratio: null}
          - {kind: casualties, realm: Red, fallen: {Lord: {removed: 1, dead: 0}, Spears: {removed: 12, dead: 2}}}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 30}]}
        state: {turn: 2, territories: {Weald: {owner: Red}}}
  a result may be written on one line, or under its number:
    campaign: *table
    steps:
      - *attack
      - orders:
          Red: "result: 1.1 I won a minor victory, removed 12 Spears and Lord, they lost 30 Spears"
          Blue: "results:\n  1.1:\n    winner: Red\n    margin: minor"
        events:
          - {kind: battle_account, how: agreed, outcome: {winner: 0, margin: minor}}
          - {kind: casualties, realm: Red, fallen: {Lord: {removed: 1}, Spears: {removed: 12}}}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 30}]}
  a result may name the loser, and needs no number when one battle waits:
    campaign: *table
    steps:
      - *attack
      - readings:
          Blue:
            "result: 1.1 Red beat Blue, minor": &minor Battle 1.1 was a minor win for Red
            "result: I lost to Red by a minor victory": *minor
            "result: I lost, minor": *minor
            "result: I lost": "! needs its margin"
            "result: Red beat Red, minor": "! Say who won"
  losses that nobody lists are the paper table's, and all noughts lists none:
    campaign: *table
    steps:
      - *attack
      - orders:
          Red: {results: {battle: "1.1", winner: Blue, margin: minor, removed: {Lord: 0, Spears: 0}}}
        # 35% of 1,000 points
        events: [{kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 35}]}]
  removed none is no losses:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: {results: {battle: "1.1", winner: draw, removed: none}}}
        events: [{kind: battle_fought, outcome: {winner: null}}, {kind: casualties, realm: Blue}]
        no events: [{kind: casualties, realm: Red}]
  the opponent's figures fill in for units that a player leaves out:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 draw, removed 5 Spears", Blue: "result: 1.1 draw, they lost Lord"}
        events:
          - {kind: battle_account, how: agreed}
          - {kind: casualties, realm: Red, fallen: {Lord: {removed: 1}, Spears: {removed: 5}}}
  a result cannot remove more models than fought:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red solid, removed 91 Spears", Blue: "result: 1.1 draw, they lost 2 Lord"}
        problems: {Red: "91 of Spears cannot have been removed: only 90 fought", Blue: "2 of Lord cannot"}
        awaited: [Blue, Red]
        events: [{kind: battle_referred, number: "1.1"}]
  somebody who was not in the battle cannot report it:
    campaign: *table
    steps:
      - *attack
      - orders: {Green: "result: 1.1 Red massacre"}
        problems: {Green: Green is not in battle 1.1}
        state: {territories: {Weald: {owner: Blue}}}
  battle 1.10 is not battle 1.1:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "results:\n  - battle: 1.10\n    winner: Red\n    margin: solid"}
        problems: {Red: '"1.10" is not a battle that is waiting'}
        events: [{kind: battle_referred, number: "1.1"}]
  a result needs a winner, and a win its margin:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red", Blue: "result: 1.1 I lost 10 Spears"}
        problems: {Red: "needs its margin: minor, solid or massacre", Blue: Say who won battle 1.1}
  an unanswered report stands at the deadline:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red massacre"}
        awaited: [Blue]
        events: [{kind: battle_account, how: unanswered, outcome: {winner: 0, margin: massacre}}]
  an unreported battle is settled on paper at the deadline:
    campaign: *table
    steps:
      - *attack
      - events: [{kind: battle_account, how: unreported, ratio: 140, outcome: {winner: 1, margin: solid}}]
        next: {turn: 2, name: orders}
  an entry left blank on the sheet withdraws nothing:
    campaign: *table
    steps:
      - *attack
      - mail:
          - Red: "result: 1.1 Red minor"
          - Red: {results: [{battle: "1.1", winner: none, margin: none, removed: {Lord: 0, Spears: 0}}]}
        events: [{kind: battle_account, how: unanswered}]
  none after the number withdraws a report:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red minor"}, {Red: "result: 1.1 none"}]
        events: [{kind: battle_account, how: unreported}]
  the season's orders are closed while its battles wait:
    campaign: *table
    steps:
      - *attack
      - {orders: {Blue: "move: Guard to East"}, problems: {Blue: orders are closed}}
  quarters give the result in the mist, with a tied quarter nobody's:
    campaign: {<<: *table, start: {season: spring}}
    steps:
      - *attack
      # Blue holds two quarters to one, and Red three to none.
      - mail:
          - Red: "result: 1.1 quarters 20-5, 9-0, 7-7, 12-3"
          - Blue: "result: 1.1 quarters 20-5, 0-9, 7-7, 12-3"
      - orders: {GM: "ruling: 1.1 uphold Blue"}
        events: [{kind: battle_fought, outcome: {winner: 1, margin: minor}}]
  a lead of two quarters is a solid win, and of three a massacre:
    campaign: {<<: *table, start: {season: spring}}
    steps:
      - *attack
      - orders:
          Red: "result: 1.1 Red solid, quarters 20-5, 9-0, 7-7, 12-3"
          Blue: "result: 1.1 quarters 0-5, 0-9, 8-7, 2-3"
        problems: {Red: Those quarters make it a massacre for Red}
      - orders: {GM: "ruling: 1.1 uphold Blue"}
        events: [{kind: battle_fought, outcome: {winner: 0, margin: solid}}]
  quarters decide no other scenario:
    campaign: *table
    steps:
      - *attack
      - {orders: {Red: "result: 1.1 quarters 1-0, 1-0, 1-0, 1-0"}, problems: {Red: is not won by quarters}}
  a siege ends only in a massacre or a draw:
    campaign: &siege {<<: *table, players: [*red, {<<: *blue, capital: Weald, territories: [Edge]}]}
    steps:
      - *attack
      - mail: [{Blue: "result: 1.1 Red solid"}, {Red: "result: 1.1 Red won"}, {Blue: confirm}]
        problems: {Blue: "needs its margin: massacre. Anything less is a draw"}
        events: [{kind: battle_account, siege: true, outcome: {winner: 0, margin: massacre}}]
  a siege that is conceded is a massacre:
    campaign: *siege
    steps:
      - *attack
      - orders: {Red: "concede: 1.1"}
        events: [{kind: battle_account, how: conceded, outcome: {winner: 1, margin: massacre}}]
