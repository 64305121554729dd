given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  recruits join the banner named, where it stands:
    campaign: {players: [{<<: *red, banners: [{<<: *host, at: Weald}]}, *blue]}
    orders: {Red: "recruit: 20 Spears for Host"}
    events: [{kind: paid, gold: -200}, {kind: arrived, host: Host, place: Weald, models: 20}]
    state: {realms: {Red: {gold: 300, banners: {Host: {units: {Spears: {models: 110}}}}}}}
  with no banner or place named they garrison the capital:
    campaign: *usual
    orders: {Red: "recruit: 10 warriors"}
    state: {realms: {Red: {gold: 410, garrisons: {Wick Garrison: {at: Wick, points: 90}}}}}
  recruits are on their buyer's battle sheet as yet to arrive, and not on the opponent's:
    campaign:
      rules: {battles: table}
      players: [*red, {<<: *blue, territories: [East], banners: [{name: Horde, at: East, units: *thousand}]}]
    orders: {Red: "recruit: 10 Spears for Host", Blue: "move: Horde to Weald"}
    views: {Red: {sheets: [{to_arrive: [10 Spears]}]}, Blue: {sheets: [{to_arrive: []}]}}
  recruits whose banner has left wait as a garrison:
    campaign: *usual
    orders: {Red: "recruit: 10 Spears for Host\nmove: Host to Weald"}
    events: [{kind: arrived, host: Wick Garrison, missed: Host}]
  recruits can meet a banner where it is going:
    campaign: *usual
    orders: {Red: "recruit: 10 Spears at Weald for Host\nmove: Host to Weald"}
    events: [{kind: arrived, host: Host, place: Weald}]
  recruits are raised only in the realm's own land:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: {Red: "recruit: 10 Spears at Edge"}
    problems: {Red: Edge is not yours}
    state: &unpaid {realms: {Red: {gold: 500}}}
  recruits that cost too much are refused whole:
    campaign: *usual
    orders: {Red: "recruit: 51 Spears"}
    problems: {Red: "costs 510 gold, and you have 500"}
    events: [{kind: order_refused, reason: ~costs 510 gold, seen_by: [Red]}]
    state: *unpaid
  recruits miss the season's battles, and the gold comes back if the place falls:
    campaign: &invaded
      players: [*red, {<<: *blue, territories: [East], banners: [{name: Guard, at: East, units: *thousand}]}]
    orders: {Red: "recruit: 50 Spears at Weald", Blue: "move: Guard to Weald"}
    events:
      - {kind: battle_account, armies: [{points: 1000}, {points: 400}]}
      - {kind: refunded, why: place lost, gold: 500}
    state: *unpaid
  a garrison defends, and a beaten one joins the garrison where it retreats:
    campaign: *invaded
    steps:
      - orders: {Red: {recruit: [10 Spears at Weald, 5 Spears at Wick]}}
      - orders: {Blue: "move: Guard to Weald"}
        events: [{kind: battle_account, armies: [{points: 1000}, {points: 500}]}]
        state: {realms: {Red: {garrisons: {Wick Garrison: {points: 150}, Weald Garrison: (absent)}}}}
  a garrison cannot march, but can be picked up:
    campaign: *usual
    steps:
      - orders: {Red: "recruit: 10 Spears"}
      - {orders: {Red: "move: Wick Garrison to Weald"}, problems: {Red: is a garrison}}
      - orders: {Red: "merge: Wick Garrison into Host\nmove: Host to Weald"}
        state: {realms: {Red: {garrisons: {Wick Garrison: (absent)}, banners: {Host: {at: Weald, points: 1100}}}}}
  a garrison with 1,000 points and a character becomes a banner:
    map: &rich
      territories: {<<: *land, Weald: {hex: [1, 0], size: 400, picks: {characters: 3, special: 2}}}
    campaign: {players: [{<<: *red, gold: 2000}, *blue]}
    steps:
      - {orders: {Red: "recruit: 100 Spears at Weald"}, no events: [{kind: banner_raised}]}
      - orders: {Red: "recruit: Thane named Borin at Weald"}
        events: [{kind: banner_raised, garrison: Weald Garrison, banner: Weald Host}]
        state: {realms: {Red: {banners: {Weald Host: {points: 1095, units: {Borin: {kind: hero}}}}}}}
  a misspelt banner does not become part of a name:
    map: *rich
    campaign: *usual
    orders: {Red: "recruit: Thane named Borin for Hots"}
    problems: {Red: Did you mean "Host"?}
    state: *unpaid
  characters come one at a time, and a regiment needs a number:
    map: *rich
    campaign: *usual
    orders: {Red: {recruit: [2 Thanes, Warriors]}}
    problems: {Red: [one at a time, 'Say how many, as in "10 Warriors"']}
    state: *unpaid
  a unique unit exists once in a realm:
    map: *rich
    campaign:
      <<: *usual
      army lists: {Dwarfs: {units: [{name: Old Grudge, kind: hero, each: 100, tags: [unique]}]}}
    orders: {Red: {recruit: [Old Grudge for Host, Old Grudge at Weald]}}
    problems: {Red: Old Grudge is unique}
    state: {realms: {Red: {gold: 400}}}
  the GM may replace an army list:
    campaign:
      <<: *usual
      army lists: {Dwarfs: {replace: true, units: [{name: Pikes, kind: core, each: 7}]}}
    orders: {Red: {recruit: [10 Pikes, 10 Warriors]}}
    problems: {Red: is not on your army list}
    state: {realms: {Red: {gold: 430}}}
