cases:
  two who name each other have a game:
    orders: {Red: {play: Blue}, Blue: {play: Red}}
    events:
      - {kind: game_sought, sender: Red, opponents: [Blue], by_dice: false, missed: []}
      - {kind: game_made, number: "1.1", players: [Blue, Red]}
    next: {name: results, participants: [Blue, Red], meetings: [[Blue, Red]]}

  naming someone who does not name you makes no game:
    orders: {Red: {play: Blue}, Blue: {play: Green}}
    cautions:
      Blue: [no "where", You are named by Red, A game needs Green to name you too]
    events:
      - {kind: game_sought, sender: Red, opponents: [], missed: [[Blue, not named]]}
      - {kind: game_sought, sender: Blue, opponents: [], missed: [[Green, silent]]}
    no events: [kind: game_made]
    next: {turn: 2, name: orders}

  three who all name one another have one game:
    <<: *three_at_abbey
    events: [{kind: game_made, players: [Blue, Green, Red]}]

  a third who is not named by both is left out:
    orders: {Red: {play: "Blue, Green"}, Blue: {play: Red}, Green: {play: "Red, Blue"}}
    events:
      - {kind: game_made, players: [Blue, Red]}
      - {kind: game_sought, sender: Red, missed: [[Green, not all]]}
      - {kind: game_sought, sender: Green, missed: [[Red, elsewhere], [Blue, not named]]}

  a warband plays once a week, and dice choose between its possible games:
    orders: {Red: {play: "Blue, Green"}, Blue: {play: Red}, Green: {play: Red}}
    dice: {matching/Green: 1}
    state: {games: [players: [Green, Red]]}

  those who will play anyone are paired by dice:
    orders: {Red: {play: anyone}, Blue: {play: anyone}, Green: {play: anyone}, White: {play: anyone}}
    dice: {anyone/Blue: 1, anyone/White: 2}
    events: [{kind: game_sought, sender: Blue, opponents: [White], by_dice: true}]
    state: {games: [players: [Blue, White], players: [Green, Red]]}

  anyone is the fallback of a player whose choice falls through:
    orders: {Red: {play: White or anyone}, Blue: {play: anyone}}
    events: [{kind: game_sought, sender: Red, opponents: [Blue], missed: [[White, silent]]}]

  a player with an agreed game is not in the draw:
    orders: {Red: {play: "Blue, anyone"}, Blue: {play: Red}, Green: {play: anyone}}
    events: [{kind: game_sought, sender: Green, opponents: [], by_dice: true}]
    state: {games: [players: [Blue, Red]]}

  anyone does not accept a naming:
    orders: {Red: {play: Blue}, Blue: {play: anyone}}
    no events: [kind: game_made]

  nobody is the odd one out twice running:
    campaign: {rules: {battles: paper}}
    steps:
      - orders: &three
          Red: {play: anyone, where: [Forge, Gate]}
          Blue: {play: anyone, where: [Forge, Gate]}
          Green: {play: anyone, where: [Forge, Gate]}
        events: [{kind: game_made, players: [Blue, Green]}]
      - orders: *three
        events: [{kind: game_made, players: [Blue, Red]}]

  a player with no game is told that their wishes were not needed:
    orders: {Red: {where: Forge}}
    cautions: {Red: [You will have no game this week]}
    events: [{kind: wishes_unused, sender: Red, chooser: null}]

  how a week's orders are read:
    campaign: {players: [*red, {<<: *blue, warband: Sea Dogs}, {<<: *green, warband: Blue}]}
    readings:
      Red:
        "play: sea dogs": Play Blue
        "play: BLUE and green": Play Blue and Green
        "opponent: Blue or else anybody.": Play Blue, or else anyone
        "play:\n  - Blue\n  - anyone": Play Blue; Play anyone
        "play: Blue, or anyone": Play Blue, or else anyone
        "play: Blue or Green": "! is not a player"
        "play: Red": "! You cannot play yourself"
        "play: Bleu": '! Did you mean "Blue"?'
        "play: Blue, Sea Dogs": "! Blue comes twice"
        "fight at: forge; the gate": Fight at Forge, or else Gate
        "stance: Attack!": Attack when the game is at a location of yours
        "stance: flee": "! Write attack or defend"
        "rating: 120": "! A rating is given once after each game"
        "abandon: Abbey": "! only to regroup"

  the week's orders close when its games are arranged:
    steps:
      - *at_forge
      - readings: {Red: {"where: Gate": "! This week's games are already arranged"}}
