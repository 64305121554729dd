# The factions of Sectors. Their keys are those of "factions:" in campaign.yaml.

- name: Black Templars
  other names: [Templars, Black Templar]
  rule: >-
    The capital starts with a force field. An army may fortify in place of challenging, for a free
    rough defence: in one season on its own tile, or in two on an unowned one, which it then takes.
    Until then rivals may move in and fight it, and the work is lost if it is beaten.
  army word: Crusade
  fortify: yes
  starts with: [force field]

- name: Blood Angels
  rule: >-
    The capital starts with a teleporter, and a gunship flies in every battle.
  army word: Company
  starts with: [teleporter]
  gunship: yes

- name: Chaos Daemons
  other names: [Daemons, Daemons of Chaos, Demons, Chaos Demons]
  rule: >-
    Once a season, for 15 tokens, an incursion throws an army from the capital onto any tile but a
    capital. If its attack fails, the warp carries it home. Daemons may pray at a shrine that they
    have captured.
  army word: Legion
  incursion: yes
  uses: [shrine]

- name: Chaos Space Marines
  other names: [Chaos Marines, CSM]
  rule: >-
    A shrine costs 10 tokens. An army may pray there before it challenges: on a 5 or 6 a Chaos Spawn
    joins the attack, on a 3 or 4 one unit re-rolls its misses in combat, and on a 1 or 2 the attack
    is called off.
  army word: Warband
  builds: [shrine]

- name: Dark Angels
  rule: >-
    Each enemy hero killed is a captive worth D3 tokens, or D6 if named. A named captive is injured
    at best. A gunship flies in every battle.
  army word: Company
  takes captives: yes
  gunship: yes

- name: Dark Eldar
  other names: [Drukhari]
  rule: >-
    Each enemy army destroyed is a point in the arena. From 1 point armies move two tiles, from 2
    they also consolidate two, and from 3 they have three free Reavers in every battle.
  army word: Kabal
  arena: yes

- name: Eldar
  other names: [Aeldari, Craftworld Eldar]
  rule: >-
    Five Wraithguard wake for each army that defends an Eldar tile, and five if it has no army.
  army word: Warhost
  wraithguard: yes

- name: Grey Knights
  other names: [Gray Knights]
  rule: >-
    Every roll to breach has +2.
  army word: Brotherhood
  breach bonus: 2

- name: Imperial Guard
  other names: [Guard, Astra Militarum]
  rule: >-
    A move may name a second tile, which the army reaches on a 5+. A tile with no army raises 600
    points of defence on a 6.
  army word: Regiment
  second move: 5
  defence on six: 100

- name: Necrons
  other names: [Necron]
  rule: >-
    The capital yields D6 tokens, into a purse that buys only armies. There may be six.
  army word: Phalanx
  most armies: 6
  army purse: yes

- name: Orks
  other names: [Ork, Orcs]
  rule: >-
    Once a season, for 10 tokens, a Waaagh sends any of the armies on in place of consolidating: to
    seize an unowned tile, or to challenge again. Every vehicle wrecked in their battles is worth a
    token.
  army word: Mob
  waaagh: yes
  counts wrecks: yes

- name: Sisters of Battle
  other names: [Sisters, Adepta Sororitas]
  rule: >-
    One chapel may be built in the campaign, for 10 tokens. It strengthens any Sisters who defend
    its tile.
  army word: Mission
  builds once: [chapel]

- name: Space Marines
  other names: [Marines, Adeptus Astartes]
  rule: >-
    The capital starts with a force field and a rocket battery, and a gunship flies in every battle.
  army word: Company
  starts with: [force field, rocket battery]
  gunship: yes

- name: Tau Empire
  other names: [Tau, T'au, T'au Empire]
  rule: >-
    Once a season, envoys may try to convert an enemy tile that has no army. On a 4+ it is a
    province, and pays its tokens to the Tau until its owner brings an army there.
  army word: Cadre
  convert: yes

- name: Tyranids
  other names: [Tyranid, Nids]
  rule: >-
    An army that beats a real army grows by 50 points, up to 1,000. There may be six.
  army word: Swarm
  most armies: 6
  growth: 50
