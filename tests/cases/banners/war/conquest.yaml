cases:
  an invader that beats the natives takes the territory:
    campaign:
      players:
        - {name: Red, race: Dwarfs, capital: Wick, banners: [{name: Host, at: Wick, units: *thousand}]}
        - {name: Blue, race: Dwarfs, capital: Edge, banners: []}
    orders:
      Red: "move: Host to Weald"
    # 1,000 x 13 against 600 x 13 is 166%: a solid win, which removes 15% of 600 points.
    dice:
      battle/Weald/*/casualties/Red/Host/Spears: [1, 2, 3]
    events:
      - {kind: battle_fought, outcome: {winner: 0, margin: solid}, seen_by: null}
      - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 9, dead: 2}]}
    state:
      territories: {Weald: {owner: Red}}
      realms: {Red: {gold: 200, banners: {Host: {at: Weald, units: {Spears: {models: 88}}}}}}

  a minor win is enough to take a territory, and everyone hears of it:
    campaign: *two
    orders: &invasion {Red: "move: Host to East"}
    dice: {battle/*/Red: 6, battle/*/Blue: 3}   # 17,000 against 1,400 x 11 = 15,400
    events:
      - {kind: battle_fought, outcome: {winner: 0, margin: minor}}
      - {kind: conquered, place: East, by: Red, former: Blue, seen_by: null}
      - {kind: plundered, gold: 200, seen_by: [Red]}

  an invader that draws falls back, and the defenders stay:
    campaign: *two
    orders: *invasion
    dice: {battle/*/Red: 6}   # 17,000 against 18,200
    events: [{kind: battle_fought, outcome: {margin: draw}}, {kind: retreated, realm: Red}]
    no events: [{kind: conquered}, {kind: retreated, realm: Blue}]

  between allies it goes to the one with more troop points there:
    # Blue has more points, but only 800 troop points to Red's 900.
    campaign:
      players:
        - {<<: *red, ally: Blue}
        - {<<: *blue, ally: Red, banners: [{<<: *guard, units: [{<<: *lord, each: 500}, {<<: *spears, models: 80}]}]}
    orders: &together {Red: "move: Host to South", Blue: "move: Guard to South"}
    state: {territories: {South: {owner: Red}}, realms: {Blue: {gold: 0, banners: {Guard: {at: South}}}}}

  between equal allies the dice decide:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: *together
    dice: {conqueror/South/Red: 1}
    state: {territories: {South: {owner: Red}}}

  a winner with no banner left takes nothing:
    campaign:
      rules: {<<: *round, solid winner removes: 100}
      players: [*red, *blue]
    orders: *invasion
    dice: {battle/*/Red: 6, battle/*/Blue: 1, "*/casualties/Red/*": 1}   # 17,000 to 9,800
    events:
      - {kind: battle_fought, outcome: {winner: 0}}
      - {kind: casualties, realm: Red, destroyed: true}
    no events: [{kind: conquered}, {kind: retreated}]

  two realms may take land from each other in one season:
    campaign:
      players:
        - {<<: *red, territories: [Weald, South]}
        - *blue
    orders: {Red: "move: Host to East", Blue: "move: Guard to South"}
    state: {territories: {East: {owner: Red}, South: {owner: Blue}}}
