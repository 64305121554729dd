long_red: &long_red
  {<<: *red, territories: [Weald, South], banners: [{<<: *host, at: Wick}]}
cases:
  a forced march crosses two friendly territories and loses a tenth:
    campaign: {players: [*long_red, *blue]}
    orders: {Red: "move: {Host: [Weald, South]}"}
    events:
      - {kind: marched, origin: Wick, via: Weald, to: South}
      - {kind: toll, percents: [[forced march, 10]], owed: 100}
    state: {realms: {Red: {banners: {Host: {at: South, points: 900}}}}}

  an ally's land is friendly:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: {Red: "move: Host via East to Edge"}
    state: {realms: {Red: {banners: {Host: {at: Edge}}}}}

  it keeps to friendly territory and to land, and goes somewhere:
    campaign: {players: [*long_red, *blue]}
    map: {borders: [{between: [Weald, South], kind: water}]}
    readings:
      Red:
        "move: Host via Weald to East": "! your own or your ally's land, and so cannot enter East"
        "move: Host via Marsh to South": "! cannot enter Marsh"
        "move: Host via Weald to South": "! goes by land, and none joins Weald to South"
        "move: Host via Weald to Wick": "! That ends in Wick, where Host began"
        "move: Host via South to Weald": "! South is not next to Wick"

  a hostile banner that enters the first territory stops it there:
    campaign: {players: [*long_red, *blue]}
    orders: {Red: "move: Host via Weald to South", Blue: "move: Guard to Weald"}
    events:
      - {kind: march_halted, at: Weald, goal: South, why: caught}
      - {kind: toll, realm: Red, owed: 100}
      - {kind: battle_account, place: Weald, armies: [{}, {banners: [Host], points: 1300}]}

  the banner that is stopped is ambushed:
    campaign: {players: [*long_red, *blue], rules: {<<: *round, battles: table}}
    orders: {Red: "move: Host via Weald to South", Blue: "move: Guard to Weald"}
    views: {Blue: {sheets: [{setting: {scenario: {name: Ambush}, ambushed: 1}}]}}

  a hostile banner that enters the second meets it as a defender:
    campaign: {players: [*long_red, *blue]}
    orders: {Red: "move: Host via Weald to South", Blue: "move: Guard to South"}
    events: [{kind: battle_account, place: South, armies: [{}, {banners: [Host]}]}]
    no events: [{kind: march_halted}]

  it waits halfway for a clash, and is caught if the enemy wins through:
    campaign: &screened
      players: [{<<: *long_red, banners: [{<<: *host, at: Wick}, {<<: *host, name: Van}]}, *blue]
    orders: &behind_a_clash
      Red: "move: {Host: [Weald, South], Van: East}"
      Blue: "move: Guard to Weald"
    dice: {battle/East-Weald/*/Blue: 6}
    events:
      - {kind: march_halted, banner: Host, why: caught}
      - {kind: battle_account, place: Weald, armies: [{}, {banners: [Host, Van]}]}

  it waits halfway for a clash, and goes on if the enemy is stopped:
    campaign: *screened
    orders: *behind_a_clash
    events: [{kind: march_halted, realm: Blue, why: clash drawn}]
    state: {realms: {Red: {banners: {Host: {at: South}}}}}

  it holds if an ally's betrayal closes the road:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *blue, ally: Red}]}
    orders: {Red: "move: Host via East to Edge", Blue: "alliance: betray"}
    events: [{kind: order_refused, reason: ~closed the road, seen_by: [Red]}]
    no events: [{kind: toll}]
    state: {realms: {Red: {banners: {Host: {at: Weald}}}}}
