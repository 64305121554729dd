# The factions of Sectors. Each key is a field of Faction, which faction.py explains.

- name: Black Templars
  other_names: [Templars, Black Templar]
  rule: >-
    The capital starts with a force field. An army may fortify in place of challenging, for a free
    rough defence: in one season on its own tile, or in two on an unowned one, which it then takes.
    Until then rivals may move in and fight it, and the work is lost if it is beaten.
  army_word: Crusade
  orders: [fortify]
  starts_with: [force field]

- name: Blood Angels
  rule: >-
    The capital starts with a teleporter, and a gunship flies in every battle.
  army_word: Company
  starts_with: [teleporter]
  gunship: true

- name: Chaos Daemons
  other_names: [Daemons, Daemons of Chaos, Demons, Chaos Demons]
  rule: >-
    Once a season, for 15 tokens, an incursion throws an army from the capital onto any tile but a
    capital. If its attack fails, the warp carries it home. Daemons may pray at a shrine that they
    have captured.
  army_word: Legion
  orders: [incursion]
  uses: [shrine]

- name: Chaos Space Marines
  other_names: [Chaos Marines, CSM]
  rule: >-
    A shrine costs 10 tokens. An army may pray there before it challenges: on a 5 or 6 a Chaos Spawn
    joins the attack, on a 3 or 4 one unit re-rolls its misses in combat, and on a 1 or 2 the attack
    is called off.
  army_word: Warband
  builds: [shrine]
  uses: [shrine]

- name: Dark Angels
  rule: >-
    Each enemy hero killed is a captive worth D3 tokens, or D6 if named. A named captive is injured
    at best. A gunship flies in every battle.
  army_word: Company
  takes_captives: true
  gunship: true

- name: Dark Eldar
  other_names: [Drukhari]
  rule: >-
    Each enemy army destroyed is a point in the arena. From 1 point armies move two tiles, from 2
    they also consolidate two, and from 3 they have three free Reavers in every battle.
  army_word: Kabal
  arena: true

- name: Eldar
  other_names: [Aeldari, Craftworld Eldar]
  rule: >-
    Five Wraithguard wake for each army that defends an Eldar tile, and five if it has no army.
  army_word: Warhost
  wraithguard: true

- name: Grey Knights
  other_names: [Gray Knights]
  rule: >-
    Every roll to breach has +2.
  army_word: Brotherhood
  breach_bonus: 2

- name: Imperial Guard
  other_names: [Guard, Astra Militarum]
  rule: >-
    A move may name a second tile, which the army reaches on a 5+. A tile with no army raises 600
    points of defence on a 6.
  army_word: Regiment
  second_move: 5
  defence_on_six: 100

- name: Necrons
  other_names: [Necron]
  rule: >-
    The capital yields D6 tokens, into a purse that buys only armies. There may be six.
  army_word: Phalanx
  most_armies: 6
  army_purse: true

- name: Orks
  other_names: [Ork, Orcs]
  rule: >-
    Once a season, for 10 tokens, a Waaagh sends any of the armies on in place of consolidating: to
    seize an unowned tile, or to challenge again. Every vehicle wrecked in their battles is worth a
    token.
  army_word: Mob
  orders: [waaagh]
  counts_wrecks: true

- name: Sisters of Battle
  other_names: [Sisters, Adepta Sororitas]
  rule: >-
    One chapel may be built in the campaign, for 10 tokens. It strengthens any Sisters who defend
    its tile.
  army_word: Mission
  builds: [chapel]
  uses: [chapel]
  builds_once: [chapel]

- name: Space Marines
  other_names: [Marines, Adeptus Astartes]
  rule: >-
    The capital starts with a force field and a rocket battery, and a gunship flies in every battle.
  army_word: Company
  starts_with: [force field, rocket battery]
  gunship: true

- name: Tau Empire
  other_names: [Tau, T'au, T'au Empire]
  rule: >-
    Once a season, envoys may try to convert an enemy tile that has no army. On a 4+ it is a
    province, and pays its tokens to the Tau until its owner brings an army there.
  army_word: Cadre
  orders: [convert]

- name: Tyranids
  other_names: [Tyranid, Nids]
  rule: >-
    An army that beats a real army grows by 50 points, up to 1,000. There may be six.
  army_word: Swarm
  most_armies: 6
  growth: 50
