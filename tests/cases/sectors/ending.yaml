cases:
  a lost capital passes to the tile held longest:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, capital: East, tiles: [Spur, Edge]}]}
    orders: *attack
    dice: *breach
    state: {players: {Red: {capital: Spur}, Blue: {capital: Wick}}}

  a player with no tile is out, and the last one left wins:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, capital: East}]}
    orders: *attack
    dice: *breach
    events: [{kind: eliminated, player: Red}, {kind: campaign_won, winners: [Blue], ending: alone}]
    next: null

  a claim in the same season saves a player who loses the last tile:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, capital: East, armies: [*guard500]}]}
    orders: {<<: *attack, Red: "move: Guard to Edge"}
    dice: *breach
    state: {players: {Red: {capital: Edge, out: false}}}

  half the board wins at once:
    campaign: {rules: {}, players: [{<<: *blue, tiles: [Weald, Nook], armies: [*host500]}, *red]}
    steps:
      - orders: {Blue: "move: Host to North"}
        state: {finished: false}
      - orders: {Blue: "move: Host to Nest"}
        events: [{kind: campaign_won, winners: [Blue], ending: dominion, tiles: 5, of: 10}]

  after the last season the most tiles win:
    campaign: {rules: {seasons: 1}, players: [*blue, {<<: *red, armies: [*guard500]}]}
    orders: {Red: "move: Guard to North"}
    events: [{kind: campaign_won, winners: [Red], ending: time}]

  the twelfth season is the last, and equals share the victory:
    steps: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {state: {finished: false}}, {state: {winners: [Blue, Red]}}]
