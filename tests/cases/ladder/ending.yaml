given:
  - &nine [Road, Village, Village, Village, Village, Village, Village, Village, Village]
  - &leader {name: Andy, race: Empire, territories: *nine}

cases:
  ten territories beside the capital end the campaign, and nine do not:
    campaign: {players: [*leader, *bob]}
    steps:
      - *quiet
      - next: {turn: 2}
      - *challenge
      - orders: {Andy: "result: 2.1 Andy"}
        events: [{kind: campaign_won, winners: [Andy], ending: territories, territories: 10}]
        next: null
  the count is made when all the month's results have applied:
    campaign: {players: [*leader, *bob]}
    steps:
      - *challenge
      - mail: [{Andy: "result: 1.1 Andy\nfurther: lost to Bob for Village staking Road"}, {Bob: "further: confirm Andy"}]
        next: {turn: 2}
  two who reach ten in one month share the victory:
    campaign: {players: [*leader, *bob, {name: Chico, race: Skaven, territories: *nine}, *douglas]}
    steps:
      - *challenge
      - orders: {Andy: "result: 1.1 Andy", Chico: "result: 1.2 Chico"}
        events: [{kind: campaign_won, winners: [Andy, Chico]}]
  after the last month the most territories win:
    campaign: {rules: {months: 1}}
    steps:
      - *challenge
      - orders: {Bob: "result: 1.1 Bob"}
        events: [{kind: campaign_won, winners: [Bob], ending: last month, territories: 3}]
  and a tie is shared:
    campaign: {rules: {months: 1, battles: paper}, players: [*andy, *bob, *douglas]}
    events: [{kind: campaign_won, winners: [Andy, Bob]}]
  the last general standing wins:
    campaign: {players: [*andy, *poor]}
    steps:
      - *quiet
      - orders: {Andy: "result: 1.1 Andy"}
        events: [{kind: campaign_won, winners: [Andy], ending: last standing}]
