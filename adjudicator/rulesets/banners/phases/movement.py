"""All banners move at once. Those that meet on a border stay put until they have fought."""

from collections import defaultdict
from typing import Literal

from adjudicator.core.copying import replace
from adjudicator.core.events import OrderRefused
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.phases.attrition import dig
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.season_state import March

Halt = Literal["caught", "clash lost", "clash drawn", "destroyed"]
Clash = tuple[list[March], list[March]]


class Held(Private):
    banner: str
    at: str


class CrossingBegun(Private):
    banner: str
    origin: str
    to: str
    border: Border


class CrossingAbandoned(Private):
    banner: str
    to: str
    leaderless: bool


class Marched(Private):
    banner: str
    origin: str
    to: str
    via: str | None
    border: Border


class MarchHalted(Private):
    banner: str
    origin: str
    at: str
    goal: str
    why: Halt


def set_out(play: Play) -> None:
    for before in list(play.state.hosts()):
        move, order = play.moves.get(before.ref, (None, None))
        if before.crossing and (move is None or move.path != (before.crossing,)):
            play.tell(CrossingAbandoned(before.realm, before.name, before.crossing, not move))
        banner = replace(before, crossing=None) if before.crossing else before
        play.state.put(banner)
        if move:
            _start(play, banner, move, order)


def _start(play: Play, banner: Banner, move: Move, order: str | None) -> None:
    view, realm, forced = play.views[banner.realm], banner.realm, len(move.path) > 1
    closed = forced and not all(play.state.is_friendly(realm, place) for place in move.path)
    if closed and order:
        reason = f"Your ally turned on you and closed the road, so {banner.name} held."
        play.tell(OrderRefused(order, reason, seen_by=(realm,)))
    elif closed or not move.path:
        play.tell(Held(realm, banner.name, banner.at, order=order))
    elif move.begins_crossing(view):
        to, border = move.path[0], move.border(view)
        play.tell(CrossingBegun(realm, banner.name, banner.at, to, border, order=order))
        play.state.put(banner := replace(banner, crossing=to))
        if border is Border.MOUNTAIN:
            dig(play, banner)
    else:
        march = March(banner.ref, banner.at, list(move.path), move.border(view), forced, order)
        play.season.marches.append(march)


def advance(play: Play) -> None:
    """Move every banner as far as it can go before more battles are decided."""
    state, season = play.state, play.season
    for march in season.marches:
        if march.path and state.banner(march.banner) is None:
            halt(play, march, "destroyed")
    meeting = [march for clash in clashes(play) for side in clash for march in side]
    for march in season.marches:
        if march.path and march.came_from is None and march not in meeting:
            _step(play, march)
    # A forced march waits halfway while the winner of a clash may yet come in on it.
    threatened = {march.path[0] for march in meeting}
    for march in season.marches:
        if march.path and march.came_from:
            (banner,) = state.present([march.banner])
            if any(not state.friends(banner.realm, b.realm) for b in state.hosts_in(banner.at)):
                march.caught = True
                halt(play, march, "caught")
            elif banner.at not in threatened:
                _step(play, march)


def clashes(play: Play) -> list[Clash]:
    """Hostile sides that would cross a border in opposite directions: one pair for each border."""
    crossing: dict[tuple[str, str], list[March]] = defaultdict(list)
    for march in play.season.marches:
        if march.path and march.came_from is None:
            crossing[march.origin, march.path[0]].append(march)
    found = []
    for (here, there), going in sorted(crossing.items()):
        coming = crossing.get((there, here), []) if here < there else []
        pairs = {(a.banner[0], b.banner[0]) for a in going for b in coming}
        if hostile := [pair for pair in pairs if not play.state.friends(*pair)]:
            ours, theirs = play.dice.choose(f"clash/{here}-{there}", hostile, " v ".join)
            found.append(
                (
                    [march for march in going if play.state.friends(ours, march.banner[0])],
                    [march for march in coming if play.state.friends(theirs, march.banner[0])],
                )
            )
    return found


def halt(play: Play, march: March, why: Halt) -> None:
    realm, name = march.banner
    banner = play.state.banner(march.banner)
    at = banner.at if banner else march.origin
    play.tell(MarchHalted(realm, name, march.origin, at, march.path[-1], why, order=march.order))
    march.path.clear()


def _step(play: Play, march: March) -> None:
    (banner,) = play.state.present([march.banner])
    march.came_from, to = banner.at, march.path.pop(0)
    play.state.put(replace(banner, at=to))
    if not march.path:
        via = banner.at if march.forced else None
        play.tell(
            Marched(
                banner.realm, banner.name, march.origin, to, via, march.border, order=march.order
            )
        )
