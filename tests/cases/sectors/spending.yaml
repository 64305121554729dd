cases:
  a tile pays D3 and a capital D3+1, before orders are asked for:
    dice: {tokens/Wick: 1, tokens/Weald: 3}
    state: {turn: 2, players: {Blue: {tokens: 5}}}

  priority is rolled each season, the highest first:
    dice: {priority/Blue: 2, priority/Red: 6}
    state: {priority: [Red, Blue]}

  lots settle a tie for priority:
    dice: {tie/priority/Red: 1}
    state: {priority: [Red, Blue]}

  a token buys 50 points for an army in the capital:
    campaign: {players: [{<<: *blue, tokens: 5, armies: [*home]}, *red]}
    readings:
      Blue:
        "reinforce: Host 4 tokens": Reinforce Host with 200 points
        "reinforce: 200 points to host": Reinforce Host with 200 points
        "reinforce: Host 4": "! Points come in fifties"
        "reinforce: Host 300": "! costs 6 tokens, and you have 5"
    orders: {Blue: "reinforce: Host 200"}
    events: [{kind: reinforced, tokens: -4, now: 700}]

  an army elsewhere is not reinforced, and nothing is spent:
    campaign: {players: [{<<: *blue, tokens: 5, armies: [*host500]}, *red]}
    orders: {Blue: "reinforce: Host 200"}
    problems: {Blue: "Only an army that starts the season in your capital, Wick"}
    state: {players: {Blue: {tokens: 12, armies: {Host: {points: 500}}}}}

  an army never exceeds 1,000 points, and the last few cost a whole token:
    campaign: {players: [{<<: *blue, tokens: 5, armies: [{<<: *home, points: 930}]}, *red]}
    readings:
      Blue:
        "reinforce: Host 150": "! has room for 70 more"
        "reinforce: Host 100": Reinforce Host with 70 points
    orders: {Blue: "reinforce: Host to full"}
    events: [{kind: reinforced, tokens: -2, now: 1000}]

  a new army needs 500 points, starts in the capital and may move at once:
    campaign: {players: [{<<: *blue, tokens: 10}, *red]}
    readings: {Blue: {"raise: Van 450": "! from 500 to 1,000", "raise: Van 550": "! costs 11 tokens"}}
    orders: {Blue: "move: Van to Weald\nraise: Van 500"}
    events: [{kind: army_raised, at: Wick, tokens: -10}]
    state: {players: {Blue: {armies: {Van: {at: Weald, points: 500}}}}}

  five armies are the most:
    campaign: {players: [{<<: *blue, tokens: 60}, *red]}
    orders: {Blue: "raise: [A 500, B 500, C 500, D 500, E 500, F 500]"}
    problems: {Blue: You have 5 armies}
    state: {players: {Blue: {tokens: 17}}}

  the five purchases cost 10, 20, 20, 10 and 25:
    campaign: {players: [{<<: *blue, tokens: 85}, *red]}
    orders:
      Blue: |
        build: rough made defence at Weald
        build: rocket battery at Weald
        build: a force field on Weald
        buy: artillery bombardment
        build: teleportation
    events:
      - {kind: built, building: rough defence, tokens: -10}
      - {kind: built, building: rocket battery, tokens: -20}
      - {kind: built, building: force field, tokens: -20}
      - {kind: bombardment_bought, tokens: -10}
      - {kind: built, building: teleporter, tile: Wick, tokens: -25}
    state: {players: {Blue: {tokens: 7, bombardments: 1}}}

  each bad purchase gets its reason, and the good ones stand:
    campaign: {players: [{<<: *blue, tokens: 35}, *red]}
    orders:
      Blue: |
        build: force field at East
        build: teleporter at Weald
        build: shrine at Wick
        build: force field at Wick
        build: force field at Wick
        build: rocket battery at Wick
        build: rough defence at Wick
    problems:
      Blue:
        - East is not yours
        - only in your capital
        - Only Chaos Space Marines
        - has a force field already
        - costs 20 tokens, and you have 15
    state: {players: {Blue: {tokens: 12}}, tiles: {Wick: {buildings: [force field, rough defence]}}}

  a teleport goes from the capital to any own tile, in the season that it is built:
    campaign: {players: [{<<: *blue, tiles: [Nest], tokens: 25, armies: [*home]}, *red]}
    orders: {Blue: "build: teleporter\nteleport: Host to Nest\nchallenge: Host at East"}
    problems: {Blue: can only defend after a teleport}
    state: {players: {Blue: {armies: {Host: {at: Nest}}}}}

  a teleporter serves once a season, for the capital and own tiles alone:
    campaign:
      players:
        - {<<: *blue, buildings: {Wick: teleporter}, armies: [*home, {name: Van, points: 500}, {name: Far, at: Weald, points: 500}]}
        - {<<: *red, armies: [*home]}
    readings:
      Blue:
        "teleport: Host to Nest": "! Nest is not yours"
        "teleport: Far to Wick": "! starts the season in your capital"
        "teleport: Host to Weald\nteleport: Van to Weald": '! Only one "teleport"'
        "teleport: Host to Weald\nmove: Host to Nook": "! can only defend"
        "teleport: Host to Weald\nconsolidate: Host to Wick": "! can only defend"
      Red: {"teleport: Host to East": "! no teleporter"}

  a teleported army defends:
    campaign:
      players:
        - {<<: *blue, armies: [*host500]}
        - {<<: *red, buildings: {Edge: teleporter}, armies: [{name: Guard, points: 750}]}
    orders: {<<: *attack, Red: "teleport: Guard to East"}
    dice: *breach
    events: [{kind: battle_fought, outcome: {winner: 1, margin: solid}}]
