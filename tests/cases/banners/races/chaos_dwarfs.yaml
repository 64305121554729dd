given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Chaos Dwarf, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &table {rules: {<<: *round, battles: table}, start: {season: summer}}
  - &attack {orders: {Red: "move: Host to Weald"}}
  - &motley
    <<: *blue
    territories: [Weald]
    banners:
      - name: Guard
        at: Weald
        units:
          - *lord
          - *hero
          - *wizard
          - {name: Seer, kind: wizard lord, each: 200}
          - *spears
          - {name: Ogres, kind: special, models: 3, each: 40, tags: [large]}
          - {name: Cannon, kind: war machine, each: 100}
          - {name: Giant, kind: monster, each: 200}

cases:
  each man-sized enemy who dies for good is a slave on a 4+:
    campaign: {<<: *table, players: [*red, *motley]}
    steps:
      - *attack
      - orders: {Red: "result: 1.1 Red solid, removed 8 Spears, they lost the Hero, 5 Spears, Ogres, Cannon and the Giant"}
        # One of the Spears returns, which leaves five to roll for. Red's own dead are not rolled for.
        dice: {"*/casualties/Blue/Guard/Spears": [4, 1], "*/casualties/*": 1, "*/spoils/Red": [3, 4, 5, 6, 1]}
        events: [{kind: spoils_taken, host: Host, party: [[Hobgoblin Slaves, 3]], roll: {faces: [3, 4, 5, 6, 1]}}]
        state: {realms: {Red: {banners: {Host: {units: {Hobgoblin Slaves: {models: 3, kind: core}}}}}}}
  natives are enslaved too, and join the largest banner:
    campaign:
      players: [{<<: *red, banners: [*host, {name: Van, at: Wick, units: [*lord, *hero, *spears]}]}, *blue]
    orders: {Red: {move: {Host: Weald, Van: Weald}}}
    dice: {"*/casualties/Natives": 1}
    # A massacre removes 80% of 60 natives.
    events: [{kind: spoils_taken, host: Van, party: [[Hobgoblin Slaves, 48]]}]
