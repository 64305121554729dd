given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Vampire Count, capital: Wick, gold: 500, banners: [*host]}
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
  every enemy who dies for good rises, but for war machines, and characters as Wights:
    campaign: {<<: *table, players: [*red, *motley]}
    steps:
      - *attack
      - orders: {Red: "result: 1.1 draw, they lost Lord, Hero, Wizard, Seer, 5 Spears, Ogres, Cannon, Giant"}
        dice: {"*/casualties/Blue/Guard/Spears": [4, 1], "*/casualties/Blue/*": 1}
        state:
          realms:
            Red:
              banners:
                Host:
                  units:
                    Zombies: {models: 8}   # 4 Spears, 3 Ogres and the Giant
                    Wight: {kind: hero}
                    Wight 2: {kind: hero}
                    Wight Lord: {kind: lord}
                    Wight Lord 2: {kind: lord}
        views: {Red: {realm: {picks: {characters: {used: "1"}}}}}
  skeletons are a standing choice, and are those of the realm's own list:
    campaign:
      players: [*red, *blue]
      army lists: {Vampire Counts: {units: [{name: Skeletons, kind: core, each: 8}]}}
    steps:
      - {orders: {Red: "raise: skeletons", Blue: "raise: skeletons"}, problems: {Blue: is for Vampire Counts only}}
      - <<: *attack
        dice: {"*/casualties/Natives": 1}
        # A solid win removes half of 60 natives.
        state: {realms: {Red: {banners: {Host: {units: {Skeletons: {models: 30, each: 8}}}}}}}
  against Chaos Dwarfs each side claims the other's dead:
    campaign: {<<: *table, players: [*red, {<<: *motley, race: Chaos Dwarfs}]}
    steps:
      - *attack
      - orders: {Red: "result: 1.1 draw, removed 6 Spears, they lost 4 Spears"}
        dice: {"*/casualties/*": 1, "*/spoils/Blue": [1, 4]}
        events:
          - {kind: spoils_taken, realm: Red, party: [[Zombies, 4]]}
          - {kind: spoils_taken, realm: Blue, party: [[Hobgoblin Slaves, 5]]}
  an ally's slavers roll first, and a body is claimed once:
    campaign:
      players:
        - {<<: *red, ally: Blue}
        - {<<: *blue, race: Chaos Dwarfs, capital: Nook, ally: Red, banners: [{<<: *host, at: Nook}]}
    orders: {Red: "move: Host to Weald", Blue: "move: Host to Weald"}
    # A massacre removes 48 natives, of whom the slavers take three.
    dice: {"*/casualties/Natives": 1, "*/spoils/Blue": [4, 5, 6, 3]}
    events:
      - {kind: spoils_taken, realm: Blue, party: [[Hobgoblin Slaves, 3]]}
      - {kind: spoils_taken, realm: Red, party: [[Zombies, 45]]}
  a defensive force raises the dead into a garrison:
    campaign:
      <<: *table
      players: [{<<: *red, race: Empire}, {<<: *blue, race: Vampires, territories: [Weald]}]
    steps:
      - *attack
      - orders: {Red: "result: 1.1 draw, removed 6 Spears"}
        dice: {"*/casualties/Red/*": 1}
        state: {realms: {Blue: {garrisons: {Weald Garrison: {units: [{name: Zombies, models: 6}]}}}}}
  with "raise nothing" the dead lie, until the choice is changed:
    campaign: {players: [*red, *blue]}
    steps:
      - readings: {Red: {"raise: nobody": Raise none of the dead, "raise: none": ""}, Blue: {"raise: nothing": ""}}
        orders: {Red: "raise: nothing"}
      - <<: *attack
        dice: {"*/casualties/Natives": 1}
        no events: [{kind: spoils_taken}]
      - orders: {Red: "move: Host to East\nraise: zombies"}
        dice: {"*/casualties/Natives": 1}
        events: [{kind: spoils_taken, party: [[Zombies, 30]]}]
