kabal: &kabal {<<: *blue, faction: Dark Eldar}
orks: &orks {<<: *blue, faction: Orks, tokens: 10}
nids: &nids {<<: *blue, faction: Tyranids}
six: &six {Blue: "raise: [A 500, B 500, C 500, D 500, E 500, F 500, G 500]"}

cases:
  Dark Eldar gain a point for an army destroyed, and then move two tiles:
    campaign: {players: [{<<: *kabal, armies: [*host1000]}, {<<: *red, armies: [*guard500]}]}
    steps:
      - readings: {Blue: {"move: Host to Wick then Marsh": "! one tile in a season"}}
        orders: *attack
        dice: *breach
      - readings: {Blue: {"consolidate: Host to Weald then Wick": "! consolidate by one tile"}}
        orders: {Blue: "move: Host to Weald then Marsh"}
        state: {players: {Blue: {arena: 1, armies: {Host: {at: Marsh}}}}}

  Dark Eldar against the 500-point defence gain nothing, though it is wiped out:
    campaign: {players: [{<<: *kabal, armies: [*host1000]}, *red]}
    orders: *attack
    dice: *breach
    events: [{kind: losses, army: null, left: 100}]
    state: {players: {Blue: {arena: 0}}}

  an army that the Dark Eldar beat and leave no retreat counts too:
    campaign:
      players: [{<<: *kabal, armies: [*host750]}, {<<: *red, tiles: [North], armies: [{<<: *guard500, at: North}]}]
    orders: {Blue: "challenge: Host at North"}
    dice: *breach
    state: {players: {Blue: {arena: 1}}}

  with two points they consolidate twice, and have no Reavers yet:
    campaign: {players: [{<<: *kabal, arena: 2, armies: [*host750]}, *red]}
    orders: {Blue: "challenge: Host at East\nconsolidate: Host to Weald then Wick"}
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 750}, {points: 500}]}]
    state: {players: {Blue: {armies: {Host: {at: Wick}}}}}

  three points bring Reavers, the rewards add up, and no point is spent:
    campaign: {players: [{<<: *kabal, arena: 3, tiles: [Nook, North], armies: [{<<: *home, points: 750}]}, *red]}
    orders: {Blue: "move: Host to Nook then North\nchallenge: Host at East\nconsolidate: Host to North then Nook"}
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 815}, {points: 500}]}]
    state: {players: {Blue: {arena: 3, armies: {Host: {at: Nook}}}}}

  Eldar have Wraithguard when they defend, and not when they attack:
    campaign:
      players: [{<<: *blue, faction: Eldar, armies: [*host500]}, {<<: *red, faction: Eldar, armies: [*guard500]}]
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 500}, {points: 660}]}]

  each defending Eldar army has five Wraithguard:
    campaign:
      players: [{<<: *blue, armies: [*host500]}, {<<: *red, faction: Eldar, armies: [*guard500, {<<: *guard500, name: Rear}]}]
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, scores: [{points: 500}, {points: 1320}]}]

  a Necron capital pays D6 into a purse for armies, which pays first:
    campaign: {players: [{<<: *blue, faction: Necrons, tokens: 4}, *red]}
    steps:
      - dice: {tokens/Wick: 6}
        state: {players: {Blue: {tokens: 7, purse: 6}}}
      - readings: {Blue: {"build: rough defence at Wick": "! costs 10 tokens, and you have 7"}}
        orders: {Blue: "raise: Van 500"}
        events: [{kind: army_raised, purse: -6, tokens: -4}]

  Necrons may have six armies:
    campaign: {players: [{<<: *blue, faction: Necrons, tokens: 70}, *red]}
    orders: *six
    problems: {Blue: You have 6 armies}

  and so may Tyranids:
    campaign: {players: [{<<: *nids, tokens: 70}, *red]}
    orders: *six
    problems: {Blue: You have 6 armies}

  Tyranids add 50 points after losses for beating an army:
    campaign: {players: [{<<: *nids, armies: [*host750]}, {<<: *red, armies: [*guard500]}]}
    orders: *attack
    dice: *breach
    state: {players: {Blue: {armies: {Host: {points: 725}}}}}

  but not for the 500-point defence:
    campaign: {players: [{<<: *nids, armies: [*host750]}, *red]}
    orders: *attack
    dice: *breach
    state: {players: {Blue: {armies: {Host: {points: 675}}}}}

  nor past 1,000:
    campaign: {players: [{<<: *nids, armies: [*host1000]}, {<<: *red, armies: [{<<: *guard500, points: 200}]}]}
    orders: *attack
    dice: *breach
    events: [{kind: swarm_fed, points: 20}]

  nor for a draw:
    campaign: {players: [{<<: *nids, armies: [*host500]}, {<<: *red, armies: [*guard500]}]}
    orders: *attack
    dice: *breach
    state: {players: {Blue: {armies: {Host: {points: 375}}}}}

  one Waaagh of 10 tokens serves any armies, to seize a tile or to challenge:
    campaign: {players: [{<<: *orks, armies: [*host750, {name: Van, points: 500}]}, *red]}
    orders: {Blue: "waaagh: Van to Nook\nwaaagh: Host at East"}
    dice: {waaagh/Blue/Host: 5, "*/wrecks/*": 100}
    state: {players: {Blue: {tiles: [East, Nook, Weald, Wick], tokens: 13}}}

  a Waaagh is in place of consolidating, and must be paid for:
    campaign: {players: [{<<: *orks, armies: [*host750]}, {<<: *red, faction: Orks, armies: [*guard500]}]}
    readings:
      Blue: {"waaagh: Host to Nook\nconsolidate: Host to Wick": "! Only one", "waaagh: Host to Wick": "! To go there, consolidate"}
      Red: {"waaagh: Guard to Nest": "! costs 10 tokens, and you have 0"}
    orders: {Red: "waaagh: Guard to Nest"}
    problems: {Red: costs 10 tokens}
    events: [{kind: order_refused, order: "waaagh: Guard to Nest"}]

  the season's wrecks may pay for a Waaagh:
    campaign: &poor {rules: *table, players: [{<<: *orks, tokens: 8, armies: [*host1000]}, *red]}
    steps:
      - {orders: *attack, dice: *breach}
      - orders: {Blue: "result: 1.1 Blue, wrecks 2\nwaaagh: Host to Nest"}
        cautions: {Blue: [Nobody has given your losses, 2 tokens short]}
        state: {tiles: {Nest: {owner: Blue}}}

  and if they fall short, nothing is spent:
    campaign: *poor
    steps:
      - {orders: {Blue: "challenge: Host at East\nwaaagh: Host to Nest"}, dice: *breach}
      - orders: {Blue: "result: 1.1 Blue, wrecks 1"}
        events: [{kind: order_refused, reason: "It cost 10 tokens, and you had 9 when the fighting ended."}]
        no events: [{kind: waaagh_called}]

  a Waaagh that no army can join costs nothing:
    campaign: {players: [{<<: *orks, armies: [*host750]}, {<<: *red, armies: [*guard500]}]}
    orders: {Blue: "waaagh: Host to North", Red: "move: Guard to North"}
    events: [{kind: order_refused, reason: An army of Red already stands in North.}]
    state: {players: {Blue: {tokens: 17}}, tiles: {North: {owner: Red}}}

  a Waaagh after a table result opens another results step, and there it ends:
    campaign: {rules: *table, players: [{<<: *orks, armies: [*host1000]}, {<<: *red, tiles: [East, Spur], armies: [*guard500]}]}
    steps:
      - {orders: *attack, dice: *breach}
      - mail:
          - Blue: "result: 1.1 Blue, left Host 800, Guard 200, wrecks 3\nwaaagh: Host at Edge"
          - Red: confirm
        dice: {waaagh/Blue/Host: 6}
        events: [{kind: wrecks_looted, tokens: 3}, {kind: waaagh_called, tokens: -10}]
        next: {turn: 1, name: results-2, notes: ["Battle 1.2 at Edge: Blue against Red"]}
      - readings:
          Blue: {"waaagh: Host at Spur": "! Consolidation is over", "consolidate: Host to East": "! Consolidation is over"}
        orders: {Blue: "result: 1.2 Blue, left Host 700, Guard 0, wrecks 0"}
        state: {turn: 2, players: {Blue: {tiles: [East, Edge, Weald, Wick]}, Red: {capital: Spur}}}

  # Host loses 10% and has three vehicles. The defence loses 50% and has two.
  on paper, dice wreck each side's vehicles in proportion to its losses:
    campaign: {players: [{<<: *orks, armies: [*host750]}, *red]}
    orders: *attack
    dice: {<<: *breach, "*/wrecks/Host": [10, 11, 90], "*/wrecks/Defence": [50, 51]}
    events: [{kind: wrecks_looted, tokens: 2}]

  on a 4 any enemy tile becomes a Tau province, which pays the Tau and keeps its owner:
    readings:
      Blue: {"convert: North": "! Only an enemy's tile", "convert: East\nconvert: Edge": '! Only one "convert"'}
    orders: {Blue: "convert: Edge"}
    state: {tiles: {Edge: {owner: Red, province_of: Blue}}, players: {Blue: {tokens: 11}, Red: {tokens: 3}}}

  on a 3 it does not:
    orders: {Blue: "convert: East"}
    dice: {convert/Blue: 3}
    state: {tiles: {East: {province_of: null}}}

  envoys come after consolidation, and do nothing where an army stands:
    campaign: &tau {players: [*blue, {<<: *red, armies: [{name: Guard, points: 500}]}]}
    orders: {Blue: "convert: East", Red: "consolidate: Guard to East"}
    events: [{kind: order_refused, reason: ~An army stood in East}]

  a Tau province is retaken by moving an army in, even one that moves on:
    campaign: *tau
    steps:
      - orders: {Blue: "convert: East"}
        state: {players: {Blue: {tokens: 10}, Red: {tokens: 4}}}
      - orders: {Red: "move: Guard to East\nconsolidate: Guard to Edge"}
        events: [{kind: province_recovered, tile: East, former: Blue}]
        state: {players: {Blue: {tokens: 17}, Red: {tokens: 11}}}

  a province ends when its tile changes hands:
    campaign: {players: [*blue, {<<: *green, armies: [{name: Band, at: South, points: 750}]}, *red]}
    steps:
      - orders: {Blue: "convert: East"}
      - orders: {Green: "challenge: Band at East"}
        dice: *breach
        state: {tiles: {East: {owner: Green, province_of: null}}}

  priority settles which of two Tau converts a tile:
    campaign: {players: [*blue, *green, *red]}
    orders: {Blue: "convert: East", Green: "convert: East"}
    state: {tiles: {East: {province_of: Blue}}}

  a Necron capital that is a province pays the Tau in ordinary tokens:
    campaign: {players: [*blue, {<<: *red, faction: Necrons}]}
    orders: {Blue: "convert: Edge"}
    dice: {tokens/Edge: 6}
    state: {players: {Blue: {tokens: 13, purse: 0}, Red: {tokens: 3, purse: 0}}}
