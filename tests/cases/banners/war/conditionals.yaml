# Red is the seer. Unless its conditional fires, Host goes to Wick.
seer: &seer {<<: *red, race: Lizardmen}
foreseen: &foreseen {players: [*seer, *blue, *green]}
verdicts:
  - &so [{kind: vision, realm: Red, came_true: true}]
  - &not_so [{kind: vision, realm: Red, came_true: false}]
rich_south: &rich_south
  territories:
    <<: *land
    South: {hex: [1, 1], size: 402, picks: {characters: 2, rare: 1}}
    Wick: {hex: [0, 0], size: 400, picks: {characters: 1, rare: 1}}
    Weald: {hex: [1, 0], size: 403, picks: {characters: 2}}
cases:
  a true conditional replaces the move, and only its author hears of it:
    campaign: *foreseen
    orders:
      Red: "move: Host to Wick\nconditional: If Opponent Blue moves to Spur, Then I move to Marsh."
      Blue: "move: Guard to Spur"
    events:
      - {kind: vision, came_true: true, seen_by: [Red]}
      - {kind: move_replaced, order: Host moves to Wick, seen_by: [Red]}
    state: {realms: {Red: {banners: {Host: {at: Marsh}}}}}
    secrets: {Blue: [vision, move_replaced], Red: [Guard]}

  a false conditional leaves the move, since another realm's march is not the one named:
    campaign: *foreseen
    orders:
      Red: "move: Host to Wick\nconditional: if Blue moves to Nest then Host to Marsh"
      Green: "move: Band to Nest"
    events: *not_so
    state: {realms: {Red: {banners: {Host: {at: Wick}}}}}

  it replaces the move of one banner only:
    campaign: {players: [{<<: *seer, banners: [*host, {<<: *host, name: Rear}]}, *blue]}
    orders: {Red: "move: {Host: Wick, Rear: Wick}\nconditional: if castle in Edge then Host holds"}
    state: {realms: {Red: {banners: {Host: {at: Weald}, Rear: {at: Wick}}}}}

  anyone is any other realm, an ally included:
    campaign: {players: [{<<: *seer, ally: Green}, *blue, {<<: *green, ally: Red}]}
    orders: {Red: "conditional: if anyone moves to Nest then Host to Wick", Green: "move: Band to Nest"}
    events: *so

  anyone is not the seer:
    campaign: *foreseen
    orders: {Red: "move: Host to Wick\nconditional: if anyone moves to Wick then Host holds"}
    events: *not_so

  holding in a territory is not moving to it:
    campaign: *foreseen
    orders: {Red: "conditional: if Blue moves to East then Host to Wick", Blue: "move: Guard holds"}
    events: *not_so

  a forced march moves to the territory that it passes through:
    campaign: {players: [*seer, {<<: *blue, territories: [East, Spur]}]}
    orders: {Red: "conditional: if Blue moves to Spur then Host to Wick", Blue: "move: Guard via Spur to Edge"}
    events: *so

  a move that then fails still counts:
    campaign: *foreseen
    orders: {Red: "conditional: if Blue moves to Weald then Host to East", Blue: "move: Guard to Weald"}
    events: [{kind: vision, came_true: true}, {kind: march_halted, realm: Blue, why: clash drawn}]

  a refused move does not count:
    campaign: *foreseen
    orders: {Red: "conditional: if Blue moves to Wick then Host to Wick", Blue: "move: Guard to Wick"}
    problems: {Blue: not next to East}
    events: *not_so

  a crossing moves to its goal in its second season, and not its first:
    campaign: *foreseen
    map: *river
    steps:
      - orders: {Red: &watch "conditional: if Blue moves to Weald then Host to Wick", Blue: "move: Guard to Weald"}
        events: *not_so
      - {orders: {Red: *watch}, events: *so}

  a move test can be negated:
    campaign: *foreseen
    steps:
      - orders: {Red: "conditional: if Blue does not move to Edge then Host holds"}
        events: *so
      - orders: {Red: "conditional: if nobody moves to Edge then Host holds", Blue: "move: Guard to Edge"}
        events: *not_so

  more compares with where the ordinary order leads:
    campaign: *foreseen
    map: *rich_south
    orders:
      Red: |
        move: Host to Wick
        conditional: If I will find more Champions in Territory South, I will go there instead of where my original orders indicate.
    events: *so
    state: {realms: {Red: {banners: {Host: {at: South}}}}}

  for a banner that holds that is where it stands, and equal is not more:
    campaign: *foreseen
    map: *rich_south
    orders: {Red: "conditional: if more champions in South then Host to South"}
    events: *not_so

  more can name what it is compared with, and be negated:
    campaign: *foreseen
    map: *rich_south
    steps:
      - {orders: {Red: "conditional: if more rare in South than East then hold"}, events: *so}
      - {orders: {Red: "conditional: if more rare in South than Wick then hold"}, events: *not_so}
      - {orders: {Red: "conditional: if South has no more rare than Wick then hold"}, events: *so}

  gold compares income:
    campaign: *foreseen
    map: *rich_south
    steps:   # Sizes of 400, 402 and 403 pay 200, 201 and 201.
      - {orders: {Red: "conditional: if more gold in South than Wick then hold"}, events: *so}
      - {orders: {Red: "conditional: if more gold in Weald than South then hold"}, events: *not_so}

  a castle is seen through the fog, and the map is not marked:
    campaign: *foreseen
    map: *fortress
    orders:
      Red: "move: Host to East\nconditional: If there is a castle in Territory East, I will stay here."
    events: [{kind: vision, came_true: true}, {kind: held, at: Weald}]
    views: {Red: {territories: {East: {known: null, castle: false}}}}

  an unfinished castle is no castle:
    campaign: {players: [*seer, {<<: *blue, gold: 1000}]}
    steps:
      - {orders: {Blue: "castle: East"}}
      - {orders: {Red: "conditional: if castle in East then hold"}, events: *not_so}
      - {orders: {Red: "conditional: if East has no castle then hold"}, events: *so}

  a banner is looked for as the season starts:
    campaign: *foreseen
    steps:
      - orders: {Red: "conditional: if banner in East then hold", Blue: "move: Guard to Edge"}
        events: *so
      - orders: {Red: "conditional: if banner in East then hold", Blue: "move: Guard to East"}
        events: *not_so
      - {orders: {Red: "conditional: if there is no banner in East then hold"}, events: *not_so}

  neither a garrison nor an ally is a hostile banner:
    campaign:
      players:
        - {<<: *seer, ally: Green}
        - {<<: *blue, banners: [{name: Watch, at: East, garrison: true, units: [*spears]}]}
        - {<<: *green, ally: Red}
    steps:
      - {orders: {Red: "conditional: if banner in East then hold"}, events: *not_so}
      - {orders: {Red: "conditional: if banner in North then hold"}, events: *not_so}

  the receipt is the same whatever the answer:
    campaign: *foreseen
    map: *fortress
    steps:
      - orders: {Red: "move: Host to Wick\nconditional: if castle in East then Host holds"}
        cautions: {Red: []}
        events: *so
      - orders: {Red: "move: Host to Wick\nconditional: if castle in South then Host holds"}
        cautions: {Red: []}
        events: *not_so

  there is one a season, with one test, for Lizardmen only, and its move must be legal:
    campaign: {players: [{<<: *seer, banners: [*host, {<<: *host, name: Rear}]}, *blue]}
    readings:
      Blue:
        "conditional: if castle in Wick then Guard holds": '! "conditional" is for Lizardmen only.'
      Red:
        "conditional: if castle in East then Host holds\nconditional: if castle in Edge then Rear holds": '! Only one "conditional" is allowed'
        "conditional: if castle in East and banner in East then Host holds": '! one simple test, with no "and"'
        "conditional: if Blue moves to South or Spur then Host holds": '! with no "or"'
        "conditional: if castle in East then Host holds else Host to East": "! has no else"
        "conditional: {if: castle in East, then: Host holds, else: Host to East}": "! has no else"
        "conditional: {if: castle in East, then: {Host: hold, Rear: Wick}}": "! one banner only"
        "conditional: if castle in East then Host holds and Rear to Wick": "! one banner only"
        "conditional: if castle in East then I stay here": "! Say which banner: Host or Rear."
        "conditional: if castle in East then Host to Edge": "! Edge is not next to Weald"
        "conditional: if Red moves to East then Host holds": "! You know your own orders."
