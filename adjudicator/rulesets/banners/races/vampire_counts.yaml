units:
  - {name: Vampire Count, kind: lord, each: 270}
  - {name: Vampire Thrall, kind: hero, each: 105}
  - {name: Grave Caller, kind: wizard, each: 90}
  - {name: Master Grave Caller, kind: wizard lord, each: 215}
  - {name: Skeletons, kind: core, each: 4}
  - {name: Zombies, kind: core, each: 3}
  - {name: Grave Wolves, kind: core, each: 10, minimum: 5, tags: [scout]}
  - {name: Barrow Riders, kind: special, each: 24, minimum: 5}
  - {name: Wailing Spirits, kind: rare, each: 50}
  - {name: Death Carriage, kind: war machine, each: 180, tags: [chariot]}
  - {name: Great Bat, kind: monster, each: 70, tags: [large], picks: 1/2}
items:
  - {name: Thirsting Sword, points: 45}
  - {name: Shroud of Night, points: 30}
  - {name: Scroll of Dust, points: 25}
