led: &led
  players: [{<<: *blue, armies: [{<<: *host500, heroes: {Vale: 100}}]}, {<<: *red, armies: [*guard500]}]

cases:
  an army attacks by either name, and fights under the new one:
    campaign: *led
    readings:
      Blue:
        "rename: Host to Guard": "! another player's army or hero"
        "rename: Host to North": "! a tile"
        "rename: Vale as Shas Vale": Rename Vale to Shas Vale
    orders: {Blue: "rename: [Host to Farsight, Vale to Aun]\nchallenge: Farsight at East"}
    dice: {<<: *breach, "*/falls/*": 100}
    events: [{kind: renamed, old: Host, new: Farsight, seen_by: null}, {kind: losses, army: Farsight}]
    state: {players: {Blue: {armies: {Farsight: {heroes: {Aun: 100}}, Host: (absent)}}}}
    records: {Red: {Farsight: {battles: 1, wins: 0, kills: 125}, Aun: {battles: 1}, Guard: {kills: 125}}}

  a plan for after the fighting follows its army's new name:
    campaign: *led
    orders: {Blue: "rename: Host to Farsight\nconsolidate: Host to Wick"}
    state: {players: {Blue: {armies: {Farsight: {at: Wick}}}}}

  a Waaagh is answered in its own words though its army has a new name:
    campaign: {players: [{<<: *blue, faction: Orks, tokens: 10, armies: [*host500]}, *red]}
    orders: {Blue: "rename: Host to Da Boyz\nwaaagh: Host to East"}
    events: [{kind: obeyed, order: Waaagh! Host goes for East, outcome: {kind: breach_rolled, army: Da Boyz}}]

  the record says where an army and its hero fell:
    campaign: {players: [{<<: *blue, armies: [{<<: *host500, heroes: {Vale: 100}}]}, {<<: *red, armies: [{<<: *guard1000, heroes: {Kor: 100}}]}]}
    orders: *attack
    dice: {<<: *breach, "*/falls/Vale/*": 1, "*/fate/Blue/Vale": 1}
    records:
      Blue:
        Host: {battles: 1, kills: 50, fell_at: East}
        Vale: {battles: 1, fell_at: East}
        Guard: {wins: 1, kills: 400, fell_at: ""}
        Kor: {wins: 1, champions: 1}
