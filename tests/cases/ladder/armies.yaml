cases:
  "the worked example: a road, a bridge, a mountain pass and a town make 1,700 points":
    campaign: {players: [{name: Andy, race: Empire, territories: [Road, Bridge, Mountain Pass, Town]}, *bob]}
    views:
      Andy:
        generals:
          Andy:
            army:
              points: 1700
              characters: 2
              limited: [1 non-wizard character]
              special: 2
              rare: 1
              skirmishers: 0
              war_machines: 1
              monsters: 1
              magic: [3 magic items of up to 100 points together]
  each other territory adds its row, and two shrines give one battle standard:
    campaign:
      rules: {territories to win: 20}
      players:
        - *bob
        - name: Andy
          race: Empire
          territories: [Tower, Grove, Shrine, Shrine, Temple, Village, Village, River, Silver Mine, Gold Mine, Mountain, Forest, Ruins]
    state:
      generals:
        Andy:
          army:
            points: 1525
            characters: 4
            limited: [1 wizard below lord, 1 level 4 wizard lord, 1 battle standard bearer]
            special: 4
            rare: 2
            skirmishers: 2
            war_machines: 2
            monsters: 2
            magic:
              - 3 magic items of up to 100 points together
              - 1 magic item of up to 100 points
              - 2 magic items of up to 100 points together
              - 1 magic item of up to 50 points
  a row that the GM writes replaces the usual one:
    campaign: {entitlements: {capital: {points: "2,000", rare: 2}, Town: {points: 50}}}
    state: {generals: {Andy: {army: {points: 2075, rare: 2, characters: 0, magic: []}}}}
  the sheet suggests ground for both stakes:
    <<: *challenge
    views:
      Bob: {sheets: [{ground: {Road: ~road, Ruins: ~walls}, setting: {scenario: {name: Pitched Battle}}}]}
      Chico: {sheets: []}
  the first scenario that fits is played, with its roll-offs made:
    campaign:
      scenarios: [{name: Ambush, turns: 2}, {name: Last Stand, roll: 5}, slow muster, Siege]
    <<: *challenge
    dice: {sheet/Andy/Bob/roll-off/1/second: 6}
    views:
      Bob:
        sheets: [{setting: {scenario: {name: Slow Muster, setup: ~free normal move}, roll_offs: [{winner: 1}]}}]
  quarters in the mist agree with a report that names the winner:
    campaign: {scenarios: [{name: Armies in the Mist, roll: 4}]}
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 quarters 9-1, 5-5, 0-3, 8-2", Bob: "result: 1.1 Andy"}
        events: [{kind: battle_fought, how: agreed, outcome: {winner: 0}}]
