units:
  - {name: Tyrant, kind: lord, each: 200}
  - {name: Assassin, kind: hero, each: 125, tags: [assassin]}
  - {name: Slave Captain, kind: hero, each: 85}
  - {name: Witch, kind: wizard, each: 105}
  - {name: Witch Queen, kind: wizard lord, each: 235}
  - {name: Spearmen, kind: core, each: 8, minimum: 10}
  - {name: Corsairs, kind: core, each: 10, minimum: 10}
  - {name: Night Stalkers, kind: special, each: 14, minimum: 5, tags: [scout]}
  - {name: Lizard Riders, kind: special, each: 28, minimum: 5}
  - {name: Tower Guard, kind: rare, each: 17, minimum: 10}
  - {name: Bolt Engine, kind: war machine, each: 95}
  - {name: Many-Headed Beast, kind: monster, each: 215, tags: [large]}
items:
  - {name: Cruel Edge, points: 40}
  - {name: Cloak of Dusk, points: 30}
  - {name: Scroll of Spite, points: 25}
