given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &guard {name: Guard, at: Weald, units: [{<<: *lord, name: Duke}, *spears]}
  - &red {name: Red, race: Dwarfs, capital: Wick, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, territories: [Weald], banners: [*guard]}
  - &green {name: Green, race: Dwarfs, capital: Spur, banners: []}
  - &lasting {<<: *round, victory share: 100}
  - &war {rules: *lasting, start: {season: summer}, players: [*red, *blue, *green]}
  - &table {<<: *war, rules: {<<: *lasting, battles: table}, gm: gm@example.org}
  - &elves {<<: *red, race: Dark Elves, banners: [{<<: *host, units: [*lord, *assassin, *spears]}]}
  - &wizards {<<: *blue, banners: [{<<: *guard, units: [*wizard, *spears]}]}
  - &plot {<<: *war, players: [*elves, *wizards, *green]}
  - &attack {Red: "move: Host to Weald"}

cases:
  a banner marches and fights under its new name, which only those who meet it learn:
    campaign: *war
    orders: {Red: "move: Dawn Legion to Weald\nrename: Host to Dawn Legion"}
    events:
      - {kind: order_noted, order: Rename Host to Dawn Legion, seen_by: [Red]}
      - {kind: battle_account, armies: [{banners: [Dawn Legion]}, {banners: [Guard]}]}
    state: {realms: {Red: {banners: {Dawn Legion: {at: Wick}, Host: (absent)}}}}
    records: {Red: {Dawn Legion: {battles: 1, formerly: [Host]}}}
    secrets: {Green: [Dawn Legion], Blue: [Host]}

  the old name serves for one more season:
    campaign: *war
    steps:
      - orders: {Blue: "rename: Guard to Dawn Legion"}
      - readings: {Blue: {"move: Guard to East": Dawn Legion moves to East}}
      - readings: {Blue: {"move: Guard to East": "! is not one of your banners"}}

  a rival's banner has its name to itself only once it has been seen:
    campaign: *war
    steps:
      - readings: {Red: {"rename: Host to Guard": Rename Host to Guard}}
        orders: *attack
      - readings: {Red: {"rename: Host to Guard": "! another realm's banner"}}

  a banner that is met again under a new name is not counted twice:
    campaign: *war
    steps:
      - orders: *attack
      - orders: {<<: *attack, Blue: "rename: Guard to Old Guard"}
        views: {Red: {others: [{name: Old Guard}]}}

  recruits and items follow the new names, and so does a character who changes banners:
    campaign:
      <<: *war
      army lists: {Dwarfs: {units: [{name: Spears, kind: core, each: 10}], items: [{name: Axe, points: 20}]}}
      players:
        - {<<: *red, gold: 500,
           banners: [*host, {name: Van, at: Wick, units: *thousand}]}
        - *blue
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {characters: 4, magic items: 1}}}}
    orders:
      Red: |
        rename: [Lord of Host to Grim, Van to Hammers]
        merge: Host into Hammers
        recruit: 10 Spears for Hammers
        equip: Axe for Lord 2
    state: {realms: {Red: {banners: {Hammers: {units: {Grim: {items: [Axe]}, Lord: {items: []}, Spears: {models: 190}}}}}}}

  a banner that merges away takes no name, and a new one cannot take the name that is asked for:
    campaign: {<<: *war, players: [{<<: *red, banners: [*host, {name: Van, at: Wick, units: *thousand}]}, *blue]}
    readings: {Red: {"rename: Host to Axes\nform: Axes from Van with Lord, 90 Spears": "! already have a banner called Axes"}}
    orders: {Red: "rename: Host to Axes\nmerge: Axes into Van"}
    events: [{kind: order_refused, order: Rename Host to Axes, reason: ~have joined another banner}]

  # 1,000 against 1,000 + 400 is a solid win. The loser loses half, and the winner 15% of 1,000.
  on paper, kills go by the margin, and a banner shares them with the defensive force:
    campaign: *war
    orders: *attack
    records:
      Red: {Host: {battles: 1, wins: 0, kills: 150}, Lord: {battles: 1, wins: 0}, Guard: (absent)}
      Blue: {Guard: {battles: 1, wins: 1, kills: 357}, Duke: {battles: 1, wins: 1}}
      Green: {Host: (absent), Guard: (absent)}

  on the table, kills are what was removed, and the fallen may be named as they used to be:
    campaign: *table
    steps:
      - orders: {Red: "move: Host to Weald\nrename: Lord to Grim"}
      - orders:
          Red: {results: {battle: "1.1", winner: Red, margin: solid, removed: {Spears: 4, Lord: 1}}}
          Blue: {results: {battle: "1.1", winner: Red, margin: solid, removed: {Spears: 30}}}
        dice: {battle/*/casualties/Red/Host/Grim: 1}
        records:
          Red: {Host: {wins: 1, kills: 300}, Grim: {battles: 1, wins: 1, fell_at: Weald}}
          Blue: {Guard: {wins: 0, kills: 100}}

  an assassin's kill is in his record, under his new name, and his victim's says where:
    campaign: *plot
    orders: {Red: "rename: Shade to Silence\nassassinate: wizard in Weald by Silence"}
    state: {realms: {Red: {banners: {Host: {units: {Silence: {wounds: 0}}}}}}}
    records: {Red: {Silence: {champions: 1}}, Blue: {Wizard: {fell_at: Weald}}}

  with no fog everyone's records are known, but for an assassin's:
    campaign: {<<: *plot, rules: {<<: *lasting, fog: false}}
    orders: {Red: "move: Host to Weald\nassassinate: wizard in Weald"}
    records: {Green: {Host: {battles: 1}, Lord: {battles: 1}, Wizard: {fell_at: Weald}, Shade: (absent)}}

  the end of the campaign shows every record:
    campaign: {<<: *plot, rules: {<<: *lasting, victory share: 1}}
    orders: {Red: "assassinate: wizard in Weald"}
    records: {Green: {Shade: {champions: 1}}}
