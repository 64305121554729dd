from adjudicator.rulesets.sectors.factions.faction import Faction


class GreyKnights(Faction):
    name = "Grey Knights"
    other_names = ("Gray Knights",)
    rule = "Every roll to breach has +2."
    army_word = "Brotherhood"
    breach_bonus = 2
