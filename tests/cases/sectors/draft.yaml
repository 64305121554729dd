unplaced: &unplaced
  players: [{name: Blue, faction: Tau}, {name: Red, faction: Tau}]

cases:
  the highest roll picks first, and nobody starts beside an opponent:
    campaign: *unplaced
    orders: {Blue: "tiles: Wick, Nook, Edge", Red: "tiles: Wick"}
    dice: {draft/Blue: 2, draft/Red: 5}
    state: {players: {Red: {capital: Wick}, Blue: {capital: Edge}}}

  a capital is on the edge, and three more tiles join it in turn:
    campaign: *unplaced
    orders:
      Blue: "tiles: Weald, Wick, Spur, East, North, South"
      Red: "tiles: Edge, East, Nest, Spur"
    events:
      - {kind: drafted, player: Blue, tiles: [Wick, Weald, North, South], unwished: []}
      - {kind: drafted, player: Red, tiles: [Edge, East, Nest, Spur]}
    next: {turn: 1, title: Season 1}

  the judge picks for a silent player, far from the others, and splits the points evenly:
    campaign: *unplaced
    orders: {Blue: "tiles: Wick"}
    events: [{kind: no_orders, seen_by: [Red]}]
    state:
      players:
        Red:
          capital: Edge
          tiles: [East, Edge, Nest, Spur]
          armies: {First Cadre: {points: 750, at: Edge}, Second Cadre: {points: 750}}

  a player who is hemmed in starts with fewer than four, and a stated position sits the draft out:
    campaign:
      players: [{name: Blue, faction: Tau}, {<<: *red, tiles: [North, East, South, Weald]}]
    readings: {Red: {"tiles: Wick": "! Your starting tiles are settled"}}
    orders: {Blue: "tiles: Wick"}
    awaited: []
    state: {players: {Blue: {tiles: [Marsh, Nook, Wick]}, Red: {tokens: 0}}}

  armies of 500 to 1,000 share 1,500 points, and start in the capital:
    campaign: *unplaced
    orders:
      Blue: |
        tiles: Wick
        armies: {Tiny: 450, Huge: 1050, Van: 930, Main: 600, Rear: 570}
    problems:
      Blue: ["from 500 to 1,000", "from 500 to 1,000", Only 570 of your starting points are left]
    state: {players: {Blue: {armies: {Van: {points: 930, at: Wick}, Rear: {points: 570}}}}}

  points too few for another army swell those that there are:
    campaign: *unplaced
    orders: {Blue: "raise: Aces 800\nraise: Bows 500"}
    cautions: {Blue: [asked for no tiles, 200 of your points are in no army]}
    state: {players: {Blue: {armies: {Aces: {points: 1000}, Bows: {points: 500}}}}}

  a named hero is part of the starting points:
    campaign: *unplaced
    orders: {Blue: "raise: Van 1000\nhero: Old Vale 150 in Van"}
    state:
      players:
        Blue: {armies: {Van: {points: 1000, heroes: {Old Vale: 150}}, First Cadre: {points: 500}}}

  a season's orders wait for the first season:
    campaign: *unplaced
    readings:
      Blue:
        "build: force field at Wick": "! must wait for season 1"
        "tiles: Wikc": '! Did you mean "Wick"'
        "tiles: wick and nook": Ask for Wick, then Nook
        "raise: Army 2, 500 points": Raise Army 2, with 500 points
