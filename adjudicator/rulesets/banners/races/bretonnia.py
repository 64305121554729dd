from collections.abc import Sequence

from adjudicator.rulesets.banners.picks import Picks
from adjudicator.rulesets.banners.pieces import Banner, Pick
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.units import Tag, Unit


class Bretonnia(Race):
    name = "Bretonnia"
    other_names = ("Brettonia", "Bretonnian", "Bretonnians", "Brettonian", "Brettonians")
    rule = (
        "Peasants that you recruit for a banner join it wherever it ends the season, even in "
        "land that it has just invaded. Spare war machine picks can be spent on characters."
    )

    def joins_anywhere(self, unit: Unit) -> bool:
        return Tag.PEASANT in unit.tags

    def trade_picks(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        return picks.trading(Pick.WAR_MACHINES, Pick.CHARACTERS)
