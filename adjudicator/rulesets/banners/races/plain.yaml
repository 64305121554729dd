units:
  - {name: Lord, kind: lord, each: 190}
  - {name: Hero, kind: hero, each: 90}
  - {name: Wizard, kind: wizard, each: 100}
  - {name: Wizard Lord, kind: wizard lord, each: 220}
  - {name: Infantry, kind: core, each: 8, minimum: 10}
  - {name: Archers, kind: core, each: 10, minimum: 10}
  - {name: Outriders, kind: core, each: 12, minimum: 5, tags: [scout]}
  - {name: Cavalry, kind: special, each: 25, minimum: 5}
  - {name: Veterans, kind: rare, each: 17, minimum: 10}
  - {name: Catapult, kind: war machine, each: 95}
  - {name: Great Beast, kind: monster, each: 210, tags: [large]}
items:
  - {name: Enchanted Blade, points: 40}
  - {name: Enchanted Armour, points: 30}
  - {name: Scroll of Dispelling, points: 25}
