units:
  - {name: Duke, kind: lord, each: 190}
  - {name: Knight Champion, kind: hero, each: 90}
  - {name: Lady of the Spring, kind: wizard, each: 95}
  - {name: High Lady, kind: wizard lord, each: 215}
  - {name: Sworn Knights, kind: core, each: 24, minimum: 5}
  - {name: Men-at-Arms, kind: core, each: 5, minimum: 10, tags: [peasant]}
  - {name: Squires, kind: core, each: 8, minimum: 5, tags: [peasant, scout]}
  - {name: Oathbound Riders, kind: special, each: 30, minimum: 5}
  - {name: Blessed Lances, kind: rare, each: 40, minimum: 3}
  - {name: Stone Thrower, kind: war machine, each: 90}
  - {name: Winged Steed, kind: monster, each: 60, tags: [large], picks: 1/2}
items:
  - {name: Lance of the Vow, points: 40}
  - {name: Saint's Shield, points: 30}
  - {name: Scroll of Grace, points: 25}
