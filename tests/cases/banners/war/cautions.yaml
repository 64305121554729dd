cases:
  a receipt points out a banner with no order:
    campaign: *two
    orders: {Blue: "move: Guard holds"}
    cautions: {Red: ["Host has no order, and so holds in Weald."], Blue: []}

  it says that an alliance takes two:
    campaign: *two
    orders: {Red: "move: Host holds\nalliance: Blue"}
    cautions: {Red: [There is no alliance unless Blue also orders one with you this season.]}

  it gives the cost of a forced march and of winter:
    campaign: {players: [{<<: *red, territories: [Weald, Marsh]}, *blue], start: {season: winter}}
    orders: {Red: "move: Host via Marsh to Wick"}
    cautions: {Red: ["The forced march costs Host 100 points, in gold", "It is winter: the march costs Host 200 points, in gold"]}

  it says how long a crossing takes and what it will cost:
    campaign: {<<: *two, start: {season: autumn}}
    map: *sea
    steps:
      - orders: {Red: "move: Host to East"}
        cautions:
          Red:
            - "The crossing takes two seasons: Host reaches East in the next."
            - The sea will cost Host D6 x 5% of its points.
            - Host will arrive in winter, which costs 20% of its points.
      - cautions: {Red: ["Host has no order, and so goes on to East.", It is winter]}

  it points out a crossing given up:
    campaign: *two
    map: *river
    steps:
      - {orders: {Red: "move: Host to East"}}
      - {orders: {Red: "move: Host holds"}, cautions: {Red: [Host gives up its crossing to East.]}}

  it warns once of too few troops, where the size is known:
    campaign:
      rules: {<<: *round, fog: false}
      players: [{<<: *red, banners: [*host, {<<: *host, name: Rear, units: [*hero]}]}, *blue]
    map: *vast
    orders: {Red: "move: {Host: East, Rear: East}"}
    cautions: {Red: ["Taking East needs 937 troop points, and you are sending 900."]}

  it points out a conditional that changes nothing:
    campaign: {players: [{<<: *red, race: Lizardmen}, *blue]}
    orders: {Red: "move: Host to Wick\nconditional: if castle in East then Host to Wick"}
    cautions: {Red: ["The conditional changes nothing: Host moves to Wick in any case."]}

  it points out recruits who will miss their banner:
    campaign: {players: [{<<: *red, gold: 100}, *blue]}
    orders: {Red: "move: Host to Wick\nrecruit: 10 Spears for Host"}
    cautions: {Red: ["Host is to end the season in Wick, so 10 Spears will wait in Weald"]}

  it says how they can meet a banner that marches home:
    campaign: {players: [{<<: *red, gold: 100, territories: [Weald, Marsh]}, *blue]}
    orders: {Red: "move: Host to Marsh\nrecruit: 10 Spears for Host"}
    cautions: {Red: ['To put them in a banner, send "recruit: 10 Spears at Marsh for Host".']}

  it points out recruits who are given to no banner, though one will be there:
    campaign: {players: [{<<: *red, gold: 100}, *blue]}
    orders: {Red: "move: Host to Wick\nrecruit: 10 Spears at Wick"}
    cautions: {Red: ['10 Spears will wait in Wick as a garrison. To put them in a banner, send "recruit: 10 Spears at Wick for Host".']}

  it points out scouts who leave too few behind to fight:
    campaign:
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *scouts, minimum: 8}]}]}, *blue]
    orders: {Red: "move: Host holds\nscout: 3 Rangers to East for troops"}
    cautions: {Red: ["Scouting leaves Host with 7 Rangers, who will not fight: a unit needs 8."]}

  it points out spending that leaves too little for winter's upkeep:
    campaign: {players: [{<<: *red, race: Empire, gold: 150}, *blue], start: {season: winter}}
    orders: {Red: "move: Host holds\nrecruit: 10 Spears for Host"}
    cautions: {Red: ["Winter's upkeep will be about 110, and these orders leave you 50 gold."]}

  its forecast of upkeep counts the Beastmen next door:
    campaign:
      players: [{<<: *red, race: Empire, gold: 250}, {<<: *blue, race: Beastmen}]
      start: {season: winter}
    orders: {Red: "move: Host holds\nrecruit: 10 Spears for Host"}
    cautions: {Red: ["Winter's upkeep will be about 220, and these orders leave you 150 gold."]}
