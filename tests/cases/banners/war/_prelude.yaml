# Red and Blue face each other across the Weald-East border, and Green waits in North.
# Dogs of War have no rule that touches a march or a battle.
#
# A die that a case does not script shows 4, so a side scores 13 times its points and every
# removed model returns. Two 6s score 17 times, and two 1s score 7 times.
banners:
  - &host {name: Host, at: Weald, units: *thousand}
  - &guard {name: Guard, at: East, units: *thousand}
  - &band {name: Band, at: North, units: *thousand}

realms:
  - &red {name: Red, race: Dogs of War, capital: Wick, territories: [Weald], banners: [*host]}
  - &blue {name: Blue, race: Dogs of War, capital: Edge, territories: [East], banners: [*guard]}
  - &green {name: Green, race: Dogs of War, capital: North, banners: [*band]}
  - &empty_blue {<<: *blue, banners: []}

positions:
  - &two {players: [*red, *blue]}
  - &three {players: [*red, *blue, *green]}
  - &unguarded {players: [*red, *empty_blue]}

maps:
  - &river {borders: [{between: [Weald, East], kind: water}]}
  - &sea {borders: [{between: [Weald, East], kind: sea}]}
  - &peaks {borders: [{between: [Weald, East], kind: mountain}]}
  - &fortress {territories: {<<: *land, East: {hex: [2, 0], size: 400, castle: true}}}
  - &vast {territories: {<<: *land, East: {hex: [2, 0], size: 937}}}

assassination:
  - &elves {<<: *red, race: Dark Elves, banners: [{<<: *host, units: [*lord, *assassin, *spears]}]}
  - &court {<<: *blue, banners: [{<<: *guard, units: [*lord, *wizard, *spears]}]}
  - &plot {players: [*elves, *court]}
