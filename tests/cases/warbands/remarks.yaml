given:
  - &guess {Red: {battle: "1.1", remark: They ran off, proposed: "result: 1.1 Red"}}

cases:
  a game with a proposed result was played, and the result stands if no ruling comes:
    steps:
      - *at_forge
      - mail: [*guess]
        no events: [kind: battle_unplayed]
        secrets: {Blue: [ran off], Green: [ran off]}
        next: {name: ruling, participants: [GM]}
      - events: [{kind: battle_fought, winner: Red, how: proposal stood}]
        state: {locations: {Forge: {holder: Red}}}
  in a game of three, one opponent's confirmation makes a proposal a report:
    steps:
      - *three_at_abbey
      - mail: [*guess, Blue: confirm]
        alerts: [seen_by: [Blue], seen_by: [Green], {seen_by: [Green], "yes": "confirm: 1.1"}, {seen_by: [Red], "yes": ""}]
        awaited: [Green]
        events: [{kind: battle_fought, winner: Red, how: unanswered}]
  with no referee a dispute waits for the GM's command:
    campaign: {gm: red@example.org}
    steps:
      - *at_forge
      - {mail: [*guess, Blue: dispute], next: {name: ruling, participants: [], referrals: [rulings: [battle 1.1 uphold Red]]}}
      - events: [{kind: battle_fought, how: no ruling}]
  a yes to an invitation keeps whomever the player has named:
    mail: [Blue: "play: Green, anyone", Red: "play: Blue", Blue: "play: Red, Green, anyone"]
    alerts:
      - {seen_by: [Green], about: game with Blue, "yes": "play: Blue"}
      - {seen_by: [Blue], about: game with Red, "yes": "play: Red, Green, anyone", "no": ""}
      - {seen_by: [Red], mutual: true, "yes": ""}
