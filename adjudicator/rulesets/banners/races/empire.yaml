units:
  - {name: Marshal, kind: lord, each: 180}
  - {name: Captain, kind: hero, each: 80}
  - {name: Magister, kind: wizard, each: 100}
  - {name: Grand Magister, kind: wizard lord, each: 210}
  - {name: Halberdiers, kind: core, each: 6, minimum: 10}
  - {name: Swordsmen, kind: core, each: 8, minimum: 10}
  - {name: Foresters, kind: core, each: 9, minimum: 5, tags: [scout]}
  - {name: Knights of the Order, kind: special, each: 25, minimum: 5}
  - {name: Zealots, kind: rare, each: 11, minimum: 10}
  - {name: Cannon, kind: war machine, each: 100}
  - {name: War Griffin, kind: monster, each: 205, tags: [large]}
items:
  - {name: Heirloom Sword, points: 35}
  - {name: Gilded Plate, points: 30}
  - {name: Scroll of Silence, points: 25}
