rout: &rout {battle/*/Red: 6, battle/*/Blue: 1}
cases:
  a beaten invader goes back where it came from, though other land is nearer home:
    campaign: {players: [{<<: *red, territories: [Weald, Spur], banners: [{<<: *host, at: Spur}]}, *blue]}
    orders: &attack {Red: "move: Host to East"}
    events: [{kind: retreated, origin: East, to: Spur, way: back, seen_by: [Red]}]

  it goes back over water at once:
    campaign: *two
    map: *river
    steps:
      - {orders: *attack}
      - events: [{kind: retreated, to: Weald, way: back}]

  a defender that marched in goes back too:
    campaign: {players: [*red, {<<: *blue, territories: [East, Spur], banners: [{<<: *guard, at: Spur}]}]}
    orders: {<<: *attack, Blue: "move: Guard to East"}
    dice: *rout
    events: [{kind: retreated, realm: Blue, to: Spur, way: back}]

  one that stood its ground goes to the friendly neighbour nearest its capital:
    campaign: {players: [*red, {<<: *blue, territories: [East, South, Spur]}]}
    orders: *attack
    dice: *rout
    events: [{kind: retreated, realm: Blue, to: Edge, way: homeward}]

  retreats wait until all land has changed hands:
    campaign: {players: [{<<: *red, territories: [Weald, South]}, *blue, *green]}
    orders: {<<: *attack, Green: "move: Band to Weald"}
    events: [{kind: retreated, realm: Red, to: South, way: homeward}]

  distance counts borders of any kind, but the retreat itself is by land:
    # Edge is over the river. Spur is one border from it, mountains though they are, and North two.
    campaign: {players: [*red, {<<: *blue, territories: [East, North, Spur]}]}
    map: {borders: [{between: [East, Edge], kind: water}, {between: [Spur, Edge], kind: mountain}]}
    orders: *attack
    dice: *rout
    events: [{kind: retreated, realm: Blue, to: Spur, way: homeward}]

  ties go by dice:
    campaign: {players: [*red, {<<: *blue, territories: [East, North, South]}]}
    map: &moated {borders: [{between: [East, Edge], kind: water}]}
    orders: *attack
    dice: {<<: *rout, retreat/Blue/Guard/South: 1}
    events: [{kind: retreated, realm: Blue, to: South}]

  an ally's land is a refuge:
    campaign: {players: [*red, {<<: *blue, ally: Green}, {<<: *green, ally: Blue}]}
    map: *moated
    orders: *attack
    dice: *rout
    events: [{kind: retreated, realm: Blue, to: North, way: homeward}]

  a banner that is cut off loses a quarter in models, whatever its gold:
    campaign: {players: [*red, {<<: *blue, gold: 1000}]}
    map: *moated
    orders: *attack
    dice: *rout
    events:
      - {kind: retreated, realm: Blue, to: Edge, way: cut off}
      - {kind: toll, percents: [[cut off, 25]], gold: 0, lost: [[Spears, 25]]}

  a lost capital moves first, and retreats make for the new one:
    # The new capital is Nest, the largest. North lies next to it, and South does not.
    campaign:
      rules: {<<: *round, siege defence: 100}
      players: [*red, {<<: *blue, capital: East, territories: [South, North, Nest]}]
    map:
      territories: {<<: *land, Nest: {hex: [3, -1], size: 500}}
      borders: [{between: [East, Nest], kind: water}]
    orders: *attack
    dice: {<<: *rout, retreat/Blue/Guard/South: 1}
    events: [{kind: capital_moved, to: Nest, seen_by: null}, {kind: retreated, to: North}]

  a garrison retreats into the garrison where it comes to rest:
    campaign:
      players:
        - *red
        - <<: *blue
          banners:
            - {name: Watch, at: East, garrison: true, units: [*scouts]}
            - {name: Keep, at: Edge, garrison: true, units: [*scouts]}
    orders: *attack
    state: {realms: {Blue: {garrisons: {Watch: (absent), Keep: {at: Edge, points: 200}}}}}

  a banner whose realm has no land left has nowhere to go:
    campaign:
      rules: {<<: *round, siege defence: 100}
      players: [*red, {<<: *blue, capital: East, territories: []}, *green]
    orders: *attack
    dice: *rout
    events: [{kind: disbanded, banner: Guard}]
    no events: [{kind: retreated}]
