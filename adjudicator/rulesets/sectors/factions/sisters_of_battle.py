from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Building


class SistersOfBattle(Faction):
    name = "Sisters of Battle"
    other_names = ("Sisters", "Adepta Sororitas")
    rule = (
        "One chapel may be built in the campaign, for 10 tokens. It strengthens any Sisters who "
        "defend its tile."
    )
    army_word = "Mission"
    builds = uses = (Building.CHAPEL,)

    def may_buy_another(self, building: Building) -> bool:
        return building is not Building.CHAPEL
