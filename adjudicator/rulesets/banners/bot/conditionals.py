"""The bot's conditional order, for a race that may give one."""

from collections.abc import Iterator

from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.conditional import Conditional
from adjudicator.rulesets.banners.orders.conditions import ANYONE, GOLD, Condition
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft


def foresee(draft: Draft[View], outlook: Outlook, moves: list[Move]) -> None:
    if Conditional.key in draft.view.race.orders:
        claimed = {move.path[-1] for move in moves if move.path}
        ideas = [idea for move in moves for idea in _ideas(draft.view, outlook, move, claimed)]
        draft.first(draft.shuffled("conditional", ideas))


def _ideas(view: View, outlook: Outlook, move: Move, claimed: set[str]) -> Iterator[Conditional]:
    """Turn back to meet an invader, avoid a hard fight, or take the richer of two prizes."""
    banner, goal = view.host(move.banner), next(iter(move.enters(view)), None)
    near = [place for place in view.board.by_land(banner.at) if place not in claimed]
    for place in near if goal is None else [banner.at]:
        if view.is_friendly(place) and any(map(outlook.is_hostile, view.board.by_land(place))):
            instead = Move(banner.name, () if place == banner.at else (place,))
            yield Conditional(Condition("moves", place, ANYONE), instead)
    if goal is None or view.is_friendly(goal):
        return
    others = [p for p in near if not view.is_friendly(p) and outlook.can_take(p, [banner])]
    if outlook.is_hostile(goal):
        instead = Move(banner.name, tuple(others[:1]))
        if others:
            yield Conditional(Condition("banner", goal), instead)
        if goal not in view.lands and goal not in outlook.capitals:
            yield Conditional(Condition("castle", goal), instead)
    elif others:
        yield Conditional(Condition("more", others[0], GOLD), Move(banner.name, (others[0],)))
