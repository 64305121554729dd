given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Tomb Kings, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &items {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {magic items: 2}}}}

cases:
  a scroll is bought for a banner, and any other item for a character:
    map: *items
    campaign: {players: [*red, *blue]}
    orders: {Red: {equip: [Scroll of Waking for Lord, Scroll of Waking for Host, Golden Mask for Lord]}}
    problems: {Red: A banner carries Scroll of Waking}
    state:
      realms: {Red: {gold: 440, banners: {Host: {points: 1060, scrolls: [Scroll of Waking], units: {Lord: {items: [Golden Mask]}}}}}}
  a scroll outlives every character, and follows a merge:
    campaign:
      players:
        - <<: *red
          banners:
            - {<<: *host, units: [{<<: *wizard, items: [{name: Old Scroll, points: 25}]}, *spears]}
            - {name: Rear, at: Wick, units: [*scouts]}
        - {<<: *blue, race: Dark Elves, capital: Weald, banners: [{name: Guard, at: Weald, units: [*lord, *assassin]}]}
    steps:
      - orders: {Blue: "assassinate: wizard in Wick"}
        state: {realms: {Red: {banners: {Host: {led: false, scrolls: [Old Scroll]}}}}}
      - orders: {Red: "merge: Host into Rear"}
        state: {realms: {Red: {banners: {Rear: {scrolls: [Old Scroll]}}}}}
  each banner has one more war machine pick, for a chariot of its own:
    campaign: {players: [{<<: *red, banners: [*host, {<<: *host, name: Rear}]}, *blue]}
    orders:
      Red: {recruit: [Skull Hurler for Host, Chariot at Wick, Chariot for Host, Chariot for Host, Chariot for Rear]}
    problems: {Red: [too few picks for war machines, too few picks, too few picks]}
    state: {realms: {Red: {gold: 410, banners: {Host: {points: 1045}, Rear: {points: 1045}}}}}
