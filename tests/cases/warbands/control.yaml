cases:
  the winner takes an uncontrolled location, whatever the ratings:
    campaign: {players: [{<<: *red, rating: 60, holds: [Abbey, Gate]}, {<<: *blue, rating: 400}]}
    steps:
      - *at_forge
      - <<: *red_wins
        events: [{kind: control_settled, place: Forge, former: null, holder: Red, scores: []}]
        no events: [kind: regrouping_opened]
        state: {warbands: {Red: {holds: [Abbey, Forge, Gate]}}}
        next: {turn: 2, name: orders}

  an uncontrolled location stays so after a draw:
    steps:
      - *at_forge
      - {<<: *drawn, state: {locations: {Forge: {holder: null}}}}

  the location at stake counts once for everybody, and a holder who wins adds 10:
    campaign: {players: [{<<: *red, rating: 120, holds: [Abbey, Gate]}, {<<: *blue, rating: 130}]}
    steps:
      - *at_abbey
      - <<: *red_wins
        events:
          - kind: regrouping_opened
            poised: Red
            scores:
              - {player: Red, rating: 120, locations: 2, modifier: 10, score: "70"}
              - {player: Blue, rating: 130, locations: 2, modifier: 0, score: "65"}

  a holder who loses takes off 10, and the winner adds nothing:
    campaign: {players: [{<<: *red, rating: 105}, {<<: *blue, holds: []}]}
    steps:
      - *at_abbey
      - <<: *blue_wins
        events:
          - kind: control_settled
            former: Red
            holder: Blue
            scores: [{player: Blue, score: "100"}, {player: Red, modifier: -10, score: "95"}]

  a draw changes no score, and the location can still change hands:
    campaign: {players: [*red, {<<: *blue, rating: 101, holds: []}]}
    steps:
      - *at_abbey
      - <<: *drawn
        events: [{kind: control_settled, holder: Blue, scores: [score: "101", score: "100"]}]

  the winner of the game can fail to take the location:
    # Blue: 150 over 3 is 50. Red: 100 over 1, less 10, is 90.
    campaign: {players: [*red, {<<: *blue, rating: 150, holds: [Bridge, Gate]}]}
    steps:
      - *at_abbey
      - *blue_wins
      - events:
          - {kind: control_settled, winner: Blue, holder: Red, scores: [score: "90", score: "50"]}
        state: {locations: {Abbey: {holder: Red}}}

  a holder who wins can still lose the location:
    campaign: {players: [{<<: *red, holds: [Abbey, Gate]}, {<<: *blue, holds: []}]}
    steps:
      - *at_abbey
      - *red_wins
      - events: [{kind: control_settled, winner: Red, holder: Blue, scores: [score: "100", score: "60"]}]

  scores are exact fractions:
    campaign:
      players:
        - {<<: *red, rating: 200, holds: [Abbey, Gate, Forge]}
        - {<<: *blue, rating: 133}
    steps:
      - *at_abbey
      - *drawn
      - events: [{kind: control_settled, holder: Red, scores: [score: 66 2/3, score: 66 1/2]}]

  a score can fall below nothing:
    campaign: {players: [{<<: *red, rating: 15, holds: [Abbey, Gate]}, *blue]}
    steps:
      - *at_abbey
      - {<<: *blue_wins, events: [{kind: regrouping_opened, scores: [score: "50", score: -2 1/2]}]}

  scores use the ratings from before the game:
    campaign: {players: [{<<: *red, rating: 120}, *blue]}
    steps:
      - *at_abbey
      - mail: [Blue: "result: 1.1 Blue\nrating: 500", Red: confirm]
        state: {warbands: {Blue: {rating: 500}}}
      - orders: {Blue: {abandon: Bridge}}
        events: [{kind: control_settled, holder: Red, scores: [score: "110", score: "100"]}]

  a tie for the highest score leaves the location uncontrolled:
    campaign: {players: [{<<: *red, rating: 110}, {<<: *blue, holds: []}]}
    steps:
      - *at_abbey
      - <<: *blue_wins
        events: [{kind: control_settled, former: Red, holder: null}]
        state: {locations: {Abbey: {holder: null}}}

  a tie for second place does not matter:
    campaign: {players: [{<<: *red, rating: 110}, {<<: *blue, holds: []}, {<<: *green, rating: 101, holds: []}]}
    steps:
      - *three_at_abbey
      - orders: {Blue: "result: 1.1 Blue"}
        awaited: [Green, Red]
        events:
          - kind: control_settled
            winner: Blue
            holder: Green
            scores: [score: "101", score: "100", score: "100"]

  the holder's modifiers are settings:
    campaign:
      rules: {holder loss penalty: 25}
      players: [{<<: *red, rating: 120}, {<<: *blue, holds: []}]
    steps:
      - *at_abbey
      - {<<: *blue_wins, events: [{kind: control_settled, scores: [score: "100", score: "95"]}]}

  everyone's base control score is worked out again:
    campaign: {players: [{<<: *red, holds: [Abbey, Gate]}, {<<: *blue, rating: 125}]}
    steps:
      - {<<: *at_abbey, state: {warbands: {Red: {base_score: "50"}, Blue: {base_score: "125"}}}}
      - *blue_wins
      - state: {warbands: {Red: {base_score: "100"}, Blue: {base_score: 62 1/2}}}

  the result and the change of hands are posted for everyone:
    steps:
      - *at_forge
      - <<: *red_wins
        events: [{kind: battle_fought, seen_by: null}, {kind: control_settled, seen_by: null}]
        views:
          Green: {locations: {Forge: {holder: Red}, Mint: {benefit: Collect 2D6 gold.}}}
          Red: {own: {holds: [Abbey, Forge]}}
