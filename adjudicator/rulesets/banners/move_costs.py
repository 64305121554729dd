"""Forecast what a move will cost and how long it will take, for reports."""

from dataclasses import dataclass

from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.pieces import Border
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.views import View


@dataclass(frozen=True, order=True)
class MoveCost:
    seasons: int
    toll: tuple[int, int]
    """The least and the most lost on the march, which the realm pays as it has chosen."""
    tunnel: tuple[int, int]
    """The gold and the points of models that digging takes."""


def move_cost(view: View, move: Move) -> MoveCost:
    """At the banner's present size. It pays for a march in the season in which it arrives."""
    rules, points = view.rules, view.host(move.banner).points
    border, begins = move.border(view), move.begins_crossing(view)
    arrival = view.date.next() if begins else view.date
    fixed = share(rules.forced_march_losses, points) * (len(move.path) > 1)
    fixed += share(rules.winter_losses, points) * (arrival.season == "winter")
    least, most = (
        fixed + share(rules.sea_losses * face, points) * (border is Border.SEA) for face in (1, 6)
    )
    tunnel = view.race.tunnel if begins and border is Border.MOUNTAIN else None
    digging = (share(tunnel.gold, points), share(tunnel.models, points)) if tunnel else (0, 0)
    return MoveCost(2 if begins else 1, (least, most), digging)
