from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Building


class ChaosSpaceMarines(Faction):
    name = "Chaos Space Marines"
    other_names = ("Chaos Marines", "CSM")
    rule = (
        "A shrine costs 10 tokens. An army may pray there before it challenges: on a 5 or 6 a "
        "Chaos Spawn joins the attack, on a 3 or 4 one unit re-rolls its misses in combat, and "
        "on a 1 or 2 the attack is called off."
    )
    army_word = "Warband"
    builds = uses = (Building.SHRINE,)
