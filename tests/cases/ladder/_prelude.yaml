# Unscripted dice show 4, so a territory that is rolled for is a River, a draw from the hat goes
# by the alphabet, and armies within 10% of each other draw on paper.
cast:
  - &andy {name: Andy, race: Empire, territories: [Road, Town]}        # 1,525 points
  - &bob {name: Bob, race: Dwarfs, territories: [Ruins, Village]}      # 1,500
  - &chico {name: Chico, race: Skaven, territories: [Temple, Forest]}  # 1,500
  - &douglas {name: Douglas, race: Chaos, territories: [Bridge]}       # 1,575
  - &ernest {name: Ernest, race: Lizardmen, territories: [Shrine]}     # 1,500
  - &poor {name: Bob, race: Dwarfs, territories: none}
  - &panel [pat@example.org, quin@example.org, ros@example.org]
  # Battle 1.1. With three players, Chico has the bye.
  - &challenge {orders: {Andy: "challenge: Bob for Ruins staking Road"}}
  - &quiet {orders: {}}

files:
  campaign: {gm: gm@example.org, players: [*andy, *bob, *chico]}
