units:
  - {name: Herd King, kind: lord, each: 170}
  - {name: Horned Chieftain, kind: hero, each: 85}
  - {name: Bone Caller, kind: wizard, each: 95}
  - {name: Elder Bone Caller, kind: wizard lord, each: 210}
  - {name: Horned Raiders, kind: core, each: 7, minimum: 10}
  - {name: Runts, kind: core, each: 4, minimum: 10, tags: [scout]}
  - {name: Axe Herd, kind: special, each: 13, minimum: 10}
  - {name: Minotaurs, kind: rare, each: 45, minimum: 3, tags: [minotaur, large]}
  - {name: Tusk Cart, kind: war machine, each: 80, tags: [chariot]}
  - {name: Forest Horror, kind: monster, each: 210, tags: [large]}
items:
  - {name: Gore Axe, points: 40}
  - {name: Hide of Thorns, points: 30}
  - {name: Scroll of Howling, points: 25}
