"""Laying out a map that has only borders: a position for each place."""

from collections.abc import Collection, Mapping
from itertools import count

from adjudicator.rulesets.common.board import distances

_SCALE = 12
_NEAREST = 10
"""No two places share a square of this side."""


def lay_out(neighbours: Mapping[str, Collection[str]]) -> dict[str, tuple[int, int]]:
    """A place goes by its distances from the two ends of the map, and from its two flanks.

    Every border must be listed from both sides. Places that are cut off gather in the middle.
    """
    places = sorted(neighbours)

    def furthest(*starts: str) -> str:
        away = distances(neighbours, *starts)
        return max(sorted(away), key=away.__getitem__)

    def axis(one: str, other: str) -> dict[str, int]:
        first, second = distances(neighbours, one), distances(neighbours, other)
        rough = {p: _SCALE * (first.get(p, 0) - second.get(p, 0)) for p in places}
        near = {p: [p, *neighbours[p]] for p in places}
        return {p: (rough[p] + sum(rough[n] for n in near[p]) // len(near[p])) // 2 for p in places}

    west = furthest(places[0])
    east = furthest(west)
    north = furthest(west, east)
    xs, ys = axis(west, east), axis(north, furthest(west, east, north))
    squares: dict[tuple[int, int], str] = {}
    for place in places:
        x, y = xs[place] // _NEAREST, ys[place] // _NEAREST
        choices = ((x + dx, y + reach - dx) for reach in count() for dx in range(reach + 1))
        squares[next(square for square in choices if square not in squares)] = place
    return {place: square for square, place in squares.items()}
