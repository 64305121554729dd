# Spring, year 1. Xalt (Ann Price) has one banner, and Aldermark (Sue) has two that stand together.
map: &map
  territories:
    Frostholm: {hex: [0, -2], size: 800, castle: true, picks: &rich {characters: 5, special: 4, magic items: 3, war machines: 2}}
    Thornwood: {hex: [-1, -1], size: 400}
    Blackfen: {hex: [0, -1], size: 500}
    Reedmere: {hex: [-1, 0], size: 500}
    Ashford: {hex: [0, 0], size: 600}
    Millbrook: {hex: [1, 0], size: 400}
    Sunspire: {hex: [-2, 1], size: 800, castle: true, picks: *rich}
    Oakvale: {hex: [-1, 1], size: 400}
    Redwater: {hex: [0, 1], size: 300}
    Kingsbridge: {hex: [1, 1], size: 800, castle: true, picks: *rich}
players:
  - &xalt
    name: Xalt
    player: Ann Price
    race: Lizardmen
    capital: Sunspire
    territories: [Reedmere]
    gold: 3000
    banners:
      - &host
        name: Sun Host
        at: Reedmere
        units:
          - {name: Old Scale, kind: lord, each: 260}
          - {name: Saurus, kind: core, models: 70, each: 12}
          - {name: Skinks, kind: core, models: 30, each: 6, tags: [scout]}
  - &nightreach
    name: Nightreach
    player: Dave Webb
    race: Dark Elves
    capital: Frostholm
    territories: [Blackfen]
    gold: 3000
    banners:
      - name: Black Guard
        at: Blackfen
        units:
          - {name: Varesh, kind: lord, each: 215}
          - {name: Whisper, kind: hero, each: 125, tags: [assassin]}
          - {name: Spearmen, kind: core, models: 70, each: 8}
          - {name: Corsairs, kind: core, models: 60, each: 10}
  - &aldermark
    name: Aldermark
    player: Sue
    race: Empire
    capital: Kingsbridge
    territories: [Ashford, Millbrook]
    gold: 3000
    banners:
      - name: River Watch
        at: Ashford
        units:
          - {name: Captain Brandt, kind: hero, each: 80}
          - {name: Halberdiers, kind: core, models: 50, each: 6}
      - name: Crown Host
        at: Ashford
        units:
          - {name: Marshal Edda, kind: lord, each: 180}
          - {name: Magister Oriel, kind: wizard, each: 120}
          - {name: Swordsmen, kind: core, models: 150, each: 8}
campaign: &campaign
  gm: gm@example.org
  rules: {battles: table, victory share: 100}
  players: [*xalt, *nightreach, *aldermark]

positions:
  xalt: {map: *map, campaign: *campaign, reader: Xalt}
  xalt at home:
    map: *map
    campaign: {<<: *campaign, players: [{<<: *xalt, banners: [{<<: *host, at: Sunspire}]}, *nightreach, *aldermark]}
    reader: Xalt
  nightreach: {map: *map, campaign: *campaign, reader: Nightreach}
  aldermark: {map: *map, campaign: *campaign, reader: Aldermark}
  xalt with orders in:
    {map: *map, campaign: *campaign, reader: Xalt, orders: {Xalt: "move: Sun Host to Oakvale\nrecruit: 10 Saurus"}}
  allied:
    map: *map
    campaign: *campaign
    played: [{orders: {Xalt: "alliance: Aldermark", Aldermark: "alliance: Xalt"}}]
    reader: Xalt
  a short first name:
    {map: *map, campaign: {players: [*xalt, {<<: *nightreach, player: Di Ray}]}, reader: Xalt}
  beastmen: {map: *map, campaign: {players: [{<<: *xalt, race: Beastmen}, *nightreach]}, reader: Xalt}
  vampires: {map: *map, campaign: {players: [{<<: *xalt, race: Vampire Counts}, *nightreach]}, reader: Xalt}
  orcs: {map: *map, campaign: {players: [{<<: *xalt, race: Orcs and Goblins}, *nightreach]}, reader: Xalt}
  # Battle 1.1: Xalt against Nightreach at Blackfen.
  battle: &battle
    map: *map
    campaign: *campaign
    played: [&attack {orders: {Xalt: "move: Sun Host to Blackfen"}}]
    reader: Xalt
  reported: {<<: *battle, orders: {Nightreach: "result: 1.1 Nightreach solid"}}
  with figures in: {<<: *battle, orders: {Xalt: "result: 1.1 draw, removed 8 Saurus, they lost none"}}
  siege:
    <<: *battle
    played:
      - *attack
      - {orders: {Xalt: "result: 1.1 Xalt massacre", Nightreach: "confirm: 1.1"}}
      - {orders: {Xalt: "move: Sun Host to Frostholm"}}
  in points: &points
    {map: *map, campaign: {<<: *campaign, rules: {battles: table, victory share: 100, armies: points}}, reader: Xalt}
  aldermark in points: {<<: *points, reader: Aldermark}
  battle in points: &battle-in-points {<<: *points, played: [*attack]}
  reported in points: {<<: *battle-in-points, orders: {Nightreach: "result: 1.1 Nightreach solid"}}
  # Nightreach fights Aldermark at Ashford (1.1), and Xalt at Blackfen (1.2).
  two battles:
    <<: *battle
    played: [{orders: {Xalt: "move: Sun Host to Blackfen", Nightreach: "move: Black Guard to Ashford"}}]
    reader: Nightreach
  ruling:
    map: *map
    campaign: {<<: *campaign, gm: gm@example.org}
    played: [*attack, {orders: {Xalt: "result: 1.1 Xalt solid", Nightreach: "result: 1.1 Nightreach solid"}}]
    reader: GM
