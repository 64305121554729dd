fair: &fair {<<: *table, table odds: 150, walkover odds: 400, table games: 1}
called: &called {orders: *attack, dice: *breach, next: {name: results}}
uneven: &uneven
  rules: *fair
  players: [{<<: *blue, armies: [{<<: *host1000, heroes: {Vale: 100}}]}, {<<: *red, armies: [*guard500]}]

cases:
  an army is cut to the odds, and what it did not field is added back:
    campaign: *uneven
    steps:
      - <<: *called
        views: {Red: {sheets: [{sides: [{forces: [{points: 750, reserve: 250}]}, {forces: [{points: 500}]}]}]}}
      - readings: {Blue: {"result: 1.1 Red, left Host 751": "! Host began with only 750"}}
        orders: {Blue: "result: 1.1 Red, left Host 100"}
        events: [{kind: losses, army: Host, began: 1000, left: 350}]
        no events: [{kind: army_destroyed, army: Host}]
  paper uses the same points:
    campaign: *uneven
    steps:
      - *called
      - events: [{kind: battle_fought, ratio: 150}, {kind: losses, army: Host, left: 925}]
  a walkover is on paper at true strength:
    campaign: {<<: *uneven, rules: {<<: *fair, walkover odds: 200}}
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, off_table: walkover, ratio: 200}]
  so is a game whose points would not hold an army's heroes:
    campaign:
      rules: {<<: *fair, table points: 200}
      players: [{<<: *blue, armies: [{<<: *host750, heroes: {Vale: 250}}]}, {<<: *red, armies: [*guard500]}]
    orders: *attack
    dice: *breach
    events: [{kind: battle_fought, off_table: walkover, ratio: 150}]
  a player's largest game is played, and the other is on paper:
    campaign:
      rules: *fair
      players:
        - {<<: *blue, armies: [*host750, {name: Van, at: Weald, points: 500}]}
        - {<<: *red, tiles: [East, North], armies: [*guard500]}
    orders: {Blue: "challenge: Host at East\nchallenge: Van at North"}
    dice: *breach
    events: [{kind: battle_called, place: East}, {kind: battle_fought, place: North, off_table: too many games}]
    no events: [{kind: battle_called, place: North}]
