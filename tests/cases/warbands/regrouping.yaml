# After Blue's win at the Abbey, Red scores 120 / 2 - 10 = 50, and Blue 120 / 3 = 40.
close: &close
  players:
    - {<<: *red, rating: 120, holds: [Abbey, Gate]}
    - {<<: *blue, rating: 120, holds: [Bridge, Forge]}
    - *green

cases:
  everyone in the game sees the scores before choosing:
    campaign: *close
    steps:
      - *at_abbey
      - <<: *blue_wins
        views:
          Blue:
            regrouping:
              poised: Red
              spare: [Bridge, Forge]
              options: [{player: Red, scores: ["50", "110"]}, {player: Blue, scores: ["40", "60", "120"]}]
        state: {locations: {Abbey: {holder: Red}}}
        next: {turn: 1, name: regrouping, participants: [Blue, Red], lapses: true}

  abandoning a location raises the score, and can take the prize:
    campaign: *close
    steps:
      - *at_abbey
      - *blue_wins
      - orders: {Blue: {abandon: Forge}}
        cautions: {Blue: [Your control score will be 60. You lose Forge whether or not]}
        awaited: [Red]
        events:
          - {kind: sacrifice_made, sender: Blue, gained: true}
          - {kind: control_settled, holder: Blue, scores: [score: "60", score: "50"]}
        state: {locations: {Abbey: {holder: Blue}, Forge: {holder: null}}}
        next: {turn: 2, name: orders}

  a sacrifice made for nothing is not taken back:
    campaign: *close
    steps:
      - *at_abbey
      - *blue_wins
      - orders: {Blue: {abandon: Forge}, Red: {abandon: Gate}}
        events:
          - {kind: locations_abandoned, player: Blue, locations: [Forge], seen_by: null}
          - {kind: locations_abandoned, player: Red, locations: [Gate], seen_by: null}
          - {kind: sacrifice_made, sender: Blue, gained: false}
          - {kind: control_settled, holder: Red, scores: [score: "110", score: "60"]}
        state: {warbands: {Blue: {holds: [Bridge]}, Red: {holds: [Abbey]}}}

  a sacrifice that cannot win is pointed out, and obeyed:
    campaign: {players: [{<<: *red, rating: 110}, *blue]}
    steps:
      - *at_abbey
      - *blue_wins
      - orders: {Blue: {abandon: Bridge}}
        cautions: {Blue: [Your control score will be 100, "That cannot win it: Red has 100"]}
        state: {warbands: {Blue: {holds: []}}}

  silence abandons nothing:
    campaign: *close
    steps:
      - *at_abbey
      - *blue_wins
      - no events: [kind: locations_abandoned]
        state: {warbands: {Blue: {holds: [Bridge, Forge]}, Red: {holds: [Abbey, Gate]}}}

  a tie after regrouping costs both the location and the sacrifices:
    campaign: {players: [{<<: *red, rating: 110, holds: [Abbey, Gate]}, *blue]}
    steps:
      - *at_abbey
      - *blue_wins
      - orders: {Blue: {abandon: Bridge}, Red: {abandon: Gate}}
        state: {warbands: {Blue: {holds: []}, Red: {holds: []}}}

  there is no regrouping when nobody in the game holds anything else:
    campaign: {players: [*red, {<<: *blue, holds: []}, *green]}
    steps:
      - *at_abbey
      - {<<: *red_wins, no events: [kind: regrouping_opened], next: {turn: 2}}

  a player with nothing to give up is shown the scores, and asked for nothing:
    steps:
      - *at_abbey
      - <<: *red_wins
        next: {participants: [Blue], onlookers: [Red]}
        views: {Red: {regrouping: {poised: Red, spare: []}}}

  only other locations that one holds can be abandoned:
    campaign: *close
    steps:
      - *at_abbey
      - *blue_wins
      - readings:
          Red:
            "abandon: Abbey": "! Abbey is the location at stake"
            "give up: gate": Abandon Gate
          Blue:
            "abandon: Abbey": "! You do not hold Abbey"
            "abandon: Mint": "! You do not hold Mint, so you cannot abandon it. Choose from Bridge and Forge."
            "abandon: everything": Abandon Bridge and Forge
            "abandon: Forge and Bridge": Abandon Forge and Bridge
          Green: {"abandon: Crypt": "! only to regroup"}
        orders: {Blue: {abandon: "Forge, Gate"}}
        problems: {Blue: You do not hold Gate}
        events: [{kind: order_refused, reason: ~You do not hold Gate, seen_by: [Blue]}]
        state: {warbands: {Blue: {holds: [Bridge, Forge]}, Red: {holds: [Abbey, Gate]}}}

  regrouping waits for the week's other games:
    steps:
      - orders:
          Red: {play: Blue}
          Blue: {play: Red, where: Abbey}
          Green: {play: White, where: Forge}
          White: {play: Green}
      - mail: [Red: "result: 1.1 Red", Green: "result: 1.2 Green", White: dispute]
        views: {Red: {regrouping: null}}
        next: {name: ruling}
      - orders: {GM: "ruling: 1.2 White"}
        state: {locations: {Forge: {holder: White}}}
        next: {name: regrouping, participants: [Blue]}
