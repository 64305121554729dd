daemons: &daemons {<<: *blue, faction: Daemons, tokens: 15, armies: [{<<: *home, points: 750}]}
shrine: &shrine
  players: [{<<: *blue, faction: Chaos Space Marines, armies: [*host750], buildings: {Weald: shrine}}, *red]
prayer: &prayer {Blue: "challenge: Host at East with prayer"}

cases:
  an incursion costs 15, and goes from the capital to any tile but a capital:
    campaign:
      players:
        - {<<: *daemons, armies: [*home, {name: Van, points: 500}, {name: Far, at: Weald, points: 500}]}
        - *red
    readings:
      Blue:
        "incursion: Host to Edge": "! Edge is a capital"
        "incursion: Far to Nest": "! starts the season in your capital"
        "incursion: Host to Nest\nincursion: Van to Spur": '! Only one "incursion"'
        "incursion: Host to Nest\nmove: Host to North": "! The incursion is the move"
        "incursion: Host to East with bombardment": "! costs 10 tokens, and you have 0"
      Red: {"incursion: Host to Nest": "! is for Chaos Daemons only"}
    orders: {Blue: "incursion: Host to Nest"}
    events: [{kind: warped, tokens: -15}, {kind: claimed, tile: Nest}]

  an incursion onto an enemy tile rolls to breach, and a win takes it:
    campaign: {players: [*daemons, *red]}
    orders: &warp {Blue: "incursion: Host to East"}
    dice: {incursion/Blue/Host: 5}
    state: {tiles: {East: {owner: Blue}}}

  a failed breach leaves the daemons in the capital, whose battery was no help:
    campaign: {players: [{<<: *daemons, buildings: {Wick: rocket battery}}, *red]}
    orders: *warp
    events: [{kind: breach_rolled, total: 4, breached: false}]
    state: {players: {Blue: {tokens: 7, armies: {Host: {at: Wick}}}}}

  beaten daemons reappear in the capital:
    campaign: {players: [*daemons, {<<: *red, armies: [*guard1000]}]}
    orders: *warp
    dice: {incursion/Blue/Host: 5}
    state: {players: {Blue: {armies: {Host: {at: Wick, points: 488}}}}}

  unless they were destroyed:
    campaign: {players: [{<<: *daemons, armies: [*home]}, {<<: *red, armies: [*guard1000]}]}
    orders: *warp
    dice: {incursion/Blue/Host: 5}
    state: {players: {Blue: {armies: {Host: (absent)}}}}

  daemons may land on Templars who are building, and contest the tile:
    campaign: {players: [*daemons, {<<: *red, faction: Black Templars, armies: [*guard500]}]}
    steps:
      - orders: {Red: "move: Guard to Nest\nfortify: Guard"}
      - orders: {Blue: "incursion: Host to Nest"}
        state: {tiles: {Nest: {owner: Blue, buildings: []}}}

  a shrine costs 10, and on a 5 a spawn joins the attack:
    campaign: {players: [{<<: *blue, faction: CSM, tokens: 10, armies: [*host750]}, *red]}
    readings: {Blue: {"challenge: Host at East with prayer": "! from a tile with a shrine"}}
    orders: {Blue: "build: shrine at Weald\nchallenge: Host at East with prayer"}
    dice: {<<: *breach, prayer/Blue/Host: 5}
    events: [{kind: built, tokens: -10}, {kind: battle_fought, scores: [{points: 790}, {points: 500}]}]

  on a 3 one unit re-rolls:
    campaign: *shrine
    orders: *prayer
    dice: {<<: *breach, prayer/Blue/Host: 3}
    events: [{kind: battle_fought, scores: [{points: 775}, {points: 500}]}]

  on a 2 the challenge ceases:
    campaign: *shrine
    orders: *prayer
    dice: {prayer/Blue/Host: 2}
    events: [{kind: prayed, blessing: null}]
    no events: [{kind: breach_rolled}]

  daemons may use a shrine that they cannot build, and others may not:
    campaign:
      players:
        - {<<: *daemons, armies: [*host750], buildings: {Weald: shrine}}
        - {<<: *red, armies: [*guard500], buildings: {East: shrine}}
    readings:
      Blue:
        "challenge: Host at East, pray": Host challenges for East with prayer
        "build: shrine at Wick": "! Only Chaos Space Marines can build"
      Red: {"challenge: Guard at Weald with prayer": "! Only Chaos Daemons and Chaos Space Marines"}

  an illegal incursion leaves room for a legal one below it:
    campaign: {players: [{<<: *blue, faction: Chaos Daemons, tokens: 15, armies: [*home]}, *red]}
    orders: {Blue: "incursion: Host to Edge\nincursion: Host to Nest"}
    problems: {Blue: [is a capital]}
    state: {tiles: {Nest: {owner: Blue}}}
