"""Generating the shape of a hex map from dice."""

from collections.abc import Collection, Iterable
from itertools import combinations

from adjudicator.core.dice import Dice
from adjudicator.rulesets.common.board import Hex

_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def around(place: Hex) -> list[Hex]:
    return [(place[0] + dq, place[1] + dr) for dq, dr in _STEPS]


def apart(one: Hex, other: Hex) -> int:
    """Steps from one to the other, whatever lies between."""
    dq, dr = one[0] - other[0], one[1] - other[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(place: Hex, steps: int) -> list[Hex]:
    span = range(-steps, steps + 1)
    return [(place[0] + dq, place[1] + dr) for dq in span for dr in span if abs(dq + dr) <= steps]


def in_reading_order(places: Iterable[Hex]) -> list[Hex]:
    return sorted(places, key=lambda place: (place[1], place[0]))


def ring(count: int, gap: int, dice: Dice) -> list[Hex]:
    """Sites in a loop. Each is `gap` steps from its two neighbours, and further from the rest."""
    headings = [
        (gap * q + n * dq, gap * r + n * dr)
        for (q, r), (dq, dr) in zip(_STEPS, _STEPS[2:] + _STEPS[:2], strict=True)
        for n in range(gap)
    ]
    for start in dice.shuffled("ring", range(count * len(headings))):
        sites: list[Hex] = [(0, 0)]
        for n in range(count - 2):
            dq, dr = headings[(start + n * len(headings)) // count % len(headings)]
            sites.append((sites[-1][0] + dq, sites[-1][1] + dr))
        for last in dice.shuffled("last site", headings):
            gaps = [apart(*pair) for pair in combinations([*sites, last], 2)]
            if min(gaps) == gap == apart(last, sites[-1]) and gaps.count(gap) <= count:
                return [*sites, last]
    raise ValueError(f"No loop of {count} sites closes.")


def scatter(count: int, gap: int, dice: Dice) -> list[Hex]:
    """Sites in a cluster. Each is `gap` steps from one earlier site, and further from the rest."""
    sites: list[Hex] = [(0, 0)]
    crowding: dict[Hex, int] = {}
    while len(sites) < count:
        for place in within(sites[-1], gap):
            crowding[place] = crowding.get(place, 0) + (1 if apart(place, sites[-1]) == gap else 2)
        free = [place for place, crowd in crowding.items() if crowd == 1]
        drawn = dice.shuffled(f"sites/{len(sites)}", free)
        sites.append(min(drawn, key=lambda place: sum(apart(place, site) for site in sites) // 3))
    return sites


def grow(land: Collection[Hex], size: int, dice: Dice) -> set[Hex]:
    """Add to the coast until there are `size` hexes. Bays tend to fill before capes lengthen."""
    grown = set(land)
    whims: dict[Hex, int] = {}
    while len(grown) < size:
        shore: dict[Hex, int] = {}
        for near in (near for place in grown for near in around(place) if near not in grown):
            shore[near] = shore.get(near, 0) + 1
            if near not in whims:
                whims[near] = dice.face(f"coast/{near}", 0, 300)
        grown.add(max(shore, key=lambda place: (100 * shore[place] + whims[place], place)))
    return grown
