"""Working out winter upkeep, for the treasury and for the forecast in reports."""

from collections.abc import Callable, Mapping

from adjudicator.rulesets.banners.pieces import Banner, Board
from adjudicator.rulesets.banners.races import Race
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.views import View


def surcharge(
    host: Banner, board: Board, owners: Mapping[str, str], race: Callable[[str], Race]
) -> int:
    """The percentage points added for wintering in or beside a harrying realm's land."""
    neighbours = map(owners.get, (host.at, *board.borders[host.at]))
    return max((race(n).harries for n in neighbours if n and n != host.realm), default=0)


def forecast(view: View) -> int:
    """The realm's upkeep, if winter found its banners and borders as they are."""
    return sum(
        share(view.race.upkeep(percent), host.points)
        for host in view.prospects
        for percent in (view.rules.upkeep, surcharge(host, view.board, view.owners, view.race_of))
    )
