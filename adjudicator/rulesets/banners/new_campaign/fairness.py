"""Scoring capitals for fairness, by the land and wealth that each reaches first."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from adjudicator.rulesets.banners.pieces import Border

P = TypeVar("P", bound=Hashable)

REACH = 3
"""Seasons: a realm's first spring, summer and autumn."""
_SEASONS = {Border.LAND: 1, Border.WATER: 2, Border.SEA: 2}


def seasons_from(borders: Mapping[P, Mapping[P, Border]], start: P) -> dict[P, int]:
    """How soon a banner that cannot tunnel gets to each place within reach."""
    found = {start: 0}
    for season in range(REACH):
        for here in [place for place, time in found.items() if time == season]:
            for there, border in borders[here].items():
                arrival = season + _SEASONS.get(border, REACH + 1)
                if arrival < found.get(there, REACH + 1):
                    found[there] = arrival
    return found


def claims(
    borders: Mapping[P, Mapping[P, Border]], capitals: Sequence[P]
) -> dict[P, dict[P, Fraction]]:
    """Each capital's share of the places that it reaches first. A dead heat divides a place."""
    arrivals: dict[P, dict[P, int]] = {}
    for capital in capitals:
        for place, time in seasons_from(borders, capital).items():
            arrivals.setdefault(place, {})[capital] = time
    shares: dict[P, dict[P, Fraction]] = {capital: {} for capital in capitals}
    for place, times in arrivals.items():
        soonest = min(times.values())
        first = [capital for capital, time in times.items() if time == soonest]
        for capital in first:
            shares[capital][place] = Fraction(1, len(first))
    return shares


def room(claim: Mapping[P, Fraction]) -> Fraction:
    return sum(claim.values(), Fraction(0))


def wealth(claim: Mapping[P, Fraction], sizes: Mapping[P, int]) -> Fraction:
    return sum((share * sizes[place] for place, share in claim.items()), Fraction(0))


def spread(values: Iterable[Fraction]) -> Fraction:
    """How far the greatest is above the least, as a share of the least."""
    ordered = sorted(values)
    return ordered[-1] / ordered[0] - 1
