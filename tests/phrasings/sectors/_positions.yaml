# Rictus (Pete) holds Vigil, its capital, and Kronos. Lucan (Dave) holds Lament and Brand.
#
#       Malach  Lethe  Nadir
#    Vigil  Kronos  Brand  Lament
#       Ulmar   Styx   Quill
map: &map
  territories:
    Malach: {hex: [1, -1]}
    Lethe: {hex: [2, -1]}
    Nadir: {hex: [3, -1]}
    Vigil: {hex: [0, 0]}
    Kronos: {hex: [1, 0]}
    Brand: {hex: [2, 0]}
    Lament: {hex: [3, 0]}
    Ulmar: {hex: [0, 1]}
    Styx: {hex: [1, 1]}
    Quill: {hex: [2, 1]}
players:
  - &rictus
    name: Rictus
    player: Pete Novak
    faction: Orks
    capital: Vigil
    tiles: [Kronos]
    tokens: 60
    buildings: {Vigil: [teleporter]}
    armies:
      - {name: Iron Fist, points: 900, at: Kronos, heroes: {Old Odo: 100}}
      - {name: Home Guard, points: 700, heroes: {Vashti: 150}}
      - {name: Spearhead, points: 500}
  - &lucan
    name: Lucan
    player: Dave Mercer
    faction: Tau Empire
    capital: Lament
    tiles: [Brand]
    tokens: 40
    armies:
      - {name: Reserve, points: 900, at: Brand, heroes: {Ulric: 100}}
campaign: &campaign
  gm: gm@example.org
  rules: {victory share: 100, battles: table}
  players: [*rictus, *lucan]
clash: &clash
  - orders: {Rictus: "move: Iron Fist to Lethe", Lucan: "move: Reserve to Lethe"}

positions:
  orks: {map: *map, campaign: *campaign, reader: Rictus}
  tau: {map: *map, campaign: *campaign, reader: Lucan}
  daemons:
    map: *map
    campaign:
      <<: *campaign
      players: [{<<: *rictus, faction: Chaos Daemons, buildings: {Kronos: [shrine]}}, *lucan]
    reader: Rictus
  templars:
    map: *map
    campaign: {<<: *campaign, players: [{<<: *rictus, faction: Black Templars}, *lucan]}
    reader: Rictus
  set-up:
    map: *map
    campaign:
      <<: *campaign
      players:
        - {name: Rictus, player: Pete Novak, faction: Tau Empire}
        - {name: Lucan, player: Dave Mercer, faction: Orks}
    reader: Rictus
  battle: {map: *map, campaign: *campaign, played: *clash, reader: Rictus}
  angels:
    map: *map
    campaign: {<<: *campaign, players: [{<<: *rictus, faction: Dark Angels}, *lucan]}
    played: *clash
    reader: Rictus
  reported:
    map: *map
    campaign: *campaign
    played: *clash
    orders: {Rictus: "result: 1.1 Rictus"}
    reader: Lucan
  with figures in:
    {map: *map, campaign: *campaign, played: *clash, orders: {Rictus: "result: 1.1 Rictus, left Iron Fist 300"}, reader: Rictus}
