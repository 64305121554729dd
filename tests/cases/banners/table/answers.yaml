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
  a bare confirm settles the one battle that it can mean:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red solid, they lost 7 Spears"}, {Blue: "Confirm."}]
        awaited: []
        events:
          - {kind: battle_account, how: agreed, outcome: {winner: 0, margin: solid}}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 7}]}
  a confirmation may add the sender's losses:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red solid"}, {Blue: "confirm: 1.1, removed 9 Spears"}]
        events:
          - {kind: battle_account, how: agreed}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 9}]}
  a confirmation with a but is refused:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red solid"}, {Blue: "confirm: 1.1 but it was minor"}]
        problems: {Blue: '"but it was minor" is not understood'}
        awaited: [Blue]
  nobody confirms their own report:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red solid"}, {Red: confirm}]
        problems: {Red: Your opponent has not reported battle 1.1}
        events: [{kind: battle_account, how: unanswered}]
  a confirmation lapses if the report changes:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red minor"}, {Blue: "confirm: 1.1"}, {Red: "result: 1.1 Red massacre"}]
        awaited: [Blue]
        events: [{kind: battle_account, how: unanswered}]
  a dispute goes to the GM, who rules:
    campaign: *table
    steps:
      - *attack
      - &dispute
        mail: [{Red: "result: 1.1 Red solid, removed 3 Spears"}, {Blue: "dispute: 1.1 he miscounted"}]
        events: [{kind: battle_referred, number: "1.1", referee: GM}]
        next: {name: ruling, participants: [GM]}
      - orders: {GM: "ruling: 1.1 Blue minor", Red: "result: 1.1 Red massacre"}
        problems: {Red: has gone to the GM for a ruling}
        # Blue disputed the count as well, so Red loses 35% of 1,000.
        events:
          - {kind: battle_account, how: ruled, outcome: {winner: 1, margin: minor}}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 35}]}
  a ruling on the margin keeps both sides' losses:
    campaign: *table
    steps:
      - *attack
      - &margin
        mail: [{Red: "result: 1.1 Red solid, removed 3 Spears, they lost 7 Spears"}, {Blue: "dispute: 1.1 it was closer"}]
      - orders: {GM: "ruling: 1.1 Red minor"}
        events:
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 7}]}
  a report whose winner is overturned keeps only its writer's own losses:
    campaign: {<<: *table, rules: {<<: *round, battles: table, draw removes: 0}}
    steps:
      - *attack
      - *margin
      - orders: {GM: "ruling: 1.1 draw"}
        events: [{kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}]
        no events: [{kind: casualties, realm: Blue}]
  the player whose report is not upheld keeps the losses that they gave:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red massacre, removed 3 Spears", Blue: "result: 1.1 draw, removed 8 Spears, they lost 9 Spears"}
      - orders: {GM: "ruling: 1.1 uphold Red"}
        events:
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
          - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 8}]}
  a player is warned of what the dice will take:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red massacre"}, {Blue: confirm}]
        alerts: [{seen_by: [Blue], warning: "~remove 80% of your side's points"}, {seen_by: [Red]}]
        # Blue has 1,000 and a defensive force of 400.
        cautions: {Blue: ["80% of your side's points, about 1,120,"], Red: ["10% of the smaller side's points, about 100,"]}
  a player whose losses have been given is told what confirming accepts:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red massacre, removed none, they lost 7 Spears"}, {Blue: confirm}]
        alerts: [{seen_by: [Blue], warning: ""}, {seen_by: [Red]}]
        cautions: {Blue: ["you accept that you lost 7 Spears"], Red: []}
  a report that is upheld stands, losses and all:
    campaign: *table
    steps:
      - *attack
      - *dispute
      - orders: {GM: "ruling:\n  1.1: uphold red"}
        awaited: []
        events:
          - {kind: battle_account, how: ruled, outcome: {winner: 0, margin: solid}}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
  the GM may leave it to the dice:
    campaign: *table
    steps: [*attack, *dispute, {orders: {GM: "ruling: 1.1 paper"}, events: [{kind: battle_account, how: ruled, ratio: 140}]}]
  with no ruling in time paper decides, and a player cannot rule:
    campaign: *table
    steps:
      - *attack
      - *dispute
      - orders: {Red: "ruling: 1.1 Red solid"}
        problems: {Red: No battle is waiting for your ruling}
        awaited: [GM]
        events: [{kind: battle_account, how: no ruling, ratio: 140}]
  the deputy rules where the GM is a party:
    campaign: {<<: *table, gm: red@example.org, deputy: green@example.org}
    steps:
      - *attack
      - &conflict
        orders: {Red: "result: 1.1 Red solid", Blue: "result: 1.1 draw"}
        events: [{kind: battle_referred, referee: Deputy}]
      - orders: {GM: "ruling: 1.1 Red solid", Deputy: "ruling: 1.1 draw"}
        problems: {GM: No battle is waiting for your ruling}
        events: [{kind: battle_account, how: ruled, outcome: {winner: null}}]
  with nobody outside the battle to rule, it waits for the GM's command, and then paper decides:
    campaign: {<<: *table, gm: red@example.org}
    steps:
      - *attack
      - <<: *conflict
        events: [{kind: battle_referred, referee: GM}]
        next:
          name: ruling
          participants: []
          referrals: [{referee: null, rulings: [battle 1.1 uphold Blue, battle 1.1 uphold Red]}]
      - orders: {GM: "ruling: 1.1 Red solid"}
        problems: {GM: No battle is waiting for your ruling}
        events: [{kind: battle_account, how: no ruling, ratio: 140}]
  differing figures for one unit are a conflict:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "result: 1.1 draw, removed 5 Spears", Blue: "result: 1.1 draw, they lost 6 Spears"}
        events: [{kind: battle_referred}]
  a player ends a conflict by confirming the other report:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red solid"}, {Blue: "result: 1.1 draw"}, {Red: confirm}]
        events: [{kind: battle_account, how: agreed, outcome: {winner: null}}]
  a concession is a solid win:
    campaign: *table
    steps:
      - *attack
      - orders: {Blue: "concede: 1.1"}
        awaited: []
        events: [{kind: battle_account, how: conceded, outcome: {winner: 0, margin: solid}}]
  a reported massacre cannot be softened by conceding:
    campaign: *table
    steps:
      - *attack
      - mail: [{Red: "result: 1.1 Red massacre"}, {Blue: "concede: 1.1"}]
        problems: {Blue: has reported battle 1.1 as played}
        events: [{kind: battle_fought, outcome: {winner: 0, margin: massacre}}]
  a request for paper gives way to a report, and may come back on the form:
    campaign: *table
    steps:
      - *attack
      - mail: [{Blue: "paper: 1.1"}, {Red: "result: 1.1 Red minor"}, {Blue: "paper: 1.1"}]
        awaited: [Blue]
        events: [{kind: battle_account, how: unanswered}]
  a confirmation on the form overrules an earlier request for paper:
    campaign: *table
    steps:
      - *attack
      - mail: [{Blue: "paper: 1.1"}, {Red: "result: 1.1 Red minor"}, {Blue: "confirm: 1.1\npaper: 1.1"}]
        events: [{kind: battle_account, how: agreed}]
  nobody concedes for an ally:
    campaign:
      <<: *table
      players: [*red, {<<: *blue, ally: Green, banners: []}, {<<: *green, ally: Blue, banners: [*guard]}]
    steps:
      - *attack
      - {orders: {Blue: "concede: 1.1"}, awaited: [Green, Red], events: [{kind: battle_account, how: unreported}]}
  both players may agree to paper:
    campaign: *table
    steps:
      - *attack
      - orders: {Red: "paper: 1.1", Blue: "paper: 1.1"}
        awaited: []
        events: [{kind: battle_account, how: paper agreed, ratio: 140}]
  one player cannot choose paper:
    campaign: *table
    steps: [*attack, {orders: {Red: "paper: 1.1"}, awaited: [Blue], events: [{kind: battle_account, how: unreported}]}]
  a battle that follows from a result opens another step:
    campaign: *table
    steps:
      - orders: {Red: "move: Host to Weald", Blue: "move: Guard to Wick"}
        events: [{kind: battle_called, number: "1.1", occasion: clash}]
      - orders: {Blue: "concede: 1.1"}
        events: [{kind: battle_called, number: "1.2", place: Weald, occasion: assault}]
        next: {turn: 1, name: results-2}
      - orders: {Red: "result: 1.2 Red minor"}
        state: {turn: 2, territories: {Weald: {owner: Red}}}
  with two reports to answer, a confirmation must say which:
    campaign:
      <<: *table
      players:
        - {<<: *red, banners: [*host, {<<: *host, name: Rear}]}
        - {<<: *blue, territories: [Weald, Nook]}
    steps:
      - orders: {Red: {move: {Host: Weald, Rear: Nook}}}
      - mail:
          - Red: {results: [1.1 draw, 1.2 draw]}
          - Blue: confirm
          - Blue: "confirm: 1.1, 1.2"
        problems: {Blue: 'Say which battle: "confirm: 1.1" or "confirm: 1.2"'}
        events:
          - {kind: battle_account, number: "1.1", how: agreed}
          - {kind: battle_account, number: "1.2", how: agreed}
