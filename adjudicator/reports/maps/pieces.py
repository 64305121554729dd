"""Draw a map's foreground: names, arms, buildings, troops, moves and battles."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence

from adjudicator.core.charts import Army, Fight, Place
from adjudicator.core.frozen import frozen
from adjudicator.reports.maps import arrows, crop, symbols
from adjudicator.reports.maps.canvas import Canvas
from adjudicator.reports.maps.crop import Sheet
from adjudicator.reports.maps.heraldry import arms
from adjudicator.reports.maps.layout import Box, Layout
from adjudicator.reports.maps.prepared_map import PreparedMap

NAME_ROOM = 0.86
_TOP, _NAME, _TROOPS = -0.285j, -0.045j, 0.19j
"""A place's three rows, from its centre."""
_FLAG_HEIGHT = 0.2
_MOST_BUILDINGS = 3
_MOST_FLAGS = 4


@frozen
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
        symbols.route(canvas, *layout.span(*link.between, 0.13), link.crossing)
    # Arrows go on first, so that where there is no clear way they pass under the rest.
    taken = [box for place in here.places for box in _room(layout, place, troops, fought)]
    clashes = [(_between(layout, *it.places), it) for it in here.fights if len(it.places) > 1]
    taken += (Box.around([at], 0.12 + 0.12j) for at, _ in clashes)
    for move, tail, tip in arrows.lay_out(layout, here.movements, taken):
        symbols.arrow(canvas, tail, tip, move.gait)
    _waymarks(canvas, prepared, sheet)
    for place in here.places:
        _heading(canvas, prepared, place, fought.get(place.name))
    for name, found in troops.items():
        _troops(canvas, prepared, layout.centres[name] + _TROOPS, found[:_MOST_FLAGS])
    for at, fight in clashes:
        canvas.stamp(at, 0.135, symbols.swords, fight.decided)


def _room(
    layout: Layout, place: Place, troops: Mapping[str, list[Stack]], fought: Container[str]
) -> Iterator[Box]:
    """Roughly what a place's three rows cover."""
    centre = layout.centres[place.name]
    yield Box.around([centre + _NAME], complex(min(NAME_ROOM / 2, 0.05 * len(place.name)), 0.08))
    if count := bool(place.owner) + len(place.buildings) + (place.name in fought):
        yield Box.around([centre + _TOP], complex(min(0.115 * count, 0.34), 0.11))
    if place.capital or place.taken:
        shield = centre + _TOP - (count - 1) / 2 * min(0.23, 0.68 / max(count, 1))
        yield Box.around([shield - 0.04j], 0.13 + 0.16j)
    if place.name in troops:
        lowest = 0.175j if troops[place.name][1:] else 0
        yield Box.around([centre + _TROOPS, centre + _TROOPS + lowest], 0.32 + 0.11j)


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


def _between(layout: Layout, here: str, there: str) -> complex:
    """On the border of two places, below the line of their names."""
    start, end = layout.centres[here], layout.centres[there]
    return (start + end) / 2 + 0.14j * ((end - start).real / abs(end - start)) ** 4


def _waymarks(canvas: Canvas, prepared: PreparedMap, sheet: Sheet) -> None:
    """Each goes on its place's shore if it has one, and otherwise in a corner."""
    used: dict[str, int] = defaultdict(int)
    for number, link in prepared.long_routes.items():
        for name in link.between:
            centre, sides = prepared.layout.centres[name], prepared.layout.cells[name].sides
            if not sheet.shows(centre):
                continue
            shores = [side.middle for side in sides if not side.beyond]
            shores.sort(key=lambda at: -abs((at - centre).imag))
            spots = [*shores, *(centre + (side.path[0] - centre) * 0.82 for side in sides)]
            symbols.waymark(canvas, spots[used[name] % len(spots)], 0.11, number, link.crossing)
            used[name] += 1
