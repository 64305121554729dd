weak_red: &weak_red
  {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 39}]}]}
cases:
  natives are worth half as much again as their territory:
    campaign: *two
    orders: {Red: "move: Host to South"}
    events: [{kind: battle_account, sides: [[Red], []], armies: [{}, {levy: 600, points: 600}]}]

  a defensive force fights beside the owner's and the ally's banners, and a garrison:
    campaign:
      players:
        - *red
        - {<<: *blue, ally: Green, banners: [*guard, {name: Watch, at: East, garrison: true, units: [*scouts]}]}
        - {<<: *green, ally: Blue}
    orders: {Red: "move: Host to East", Green: "move: Band to East"}
    events:
      - kind: battle_account
        sides: [[Red], [Blue, Green]]
        armies: [{}, {banners: [Guard, Watch, Band], levy: 400, points: 2500}]

  a defensive force is raised anew each season:
    campaign: *unguarded
    steps:
      - &repulsed
        orders: {Red: "move: Host to East"}
        dice: {battle/*/Red: 1, battle/*/Blue: 6, "*/Defensive force": 1}   # 7,000 and 6,800
        events: [{kind: battle_account, armies: [{}, {levy: 400}], outcome: {margin: draw}}]
      - *repulsed

  troop points equal to the size are enough:
    campaign:
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 40}]}]}, *empty_blue]
    orders: {Red: "move: Host to East"}
    no events: [{kind: too_weak}]
    state: {territories: {East: {owner: Red}}}

  characters, war machines and baggage are not troop points:
    campaign:
      players:
        - <<: *red
          banners:
            - <<: *host
              units:
                - *lord
                - {<<: *spears, models: 39}
                - {name: Cannon, kind: war machine, each: 100}
                - {name: Knights, kind: special, models: 4, each: 25, minimum: 5}
                - {name: Pseudoscouts, kind: core, models: 5, each: 10, tags: [pseudoscout]}
        - *empty_blue
    orders: {Red: "move: Host to East"}
    events: [{kind: too_weak, place: East, troop_points: 390, seen_by: [Red]}]

  a weak side with no banner to fight falls back without a battle:
    campaign: {players: [*weak_red, *empty_blue]}
    orders: {Red: "move: Host to East"}
    events: [{kind: too_weak}, {kind: retreated, to: Weald, way: back}]
    no events: [{kind: battle_fought}]

  a weak side does not fight a garrison alone:
    campaign:
      players: [*weak_red, {<<: *blue, banners: [{name: Watch, at: East, garrison: true, units: [*scouts]}]}]
    orders: {Red: "move: Host to East"}
    events: [{kind: retreated, to: Weald}]
    no events: [{kind: battle_fought}]

  a weak side fights a banner with its defensive force and castle, and falls back though it wins:
    campaign:
      players:
        - {<<: *red, banners: [{<<: *host, units: [{<<: *lord, each: 1000}]}]}
        - {<<: *blue, banners: [{<<: *guard, units: [*hero]}]}
    map: *fortress
    orders: {Red: "move: Host to East"}
    dice: {battle/*/Red: 6, battle/*/Blue: 1}   # 17,000 against 2 x 450 x 7 = 6,300
    events:
      - {kind: battle_account, siege: true, armies: [{}, {points: 450}], outcome: {winner: 0}}
      - {kind: retreated, realm: Red, to: Weald}
    no events: [{kind: conquered}, {kind: retreated, realm: Blue}]

  a weak side fights a rival, and neither takes the land if it wins:
    campaign: {players: [*weak_red, *blue]}
    orders: {Red: "move: Host to South", Blue: "move: Guard to South"}
    dice: {battle/*/Red: 6, battle/*/Blue: 1}   # 490 x 17 = 8,330 against 7,000
    events:
      - {kind: battle_fought, occasion: rivals, sides: [[Blue], [Red]], outcome: {winner: 1}}
      - {kind: retreated, realm: Red}
      - {kind: retreated, realm: Blue}
    no events: [{kind: battle_fought, occasion: assault}]
    state: {territories: {South: {owner: null}}}

  allies enter as one side and add their troop points:
    campaign:
      players:
        - {<<: *weak_red, ally: Blue}
        - {<<: *blue, ally: Red, banners: [{<<: *guard, units: [*lord, {<<: *spears, models: 38}]}]}
    orders: {Red: "move: Host to South", Blue: "move: Guard to South"}
    events: [{kind: battle_account, sides: [[Blue, Red], []], armies: [{points: 970}, {}]}]
    no events: [{kind: too_weak}, {kind: battle_fought, occasion: rivals}]

  rivals fight first, and the winner meets the defenders with what it has left:
    campaign: *two
    orders: &both_south {Red: "move: Host to South", Blue: "move: Guard to South"}
    # 17,000 against 13,000 is a minor win: 20 Spears removed, and here they stay dead.
    dice: {battle/*/Blue v Red/Red: 6, battle/*/Blue v Red/*/Host/Spears: 1}
    events:
      - {kind: battle_account, number: "1.2", sides: [[Red], []], armies: [{points: 800}, {}]}
      - {kind: retreated, realm: Blue, to: East}
    state: {territories: {South: {owner: Red}}}

  rivals that draw both fall back:
    campaign: *two
    orders: *both_south
    events: [{kind: retreated, realm: Red, to: Weald}, {kind: retreated, realm: Blue, to: East}]
    no events: [{kind: battle_fought, occasion: assault}]

  three realms entering one territory fight in pairs drawn by dice:
    campaign: &three_ways
      players: [*red, *blue, {<<: *green, capital: Marsh, banners: [{<<: *band, at: Marsh}]}]
    orders: &all_south {<<: *both_south, Green: "move: Band to South"}
    dice: {rivals/South/1/Blue: 9, battle/*/Red: 6}
    events:
      - {kind: battle_fought, number: "1.1", sides: [[Green], [Red]]}
      - {kind: battle_fought, number: "1.2", sides: [[Blue], [Red]]}
      - {kind: battle_fought, number: "1.3", sides: [[Red], []]}
    state: {territories: {South: {owner: Red}}}

  the third of three meets the defenders if the other two draw:
    campaign: *three_ways
    orders: *all_south
    dice: {rivals/South/1/Blue: 9}
    events: [{kind: battle_fought, number: "1.2", sides: [[Blue], []]}]
    state: {territories: {South: {owner: Blue}}}
