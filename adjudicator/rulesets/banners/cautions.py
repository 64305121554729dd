"""Warnings on a receipt about orders that are legal, but may be mistakes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from adjudicator.core.copying import replace
from adjudicator.core.names import counted, listed
from adjudicator.core.orders import Document, vet
from adjudicator.documents.yaml_writer import inline
from adjudicator.rulesets.banners.orders.alliance import Alliance
from adjudicator.rulesets.banners.orders.conditional import Conditional
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.orders.recruit import Recruit
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.season_state import Purchase
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.upkeep_forecast import forecast
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.table import losses

_PAID = "in gold or in models"


def cautions(view: View, document: Document) -> Iterator[str]:
    yield from losses.warnings(view.table.to_play, view.table.reader, document, view.rules)
    if view.table.fixtures or view.realm.capital is None:
        return
    view, _ = vet(document.orders, view)
    given = {move.banner: move for move in document.of(Move)}
    moves = {banner.name: given.get(banner.name) or Move.usual(banner) for banner in view.banners}
    for banner in view.banners:
        move = moves[banner.name]
        if banner.name not in given:
            does = f"goes on to {move.path[0]}" if move.path else f"holds in {banner.at}"
            yield f"{banner.name} has no order, and so {does}."
        elif banner.crossing and move.path != (banner.crossing,):
            yield f"{banner.name} gives up its crossing to {banner.crossing}."
        if move.path:
            yield from _about_the_way(view, banner, move)
    for goal in sorted({place for move in moves.values() for place in move.enters(view)}):
        yield from _about_conquest(view, goal, moves.values())
    for conditional in document.of(Conditional):
        if moves.get(conditional.move.banner) == conditional.move:
            yield f"The conditional changes nothing: {conditional.move} in any case."
    for offer in document.of(Alliance):
        if offer.act == "offer":
            yield f"There is no alliance unless {offer.realm} also orders one with you this season."
    yield from _about_recruits(view, moves, document.of(Recruit))
    yield from _about_scouts(view)
    yield from _about_upkeep(view)


def _about_the_way(view: View, banner: Banner, move: Move) -> Iterator[str]:
    rules, name = view.rules, banner.name
    if move.begins_crossing(view):
        way = "tunnel" if move.border(view) is Border.MOUNTAIN else "crossing"
        yield f"The {way} takes two seasons: {name} reaches {move.path[0]} in the next."
        if move.border(view) is Border.SEA and rules.sea_losses:
            yield f"The sea will cost {name} D6 x {rules.sea_losses}% of its points."
        if view.date.next().season == "winter" and rules.winter_losses:
            yield f"{name} will arrive in winter, which costs {rules.winter_losses}% of its points."
        return
    if move.path[1:] and (toll := share(rules.forced_march_losses, banner.points)):
        yield f"The forced march costs {name} {counted(toll, 'point')}, {_PAID}."
    if view.date.season == "winter" and (toll := share(rules.winter_losses, banner.points)):
        yield f"It is winter: the march costs {name} {counted(toll, 'point')}, {_PAID}."


def _about_conquest(view: View, goal: str, moves: Iterable[Move]) -> Iterator[str]:
    if goal not in view.lands or view.is_friendly(goal):
        return
    owner, rules = view.owners.get(goal), view.rules
    percent = view.race_of(owner).conquest(rules) if owner else rules.conquest
    needed = share(percent, view.lands[goal].territory.size)
    troops = sum(view.host(m.banner).troop_points for m in moves if goal in m.enters(view))
    if troops < needed:
        yield f"Taking {goal} needs {needed:,} troop points, and you are sending {troops:,}."


def _about_recruits(
    view: View, moves: Mapping[str, Move], recruits: Sequence[Recruit]
) -> Iterator[str]:
    ends = {host.name: host.at for host in view.realm.hosts}
    ends |= {name: place for name, move in moves.items() for place in move.enters(view)}
    bought = [purchase for purchase in view.bought if purchase.unit]
    if loose := [purchase for purchase in bought if not purchase.banner]:
        places = {p.place: listed(q.what for q in loose if q.place == p.place) for p in loose}
        waits = " ".join(f"{_waits(what, place)}." for place, what in places.items())
        way = _way_to_a_banner(view, loose, {name: ends[name] for name in moves}, recruits)
        yield f"{waits} {way}"
    for purchase in bought:
        if purchase.banner and not _joins(view, purchase, ends[purchase.banner]):
            waits = _waits(purchase.what, purchase.place)
            end = ends[purchase.banner]
            told = f"{purchase.banner} is to end the season in {end}, so {waits}."
            way = _way_to_a_banner(view, [purchase], {purchase.banner: end}, recruits)
            yield f"{told} {way}" if end in view.own_lands else told


def _waits(what: str, place: str) -> str:
    return f"{what} will wait in {place} as a garrison"


def _joins(view: View, purchase: Purchase, at: str) -> bool:
    return at == purchase.place or bool(purchase.unit and view.race.joins_anywhere(purchase.unit))


def _way_to_a_banner(
    view: View, loose: Sequence[Purchase], ends: Mapping[str, str], recruits: Sequence[Recruit]
) -> str:
    """`ends` has where each banner is to end the season.

    A recruit line replaces all those of an earlier mail, so the one suggested has every recruit.
    """
    if not ends:
        return f"With {view.rules.banner_points:,} points and a character, it becomes a banner."
    at_home = [(name, at) for name, at in ends.items() if at in view.own_lands]
    ways, first, recall = {}, next(iter(ends)), ""
    for purchase in loose:
        there = [(name, purchase.place) for name, at in ends.items() if _joins(view, purchase, at)]
        ways[purchase.order] = [*there, *at_home, (first, purchase.place)][0]
        if not (there or at_home):
            recall = f", and have {first} end the season there"
    values = tuple(
        (replace(o, banner=way[0], place=way[1]) if (way := ways.get(str(o))) else o).written()
        for o in recruits
    )
    line = inline(values) if values[1:] else values[0]
    return f'To put them in a banner, send "recruit: {line}"{recall}.'


def _about_scouts(view: View) -> Iterator[str]:
    sent = {(mission.banner, unit.name) for mission in view.away for unit in mission.units}
    for host in view.realm.hosts:
        for unit in host.units:
            if (host.ref, unit.name) in sent and unit.models < unit.minimum:
                yield (
                    f"Scouting leaves {host.name} with {unit.models} {unit.name}, who will not "
                    f"fight: a unit needs {unit.minimum}."
                )


def _about_upkeep(view: View) -> Iterator[str]:
    gold = view.realm.gold
    if view.date.season == "winter" and view.bought and (upkeep := forecast(view)) > gold:
        yield (
            f"Winter's upkeep will be about {upkeep:,}, and these orders leave you {gold:,} gold. "
            f"What you cannot pay, you lose in {'troops' if view.rules.in_points else 'models'}."
        )
