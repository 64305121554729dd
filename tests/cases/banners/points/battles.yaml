cases:
  troop losses follow the margin, and are shared with the defensive force:
    campaign: *table
    steps:
      - *attack
      # The winner has 15% of 1,000 removed, and loses a third. The loser has 50% of 1,400
      # removed, of which the banner's share is 900 in 1,300, and loses half.
      - orders: {Red: "result: 1.1 Red solid"}
        events:
          - {kind: casualties, realm: Red, fallen: [{removed: 150, dead: 50, roll: null}]}
          - {kind: casualties, realm: Blue, fallen: [{removed: 484, dead: 242}]}
        state: {realms: {Red: {banners: {Host: {points: 950}}}}}
  what is not fielded takes no losses:
    campaign: {<<: *table, rules: {<<: *points, battles: table, table points: 700}}
    steps:
      - *attack
      # 500 against 700: 80% of 500 is removed.
      - orders: {Red: "result: 1.1 Blue massacre"}
        events: [{kind: casualties, realm: Red, fallen: [{removed: 400, dead: 200}]}]
  a result names the characters who fell, and they roll to come back:
    campaign: *table
    steps:
      - *attack
      - readings:
          Red:
            "result: 1.1 Red solid, Lord fell": &own Battle 1.1 was a solid win for Red; you lost Lord
            "result: 1.1 Red solid, removed Lord": *own
            "result: 1.1 Red solid, fallen: Lord": *own
            "result: 1.1 draw, Lord and Duke fell": &both Battle 1.1 was a draw; you lost Lord; they lost Duke
            "result: 1.1 draw, Lord, Duke died.": *both
            "results: [{battle: 1.1, winner: draw, fallen: [Duke, Lord]}]": *both
            "results: [{battle: 1.1, winner: draw, fallen: none}]": &none Battle 1.1 was a draw; you lost no character
            "result: 1.1 draw, nobody fell": *none
            "result: 1.1 draw, Dook fell": "! name only characters who fell"
            "result: 1.1 draw, removed 12 Spears": "! Troop losses follow the margin"
        mail: [{Red: "result: 1.1 draw, Lord fell"}, {Blue: "confirm: 1.1, Duke fell"}]
        alerts: [{fallen_only: true, warning: ""}, {settled: true}]
        dice: {"*/casualties/Red/Host/Lord": 3, "*/casualties/Blue/Guard/Duke": 4}
        state: {realms: {Red: {banners: {Host: {led: false, points: 775}}}, Blue: {banners: {Guard: {led: true}}}}}
  a name that both sides have is the writer's own:
    campaign: {<<: *table, players: [*red, {<<: *holder, banners: [{<<: *guard, units: *thousand}]}]}
    steps:
      - *attack
      - readings:
          Blue:
            "result: 1.1 draw, Lord fell": Battle 1.1 was a draw; you lost Lord
            "result: 1.1 draw, they lost Lord": Battle 1.1 was a draw; they lost Lord
  on paper, characters fall only when the troops run out:
    campaign: &few {<<: *table, players: [{<<: *red, banners: [{<<: *host, units: [*lord, {<<: *spears, models: 5}]}]}, *holder]}
    steps:
      - *attack
      # A massacre removes 120 of 150 points.
      - events: [{kind: casualties, realm: Red, fallen: [{unit: Lord, removed: 1}, {removed: 50}]}]
  after a game, no character falls whom nobody named:
    campaign: *few
    steps:
      - *attack
      - orders: {Blue: "result: 1.1 Blue massacre"}
        events: [{kind: casualties, realm: Red, fallen: [{unit: troop points, removed: 50}]}]
  the sheet has the reader's own picks as limits:
    map: *rich
    campaign: *table
    <<: *attack
    views:
      Red: {sheets: [{limits: {characters: 2, special: 3, rare: 0, war machines: 1}}]}
      Blue: {sheets: [{limits: {characters: 0, special: 0}}]}
