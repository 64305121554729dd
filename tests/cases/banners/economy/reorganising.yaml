given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  a new banner of 1,000 points and a character marches the same season:
    campaign: &big
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, *hero, {<<: *spears, models: 120}]}]}, *blue]
    orders: {Red: "move: Van to Weald\nform: Van from Host with Hero, 95 Spears"}
    state: {realms: {Red: {banners: {Van: {at: Weald, points: 1000}, Host: {at: Wick, points: 350}}}}}
  a new banner needs its points, its character and its own name:
    campaign: *big
    orders:
      Red:
        form:
          - Van from Host with Hero, 94 Spears
          - {name: Rear, from: Host, with: [100 Spears]}
          - host from Host with Hero, 95 Spears
          - Wing from Host with Hero, 121 Spears
    problems: {Red: [Van would have 990 points, "1,000 points and no character", You already have a banner called host, has 120 Spears to spare]}
    state: {realms: {Red: {banners: {Host: {points: 1350}, Van: (absent), Rear: (absent)}}}}
  a banner left with no character cannot march:
    campaign: *big
    orders: {Red: "form: Van from Host with Hero, Lord, 85 Spears\nmove: Host to Weald"}
    problems: {Red: Host has no character to lead it}
  merging makes like troops one unit, and numbers characters of one name:
    campaign: &two {players: [{<<: *red, banners: [*host, &rear {<<: *host, name: Rear}]}, *blue]}
    orders: {Red: "merge: Rear into Host"}
    state:
      realms: {Red: {banners: {Rear: (absent), Host: {units: [{name: Lord}, {name: Lord 2}, {models: 180}]}}}}
  unlike troops of one name stay apart, however often they come:
    campaign:
      players: [{<<: *red, banners: [*host, {<<: *rear, units: [{<<: *spears, each: 12}]}]}, *blue]
    orders: {Red: {transfer: [10 Spears from Rear to Host, 5 Spears from Rear to Host]}}
    state: {realms: {Red: {banners: {Host: {units: [{}, {models: 90}, {name: Spears 2, models: 15}]}}}}}
  banners must start the season together:
    campaign:
      players: [{<<: *red, banners: [*host, *rear, {<<: *host, name: Van, at: Weald}]}, *blue]
    orders: {Red: "merge: Van into Host\ntransfer: 5 Spears from Van to Rear"}
    problems: {Red: [must start the season together, must start the season together]}
  a transfer moves the troops named:
    campaign: *two
    orders: {Red: {transfer: {from: Rear, to: Host, units: [30 Spears, Lord]}}}
    state: {realms: {Red: {banners: {Host: {points: 1400}, Rear: {points: 600, led: false}}}}}
  dividing a special unit needs a free pick, and moving it whole does not:
    campaign: &miners
      players:
        - {<<: *red, banners: [*rear, {<<: *host, units: [*lord, &diggers {name: Miners, kind: special, models: 20, each: 15}]}]}
        - *blue
    orders: {Red: {transfer: [10 Miners from Host to Rear, Miners from Host to Rear]}}
    problems: {Red: no special pick free}
    state: {realms: {Red: {banners: {Rear: {points: 1300}}}}}
  with a free pick a special unit divides:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {special: 2}}}}
    campaign: *miners
    orders: {Red: "transfer: 10 Miners from Host to Rear"}
    state: {realms: {Red: {banners: {Rear: {points: 1150}}}}}
  a unique unit cannot be divided:
    campaign:
      players: [{<<: *red, banners: [*rear, {<<: *host, units: [*lord, {<<: *scouts, tags: [unique]}]}]}, *blue]
    orders: {Red: "transfer: 5 Rangers from Host to Rear"}
    problems: {Red: "Rangers is unique, and cannot be divided"}
  taking in troops cancels a crossing, and giving them up does not:
    map: {borders: [{between: [Wick, Weald], kind: water}]}
    campaign: *two
    steps:
      - orders: {Red: {move: {Host: Weald, Rear: Weald}}}
      - orders: {Red: "transfer: 5 Spears from Rear to Host"}
        state: {realms: {Red: {banners: {Host: {at: Wick, crossing: null}, Rear: {at: Weald}}}}}
