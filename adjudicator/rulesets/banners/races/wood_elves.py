from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.settings import Rules, share


class WoodElves(Race):
    name = "Wood Elves"
    other_names = ("Wood Elf",)
    rule = "Your people melt into the trees: conquering your land takes 150% of the usual troops."

    def conquest(self, rules: Rules) -> int:
        return share(150, rules.conquest)
