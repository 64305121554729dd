given:
  - &guess {Bob: {battle: "1.1", remark: Andy flattened me, proposed: "result: 1.1 Andy"}}

cases:
  a proposal keeps a challenge from the panel, and stands if no ruling comes:
    campaign: {panel: *panel}
    steps:
      - *challenge
      - mail: [*guess]
        alerts: [{seen_by: [Andy], claim: {proposed: true}, "yes": "confirm: 1.1"}]
        awaited: [Andy, Bob, Chico]
        secrets: {Andy: [flattened], Chico: [flattened]}
        next: {name: ruling, participants: [GM]}
      - events: [{kind: battle_fought, how: proposal stood}, {kind: territory_taken, general: Andy, territory: Ruins}]
  with no referee a remark waits for the GM's command, and then the dice decide:
    campaign: {gm: andy@example.org}
    steps:
      - *challenge
      - mail: [Bob: {battle: "1.1", remark: What a game}]
        next: {name: ruling, participants: [], referrals: [{battle: "1.1", referee: null}]}
      - events: [{kind: battle_fought, how: never clear}]
  a yes or no answers word of a further battle:
    steps:
      - *quiet
      - mail: [Chico: "further: beat Bob for Ruins staking Temple", Bob: "further: confirm Chico"]
        alerts:
          - {about: further battle with Chico, "yes": "further: confirm Chico", "no": "further: decline Chico"}
          - {about: further battle with Bob, "yes": "", "no": ""}
