given:
  - &fair {<<: *round, battles: table, table odds: 150, table points: 2000, walkover odds: 400, table games: 2}
  # 2,301 points, against 981 and a defensive force of 400
  - &host {name: Host, at: Wick, units: [{<<: *lord, each: 101}, {<<: *spears, models: 220}]}
  - &guard {name: Guard, at: Weald, units: [{<<: *lord, each: 81}, *spears]}
  - &red {name: Red, race: Dwarfs, capital: Wick, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, territories: [Weald], banners: [*guard]}
  - &club {rules: *fair, start: {season: summer}, gm: gm@example.org, players: [*red, *blue]}
  - &attack {orders: {Red: "move: Host to Weald"}}
  - &castle {territories: {<<: *land, Weald: {hex: [1, 0], size: 400, castle: true}}}
  - &small {<<: *blue, banners: [{<<: *guard, units: [*lord, {<<: *spears, models: 20}]}]}   # 700 in all

cases:
  1,381 against 2,301 is played at 1,325 against 1,975, and so is paper in its place:
    campaign: *club
    steps:
      - <<: *attack
        views: {Red: {sheets: [{sides: [{points: 1975, strength: 2301}, {points: 1325, strength: 1381}]}]}}
      # 149% is a solid win, and its winner has 15% of 1,325 removed: 198 points, or 20 models.
      - events:
          - {kind: battle_account, how: unreported, ratio: 149, armies: [{fielded: 1975, score: {points: 1975}}, {score: {points: 1325}}]}
          - {kind: casualties, realm: Red, fallen: [{unit: Spears, removed: 20}]}
  with none of the settings, all of both sides is fielded:
    campaign: {<<: *club, rules: {<<: *round, battles: table}}
    <<: *attack
    views: {Red: {sheets: [{sides: [{points: 2301}, {points: 1381}]}]}}
  table odds alone cuts only the larger side:
    campaign: {<<: *club, rules: {<<: *round, battles: table, table odds: 150}}
    <<: *attack
    views: {Red: {sheets: [{sides: [{points: 2050}, {points: 1375}]}]}}
  table points alone keeps the proportion:
    campaign: {<<: *club, rules: {<<: *round, battles: table, table points: 1000}}
    <<: *attack
    views: {Red: {sheets: [{sides: [{points: 1000}, {points: 600}]}]}}
  more cannot be reported lost than was fielded:
    campaign: *club
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Blue massacre, removed 198 Spears", Blue: "result: 1.1 Blue massacre, they lost 220 Spears"}
        problems: {Red: "come to 1,980 points, and your side fielded only 1,975", Blue: their side fielded only}
  nor can the two players' figures add up to more:
    campaign: *club
    steps:
      - *attack
      # 1,970 and 101 are 96 points too many, which spares ten Spears.
      - orders: {Red: "result: 1.1 Blue massacre, removed 197 Spears", Blue: "result: 1.1 Blue massacre, they lost Lord"}
        events: [{kind: casualties, realm: Red, fallen: [{unit: Lord, removed: 1}, {unit: Spears, removed: 187}]}]
  at the walkover odds a battle is on paper at true strength:
    campaign: {<<: *club, players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 270}]}]}, *small]}
    <<: *attack
    events: [{kind: battle_account, off_table: walkover, ratio: 400}]
    no events: [{kind: battle_called}]
  just under them it is a game, and true strength makes it a Last Stand:
    campaign: {<<: *club, players: [{<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 99}, {<<: *spears, models: 270}]}]}, *small]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Last Stand}}, sides: [{points: 1050}, {points: 700}]}]}}
  true strength conquers, however little is fielded:
    map: {territories: {<<: *land, Weald: {hex: [1, 0], size: 2000}}}
    campaign: {<<: *club, rules: {<<: *fair, table points: 500, victory share: 100}}
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red minor"}
        events: [{kind: conquered, place: Weald, by: Red}]
  a besieger may field 300% of the defenders:
    map: *castle
    campaign: {<<: *club, rules: {<<: *round, battles: table, table odds: 150}, players: [*red, *small]}
    steps:
      - <<: *attack
        views: {Red: {sheets: [{sides: [{points: 2100}, {points: 700}]}]}}
      - events: [{kind: battle_account, ratio: 150, outcome: {winner: 0, margin: massacre}}]
  the size of a siege is in the points on the table:
    map: *castle
    campaign: {<<: *club, players: [*red, *small]}
    <<: *attack
    # 2,100 and 700 scale to 2,000 and 666. Three times 650 is 1,950.
    views: {Red: {sheets: [{sides: [{points: 1950}, {points: 650}]}]}}
  a castle's defenders field at most 75% of the besieger:
    map: *castle
    campaign: {<<: *club, players: [{<<: *red, banners: [{<<: *host, units: *thousand}]}, *blue]}
    <<: *attack
    views: {Red: {sheets: [{sides: [{points: 1000}, {points: 750}]}]}}
  a battle that was never for the table is not cut:
    campaign: *club
    orders: {Red: "move: Host to Nook"}
    events: [{kind: battle_account, off_table: null, armies: [{fielded: null, score: {points: 2301}}, {}]}]
  a player's largest two are games, and the third is on paper at the same points:
    campaign:
      <<: *club
      players:
        - <<: *red
          banners:
            - *host
            - {name: Van, at: Wick, units: [*lord, {<<: *spears, models: 45}]}
            - {name: Rear, at: Wick, units: [{<<: *lord, each: 60}, {<<: *spears, models: 45}]}
        - {<<: *blue, territories: [Weald, Nook, Marsh]}
    orders: {Red: {move: {Host: Weald, Van: Nook, Rear: Marsh}}}
    events:
      - {kind: battle_called, place: Weald}
      - {kind: battle_called, place: Nook}
      - {kind: battle_account, place: Marsh, off_table: too many games, armies: [{points: 510, score: {points: 500}}, {}]}
    no events: [{kind: battle_called, place: Marsh}]
  games are counted over the whole turn, and afresh in the next:
    campaign: {<<: *club, rules: {<<: *fair, table games: 1}}
    steps:
      - orders: {Red: "move: Host to Weald", Blue: "move: Guard to Wick"}
        events: [{kind: battle_called, occasion: clash}]
      - orders: {Red: "result: 1.1 Red minor, removed none, they lost none"}
        events: [{kind: battle_account, occasion: assault, off_table: too many games}]
        next: {turn: 2}
      - orders: {Red: "move: Host to East", Blue: "move: Guard to East"}
        next: {name: results}
  a larger game that follows from a walkover takes the place of a smaller:
    campaign:
      <<: *club
      rules: {<<: *fair, table games: 1}
      players:
        - {<<: *red, banners: [*host, {name: Van, at: Wick, units: [*lord, {<<: *spears, models: 45}]}]}
        - {<<: *blue, territories: [Weald, Nook], banners: [*guard, {name: Raider, at: Weald, units: [*hero]}]}
    orders: {Red: {move: {Host: Weald, Van: Nook}}, Blue: "move: Raider to Wick"}
    events:
      - {kind: battle_account, occasion: clash, off_table: walkover}
      - {kind: battle_called, place: Weald}
      - {kind: battle_account, place: Nook, off_table: too many games}
