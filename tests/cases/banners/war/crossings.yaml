cases:
  water takes two seasons, and the second needs no order:
    campaign: *unguarded
    map: *river
    steps:
      - &embark
        orders: {Red: "move: Host to East"}
        events: [{kind: crossing_begun, to: East, order: Host moves to East, seen_by: [Red]}]
        state: {realms: {Red: {banners: {Host: {at: Weald, crossing: East}}}}}
      - events: [{kind: marched, to: East, border: water, order: null}]
        no events: [{kind: toll}]
        state: {realms: {Red: {banners: {Host: {at: East, crossing: null}}}}}

  repeating the order goes on with the crossing:
    campaign: *unguarded
    map: *river
    steps:
      - *embark
      - orders: {Red: "move: Host to East"}
        events: [{kind: marched, to: East, order: Host moves to East}]

  another order gives up the crossing:
    campaign: *unguarded
    map: *river
    steps:
      - *embark
      - orders: {Red: "move: Host to Wick"}
        events: [{kind: crossing_abandoned, to: East, leaderless: false}]
        state: {realms: {Red: {banners: {Host: {at: Wick, crossing: null}}}}}

  hold gives up the crossing, which must then start again:
    campaign: *unguarded
    map: *river
    steps:
      - *embark
      - orders: {Red: "move: Host holds"}
        events: [{kind: crossing_abandoned}, {kind: held}]
      - *embark

  a crossing banner defends where it stands, and goes on if it keeps its ground:
    campaign: {players: [*red, *empty_blue, *green]}
    map: *river
    steps:
      - orders: &surprised {Red: "move: Host to East", Green: "move: Band to Weald"}
        events: [{kind: battle_account, armies: [{}, {banners: [Host]}], outcome: {winner: 1}}]
      - state: {realms: {Red: {banners: {Host: {at: East}}}}}

  a retreat ends the crossing:
    campaign: {players: [*red, *empty_blue, *green]}
    map: *river
    orders: *surprised
    dice: {battle/*/Green: 6, battle/*/Red: 1}
    state: {realms: {Red: {banners: {Host: {at: Wick, crossing: null}}}}}

  a banner that has lost its last character cannot finish a crossing:
    campaign:
      players: [*red, {<<: *blue, race: Dark Elves, banners: [{<<: *guard, units: [*lord, *assassin]}]}]
    map: *river
    steps:
      - orders: {Red: "move: Host to East", Blue: "assassinate: lord in Weald"}
        dice: {duel/*/armour: 1}
        events: [{kind: assassin_struck, fate: killed target}]
      - cautions: {Red: ["Host has no order, and so holds in Weald."]}
        events: [{kind: crossing_abandoned, leaderless: true}]
        state: {realms: {Red: {banners: {Host: {at: Weald, crossing: null}}}}}

  the sea takes a D6 of twentieths on arrival:
    campaign: *unguarded
    map: *sea
    steps:
      - {<<: *embark, no events: [{kind: toll}]}
      - dice: {sea/Red/Host: 3}
        events: [{kind: toll, percents: [[sea, 15]], owed: 150}, {kind: marched, border: sea}]

  a crossing pays winter's losses if it arrives in winter:
    campaign: {<<: *unguarded, start: {season: autumn}}
    map: *river
    steps:
      - *embark
      - events: [{kind: toll, percents: [[winter, 20]], owed: 200}]

  a crossing begun in winter pays nothing:
    campaign: {<<: *unguarded, start: {season: winter}}
    map: *river
    steps:
      - {<<: *embark, no events: [{kind: toll}]}
      - {events: [{kind: marched}], no events: [{kind: toll}]}

  hostile banners that arrive across each other clash:
    campaign: *two
    map: *river
    steps:
      - orders: {Red: "move: Host to East", Blue: "move: Guard to Weald"}
        no events: [{kind: battle_fought}]
      - events: [{kind: battle_fought, occasion: clash}]
        state: {realms: {Red: {banners: {Host: {at: Weald, crossing: null}}}}}

  mountains are impassable:
    campaign: *two
    map: *peaks
    orders: {Red: "move: Host to East"}
    problems: {Red: Mountains bar the way from Weald to East.}
    state: {realms: {Red: {banners: {Host: {at: Weald, crossing: null}}}}}

  a tunnel is timed as water, is paid for at the start, and does not last:
    campaign: {players: [{<<: *red, race: Dwarfs, gold: 150}, *empty_blue]}
    map: *peaks
    steps:
      - <<: *embark
        events: [{kind: crossing_begun, border: mountain}, {kind: toll, gold: -150}]
      - {events: [{kind: marched, to: East}], no events: [{kind: toll}]}
      - orders: {Red: "move: Host to Weald"}
        events: [{kind: crossing_begun, to: Weald}, {kind: toll, gold: -150}]
