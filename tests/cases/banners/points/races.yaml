given:
  - &ridge {borders: [{between: [Wick, Weald], kind: mountain}]}
  - &winter {<<: *paper, start: {season: winter}, rules: {<<: *points, income: 0}}
  # Host against Weald's 600 natives is a solid win. They have 300 removed, and 150 are dead.

cases:
  Beastmen raid, and may spend a monster pick on minotaurs in each list:
    campaign: {<<: *table, players: [{<<: *red, race: Beastmen}, {<<: *holder, gold: 100}]}
    steps:
      - <<: *attack
        views: {Red: {sheets: [{list_terms: [Each unused pick for monsters may be spent on a rare unit of minotaurs.]}]}}
      - orders: {Red: "result: 1.1 draw"}
        events: [{kind: raiders_returned, gold: 48}]
  Bretonnia's troop points join a banner in land that it has just invaded, and its characters do not:
    map: *rich
    campaign: {<<: *paper, players: [{<<: *red, race: Bretonnia}, *blue]}
    orders: {Red: {move: Host to Weald, recruit: [200 points for Host, Knight Champion for Host, Knight Champion for Host]}}
    events:
      - {kind: arrived, what: 200 troop points, host: Host, place: Weald}
      - {kind: arrived, what: Knight Champion, host: Wick Garrison}
      - {kind: arrived, what: Knight Champion, host: Wick Garrison}
  Chaos Dwarfs enslave half of the dead, at a quarter of their worth:
    campaign: {<<: *paper, players: [{<<: *red, race: Chaos Dwarfs}, *blue]}
    <<: *attack
    events: [{kind: spoils_taken, party: [[troop points, 18]], roll: null}]
  land taken from Chaos adds nothing to the limits until spring:
    map: {territories: {<<: *land, Weald: {hex: [1, 0], size: 400, picks: {special: 2}}}}
    campaign: {<<: *table, players: [*red, {<<: *blue, race: Chaos, territories: [Weald, East]}]}
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red solid"}
        events: [{kind: plundered, spoilt: tainted, gold: 0}]
      - orders: {Red: "move: Host to East"}
        views: {Red: {sheets: [{limits: {special: 0}}]}}
  a Dark Elf assassin kills a character, and scores his points:
    campaign:
      <<: *table
      players:
        - {<<: *red, race: Dark Elves, banners: [{<<: *host, units: [*lord, *assassin, *spears]}]}
        - {<<: *holder, banners: [{<<: *guard, units: [*lord, *wizard, *spears]}]}
    # On 4s he hits and wounds a wizard three times.
    orders: {Red: "move: Host to Weald\nassassinate: wizard in Weald"}
    events: [{kind: assassin_struck, victim: Wizard, fate: killed target}]
    views: {Red: {sheets: [{absent: [Shade], sides: [{points: 1000, victory_points: 100}, {points: 1400}]}]}}
  Dogs of War pay no upkeep:
    campaign: {<<: *winter, players: [{<<: *red, race: Dogs of War}, *holder]}
    events: [{kind: toll, realm: Blue, lost: [[troop points, 100]]}]
    state: {realms: {Red: {gold: 500, banners: {Host: {points: 1000}}}}}
  Dwarfs tunnel for 15% in gold:
    map: *ridge
    campaign: *paper
    <<: *attack
    events: [{kind: toll, gold: -150, lost: []}]
  the Empire gets back one more sixth of the half of its troop points that are core:
    campaign: {<<: *paper, players: [{<<: *red, race: Empire}, *blue]}
    <<: *attack
    # 15% of 600 is removed. Anyone else would lose 30. It loses 1/6 of 45 and 2/6 of 45.
    events: [{kind: casualties, fallen: [{removed: 90, core: 45, dead: 22}]}]
  High Elves defend with 150%, in core troops:
    campaign: {<<: *table, players: [*red, {<<: *holder, race: High Elves}]}
    <<: *attack
    views: {Blue: {sheets: [{sides: [{}, {points: 1600, levy: 600, levy_terms: ~core troops only}]}]}}
  Khemri's scrolls stay with the banner, and each banner's list may have a free chariot:
    campaign:
      <<: *table
      players:
        - {<<: *red, race: Khemri, banners: [{<<: *host, units: [{<<: *wizard, items: [{name: Old Scroll, points: 25}]}, *spears]}]}
        - *holder
    steps:
      - <<: *attack
        views: {Red: {sheets: [{list_terms: ["Chariots that need no pick: 1."]}]}}
      - orders: {Red: "result: 1.1 draw, Wizard fell"}
        dice: {"*/casualties/Red/*": 1}
        state: {realms: {Red: {banners: {Host: {led: false, scrolls: [Old Scroll]}}}}}
  the Lizardmen's conditional turns a banner aside:
    campaign: {<<: *paper, players: [{<<: *red, race: Lizardmen}, *holder]}
    orders: {Red: "move: Host to Weald\nconditional: if banner in Weald then Host to Nook"}
    events: [{kind: vision, came_true: true}, {kind: conquered, place: Nook}]
  Orcs meet a loss with half as many troop points:
    campaign: {<<: *paper, players: [{<<: *red, race: Orcs, territories: [Weald, East]}, *blue]}
    orders: {Red: "losses: goblins\nmove: Host to East via Weald"}
    events: [{kind: toll, owed: 100, gold: 0, eaten: [[troop points, 50]], lost: []}]
  Skaven tunnel for 10% in troop points:
    map: *ridge
    campaign: {<<: *paper, players: [{<<: *red, race: Skaven}, *blue]}
    <<: *attack
    events: [{kind: toll, gold: 0, lost: [[troop points, 100]]}]
  Vampires raise a quarter of the dead troop points, and characters as Wights:
    campaign: {<<: *table, players: [{<<: *red, race: Vampire Counts}, *holder]}
    steps:
      - *attack
      # Of 700 removed, the banner loses 242 and the defensive force 108.
      - orders: {Red: "result: 1.1 Red solid, Duke fell"}
        dice: {"*/casualties/Blue/Guard/Duke": 1}
        events: [{kind: spoils_taken, party: [[Wight Lord, 1], [troop points, 87]]}]
  Vampires may let the dead lie:
    campaign: {<<: *paper, players: [{<<: *red, race: Vampire Counts}, *blue]}
    orders: {Red: "move: Host to Weald\nraise: nothing"}
    no events: [{kind: spoils_taken}]
  an ally's slavers take their half before Vampires raise the rest:
    campaign:
      <<: *paper
      players:
        - {<<: *red, race: Vampire Counts, ally: Blue}
        - {<<: *blue, race: Chaos Dwarfs, capital: Nook, ally: Red, banners: [{<<: *host, at: Nook}]}
    orders: {Red: "move: Host to Weald", Blue: "move: Host to Weald"}
    # A massacre removes 480, and 240 are dead.
    events:
      - {kind: spoils_taken, realm: Blue, party: [[troop points, 30]]}
      - {kind: spoils_taken, realm: Red, party: [[troop points, 30]]}
  taking Wood Elves' land needs 150% in troop points:
    campaign:
      <<: *paper
      players:
        - {<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 599, each: 1}]}]}
        - {<<: *blue, race: Wood Elves, territories: [Weald]}
    <<: *attack
    events: [{kind: too_weak, troop_points: 599}]
