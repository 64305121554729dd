given:
  - &host {name: Host, at: Weald, units: *thousand}
  - &red {name: Red, race: Dwarfs, capital: Wick, territories: [Weald], gold: 500, banners: [*host]}
  - &blue {name: Blue, race: Dwarfs, capital: Edge, banners: []}

cases:
  recruits with no banner named are said to wait, with the place that would reach one:
    campaign: {players: [*red, *blue]}
    orders: {Red: "move: Host holds\nrecruit: 10 Warriors"}
    cautions: {Red: ['will wait in Wick as a garrison. To put them in a banner, send "recruit: 10 Warriors at Weald for Host".']}
  and so they are when every banner is abroad:
    campaign: {players: [*red, *blue]}
    orders: {Red: "move: Host to East\nrecruit: 10 Warriors"}
    cautions: {Red: ['will wait in Wick as a garrison. To put them in a banner, send "recruit: 10 Warriors at Wick for Host", and have Host end the season there.']}
  and when there is no banner at all:
    campaign: {players: [{<<: *red, banners: []}, *blue]}
    orders: {Red: "recruit: 10 Warriors"}
    cautions: {Red: ["will wait in Wick as a garrison. With 1,000 points and a character, it becomes a banner."]}
