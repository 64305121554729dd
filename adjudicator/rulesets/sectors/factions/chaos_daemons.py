from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Building


class ChaosDaemons(Faction):
    name = "Chaos Daemons"
    other_names = ("Daemons", "Daemons of Chaos", "Demons", "Chaos Demons")
    rule = (
        "Once a season, for 15 tokens, an incursion throws an army from the capital onto any "
        "tile but a capital. If its attack fails, the warp carries it home. Daemons may pray at "
        "a shrine that they have captured."
    )
    army_word = "Legion"
    orders = ("incursion",)
    uses = (Building.SHRINE,)
