given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  an alliance begins at the end of a season in which both name each other, in secret:
    campaign: &three {players: [*red, *blue, &green {name: Green, race: Dwarfs, capital: Spur, banners: []}]}
    orders: {Red: "alliance: Blue", Blue: "alliance: with red", Green: "alliance: Red"}
    events:
      - {kind: alliance_begun, ally: Blue, seen_by: [Red]}
      - {kind: alliance_begun, ally: Red, seen_by: [Blue]}
      - {kind: overture_unanswered, to: Red, seen_by: [Green]}
    state: {realms: {Red: {ally: Blue}, Blue: {ally: Red}, Green: {ally: null}}}
    views: {Green: {standings: [{ally: null}, {ally: null}, {ally: null}]}, Blue: {others: [{name: Host}]}}
  an overture lasts one season:
    campaign: *usual
    steps:
      - orders: {Red: "alliance: Blue"}
      - {orders: {Blue: "alliance: Red"}, state: {realms: {Red: {ally: null}}}}
  an alliance is not yet in force in the season that it is agreed:
    campaign: {players: [*red, &near {<<: *blue, territories: [Nook]}]}
    orders: {Red: "alliance: Blue\nmove: Host to Nook", Blue: "alliance: Red"}
    state: {territories: {Nook: {owner: Red}}, realms: {Red: {ally: Blue}}}
  a realm has one ally at most, and only an ally can be betrayed:
    campaign: &allied {players: [&partner {<<: *red, ally: Blue}, {<<: *near, ally: Red}, *green]}
    orders: {Red: "alliance: Green", Green: "alliance: betray Red"}
    problems: {Red: one ally at most, Green: Red is not your ally}
  entering an ally's land is peaceful:
    campaign: *allied
    orders: &visit {Red: "move: Host to Nook"}
    no events: [{kind: battle_fought}]
    state: {territories: {Nook: {owner: Blue}}, realms: {Red: {banners: {Host: {at: Nook}}}}}
  renouncing takes effect as the season ends, and guests go home:
    campaign: {players: [{<<: *partner, territories: []}, {<<: *near, ally: Red}]}
    orders: {<<: *visit, Blue: "alliance: renounce"}
    events:
      - {kind: alliance_ended, seen_by: [Red]}
      - {kind: alliance_ended, seen_by: [Blue]}
      - {kind: sent_home, origin: Nook, to: Wick}
    no events: [{kind: battle_fought}, {kind: toll}]
    state: {realms: {Red: {ally: null, banners: {Host: {at: Wick}}}, Blue: {ally: null}}}
  betrayal makes invaders of banners in the other's land:
    campaign: *allied
    steps:
      - orders: *visit
      - orders: {Red: "alliance: betray"}
        events: [{kind: betrayal, traitor: Red, seen_by: [Blue]}]
        no events: [{kind: betrayal, realm: Green}]
        state: {territories: {Nook: {owner: Red}}, realms: {Blue: {ally: null}}}
  the victim's banners entering the traitor's land are invaders too:
    campaign: *allied
    orders: {<<: *visit, Blue: "alliance: betray"}
    events: [{kind: battle_fought, place: Nook, sides: [[Red], [Blue]]}]
  a forced march through a traitor's land holds, at no cost:
    campaign: *allied
    orders: {Red: "move: Host to Weald via Nook", Blue: "alliance: betray"}
    events: [{kind: order_refused, reason: ~closed the road}]
    state: {realms: {Red: {gold: 500, banners: {Host: {at: Wick}}}}}
