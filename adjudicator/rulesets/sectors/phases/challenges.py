"""Challenges, in priority order, and their rolls to breach."""

from collections.abc import Sequence

from adjudicator.core.dice import Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions import Faction
from adjudicator.rulesets.sectors.orders.attacks import (
    Attack,
    Challenge,
    Incursion,
    spend_bombardment,
)
from adjudicator.rulesets.sectors.pieces import Army, Building, Effect
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Front
from adjudicator.rulesets.sectors.settings import BREACH_ON, Rules
from adjudicator.rulesets.sectors.state import State

Modifiers = tuple[tuple[str, int], ...]


class Bombarded(PlayerEvent):
    army: str
    tile: str


class Prayed(PlayerEvent):
    army: str
    roll: Roll
    blessing: str | None
    """None for the bad sign that ends a challenge."""


class BreachRolled(PlayerEvent):
    army: str
    path: tuple[str, str]
    owner: str
    roll: Roll
    modifiers: Modifiers
    total: int
    breached: bool


def modifiers(state: State, faction: Faction, start: str | None, tile: str) -> Modifiers:
    """All but a bombardment. An army that comes out of the warp has no `start`."""
    found = (
        (faction.name, faction.breach_bonus),
        (Building.BATTERY.value, int(start is not None and state.has(start, Building.BATTERY))),
        (Building.FIELD.value, -state.has(tile, Building.FIELD)),
    )
    return tuple((name, value) for name, value in found if value)


def announce(play: Play) -> None:
    """One player's challenges go by the names of the armies, so none depends on the writing."""
    state = play.state
    for player in state.in_priority:
        orders: Sequence[Attack] = [
            order
            for name, order in (*play.orders(Challenge), *play.orders(Incursion))
            if name == player.name and state.owner(order.tile) not in (None, name)
        ]
        for order in sorted(orders, key=lambda order: order.army):
            challenge(play, player.armies[order.army], order, str(order))


def challenge(play: Play, army: Army, order: Attack, words: str) -> None:
    """`words` are the order as it was given, when the army may have had another name."""
    state, name, tile = play.state, army.player, order.tile
    if order.bombard:
        play.tell(Bombarded(name, army.name, tile, tokens=-spend_bombardment(state.players[name])))
    if not isinstance(order, Incursion) and (reason := _hindrance(play, army, tile)):
        play.fail(words, name, reason)
    elif not (order.pray and state.has(army.at, Building.SHRINE)) or _pray(play, army, order):
        _roll_to_breach(play, army, order, words)


def _pray(play: Play, army: Army, order: Attack) -> bool:
    """Whether the challenge goes ahead."""
    roll = play.dice.roll(f"prayer/{army.player}/{army.name}")
    army.blessing = _blessing(roll, play.state.rules)
    if army.blessing:
        play.tell(Prayed(army.player, army.name, roll, army.blessing.name))
    else:
        play.obey(order, Prayed(army.player, army.name, roll, None))
    return army.blessing is not None


def _roll_to_breach(play: Play, army: Army, order: Attack, words: str) -> None:
    state, name, tile = play.state, army.player, order.tile
    from_warp = isinstance(order, Incursion)
    roll = play.dice.roll(f"{order.key}/{name}/{army.name}")
    helps = modifiers(state, play.faction(name), None if from_warp else army.at, tile)
    helps += (("bombardment", 1),) * order.bombard
    total = roll.total + sum(value for _, value in helps)
    path, owner, breached = (army.at, tile), str(state.owner(tile)), total >= BREACH_ON
    play.obey(words, BreachRolled(name, army.name, path, owner, roll, helps, total, breached))
    army.warped = from_warp
    if breached:
        army.go(tile)
        front = play.season.fronts.setdefault(tile, Front([]))
        front.queue = list(dict.fromkeys([*front.queue, name]))
    else:
        army.blessing = None


def _hindrance(play: Play, army: Army, tile: str) -> str | None:
    state, fronts = play.state, play.season.fronts
    if army.withdrew and not play.season.consolidated:
        return f"{army.name} had withdrawn to {army.at}."
    if state.owner(army.at) != army.player:
        return f"{army.name} was in {army.at}, and an army challenges only from a tile of yours."
    if tile not in state.board.neighbours[army.at]:
        return f"{army.name} was in {army.at}, which is not next to {tile}."
    if army.at in fronts:
        return (
            f"{fronts[army.at].queue[0]} had breached {army.at}, so {army.name} stayed to defend."
        )
    return None


def _blessing(roll: Roll, rules: Rules) -> Effect | None:
    if roll.total >= 5:
        return Effect("Chaos Spawn", "A Chaos Spawn fights with the army.", rules.spawn_points)
    if roll.total >= 3:
        on_table = "One chosen unit re-rolls failed hits in combat. It stacks with no other bonus."
        return Effect("Dark fury", on_table, rules.fury_points)
    return None
