# Shade has WS 9, S 4, T 3, W 2, I 10 and 3 attacks, unless a case gives him a profile.
cases:
  he strikes first, and a slain target does not strike back:
    campaign: *plot
    orders: &wizard_hunt {Red: "assassinate: wizard in East"}
    events:
      - kind: assassin_struck
        duel: {slain: target, strikes: [{by: assassin, to_hit: {needed: 3}, to_wound: {needed: 3}, armour: null}]}

  there are two rounds, and more than double the WS is hit on 5+:
    campaign: *plot
    orders: *wizard_hunt
    dice: {duel/*/assassin/hit: 2}
    events:
      - kind: assassin_struck
        duel:
          slain: null
          strikes:
            - {round: 1, by: assassin, hits: 0}
            - {round: 1, by: target, to_hit: {needed: 5}, hits: 0}
            - {round: 2, by: assassin}
            - {round: 2, by: target}

  equal WS, or exactly double, is hit on 4+:
    campaign:
      players:
        - {<<: *elves, banners: [{<<: *host, units: [*lord, {<<: *assassin, profile: {ws: 6}}]}]}
        - {<<: *blue, banners: [{<<: *guard, units: [*wizard, {<<: *lord, profile: {ws: 6}}]}]}
    steps:
      - orders: *wizard_hunt
        dice: &misses {duel/*/hit: 1}
        events: [{kind: assassin_struck, duel: {strikes: [{}, {to_hit: {needed: 4}}, {}, {}]}}]
      - orders: &lord_hunt {Red: "assassinate: lord in East"}
        dice: *misses
        events: [{kind: assassin_struck, duel: {strikes: [{to_hit: {needed: 4}}, {}, {}, {}]}}]

  the second round goes by Initiative, but not the first:
    campaign:
      players:
        - {<<: *elves, banners: [{<<: *host, units: [*lord, {<<: *assassin, profile: {i: 2}}]}]}
        - *court
    orders: *wizard_hunt
    dice: *misses
    events: &target_quicker
      - {kind: assassin_struck, duel: {strikes: [{by: assassin}, {by: target}, {by: target}, {by: assassin}]}}

  equal Initiative goes by dice:
    campaign: {players: [*elves, {<<: *blue, banners: [{<<: *guard, units: [{<<: *wizard, profile: {i: 10}}]}]}]}
    orders: *wizard_hunt
    dice: {<<: *misses, duel/*/initiative/target: 1}
    events: *target_quicker

  two or more Strength over Toughness wounds on 2+, and three under on 6+:
    campaign: {players: [*elves, {<<: *blue, banners: [{<<: *guard, units: [{<<: *lord, profile: {s: 6, t: 7}}]}]}]}
    orders: *lord_hunt
    events: [{kind: assassin_struck, duel: {strikes: [{to_wound: {needed: 6}}, {to_wound: {needed: 2}}]}}]

  four under never wounds:
    campaign: {players: [*elves, {<<: *blue, banners: [{<<: *guard, units: [{<<: *lord, profile: {t: 8}}]}]}]}
    orders: *lord_hunt
    events: [{kind: assassin_struck, duel: {strikes: [{hits: 3, to_wound: null, wounds: 0}, {}]}}]

  armour worsens by one for each Strength above 3:
    campaign: *plot
    orders: *lord_hunt
    dice: {duel/*/armour: [4, 5, 6]}
    events: [{kind: assassin_struck, duel: {strikes: [{armour: {needed: 5}, wounds: 1}, {}]}}]

  a 1 always fails an armour save:
    campaign:
      players:
        - {<<: *elves, banners: [{<<: *host, units: [*lord, {<<: *assassin, profile: {s: 3}}]}]}
        - {<<: *blue, banners: [{<<: *guard, units: [{<<: *lord, profile: {save: 1}}]}]}
    orders: *lord_hunt
    dice: {duel/*/assassin/wound: 5, duel/*/armour: [1, 2]}
    events: [{kind: assassin_struck, duel: {strikes: [{to_wound: {needed: 5}, wounds: 1}, {}]}}]

  a ward save follows armour, unmodified:
    campaign: {players: [*elves, &warded {<<: *blue, banners: [{<<: *guard, units: [{<<: *lord, profile: {ward: 4}}]}]}]}
    orders: *lord_hunt
    dice: {duel/*/armour: [5, 1], duel/*/ward: [4, 3]}
    events:
      - {kind: assassin_struck, duel: {strikes: [{ward: {needed: 4, roll: {faces: [4, 3]}}, wounds: 1}, {}]}}

  a poisoned 6 to hit wounds with no roll, so is no killing blow, and armour saves it:
    campaign:
      players:
        - {<<: *elves, banners: [{<<: *host, units: [*lord, {<<: *assassin, profile: {poison: true, killing blow: true}}]}]}
        - *court
    orders: *lord_hunt
    dice: {duel/*/assassin/hit: [6, 6, 1], duel/*/armour: [5, 1]}
    events:
      - kind: assassin_struck
        duel: {strikes: [{poisoned: 2, to_wound: null, killing_blow: false, wounds: 1}, {}]}

  a killing blow slays outright, whatever the armour:
    campaign:
      players:
        - &killer {<<: *elves, banners: [{<<: *host, units: [*lord, {<<: *assassin, profile: {killing blow: true}}]}]}
        - *court
    orders: *lord_hunt
    dice: &one_six {duel/*/assassin/wound: [6, 1]}
    events: [{kind: assassin_struck, duel: {slain: target, strikes: [{killing_blow: true, armour: null}]}}]

  a ward saves a killing blow:
    campaign: {players: [*killer, *warded]}
    orders: *lord_hunt
    dice: *one_six
    events:
      - kind: assassin_struck
        duel: {strikes: [{ward_against_killing_blow: {needed: 4}, killing_blow: false, wounds: 0}, {}]}

  against a large target it is an ordinary wound:
    campaign: {players: [*killer, {<<: *blue, banners: [{<<: *guard, units: [{<<: *lord, tags: [large]}]}]}]}
    orders: *lord_hunt
    dice: *one_six
    events: [{kind: assassin_struck, duel: {strikes: [{killing_blow: false, wounds: 1}, {}]}}]

  a hero has 2 wounds and a 5+ save, and a wizard lord 3 wounds and Toughness 4:
    campaign:
      players: [*elves, {<<: *blue, banners: [{<<: *guard, units: [*hero, {<<: *wizard, kind: wizard lord}]}]}]
    steps:
      - orders: {Red: "assassinate: hero in East"}
        dice: {duel/*/armour: [6, 5]}
        events: [{kind: assassin_struck, duel: {slain: target, strikes: [{wounds: 2}]}}]
      - orders: {Red: "assassinate: wizard lord in East"}
        dice: {duel/*/assassin/wound: [4, 4, 3]}
        events: [{kind: assassin_struck, duel: {slain: target, strikes: [{wounds: 2}, {}, {}]}}]
