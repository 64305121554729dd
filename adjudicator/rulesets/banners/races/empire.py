from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.units import Kind, Unit


class Empire(Race):
    name = "Empire"
    other_names = ("The Empire",)
    rule = "There are always more recruits: your core troops have +1 on casualty rolls."

    def casualty_bonus(self, unit: Unit) -> int:
        return 1 if unit.kind is Kind.CORE else 0
