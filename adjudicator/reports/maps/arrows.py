"""Find a place for each move's arrow, clear of names, shields, flags and other arrows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from adjudicator.core.charts import Movement
from adjudicator.reports.maps.layout import Box, Layout

_ASIDE = (0.08, -0.08, 0, 0.14, -0.14, 0.2, -0.2, 0.26, -0.26)
"""How far to its right an arrow may lie, with the best first."""
_DEPTHS = ((0.19, 0.19), (0.24, 0.1), (0.16, 0.14), (0.1, 0.22), (0.24, 0.05))
"""How far inside its two places it may begin and end."""


def lay_out(
    layout: Layout, moves: Iterable[Movement], taken: Sequence[Box]
) -> Iterator[tuple[Movement, complex, complex]]:
    """Each move with its arrow's two ends. `taken` is the room that other marks have."""
    taken = list(taken)
    for move in moves:
        tail, tip = _clearest(layout, move, taken)
        taken += (Box.around([at], 0.05 + 0.05j) for at, _ in _outline(tail, tip))
        yield move, tail, tip


def _clearest(layout: Layout, move: Movement, taken: Sequence[Box]) -> tuple[complex, complex]:
    start, end = layout.span(move.origin, move.to, 0)
    ahead = layout.centres[move.to] - layout.centres[move.origin]
    ahead /= abs(ahead)
    area = Box.around([start, end], 0.45 + 0.45j)
    boxes, places = [box for box in taken if box.meets(area)], layout.within(area, 1)

    def is_in(place: str, at: complex) -> bool:
        return all(abs(at - layout.centres[place]) <= abs(at - layout.centres[p]) for p in places)

    costs = {}
    for (back, on), aside in product(_DEPTHS, _ASIDE):
        tail, tip = start + (aside * 1j - back) * ahead, end + (aside * 1j + on) * ahead
        astray = not (is_in(move.origin, tail) and is_in(move.to, tip))
        costs[tail, tip] = astray, _overlap(tail, tip, boxes)
        if not any(costs[tail, tip]):
            break
    return min(costs, key=costs.__getitem__)


def _outline(tail: complex, tip: complex) -> list[tuple[complex, int]]:
    """Some points of an arrow, and how much it matters that each is seen."""
    ahead = (tip - tail) / abs(tip - tail)
    neck = tip - 0.15 * ahead
    head = [(tip, 4), ((tip + neck) / 2, 4), (neck + 0.09j * ahead, 2), (neck - 0.09j * ahead, 2)]
    return [*head, (neck, 2), (neck - 0.08 * ahead, 2), (tail, 1)]


def _overlap(tail: complex, tip: complex, boxes: Sequence[Box]) -> int:
    return sum(
        weight
        for at, weight in _outline(tail, tip)
        for box in boxes
        if box.low.imag < at.imag < box.high.imag and box.low.real < at.real < box.high.real
    )
