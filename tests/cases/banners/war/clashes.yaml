cases:
  hostile banners that swap clash with no defensive force or castle, and a draw stops both:
    campaign: *two
    map: *fortress
    orders: &swap {Red: "move: Host to East", Blue: "move: Guard to Weald"}
    events:
      - kind: battle_account
        occasion: clash
        places: [East, Weald]
        siege: false
        armies: [{levy: 0, score: {total: 13000}}, {levy: 0, score: {total: 13000}}]
        outcome: {margin: draw}
      - {kind: march_halted, realm: Red, at: Weald, why: clash drawn, order: Host moves to East}
      - {kind: march_halted, realm: Blue, at: East, why: clash drawn}
    no events: [{kind: battle_fought, occasion: assault}, {kind: retreated}]

  the winner goes on as an invader, and the loser defends where it started:
    campaign: *two
    orders: *swap
    # Both times it is 17 x 1,000 against 7 times 1,000, and then 1,400.
    dice: {battle/*/Red: 6, battle/*/Blue: 1}
    events:
      - {kind: battle_fought, number: "1.1", occasion: clash, outcome: {winner: 1}}
      - {kind: march_halted, realm: Blue, why: clash lost}
      - {kind: marched, realm: Red, to: East}
      - {kind: battle_account, number: "1.2", armies: [{}, {banners: [Guard], levy: 400}]}
    state: {territories: {East: {owner: Red}, Weald: {owner: Red}}}

  strength to conquer is judged after the clash:
    campaign: *two
    map: {territories: {<<: *land, East: {hex: [2, 0], size: 900}}}
    orders: *swap
    # A massacre removes 10 of the winner's Spears. One stays dead, which leaves 890.
    dice: {battle/*/Red: 6, battle/*/Blue: 1, battle/East-Weald/*/Red/Host/Spears: [1, 6]}
    events: [{kind: too_weak, realm: Red, troop_points: 890}]
    state: {territories: {East: {owner: Blue}}}

  all of a side's banners on the border fight one battle:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *blue]
    orders: {Red: "move: {Host: East, Rear: East}", Blue: "move: Guard to Weald"}
    events:
      - {kind: battle_account, number: "1.1", armies: [{points: 1000}, {banners: [Host, Rear]}]}
    no events: [{kind: battle_fought, number: "1.2", occasion: clash}]

  a banner that stays behind takes no part in the clash:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *blue]
    orders: *swap
    events: [{kind: battle_account, occasion: clash, armies: [{}, {banners: [Host]}]}]

  a border has one clash, drawn by dice, and whoever is left over passes:
    # Green's betrayal makes two hostile sides that both go east.
    campaign:
      players: [{<<: *red, ally: Green}, *blue, {<<: *green, ally: Red, banners: [{<<: *band, at: Weald}]}]
    orders: {<<: *swap, Green: "move: Band to East\nalliance: betray"}
    dice: {clash/East-Weald/Blue v Red: 1}
    events:
      - {kind: battle_fought, occasion: clash, sides: [[Blue], [Red]]}
      - {kind: battle_fought, occasion: assault, sides: [[Green], [Blue]]}
    no events: [{kind: battle_fought, occasion: clash, sides: [[Blue], [Green]]}]

  a banner stopped by a clash defends against a third realm:
    campaign: *three
    orders: {<<: *swap, Green: "move: Band to Weald"}
    events:
      - {kind: battle_account, place: Weald, armies: [{banners: [Band]}, {banners: [Host], points: 1400}]}

  all who set out pay march losses, those stopped by a clash too:
    campaign: {<<: *two, start: {season: winter}}
    orders: *swap
    events:
      - {kind: toll, realm: Red, owed: 200}
      - {kind: toll, realm: Blue, owed: 200}
      - {kind: battle_account, occasion: clash, armies: [{points: 800}, {points: 800}]}

  a banner that the march destroys stops nobody:
    campaign:
      start: {season: winter}
      players: [*red, {<<: *blue, banners: [{<<: *guard, units: [*hero]}]}]
    orders: *swap
    events: [{kind: march_halted, realm: Blue, why: destroyed}, {kind: marched, realm: Red}]
    no events: [{kind: battle_fought, occasion: clash}]
