"""What a receipt points out in orders that are legal, but may not be what was meant."""

from collections.abc import Iterator

from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.races import RACES
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.underway import Purchase
from adjudicator.rulesets.banners.units import troop_points
from adjudicator.rulesets.banners.views import View


def cautions(view: View, document: Document) -> Iterator[str]:
    if Move.barred(view):
        return
    view, _ = vet(document.orders, view)
    moves = {move.banner: move for move in document.of(Move)}
    for banner in view.banners:
        if move := moves.get(banner.name):
            yield from _about_move(view, banner, move, list(moves.values()))
        elif banner.crossing and banner.characters:
            yield f"{banner.name} has no order, and so goes on to {banner.crossing}."
        else:
            yield f"{banner.name} has no order, and so holds in {banner.at}."
    for purchase in view.bought:
        yield from _about_recruits(view, purchase, moves.get(purchase.banner or ""))


def _about_move(view: View, banner: Banner, move: Move, moves: list[Move]) -> Iterator[str]:
    if banner.crossing and move.path != (banner.crossing,):
        yield f"{banner.name} gives up its crossing to {banner.crossing}."
    if not move.path:
        return
    goal, rules = move.path[-1], view.rules
    if move.begins_crossing(view):
        way = "tunnel" if move.border(view) is Border.MOUNTAIN else "crossing"
        yield f"The {way} takes two seasons: {banner.name} reaches {goal} in the next."
        return
    if view.date.season == "winter" and (toll := share(rules.winter_losses, banner.points)):
        yield f"It is winter: the march costs {banner.name} {toll:,} points."
    if goal in view.lands and not view.is_friendly(goal):
        owner = view.owners.get(goal)
        percent = RACES.find(view.realms[owner].race).conquest(rules) if owner else rules.conquest
        needed = share(percent, view.lands[goal].territory.size)
        troops = sum(
            troop_points(view.host(m.banner).units) for m in moves if goal in m.enters(view)
        )
        if troops < needed:
            yield f"Taking {goal} needs {needed:,} troop points, and you are sending {troops:,}."


def _about_recruits(view: View, purchase: Purchase, move: Move | None) -> Iterator[str]:
    if not purchase.unit or not purchase.banner or view.race.joins_anywhere(purchase.unit):
        return
    ends_in = (view.host(purchase.banner).at, *(move.enters(view) if move else ()))[-1]
    if ends_in != purchase.place:
        yield (
            f"{purchase.banner} is to end the season in {ends_in}, so {purchase.what} will wait "
            f"in {purchase.place} as a garrison."
        )
