given:
  - &taken {generals: {Andy: {territories: [Road, Ruins, Town]}, Bob: {territories: [Village]}}}
  - &rolled {generals: {Andy: {territories: [River, Road, Town]}, Bob: {territories: [Ruins, Village]}}}
  - &unchanged {generals: {Andy: {territories: [Road, Town]}, Bob: {territories: [Ruins, Village]}}}
  - &last_stand {orders: {Andy: "challenge: Bob for Capital staking Road"}}

cases:
  silence takes the loser's stake:
    steps:
      - *challenge
      - mail: [{Andy: "result: 1.1 Andy"}, {Bob: confirm}, {Chico: "further: none"}]
        awaited: []
        events: [{kind: territory_taken, general: Andy, loser: Bob, territory: Ruins}]
        state: *taken
        next: {turn: 2, asks_for: orders}
  a challenger who loses forfeits their own stake:
    steps:
      - *challenge
      - orders: {Bob: "result: 1.1 I won, take"}
        state: {generals: {Andy: {territories: [Town], army: {points: 1500}}, Bob: {territories: [Road, Ruins, Village]}}}
  a winner may roll instead, even after a challenge, and the loser loses nothing:
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 Andy, roll"}
        dice: {spoils/1.1/Andy: [1, 6]}
        events: [{kind: territory_found, territory: Temple, why: chosen}]
        state: {generals: {Andy: {territories: [Road, Temple, Town]}, Bob: {territories: [Ruins, Village]}}}
  a winner may say roll as they confirm:
    steps: [*challenge, {mail: [{Bob: "result: 1.1 Andy"}, {Andy: "confirm: 1.1, roll"}], state: *rolled}]
  or on a line of its own, which serves for a concession:
    steps: [*challenge, {orders: {Bob: "concede: 1.1", Andy: "spoils: roll"}, state: *rolled}]
  a random fixture that is conceded moves no territory:
    steps:
      - *quiet
      - orders: {Bob: "concede: 1.1"}
        cautions: {Bob: [conceding moves no territory]}
        events: [{kind: battle_abandoned, number: "1.1"}]
        no events: [kind: battle_fought, kind: territory_taken, kind: territory_found]
        state: {generals: {Andy: {territories: [Road, Town]}, Bob: {territories: [Ruins, Village]}}}
  what is said with the result comes before that line:
    steps: [*challenge, {orders: {Andy: "spoils: take\nresult: 1.1 Andy roll"}, state: *rolled}]
  the loser has no say in it:
    steps: [*challenge, {orders: {Bob: "result: 1.1 Andy, roll"}, state: *taken}]
  take or roll may be written in many ways:
    steps:
      - *challenge
      - readings:
          Andy:
            "result: 1.1 Andy wins and I roll.": &roll Battle 1.1 was a win for Andy; for a win, you roll for a new territory
            "results:\n  - battle: 1.1\n    winner: me\n    spoils: Roll": *roll
            "results:\n  1.1:\n    winner: Andy\n    spoils: roll": *roll
            "results:\n  1.1: Andy solid, spoils roll": *roll
            "spoils: 1.1 roll": If you win this month, you roll for a new territory
            "result: I beat Bob, roll": *roll
            "result: I lost to Bob": Battle 1.1 was a win for Bob
            "spoils: take their Ruins": If you win this month, you take the stake
            "spoils: random": If you win this month, you roll for a new territory
            "spoils: take the random roll": "! Write take or roll"
            "spoils: keep": "! Write take or roll"
            "challenge: Chico for Temple staking Road": "! fixtures have been drawn"
  a name that ends in roll is a name:
    campaign: {players: [{name: Rock and Roll, race: Orcs, territories: Road}, *douglas]}
    steps:
      - *quiet
      - orders: {Douglas: "result: 1.1 Rock and Roll"}
        events: [{kind: territory_taken, general: Rock and Roll}]
  in a draw both keep their territories:
    steps: [*challenge, {orders: {Andy: "result: 1.1 draw, roll"}, state: *unchanged}]
  an unfought random fixture changes nothing:
    campaign: {panel: *panel}
    steps:
      - *quiet
      - orders: {Andy: "paper: 1.1"}
        cautions: {Andy: [it changes nothing]}
        events: [{kind: battle_abandoned, number: "1.1"}]
        state: *unchanged
        next: {turn: 2}
  on paper a month is one step, and take or roll goes with the challenge:
    campaign: {rules: {battles: paper}}
    orders: {Andy: "challenge: Bob for Ruins staking Road\nspoils: roll"}
    dice: {battle/1.1/Andy: [5, 5]}
    # 1,525 x 15 against 1,500 x 13 is 117%.
    events: [{kind: battle_fought, how: paper, scores: [{total: 22875}, {total: 19500}], outcome: {winner: 0}}]
    state: *rolled
    next: {turn: 2}
  mixed means the table, since both armies are present:
    campaign: {rules: {battles: mixed}}
    next: {asks_for: results}
  a dispute goes to the GM, and the winner's pick is kept secret until the month ends:
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 Andy, roll", Bob: "result: 1.1 Bob"}
        next: {asks_for: ruling, participants: [GM]}
        secrets: {Bob: ['"1.1": ["Andy"]', you roll]}
        state: {month: {rolling: {"1.1": [Andy]}}}
      - orders: {GM: "ruling: 1.1 uphold Andy"}
        state: *rolled
  a sole capital may be lost, which puts its owner out and counts as Ruins:
    campaign: {players: [*andy, *poor, *chico]}
    steps:
      - *last_stand
      - orders: {Andy: "result: 1.1 Andy"}
        events: [{kind: capital_taken, general: Andy, loser: Bob}]
        state: {generals: {Andy: {territories: [Road, Ruins, Town]}, Bob: {out: true}}}
        next: {participants: [Andy, Chico]}
      - readings: {Chico: {"challenge: Bob for Capital staking Temple": "! Bob is out of the campaign"}}
  a winner who rolls spares a capital:
    campaign: {players: [*andy, *poor, *chico]}
    steps: [*last_stand, {orders: {Andy: "result: 1.1 Andy, roll"}, state: {generals: {Bob: {out: false}}}}]
  a general with only a capital stakes it:
    campaign: {players: [*andy, *poor]}
    readings: {Bob: {"challenge: Andy for Road": "You challenge Andy for their Road, staking your Capital"}}
    cautions: {Bob: [it is your stake in any battle]}
    events: [{kind: fixture_drawn, stakes: [Town, Capital], by_dice: [Andy]}]
