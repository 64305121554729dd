# The races of Banners. Their keys are those of "races:" in campaign.yaml.
# Each has a starter list beside this file, named after it.

- name: Beastmen
  other names: [Beastman, Chaos Beastmen, Beasts of Chaos]
  rule: >-
    Your herds raid each territory on your borders for D6% of its size, unless you restrain them.
    Other realms' banners that winter beside your land pay 10% of their points on top of their
    upkeep. Spare monster picks can be spent on minotaurs.
  chaotic: yes
  raids: yes
  enemy upkeep: 10%
  trade: monsters for rare minotaurs

- name: Bretonnia
  other names: [Brettonia, Bretonnian, Bretonnians, Brettonian, Brettonians]
  rule: >-
    Peasants that you recruit for a banner join it wherever it ends the season, even in land that it
    has just invaded. Spare war machine picks can be spent on characters.
  rule in points: >-
    Troop points that you recruit for a banner are peasants, and join it wherever it ends the season,
    even in land that it has just invaded. Spare war machine picks can be spent on characters.
  join anywhere: [peasant]
  trade: war machines for characters

- name: Chaos Warriors and Daemons
  other names: [Chaos, Chaos Warriors, Chaos Warrior, Warriors of Chaos, Hordes of Chaos, Daemons,
    Daemon, Demons, Demon, Chaos Daemons, Daemons of Chaos, Chaos Warrior and Demon,
    Chaos Warriors and Demons, Chaos Warriors & Daemons]
  rule: >-
    Land taken from you is tainted. Until the next spring it gives neither plunder nor picks to any
    realm that is not itself of Chaos.
  chaotic: yes
  taints land: yes

- name: Chaos Dwarfs
  other names: [Chaos Dwarf, Chaos Dwarves]
  rule: >-
    Each man-sized enemy who dies for good in your battles is, on a 4+, your captive instead: a
    hobgoblin slave with a hand weapon, light armour and a shield.
  rule in points: >-
    Half of the enemy troop points lost for good in your battles are your captives. They join you as
    slaves, worth {spoils}% of what they were.
  chaotic: yes
  enemy dead: slaves

- name: Dark Elves
  other names: [Dark Elf, Druchii]
  rule: >-
    An assassin can slip into a territory next to his banner and attack a lord, hero, wizard lord or
    wizard there. He misses that season's battles, and may not come back.
  assassins: yes

- name: Dogs of War
  other names: [Dog of War, Mercenaries]
  rule: >-
    Distant paymasters keep your banners through the winter: you pay no upkeep.
  upkeep: 0%

- name: Dwarfs
  other names: [Dwarf, Dwarves]
  rule: >-
    A banner can tunnel under a mountain in two seasons, for 15% of its points in gold.
  tunnel: 15% gold

- name: Empire
  other names: [The Empire]
  rule: >-
    There are always more recruits: your core troops have +1 on casualty rolls.
  rule in points: >-
    There are always more recruits: {core share}% of the troop points that you have removed in a
    battle are core troops, and one more sixth of those comes back.
  casualty bonus: 1

- name: High Elves
  other names: [High Elf]
  rule: >-
    Every citizen bears arms: your defensive force is 150% of the usual.
  defensive force: 150%
  citizen levy: yes

- name: Khemri
  other names: [Tomb Kings, Tomb King, Tomb Kings of Khemri]
  rule: >-
    Your scrolls belong to a banner, and outlast any character. Each banner may have one chariot
    that uses none of your war machine picks.
  banner scrolls: yes
  free chariot: yes

- name: Lizardmen
  other names: [Lizardman, Lizard Men]
  rule: >-
    Your priests glimpse the future. Each season you may write one conditional, which changes one
    banner's move if its test comes true.
  conditionals: yes

- name: Orcs and Goblins
  other names: [Orcs & Goblins, Orc and Goblin, Orcs, Orc, Goblins, Goblin]
  rule: >-
    With "losses: goblins", a banner meets its losses outside battle with half as many points of
    goblins. Do not ask how.
  rule in points: >-
    With "losses: goblins", a banner meets its losses outside battle with half as many troop points.
    There are always goblins. Do not ask how.
  pays in goblins: yes

- name: Skaven
  rule: >-
    A banner can tunnel under a mountain in two seasons, and loses 10% of its models.
  rule in points: >-
    A banner can tunnel under a mountain in two seasons, and loses troop points worth 10% of it.
  tunnel: 10% troops

- name: Vampire Counts
  other names: [Vampire Count, Vampires, Vampire]
  rule: >-
    Every enemy who dies for good in your battles rises to serve you, as a zombie or a skeleton.
    Characters rise as Wights and Wight Lords, and use no picks. "raise: nothing" lets them lie.
  rule in points: >-
    Enemy troop points lost for good in your battles rise to serve you, worth {spoils}% of what they
    were. Characters rise as Wights and Wight Lords, and use no picks. "raise: nothing" lets them lie.
  enemy dead: undead

- name: Wood Elves
  other names: [Wood Elf]
  rule: >-
    Your people melt into the trees: conquering your land takes 150% of the usual troops.
  conquest: 150%
