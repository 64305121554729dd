led: &led
  players:
    - {<<: *blue, armies: [{<<: *host500, heroes: {Vale: 100}}, {name: Van, points: 500}]}
    - *red

cases:
  # In a draw, Host loses 125 points: a quarter, so Vale falls on a D100 of 25 or less.
  on paper a hero runs the same risk as the army's points:
    campaign: *led
    orders: *attack
    dice: {<<: *breach, "*/falls/Vale/*": 26}
    state: {players: {Blue: {armies: {Host: {points: 375, heroes: {Vale: 100}}}}}}

  a fallen hero returns to play on a 5:
    campaign: *led
    orders: *attack
    dice: {<<: *breach, "*/falls/Vale/*": 25, "*/fate/Blue/Vale": 5}
    events: [{kind: losses, army: Host, left: 375, fallen: [Vale]}]
    state: {players: {Blue: {armies: {Host: {points: 475, heroes: {Vale: 100}}}}}}

  on a 3 the hero misses a season in the capital, and may then join an army there:
    campaign: *led
    steps:
      - orders: *attack
        dice: {<<: *breach, "*/fate/Blue/Vale": 3}
        state: {players: {Blue: {armies: {Host: {points: 375}}, resting: [{name: Vale}]}}}
      - readings: {Blue: {"transfer: Vale to Van": "! can join an army from season 3"}}
      - readings: {Blue: {"transfer: Vale to Host": "! Vale is in Wick and Host in Weald"}}
        orders: {Blue: "transfer: Vale to Van"}
        state: {players: {Blue: {armies: {Van: {points: 600}}, resting: []}}}

  on a 2 the hero is dead, and cannot be used again:
    campaign: *led
    steps:
      - orders: *attack
        dice: {<<: *breach, "*/fate/Blue/Vale": 2}
        state: {players: {Blue: {dead: [Vale]}}}
      - readings: {Blue: {"reinforce: Van 100\nhero: vale 100 in Van": "! cannot be used again"}}

  an army left with 100 points is destroyed, and a 6 only injures its hero:
    campaign:
      players: [{<<: *blue, armies: [{<<: *host500, heroes: {Vale: 100}}]}, {<<: *red, armies: [*guard1000]}]
    orders: *attack
    dice: {<<: *breach, "*/falls/*": 100, "*/fate/Blue/Vale": 6}
    events: [{kind: losses, army: Host, left: 100}, {kind: army_destroyed}, {kind: hero_rolled, fate: injured}]

  an army left with 101 points survives:
    campaign: {players: [{<<: *blue, armies: [{<<: *host500, points: 505}]}, {<<: *red, armies: [*guard1000]}]}
    orders: *attack
    dice: *breach
    state: {players: {Blue: {armies: {Host: {points: 101}}}}}

  a new hero comes out of points bought in the same season:
    campaign: {players: [{<<: *blue, tokens: 4, armies: [*home]}, *red]}
    readings: {Blue: {"hero: Vale 150 in Host": "! has 0 of those to spare"}}
    orders: {Blue: "hero: Vale, 150 points, in Host\nreinforce: Host 200"}
    state: {players: {Blue: {armies: {Host: {points: 700, heroes: {Vale: 150}}}}}}

  a hero transfers, points and all, to an army on the same tile that has room:
    campaign:
      players:
        - <<: *blue
          armies:
            - {<<: *home, heroes: {Vale: 100}}
            - {name: Van, points: 500}
            - {name: Full, points: 950}
            - {name: Few, points: 250, heroes: {Ash: 150}}
        - *red
    readings:
      Blue:
        "transfer: Vale to Full": "! would take Full over 1,000"
        "transfer: Ash to Van": "! Few would have 100 points or fewer"
    orders: {Blue: "transfer: Vale to Van\nmove: Van to Weald"}
    state: {players: {Blue: {armies: {Host: {points: 400}, Van: {points: 600, at: Weald}}}}}

  a hero teleports to an army, which can then only defend:
    campaign:
      players:
        - <<: *blue
          buildings: {Wick: teleporter}
          armies: [*host500, {name: Van, points: 500, heroes: {Vale: 100}}]
        - *red
    orders: {Blue: "teleport: Vale to Host\nchallenge: Host at East"}
    problems: {Blue: can only defend}
    state: {players: {Blue: {armies: {Host: {points: 600, heroes: {Vale: 100}}, Van: {points: 400}}}}}

  an army holds four named heroes:
    campaign: {players: [{<<: *blue, tokens: 1, armies: [{<<: *home, heroes: {A: 50, B: 50, C: 50}}]}, *red]}
    orders: {Blue: "reinforce: Host 50\nhero: D 25 in Host\nhero: E 25 in Host"}
    problems: {Blue: The limit is 4}

  or as many as the GM sets, by transfer too:
    campaign:
      rules: {most named heroes: 1}
      players: [{<<: *blue, armies: [{<<: *home, heroes: {A: 50}}, {name: Van, points: 500, heroes: {B: 50}}]}, *red]
    readings: {Blue: {"transfer: B to Host": "! Host has no room for another named hero"}}
