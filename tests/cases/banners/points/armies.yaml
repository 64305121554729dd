cases:
  all but the characters are added up, with war machines, baggage and their items:
    campaign:
      <<: *paper
      players:
        - <<: *red
          banners:
            - <<: *host
              units:
                - *lord
                - {<<: *spears, items: [{name: Flag, points: 25}]}
                - {<<: *scouts, minimum: 20}
                - {name: Cannon, kind: war machine, each: 105}
        - *blue
    state: {realms: {Red: {banners: {Host: {points: 1230, troop_points: 1130, units: [{name: Lord}, {name: troop points}]}}}}}
  a realm that states no army has a leader, any assassin, and the rest in troop points:
    campaign: {<<: *paper, players: [{name: Red, race: Dark Elves, capital: Wick}, *blue]}
    state: {realms: {Red: {gold: 0, banners: {Wick Host: {units: [{name: Tyrant}, {name: Assassin}, {models: 1175}]}}}}}
  troop points are recruited by the number, and characters by name and with picks:
    map: *rich
    campaign: *paper
    readings:
      Red:
        "recruit: 300 points for Host": &three Recruit 300 troop points at Wick for Host
        "recruit: 300 pts for Host": *three
        "recruit: 300 troop points at Wick for Host": *three
        "recruit: 20 Miners for Host": *three
        "recruit: points for Host": '! Say how many, as in "300 points"'
        "recruit: 501 points for Host": "! costs 501 gold, and you have 500"
    orders: {Red: {recruit: [300 points for Host, Thane for Host, Thane for Host]}}
    problems: {Red: too few picks for characters}
    state: {realms: {Red: {gold: 105, banners: {Host: {points: 1395, troop_points: 1200}}}}}
  a garrison of troop points becomes a banner when it qualifies:
    map: *rich
    campaign: {<<: *paper, players: [{<<: *red, gold: 7000}, *blue]}
    orders: {Red: {recruit: ["6,000 points", Thane]}}
    state: {realms: {Red: {banners: {Wick Host: {points: 6095}}}}}
  troop points are handed over, and make new banners:
    campaign:
      <<: *paper
      players: [{<<: *red, banners: [{<<: *host, units: [*lord, *hero, {<<: *spears, models: 200}]}, {<<: *host, name: Rear}]}, *blue]
    readings:
      Red:
        "transfer: 10 Spears from Host to Rear": '! Troops go by points here, as in "300 points"'
        "transfer: 2,001 points from Host to Rear": "! has 2000 troop points to spare"
        "form: Van from Host with Hero, 949 points": "! Van would have 999 points"
    orders: {Red: "form: Van from Host with Hero and 950 points\ntransfer: 250 points from Host to Rear"}
    state: {realms: {Red: {banners: {Host: {points: 900}, Van: {points: 1000}, Rear: {points: 1250}}}}}
  any troop points may scout, and they miss the battle:
    campaign: *paper
    readings: {Red: {"scout: Lord from Host to Nook for troops": "! Send troop points"}}
    orders: {Red: "move: Host to Weald\nscout: 30 points from Host to Nook for resources"}
    events:
      - {kind: scouted, place: Nook, chance: 60}
      - {kind: battle_account, armies: [{points: 970}, {}]}
  a loss outside battle is exact:
    campaign: {<<: *paper, players: [{<<: *red, gold: 33, territories: [Weald, East]}, *blue]}
    orders: {Red: "move: Host to East via Weald"}
    events: [{kind: toll, owed: 100, gold: -33, lost: [[troop points, 67]]}]
