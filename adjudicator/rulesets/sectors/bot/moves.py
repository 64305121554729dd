"""The bot's moves and attacks."""

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.common.bots import Draft
from adjudicator.rulesets.sectors.orders.after_battle import (
    WAAAGH_PRICE,
    Consolidate,
    Convert,
    Waaagh,
)
from adjudicator.rulesets.sectors.orders.attacks import Challenge, Fortify, Incursion, enemy_tiles
from adjudicator.rulesets.sectors.orders.move import Move, open_tiles
from adjudicator.rulesets.sectors.orders.teleport import Teleport
from adjudicator.rulesets.sectors.phases.challenges import modifiers
from adjudicator.rulesets.sectors.pieces import Army, Building
from adjudicator.rulesets.sectors.settings import DEFENCE_POINTS
from adjudicator.rulesets.sectors.views import View

_EDGE = 115
"""The % of the defenders' points that it wants before it attacks."""
_Ways = dict[str, list[str]]
"""For each tile, those that its armies could go on to."""


@frozen
class _Intent:
    army: Army
    path: tuple[str, ...] = ()
    target: str | None = None
    onward: str | None = None

    @property
    def stop(self) -> str:
        return self.path[-1] if self.path else self.army.at


def give_orders(draft: Draft[View]) -> None:
    _leap(draft)
    view, intents = draft.view, list[_Intent]()
    ways = {tile: open_tiles(view, tile) for tile in view.state.tiles}
    for army in view.me.forces:
        if not army.task and not army.warped:
            intents.append(_intent(draft, army, ways, {intent.stop for intent in intents}))
    for intent in intents:
        if intent.path:
            draft.offer(Move(intent.army.name, intent.path))
    for intent in intents:
        _act(draft, intent)
    for intent in intents:
        _afterwards(draft, intent)
    empty = [tile for tile in sorted(view.state.tiles) if not view.state.armies_in(tile)]
    if not Convert.barred(view):
        ranked = sorted(draft.shuffled("envoys", empty), key=view.state.is_capital, reverse=True)
        draft.first(map(Convert, ranked))


def _leap(draft: Draft[View]) -> None:
    """A strong army far from the war goes there by teleporter, or through the warp."""
    view, state = draft.view, draft.view.state
    home = [army for army in view.me.forces if army.at == view.me.capital]
    if not home or any(not view.owns(tile) for tile in state.board.neighbours[home[0].at]):
        return
    army = max(home, key=lambda army: army.points)
    front = [tile for tile in state.lands(view.reader) if enemy_tiles(view, tile)]
    far = [tile for tile in front if tile not in state.board.neighbours[army.at]]
    draft.first(Teleport(army.name, tile) for tile in draft.shuffled("teleport", far))
    if not Incursion.barred(draft.view) and _can_spare_tokens(view):
        # Deeper in, a beaten army would have nowhere to retreat to.
        near = {tile for start in front for tile in enemy_tiles(view, start)}
        prey = (tile for tile in draft.shuffled("warp", near) if _can_take(view, army, tile))
        draft.first(Incursion(army.name, tile) for tile in prey)


def _can_spare_tokens(view: View) -> bool:
    """Until it has every army that it may, an army is the better buy."""
    return len(view.me.armies) >= view.faction.most_armies


def _can_take(view: View, army: Army, tile: str) -> bool:
    garrison = sum(other.points for other in view.state.armies_in(tile))
    defenders = garrison or DEFENCE_POINTS * bool(view.state.owner(tile))
    return 100 * army.points >= _EDGE * defenders


def _intent(draft: Draft[View], army: Army, ways: _Ways, spoken_for: set[str]) -> _Intent:
    view, state = draft.view, draft.view.state
    if not state.owner(army.at) and army.at not in spoken_for:
        return _Intent(army)
    options = draft.shuffled(f"way/{army.name}", ways[army.at])
    if free := [tile for tile in options if not state.owner(tile) and tile not in spoken_for]:
        return _Intent(army, (free[0],))
    attacks = [
        (sum(n for _, n in modifiers(state, view.faction, start, tile)), start, tile)
        for start in (army.at, *options)
        for tile in enemy_tiles(view, start)
        if _can_take(view, army, tile)
    ]
    unowned = [t for t in state.tiles if not state.owner(t) and not state.armies_in(t)]
    way = _way(view, army, ways, [tile for tile in unowned if tile not in spoken_for])
    if attacks and len(way) != 2:
        _, start, tile = max(attacks, key=lambda attack: attack[0])
        return _Intent(army, (start,) * (start != army.at), tile)
    if not way:
        weak = 100 * army.points < _EDGE * DEFENCE_POINTS
        prey = [t for t in state.tiles if not view.owns(t) and _can_take(view, army, t)]
        near = [
            start for tile in prey for start in state.board.neighbours[tile] if view.owns(start)
        ]
        way = _way(view, army, ways, [str(view.me.capital)] if weak else near)
    pace = 2 if view.faction.second_move_on(view.me) else 1
    return _Intent(army, way[:pace], onward=next(iter(way[pace:]), None))


def _way(view: View, army: Army, ways: _Ways, goals: list[str]) -> tuple[str, ...]:
    """The shortest walk to the nearest goal. Empty if it is there, or has no way."""
    steps = distances(ways, *(g for g in goals if not view.state.bar_to_entry(g, view.reader)))
    way = [army.at]
    while steps.get(way[-1]):
        way.append(min(ways[way[-1]], key=lambda tile: (steps[tile], tile)))
    return tuple(way[1:])


def _act(draft: Draft[View], intent: _Intent) -> None:
    view, name = draft.view, intent.army.name
    if intent.target:
        bombard = bool(view.me.bombardments) or _can_spare_tokens(view)
        # One prayer in three calls the attack off, which outweighs the blessings.
        pray = view.state.has(intent.stop, Building.SHRINE) and draft.chance(f"pray/{name}", 10)
        draft.first(
            Challenge(name, intent.target, *aids)
            for aids in ((bombard, pray), (bombard, False), (False, False))
        )
    elif not intent.onward and view.owns(intent.stop) and enemy_tiles(view, intent.stop):
        draft.offer(Fortify(name))


def _afterwards(draft: Draft[View], intent: _Intent) -> None:
    view, army = draft.view, intent.army
    if not view.owns(intent.stop):
        return
    prizes = [tile for tile in open_tiles(view, intent.stop) if not view.owns(tile)]
    prizes += [t for t in enemy_tiles(view, intent.stop) if _can_take(view, army, t)]
    paid = view.me.tokens >= WAAAGH_PRICE and _can_spare_tokens(view)
    charges = (Waaagh(army.name, tile) for tile in prizes if paid)
    if not draft.first(charges) and intent.onward:
        draft.offer(Consolidate(army.name, (intent.onward,)))
