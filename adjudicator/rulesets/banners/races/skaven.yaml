units:
  - {name: Warren Lord, kind: lord, each: 140}
  - {name: Claw Chief, kind: hero, each: 60}
  - {name: Warp Tinker, kind: wizard, each: 85}
  - {name: Horned Prophet, kind: wizard lord, each: 225}
  - {name: Warren Rats, kind: core, each: 5, minimum: 20}
  - {name: Thralls, kind: core, each: 2, minimum: 20}
  - {name: Sewer Skulkers, kind: core, each: 7, minimum: 5, tags: [scout]}
  - {name: Plague Brothers, kind: special, each: 8, minimum: 10}
  - {name: Rat Brutes, kind: rare, each: 45, minimum: 2, tags: [large]}
  - {name: Lightning Gun, kind: war machine, each: 100}
  - {name: Pit Abomination, kind: monster, each: 230, tags: [large]}
items:
  - {name: Dripping Blade, points: 35}
  - {name: Stolen Charm, points: 20}
  - {name: Scroll of Gnawing, points: 25}
