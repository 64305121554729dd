seers:
  - &red_seer {<<: *red, race: Lizardmen}
  - &blue_seer {<<: *blue, race: Lizardmen}
  - &green_seer {<<: *green, race: Lizardmen}
coven: &coven {players: [*red_seer, *blue_seer, *green_seer]}
cases:
  a test reads another's move after that realm's conditional:
    campaign: *coven
    orders:
      Red: "conditional: if Blue moves to Edge then Host to Wick"
      Blue: "conditional: if castle in Wick then Guard to Edge"
    events: [{kind: vision, realm: Red, came_true: true}]

  and so does not see a move that the other's conditional replaced:
    campaign: *coven
    orders:
      Red: "conditional: if Blue moves to Edge then Host to Wick"
      Blue: "move: Guard to Edge\nconditional: if castle in Wick then Guard holds"
    events: [{kind: vision, realm: Red, came_true: false}]

  a circle with no consistent outcome is clouded, and the ordinary moves stand:
    # Red goes if Blue does, and Blue stays if Red goes.
    campaign: *coven
    orders: &paradox
      Red: "conditional: if Blue moves to Edge then Host to Wick"
      Blue: "move: Guard to Edge\nconditional: if Red moves to Wick then Guard holds"
    events: &clouded
      - {kind: vision, realm: Red, came_true: null}
      - {kind: vision, realm: Blue, came_true: null}
    state: {realms: {Red: {banners: {Host: {at: Weald}}}, Blue: {banners: {Guard: {at: Edge}}}}}

  a circle with several consistent outcomes is clouded:
    # Both go, or neither does.
    campaign: *coven
    orders:
      Red: "conditional: if Blue moves to Edge then Host to Wick"
      Blue: "conditional: if Red moves to Wick then Guard to Edge"
    events: *clouded
    no events: [{kind: marched}]

  one who watches a clouded circle from outside sees its ordinary moves:
    campaign: *coven
    orders: {<<: *paradox, Green: "conditional: if Blue moves to Edge then Band holds"}
    events: [{kind: vision, realm: Green, came_true: true}]

  a circle that another banner's march settles is not clouded:
    campaign:
      players: [*red_seer, {<<: *blue_seer, banners: [*guard, {<<: *guard, name: Rear}]}]
    orders:
      <<: *paradox
      Blue: "move: {Guard: Edge, Rear: Edge}\nconditional: if Red moves to Wick then Guard holds"
    events:
      - {kind: vision, realm: Red, came_true: true}
      - {kind: vision, realm: Blue, came_true: true}

  a circle with exactly one consistent outcome stands:
    # If Red stays, Green goes to East, so Red would go: no good. If Red goes, so does Blue,
    # which is what Red foresaw, and Green stays.
    campaign: {players: [*red_seer, {<<: *blue_seer, banners: [{<<: *guard, at: Edge}]}, *green_seer]}
    orders:
      Red: "conditional: if anyone moves to East then Host to Wick"
      Blue: "conditional: if Red moves to Wick then Guard to East"
      Green: "conditional: if Red does not move to Wick then Band to East"
    events:
      - {kind: vision, realm: Red, came_true: true}
      - {kind: vision, realm: Blue, came_true: true}
      - {kind: vision, realm: Green, came_true: false}
