given:
  - &five {players: [*andy, *bob, *chico, *douglas, *ernest]}
  - &example
    Andy: "challenge: Chico for Temple staking Road"
    Bob: "challenge: Chico for Forest staking Village"
    Chico: "challenge: Douglas for Bridge staking Forest"
    Douglas: "challenge: Ernest for Shrine staking Bridge"

cases:
  "the worked example: Bob's challenge comes out first":
    campaign: *five
    orders: *example
    dice: {hat/Bob: 1, hat/Chico: 2, hat/Andy: 3}
    events:
      - {kind: challenge_drawn, drawn: 1, challenger: Bob, opponent: Chico, number: "1.1"}
      - {kind: challenge_drawn, drawn: 2, challenger: Chico, number: null, committed: {Chico: "1.1", Douglas: (absent)}}
      - {kind: challenge_drawn, drawn: 3, challenger: Andy, number: null, committed: {Chico: "1.1"}}
      - {kind: challenge_drawn, drawn: 4, challenger: Douglas, opponent: Ernest, number: "1.2"}
      - {kind: challenge_answered, sender: Andy, number: null, committed: {Chico: "1.1"}}
      - {kind: bye_drawn, general: Andy}
    next: {asks_for: results, meetings: [[Bob, Chico], [Douglas, Ernest]]}
  had Chico's come out first, the other three would fall and be paired at random:
    campaign: *five
    orders: *example
    dice: {hat/Chico: 1, fixtures/Ernest: 1, stake/Andy: 1}
    events:
      - {kind: challenge_drawn, challenger: Douglas, committed: {Douglas: "1.1"}}
      - {kind: fixture_drawn, number: "1.2", players: [Ernest, Andy], stakes: [Shrine, Road]}
      - {kind: bye_drawn, general: Bob}
  of two who challenge each other, the first drawn sets the stakes:
    orders: {Andy: "challenge: Bob for Ruins staking Road", Bob: "challenge: Andy for Town staking Village"}
    dice: {hat/Bob: 1}
    events: [{kind: challenge_drawn, challenger: Andy, committed: {Andy: "1.1", Bob: "1.1"}}]
    state: {month: {bouts: {"1.1": {players: [Bob, Andy], stakes: [Village, Town]}}}}
  in a random fixture each stakes what they named, or else a card drawn by dice:
    orders: {Andy: "stake: Town", Bob: "challenge: none", Chico: "stake: Temple"}
    cautions: {Andy: [], Bob: [the dice would pick one]}
    dice: {stake/Bob: 1}
    events:
      - {kind: fixture_drawn, players: [Andy, Bob], stakes: [Town, Ruins], by_dice: [Bob]}
      - {kind: stake_answered, sender: Andy, number: "1.1"}
      - {kind: stake_answered, sender: Chico, number: null}
  nobody has a bye twice running if that can be helped:
    campaign: {rules: {battles: paper}}
    steps:
      - events: [{kind: bye_drawn, general: Chico}]
      - events: [{kind: bye_drawn, general: Bob, again: false}, {kind: fixture_drawn, players: [Andy, Chico]}]
      - <<: *challenge
        events: [{kind: bye_drawn, general: Chico}]
      - orders: {Bob: "challenge: Andy for Road staking Ruins"}
        events: [{kind: bye_drawn, general: Chico, again: true}]
  a general issues one challenge a month:
    orders: {Andy: "challenge: Bob for Ruins staking Road\nchallenge: Chico for Temple staking Road"}
    problems: {Andy: Only one "challenge" is allowed}
    no events: [{kind: challenge_drawn, opponent: Chico}]
  a challenge may be written in many ways:
    campaign: *five
    readings:
      Andy:
        "challenge: Bob for Ruins staking Road": &same You challenge Bob for their Ruins, staking your Road
        "Challenge: bob\u2019s ruins, putting up my road.": *same
        "challenge: Bob for his Ruins with a Road": *same
        "challenge: Bob's Ruins, putting up one of my Roads": *same
        "challenge: I challenge Bob for his Ruins, my stake is a Road": *same
        "challenge: Bob for Ruins vs my Road": *same
        "challenge: my Road against Bob's Ruins": *same
        "challenge:\n  against: Bob\n  for: ruins\n  stake: road": *same
        "challenge: Bob for Ruins\nstake: Road": In a random fixture, you stake your Road; You challenge Bob for their Ruins, staking your Road
      Douglas:
        "challenge: Ernest": You challenge Ernest for their Shrine, staking your Bridge
  a challenge that cannot stand is refused with its reason:
    readings:
      Andy:
        "challenge: Andy for Town staking Road": "! You cannot challenge yourself"
        "challenge: Bob for Capital staking Road": "! Bob's capital is protected"
        "challenge: Bob for Ruins staking Capital": "! Your capital is protected"
        "challenge: Bob for Ruins staking Temple": "! You hold no Temple. Stake your Road or Town."
        "challenge: Bob for Temple staking Road": "! Bob holds no Temple"
        "challenge: Bobb for Ruins staking Road": '! Did you mean "Bob"?'
        "challenge: Bob": "! Say what you fight for"
        "challenge: Bob for Ruins": "! Say what you put up"
        "stake: Capital": "! Your capital is protected"
        "stake: Forest": "! You hold no Forest"
        "spoils: roll": "! have not been drawn yet"
      GM:
        "challenge: Bob for Ruins staking Road": "! Only a general in the campaign"
