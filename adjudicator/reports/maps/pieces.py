"""Draw a map's foreground: names, arms, buildings, troops, moves and battles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from adjudicator.core.charts import Army, Fight, Movement, Place
from adjudicator.reports.maps import crop, symbols
from adjudicator.reports.maps.canvas import Canvas
from adjudicator.reports.maps.crop import Sheet
from adjudicator.reports.maps.heraldry import arms
from adjudicator.reports.maps.layout import Layout
from adjudicator.reports.maps.prepared_map import PreparedMap

NAME_ROOM = 0.86
_TOP, _NAME, _TROOPS = -0.285j, -0.045j, 0.19j
"""A place's three rows, from its centre."""
_FLAG_HEIGHT = 0.2
_MOST_BUILDINGS = 3
_MOST_FLAGS = 4


@dataclass(frozen=True)
class Stack:
    """One player's troops in one place, which share a flag."""

    owner: str
    points: int
    count: int
    stale: bool
    garrison: bool

    @property
    def text(self) -> str:
        figure = str(self.points) if self.points < 10_000 else f"{self.points // 1000}k"
        return f"{figure}?" if self.stale else figure


def stacks(armies: Sequence[Army]) -> dict[str, list[Stack]]:
    """By place, with those in sight first."""
    grouped: dict[tuple[str, bool, str], list[Army]] = defaultdict(list)
    for army in armies:
        grouped[army.at, army.last_seen is not None, army.owner].append(army)
    found = defaultdict(list)
    for (at, stale, owner), group in sorted(grouped.items()):
        points, count = sum(army.points for army in group), sum(not a.garrison for a in group)
        found[at].append(Stack(owner, points, count, stale, garrison=not count))
    return found


def paint(canvas: Canvas, prepared: PreparedMap, sheet: Sheet) -> None:
    layout = prepared.layout
    here = crop.excerpt(prepared.shown, layout, [sheet])
    troops = stacks(here.armies)
    fought = {fight.places[0]: fight for fight in here.fights if len(fight.places) == 1}
    for place in here.places:
        _terrain(canvas, prepared, place, place.name in troops, place.name in fought)
    for link in prepared.routes:
        symbols.route(canvas, *_span(layout, *link.between, 0.13), link.crossing)
    _waymarks(canvas, prepared)
    for place in here.places:
        _heading(canvas, prepared, place, fought.get(place.name))
    for name, found in troops.items():
        _troops(canvas, prepared, layout.centres[name] + _TROOPS, found[:_MOST_FLAGS])
    for move in here.movements:
        symbols.arrow(canvas, *_arrow_path(layout, move), move.gait)
    for fight in here.fights:
        if len(fight.places) > 1:
            canvas.stamp(_between(layout, *fight.places), 0.135, symbols.swords, fight.decided)


def _terrain(
    canvas: Canvas, prepared: PreparedMap, place: Place, manned: bool, fought: bool
) -> None:
    """Terrain takes whatever room the rest leaves."""
    if not place.terrain:
        return
    marks = place.owner or place.buildings or fought
    spots = [] if marks else [-0.3j]
    spots += [0.41j] if manned else [-0.16 + 0.22j, 0.15 + 0.27j]
    for spot in spots:
        at = prepared.layout.centres[place.name] + spot
        canvas.stamp(at, 0.1 if manned else 0.125, prepared.terrains[place.terrain])


def _heading(canvas: Canvas, prepared: PreparedMap, place: Place, fight: Fight | None) -> None:
    """The name, and above it the owner's arms, the buildings and any battle."""
    centre, buildings = prepared.layout.centres[place.name], place.buildings[:_MOST_BUILDINGS]
    count = bool(place.owner) + len(buildings) + bool(fight)
    step = min(0.23, 0.68 / max(count, 1))
    spots = (centre + _TOP + (index - (count - 1) / 2) * step for index in range(count))
    if place.owner:
        livery = prepared.liveries[place.owner]
        arms(canvas, next(spots), 0.105, livery, place.capital, place.taken)
    for building in buildings:
        symbols.building(canvas, next(spots), step / 2, building)
    if fight:
        canvas.stamp(next(spots), 0.135, symbols.swords, fight.decided)
    size = min(0.195, 24 / canvas.zoom)
    canvas.label(
        centre + _NAME, place.name, size, NAME_ROOM, "Bold" if place.capital else "Semibold"
    )


def _troops(canvas: Canvas, prepared: PreparedMap, at: complex, found: list[Stack]) -> None:
    """One flag, two one above the other, or up to four with no room for their figures."""
    columns = 1 if len(found) < 3 else 2
    size = complex(0.62 if columns == 1 else 0.3, _FLAG_HEIGHT if len(found) == 1 else 0.17)
    for index, stack in enumerate(found):
        row, column = divmod(index, columns)
        spot = at + complex((column - (columns - 1) / 2) * 0.32, row * 0.175)
        livery = prepared.liveries[stack.owner]
        for depth in reversed(range(max(1, min(stack.count, 3)))):
            symbols.flag(
                canvas,
                spot + depth * (0.022 + 0.028j),
                size,
                livery,
                "" if depth else stack.text,
                stale=stack.stale,
                garrison=stack.garrison,
            )


def _arrow_path(layout: Layout, move: Movement) -> tuple[complex, complex]:
    """An arrow keeps to its right, clear of the names and of any arrow coming the other way."""
    start, end = layout.centres[move.origin], layout.centres[move.to]
    ahead = (end - start) / abs(end - start)
    shift = ahead * 1j * (0.07 + 0.12 * ahead.real**4)
    start, end = _span(layout, move.origin, move.to, 0.19)
    return start + shift, end + shift


def _between(layout: Layout, here: str, there: str) -> complex:
    """On the border of two places, below the line of their names."""
    start, end = layout.centres[here], layout.centres[there]
    return (start + end) / 2 + 0.14j * ((end - start).real / abs(end - start)) ** 4


def _span(layout: Layout, here: str, there: str, depth: float) -> tuple[complex, complex]:
    """From `depth` inside the edge of one place to as far inside the other."""
    start, end = layout.centres[here], layout.centres[there]
    ahead = (end - start) / abs(end - start)
    leaves, enters = layout.reach(here, there), layout.reach(there, here)
    return start + (leaves - depth) * ahead, end - (enters - depth) * ahead


def _waymarks(canvas: Canvas, prepared: PreparedMap) -> None:
    """Each goes on its place's shore if it has one, and otherwise in a corner."""
    used: dict[str, int] = defaultdict(int)
    for number, link in prepared.long_routes.items():
        for name in link.between:
            centre, sides = prepared.layout.centres[name], prepared.layout.cells[name].sides
            shores = [side.middle for side in sides if not side.beyond]
            shores.sort(key=lambda at: -abs((at - centre).imag))
            spots = [*shores, *(centre + (side.path[0] - centre) * 0.82 for side in sides)]
            symbols.waymark(canvas, spots[used[name] % len(spots)], 0.11, number, link.crossing)
            used[name] += 1
