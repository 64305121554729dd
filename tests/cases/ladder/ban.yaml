given:
  - &club
    panel: pat@example.org
    players:
      - {name: Craig, race: Empire, territories: [Road, Town, Village]}
      - {name: Tim, race: Dwarfs, territories: [Ruins]}
      - {name: Yorick, race: Skaven, territories: [Temple]}
  - &yorick {orders: {Yorick: "challenge: Craig for Road"}}
  - &again {"challenge: Craig for Town staking Temple": "You challenge Craig for their Town, staking your Temple"}
  - &banned {"challenge: Craig for Town staking Temple": "! You challenged and fought Craig last month"}

cases:
  "the worked example: Yorick may not challenge Craig again, but Craig and Tim may challenge":
    campaign: *club
    steps:
      - orders: {Yorick: "challenge: Craig for Road", Tim: "challenge: Craig for Town"}
        dice: {hat/Yorick: 1}
      - orders: {Yorick: "result: 1.1 Yorick"}
      - readings:
          Yorick: *banned
          Craig: {"challenge: Yorick for Road staking Town": "You challenge Yorick for their Road, staking your Town"}
          Tim: {"challenge: Craig for Town": "You challenge Craig for their Town, staking your Ruins"}
  the ban follows a draw too, and lasts one month:
    campaign: {<<: *club, rules: {battles: paper}}
    steps:
      - *yorick
      - readings: {Yorick: *banned}
      - readings: {Yorick: *again}
  a challenge that the panel decided was not fought:
    campaign: *club
    steps: [*yorick, *quiet, {orders: {pat (panel): "vote: Yorick"}}, {readings: {Yorick: *again}}]
  nor was one that the dice decided for want of a majority:
    campaign: *club
    steps: [*yorick, *quiet, *quiet, {readings: {Yorick: *again}}]
  nor was one that was conceded:
    campaign: *club
    steps: [*yorick, {orders: {Craig: "concede: 1.1"}}, {readings: {Yorick: *again}}]
  one that both players left to the dice was fought:
    campaign: *club
    steps: [*yorick, {orders: {Craig: "paper: 1.1", Yorick: "paper: 1.1"}}, {readings: {Yorick: *banned}}]
  a random fixture brings no ban:
    campaign: *club
    steps:
      - dice: {fixtures/Yorick: 1}
        events: [{kind: fixture_drawn, players: [Yorick, Craig]}]
      - orders: {Yorick: "result: 1.1 draw"}
      - readings: {Yorick: *again}
  a challenge whose result went for a ruling was fought:
    campaign: *club
    steps:
      - *yorick
      - orders: {Craig: "result: 1.1 Craig", Yorick: "result: 1.1 Yorick"}
      - orders: {GM: "ruling: 1.1 draw"}
      - readings: {Yorick: *banned}
