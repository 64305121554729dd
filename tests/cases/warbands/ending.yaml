cases:
  the campaign ends after the week that the GM sets:
    campaign: {rules: {weeks: 2}}
    steps:
      - {no events: [kind: campaign_won], next: {turn: 2}}
      - {events: [{kind: campaign_won, ending: time}], state: {turn: 2, finished: true}, next: null}

  each location scores its points, doubled for its holder's bonus locations:
    campaign:
      rules: {weeks: 1}
      players:
        - {name: Red, holds: [Mint, Abbey], bonus: [Mint, Gate]}
        - {name: Blue, holds: [Gate, Bridge, Crypt, Docks, Forge], bonus: [Mint, Bridge]}
    events: [{kind: campaign_won, winners: [Red], points: 7}]
    state: {warbands: {Red: {points: 7}, Blue: {points: 6}}}

  a tie is shared:
    campaign: {rules: {weeks: 1}, players: [{<<: *red, holds: Gate}, {<<: *blue, holds: [Abbey, Crypt]}, *white]}
    events: [{kind: campaign_won, winners: [Blue, Red], points: 2}]

  the last week's regrouping comes before the count:
    campaign: {rules: {weeks: 1}, players: [{<<: *red, rating: 105}, *blue]}
    steps:
      - *at_abbey
      - {<<: *blue_wins, no events: [kind: campaign_won]}
      - orders: {Blue: {abandon: Bridge}}
        events: [{kind: campaign_won, winners: [Blue], points: 1}]

  the number and worth of bonus locations are settings:
    campaign:
      rules: {weeks: 1, bonus locations: 1, bonus multiplier: 3}
      players: [{name: Red, holds: Mint, bonus: Mint}, {name: Blue, holds: Gate, bonus: Mint}]
    state: {warbands: {Red: {points: 9}, Blue: {points: 1}}}
