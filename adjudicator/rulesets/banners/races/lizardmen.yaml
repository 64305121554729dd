units:
  - {name: Ancient Warlord, kind: lord, each: 260}
  - {name: Scarred Veteran, kind: hero, each: 110}
  - {name: Star Reader, kind: wizard, each: 90}
  - {name: Dreaming Elder, kind: wizard lord, each: 320}
  - {name: Saurus, kind: core, each: 12, minimum: 10}
  - {name: Skinks, kind: core, each: 6, minimum: 10, tags: [scout]}
  - {name: Kroxigor, kind: special, each: 55, minimum: 3, tags: [large]}
  - {name: Fire Newts, kind: rare, each: 60, tags: [large]}
  - {name: Sun Engine, kind: war machine, each: 120}
  - {name: Horned Behemoth, kind: monster, each: 240, tags: [large]}
items:
  - {name: Jade Club, points: 35}
  - {name: Sun Disc, points: 30}
  - {name: Scroll of Stars, points: 25}
