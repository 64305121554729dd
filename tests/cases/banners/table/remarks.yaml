given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &guard {name: Guard, at: Weald, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, territories: [Weald], banners: [*guard]}
  - &green {name: Green, race: Dwarfs, capital: Spur, banners: []}
  - &table {rules: {<<: *round, battles: table}, start: {season: summer}, gm: gm@example.org, players: [*red, *blue, *green]}
  # Battle 1.1. On paper, 1,000 against 1,000 + 400 is 140%: a solid win for Blue.
  - &attack {orders: {Red: "move: Host to Weald"}}
  - &guess {Red: {battle: "1.1", remark: I scraped it, proposed: "result: 1.1 Red minor, removed 3 Spears"}}
  - &grumble {Blue: {battle: "1.1", remark: Those cannon again}}
  - &red_minor {winner: 0, margin: minor}

cases:
  a proposal goes to the opponent, whose confirmation makes it the result:
    campaign: *table
    steps:
      - *attack
      - mail: [*guess, Blue: "confirm: 1.1"]
        alerts:
          - {seen_by: [Blue], claim: {proposed: true}, about: battle 1.1, "yes": "confirm: 1.1", "no": "dispute: 1.1"}
          - {seen_by: [Red], settled: true, about: battle 1.1, "yes": "", "no": ""}
        awaited: []
        events:
          - {kind: battle_account, how: agreed, outcome: *red_minor}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
  a proposal that matches the opponent's report is agreed:
    campaign: *table
    steps:
      - *attack
      - {mail: [Blue: "result: 1.1 Red minor", *guess], events: [{kind: battle_account, how: agreed, outcome: *red_minor}]}
  an unanswered proposal goes to the referee, and stands if no ruling comes:
    campaign: *table
    steps:
      - *attack
      - mail: [*guess]
        awaited: [Blue, Red]
        events: [{kind: battle_referred, referee: GM}]
        views: {GM: {rulings: [{claims: [{by: Red, proposed: true}], remarks: [{by: Red, words: I scraped it}]}]}}
        secrets: {Blue: [scraped], Green: [scraped], "": [scraped]}
      - events:
          - {kind: battle_account, how: proposal stood, outcome: *red_minor}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
  a proposal may be upheld over a dispute:
    campaign: *table
    steps:
      - *attack
      - &disputed {mail: [*guess, Blue: "dispute: 1.1", *grumble], secrets: {Red: [cannon]}}
      - orders: {GM: "ruling: 1.1 uphold Red"}
        events:
          - {kind: battle_account, how: ruled, outcome: *red_minor}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 3}]}
  a disputed proposal does not stand without a ruling:
    campaign: *table
    steps: [*attack, *disputed, {events: [{kind: battle_account, how: no ruling, ratio: 140}]}]
  nor does one that the opponent met with a remark:
    campaign: *table
    steps: [*attack, {mail: [*guess, *grumble]}, {events: [{kind: battle_account, how: never clear, ratio: 140}]}]
  a remark alone alerts nobody, and leaves the referee nothing to uphold:
    campaign: *table
    steps:
      - *attack
      - mail: [*grumble]
        alerts: []
        awaited: [Blue, Red]
        next: {referrals: [{referee: GM, rulings: [battle 1.1 Red solid, battle 1.1 Blue solid]}]}
      - orders: {GM: "ruling: 1.1 uphold Blue"}
        problems: {GM: there is none to uphold}
        events: [{kind: battle_account, how: never clear, ratio: 140}]
  a report met only with a remark goes to the referee, and stands if no ruling comes:
    campaign: *table
    steps:
      - *attack
      - {mail: [Red: "result: 1.1 Red minor", *grumble], awaited: [Blue], events: [kind: battle_referred]}
      - events: [{kind: battle_account, how: report stood, outcome: *red_minor}]
  a report met with a different proposal is a conflict:
    campaign: *table
    steps:
      - *attack
      - mail: [Blue: "result: 1.1 draw", *guess]
        alerts: [{seen_by: [Red]}, {seen_by: [Blue], disputed: true, "yes": "", "no": ""}]
      - events: [{kind: battle_account, how: no ruling, ratio: 140}]
  two guesses that match go to the referee, but never to the dice:
    campaign: *table
    steps:
      - *attack
      - mail: [*guess, Blue: {battle: "1.1", remark: Pipped, proposed: "result: 1.1 Red minor"}]
        events: [kind: battle_referred]
      - events: [{kind: battle_account, how: proposal stood, outcome: *red_minor}]
  a guess does not undo a result that both agreed:
    campaign: *table
    steps:
      - *attack
      - mail: [Red: "result: 1.1 draw", Blue: confirm, *guess]
        events: [kind: battle_referred]
      - events: [{kind: battle_account, how: report stood, outcome: {winner: null}}]
  the opponent may confirm a guess that corrects a report:
    campaign: *table
    steps:
      - *attack
      - mail: [Red: "result: 1.1 draw", *guess, Blue: confirm]
        events: [{kind: battle_account, how: agreed, outcome: *red_minor}]
  a guess does not cancel its writer's dispute:
    campaign: *table
    steps:
      - *attack
      - {mail: [Blue: "result: 1.1 Red minor", Red: dispute, *guess], events: [kind: battle_referred]}
  a concession outlasts a remark:
    campaign: *table
    steps:
      - *attack
      - mail: [Red: "concede: 1.1", *grumble]
      - events: [{kind: battle_account, how: conceded, outcome: {winner: 1, margin: solid}}]
  a GM who fought the battle is not mailed the remarks:
    campaign: {<<: *table, gm: red@example.org}
    steps: [*attack, {mail: [*grumble], next: {name: ruling}, secrets: {GM: [cannon], Red: [cannon]}}]
  an outsider's remark calls for nothing:
    campaign: *table
    steps:
      - *attack
      - {mail: [Green: {battle: "1.1", remark: Red won}], events: [{kind: battle_account, how: unreported}]}
  a yes agrees to paper, and an ally is not asked to confirm:
    campaign:
      <<: *table
      players: [*red, {<<: *blue, ally: Green, banners: []}, {<<: *green, ally: Blue, banners: [*guard]}]
    steps:
      - *attack
      - mail: [Red: "paper: 1.1", Blue: "result: 1.1 draw"]
        alerts:
          - {seen_by: [Blue], "yes": "paper: 1.1", "no": ""}
          - {seen_by: [Green], "yes": "paper: 1.1", "no": ""}
          - {seen_by: [Red], "yes": "confirm: 1.1"}
          - {seen_by: [Green], about: battle 1.1, "yes": ""}
