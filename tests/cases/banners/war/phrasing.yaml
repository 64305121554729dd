cases:
  a move is understood however it is put:
    campaign: {players: [{<<: *red, territories: [Weald, Marsh]}, *blue]}
    readings:
      Red:
        "move:\n  Host: East": &east Host moves to East
        "Move: HOST to east.": *east
        "moves:\n  - Host -> East": *east
        "move: Host East": *east
        "move: the Host attacks East": *east
        "move: Host will march into East": *east
        "move: Host from Weald to East": *east
        "move: Host moves from Weald to East": *east
        "move: march Host to East": *east
        "move: East": *east
        "move: to East": *east
        "move: {Host: [Weald, East]}": *east
        "move:\n  Host: hold": &hold Host holds
        "move: Host stays put": *hold
        "move: Host holds in Weald": *hold
        "move: hold Host": *hold
        "move: hold": *hold
        "move: Host to Weald": *hold
        "move:\n  Host: [Marsh, Wick]": &forced Host force-marches through Marsh to Wick
        "move:\n  Host:\n    - Marsh\n    - Wick": *forced
        "move: Host to Marsh then Wick": *forced
        "move: Host to Marsh, then to Wick": *forced
        "move: Host to Wick via Marsh": *forced
        "move: Host force-marches through Marsh to Wick": *forced
        "move: Host forced march to Wick through Marsh": *forced
        "move: Host from Weald to Wick via Marsh": *forced
        "move: {Host: [Weald, Marsh, Wick]}": *forced
        "move: Host to Eats": '! "Eats" is not a territory. Did you mean "East"?'
        "move: Hoast to East": '! "Hoast" is not one of your banners. Did you mean "Host"?'
        "move: Guard to Edge": '! "Guard" is not one of your banners.'
        "move: Host from Wick to East": "! Host stands in Weald, and not in Wick."
        "move: {Host: [Marsh, Wick, Nook]}": "! A forced march enters two territories"
        "move:\n  Host:": "! Say where Host goes, or write hold."
        "move: Host hols": '! Did you mean "hold"?'
        "move: forward": '! Write it like "Host to East"'

  names may hold the words that orders are made of:
    campaign:
      players:
        - {<<: *red, race: Lizardmen, banners: [{<<: *host, name: Road to Ruin}, {<<: *host, name: Now and Then}]}
        - {<<: *blue, name: No Quarter}
    readings:
      Red:
        "move: Road to Ruin to East": Road to Ruin moves to East
        "move: Road to Ruin to East, Now and Then holds": Road to Ruin moves to East; Now and Then holds
        "move: East": "! Say which banner: Now and Then or Road to Ruin."
        "conditional: if No Quarter moves to South then Now and Then holds":
          If No Quarter moves to South, Now and Then holds
        "conditional: if No Quarter doesn't move to South, Now and Then holds":
          If No Quarter does not move to South, Now and Then holds

  a conditional is understood however it is put:
    campaign: {players: [{<<: *red, race: Lizardmen}, *blue]}
    readings:
      Red:
        "conditional:\n  if: Blue moves to South\n  then:\n    Host: East": &if_moves If Blue moves to South, Host moves to East
        "conditional:\n  if: Blue attacks South\n  then: Host to East": *if_moves
        "conditional: if Blue moves to South then Host to East": *if_moves
        "conditional: IF blue enters south THEN move Host to East": *if_moves
        "conditional:\n  if Blue moves to South: Host to East": *if_moves
        "conditional: if Blue is moving to South, Host goes to East instead": *if_moves
        "conditional: if Blue moves to South then East": *if_moves
        "conditional: if Blue won't move to South then hold": &unless If Blue does not move to South, Host holds
        "conditional: if Blue doesn’t move to South then hold": *unless
        "conditional: unless Blue moves to South, hold": *unless
        "conditional: if the enemy moves to South then Host goes there": If anyone moves to South, Host moves to South
        "conditional: if no one moves to South then hold": If nobody moves to South, Host holds
        "conditional: if East has a castle then hold": &if_castle If there is a castle in East, Host holds
        "conditional: if there's a castle in East then hold": *if_castle
        "conditional: if no castle in East then hold": &no_castle If there is no castle in East, Host holds
        "conditional: if there isn't a castle in East then hold": *no_castle
        "conditional: if East does not have a castle then hold": *no_castle
        "conditional: if an enemy army is in East then hold": If there is a banner in East, Host holds
        "conditional: if East has no banner then hold": If there is no banner in East, Host holds
        "conditional: if there are more war machines in East than in South then hold":
          If East has more war machines than South, Host holds
        "conditional: if not more Gold in East then hold":
          If East has no more gold than its ordinary destination, Host holds
        "conditional: if Bleu moves to South then hold": '! Did you mean "Blue"?'
        "conditional: if castle in Eats then hold": '! Did you mean "East"?'
        "conditional: if East has more cheese then hold": "! is not a kind of pick"
        "conditional: if castle in East then Host to Suoth": '! Did you mean "South"?'
        "conditional: if castle in East": '! needs its "then"'
        "conditional: {if: castle in East}": '! no "then:" line'
        "conditional: if it rains then hold": "! is not understood"

  an assassination is understood however it is put:
    campaign: *plot
    readings:
      Red:
        "assassinate:\n  target: wizard lord\n  in: East": &hunt Shade hunts a wizard lord in East
        "assassinate:\n  Target: Wizard_Lord\n  at: east\n  by: shade": *hunt
        "assassinate: wizard lord in East": *hunt
        "assassinate: the Wizard-Lord at East, using Shade": *hunt
        "assassin: send Shade to kill a wizard lord in East": *hunt
        "assassinate: Shade hunts a wizard lord in East": *hunt
        "assassinate: wizzard in East": '! Did you mean "wizard"?'
        "assassinate: {target: wizard}": '! no "in:" line'
        "assassinate: wizard": '! Write it like "wizard in East"'

  scouting is understood however it is put:
    campaign: {players: [{<<: *red, banners: [{<<: *host, units: [*lord, *scouts]}]}, *blue]}
    readings:
      Red:
        "scout: 5 Rangers from Host to East for troops": &five Host sends 5 Rangers to scout the troops of East
        "scout:\n  from: Host\n  with: 5 Rangers\n  to: East\n  for: troops": *five
        "scout: {to: East, for: banners, with: 5 Rangers}": *five
        "scouts: send 5 rangers to East, for the troops": *five
        "scout: Host sends 5 Rangers to scout the troops of East": *five
        "scout: East for troops with 5 Rangers": *five
        "scout: Host sends 5 Rangers to East for troops": *five
        "scout: Rangers to East for what it provides": Host sends 10 Rangers to scout the resources of East
        "scout: 1 Ranger to East for terrain": Host sends Rangers to scout the ground of East
        "scout: 5 Rangers to East for gossip": "! Write resources, troops or ground."
