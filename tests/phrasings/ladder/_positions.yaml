players:
  - &east {name: Eastmark, player: Priya Nair, race: Empire, territories: [Road, Town, Village]}
  - &west {name: Westmark, player: Pete Novak, race: Dwarfs, territories: [River, Village]}
  - &north {name: Northmark, player: Tom Okafor, race: Beastmen, territories: [Bridge, Forest]}
campaign: &campaign {gm: gm@example.org, panel: [GM], players: [*east, *west, *north]}
positions:
  choice: {campaign: {players: [{name: Eastmark, race: Empire}, *west]}, reader: Eastmark}
  orders: {campaign: *campaign, reader: Eastmark}
  # Battle 1.1: Eastmark's Road against Westmark's River. Northmark has the bye.
  battle: &battle
    campaign: *campaign
    played: [&challenge {orders: {Eastmark: "challenge: Westmark for River staking Road"}}]
    reader: Eastmark
  bye: {<<: *battle, reader: Northmark}
  reported: {<<: *battle, orders: {Westmark: "result: 1.1 Eastmark"}}
  offered: {<<: *battle, orders: {Northmark: "further: beat Eastmark for Town staking Bridge"}}
  vote: {campaign: *campaign, played: [*challenge, {orders: {}}], reader: GM}
  ruling:
    campaign: *campaign
    played: [*challenge, {orders: {Eastmark: "result: 1.1 Eastmark", Westmark: "result: 1.1 Westmark"}}]
    reader: GM
