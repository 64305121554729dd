given:
  - &new {players: [{name: Andy, race: Empire}, {name: Bob, race: Dwarfs}]}

cases:
  a general rolls two territories and then chooses a third:
    campaign: *new
    orders: {Andy: "choose: temple", Bob: "third: a Wizards Tower"}
    awaited: []
    events: [{kind: territory_dealt, general: Andy, territory: Temple, how: chosen}]
    state:
      generals:
        Andy: {territories: [River, River, Temple]}
        Bob: {territories: [River, River, "Wizard's Tower"]}
    next: {turn: 1, asks_for: orders}
  a general who does not choose rolls, and the first die is the row:
    campaign: *new
    orders: {Andy: "choose: none"}
    cautions: {Andy: [it will be rolled for]}
    awaited: [Bob]
    dice: {start/Andy/unchosen: [1, 6], start/Bob/unchosen: [6, 1]}
    state:
      generals:
        Andy: {territories: [River, River, Temple]}
        Bob: {territories: [Forest, River, River]}
  a race that lacks what it needs has that for its second roll, and still chooses:
    campaign: {players: [{name: Andy, race: Bretonnia}, {name: Bob, race: wood elf}]}
    orders: {Andy: "choose: Road", Bob: "choose: Temple"}
    state:
      generals:
        Andy: {territories: [River, Road, Village]}
        Bob: {territories: [Forest, River, Temple]}
  or, where the need replaces the choice, has no choice:
    campaign:
      rules: {need replaces: choice}
      players:
        - {name: Andy, race: Empire}
        - {name: Bob, race: wood elf}
        - {name: Chico, race: Beastmen}
        - {name: Douglas, race: Bretonnians}
    orders: {Bob: "choose: Temple"}
    problems: {Bob: You have no starting territory left to choose}
    awaited: [Andy]
    state:
      generals:
        Bob: {territories: [Forest, River, River]}
        Chico: {territories: [Forest, River, River]}
        Douglas: {territories: [River, River, Village]}
  the choice is one territory from the table, and comes before any challenge:
    campaign: *new
    readings:
      Andy:
        "choose: Capital": '! "Capital" is not a territory on the table'
        "choose: Tempel": '! Did you mean "Temple"?'
        "choose: gold-mine.": You choose the Gold Mine
        "challenge: Bob for River staking River": "! Starting territories are still being chosen"
  territories that the GM states are not rolled for or chosen:
    campaign: {first month: 4, players: [{name: Andy, race: Empire, territories: "roads, Capital, Town"}, *poor]}
    events: [{kind: fixture_drawn, number: "4.1"}]
    state: {generals: {Andy: {territories: [Road, Town]}, Bob: {territories: []}}}
