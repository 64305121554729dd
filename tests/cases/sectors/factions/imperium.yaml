cases:
  Blood Angels start with a teleporter and a gunship:
    campaign:
      players:
        - {<<: *blue, faction: Blood Angels, armies: [*host750, {name: Van, points: 500}]}
        - *red
    orders: {Blue: "teleport: Van to Weald\nchallenge: Host at East"}
    dice: *breach
    events: [{kind: teleported, army: Van}, {kind: battle_fought, scores: [{points: 800}, {points: 500}]}]

  Space Marines start with a force field and a rocket battery, and Black Templars with a force field:
    campaign: {players: [{name: Blue, faction: Space Marines}, {name: Red, faction: Black Templars}]}
    orders: {Blue: "tiles: Wick", Red: "tiles: Edge"}
    state: {tiles: {Wick: {buildings: [force field, rocket battery]}, Edge: {buildings: [force field]}}}

  Space Marines and Dark Angels have a gunship, and Black Templars have none:
    campaign:
      players:
        - {<<: *blue, faction: Space Marines, armies: [*host500]}
        - {<<: *green, faction: Dark Angels, armies: [{name: Band, at: South, points: 500}]}
        - {<<: *red, faction: Black Templars, armies: [*guard1000]}
    orders: {<<: *attack, Green: "challenge: Band at East"}
    dice: *breach
    events:
      - {kind: battle_fought, scores: [{points: 550}, {points: 1000}]}
      - {kind: battle_fought, scores: [{points: 550}, {points: 950}]}

  Grey Knights breach on a 3:
    campaign: {players: [{<<: *blue, faction: Grey Knights, armies: [*host750]}, *red]}
    orders: *attack
    dice: {challenge/Blue/Host: 3}
    events: [{kind: breach_rolled, total: 5, breached: true}]

  Grey Knights against a force field need a 4:
    campaign:
      players:
        - {<<: *blue, faction: Grey Knights, armies: [*host750]}
        - {<<: *red, faction: Space Marines, capital: East, tiles: [Edge]}
    steps:
      - orders: *attack
        dice: {challenge/Blue/Host: 3}
        events: [{kind: breach_rolled, modifiers: [[Grey Knights, 2], [force field, -1]], breached: false}]
        views: {Blue: {me: {options: {Host: {targets: [{tile: East, needs: 4}]}}}}}
      - orders: *attack
        events: [{kind: breach_rolled, total: 5, breached: true}]

  Imperial Guard take a second step, ordered in advance, on a 5:
    campaign: &guard {players: [{<<: *blue, faction: Imperial Guard, armies: [*home]}, *red]}
    orders: {Blue: "move: Host to Weald then North"}
    dice: {second move/Blue/Host: 5}
    state: {tiles: {North: {owner: Blue}}}

  on a 4 the Guard stop short, and claim where they stop:
    campaign: *guard
    orders: {Blue: "move: Host to North via Nook"}
    events: [{kind: moved, path: [Wick, Nook], short_of: North}]
    state: {tiles: {Nook: {owner: Blue}, North: {owner: null}}}

  a challenge that hung on the second step fails with it:
    campaign: {players: [{<<: *blue, faction: Imperial Guard, tiles: [Nook, North], armies: [*home]}, *red]}
    orders: {Blue: "move: Host to Nook then North\nchallenge: Host at East"}
    events: [{kind: order_refused, reason: "Host was in Nook, which is not next to East."}]

  a second move is judged by the board after the first:
    campaign: {players: [{<<: *blue, faction: Imperial Guard, armies: [*home]}, {<<: *red, armies: [*guard500]}]}
    orders: {Blue: "move: Host to Weald then North", Red: "move: Guard to North"}
    dice: {second move/Blue/Host: 6}
    events: [{kind: moved, path: [Wick, Weald], why: An army of Red already stands in North.}]

  the Guard's defence has 600 points on a 6, and 500 on a 5:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, faction: Imperial Guard}]}
    steps:
      - {orders: *attack, dice: {<<: *breach, defence/East: 6}, events: [{kind: defence_raised, size: 600}]}
      - {orders: *attack, dice: {<<: *breach, defence/East: 5}, events: [{kind: defence_raised, size: 500}]}

  Sisters buy one chapel in the campaign, for 10 tokens, and it helps them defend:
    campaign: {players: [{<<: *blue, armies: [*host1000]}, {<<: *red, faction: Sisters, tokens: 30}]}
    steps:
      - orders: {<<: *attack, Red: "build: chapel at East"}
        dice: *breach
        events: [{kind: built, tokens: -10}, {kind: battle_fought, scores: [{points: 1000}, {points: 600}]}]
      - readings: {Red: {"build: chapel at Edge": "! only one chapel in the campaign"}}

  a chapel does nothing for others:
    campaign: {players: [{<<: *blue, armies: [*host1000]}, {<<: *red, buildings: {East: chapel}}]}
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 1000}, {points: 500}]}]

  other Sisters use a chapel that they have conquered:
    campaign:
      players:
        - {<<: *blue, faction: Sisters, armies: [*host1000]}
        - {<<: *red, faction: Sisters, buildings: {East: chapel}, armies: [{name: Guard, points: 500}]}
    steps:
      - {orders: *attack, dice: *breach}
      - orders: {Red: "challenge: Guard at East"}
        dice: *breach
        events: [{kind: battle_fought, scores: [{points: 500}, {points: 1025}]}]

  Black Templars take two seasons to claim a tile with a rough defence:
    campaign: &templars {players: [{<<: *blue, faction: Black Templars, armies: [*host750]}, *red]}
    steps:
      - orders: {Blue: "move: Host to North\nfortify: Host"}
        state: {tiles: {North: {owner: null, buildings: []}}}
      - state: {tiles: {North: {owner: Blue, buildings: [rough defence]}}}

  Templars who fortify an unowned tile can be attacked, and lose the work if beaten:
    campaign: {players: [{<<: *blue, faction: Black Templars, armies: [*host500]}, {<<: *red, armies: [*guard750]}]}
    steps:
      - &begun {orders: {Blue: "move: Host to North\nfortify: Host"}}
      - orders: {Red: "move: Guard to North"}
        state: {tiles: {North: {owner: Red, buildings: []}}, players: {Blue: {armies: {Host: {at: Weald, fortifying: false}}}}}

  Templars who beat off an attack finish the work:
    campaign: {players: [{<<: *blue, faction: Black Templars, armies: [*host750]}, {<<: *red, faction: Imperial Guard, armies: [*guard500]}]}
    steps:
      - *begun
      - readings: {Red: {"move: Guard to North then Nook": "! must stop and fight"}}
        orders: {Red: "move: Guard to North"}
        state: {tiles: {North: {owner: Blue, buildings: [rough defence]}}, players: {Red: {armies: {Guard: {at: East}}}}}

  Templars who walk away lose the work:
    campaign: *templars
    steps:
      - orders: {Blue: "move: Host to North\nfortify: Host"}
      - orders: {Blue: "move: Host to Nest"}
        cautions: {Blue: [half-built defence is lost]}
        state: {tiles: {North: {owner: null}, Nest: {owner: Blue, buildings: []}}}

  Templars may stay a season on a tile that they have won, but never build a second defence:
    campaign: *templars
    steps:
      - readings:
          Blue: {"fortify: Host\nchallenge: Host at East": "! Only one"}
          Red: {"fortify: Host": "! is for Black Templars only"}
        orders: *attack
        dice: *breach
      - orders: {Blue: "fortify: Host"}
        events: [{kind: fortified, tile: East, tokens: 0}]
      - readings: {Blue: {"fortify: Host": "! East has a rough defence already"}}

  Templars beaten while building retreat, and nothing is built:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, faction: Black Templars, armies: [*guard500]}]}
    orders: {<<: *attack, Red: "fortify: Guard"}
    dice: *breach
    state: {tiles: {East: {owner: Blue, buildings: []}, Edge: {buildings: [force field]}}}

  Dark Angels gain D3 for a hero and D6 for a named one, who is injured at best:
    campaign:
      rules: *table
      players:
        - {<<: *blue, faction: Dark Angels, armies: [*host750]}
        - {<<: *red, armies: [{<<: *guard500, heroes: {Kesh: 100}}]}
    steps:
      - {orders: *attack, dice: *breach}
      - orders: {Blue: "result: 1.1 Red, left Guard 300, fallen Kesh, heroes killed 2"}
        dice: {"*/Blue/captives": [1, 3], "*/Blue/captive/Kesh": 6, "*/fate/Red/Kesh": 6}
        events:
          - {kind: heroes_captured, hero: null, tokens: 4}
          - {kind: heroes_captured, hero: Kesh, tokens: 6}
          - {kind: hero_rolled, fate: injured}

  on paper, an army that loses half its points loses its unnamed hero on a 50:
    campaign: {players: [{<<: *blue, faction: Dark Angels, armies: [*host750]}, {<<: *red, armies: [*guard500]}]}
    orders: *attack
    dice: {<<: *breach, "*/heroes/Guard": 50, "*/captives": 2}
    events: [{kind: heroes_captured, tokens: 2}]

  the 500-point defence has no HQ to capture:
    campaign: {players: [{<<: *blue, faction: Dark Angels, armies: [*host750]}, *red]}
    orders: *attack
    dice: *breach
    events: [{kind: conquered}]
    no events: [{kind: heroes_captured}]

  the Guard's second step is for the move, and not for consolidation:
    campaign: {players: [{<<: *blue, faction: Guard, armies: [*home]}, *red]}
    readings: {Blue: {"consolidate: Host to Weald then Wick": "! consolidate by one tile"}}
