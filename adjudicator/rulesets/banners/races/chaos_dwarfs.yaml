units:
  - {name: Forge Tyrant, kind: lord, each: 175}
  - {name: Overseer, kind: hero, each: 85}
  - {name: Ash Priest, kind: wizard, each: 100}
  - {name: High Ash Priest, kind: wizard lord, each: 220}
  - {name: Furnace Guard, kind: core, each: 10, minimum: 10}
  - {name: Hobgoblin Slaves, kind: core, each: 4}
  - {name: Wolf Outriders, kind: core, each: 12, minimum: 5, tags: [scout]}
  - {name: Fire Gunners, kind: special, each: 13, minimum: 10}
  - {name: Bull Guard, kind: rare, each: 24, minimum: 5, tags: [large]}
  - {name: Siege Mortar, kind: war machine, each: 110}
  - {name: Brass Bull, kind: monster, each: 220, tags: [large]}
items:
  - {name: Slaver's Maul, points: 40}
  - {name: Obsidian Mail, points: 35}
  - {name: Scroll of Cinders, points: 25}
