# Read before each file of cases here.
#
#       Nook   North  Nest
#    Wick   Weald  East   Edge
#       Marsh  South  Spur
#
# Blue holds Wick (its capital) and Weald, and Red holds Edge (its capital) and East. Both are Tau,
# whose rule changes nothing unless it is used. Priority in season 1 goes by name.
#
# An unscripted die shows 4, so a challenge fails, a D3 gives 3, and on paper the ratio of the
# scores is that of the points:
#   1,000 against 500 is a massacre: the winner loses 50, and the loser 400
#     750 against 500 is a solid win: 75 and 250
#     600 against 500 is a minor win: 100 and 175
#     500 against 500 is a draw: 125 each
sides:
  - &blue {name: Blue, faction: Tau, capital: Wick, tiles: [Weald], tokens: 0, armies: []}
  - &red {name: Red, faction: Tau, capital: Edge, tiles: [East], tokens: 0, armies: []}
  - &green {name: Green, faction: Tau, capital: Spur, tiles: [South], tokens: 0, armies: []}

armies:
  - &home {name: Host, points: 500}
  - &host500 {name: Host, at: Weald, points: 500}
  - &host750 {name: Host, at: Weald, points: 750}
  - &host1000 {name: Host, at: Weald, points: 1000}
  - &guard500 {name: Guard, at: East, points: 500}
  - &guard750 {name: Guard, at: East, points: 750}
  - &guard1000 {name: Guard, at: East, points: 1000}

usual:
  - &table {victory share: 100, battles: table}
  - &attack {Blue: "challenge: Host at East"}
  - &breach {"challenge/*": 5}

files:
  campaign:
    gm: gm@example.org
    rules: {victory share: 100}
    players: [*blue, *red]
  map:
    territories: &land
      Nook:  {hex: [1, -1]}
      North: {hex: [2, -1]}
      Nest:  {hex: [3, -1]}
      Wick:  {hex: [0, 0]}
      Weald: {hex: [1, 0]}
      East:  {hex: [2, 0]}
      Edge:  {hex: [3, 0]}
      Marsh: {hex: [0, 1]}
      South: {hex: [1, 1]}
      Spur:  {hex: [2, 1]}
