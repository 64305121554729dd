given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &usual {players: [*red, *blue]}

cases:
  picks are summed over territories, and each character uses one:
    map: &picks
      territories:
        <<: *land
        Wick: {hex: [0, 0], size: 400, picks: {characters: 1, special: 1, war machines: 2, monsters: 1}}
        Weald: {hex: [1, 0], size: 400, picks: {champions: 1, magic items: 1}}
    campaign: *usual
    orders: {Red: {recruit: [Thane, Rune Carver]}}
    problems: {Red: "too few picks for characters: your land gives 2, and you already use 2"}
    state: {realms: {Red: {gold: 405}}}
  a special unit uses one pick whatever its size, and reinforcing it none:
    map: *picks
    campaign: *usual
    steps:
      - orders: {Red: "recruit: 20 Miners for Host"}
      - orders: {Red: {recruit: [5 Miners for Host, 5 Miners at Weald]}}
        problems: {Red: too few picks for special}
        state: {realms: {Red: {gold: 125, banners: {Host: {units: {Miners: {models: 25}}}}}}}
  reinforcements that miss their banner need a pick, or the gold comes back:
    map: *picks
    campaign: *usual
    steps:
      - orders: {Red: "recruit: 10 Miners for Host"}
      - orders: {Red: "recruit: 10 Miners for Host\nmove: Host to Weald"}
        events: [{kind: refunded, why: no pick, gold: 150}]
        state: {realms: {Red: {gold: 350, garrisons: {Wick Garrison: (absent)}}}}
  war machines go by the model:
    map: *picks
    campaign: *usual
    orders: {Red: {recruit: [3 Hold Cannons, 2 Hold Cannons]}}
    problems: {Red: too few picks for war machines}
    state: {realms: {Red: {gold: 290}}}
  a monster uses a half, one or two:
    map: *picks
    campaign:
      <<: *usual
      army lists:
        Dwarfs:
          units: [{name: Eagle, kind: monster, each: 50, picks: 1/2}, {name: Drake, kind: monster, each: 60, picks: 2}]
    orders: {Red: {recruit: [Drake, 2 Eagles, Eagle]}}
    problems: {Red: [you already use 0. That needs 2., you already use 1]}
    state: {realms: {Red: {gold: 400}}}
  a realm over its allowance keeps what it has, and buys only other kinds:
    map: *picks
    campaign:
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, *hero, *wizard, *spears]}]}, *blue]
    orders: {Red: {recruit: [Thane, Hold Cannon, 10 Spears]}}
    problems: {Red: "your land gives 2, and you already use 3"}
    state: {realms: {Red: {gold: 295, banners: {Host: {points: 1150}}}}}
  a magic item uses a pick, and adds to its bearer's points:
    map: *picks
    campaign: *usual
    orders: {Red: {equip: [Ancestor Axe for Lord, Rune Mail for Lord]}}
    problems: {Red: too few picks for magic items}
    state: {realms: {Red: {gold: 455, banners: {Host: {units: {Lord: {points: 145, items: [Ancestor Axe]}}}}}}}
  only a character carries an item:
    map: *picks
    campaign: *usual
    orders: {Red: "equip: Scroll of Warding for Host"}
    problems: {Red: is not one of your characters}
    state: {realms: {Red: {gold: 500}}}
  a unique item exists once in a realm:
    map: {territories: {<<: *land, Wick: {hex: [0, 0], size: 400, picks: {magic items: 2}}}}
    campaign: {<<: *usual, army lists: {Dwarfs: {items: [{name: Crown, points: 50, unique: true}]}}}
    orders: {Red: {equip: [Crown for Lord, Crown for Lord]}}
    problems: {Red: Crown is unique}
    state: {realms: {Red: {gold: 450}}}
  an item whose bearer dies is refunded:
    map: *picks
    campaign:
      players:
        - {<<: *red, banners: [{<<: *host, at: Weald, units: [*wizard, *spears]}]}
        - {<<: *blue, race: Dark Elves, territories: [East], banners: [{name: Guard, at: East, units: [*lord, *assassin]}]}
    orders: {Red: "equip: Rune Mail for Wizard", Blue: "assassinate: wizard in Weald"}
    events: [{kind: refunded, why: bearer lost, gold: 35}]
    state: {realms: {Red: {gold: 500}}}
