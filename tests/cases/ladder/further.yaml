given:
  - &beat_bob "further: beat Bob for Ruins staking Temple"
  - &lost_ruins "further: lost to Chico for Temple staking Ruins"

cases:
  a further battle counts when both agree, and the month waits for the second:
    steps:
      - *challenge
      - mail: [{Andy: "result: 1.1 draw"}, {Chico: *beat_bob}, {Bob: "confirm: 1.1\nfurther: confirm Chico"}]
        awaited: []
        events:
          - {kind: further_arranged, number: "1.2", players: [Bob, Chico], stakes: [Ruins, Temple]}
          - {kind: territory_taken, number: "1.2", general: Chico, territory: Ruins}
        state: {generals: {Chico: {banned: null}}}
  one that is never confirmed does not count:
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 draw", Bob: "result: 1.1 draw", Chico: *beat_bob}
        awaited: [Bob]
        cautions: {Chico: [only once they confirm it], Bob: [Confirm or decline a further battle with Chico that you lost]}
        events: [{kind: further_answered, sender: Chico, status: unanswered, number: null}]
        no events: [{kind: territory_taken}]
  nor does one that is declined:
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 draw", Bob: "result: 1.1 draw\nfurther: decline Chico", Chico: *beat_bob}
        awaited: []
        events: [{kind: further_answered, sender: Chico, status: declined}]
        no events: [{kind: territory_taken}]
  nor one with two sets of stakes:
    steps:
      - *quiet
      - orders: {Bob: "further: lost to Chico for Temple staking Village", Chico: *beat_bob}
        cautions: {Chico: [until you both send the same stakes]}
        events: [{kind: further_answered, sender: Chico, status: other terms}]
        no events: [{kind: further_arranged}]
  one with agreed stakes and two results goes to the GM:
    steps:
      - *quiet
      - orders: {Bob: "further: beat Chico for Temple staking Ruins", Chico: *beat_bob}
        events: [{kind: battle_referred, number: "1.2", referee: GM}]
      - orders: {GM: "ruling: 1.2 Bob"}
        events: [{kind: territory_taken, general: Bob, territory: Temple}]
  both may leave one to the dice:
    steps:
      - *quiet
      - mail: [{Chico: "further: paper against Bob for Ruins staking Temple, roll"}, {Bob: "further: confirm Chico"}]
        dice: {battle/1.2/Chico: 6}
        events: [{kind: battle_fought, how: paper agreed}, {kind: territory_found, general: Chico, why: chosen}]
  fixtures apply first, and a stake that has changed hands leaves the winner the roll:
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 Andy", Bob: *lost_ruins, Chico: *beat_bob}
        events:
          - {kind: territory_taken, general: Andy, territory: Ruins}
          - {kind: territory_found, general: Chico, territory: River, why: gone}
  further battles apply in an order drawn by dice:
    steps:
      - *quiet
      - orders:
          Andy: "further: beat Bob for Ruins staking Road"
          Bob: "further: lost to Andy for Road staking Ruins\nfurther: lost to Chico for Temple staking Ruins"
          Chico: *beat_bob
        dice: {further/Bob/Chico/1: 1}
        events: [{kind: territory_taken, number: "1.2", general: Chico}, {kind: territory_found, number: "1.3", general: Andy}]
  a second card of the same kind can be lost too:
    campaign: {players: [*andy, {name: Bob, race: Dwarfs, territories: [Ruins, Ruins]}, *chico]}
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 Andy", Bob: *lost_ruins, Chico: *beat_bob}
        state: {generals: {Bob: {territories: [], out: false}, Chico: {territories: [Forest, Ruins, Temple]}}}
  a card won this month does not stand in for one that was lost:
    campaign: {players: [*andy, *bob, {name: Chico, race: Skaven, territories: [Ruins, Temple]}]}
    steps:
      - *challenge
      - orders:
          Andy: "result: 1.1 Andy"
          Bob: "further: beat Chico for Ruins staking Village\nfurther: lost to Chico for Temple staking Ruins, game 2"
          Chico: "further: lost to Bob for Village staking Ruins\nfurther: beat Bob for Ruins staking Temple, game 2"
        events: [{kind: territory_found, number: "1.3", general: Chico, why: gone}]
        state: {generals: {Bob: {territories: [Ruins, Village]}}}
  a capital is safe again once its owner has won a territory:
    campaign: {players: [*andy, *poor, *chico]}
    steps:
      - orders: {Bob: "challenge: Andy for Road"}
      - orders: {Bob: "result: 1.1 Bob\nfurther: lost to Chico for Temple", Chico: "further: beat Bob staking Temple"}
        events: [{kind: territory_found, general: Chico, why: protected}]
        state: {generals: {Bob: {out: false, territories: [Road]}}}
  a general who has been put out wins nothing later in the month:
    campaign: {players: [*andy, *poor, *chico]}
    steps:
      - orders: {Bob: "challenge: Andy for Road"}
      - orders: {Bob: "result: 1.1 Andy\nfurther: beat Chico for Temple", Chico: "further: lost to Bob staking Temple"}
        events: [{kind: spoils_forfeited, general: Bob}]
        state: {generals: {Bob: {out: true, territories: []}, Chico: {territories: [Forest, Temple]}}}
  the GM may limit their number:
    campaign: {rules: {further battles: 1}}
    steps:
      - *quiet
      - orders: {Chico: "further: beat Bob for Ruins staking Temple\nfurther: beat Andy for Road staking Temple"}
        problems: {Chico: limit on further battles is 1 a month}
  or forbid them, and then a general with a bye is asked for nothing:
    campaign: {rules: {further battles: 0}}
    steps:
      - next: {participants: [Andy, Bob]}
      - readings: {Andy: {"further: drew with Bob for Ruins staking Road": "! This campaign has no further battles"}}
  a further battle is read and checked like a challenge:
    steps:
      - *quiet
      - readings:
          Chico:
            "further: I beat Bob for his Ruins with my Temple": &won You report a further battle with Bob that you won, staking your Temple against their Ruins
            "further:\n  against: Bob\n  winner: Chico\n  for: Ruins\n  stake: Temple": *won
            "further: drew with Bob for Ruins staking Temple, game 2": You report a further battle with Bob (game 2) that was drawn, staking your Temple against their Ruins
            "further: beat Chico for Forest staking Temple": "! You cannot fight yourself"
            "further: beat Bob for Capital staking Temple": "! Bob's capital is protected"
            "further: beat Bob for Ruins staking Road": "! You hold no Road"
            "further: confirm Bob": "! there is nothing to confirm"
  a report can be taken back:
    steps:
      - *quiet
      - mail: [{Chico: *beat_bob}, {Bob: "further: confirm Chico"}, {Chico: "further: cancel Bob"}]
        no events: [{kind: further_arranged}]
