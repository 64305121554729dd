cases:
  moves, alliances and purchases are understood in everyday words:
    campaign: {players: [{<<: *red, race: Lizardmen, gold: 2000}, *blue]}
    readings:
      Red:
        "move: Host to attack East": &east Host moves to East
        "move: Host takes East": *east
        "move: Host \u2192 East": *east
        "move: Host, East": *east
        "move: Host heads to East": *east
        "move: send Host to East": *east
        "move: attack East with Host": *east
        "move: Host falls back to Wick": Host moves to Wick
        "move: Host defends Weald": Host holds
        "move: Host defends Wick": "! Host stands in Weald, and not in Wick."
        "alliance: ally with Blue": &offer Seek an alliance with Blue
        "alliance: propose an alliance to Blue": *offer
        "alliance: Bleu": '! Did you mean "Blue"?'
        "alliance: yes": '! Write it like "Blue"'
        "castle: Waeld": '! Did you mean "Weald"?'
        "recruit: 10 more Spears to join the Host": &ten Recruit 10 Spears at Weald for Host
        "recruit: 10 Spears in Host": *ten
        "recruit: 10 Spears and 10 Saurus": Recruit 10 Spears at Wick; Recruit 10 Saurus at Wick
        "buy: Jade Club for Lord": '! Jade Club is a magic item. Buy it on an "equip:" line.'
        "conditional: Host to East if no castle in East": &open If there is no castle in East, Host moves to East
        "conditional: Host to East unless there is a castle in East": *open
        "conditional: if East has no castle then Host attacks it": *open

  scouts and assassins are sent in everyday words:
    campaign:
      players: [{<<: *elves, banners: [{<<: *host, units: [*lord, *assassin, *scouts]}]}, *blue]
    readings:
      Red:
        "scout: 5 Rangers into East to look for enemies": &look Host sends 5 Rangers to scout the troops of East
        "scout: East with 5 Rangers for troops": *look
        "scout: 5 Rangers to East": "! Say what the scouts are to learn"
        "assassinate: any enemy wizard in East": &hunt Shade hunts a wizard in East
        "assassinate: send Shade to East to kill a wizard": *hunt

  a merge that does not say which way takes the smaller banner, or the garrison, into the other:
    campaign:
      players:
        - <<: *red
          banners:
            - *host
            - {name: Rear, at: Weald, units: [*hero]}
            - {name: Watch, at: Weald, garrison: true, units: [*spears]}
        - *blue
    readings:
      Red:
        "merge: Host with Rear": &joined Rear merges into Host
        "merge: Rear and Host": *joined
        "merge: Rear joins the Host": *joined
        "merge: Host into Rear": Host merges into Rear
        "merge: Rear with Watch": Watch merges into Rear
        "form: a new banner called Van from Host with Lord and Spears": Van is formed from Host, with Lord and 90 Spears
