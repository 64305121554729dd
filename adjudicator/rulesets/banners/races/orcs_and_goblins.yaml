units:
  - {name: Big Chief, kind: lord, each: 165}
  - {name: Boss, kind: hero, each: 75}
  - {name: Shaman, kind: wizard, each: 80}
  - {name: Great Shaman, kind: wizard lord, each: 195}
  - {name: Orc Mob, kind: core, each: 6, minimum: 10}
  - {name: Goblins, kind: core, each: 2, minimum: 20, tags: [goblin]}
  - {name: Wolf Goblins, kind: core, each: 11, minimum: 5, tags: [goblin, scout]}
  - {name: Boar Riders, kind: special, each: 19, minimum: 5}
  - {name: Trolls, kind: rare, each: 42, minimum: 3, tags: [large]}
  - {name: Rock Flinger, kind: war machine, each: 75}
  - {name: Giant, kind: monster, each: 200, tags: [large]}
items:
  - {name: Big Chopper, points: 35}
  - {name: Shiny Hat, points: 20}
  - {name: Scroll of Shouting, points: 25}
