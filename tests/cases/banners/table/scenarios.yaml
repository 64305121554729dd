given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &guard {name: Guard, at: Weald, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, territories: [Weald], banners: [*guard]}
  - &green {name: Green, race: Dwarfs, capital: Spur, banners: []}
  - &table {rules: {<<: *round, battles: table}, start: {season: summer}, gm: gm@example.org, players: [*red, *blue, *green]}
  # Battle 1.1. On paper, 1,000 against 1,000 + 400 is 140%: a solid win for Blue.
  - &attack {orders: {Red: "move: Host to Weald"}}

cases:
  an ordinary battle is a Pitched Battle, with three terrain pieces each:
    campaign: *table
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Pitched Battle}, terrain_pieces: [3, 3], roll_offs: []}}]}}
  an army of 2,000 points makes it four pieces:
    campaign: {<<: *table, players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 190}]}]}, *blue]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Pitched Battle}, terrain_pieces: [4, 4]}}]}}
  ground scouted last season gives one more piece:
    campaign: {<<: *table, players: [{<<: *red, banners: [{<<: *host, units: [*lord, *spears, *scouts]}]}, *blue]}
    steps:
      - orders: {Red: "scout: 10 Rangers from Host to Weald for ground"}
      - <<: *attack
        views: {Red: {sheets: [{setting: {terrain_pieces: [4, 3]}}]}}
  a castle makes a siege, before all else:
    campaign: {<<: *table, start: {season: spring}, players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 490}]}]}, &castle {<<: *blue, capital: Weald, territories: [Edge]}]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Siege}}}]}}
  a border clash is a Meeting Engagement, even after a betrayal:
    campaign: &allies {<<: *table, players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: {Red: "alliance: betray\nmove: Host to Weald", Blue: "move: Guard to Wick"}
    views: {Red: {sheets: [{setting: {scenario: {name: Meeting Engagement}}}]}}
  attacking an ally is an Ambush:
    campaign: *allies
    orders: &treason {Red: "alliance: betray\nmove: Host to Weald"}
    views: {Red: {sheets: [{setting: {scenario: {name: Ambush}, ambushed: 1}}]}}
  a traitor's siege is still a siege:
    campaign: {<<: *table, players: [{<<: *red, ally: Blue}, {<<: *castle, ally: Red}]}
    orders: *treason
    views: {Red: {sheets: [{setting: {scenario: {name: Siege}}}]}}
  catching a forced march is an Ambush:
    campaign: {<<: *table, players: [*red, {<<: *blue, territories: [Weald, East, North], banners: [{<<: *guard, at: East}]}]}
    orders: {Red: "move: Host to Weald", Blue: "move: Guard to North via Weald"}
    views: {Red: {sheets: [{setting: {scenario: {name: Ambush}, ambushed: 1}}]}}
  a banner outpointed three to one with its defensive force makes a Last Stand:
    campaign: {<<: *table, players: [&horde {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 410}]}]}, *blue]}
    <<: *attack
    # 4,200 against 1,400
    views: {Red: {sheets: [{setting: {scenario: {name: Last Stand}}}]}}
  just short of three to one is no Last Stand:
    campaign: {<<: *table, players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 409}]}]}, *blue]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Slow Muster}}}]}}
  a defensive force alone makes no Last Stand:
    campaign: {<<: *table, players: [*horde, {<<: *blue, banners: []}]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Slow Muster}}}]}}
  banners that enter from different territories make a Flank Attack, the flanker by dice:
    campaign: {<<: *table, players: [{<<: *red, territories: [Nook], banners: [*host, {<<: *host, name: Rear, at: Nook}]}, *blue]}
    orders: &both {Red: {move: {Host: Weald, Rear: Weald}}}
    dice: {"*/flanker/Rear*": 1}
    views: {Red: {sheets: [{setting: {scenario: {name: Flank Attack}, flanker: Rear (Red)}}]}}
  banners that come by one road do not:
    campaign: {<<: *table, players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *blue]}
    orders: *both
    views: {Red: {sheets: [{setting: {scenario: {name: Pitched Battle}}}]}}
  a spring battle is Armies in the Mist on a 4, before Slow Muster:
    campaign: {<<: *table, start: {season: spring}, players: [&large {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 290}]}]}, *blue]}
    <<: *attack
    dice: {"*/mist": 4}
    views: {Red: {sheets: [{setting: {scenario: {name: Armies in the Mist, quarters: true, setup: ~arrives at -1}, roll: {faces: [4]}}}]}}
  on a 3 there is no mist:
    campaign: {<<: *table, start: {season: spring}}
    <<: *attack
    dice: {"*/mist": 3}
    views: {Red: {sheets: [{setting: {scenario: {name: Pitched Battle}}}]}}
  a side of 3,000 points makes a Slow Muster, whose first turn the players roll for:
    campaign: {<<: *table, players: [*large, *blue]}
    <<: *attack
    dice: {"*/roll-off 1/first": 5}
    views: {Red: {sheets: [{setting: {scenario: {name: Slow Muster}, roll_offs: [{winner: 0}]}}]}}
  a GM's scenario comes before the mist:
    campaign:
      <<: *table
      start: {season: spring}
      scenarios:
        - {name: Snowdrift, when: {season: winter}}
        - {name: Bog, when: {terrain: marsh}}
        - {name: Grand Review, when: {points: 1401}}
        - {name: Harvest, setup: Three haystacks., roll offs: [places one], when: {terrain: Plains, points: 1400}}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Harvest, setup: Three haystacks.}, roll: null, roll_offs: [{prize: places one}]}}]}}
  a GM's scenario may hang on a roll:
    campaign:
      <<: *table
      scenarios: [{name: Storm, when: {roll: 5}}, {name: Rain, when: {roll: 4}}]
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Rain}, roll: {faces: [4]}}}]}}
  a GM's scenario does not displace a siege:
    campaign: {<<: *table, scenarios: [{name: Rain, when: {roll: 1}}], players: [*red, *castle]}
    <<: *attack
    views: {Red: {sheets: [{setting: {scenario: {name: Siege}}}]}}
