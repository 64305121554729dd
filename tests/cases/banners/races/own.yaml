given:
  - &host {name: Host, at: Wick, units: *thousand}
  - &red {name: Red, race: Ogres, capital: Wick, gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}
  - &ogres {Ogre Kingdoms: {rule: Big appetites., like: Empire, upkeep: 200%, other names: Ogres}}

cases:
  a club's race pays the upkeep that it states:
    campaign: {start: {season: winter}, races: *ogres, players: [*red, *blue]}
    state: {realms: {Red: {race: Ogre Kingdoms, gold: 500}}}   # 500 - 200, then 200 of income
  and has the rule of the race that it is like:
    campaign: {races: *ogres, players: [*red, *blue]}
    orders: {Red: "move: Host to Weald\nrecruit: 10 Halberdiers"}
    dice: {"*/casualties/Red/*": [1, 2]}
    events: [{kind: casualties, fallen: [{removed: 9, returns_on: 2, dead: 1}]}]
  a race with only a rule pays as anyone does, and recruits from the plain list:
    campaign: {start: {season: winter}, races: {Ogres: {rule: They cause fear.}}, players: [*red, *blue]}
    orders: {Red: "recruit: 10 Infantry"}
    state: {realms: {Red: {gold: 512}}}   # 500 - 80 - 108 for the 1,080 points, then 200 of income
  a race may be like another of the club's, with its army list, and turn a rule off:
    campaign:
      start: {season: winter}
      races:
        Ogres: {like: Gnoblars, raids: no}
        Gnoblars: {like: Beastmen, upkeep: 50%}
      army lists: {Gnoblars: {units: [{name: Trappers, kind: core, each: 5}]}}
      players: [*red, *blue]
    orders: {Red: "recruit: 4 Trappers\nrestrain: Weald"}
    problems: {Red: [is for Beastmen and Gnoblars only]}
    state: {realms: {Red: {gold: 629}}}   # 500 - 20 - 51, no loot, then 200 of income
  a built-in race may be changed:
    campaign:
      start: {season: winter}
      races: {dogs of war: {upkeep: 50%}}
      players: [{<<: *red, race: Mercenaries}, *blue]
    state: {realms: {Red: {gold: 650}}}   # 500 - 50, then 200 of income
  others pay for wintering beside a club's race:
    campaign:
      start: {season: winter}
      races: {Ogres: {enemy upkeep: 5%}}
      players: [{<<: *red, race: Dwarfs}, {<<: *blue, race: Ogres, capital: Weald}]
    state: {realms: {Red: {gold: 550}}}   # 500 - 100 - 50, then 200 of income
  raiders' loot may be cut:
    campaign:
      races: {Beastmen: {raid loot: 25%}}
      players: [{<<: *red, race: Beastmen}, *blue]
    state: {realms: {Red: {gold: 512}}}   # three neighbours, each a quarter of 4% of 400
