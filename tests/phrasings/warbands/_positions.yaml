locations: &locations [Glass Garden, Moth Library, Old Mint, Pawnbrokers' Alley, Rookery, Salt Cellars]
players:
  - &amber {name: Ambermarch, player: Dave Mercer, warband: Rat Pack, rating: 100, holds: [Pawnbrokers' Alley], bonus: &bonus [Rookery, Old Mint]}
  - &ember {name: Emberland, player: Ann Price, warband: Gutter Crows, rating: 100, holds: [Glass Garden], bonus: *bonus}
  - &thorn {name: Thornmark, player: Tom Bowen, rating: 100, holds: [Moth Library], bonus: *bonus}
campaign: &campaign {gm: gm@example.org, locations: *locations, players: [*amber, *ember, *thorn]}
positions:
  entry: {campaign: {<<: *campaign, players: [{name: Ambermarch}, {name: Emberland}]}, reader: Ambermarch}
  week: {campaign: *campaign, reader: Ambermarch}
  week with orders in: {campaign: *campaign, reader: Ambermarch, orders: {Ambermarch: "play: anyone"}}
  battle:
    campaign: *campaign
    played:
      - &game
        orders:
          Ambermarch: {play: Emberland, where: Glass Garden}
          Emberland: {play: Ambermarch, where: Glass Garden}
    reader: Ambermarch
  regrouping:
    campaign: *campaign
    played: [*game, {orders: {Ambermarch: "result: 1.1 Ambermarch"}}]
    reader: Ambermarch
