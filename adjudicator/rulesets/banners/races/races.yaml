# The races of Banners. Each key is a field of Race, which race.py explains.

- name: Beastmen
  other_names: [Beastman, Chaos Beastmen, Beasts of Chaos]
  rule: >-
    Every season your herds raid each territory on your borders for D6% of its size, unless you
    restrain them. Other realms' banners beside your land pay 10% more upkeep. Spare monster picks
    can be spent on minotaurs.
  starter_list: beastmen.yaml
  orders: [restrain]
  chaotic: true
  raids: true
  harries: 10
  trade: {spare: monsters, wanted: rare, tagged: minotaur}

- name: Bretonnia
  other_names: [Brettonia, Bretonnian, Bretonnians, Brettonian, Brettonians]
  rule: >-
    Peasants that you recruit for a banner join it wherever it ends the season, even in land that it
    has just invaded. Spare war machine picks can be spent on characters.
  rule_in_points: >-
    Troop points that you recruit for a banner are peasants, and join it wherever it ends the season,
    even in land that it has just invaded. Spare war machine picks can be spent on characters.
  starter_list: bretonnia.yaml
  join_anywhere: [peasant]
  trade: {spare: war machines, wanted: characters}

- name: Chaos Warriors and Daemons
  other_names: [Chaos, Chaos Warriors, Chaos Warrior, Warriors of Chaos, Hordes of Chaos, Daemons,
    Daemon, Demons, Demon, Chaos Daemons, Daemons of Chaos, Chaos Warrior and Demon,
    Chaos Warriors and Demons, Chaos Warriors & Daemons]
  rule: >-
    Land taken from you is tainted. Until the next spring it gives neither plunder nor picks to any
    realm that is not itself of Chaos.
  starter_list: chaos.yaml
  chaotic: true
  taints: true

- name: Chaos Dwarfs
  other_names: [Chaos Dwarf, Chaos Dwarves]
  rule: >-
    Each man-sized enemy who dies for good in your battles is, on a 4+, your captive instead: a
    hobgoblin slave with a hand weapon, light armour and a shield.
  rule_in_points: >-
    Half of the enemy troop points lost for good in your battles are your captives. They join you as
    slaves, worth {spoils}% of what they were.
  starter_list: chaos_dwarfs.yaml
  chaotic: true
  claims_bodies: 0
  bodies_become: slaves

- name: Dark Elves
  other_names: [Dark Elf, Druchii]
  rule: >-
    An assassin can slip into a territory next to his banner and attack a lord, hero, wizard lord or
    wizard there. He misses that season's battles, and may not come back.
  starter_list: dark_elves.yaml
  orders: [assassinate]

- name: Dogs of War
  other_names: [Dog of War, Mercenaries]
  rule: >-
    Distant paymasters keep your banners through the winter: you pay no upkeep.
  starter_list: dogs_of_war.yaml
  upkeep_percent: 0

- name: Dwarfs
  other_names: [Dwarf, Dwarves]
  rule: >-
    A banner can tunnel under a mountain in two seasons, for 15% of its points in gold.
  starter_list: dwarfs.yaml
  tunnel: {gold: 15}

- name: Empire
  other_names: [The Empire]
  rule: >-
    There are always more recruits: your core troops have +1 on casualty rolls.
  rule_in_points: >-
    There are always more recruits: one more sixth of the troop points that you have removed in a
    battle comes back.
  starter_list: empire.yaml
  core_casualty_bonus: 1

- name: High Elves
  other_names: [High Elf]
  rule: >-
    Every citizen bears arms: your defensive force is 150% of the usual.
  starter_list: high_elves.yaml
  defence_percent: 150
  citizen_levy: true

- name: Khemri
  other_names: [Tomb Kings, Tomb King, Tomb Kings of Khemri]
  rule: >-
    Your scrolls belong to a banner, and outlast any character. Each banner may have one chariot
    that uses none of your war machine picks.
  starter_list: khemri.yaml
  banner_scrolls: true
  free_chariot: true

- name: Lizardmen
  other_names: [Lizardman, Lizard Men]
  rule: >-
    Your priests glimpse the future. Each season you may write one conditional, which changes one
    banner's move if its test comes true.
  starter_list: lizardmen.yaml
  orders: [conditional]

- name: Orcs and Goblins
  other_names: [Orcs & Goblins, Orc and Goblin, Orcs, Orc, Goblins, Goblin]
  rule: >-
    With "losses: goblins", a banner meets its losses outside battle with half as many points of
    goblins. Do not ask how.
  rule_in_points: >-
    With "losses: goblins", a banner meets its losses outside battle with half as many troop points.
    There are always goblins. Do not ask how.
  starter_list: orcs.yaml
  loss_choices: [gold, troops, goblins]

- name: Skaven
  rule: >-
    A banner can tunnel under a mountain in two seasons, and loses 10% of its models.
  rule_in_points: >-
    A banner can tunnel under a mountain in two seasons, and loses troop points worth 10% of it.
  starter_list: skaven.yaml
  tunnel: {models: 10}

- name: Vampire Counts
  other_names: [Vampire Count, Vampires, Vampire]
  rule: >-
    Every enemy who dies for good in your battles rises to serve you, as a zombie or a skeleton.
    Characters rise as Wights and Wight Lords, and use no picks. "raise: nothing" lets them lie.
  rule_in_points: >-
    Enemy troop points lost for good in your battles rise to serve you, worth {spoils}% of what they
    were. Characters rise as Wights and Wight Lords, and use no picks. "raise: nothing" lets them lie.
  starter_list: vampire_counts.yaml
  orders: [raise]
  claims_bodies: 1
  bodies_become: undead

- name: Wood Elves
  other_names: [Wood Elf]
  rule: >-
    Your people melt into the trees: conquering your land takes 150% of the usual troops.
  starter_list: wood_elves.yaml
  conquest_percent: 150
