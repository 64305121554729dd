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
