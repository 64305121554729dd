# Read before each file of cases here. An unscripted die shows 4, and an unscripted draw
# leaves things in order of name.
files:
  campaign:
    gm: gm@example.org
    locations:
      - Abbey
      - Bridge
      - Crypt
      - Docks
      - Forge
      - Gate
      - {name: Mint, points: 3, benefit: Collect 2D6 gold.}
      - The Well
    # The entries are made, so a case begins with week 1's orders.
    players:
      - &red {name: Red, rating: 100, holds: [Abbey], bonus: [Gate, The Well]}
      - &blue {name: Blue, rating: 100, holds: [Bridge], bonus: [Gate, The Well]}
      - &green {name: Green, rating: 100, holds: [Crypt], bonus: [Gate, The Well]}
      - &white {name: White, rating: 100, holds: [Docks], bonus: [Gate, The Well]}

steps:
  # Red and Blue meet, and both would choose the same place.
  - &at_abbey {orders: {Red: {play: Blue, where: Abbey}, Blue: {play: Red, where: Abbey}}}
  - &at_forge {orders: {Red: {play: Blue, where: Forge}, Blue: {play: Red, where: Forge}}}
  - &three_at_abbey
    orders:
      Red: {play: [Blue, Green], where: Abbey}
      Blue: {play: [Red, Green], where: Abbey}
      Green: {play: [Red, Blue], where: Abbey}
  - &red_wins {mail: [Red: "result: 1.1 Red", Blue: confirm]}
  - &blue_wins {mail: [Red: "result: 1.1 Blue", Blue: confirm]}
  - &drawn {mail: [Red: "result: 1.1 draw", Blue: confirm]}

