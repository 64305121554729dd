given:
  - &three {panel: *panel}

cases:
  an unfought challenge goes to the panel, whose majority moves a territory:
    campaign: *three
    steps:
      - *challenge
      - orders: {Bob: "paper: 1.1"}
        cautions: {Bob: [the Pools Panel decides it]}
        events: [{kind: challenge_unfought, number: "1.1"}]
        next: {asks_for: votes, lapses: true, participants: [pat (panel), quin (panel), ros (panel)]}
        views: {pat (panel): {heard: [Bob], ballots: [{number: "1.1", voters: 3}]}}
      - orders: {pat (panel): "vote: 1.1 Bob", quin (panel): "vote:\n  1.1: bob wins", ros (panel): "vote: andy"}
        awaited: []
        events:
          - {kind: votes_counted, votes: [1, 2], draws: 0, members: 3}
          - {kind: vote_cast, sender: ros (panel), carried: false}
          - {kind: battle_fought, how: panel, outcome: {winner: 1}}
          - {kind: territory_taken, general: Bob, territory: Road}
        secrets: {Andy: [you vote], "": [you vote]}
        state: {generals: {Andy: {fought: 0, unfought: 1}}}
  a majority is of all who could vote, and without one the dice decide:
    campaign: *three
    steps:
      - *challenge
      - *quiet
      - orders: {pat (panel): "vote: 1.1 Bob", quin (panel): "vote: 1.1 none"}
        cautions: {quin (panel): [You have not voted on battle 1.1]}
        awaited: [quin (panel), ros (panel)]
        dice: {battle/1.1/Andy: 6}
        events: [{kind: battle_fought, how: no majority}, {kind: territory_taken, general: Andy}]
  an excuse is shown to those who vote, and to nobody else:
    campaign: *three
    steps:
      - *challenge
      - readings: {Chico: {"excuse: I was ill": "! you need no excuse"}}
        orders: {Bob: "excuse: Andy never turned up"}
        events: [{kind: challenge_unfought}]
        views: {pat (panel): {excuses: {Bob: Andy never turned up}}}
        secrets: {Andy: [never turned up], Chico: [never turned up], "": [never turned up]}
  with no panel there is nobody to make an excuse to:
    steps: [*challenge, {readings: {Bob: {"excuse: I was ill": "! you need no excuse"}}}]
  half is no majority:
    campaign: {panel: [pat@example.org, GM]}
    steps:
      - *challenge
      - *quiet
      - orders: {pat (panel): "vote: Bob", GM: "vote: Andy"}
        events: [{kind: battle_fought, how: no majority}]
  the panel may call it a draw:
    campaign: {panel: GM}
    steps:
      - *challenge
      - *quiet
      - orders: {GM: "vote: draw"}
        events: [{kind: battle_fought, how: panel, outcome: {winner: null}}]
  a winner by the panel's vote may have asked to roll:
    campaign: {panel: GM}
    steps:
      - *challenge
      - orders: {Andy: "spoils: roll"}
      - orders: {GM: "vote: Andy"}
        events: [{kind: territory_found, general: Andy, why: chosen}]
  with an empty panel the dice decide at once:
    steps:
      - *challenge
      - dice: {battle/1.1/Bob: 6}
        events: [{kind: battle_fought, how: no panel}, {kind: territory_taken, general: Bob}]
        next: {turn: 2}
  members do not vote on their own games, and nobody else votes at all:
    campaign: {panel: [andy@example.org, Chico], players: [*andy, *bob, *chico, *douglas]}
    steps:
      - orders: {Andy: "challenge: Bob for Ruins staking Road", Chico: "challenge: Douglas staking Temple"}
      - next: {participants: [Andy, Chico]}
      - readings:
          Andy:
            "vote: 1.1 Andy": "! Battle 1.1 is your own game"
            "vote: 1.2 Bob": '! "Bob" is not a side in battle 1.2'
            "vote: 1.2 Douglas": &for In battle 1.2, you vote for Douglas
            "vote: I vote for Douglas": *for
            "vote: Douglas to win": *for
          Bob: {"vote: 1.2 Douglas": "! You are not on the Pools Panel"}
          GM: {"vote: 1.2 Douglas": "! You are not on the Pools Panel"}
  a GM who plays is one member, and is not asked about their own game:
    campaign: {gm: andy@example.org, panel: everyone}
    steps:
      - *challenge
      - readings: {Chico: {"vote: 1.1 Andy": "! No challenge is before the Pools Panel"}}
        next: {participants: [Chico]}
      - readings: {Andy: {"vote: Andy": "! do not vote on their own games"}}
  the panel sits after any ruling, and no territory moves until it has:
    campaign: {panel: pat@example.org, players: [*andy, *bob, *chico, *douglas]}
    steps:
      - *challenge
      - orders: {Chico: "result: 1.2 Chico", Douglas: "result: 1.2 Douglas"}
        next: {asks_for: ruling}
      - orders: {GM: "ruling: 1.2 Chico"}
        no events: [{kind: territory_taken}]
        next: {asks_for: votes}
      - events: [{kind: territory_taken, general: Chico, territory: Bridge}]
