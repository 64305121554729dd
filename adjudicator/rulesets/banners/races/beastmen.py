from collections.abc import Sequence
from fractions import Fraction

from adjudicator.rulesets.banners.picks import Picks
from adjudicator.rulesets.banners.pieces import Banner, Pick
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.units import Kind, Tag


class Beastmen(Race):
    name = "Beastmen"
    other_names = ("Beastman", "Chaos Beastmen", "Beasts of Chaos")
    rule = (
        "Every season your herds raid each territory on your borders for D6% of its size, "
        "unless you restrain them. Other realms' banners beside your land pay 10% more upkeep. "
        "Spare monster picks can be spent on minotaurs."
    )
    orders = ("restrain",)
    chaotic = True
    raids = True
    harries = 10

    def trade_picks(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        herds = sum(
            unit.kind is Kind.RARE and Tag.MINOTAUR in unit.tags
            for banner in banners
            for unit in banner.units
        )
        return picks.trading(Pick.MONSTERS, Pick.RARE, Fraction(herds))
