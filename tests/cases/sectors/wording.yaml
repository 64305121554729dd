cases:
  tiles are listed as people list them:
    campaign: &unplaced {players: [{name: Blue, faction: Tau}, {name: Red, faction: Tau}]}
    readings:
      Blue:
        "tiles: Wick Weald Nook": &wish Ask for Wick, then Weald, then Nook
        "tiles: Wick, then Weald or Nook": *wish
        "tiles: Wick > Weald -> Nook": *wish
        "capital: Wick": Ask for Wick
        "tiles: Wick then Wealld": '! Did you mean "Weald"'

  points are written as army lists have them, and a list of sizes is never one army's name:
    campaign: *unplaced
    readings:
      Blue:
        "raise: Da Boyz (1000)": &boyz Raise Da Boyz, with 1,000 points
        "raise: Da Boyz - 1000pts": *boyz
        "raise: Cadian 501st 750": Raise Cadian 501st, with 750 points
        "raise: 1000, 500": &several "! give each army a name and a line of its own"
        "raise: 3 x 500": *several

  a hero's points come before the army or after it:
    campaign: *unplaced
    orders: {Blue: "raise: Van 750\nraise: Rear 750\nhero: Vale (150) in Van\nhero: Ash in Van, 90pts"}
    state: {players: {Blue: {armies: {Van: {heroes: {Vale: 150, Ash: 90}}}}}}

  a season's orders in the players' own words:
    campaign: {players: [{<<: *blue, tokens: 30, armies: [*home, {name: Van, at: Weald, points: 500}]}, *red]}
    readings:
      Blue:
        "move: Host from Wick to Weald": Host moves to Weald
        "move: Host to Nook and claim it": Host moves to Nook
        "move: Host stays in Wick": ""
        "challenge: Van attacks East from Weald": Van challenges for East
        "consolidate: Van back to the capital": Van consolidates to Wick
        "build: aegis on my capital": Build a rough defence at Wick
        "build: force field Weald": Build a force field at Weald
        "reinforce: Host +100": &more Reinforce Host with 100 points
        "reinforce: add 100 to Host": *more
        "reinforce: 2 tokens on Host": *more
        "reinforce: Host to 600": *more
        "reinforce: Host to 400": "! Host has 500 points already"

  a result may be worded like its receipt:
    campaign:
      rules: *table
      players: [{<<: *blue, faction: Orks, armies: [{<<: *host1000, heroes: {Vale: 100}}]}, {<<: *red, armies: [*guard1000]}]
    steps:
      - {orders: *attack, dice: *breach}
      - readings:
          Blue:
            "result: 1.1 Blue; Host has 400 points left; Guard has 1,000 points left; Vale fell; 3 wrecks": &read
              "Battle 1.1 was a win for Blue; Host has 400 points left; Guard has 1,000 points left; Vale fell; wrecked vehicles: 3"
            "result: 1.1 I won. Host 400pts left, Guard 1000 left, 3 wrecks, and Vale died.": *read
