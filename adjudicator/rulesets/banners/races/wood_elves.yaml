units:
  - {name: Forest Lord, kind: lord, each: 195}
  - {name: Warden, kind: hero, each: 90}
  - {name: Tree Singer, kind: wizard, each: 105}
  - {name: Elder Singer, kind: wizard lord, each: 230}
  - {name: Longbows, kind: core, each: 12, minimum: 10}
  - {name: Thorn Spirits, kind: core, each: 11, minimum: 8}
  - {name: Pathfinders, kind: core, each: 16, minimum: 5, tags: [scout]}
  - {name: Blade Dancers, kind: special, each: 18, minimum: 5}
  - {name: Hidden Watchers, kind: rare, each: 23, minimum: 5, tags: [scout]}
  - {name: Stag Chariot, kind: war machine, each: 85, tags: [chariot]}
  - {name: Walking Oak, kind: monster, each: 260, tags: [large]}
items:
  - {name: Yew Bow, points: 35}
  - {name: Cloak of Leaves, points: 25}
  - {name: Scroll of Seasons, points: 25}
