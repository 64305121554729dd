units:
  - {name: Warlord, kind: lord, each: 260}
  - {name: Marked Champion, kind: hero, each: 125}
  - {name: Sorcerer, kind: wizard, each: 115}
  - {name: Arch-Sorcerer, kind: wizard lord, each: 250}
  - {name: Iron Reavers, kind: core, each: 15, minimum: 10}
  - {name: Tribesmen, kind: core, each: 5, minimum: 10}
  - {name: Hunting Hounds, kind: core, each: 7, minimum: 5, tags: [scout]}
  - {name: Dread Riders, kind: special, each: 34, minimum: 5}
  - {name: Daemon Pack, kind: rare, each: 17, minimum: 8}
  - {name: Scythed Cart, kind: war machine, each: 115, tags: [chariot]}
  - {name: Greater Fiend, kind: monster, each: 480, tags: [large], picks: 2}
items:
  - {name: Hungering Blade, points: 55}
  - {name: Brazen Plate, points: 35}
  - {name: Scroll of Unmaking, points: 25}
