# East's size is 937 and Blue's gold 7351, so that either would show wherever it leaked.
rich_blue: &rich_blue {<<: *blue, gold: 7351}
cases:
  a realm knows owners and capitals, and nothing of others' sizes, banners, gold or orders:
    campaign: {players: [*red, *rich_blue]}
    map: *vast
    orders: {Blue: "move: Guard to Edge"}
    views:
      Red:
        territories: {East: {owner: Blue, known: null}, Weald: {known: {size: 400}, seen: null}}
        standings: [{realm: Blue, capital: Edge, gold: null, size: null, territories: 2}, {realm: Red}]
    secrets: {Red: ["937", "7351", Guard], "": ["937", "7351", Guard, Host]}

  the castles of starting capitals are public, and others are secret:
    campaign: *two
    map: *fortress
    views:
      Red: &castles {territories: {Edge: {castle: true}, East: {castle: false}}}
      "": *castles

  a siege reveals the castle, to those who fight it:
    campaign: *three
    map: *fortress
    orders: {Red: "move: Host to East"}
    views:
      Red: {territories: {East: {castle: true, known: null}}}
      Green: {territories: {East: {castle: false}}}
    secrets: {Green: ['"siege": true']}

  everyone hears a battle's place, sides and result, and only its sides the armies:
    campaign: *three
    orders: {Red: "move: Host to East"}
    events:
      - {kind: battle_fought, place: East, sides: [[Red], [Blue]], seen_by: null}
      - {kind: battle_account, seen_by: [Blue, Red]}
    secrets: {Green: [Host, Guard, "1400"]}

  an army is remembered as it took the field, with the season in which it was seen:
    campaign: *two
    steps:
      - orders: {Red: "move: Host to East"}
        dice: {"*/Guard/Spears": 1}
        state: {realms: {Blue: {banners: {Guard: {points: 850}}}}}
      - orders: {Blue: "move: Guard to Edge"}
        views: {Red: {others: [{name: Guard, at: East, points: 1000, seen: "Spring, year 1"}]}}

  being too weak does not tell a size, and the owner hears nothing of the visit:
    campaign: *unguarded
    map: *vast
    orders: {Red: "move: Host to East"}
    cautions: {Red: []}
    events: [{kind: too_weak, troop_points: 900}]
    secrets: {Red: ["937"], Blue: [Host]}

  a realm knows its ally's land and banners, but not its gold or where they are bound:
    campaign: {players: [{<<: *red, ally: Blue}, {<<: *rich_blue, ally: Red}]}
    map: {<<: *vast, borders: [{between: [East, Spur], kind: water}]}
    orders: {Blue: "move: Guard to Spur"}
    views:
      Red:
        territories: {East: {known: {size: 937}}}
        others: [{name: Guard, at: East, seen: null, crossing: null}]
    secrets: {Red: ["7351"]}

  lost land is remembered as it was:
    campaign: *unguarded
    orders: {Red: "move: Host to East"}
    views:
      Blue: {territories: {East: {owner: Red, known: {size: 400}, seen: "Spring, year 1"}}}
      Red: {territories: {East: {known: {size: 400}, seen: null}}}

  with no fog everything shows but orders:
    campaign:
      rules: {<<: *round, fog: false}
      players: [*red, {<<: *rich_blue, race: Lizardmen}]
    map: {<<: *vast, borders: [{between: [East, Spur], kind: water}]}
    orders: {Blue: "move: Guard to Spur\nconditional: if castle in South then Guard holds"}
    views:
      Red:
        territories: {East: {known: {size: 937}}, South: {known: {size: 400}}}
        others: [{name: Guard, points: 1000, seen: null, crossing: null}]
        standings: [{realm: Blue, gold: 7351, size: 1337}, {realm: Red}]
    secrets: {Red: [vision, crossing_begun]}

  the fog lifts when the campaign ends:
    campaign: {players: [*red, *blue], rules: {<<: *round, years: 1}, start: {season: winter}}
    map: *vast
    views: {Red: {territories: {East: {known: {size: 937}}}, others: [{name: Guard}]}}
