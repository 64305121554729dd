# On 4s, Shade kills a wizard with his first three blows.
fates:
  - &dead {realms: {Red: {banners: {Host: {units: {Shade: (absent)}}}}}}
  - &home {realms: {Red: {banners: {Host: {units: {Shade: {wounds: 0}}}}}}}
pair: &pair
  <<: *elves
  banners: [{<<: *host, units: [*lord, *assassin, {<<: *assassin, name: Thorn}, *spears]}]
cases:
  on a 1 he is killed getting in, and the victim never knows:
    campaign: *plot
    orders: &hunt {Red: "assassinate: wizard in East"}
    dice: {assassin/*/infiltrate: 1}
    events: [{kind: assassins_sent, errands: [{came_home: false, killed: false}], models: -1}]
    no events: [{kind: assassin_struck}]
    state: *dead

  with nobody of exactly that designation he comes home:
    campaign: *plot
    orders: {Red: "assassinate: wizard lord in East"}
    dice: {assassin/*/infiltrate: 2}
    events: [{kind: assassins_sent, errands: [{came_home: true, killed: false}]}]
    no events: [{kind: assassin_struck}]
    state: *home

  a kill is permanent, and he gets away with no roll for the guards:
    campaign: *plot
    orders: *hunt
    events:
      - {kind: assassins_sent, errands: [{assassin: Shade, came_home: true, killed: true}], seen_by: [Red]}
      - {kind: assassin_struck, victim: Wizard, fate: killed target, guards: null, seen_by: [Blue]}
    state:
      realms:
        Red: {banners: {Host: {points: 1100}}}
        Blue: {banners: {Guard: {units: {Wizard: (absent)}}}}

  his target may slay him:
    campaign: *plot
    orders: {Red: "assassinate: lord in East"}
    dice: {duel/*/assassin/hit: 1}
    events: [{kind: assassin_struck, fate: slain, guards: null}]
    state: *dead

  if both live, the guards kill him on a 3:
    campaign: *plot
    orders: *hunt
    dice: {duel/*/hit: 1, duel/*/guards: 3}
    events: [{kind: assassin_struck, fate: guards}]
    state: *dead

  if both live, he escapes on a 4:
    campaign: *plot
    orders: *hunt
    dice: {duel/*/hit: 1, duel/*/guards: 4}
    events:
      - {kind: assassin_struck, fate: escaped}
      - {kind: assassins_sent, errands: [{came_home: true, killed: false}]}
    state: *home

  the master learns no name and no dice, and the victim not who sent him:
    campaign:
      players: [*elves, {<<: *blue, banners: [{<<: *guard, units: [{<<: *wizard, name: Morwen}]}]}, *green]
    orders: *hunt
    dice: {duel/*/hit: 1}
    events: [{kind: assassin_struck, victim: Morwen}, {kind: assassins_fate, seen_by: []}]
    secrets:
      Red: [Morwen, '"Guard"', faces, escaped]
      Blue: [Shade, Host, Red/]
      Green: [Shade, Morwen, assassin_struck, assassins_sent]

  he strikes at those who stand there after movement:
    campaign:
      players: [*elves, *court, {<<: *green, banners: [{<<: *band, units: [*wizard]}]}]
    orders: {<<: *hunt, Blue: "move: Guard to Edge", Green: "move: Band to East"}
    events: [{kind: assassin_struck, realm: Green}]

  he spares his own realm and its ally:
    campaign: {players: [{<<: *elves, ally: Blue}, {<<: *court, ally: Red}]}
    orders: {Red: "assassinate: lord in East\nmove: Host to East"}
    events: [{kind: assassins_fate, fate: no target}]

  among several targets the dice choose, garrisons included:
    campaign:
      players:
        - *elves
        - <<: *blue
          banners:
            - {<<: *guard, units: [*wizard]}
            - {name: Watch, at: East, garrison: true, units: [*wizard, *scouts]}
    orders: *hunt
    dice: {assassin/*/target/Blue/Watch/Wizard: 1}
    events: [{kind: assassin_struck, banner: Watch, fate: killed target}]

  several assassins act in an order drawn by dice:
    campaign: {players: [*pair, *court]}
    orders: &both {Red: "assassinate: {target: wizard, in: East, by: [Shade, Thorn]}"}
    dice: {assassins/Red/Host/Thorn: 1}
    events:
      - kind: assassins_sent
        errands: [{assassin: Shade, killed: false, came_home: true}, {assassin: Thorn, killed: true}]

  the second finds the wounds that the first dealt:
    campaign: {players: [*pair, *court]}
    orders: *both
    dice: {duel/*/round 1/assassin/hit: [3, 1], duel/*/hit: 1}
    events:
      - {kind: assassin_struck, fate: escaped, duel: {target_wounds: 1}}
      - {kind: assassin_struck, fate: killed target, duel: {strikes: [{wounds: 1}]}}

  an assassin who is away cannot be a target, and one at home is a hero:
    campaign: {players: [*pair, {<<: *blue, race: Dark Elves, banners: [{<<: *guard, units: [*lord, *assassin]}]}]}
    orders: {Red: "assassinate: hero in East by Shade", Blue: "assassinate: hero in Weald"}
    events:
      - {kind: assassins_fate, master: Red, fate: no target}
      - {kind: assassins_fate, master: Blue, victim: Thorn}

  he fights in no battle, and his kill scores victory points against the victim's banner:
    campaign: *plot
    orders: &strike_and_march {Red: "assassinate: wizard in East\nmove: Host to East"}
    events:
      - kind: battle_account
        armies: [{points: 1000, victory_points: 100, score: {total: 14300}}, {points: 1400}]
      - {kind: casualties, realm: Red, fallen: [{removed: 35}]}   # of 1,000, and not of 1,100

  a kill scores once, in the first battle between the two:
    campaign: *plot
    orders: {<<: *strike_and_march, Blue: "move: Guard to Weald"}
    events:   # The kill turns a drawn clash into a minor win.
      - {kind: battle_account, occasion: clash, armies: [{}, {victory_points: 100}], outcome: {winner: 1}}
      - {kind: battle_account, occasion: assault, armies: [{victory_points: 0}, {}]}

  a kill scores nothing for another banner:
    campaign:
      players: [{<<: *elves, banners: [{<<: *host, units: [*lord, *assassin]}, {<<: *host, name: Van}]}, *court]
    orders: {Red: "assassinate: wizard in East\nmove: Van to East"}
    events:
      - {kind: assassin_struck, fate: killed target}
      - {kind: battle_account, armies: [{victory_points: 0}, {}]}

  wounds are on the battle sheet, and heal after the battles:
    campaign: {<<: *plot, rules: {<<: *round, battles: table}}
    steps:
      - orders: *strike_and_march
        dice: {duel/*/round 1/assassin/hit: [3, 1], duel/*/hit: 1}
        views:
          Red: {sheets: [{absent: [Shade], sides: [{}, {units: {Wizard: {wounds: 1}}}]}]}
          Blue: {sheets: [{absent: []}]}
        secrets: {Blue: [Shade]}
      - state: {realms: {Blue: {banners: {Guard: {units: {Wizard: {wounds: 0}}}}}}}

  he crosses any border from where his banner starts, and rejoins it where it ends:
    campaign: *plot
    map: *sea
    orders: {Red: "assassinate: wizard in East\nmove: Host to Wick"}
    events: [{kind: assassin_struck}]
    state: {realms: {Red: {banners: {Host: {at: Wick, units: {Shade: {models: 1}}}}}}}

  if his banner is gone he joins the one nearest his errand:
    campaign:
      players:
        - <<: *elves
          territories: [Weald, South]
          banners:
            - &doomed {<<: *host, units: [*assassin, {<<: *scouts, models: 1}]}
            - {<<: *host, name: Far, at: Wick}
            - {<<: *host, name: Near, at: South}
        - *court
    orders: &overrun {<<: *hunt, Blue: "move: Guard to Weald"}
    dice: &slaughter {battle/*/Red/removed: 1, "*/Host/Rangers": 1}
    events: [{kind: joined_another, party: [[Shade, 1]], banner: Host, host: Near}]

  with no banner left he joins the capital's garrison:
    campaign: {players: [{<<: *elves, banners: [*doomed]}, *court]}
    orders: *overrun
    dice: *slaughter
    state: {realms: {Red: {garrisons: {Wick Garrison: {at: Wick, units: [{name: Shade}]}}}}}

  he cannot lead his banner while he is away:
    campaign: {players: [{<<: *elves, banners: [{<<: *host, units: [*assassin, *spears]}]}, *court]}
    orders: *strike_and_march
    problems: {Red: "Host has no character to lead it while Shade is away"}
    events: [{kind: assassin_struck}]

  only Dark Elves send one, next door, once, and never after a name:
    campaign: {players: [*pair, *court, {<<: *green, race: Dark Elves}]}
    readings:
      Blue: {"assassinate: lord in Weald": '! "assassinate" is for Dark Elves only.'}
      Green: {"assassinate: lord in Weald": "! You have no assassin."}
      Red:
        "assassinate: lord in East": '! Say who goes, with "by": Shade or Thorn.'
        "assassinate: lord in Edge by Shade": "! Edge is not next to Weald"
        "assassinate: Morwen in East by Shade": "! never a name"
        "assassinate: lord in East by Lord": "! is not one of your assassins"
        "assassinate: [lord in East by Shade, hero in North by Shade]": "! Shade is already away"
