"""Where places lie on the page, and their outlines. The unit is the width of one hex."""

from cmath import pi, rect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import floor, sin, sqrt
from statistics import median

from adjudicator.core.charts import Link, MapChart
from adjudicator.core.frozen import frozen
from adjudicator.reports.maps.canvas import Path

NEAR = 2.6
"""Neighbours farther apart than this need not be on the same sheet."""
_REGION = 0.95
"""How far a place without a hex spreads, if nothing is in its way."""
_WIDEST_GAP = 2.0
_SHORTEST_BORDER = 0.14

_Corners = list[tuple[complex, str | None]]
"""Each corner, and the place across the side that begins there."""


@frozen
class Box:
    low: complex
    high: complex

    @classmethod
    def around(cls, points: Iterable[complex], margin: complex = 0) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(complex(min(xs), min(ys)) - margin, complex(max(xs), max(ys)) + margin)

    @property
    def size(self) -> complex:
        return self.high - self.low

    @property
    def middle(self) -> complex:
        return (self.low + self.high) / 2

    def holds(self, point: complex, margin: complex = 0) -> bool:
        low, high = point - margin - self.low, self.high - point - margin
        return min(low.real, low.imag, high.real, high.imag) > -1e-6

    def meets(self, other: "Box") -> bool:
        one, two = self.high - other.low, other.high - self.low
        return min(one.real, one.imag, two.real, two.imag) > 0


@dataclass(frozen=True, eq=False)
class Side:
    path: Path
    beyond: str | None
    """None on the coast."""

    @property
    def middle(self) -> complex:
        return self.path[len(self.path) // 2]

    @cached_property
    def bounds(self) -> Box:
        return Box.around(self.path)


@frozen
class Cell:
    sides: tuple[Side, ...]

    @cached_property
    def outline(self) -> Path:
        return [point for side in self.sides for point in side.path[:-1]]


@dataclass(frozen=True, eq=False)
class Layout:
    centres: Mapping[str, complex]
    cells: Mapping[str, Cell]
    bounds: Box

    @cached_property
    def spread(self) -> float:
        """The farthest that any place extends from its centre."""
        cells = self.cells.items()
        reaches = (abs(at - self.centres[name]) for name, cell in cells for at in cell.outline)
        return max(reaches, default=0)

    def within(self, box: Box, margin: float) -> list[str]:
        """The places whose centres are in the box, or no more than `margin` outside it."""
        left, right = box.low.real - margin, box.high.real + margin
        top, bottom = box.low.imag - margin, box.high.imag + margin
        centres = self.centres.items()
        return [name for name, at in centres if left < at.real < right and top < at.imag < bottom]

    def border(self, here: str, there: str) -> Side | None:
        """The side that two places share, if it is long enough to be seen."""
        for side in self.cells[here].sides:
            if side.beyond == there and abs(side.path[0] - side.path[-1]) > _SHORTEST_BORDER:
                return side
        return None

    def reach(self, here: str, there: str) -> float:
        """How far one place extends toward another."""
        start = self.centres[here]
        toward = self.centres[there] - start
        turned = [(point - start) / toward * abs(toward) for point in self.cells[here].outline]
        cuts = (
            a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
            for a, b in pairwise([*turned, turned[0]])
            if (a.imag > 0) != (b.imag > 0)
        )
        return max(cuts, default=0)

    def span(self, here: str, there: str, depth: float) -> tuple[complex, complex]:
        """From `depth` inside the edge of one place to as far inside the other."""
        start, end = self.centres[here], self.centres[there]
        ahead = (end - start) / abs(end - start)
        leaves, enters = self.reach(here, there), self.reach(there, here)
        return start + (leaves - depth) * ahead, end - (enters - depth) * ahead

    def is_clear(self, link: Link) -> bool:
        """Whether a straight line between its places misses the middle of every other."""
        start, end = (self.centres[name] for name in link.between)
        turned = ((at - start) / (end - start) for at in self.centres.values())
        return not any(
            0.01 < at.real < 0.99 and abs(at.imag * (end - start)) < 0.36 for at in turned
        )

    def is_far(self, link: Link) -> bool:
        here, there = link.between
        return abs(self.centres[here] - self.centres[there]) > NEAR


def layout_of(chart: MapChart) -> Layout:
    return _layout(tuple(sorted((place.name, place.at) for place in chart.places)), chart.hexes)


@lru_cache(2)
def _layout(places: tuple[tuple[str, tuple[int, int]], ...], hexes: bool) -> Layout:
    if hexes:
        centres = _close_gaps({name: q + rect(r, pi / 3) for name, (q, r) in places})
    else:
        centres = _spaced({name: complex(*at) for name, at in places})
    grid, cells = _Grid(centres), {}
    for name, centre in centres.items():
        near = {other: centres[other] for other in grid.around(centre) if other != name}
        corners = _hexagon(centre, near) if hexes else _region(centre, near)
        cells[name] = Cell(
            tuple(
                Side(
                    _hand_drawn(start, end, 0.012 if hexes else 0.03, coast=beyond is None), beyond
                )
                for (start, beyond), (end, _) in pairwise([*corners, corners[0]])
            )
        )
    points = [point for cell in cells.values() for point in cell.outline]
    return Layout(centres, cells, Box.around(points or [0j], 0.16 + 0.24j))


class _Grid:
    """Finds the places within two units of a point, and some a little farther."""

    def __init__(self, centres: Mapping[str, complex]) -> None:
        self._squares: dict[tuple[int, int], list[str]] = defaultdict(list)
        for name, at in centres.items():
            self._squares[floor(at.real / 2), floor(at.imag / 2)].append(name)

    def around(self, at: complex) -> Iterator[str]:
        x, y = floor(at.real / 2), floor(at.imag / 2)
        for square in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            yield from self._squares.get(square, ())


def _spaced(given: dict[str, complex]) -> dict[str, complex]:
    """Positions in any units, scaled and eased apart until each has room for its name."""
    points = set(given.values())
    nearest = [min((abs(a - b) for b in points if b != a), default=1) for a in points]
    unit = median(nearest or [1])
    # The nudge parts places that were given the same position.
    centres = {name: at / unit + rect(0.001, n) for n, (name, at) in enumerate(given.items())}
    centres = _close_gaps(centres)
    for _ in range(60):
        grid, crowded = _Grid(centres), False
        for name in centres:
            for other in grid.around(centres[name]):
                apart = centres[name] - centres[other]
                if name < other and abs(apart) < 0.98:
                    push = apart / abs(apart) * (1.02 - abs(apart)) / 2
                    centres[name] += push
                    centres[other] -= push
                    crowded = True
        if not crowded:
            break
    return centres


def _close_gaps(centres: dict[str, complex]) -> dict[str, complex]:
    """Narrow any wide belt of empty sea, so that one far island does not shrink the rest."""

    def closed(values: Iterable[float]) -> dict[float, float]:
        ordered = sorted(set(values))
        moved = dict.fromkeys(ordered[:1], 0.0)
        for before, value in pairwise(ordered):
            moved[value] = moved[before] + min(value - before, _WIDEST_GAP)
        return moved

    xs = closed(at.real for at in centres.values())
    ys = closed(at.imag for at in centres.values())
    return {name: complex(xs[at.real], ys[at.imag]) for name, at in centres.items()}


def _hexagon(centre: complex, near: Mapping[str, complex]) -> _Corners:
    corners: _Corners = []
    for turn in range(6):
        next_door = centre + rect(1, turn * pi / 3)
        beyond = next((name for name, at in near.items() if abs(at - next_door) < 0.01), None)
        corners.append((centre + rect(1 / sqrt(3), (turn - 0.5) * pi / 3), beyond))
    return corners


def _region(centre: complex, near: Mapping[str, complex]) -> _Corners:
    """The ground around a centre that is nearer to it than to any other."""
    corners: _Corners = [(centre + rect(_REGION, turn * pi / 8), None) for turn in range(16)]
    for name, other in near.items():
        middle, toward = (centre + other) / 2, (other - centre).conjugate()
        kept: _Corners = []
        for (start, beyond), (end, _) in pairwise([*corners, corners[0]]):
            over, end_over = ((start - middle) * toward).real, ((end - middle) * toward).real
            if over <= 0:
                kept.append((start, beyond))
            if (over <= 0) != (end_over <= 0):
                cut = start + (end - start) * over / (over - end_over)
                kept.append((cut, name if over <= 0 else beyond))
        corners = kept
    return corners


def _hand_drawn(start: complex, end: complex, waver: float, coast: bool) -> Path:
    """A side as a hand would draw it. The cells on both sides of it waver alike."""
    steps = 6 if abs(end - start) > 0.45 else 4 if abs(end - start) > 0.2 else 2
    path = []
    for step in range(steps + 1):
        at = start + (end - start) * step / steps
        x, y = at.real, at.imag
        at += waver * complex(sin(9 * y + 2 * x) + sin(4 * y), sin(8 * x - 3 * y) + sin(5 * x))
        if coast and 0 < step < steps:
            swell = 0.07 + 0.035 * sin(17 * x + 5 * y) + 0.035 * sin(13 * y - 7 * x)
            at -= (end - start) * 1j * swell
        path.append(at)
    return path
