cases:
  a removed model returns on 3+ for the winner and 4+ for the loser:
    campaign: *two
    orders: &attack {Red: "move: Host to East"}
    # 13,000 against 18,200: Red has 50 removed and Blue 15.
    dice: {"*/casualties/*/Spears": [2, 3, 4]}
    events:
      - {kind: casualties, realm: Red, fallen: [{returns_on: 4, dead: 2}], models: -2, seen_by: [Red]}
      - {kind: casualties, realm: Blue, fallen: [{returns_on: 3, dead: 1}], seen_by: [Blue]}
    state: {realms: {Red: {banners: {Host: {points: 980}}}, Blue: {banners: {Guard: {points: 990}}}}}

  after a draw both need 4+:
    campaign: *two
    orders: *attack
    dice: {battle/*/Red: 6, "*/casualties/*/Spears": 3}
    events:
      - {kind: casualties, realm: Red, fallen: [{removed: 25, dead: 25}]}
      - {kind: casualties, realm: Blue, fallen: [{removed: 25, dead: 25}]}

  pseudoscouts always count as removed, and other baggage never:
    campaign:
      players:
        - <<: *red
          banners:
            - <<: *host
              units:
                - *lord
                - *spears
                - {name: Archers, kind: core, models: 9, each: 10, minimum: 10}
                - {name: Pseudoscouts, kind: core, models: 5, each: 10, tags: [pseudoscout]}
        - *empty_blue
    orders: *attack
    dice: {"*/Pseudoscouts": [1, 6]}
    events:
      - kind: casualties
        fallen: [{unit: Pseudoscouts, removed: 5, dead: 1}, {unit: Spears, removed: 4}]

  a banner with no models left is gone:
    campaign: {players: [*red, {<<: *blue, banners: [{<<: *guard, units: [*scouts]}]}]}
    orders: *attack
    dice: {battle/*/Blue/removed: 1, "*/Rangers": 1}
    events: [{kind: casualties, realm: Blue, destroyed: true}]
    no events: [{kind: retreated}]
    state: {realms: {Blue: {banners: {Guard: (absent)}}}}

  a defensive force scores its full worth, and has a model for each whole ten points:
    campaign:
      rules: {<<: *round, massacre loser removes: 100}
      players: [{<<: *red, race: Vampire Counts}, *empty_blue]
    map: {territories: {<<: *land, East: {hex: [2, 0], size: 409}}}
    orders: *attack
    dice: {"*/Defensive force": 1}
    events:
      - {kind: battle_account, armies: [{}, {score: {points: 409}}]}
      - {kind: spoils_taken, models: 40}
