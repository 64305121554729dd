cases:
  a banner marches to an adjacent territory by land:
    campaign: *two
    orders: {Red: "move: Host to Wick"}
    events:
      - {kind: marched, order: Host moves to Wick, origin: Weald, to: Wick, seen_by: [Red]}
    no events: [{kind: toll}]
    state: {realms: {Red: {banners: {Host: {at: Wick, points: 1000}}}}}

  a banner with no order holds:
    campaign: *two
    orders: {Red: "move: Host holds"}
    events:
      - {kind: held, realm: Red, at: Weald, order: Host holds}
      - {kind: no_orders, realm: Blue}
    state: {realms: {Blue: {banners: {Guard: {at: East}}}}}

  a march beyond the next territory is refused, and the legal orders stand:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *blue]
    orders: {Red: "move: {Host: Edge, Rear: Wick}"}
    problems: {Red: "Edge is not next to Weald, where Host stands."}
    events: [{kind: order_refused, reason: ~not next to Weald, seen_by: [Red]}]
    state: {realms: {Red: {banners: {Host: {at: Weald}, Rear: {at: Wick}}}}}

  a banner with no character does not march, but defends and retreats:
    campaign:
      players: [*red, {<<: *blue, banners: [{<<: *guard, units: [*spears]}]}]
    orders: {Red: "move: Host to East", Blue: "move: Guard to Edge"}
    problems: {Blue: Guard has no character to lead it}
    dice: {battle/*/Red: 6, battle/*/Blue: 1}   # 17,000 against 1,300 x 7
    events:
      - {kind: battle_account, armies: [{points: 1000}, {banners: [Guard], points: 1300}]}
    state: {realms: {Blue: {banners: {Guard: {at: Edge}}}}}

  a garrison does not march:
    campaign:
      players: [{<<: *red, banners: [*host, {name: Watch, at: Wick, garrison: true, units: [*spears]}]}, *blue]
    orders: {Red: "move: Watch to Weald"}
    problems: {Red: "Watch is a garrison, and cannot march"}

  a banner that chases another does not meet it:
    campaign: *two
    orders: {Red: "move: Host to East", Blue: "move: Guard to Edge"}
    events:
      - {kind: battle_account, occasion: assault, armies: [{points: 1000}, {banners: [], points: 400}]}
    no events: [{kind: battle_fought, occasion: clash}]
    state: {realms: {Red: {banners: {Host: {at: East}}}, Blue: {banners: {Guard: {at: Edge}}}}}

  banners that turn in a ring do not meet:
    campaign:
      players: [*red, *blue, {<<: *green, capital: Nest, territories: [North]}]
    orders:
      Red: "move: Host to East"
      Blue: "move: Guard to North"
      Green: "move: Band to Weald"
    no events: [{kind: battle_fought, occasion: clash}, {kind: march_halted}]
    state: {territories: {East: {owner: Red}, North: {owner: Blue}, Weald: {owner: Green}}}

  a realm's own banners swap places in peace:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear, at: Wick}]}, *blue]
    orders: {Red: "move: {Host: Wick, Rear: Weald}"}
    no events: [{kind: battle_fought}]
    state: {realms: {Red: {banners: {Host: {at: Wick}, Rear: {at: Weald}}}}}

  allies swap places in peace:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: {Red: "move: Host to East", Blue: "move: Guard to Weald"}
    no events: [{kind: battle_fought}, {kind: retreated}]
    state: {realms: {Red: {banners: {Host: {at: East}}}, Blue: {banners: {Guard: {at: Weald}}}}}

  a hold yields to a real move typed beside it:
    campaign: *two
    orders:
      Red: "move: Host holds\nmove: Host to Wick"
      Blue: "move: Guard to Edge\nmove: Guard holds"
    no events: [{kind: held}, {kind: order_refused}]
    state: {realms: {Red: {banners: {Host: {at: Wick}}}, Blue: {banners: {Guard: {at: Edge}}}}}

  of two conflicting orders in one mail, the first stands:
    campaign: *two
    orders: {Red: "move: Host to Wick\nmove: Host to East"}
    problems: {Red: 'Only one "move" is allowed for Host, and line 1 has one.'}
    state: {realms: {Red: {banners: {Host: {at: Wick}}}}}

  a later mail replaces a move, unless it is refused:
    campaign: *two
    mail:
      - Red: "move: Host to East"
      - Red: "move: Host to Wick"
      - Red: "move: Host to Edge"
    problems: {Red: not next to Weald}
    state: {realms: {Red: {banners: {Host: {at: Wick}}}}}
