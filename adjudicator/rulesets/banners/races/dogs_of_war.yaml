units:
  - {name: Captain-General, kind: lord, each: 150}
  - {name: Company Captain, kind: hero, each: 70}
  - {name: Hedge Wizard, kind: wizard, each: 85}
  - {name: Master Wizard, kind: wizard lord, each: 195}
  - {name: Pike Company, kind: core, each: 9, minimum: 10}
  - {name: Crossbow Company, kind: core, each: 8, minimum: 10}
  - {name: Hired Trackers, kind: core, each: 7, minimum: 5, tags: [scout]}
  - {name: Free Lances, kind: special, each: 20, minimum: 5}
  - {name: Ogre Bruisers, kind: rare, each: 38, minimum: 3, tags: [large]}
  - {name: Field Gun, kind: war machine, each: 85}
  - {name: Hired Giant, kind: monster, each: 200, tags: [large]}
items:
  - {name: Duellist's Sabre, points: 30}
  - {name: Lucky Coin, points: 20}
  - {name: Scroll of Contracts, points: 25}
