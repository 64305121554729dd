cases:
  a warband may be renamed with a week's orders, and keeps its record:
    steps:
      - *at_forge
      - <<: *red_wins
        readings: {Red: {"rename: my warband to Rat Pack": "! with next week's orders"}}
      - readings:
          Red:
            "rename: my warband to Forge": "! a location"
            "rename: my warband to Blue": "! a player"
        orders: {Red: Rename my warband to Rat Pack.}
        events: [{kind: renamed, player: Red, new: Rat Pack}]
        records: {Green: {Rat Pack: {battles: 1, wins: 1}}}

  two that ask for one name both keep their own:
    orders: {Red: "rename: warband to Rat Pack", Blue: "rename: The Rat Pack"}
    events: [{kind: order_refused, seen_by: [Red]}, {kind: order_refused, seen_by: [Blue]}]
    no events: [{kind: renamed}]
