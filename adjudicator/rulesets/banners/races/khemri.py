from collections.abc import Sequence

from adjudicator.rulesets.banners.picks import Picks
from adjudicator.rulesets.banners.pieces import Banner, Pick
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.units import Item, Kind, Tag


class Khemri(Race):
    name = "Khemri"
    other_names = ("Tomb Kings", "Tomb King", "Tomb Kings of Khemri")
    rule = (
        "Your scrolls belong to a banner, and outlast any character. Each banner may have one "
        "chariot that uses none of your war machine picks."
    )

    def banner_carries(self, item: Item) -> bool:
        return item.is_scroll

    def trade_picks(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        free = sum(
            any(unit.kind is Kind.WAR_MACHINE and Tag.CHARIOT in unit.tags for unit in banner.units)
            for banner in banners
            if not banner.garrison
        )
        used = picks.used[Pick.WAR_MACHINES] - free
        return Picks(picks.allowed, picks.used | {Pick.WAR_MACHINES: used})
