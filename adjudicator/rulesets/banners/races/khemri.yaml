units:
  - {name: Risen King, kind: lord, each: 210}
  - {name: Tomb Captain, kind: hero, each: 100}
  - {name: Embalmer Priest, kind: wizard, each: 110}
  - {name: High Embalmer, kind: wizard lord, each: 240}
  - {name: Bone Legion, kind: core, each: 8, minimum: 10}
  - {name: Bone Archers, kind: core, each: 9, minimum: 10}
  - {name: Dune Riders, kind: core, each: 14, minimum: 5, tags: [scout]}
  - {name: Crypt Wardens, kind: special, each: 13, minimum: 10}
  - {name: Jackal Statues, kind: rare, each: 60, minimum: 3, tags: [large]}
  - {name: Chariot, kind: war machine, each: 45, tags: [chariot]}
  - {name: Skull Hurler, kind: war machine, each: 95}
  - {name: Sand Colossus, kind: monster, each: 225, tags: [large]}
items:
  - {name: Sceptre of Ages, points: 45}
  - {name: Golden Mask, points: 35}
  - {name: Scroll of Waking, points: 25}
