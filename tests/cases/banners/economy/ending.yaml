given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  a realm that loses its capital makes its largest territory the new one:
    map: {territories: {<<: *land, Edge: {hex: [3, 0], size: 401}}}
    campaign:
      players:
        - &mighty {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 290}]}]}
        - {<<: *blue, capital: Nook, territories: [Edge, Nest]}
    orders: &storm {Red: "move: Host to Nook"}
    events: [{kind: capital_moved, realm: Blue, to: Edge, seen_by: null}]
    state: {finished: false, territories: {Edge: {castle: false}}}
  a realm with no territory is out, with its banners and its alliance:
    campaign:
      players:
        - *mighty
        - {<<: *blue, capital: Nook, ally: Green, banners: [{name: Guard, at: Spur, units: *thousand}]}
        - {name: Green, race: Dwarfs, capital: Spur, ally: Blue, banners: []}
    steps:
      - orders: *storm
        events:
          - {kind: eliminated, realm: Blue, seen_by: null}
          - {kind: disbanded, banner: Guard, models: -91}
          - {kind: alliance_ended, realm: Green}
        next: {participants: [Green, Red]}
      - {orders: {Green: "alliance: Blue"}, problems: {Green: still in the campaign}}
  the last realm standing wins:
    campaign: {players: [*mighty, {<<: *blue, capital: Nook}]}
    orders: *storm
    events: [{kind: campaign_won, winners: [Red], ending: alone}]
    next: null
  half the map's size wins:
    campaign: {players: [{<<: *red, territories: [Weald, Marsh, South]}, *blue]}
    steps:
      - state: {finished: false}
      - {orders: *storm, events: [{kind: campaign_won, winners: [Red], ending: dominion, size: 2000, of: 4000}]}
  after five years the most land by size wins, and no more income is paid:
    map: {territories: {<<: *land, Edge: {hex: [3, 0], size: 801}}}
    campaign: {<<: *usual, start: {year: 5, season: autumn}}
    steps:
      - state: {finished: false}
      - events: [{kind: campaign_won, winners: [Blue], ending: time}]
        no events: [{kind: income}]
  a tie is shared:
    campaign: {start: {year: 5, season: winter}, players: [*red, {<<: *blue, territories: [Nest]}]}
    state: {finished: true, winners: [Blue, Red]}
