meeting: &meeting {Blue: "move: Host to North", Red: "move: Guard to North"}

cases:
  an army moves one tile, to its own or an empty one:
    campaign:
      players:
        - {<<: *blue, armies: [*host500]}
        - {<<: *red, armies: [{name: Guard, at: North, points: 500}]}
    readings:
      Blue:
        "move: host -> wick": Host moves to Wick
        "move: {Host: Nook}": Host moves to Nook
        "move: Host holds": ""
        "move: Host to Nest": "! Nest is not next to Weald"
        "move: Host to East": "! East belongs to Red, and can only be challenged"
        "move: Host to North": "! An army of Red already stands in North"
        "move: Host to Wick then Marsh": "! one tile in a season"

  an army claims the empty tile that it stops on, when the season ends:
    campaign: {players: [{<<: *blue, armies: [*host500]}, *red]}
    orders: {Blue: "move: Host to North"}
    events: [{kind: claimed, player: Blue, tile: North}, {kind: tokens_earned, player: Blue, tokens: 10}]

  a claim may be spelt out, and the army then does nothing else:
    campaign: {players: [{<<: *blue, armies: [*host500]}, *red]}
    readings:
      Blue:
        "claim: Host at North": "! To claim it, move Host there"
        "move: Host to North\nchallenge: Host at East": "! from a tile of yours, and Host will be in North"
    orders: {Blue: "move: Host to North\nclaim: Host at North\nconsolidate: Host to Weald"}
    problems: {Blue: is claiming the tile it stands on}
    state: {tiles: {North: {owner: Blue}}}

  an army that consolidates out of an empty tile does not claim it:
    campaign: {players: [{<<: *blue, armies: [*host500]}, *red]}
    orders: {Blue: "move: Host to Nook\nconsolidate: Host to Wick"}
    cautions: {Blue: [will not claim Nook]}
    state: {tiles: {Nook: {owner: null}}, players: {Blue: {armies: {Host: {at: Wick}}}}}

  two who enter one empty tile fight, the winner gains it and the loser retreats:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard750]}]}
    orders: *meeting
    state:
      tiles: {North: {owner: Red}}
      players:
        Blue: {armies: {Host: {at: Weald, points: 250}}}
        Red: {armies: {Guard: {at: North, points: 675}}}

  after a draw on an empty tile, both fall back:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard500]}]}
    orders: *meeting
    state:
      tiles: {North: {owner: null}}
      players: {Blue: {armies: {Host: {at: Weald, points: 375}}}, Red: {armies: {Guard: {at: East}}}}

  a loser whose way back is taken, with no tile of its own next door, is destroyed:
    campaign:
      players:
        - {<<: *blue, tiles: [], armies: [{<<: *host500, at: Nest}]}
        - {<<: *red, faction: Daemons, tokens: 15, armies: [*guard750, {name: Rear, points: 500}]}
    orders: {Blue: "move: Host to North", Red: "move: Guard to North\nincursion: Rear to Nest"}
    events: [{kind: army_destroyed, army: Host, battle: null}]

  three rivals fight in priority order, and the winner meets the next with what is left:
    campaign:
      players:
        - {<<: *blue, armies: [*host750]}
        - {<<: *green, tiles: [], armies: [{name: Band, points: 500}]}
        - {<<: *red, armies: [*guard1000]}
    orders: {Blue: "move: Host to South", Green: "move: Band to South", Red: "move: Guard to South"}
    events:
      - {kind: battle_fought, number: "1.1", sides: [[Blue], [Green]]}
      - {kind: battle_fought, number: "1.2", sides: [[Blue], [Red]], scores: [{points: 675}, {points: 1000}]}
    state: {tiles: {South: {owner: Red}}}

  an army set to withdraw if outnumbered leaves before the fight, and the choice stands:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard1000]}]}
    orders: {<<: *meeting, Blue: "move: Host to North\nwithdraw: if outnumbered"}
    no events: [{kind: battle_fought}]
    secrets: {Red: [outnumbered], "": [outnumbered]}
    state:
      tiles: {North: {owner: Red}}
      players: {Blue: {withdraw: if outnumbered, armies: {Host: {at: Weald, points: 500}}}}

  equal points are not outnumbered:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard500]}]}
    orders: {<<: *meeting, Blue: "move: Host to North\nwithdraw: if outnumbered"}
    events: [{kind: battle_fought}]

  if both always withdraw, nobody has the tile:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard1000]}]}
    orders: {Blue: "move: Host to North\nwithdraw: always", Red: "move: Guard to North\nwithdraw: always"}
    events: [{kind: withdrew, player: Blue}, {kind: withdrew, player: Red}]
    state: {tiles: {North: {owner: null}}}

  nobody withdraws from their own tile:
    campaign: {players: [{<<: *blue, armies: [*host1000]}, {<<: *red, armies: [*guard500]}]}
    orders: {<<: *attack, Red: "withdraw: always"}
    dice: *breach
    events: [{kind: army_destroyed, army: Guard}]

  consolidation is one more move, into an own tile only:
    campaign: {players: [{<<: *blue, tiles: [Weald, North], armies: [*home]}, *red]}
    readings:
      Blue:
        "consolidate: Host to Nook": "! only into your own tiles"
        "consolidate: Host to North": "! North is not next to Wick"
        "consolidate: Host to Weald then North": "! consolidate by one tile"
    orders: {Blue: "move: Host to Weald\nconsolidate: Host to North"}
    state: {players: {Blue: {armies: {Host: {at: North}}}}}

  a consolidation may count on a conquest, and fails without it:
    campaign: {players: [{<<: *blue, armies: [*host750, {name: Van, at: Weald, points: 500}]}, *red]}
    steps:
      - orders: &follow {Blue: "challenge: Host at East\nconsolidate: Van to East"}
        events: [{kind: order_refused, reason: East was not yours when the fighting ended.}]
      - orders: *follow
        dice: *breach
        state: {players: {Blue: {armies: {Van: {at: East}}}}}

  an army that meant to pass through has made no claim, though it stays after all:
    campaign: {rules: *table, players: [{<<: *blue, armies: [*host750, {name: Van, points: 500}]}, *red]}
    steps:
      - {orders: {Blue: "challenge: Host at East\nmove: Van to Nook\nconsolidate: Van to Weald"}, dice: *breach}
      - orders: {Blue: "result: 1.1 draw\nconsolidate: Van holds"}
        state: {tiles: {Nook: {owner: null}}, players: {Blue: {armies: {Van: {at: Nook}}}}}
