"""Moves are made all at once, and then any second moves."""

from dataclasses import dataclass, field

from adjudicator.core.dice import Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.attacks import INCURSION_PRICE, Incursion
from adjudicator.rulesets.sectors.orders.move import Move
from adjudicator.rulesets.sectors.phases import provinces
from adjudicator.rulesets.sectors.pieces import Army
from adjudicator.rulesets.sectors.play import Play


class Moved(PlayerEvent):
    army: str
    path: tuple[str, ...]
    """Where it began, and each tile that it entered."""
    short_of: str | None = None
    why: str | None = None
    """What barred the way, unless it was the roll."""
    roll: Roll | None = None


class Warped(PlayerEvent):
    army: str
    path: tuple[str, str]


@dataclass
class _March:
    order: Move
    army: Army
    origin: str
    entered: list[str] = field(default_factory=list)
    roll: Roll | None = None
    why: str | None = None


def move(play: Play) -> None:
    state = play.state
    marches = [
        _March(order, army := state.players[name].armies[order.army], army.at)
        for name, order in play.orders(Move)
    ]
    # First steps were judged when they were ordered, against the board before any of them.
    _step(marches)
    _warp(play)
    _step([march for march in marches if march.order.path[1:] and _goes_on(play, march)])
    for march in marches:
        army, rest = march.army, march.order.path[len(march.entered) :]
        path, short_of = (march.origin, *march.entered), rest[0] if rest else None
        play.obey(march.order, Moved(army.player, army.name, path, short_of, march.why, march.roll))
    provinces.recover(play, [(m.army.player, tile) for m in marches for tile in m.entered])


def _step(marches: list[_March]) -> None:
    for march in marches:
        march.entered.append(march.order.path[len(march.entered)])
        march.army.go(march.entered[-1])


def _goes_on(play: Play, march: _March) -> bool:
    player = play.state.players[march.army.player]
    needs = play.faction(player.name).second_move_on(player)
    assert needs
    if needs > 1:
        march.roll = play.dice.roll(f"second move/{player.name}/{march.army.name}")
        if march.roll.total < needs:
            return False
    march.why = play.state.bar_to_entry(march.order.path[1], player.name)
    return march.why is None


def _warp(play: Play) -> None:
    """An army bound for an enemy's tile lands only if it breaches."""
    for name, order in play.orders(Incursion):
        army = play.state.players[name].armies[order.army]
        army.warped = True
        play.tell(event := Warped(name, army.name, (army.at, order.tile), tokens=-INCURSION_PRICE))
        if play.state.owner(order.tile) in (None, name):
            army.go(order.tile)
            play.answer(order, event)
