"""The bot's moves: each banner attacks, defends, rests or marches to the front."""

from collections.abc import Iterator
from itertools import combinations

from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.common.bots import Draft

Path = tuple[str, ...]
Option = tuple[int, Path]
"""What a move is worth, roughly in gold, and its path."""


def plan(draft: Draft[View], outlook: Outlook) -> list[Move]:
    """A move for every banner. None is offered yet, since scouts must be sent first."""
    banners = sorted(draft.view.banners, key=lambda banner: banner.might, reverse=True)
    paths: dict[str, Path] = {b.name: (b.crossing,) for b in banners if b.crossing and b.characters}
    paths |= {b.name: () for b in banners if not b.characters}
    free = [banner for banner in banners if banner.name not in paths]
    claimed = {path[-1] for path in paths.values() if path}
    resting, idle = False, []
    for banner in free:
        options = [
            *_attacks(outlook, [banner], claimed),
            *_defences(outlook, banner, claimed),
            *(() if resting else _rest(draft.view, outlook, banner)),
        ]
        if (path := _best(draft, outlook, [banner], options)) is None:
            idle.append(banner)
        else:
            paths[banner.name], resting = path, resting or not path
            claimed.add((banner.at, *path)[-1])
    for pair in combinations(idle, 2):
        if not any(banner.name in paths for banner in pair) and (
            path := _best(draft, outlook, list(pair), list(_attacks(outlook, list(pair), claimed)))
        ):
            paths |= {banner.name: path for banner in pair}
            claimed.add(path[-1])
    for banner in idle:
        if banner.name not in paths:
            paths[banner.name] = _approach(draft, outlook, banner, claimed)
    return [Move(name, path) for name, path in sorted(paths.items())]


def _best(
    draft: Draft[View], outlook: Outlook, banners: list[Banner], options: list[Option]
) -> Path | None:
    """Dice shade each worth by up to a quarter, so that nobody can count on the bot's choice."""

    def net(worth: int, path: Path) -> int:
        shade = 75 + draft.roll(f"move/{banners[0].name}/{'/'.join(path)}", 50)
        return share(shade, worth) - sum(_toll(outlook, banner, path) for banner in banners)

    worth, path = max(((net(worth, path), path) for worth, path in options), default=(0, ()))
    return path if worth > 0 else None


def _toll(outlook: Outlook, banner: Banner, path: Path) -> int:
    """What the march itself costs. Winter's losses no longer matter in the last season."""
    if not path:
        return 0
    view, rules = outlook.view, outlook.view.rules
    border, tunnel = view.board.borders[banner.at][path[0]], view.race.tunnel
    arrives = view.date if border is Border.LAND else view.date.next()
    percent = rules.winter_losses if arrives.season == "winter" and not outlook.last_year else 0
    if border is Border.SEA:
        percent += 7 * rules.sea_losses // 2
    if border is Border.MOUNTAIN and tunnel:
        percent += tunnel.gold + tunnel.models
    return share(percent, banner.points)


def _within_reach(outlook: Outlook, banners: list[Banner]) -> list[str]:
    """A tunnel is slow and dear, so it is for want of any other prey, and never a short cut."""
    view, here = outlook.view, banners[0].at
    near, tunnel = outlook.roads[here], view.race.tunnel
    if not tunnel or share(tunnel.gold, sum(b.points for b in banners)) > view.realm.gold:
        return near
    ahead = {place for step in near for place in (step, *outlook.roads[step])}
    if any(not view.is_friendly(place) and outlook.can_take(place, banners) for place in ahead):
        return near
    return sorted(view.board.borders[here])


def _attacks(outlook: Outlook, banners: list[Banner], claimed: set[str]) -> Iterator[Option]:
    view = outlook.view
    for place in _within_reach(outlook, banners):
        borders = {view.board.borders[banner.at].get(place) for banner in banners}
        if view.is_friendly(place) or place in claimed or len(borders) > 1:
            continue
        if outlook.can_take(place, banners):
            # Land taken from a rival counts twice over in the race, but may be better defended.
            worth = share(125 if outlook.is_hostile(place) else 100, outlook.size(place))
            yield (worth if borders == {Border.LAND} else 2 * worth // 3), (place,)


def _defences(outlook: Outlook, banner: Banner, claimed: set[str]) -> Iterator[Option]:
    """Standing where a known enemy may strike, if that would be enough to stop it."""
    view = outlook.view
    for place in (banner.at, *view.board.by_land(banner.at)):
        if view.owners.get(place) == view.realm.name and place not in claimed:
            size = outlook.size(place)
            levy = 2 * size if place in view.castles else size
            if levy < outlook.danger(place) <= levy + banner.might:
                yield 3 * size // 4, () if place == banner.at else (place,)


def _rest(view: View, outlook: Outlook, banner: Banner) -> Iterator[Option]:
    """Recruits reach only a banner that stays at home, so a full purse is a reason to."""
    if view.owners.get(banner.at) == view.realm.name and not (outlook.last_year and outlook.winter):
        wanted = max(2 * view.rules.starting_points - banner.points, 0)
        if (worth := min(view.realm.gold, wanted) // 2) >= view.rules.starting_points // 10:
            yield worth, ()


def _approach(draft: Draft[View], outlook: Outlook, banner: Banner, claimed: set[str]) -> Path:
    """Toward the nearest land that it could take, or failing that toward the front."""
    view = draft.view
    if outlook.winter:
        return ()
    roads = {
        place: [there for there in near if view.is_friendly(there)]
        for place, near in outlook.roads.items()
    }
    foreign = [p for p, near in roads.items() if near and not view.is_friendly(p)]
    prey = [
        place for place in foreign if place not in claimed and outlook.can_take(place, [banner])
    ]
    away = distances(roads, *prey)
    if banner.at not in away:
        away = distances(roads, *(outlook.frontier or view.own_lands))
    here = away.get(banner.at, 0)
    steps = [place for place in roads[banner.at] if away.get(place, here) < here]
    if not steps:
        return ()
    by_land = view.board.by_land(banner.at)
    step = min(draft.shuffled(f"road/{banner.name}", steps), key=lambda place: place not in by_land)
    beyond = [p for p in view.board.by_land(step) if p in roads[step] and away[p] < away[step]]
    if step in by_land and beyond and draft.chance(f"haste/{banner.name}", 50):
        return step, min(beyond)
    return (step,)
