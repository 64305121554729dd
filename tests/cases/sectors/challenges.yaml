cases:
  a 4 does not breach, and a 5 meets a defence of 500 points that then ceases to exist:
    campaign: {players: [{<<: *blue, armies: [*host750]}, *red]}
    steps:
      - readings:
          Blue:
            "challenge: East with Host": Host challenges for East
            "attack: {Host: East}": Host challenges for East
            "challenge: Host at Edge": "! Edge is not next to Weald, where Host will be. Choose East."
            "challenge: Host at Wick": "! Wick is yours already"
        orders: *attack
        events: [{kind: breach_rolled, total: 4, breached: false}]
        no events: [{kind: battle_fought}]
      - orders: *attack
        dice: *breach
        events: [{kind: defence_raised, size: 500}, {kind: conquered, tile: East, former: Red}]
        state: {players: {Blue: {armies: {Host: {at: East, points: 675}}}, Red: {armies: {Defence: (absent)}}}}

  an army may move and then challenge:
    campaign: {players: [{<<: *blue, armies: [{<<: *home, points: 750}]}, *red]}
    orders: {Blue: "challenge: Host at East\nmove: Host to Weald"}
    dice: *breach
    state: {tiles: {East: {owner: Blue}}}

  a rocket battery gives +1 from its tile, and a force field -1 against its own:
    campaign:
      players:
        - {<<: *blue, armies: [*host500], buildings: {Weald: rocket battery}}
        - {<<: *green, buildings: {South: force field}}
        - {<<: *red, armies: [*guard500], buildings: {Edge: rocket battery}}
    orders: {<<: *attack, Red: "challenge: Guard at South"}
    dice: {challenge/Blue/Host: 3, challenge/Red/Guard: 5}
    events:
      - {kind: breach_rolled, army: Host, modifiers: [[rocket battery, 1]], total: 4}
      - {kind: breach_rolled, army: Guard, modifiers: [[force field, -1]], breached: false}

  a bombardment gives +1, once:
    campaign: {players: [{<<: *blue, tokens: 10, armies: [*host750]}, *red]}
    steps:
      - orders: {Blue: "buy: bombardment"}
      - orders: {Blue: "challenge: Host at East with bombardment"}
        events: [{kind: bombarded, tokens: 0}, {kind: breach_rolled, total: 5, breached: true}]
        state: {players: {Blue: {bombardments: 0}}}

  a bombardment is spent when ordered, though the tile is breached first and no challenge is made:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, tokens: 10, armies: [*guard500]}]}
    readings: {Blue: {"challenge: Host at East with bombardment": "! costs 10 tokens, and you have 0"}}
    orders: {<<: *attack, Red: "challenge: Guard at Weald with bombardment"}
    dice: *breach
    events:
      - {kind: bombarded, player: Red, tokens: -10}
      - {kind: order_refused, reason: "Blue had breached East, so Guard stayed to defend."}

  priority decides which of two challengers is attacked first:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard500]}]}
    steps:
      - dice: {priority/Red: 6}
      - orders: {<<: *attack, Red: "challenge: Guard at Weald"}
        dice: *breach
        events: [{kind: battle_fought, place: Weald}]
        no events: [{kind: battle_fought, place: East}]

  a failed challenge does not stop the defender's own:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [*guard750]}]}
    orders: {<<: *attack, Red: "challenge: Guard at Weald"}
    dice: {challenge/Red/Guard: 6}
    state: {tiles: {Weald: {owner: Red}}}

  an army defends without the 500 points, and a beaten attacker is put back:
    campaign: {players: [{<<: *blue, armies: [*host500]}, {<<: *red, armies: [{<<: *guard500, points: 600}]}]}
    orders: *attack
    dice: *breach
    no events: [{kind: defence_raised}]
    state:
      tiles: {East: {owner: Red}}
      players: {Blue: {armies: {Host: {at: Weald, points: 325}}}, Red: {armies: {Guard: {points: 500}}}}

  a draw favours the defender:
    campaign: {players: [{<<: *blue, armies: [*host500]}, *red]}
    orders: *attack
    dice: *breach
    state: {tiles: {East: {owner: Red}}, players: {Blue: {armies: {Host: {at: Weald, points: 375}}}}}

  a rough defence counts on paper for whoever defends the tile, and passes with it:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, buildings: {East: rough defence}}]}
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 750}, {points: 550}]}]
    state: {tiles: {East: {owner: Blue, buildings: [rough defence]}}}

  a beaten defender retreats to its own tile next door, nearest the capital:
    campaign: {players: [{<<: *blue, armies: [*host750]}, {<<: *red, tiles: [East, North], armies: [*guard500]}]}
    orders: *attack
    dice: *breach
    state: {players: {Red: {armies: {Guard: {at: Edge, points: 250}}}}}

  a beaten defender with no such tile is destroyed:
    campaign:
      players:
        - {<<: *blue, armies: [*host750]}
        - {<<: *red, tiles: [North], armies: [{<<: *guard500, at: North}]}
    orders: {Blue: "challenge: Host at North"}
    dice: *breach
    events: [{kind: army_destroyed, army: Guard, battle: null, points: -250}]

  an army that has breached no longer defends its tile, and retreats from it if it falls:
    campaign:
      players:
        - {<<: *blue, armies: [*host500]}
        - {<<: *green, armies: [{name: Band, at: South, points: 750}]}
        - {<<: *red, armies: [*guard750]}
    orders: {<<: *attack, Green: "challenge: Band at Weald"}
    dice: *breach
    events: [{kind: defence_raised, tile: Weald}]
    state: {tiles: {Weald: {owner: Green}}, players: {Blue: {armies: {Host: {at: Wick, points: 250}}}}}

  one player's armies each roll, and those that breach fight as one and share the losses:
    campaign:
      players:
        - <<: *blue
          armies: [{<<: *host500, points: 600}, {name: Van, at: Weald, points: 400}, {name: Rear, at: Weald, points: 500}]
        - *red
    orders: {Blue: "challenge: [Host at East, Van at East, Rear at East]"}
    dice: {challenge/Blue/Host: 5, challenge/Blue/Van: 6}
    state:
      players: {Blue: {armies: {Host: {points: 570}, Van: {points: 380}, Rear: {points: 500, at: Weald}}}}

  a second attacker meets what is left of the one defence:
    campaign:
      players: [{<<: *blue, armies: [*host500]}, {<<: *green, armies: [{name: Band, at: South, points: 500}]}, *red]
    orders: &both {<<: *attack, Green: "challenge: Band at East"}
    dice: *breach
    events: [{kind: battle_fought, sides: [[Green], [Red]], scores: [{points: 500}, {points: 375}]}]
    state: {tiles: {East: {owner: Green}}}

  a second attacker meets the first, if the first has taken the tile:
    campaign:
      players: [{<<: *blue, armies: [*host750]}, {<<: *green, armies: [{name: Band, at: South, points: 1000}]}, *red]
    orders: *both
    dice: *breach
    events: [{kind: battle_fought, sides: [[Green], [Blue]], scores: [{points: 1000}, {points: 675}]}]
    state: {tiles: {East: {owner: Green}}, players: {Blue: {armies: {Host: {at: Weald, points: 338}}}}}

  with the defenders dead and their tile held, the next attacker walks in:
    campaign:
      players:
        - {<<: *blue, armies: [{<<: *host500, points: 120}]}
        - {<<: *green, armies: [{name: Band, at: South, points: 500}]}
        - {<<: *red, armies: [{<<: *guard500, points: 120}]}
    orders: *both
    dice: *breach
    events: [{kind: conquered, player: Green, unopposed: true}]
    no events: [{kind: defence_raised}]

  a challenge that cannot be paid for leaves room for one that can:
    campaign: {players: [{<<: *blue, tokens: 10, armies: [*host500, {<<: *host500, name: Van}]}, *red]}
    orders:
      Blue: "challenge: Host at East with bombardment\nchallenge: Van at East with bombardment\nchallenge: Van at East"
    problems: {Blue: [costs 10 tokens]}
    events: [{kind: breach_rolled, army: Host, total: 5}, {kind: breach_rolled, army: Van, total: 4}]
