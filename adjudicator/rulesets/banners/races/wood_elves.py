from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.settings import Rules


class WoodElves(Race):
    name = "Wood Elves"
    other_names = ("Wood Elf",)
    rule = "Your people melt into the trees: conquering your land takes 150% of its size in troops."

    def conquest(self, rules: Rules) -> int:
        return 150
