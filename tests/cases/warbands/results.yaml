paper: &paper {rules: {battles: paper}}

cases:
  a new rating applies from the next game:
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 Red\nrating: 160", Blue: confirm]
        cautions: {Red: [], Blue: [You have given no new rating]}
        events: [{kind: rating_changed, player: Red, old: 100, new: 160}]
      - <<: *at_abbey
        events: [{kind: game_made, bids: [{player: Blue, underdog: 1}, {player: Red, rating: 160}]}]

  a rating that did not come with the result may come with the next orders, once:
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 Red\nrating: 110", Blue: confirm]
      - readings: {Red: {"rating: 120": "! given once after each game"}}
        orders: {Blue: {play: Red, rating: 95}, Red: {play: Blue}}
        state: {games: [ratings: {Blue: 95, Red: 110}]}

  a rating that doubles or halves is asked about, and the opponent is told of any:
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 Red\nrating: 9999", Blue: "confirm: 1.1\nrating: 51"]
        cautions: {Red: ["Is 9,999 right? Your rating was 100"], Blue: []}
        alerts:
          - {kind: opponent_wrote, by: Red}
          - {kind: rating_given, by: Red, old: 100, new: 9999, startling: true, seen_by: [Blue]}
          - {kind: opponent_wrote, by: Blue}
          - {kind: rating_given, by: Blue, new: 51, startling: false, seen_by: [Red]}

  a player with no game has no new rating:
    steps:
      - *at_forge
      - readings: {Green: {"rating: 120": "! given once after each game"}}

  an unplayed game changes nothing:
    campaign: {players: [*red, {<<: *blue, rating: 500}]}
    steps:
      - *at_abbey
      - orders: {Red: {rating: 150}, Blue: {paper: "1.1"}}
        events: [{kind: battle_unplayed, number: "1.1"}, {kind: rating_ignored, sender: Red}]
        no events: [kind: battle_fought, kind: regrouping_opened]
        state: {warbands: {Red: {rating: 100, holds: [Abbey], owes_rating: false}}}
        next: {turn: 2}

  in a game of three, a loser must say who won:
    steps:
      - *three_at_abbey
      - readings:
          Red:
            "result: I lost": "! Say who won"
            "result: I lost to Green": Battle 1.1 was a win for Green

  a concession is a win:
    steps:
      - *at_forge
      - orders: {Blue: {concede: "1.1"}}
        events: [{kind: battle_fought, winner: Red, how: conceded}]
        state: {locations: {Forge: {holder: Red}}}

  players who both ask for paper get it:
    steps:
      - *at_forge
      - orders: {Blue: {paper: "1.1"}, Red: {paper: "1.1"}}
        dice: {paper/Red: 6}
        events: [{kind: battle_fought, winner: Red, how: paper agreed}]

  a player who concedes a larger game does not roll on paper:
    steps:
      - *three_at_abbey
      - orders: {Blue: {paper: "1.1"}, Red: {paper: "1.1"}, Green: {concede: "1.1"}}
        events: [{kind: battle_fought, winner: null, scores: [[Blue, {}], [Red, {}]]}]

  a dispute goes to the GM, and the ratings sent with it stand:
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 Red\nrating: 111", Blue: dispute]
        events: [{kind: battle_referred, referee: GM}]
      - readings: {Blue: {"rating: 120": "! with next week's orders"}}
        orders: {GM: "ruling: 1.1 Blue"}
        state:
          locations: {Forge: {holder: Blue}}
          warbands: {Red: {rating: 111, owes_rating: false}, Blue: {owes_rating: true}}

  with no ruling in time, paper decides from the ratings before the game:
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 Red\nrating: 900", Blue: dispute]
      - dice: {paper/Blue: 5}
        events:
          - {kind: battle_fought, how: no ruling, scores: [[Blue, total: 1500], [Red, total: 1300]]}

  table quarters give a plain win, which a report by name agrees with:
    campaign: {scenarios: Armies in the Mist}
    steps:
      - *at_forge
      - mail: [Red: "result: 1.1 quarters 9-1, 5-5, 2-2, 0-0", Blue: "result: 1.1 Red"]
        events: [{kind: battle_fought, winner: Red, how: agreed}]

  mixed sends every game to the table:
    campaign: {rules: {battles: mixed}}
    <<: *at_forge
    next: {name: results}

  on paper a warband scores its rating times 2D6 + 5, and 110% wins:
    campaign: {<<: *paper, players: [{<<: *red, rating: 110}, *blue]}
    <<: *at_forge
    events: [{kind: battle_fought, winner: Red, scores: [[Red, total: 1430], [Blue, total: 1300]]}]
    next: {turn: 2}

  on paper anything under 110% is a draw:
    campaign: {<<: *paper, players: [{<<: *red, rating: 109}, *blue]}
    <<: *at_forge
    events: [{kind: battle_fought, winner: null}]

  on paper the best two scores decide a larger game:
    campaign: *paper
    <<: *three_at_abbey
    dice: {paper/Red: [6, 6], paper/Green: [6, 5], paper/Blue: 1}
    events:
      - kind: battle_fought
        winner: null
        scores: [[Red, total: 1700], [Green, total: 1600], [Blue, total: 700]]
    next: {name: regrouping}
