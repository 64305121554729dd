- name: Slow Muster
  setup: >-
    The sides take turns to place one unit each. All war machines go down as one choice, and so
    do all characters; scouts may be placed once their side's characters are. A unit that starts
    off the table still uses up a turn. When one side has nothing left to place, each of its
    turns becomes a free normal move for one unit, which may be the same unit again: no marching,
    charging, flying or double moves, and no nearer than 12" to the enemy. When both armies are
    down, roll off for the first turn: nobody gets +1.
  victory: Victory points, as in the rulebook.
  roll_offs:
    - picks a table edge, or to deploy first

- name: Armies in the Mist
  setup: >-
    The sides take turns to deploy, within 12" of their own edge, but it is the opponent who
    says which unit goes down next. War machines are one choice, and characters come last.
    Nothing scouts, ambushes or deploys in any special way, and only a spell can summon a unit.
    A unit that can never start on the table stays off it, arrives at -1, and never arrives
    automatically.
  victory: >-
    After six turns, each quarter of the table belongs to the side with more unit strength in
    it, and a tied quarter to nobody. A lead of one quarter is a minor win, two a solid win, and
    more a massacre.
  roll_offs:
    - picks a table edge, or who deploys first
  quarters: true
