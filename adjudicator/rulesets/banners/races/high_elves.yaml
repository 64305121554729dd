units:
  - {name: Prince, kind: lord, each: 205}
  - {name: Noble, kind: hero, each: 95}
  - {name: Mage, kind: wizard, each: 110}
  - {name: Loremaster, kind: wizard lord, each: 240}
  - {name: Citizen Spears, kind: core, each: 10, minimum: 10}
  - {name: Citizen Bows, kind: core, each: 12, minimum: 10}
  - {name: Grey Cloaks, kind: special, each: 15, minimum: 5, tags: [scout]}
  - {name: Blade Scholars, kind: special, each: 14, minimum: 10}
  - {name: Ember Guard, kind: rare, each: 16, minimum: 10}
  - {name: Bolt Engine, kind: war machine, each: 95}
  - {name: Mountain Eagle, kind: monster, each: 55, tags: [large], picks: 1/2}
items:
  - {name: Star Blade, points: 45}
  - {name: Moonlit Mail, points: 30}
  - {name: Scroll of Stillness, points: 25}
