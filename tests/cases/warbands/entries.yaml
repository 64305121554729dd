new: &new {players: [name: Red, name: Blue, name: Green]}
organised: &organised {gm: red@example.org, players: [name: Red, name: Blue]}

cases:
  everyone gives a warband's name, type, rating and starting location:
    campaign: *new
    awaited: [Blue, Green]
    orders:
      Red: {warband: The Crimson Hand, type: Witch Hunters, rating: 131, start: Mint, bonus: "Mint, Gate"}
    cautions: {Red: []}
    state:
      warbands: {Red: {name: The Crimson Hand, type: Witch Hunters, rating: 131, holds: [Mint]}}
    next: {turn: 1, name: orders, participants: [Blue, Green, Red]}

  the order of choosing is random, and a later chooser gets their next wish:
    campaign: *new
    orders:
      Red: {start: "Mint, Gate"}
      Blue: {start: "Mint, Gate, Forge"}
      Green: {start: Mint}
    dice: {draft/Green: 1, draft/Red: 2, draft/Blue: 3}
    events:
      - {kind: warband_entered, player: Green, pick: 1, start: Mint, wished: true}
      - {kind: warband_entered, player: Red, pick: 2, start: Gate}
      - {kind: warband_entered, player: Blue, pick: 3, start: Forge}
      - kind: wishes_weighed
        sender: Blue
        blocked: [{location: Mint, why: held, by: Green}, {location: Gate, why: held, by: Red}]

  a chooser with no wish left starts where the dice say:
    campaign: *new
    orders: {Blue: {start: Mint}, Red: {start: Mint}}
    dice: {start/Red/Forge: 2, start/Green/Gate: 1}
    events:
      - {kind: wishes_weighed, sender: Red, granted: null, drawn: Forge}
      - {kind: warband_entered, player: Green, start: Gate, wished: false}

  a silent player enters with the usual rating, and bonus locations by dice:
    campaign: {<<: *new, rules: {starting rating: 90}}
    orders: {Red: {start: Mint}}
    dice: {bonus/Blue/Mint: 1, bonus/Blue/Docks: 2}
    cautions:
      Red: [so it will be 90, The dice will choose 2 of your bonus locations]
    state: {warbands: {Blue: {name: Blue, rating: 90, bonus: [Docks, Mint]}}}

  the dice make up a short list of bonus locations:
    campaign: *new
    orders: {Red: {bonus: Mint}}
    dice: {bonus/Red/Gate: 1}
    events: [{kind: warband_entered, player: Red, bonus: [Gate, Mint], bonus_drawn: [Gate]}]

  any two locations may be bonus locations, whoever else holds or chooses them:
    campaign: {players: [name: Red, {name: Blue, holds: Mint}]}
    orders: {Red: {bonus: [Mint, Gate]}, Blue: {bonus: "Mint and Gate"}}
    state: {locations: {Mint: {holder: Blue, bonus_for: [Blue, Red]}}}

  bonus locations are revealed to all when the campaign starts:
    campaign: *new
    orders: {Red: {bonus: "Mint, Gate"}}
    events: [{kind: warband_entered, player: Red, bonus: [Gate, Mint], seen_by: null}]
    views: {Blue: {locations: {Mint: {bonus_for: [Red]}}}}

  an organiser who plays chooses bonus locations first, and they stay sealed:
    campaign: *organised
    steps:
      - awaited: []
        readings:
          Red: {"start: Mint": "! Entries open once Red, the organiser, has chosen"}
          Blue: {"bonus: Mint": "! Entries open once Red, the organiser, has chosen"}
        orders: {Red: {bonus: "Mint, Gate"}}
        events: [{kind: organiser_chose, player: Red}, {kind: order_noted, seen_by: [Red]}]
        views:
          Red: {own: {bonus: [Gate, Mint]}}
          Blue: {warbands: {Red: {bonus: []}}, locations: {Mint: {bonus_for: []}}}
        next: {name: entry, participants: [Blue, Red]}
      - views: {Blue: {warbands: {Red: {bonus: [Gate, Mint]}}}}

  the organiser cannot change or withdraw them once another player's are in:
    campaign: *organised
    steps:
      - orders: {Red: {bonus: "Mint, Gate"}}
      - mail: [Blue: "bonus: Forge, Docks", Red: "bonus: Forge, Docks", Red: "bonus: none"]
        problems: {Red: As the organiser you chose your bonus locations first}
        state: {warbands: {Red: {bonus: [Gate, Mint]}, Blue: {bonus: [Docks, Forge]}}}

  a silent organiser's bonus locations are drawn before the others choose:
    campaign: *organised
    awaited: [Red]
    dice: {bonus/Red/Mint: 1, bonus/Red/Forge: 1}
    state: {warbands: {Red: {bonus: [Forge, Mint]}}}
    next: {name: entry}

  an organiser whose bonus locations are in the file keeps nobody waiting:
    campaign: {gm: red@example.org, players: [{name: Red, bonus: [Mint, Gate]}, name: Blue]}
    awaited: [Blue, Red]
    next: {name: orders}

  what the GM has entered is not chosen again:
    campaign: {players: [{name: Red, holds: Mint, bonus: [Mint, Gate], rating: 140}, name: Blue]}
    readings:
      Red:
        "start: Gate": "! The GM has given you Mint"
        "bonus: Forge": "! The GM has already entered your bonus locations"
      Blue: {"start: Mint": "! Red holds Mint"}
    state: {warbands: {Red: {holds: [Mint], rating: 140}}}

  how an entry is read:
    campaign: *new
    readings:
      Red:
        "Warband Name:  Grim   Company": Call the warband Grim Company
        "warband: The Most Ancient and Honourable Company of Rats": "! Use 1 to 40"
        "Warband rating: 1,200": Rate the warband at 1200
        "rating: 0": "! not a whole number from 1 to 9,999"
        "rating: high": "! not a whole number"
        "starting location: the mint, WELL.": Start at Mint, or else The Well
        "start: Mint\nstart: Gate": Start at Mint; Start at Gate
        "start: Mint or Gate, then Forge": Start at Mint, or else Gate, or else Forge
        "name: Grim Company\nWR: 95": Call the warband Grim Company; Rate the warband at 95
        "bonus: Mint & Gate": Score a bonus for Mint and Gate
        "bonus: Mint or Gate": "! is not a location"
        "start: Mnit": '! Did you mean "Mint"?'
        "start: ','": "! names nothing"
        "bonus: [Mint, Gate]": Score a bonus for Mint; Score a bonus for Gate
        "bonus: Mint, Mint": "! Mint comes twice"
        "bonus: Mint, Gate, Forge": "! That makes 3 bonus locations. Choose 2."
        "play: Blue": "! Games are arranged once every warband has made its entry"

  a name with a joining word in it is one name:
    campaign: {<<: *new, locations: [Fox & Hounds, Do or Die, Mint]}
    readings:
      Red: {"start: Do or Die, Fox & Hounds": "Start at Do or Die, or else Fox & Hounds"}

  an entry cannot change once the campaign has started:
    readings:
      Red:
        "bonus: Mint": "! has made its entry"
        "warband: Grim Company": "! has made its entry"
      GM: {"play: Red": "! You have no warband"}
