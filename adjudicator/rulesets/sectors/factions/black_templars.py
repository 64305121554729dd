from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Building


class BlackTemplars(Faction):
    name = "Black Templars"
    other_names = ("Templars", "Black Templar")
    rule = (
        "The capital starts with a force field. An army may fortify in place of challenging, for "
        "a free rough defence: in one season on its own tile, or in two on an unowned one, which "
        "it then takes."
    )
    army_word = "Crusade"
    orders = ("fortify",)
    starts_with = (Building.FIELD,)
