wishes: &wishes {Red: {play: Blue, where: Forge}, Blue: {play: Red, where: Gate}}
two games: &two_games
  Red: {play: Blue, where: "Mint, Forge"}
  Blue: {play: Red, where: "Mint, Forge"}
  Green: {play: White, where: "Mint, Gate"}
  White: {play: Green, where: "Mint, Gate"}

cases:
  the winner of the roll-off chooses the location:
    orders: *wishes
    dice: {roll-off/Red: 5, roll-off/Blue: 2}
    events:
      - {kind: game_made, place: Forge, wished: true, bids: [{player: Red, total: 5}, total: 2]}
      - {kind: wishes_unused, sender: Blue, chooser: Red}

  the underdog bonus is added to the roll:
    campaign: {players: [{<<: *red, rating: 180}, *blue]}
    orders: *wishes
    dice: {roll-off/Red: 5, roll-off/Blue: 4}
    events:
      - kind: game_made
        place: Gate
        bids: [{player: Blue, underdog: 2, total: 6}, {player: Red, underdog: 0, total: 5}]

  in a larger game the bonus is against the highest rating:
    campaign: {players: [{<<: *red, rating: 260}, {<<: *blue, rating: 200}, *green]}
    <<: *three_at_abbey
    events:
      - kind: game_made
        bids: [{player: Green, underdog: 4}, {player: Blue, underdog: 1}, {player: Red, underdog: 0}]

  a tied roll-off goes to the lower rating:
    campaign: {players: [{<<: *red, rating: 99}, *blue]}
    orders: *wishes
    dice: {tie/Blue: 1}
    events: [{kind: game_made, place: Forge, bids: [{player: Red, total: 4}, total: 4]}]

  a tie between equal ratings goes to the dice:
    orders: *wishes
    dice: {tie/Red: 1}
    events: [{kind: game_made, place: Forge}]

  a location held by someone outside the game cannot be chosen:
    orders: {Red: {play: Blue}, Blue: {play: Red, where: "Crypt, Abbey"}}
    cautions: {Blue: [Green holds Crypt]}
    events:
      - {kind: wishes_weighed, blocked: [{location: Crypt, why: held, by: Green}], granted: Abbey}
      - {kind: game_made, place: Abbey, holder: Red}

  a chooser may fight at their own location:
    orders: {Red: {play: Blue}, Blue: {play: Red, where: Bridge}}
    events: [{kind: game_made, place: Bridge, holder: Blue}]

  a location is fought over once a week, and games choose in an order drawn by dice:
    orders: *two_games
    dice: {choosing/Green+White: 1}
    events:
      - {kind: game_made, number: "1.1", players: [Green, White], place: Mint}
      - {kind: game_made, number: "1.2", players: [Blue, Red], place: Forge}
      - {kind: wishes_weighed, sender: Blue, blocked: [{location: Mint, why: fought over, by: "1.1"}]}

  a chooser with no legal wish gets a legal location by dice:
    orders: {Red: {play: Blue, where: Forge}, Blue: {play: Red, where: Crypt}}
    dice: {where/Blue/Mint: 1}
    events:
      - {kind: wishes_weighed, granted: null, drawn: Mint}
      - {kind: game_made, place: Mint, wished: false}

  with no legal location the game is played for nothing:
    campaign:
      locations: [Gate, The Well]
      players: [{<<: *red, holds: []}, {<<: *blue, holds: []}, {<<: *green, holds: [Gate, The Well]}]
    steps:
      - orders: {Red: {play: Blue}, Blue: {play: Red, where: Gate}}
        events:
          - {kind: game_made, place: the open streets, at_stake: false}
          - {kind: wishes_weighed, granted: null, drawn: null}
      - <<: *red_wins
        events: [{kind: battle_fought, winner: Red}]
        no events: [kind: control_settled]

  a holder defends unless they have said otherwise:
    <<: *at_abbey
    events: [{kind: game_made, holder: Red, stance: defend}]

  the holder's choice to attack stands from week to week, whatever the ratings:
    campaign: {players: [{<<: *red, rating: 300}, *blue]}
    steps:
      - orders: {Red: {stance: attack}}
      - <<: *at_abbey
        events: [{kind: game_made, holder: Red, stance: attack}]
        views: {Blue: {sheet: {holder: Red, stance: attack}}}

  a listed scenario is played in its weeks, with its roll-offs made:
    campaign: {scenarios: [{name: Armies in the Mist, turns: 2}, Slow Muster]}
    <<: *at_forge
    dice: {game/Blue+Red/roll-off/1/second: 6}
    events:
      - kind: game_made
        setting: {scenario: {name: Slow Muster, setup: ~take turns}, roll_offs: [winner: 1]}

  a scenario for two sides is passed over in a larger game:
    campaign: {scenarios: [Slow Muster, Armies in the Mist]}
    <<: *three_at_abbey
    events: [{kind: game_made, setting: {scenario: {name: From your rulebook}}}]
