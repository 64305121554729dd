# Red's 2,000 points meet Blue's 1,000 and a defensive force of 400.
strong_red: &strong_red
  {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 190}]}]}
cases:
  a side scores its fieldable points times 2D6 plus five:
    campaign: *two
    orders: &attack {Red: "move: Host to East"}
    dice: {battle/*/Red: [2, 5], battle/*/Blue: [1, 3]}
    events:
      - kind: battle_account
        armies: [{score: {total: 12000}}, {score: {total: 12600}}]
        ratio: 105

  # The bands' edges, in a clash where both sides roll alike.
  just under 1.1 is a draw, which removes a quarter of the smaller side's points from each:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 199}, *spears]}]}, *blue]}
    orders: &swap {Red: "move: Host to East", Blue: "move: Guard to Weald"}
    events:
      - {kind: battle_fought, number: "1.1", outcome: {winner: null, margin: draw}}
      - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 25}]}
      - {kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 25}]}

  1.1 is a minor win, which removes 20% and 35%:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 200}, *spears]}]}, *blue]}
    orders: *swap
    events:
      - {kind: battle_fought, number: "1.1", outcome: {winner: 1, margin: minor}}
      - {kind: casualties, battle: "1.1", realm: Red, fallen: [{removed: 20}]}
      - {kind: casualties, battle: "1.1", realm: Blue, fallen: [{removed: 35}]}

  just under 1.35 is still a minor win:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 449}, *spears]}]}, *blue]}
    orders: *swap
    events: [{kind: battle_fought, number: "1.1", outcome: {margin: minor}}]

  1.35 is a solid win, which removes 15% and 50%:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 450}, *spears]}]}, *blue]}
    orders: *swap
    events:
      - {kind: battle_fought, number: "1.1", outcome: {winner: 1, margin: solid}}
      - {kind: casualties, battle: "1.1", realm: Red, fallen: [{removed: 15}]}
      - {kind: casualties, battle: "1.1", realm: Blue, fallen: [{removed: 50}]}

  just under 1.75 is still a solid win:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 849}, *spears]}]}, *blue]}
    orders: *swap
    events: [{kind: battle_fought, number: "1.1", outcome: {margin: solid}}]

  1.75 is a massacre, which removes 10% and 80%:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 850}, *spears]}]}, *blue]}
    orders: *swap
    events:
      - {kind: battle_fought, number: "1.1", outcome: {winner: 1, margin: massacre}}
      - {kind: casualties, battle: "1.1", realm: Red, fallen: [{removed: 10}]}
      - {kind: casualties, battle: "1.1", realm: Blue, fallen: [{removed: 80}]}

  the loser's share is of its own points, even when it is the larger:
    campaign: {players: [*strong_red, *blue]}
    orders: *attack
    dice: {battle/*/Red: 1, battle/*/Blue: 5}   # 14,000 against 21,000: a solid win
    events:
      - {kind: casualties, realm: Red, fallen: [{removed: 100}]}    # 50% of 2,000
      - {kind: casualties, realm: Blue, fallen: [{removed: 21}]}    # 15% of 1,400

  dice spread the removed over the units and the defensive force:
    campaign: *two
    orders: *attack
    # A draw: 25 models. The line is 90 Spears and then the force, so a 91 falls on the force.
    dice: {battle/*/Red: 6, battle/*/Blue/removed: [91, 91, 91, 1]}
    events: [{kind: casualties, realm: Blue, fallen: [{unit: Spears, removed: 22}]}]

  characters are removed last:
    campaign:
      players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 600}, {<<: *spears, models: 40}]}]}, *blue]
    orders: *attack
    # 13,000 against 18,200 is a solid win. All 40 Spears fall short of the 500 points due.
    events:
      - {kind: casualties, realm: Red, fallen: {Lord: {removed: 1}, Spears: {removed: 40}}}
      - {kind: casualties, realm: Blue, fallen: [{unit: Spears}]}

  baggage does not score, and a side with nothing else is massacred:
    campaign:
      players:
        - *red
        - {<<: *blue, banners: [{<<: *guard, units: [{<<: *spears, models: 9, minimum: 10}]}]}
      rules: {<<: *round, defensive force: 0}
    orders: *attack
    events:
      - {kind: battle_account, armies: [{}, {points: 0}], outcome: {margin: massacre}, ratio: null}

  a siege doubles the defenders' score, and a minor win is a draw:
    campaign: *unguarded
    map: *fortress
    orders: *attack
    events:   # 13,000 against 2 x 400 x 13 is 125%
      - {kind: battle_account, siege: true, armies: [{}, {points: 400, score: {total: 10400}}]}
      - {kind: battle_fought, outcome: {margin: draw}}
      - {kind: retreated, realm: Red}

  a solid win in a siege is a massacre, and the castle changes hands:
    campaign: *unguarded
    map: *fortress
    orders: *attack
    dice: {battle/*/Red: 5}   # 15,000 against 10,400 is 144%
    events:
      - {kind: battle_fought, outcome: {winner: 0, margin: massacre}}
      - {kind: casualties, realm: Red, fallen: [{removed: 4}]}   # 10% of 400, and not of 800
    state: {territories: {East: {owner: Red, castle: true}}}

  a solid win by a castle's defenders is a massacre too:
    campaign: *unguarded
    map: *fortress
    orders: *attack
    dice: {battle/*/Red: 1}   # 7,000 against 10,400 is 148%
    events:
      - {kind: battle_fought, outcome: {winner: 1, margin: massacre}}
      - {kind: casualties, realm: Red, fallen: [{removed: 80}]}

  natives defend a neutral castle as a siege, but rivals outside it fight in the open:
    campaign: *two
    map: {territories: {<<: *land, South: {hex: [1, 1], size: 400, castle: true}}}
    orders: {Red: "move: Host to South", Blue: "move: Guard to South"}
    dice: {battle/*/Red: 6}
    events:
      - {kind: battle_account, occasion: rivals, siege: false, outcome: {margin: minor}}
      - {kind: battle_account, occasion: assault, siege: true, armies: [{}, {score: {total: 15600}}]}
