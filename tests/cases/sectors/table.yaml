game: &game
  rules: *table
  players:
    - {<<: *blue, armies: [{<<: *host750, heroes: {Vale: 100}}]}
    - {<<: *red, armies: [*guard500]}
called: &called {orders: *attack, dice: *breach, next: {name: results}}

cases:
  the judge rolls the mission, and the sheet has every effect:
    campaign:
      rules: *table
      players:
        - {<<: *blue, faction: Blood Angels, armies: [*host750]}
        - {<<: *red, faction: Eldar, buildings: {East: rough defence}}
    orders: *attack
    dice: {<<: *breach, "*/mission": 6, "*/deployment": 1}
    views:
      Red:
        sheets:
          - setting: {scenario: {name: The Relic}}
            deployment: Dawn of War
            sides:
              - {effects: [{name: Thunderhawk gunship}]}
              - {forces: [{label: Defence, points: 500}], effects: [{name: Rough defence}, {name: Wraithguard}]}

  a result gives the points left and the fallen heroes:
    campaign: *game
    steps:
      - *called
      - readings:
          Blue:
            "result: 1.1 Blue, left Host 400, Guard 200, fallen Vale": &read
              Battle 1.1 was a win for Blue; Host has 400 points left; Guard has 200 points left; Vale fell
            "result: 1.1 we won, removed 350 Host and Vale, they lost 300 Guard": *read
            "results: {1.1: {winner: me, left: {Host: 400, Guard: 200}, fallen: Vale}}": *read
            "result: 1.1 draw, left Guard destroyed": Battle 1.1 was a draw; Guard has 0 points left
            "result: 1.1 Blue, left Host 800": "! Host began with only 750"
            "result: 1.1 Blue, left Host 700, fallen Vale": "! at most 650 points left"
            "result: 1.1 Blue, left Host 1, Host 2": "! two figures for Host"
            "results: {battle: 1.1, winner: none, left: {Host: 400}}": "! Say who won"
            "results: {battle: 1.1, winner: none, left: {Host: unknown}, fallen: none}": ""
            "move: Host to Wick": "! orders are closed"
        mail:
          - Blue: "result: 1.1 Blue, left Host 400, Guard 200, fallen Vale"
          - Red: confirm
        awaited: []
        state:
          tiles: {East: {owner: Blue}}
          players:
            Blue: {armies: {Host: {points: 400}}, resting: [{name: Vale}]}
            Red: {armies: {Guard: {points: 200, at: Edge}}}

  a confirmation may add its own figures:
    campaign: *game
    steps:
      - *called
      - mail: [Blue: "result: 1.1 Blue, left Host 600", Red: "confirm: 1.1, left Guard 310"]
        state: {players: {Blue: {armies: {Host: {points: 600, heroes: {Vale: 100}}}}, Red: {armies: {Guard: {points: 310}}}}}

  giving way on the winner keeps the figures:
    campaign: *game
    steps:
      - *called
      - mail: [Red: "result: 1.1 draw, left Guard 310", Blue: "result: 1.1 Blue, left Host 600", Red: confirm]
        state: {players: {Blue: {armies: {Host: {points: 600}}}, Red: {armies: {Guard: {points: 310}}}}}

  with no ruling a winner whom both gave stands, and own figures come first:
    campaign: *game
    steps:
      - *called
      - mail: [Blue: "result: 1.1 Blue, left Host 600, Guard 200", Red: "confirm: 1.1, left Guard 310"]
      - state: {tiles: {East: {owner: Blue}}, players: {Blue: {armies: {Host: {points: 600}}}, Red: {armies: {Guard: {points: 310}}}}}

  figures that nobody gives are those of a solid win on paper:
    campaign: *game
    steps:
      - *called
      - orders: {Red: "result: 1.1 Blue"}
        state: {players: {Blue: {armies: {Host: {points: 675}}}, Red: {armies: {Guard: {points: 250}}}}}

  a winner who is destroyed takes the tile even so:
    campaign: *game
    steps:
      - *called
      - orders: {Blue: "result: 1.1 Blue, left Host 100, Guard 150"}
        state: {tiles: {East: {owner: Blue}}, players: {Blue: {armies: {Host: (absent)}}, Red: {armies: {Guard: {at: Edge}}}}}

  dice may kill a hero who stays unknown:
    campaign: *game
    steps:
      - *called
      - orders: {Blue: "results: {battle: 1.1, winner: Red, fallen: unknown}"}
        dice: {"*/falls/Vale/Host": 1, "*/fate/Blue/Vale": 1}
        state: {players: {Blue: {dead: [Vale]}}}

  dice kill no hero when none fell:
    campaign: *game
    steps:
      - *called
      - readings:
          Blue:
            "results: {battle: 1.1, winner: Red, fallen: none}": &none Battle 1.1 was a win for Red; no named hero fell
            "result: 1.1 Red, Vale survived": *none
            "result: 1.1 Red; no named hero fell": *none
        orders: {Blue: "result: 1.1 Red, fallen none"}
        dice: {"*": 1}
        events: [{kind: losses, army: Host, fallen: []}]
        state: {players: {Blue: {dead: [], armies: {Host: {heroes: {Vale: 100}}}}}}

  a capital may be at stake:
    campaign: {rules: *table, players: [{<<: *blue, armies: [*host750]}, {<<: *red, capital: East, tiles: [Edge]}]}
    steps: [*called]

  reports that differ on the points left go to the GM:
    campaign: *game
    steps:
      - *called
      - orders: {Blue: "result: 1.1 Blue, left Guard 100", Red: "result: 1.1 Blue, left Guard 300"}
        views: {GM: {rulings: [{claims: [{in_words: a win for Blue; Guard has 100 points left}, {by: Red}]}]}}
      - orders: {GM: "ruling: 1.1 uphold Red"}
        state: {players: {Red: {armies: {Guard: {points: 300}}}}}

  an unreported game is settled on paper:
    campaign: *game
    steps:
      - *called
      - events: [{kind: battle_fought, how: unreported, outcome: {winner: 0, margin: solid}}]

  like names are told apart by their players:
    campaign: {rules: *table, players: [{<<: *blue, armies: [*host750]}, {<<: *red, armies: [{<<: *guard500, name: Host}]}]}
    steps:
      - *called
      - orders: {Red: "result: 1.1 draw, left Host of Blue 600, Host of Red 300"}
        state: {players: {Blue: {armies: {Host: {points: 600}}}, Red: {armies: {Host: {points: 300}}}}}

  a name may have "and" in it:
    campaign:
      rules: *table
      players: [{<<: *blue, armies: [*host750]}, {<<: *red, armies: [{<<: *guard500, name: Fire and Fury, heroes: {Kesh and Hound: 90}}]}]
    steps:
      - *called
      - readings:
          Red:
            "result: 1.1 draw, left Host 600 and Fire and Fury 300, fallen Kesh and Hound":
              Battle 1.1 was a draw; Host has 600 points left; Fire and Fury has 300 points left; Kesh and Hound fell

  mixed sends a battle to the table only if both sides have an army:
    campaign:
      rules: {victory share: 100, battles: mixed}
      players: [{<<: *blue, armies: [*host750]}, {<<: *red, armies: [{name: Guard, points: 500}]}]
    steps:
      - {orders: *attack, dice: *breach, next: {turn: 2, name: orders}}
      - {orders: {Blue: "challenge: Host at Edge"}, dice: *breach, next: {name: results}}

  consolidation stays secret, and may be changed along with a result:
    campaign: *game
    steps:
      - orders: {Blue: "challenge: Host at East\nconsolidate: Host to Wick"}
        dice: *breach
        secrets: {Red: [consolidates], "": [consolidates]}
      - orders: {Blue: "result: 1.1 Blue\nconsolidate: Host to Weald"}
        events: [{kind: order_refused, order: Host consolidates to Wick, reason: ~You changed it}]
        state: {tiles: {East: {owner: Blue}}, players: {Blue: {armies: {Host: {at: Weald}}}}}

  or called off:
    campaign: *game
    steps:
      - {orders: {Blue: "challenge: Host at East\nconsolidate: Host to Weald"}, dice: *breach}
      - orders: {Blue: "result: 1.1 Blue\nconsolidate: Host holds"}
        state: {players: {Blue: {armies: {Host: {at: East}}}}}

  the next attacker's game opens another results step:
    campaign:
      rules: *table
      players: [{<<: *blue, armies: [*host500]}, {<<: *green, armies: [{name: Band, at: South, points: 500}]}, *red]
    steps:
      - {orders: {<<: *attack, Green: "challenge: Band at East"}, dice: *breach, next: {participants: [Blue, Red]}}
      - orders: {Red: "result: 1.1 Red, left Defence 320"}
        next: {name: results-2, participants: [Green, Red]}
        views: {Green: {sheets: [{sides: [{player: Green}, {forces: [{points: 320}]}]}]}}

  a scenario of the GM's replaces the mission, and may be won by quarters:
    campaign: {<<: *game, scenarios: [Armies in the Mist]}
    steps:
      - *called
      - orders: {Red: "result: 1.1 quarters 9-1, 9-1, 0-5, 4-4"}
        events: [{kind: battle_fought, outcome: {winner: 1, margin: minor}}]

  a proposed result goes to the opponent and the referee, and stands with its figures:
    campaign: *game
    steps:
      - *called
      - mail: [&guess {Blue: {battle: "1.1", remark: Bloody but ours, proposed: "result: 1.1 Blue, left Host 600"}}]
        alerts: [{seen_by: [Red], in_words: ~Host has 600 points left, claim: {proposed: true}, "no": "dispute: 1.1"}]
        views: {GM: {rulings: [remarks: [{by: Blue, words: Bloody but ours}]]}}
        secrets: {Red: [Bloody]}
      - events: [{kind: battle_fought, how: proposal stood}]
        state: {tiles: {East: {owner: Blue}}, players: {Blue: {armies: {Host: {points: 600}}}}}

  with no referee a proposal waits for the GM's command:
    campaign: {<<: *game, gm: red@example.org}
    steps:
      - *called
      - {mail: [*guess], secrets: {GM: [Bloody]}, next: {name: ruling, participants: []}}
      - events: [{kind: battle_fought, how: proposal stood}]

  a player is warned of what the dice will take:
    campaign: *game
    steps:
      - *called
      - mail: [{Blue: "result: 1.1 Blue, left Host 400"}, {Red: confirm}]
        alerts: [{seen_by: [Red], warning: "~remove 50% of your side's points"}, {seen_by: [Blue]}]
        cautions: {Red: [50% of your side's points], Blue: []}
