"""The records of banners and characters: noting their battles and deaths."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from adjudicator.core.copying import replace
from adjudicator.core.records import Record
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.season_state import Side
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import Unit, Units

P = TypeVar("P", Banner, Unit)


def with_record(piece: P, change: Callable[[Record], Record]) -> P:
    return replace(piece, record=change(piece.record or Record()))


def note_battle(state: State, side: Side, *, won: bool, kills: int) -> None:
    """Before its losses are taken. The side's banners and levy share the kills by their points."""
    hosts = state.present(side.banners)
    whole = side.levy + sum(host.points for host in hosts)
    for host in hosts:
        units = tuple(
            with_record(unit, lambda record: record.after_battle(state.turn, won=won))
            if unit.is_character
            else unit
            for unit in host.units
        )
        own = kills * host.points // max(whole, 1)
        record = (host.record or Record()).after_battle(state.turn, won=won, kills=own)
        state.put(replace(host, units=units, record=record))


def note_deaths(state: State, realm: str, dead: Iterable[Banner | Unit], place: str) -> None:
    """Of troops, nothing is kept."""
    for piece in dead:
        if isinstance(piece, Banner) or piece.is_character:
            record = (piece.record or Record()).fallen(state.turn, place)
            state.realms[realm].retire(replace(piece, record=record))


def note_losses(state: State, host: Banner, dead: Iterable[Unit], left: Units, place: str) -> None:
    note_deaths(state, host.realm, [*dead, *[host] * (not left)], place)
