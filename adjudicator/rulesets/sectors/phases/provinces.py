"""Provinces: enemy tiles that pay their tokens to whoever converted them."""

from collections.abc import Iterable
from dataclasses import replace

from adjudicator.core.dice import Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.after_battle import CONVERTS_ON, Convert
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Embassy


class EnvoysSent(PlayerEvent):
    tile: str
    owner: str
    roll: Roll
    converted: bool


class ProvinceRecovered(PlayerEvent):
    tile: str
    former: str


def note_embassies(play: Play) -> None:
    for name, order in play.orders(Convert):
        play.season.embassies[name] = Embassy(str(order), order.tile)


def convert(play: Play) -> None:
    state, won = play.state, set()
    for name in (name for name in state.priority if name in play.season.embassies):
        embassy = play.season.embassies[name]
        at, tile = embassy.tile, state.tiles[embassy.tile]
        hindrances = {
            "You had no tiles left to send them from.": state.players[name].out,
            f"{at} was yours by then.": tile.owner == name,
            f"An army stood in {at}, so nobody there would listen.": state.armies_in(at),
            f"The envoys of {tile.province_of} had priority, and won {at} first.": at in won,
        }
        if reason := next((reason for reason, holds in hindrances.items() if holds), None):
            play.fail(embassy.order, name, reason)
            continue
        roll = play.dice.roll(f"convert/{name}")
        if converted := roll.total >= CONVERTS_ON:
            state.tiles[at] = replace(tile, province_of=name)
            won.add(at)
        play.obey(embassy.order, EnvoysSent(name, at, str(tile.owner), roll, converted))


def recover(play: Play, passed: Iterable[tuple[str, str]] = ()) -> None:
    """An owner's army ends a province by standing in it, or by having `passed` through."""
    state = play.state
    for name, at in sorted({*passed, *((army.player, army.at) for army in state.armies)}):
        tile = state.tiles[at]
        if tile.province_of and tile.owner == name:
            state.tiles[at] = replace(tile, province_of=None)
            play.tell(ProvinceRecovered(name, at, tile.province_of))
