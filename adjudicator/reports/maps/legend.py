"""Build a map's legend, with entries only for what is shown."""

from collections.abc import Hashable, Iterator

from adjudicator.core.charts import Crossing, Gait, Player
from adjudicator.reports.maps import heraldry, pieces, symbols
from adjudicator.reports.maps.canvas import SEPIA, Canvas, Symbol
from adjudicator.reports.maps.heraldry import Livery
from adjudicator.reports.maps.margins import Entry
from adjudicator.reports.maps.prepared_map import PreparedMap

_UNIT = 110
"""Samples are as large as they would be on a hex of this many pixels."""
_REACH, _LONG = 20, 48
"""Half the length of a sample line, and the room that it takes."""
_GAITS = {
    Gait.MARCH: "March",
    Gait.RETREAT: "Retreat",
    Gait.HALTED: "March halted",
    Gait.UNDER_WAY: "On its way",
}
_BORDERS = {
    Crossing.WATER: "Water border",
    Crossing.SEA: "Sea border",
    Crossing.MOUNTAIN: "Mountain border",
    None: "No way across",
}
_ROUTES = {
    Crossing.LAND: "Road",
    Crossing.WATER: "Water crossing",
    Crossing.SEA: "Sea route",
    Crossing.MOUNTAIN: "Mountain route",
}


def entries(prepared: PreparedMap) -> list[list[Entry]]:
    return [
        list(_players(prepared)),
        [*_holdings(prepared), *_troops(prepared), *_moves_and_battles(prepared)],
        [*_terrain(prepared), *_ways(prepared)],
    ]


def stamped(text: str, symbol: Symbol, *details: Hashable, radius: int = 15) -> Entry:
    return Entry(text, Canvas.stamp, (radius, symbol, *details), 2 * radius)


def _players(prepared: PreparedMap) -> Iterator[Entry]:
    """Those on the sheets. The overview names others."""
    shown = prepared.shown
    present = {*(place.owner for place in shown.places), *(army.owner for army in shown.armies)}
    reader = prepared.chart.reader
    for player in sorted(prepared.chart.players, key=lambda it: (it.name != reader, it.name)):
        if player.name in present:
            yield stamped(_caption(player, reader), heraldry.shield, prepared.liveries[player.name])


def _caption(player: Player, reader: str | None) -> str:
    note = "you" if player.name == reader else player.note
    return f"{player.name} ({note})" if note else player.name


def _holdings(prepared: PreparedMap) -> Iterator[Entry]:
    places = prepared.shown.places
    if any(place.capital and place.owner for place in places):
        yield stamped("Capital", heraldry.crown, radius=13)
    if any(place.taken and place.owner for place in places):
        yield stamped("Newly taken", heraldry.rays)
    buildings = {building for place in places for building in place.buildings}
    for building in sorted(buildings, key=lambda it: (it.name, not it.finished, it.fortress)):
        text = building.name.capitalize() + ("" if building.finished else " being built")
        yield Entry(text, symbols.building, (14, building))


def _troops(prepared: PreparedMap) -> Iterator[Entry]:
    stacks = [stack for found in pieces.stacks(prepared.shown.armies).values() for stack in found]
    kinds = {(stack.stale, stack.garrison and not stack.stale) for stack in stacks}
    for stale, garrison in sorted(kinds):
        name = "Garrison" if garrison else prepared.chart.army_word.capitalize()
        text = "As last seen" if stale else f"{name}, in points"
        yield Entry(text, _flag, (stale, garrison), 44)


def _flag(canvas: Canvas, at: complex, stale: bool, garrison: bool) -> None:
    symbols.flag(canvas, at, 44 + 23j, Livery(SEPIA, None), stale=stale, garrison=garrison)


def _moves_and_battles(prepared: PreparedMap) -> Iterator[Entry]:
    gaits = {move.gait for move in prepared.shown.movements}
    for gait, text in _GAITS.items():
        if gait in gaits:
            yield Entry(text, _arrow, (gait,), _LONG)
    for decided, text in (True, "Battle"), (False, "Battle to be fought"):
        if any(fight.decided == decided for fight in prepared.shown.fights):
            yield stamped(text, symbols.swords, decided, radius=16)


def _terrain(prepared: PreparedMap) -> Iterator[Entry]:
    for name in sorted({place.terrain for place in prepared.shown.places} - {""}):
        yield stamped(name.capitalize(), prepared.terrains[name], radius=14)


def _ways(prepared: PreparedMap) -> Iterator[Entry]:
    for crossing, text in _BORDERS.items():
        if crossing in prepared.crossings:
            yield Entry(text, _border, (crossing,), _LONG)
    for crossing, text in _ROUTES.items():
        if any(link.crossing is crossing for link in prepared.routes):
            yield Entry(text, _route, (crossing,), _LONG)
    for number, link in prepared.long_routes.items():
        text = f"{_ROUTES[link.crossing]}: {' to '.join(link.between)}"
        yield Entry(text, symbols.waymark, (14, number, link.crossing))


def _arrow(canvas: Canvas, at: complex, gait: Gait) -> None:
    symbols.arrow(canvas, at - _REACH, at + _REACH, gait, _UNIT)


def _border(canvas: Canvas, at: complex, crossing: Crossing | None) -> None:
    symbols.border(canvas, symbols.straight(at - _REACH, at + _REACH, 8), crossing, _UNIT)


def _route(canvas: Canvas, at: complex, crossing: Crossing) -> None:
    symbols.route(canvas, at - _REACH, at + _REACH, crossing, _UNIT)
