units:
  - {name: Hold King, kind: lord, each: 190}
  - {name: Thane, kind: hero, each: 95}
  - {name: Rune Carver, kind: wizard, each: 100}
  - {name: Master Carver, kind: wizard lord, each: 200}
  - {name: Warriors, kind: core, each: 9, minimum: 10}
  - {name: Crossbowmen, kind: core, each: 12, minimum: 10}
  - {name: Hill Rangers, kind: core, each: 13, minimum: 5, tags: [scout]}
  - {name: Miners, kind: special, each: 15, minimum: 10}
  - {name: Gate Wardens, kind: rare, each: 18, minimum: 10}
  - {name: Hold Cannon, kind: war machine, each: 105}
  - {name: Stone Sentinel, kind: monster, each: 190, tags: [large]}
items:
  - {name: Ancestor Axe, points: 45}
  - {name: Rune Mail, points: 35}
  - {name: Scroll of Warding, points: 25}
