"""Claiming unowned tiles: contests, withdrawals and taking possession."""

from collections import Counter

from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.attacks import Challenge, Fortify
from adjudicator.rulesets.sectors.phases.retreats import refuge
from adjudicator.rulesets.sectors.pieces import Army, Building, Rout, Task, Withdrawal
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Front


class Contested(Public):
    tile: str
    players: tuple[str, ...]


class Withdrew(PlayerEvent):
    army: str
    path: tuple[str, str]


class SetToWork(PlayerEvent):
    army: str
    tile: str
    fortifying: bool


class Claimed(PlayerEvent):
    tile: str


class WorksBegun(PlayerEvent):
    tile: str


class Fortified(PlayerEvent):
    tile: str


def contest(play: Play) -> None:
    """Everyone decides at once whether to withdraw. An army with nowhere to go fights."""
    state = play.state
    for tile in sorted({army.at for army in state.armies if not state.owner(army.at)}):
        points = Counter[str]()
        for army in state.armies_in(tile):
            points[army.player] += army.points
        if len(points) < 2:
            continue
        play.tell(Contested(tile, tuple(name for name in state.priority if name in points)))
        for army in state.armies_in(tile):
            choice = state.players[army.player].withdrawal
            outnumbered = points[army.player] < max(points.values())
            if choice is Withdrawal.ALWAYS or (choice is Withdrawal.OUTNUMBERED and outnumbered):
                _withdraw(play, army)
        staying = [name for name in state.priority if state.armies_in(tile, name)]
        if len(staying) > 1:
            play.season.fronts[tile] = Front(staying)


def _withdraw(play: Play, army: Army) -> None:
    if to := refuge(play.state, army, Rout(army.at, army.came_from)):
        play.tell(Withdrew(army.player, army.name, (army.at, to)))
        army.go(to)
        army.withdrew, army.task = True, None


def stake(play: Play) -> None:
    """An army claims the unowned tile that it stops on, unless it means to go further."""
    state = play.state
    orders: list[tuple[str, Challenge | Fortify]] = [*play.orders(Fortify)]
    orders += [(name, c) for name, c in play.orders(Challenge) if not state.owner(c.tile)]
    for name, order in orders:
        army, fortifying = state.players[name].armies[order.army], isinstance(order, Fortify)
        if army.withdrew:
            play.fail(order, name, f"{army.name} had withdrawn to {army.at}.")
        elif isinstance(order, Challenge) and army.at != order.tile:
            play.fail(order, name, f"{army.name} ended its move in {army.at}.")
        else:
            army.task = Task.FORTIFY if fortifying else Task.CLAIM
            play.answer(order, SetToWork(name, army.name, army.at, fortifying))
    for army in state.armies:
        passing = army.name in play.season.plans.get(army.player, {})
        held_up = army.at in play.season.fronts
        if not (state.owner(army.at) or army.task or army.withdrew) and (held_up or not passing):
            army.task = Task.CLAIM


def take_possession(play: Play) -> None:
    state = play.state
    working = [army for army in state.armies if army.task in (Task.CLAIM, Task.FORTIFY)]
    for tile, name in sorted({(army.at, army.player) for army in working}):
        armies = [army for army in working if army.at == tile]
        builders = [army for army in armies if army.task is Task.FORTIFY]
        half_done = any(army.works for army in armies)
        if not state.owner(tile) and builders and not half_done:
            for army in builders:
                army.works = True
            play.tell(WorksBegun(name, tile))
            continue
        if not state.owner(tile):
            state.give(tile, name)
            play.tell(Claimed(name, tile))
        if builders or half_done:
            state.build(tile, Building.DEFENCE)
            play.tell(Fortified(name, tile))
        for army in state.armies_in(tile):
            army.works = False
