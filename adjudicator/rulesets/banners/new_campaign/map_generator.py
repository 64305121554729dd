"""Generating a map's coasts, mountains, rivers and sea routes, with equal room for all."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, count, islice

from adjudicator.core.dice import Dice
from adjudicator.rulesets.banners.new_campaign.fairness import claims, room, spread
from adjudicator.rulesets.banners.pieces import Border
from adjudicator.rulesets.common.board import Hex
from adjudicator.rulesets.common.continents import apart, around, grow, ring, scatter, within

CAPITALS_APART = 3
ROOM_SPREAD = Fraction(12, 100)

_LARGEST_RING = 16
"""In a ring, no realm has more rivals than another. A larger one would be mostly inland sea."""
_LAND_EACH = 11
"""Hexes for each player, before the sea takes some back to even the room."""
_BARRIER_LENGTH = 4
_ROUTES_TRIED = 60

Edge = tuple[Hex, Hex]


class Geography:
    """No change is kept that would stop a banner marching from any hex to any other."""

    def __init__(self, players: int, dice: Dice, in_a_ring: bool) -> None:
        self._dice = dice
        arrange = ring if in_a_ring and players <= _LARGEST_RING else scatter
        self.capitals = arrange(players, CAPITALS_APART, dice)
        self.homelands = {place for capital in self.capitals for place in within(capital, 1)}
        land = grow(self.homelands, _LAND_EACH * players, dice)
        self.borders = {
            place: {near: Border.LAND for near in around(place) if near in land}
            for place in sorted(land)
        }
        self._roads = self._lay_roads()

    def edges(self, kind: Border) -> list[Edge]:
        return [
            (place, other)
            for place, near in self.borders.items()
            for other, border in near.items()
            if border is kind and place < other
        ]

    def is_coast(self, place: Hex) -> bool:
        return any(near not in self.borders for near in around(place))

    def raise_barrier(self, kind: Border, number: int) -> None:
        """A range or a river, which runs inland along the sides of hexes."""
        label = f"{kind}/{number}"
        mouths = [
            (edge, corner)
            for edge in self.edges(Border.LAND)
            for corner in _corners(edge)
            if corner not in self.borders or kind is Border.MOUNTAIN
        ]
        for edge, behind in self._dice.shuffled(label, mouths):
            course = list(islice(self._course(edge, behind, label), _BARRIER_LENGTH))
            if len(course) > 1 and self._set(course, kind):
                return

    def even_room(self) -> None:
        """Sink the outskirts of whoever has most room. At worst, all keep only their homelands."""
        while True:
            shares = claims(self.borders, self.capitals)
            rooms = {capital: room(claim) for capital, claim in shares.items()}
            if spread(rooms.values()) <= ROOM_SPREAD:
                return
            for capital in self.capitals:
                if spread([rooms[capital], min(rooms.values())]) > ROOM_SPREAD:
                    self._sink_one(shares[capital])

    def open_sea_routes(self, most: int) -> None:
        """Across the bays and straits that save most marching, where that favours nobody."""
        crossings = [
            (one, other)
            for one in self.borders
            for other in within(one, 3)
            if one < other and other in self.borders and self._open_water(one, other)
        ]
        marches = {one: self._marches(one) for one in {one for one, _ in crossings}}
        crossings = self._dice.shuffled("sea routes", crossings)
        crossings.sort(key=lambda ends: -marches[ends[0]][ends[1]])
        ports: list[Hex] = []
        for one, other in crossings[:_ROUTES_TRIED]:
            if len(ports) < 2 * most and all(apart(p, e) > 1 for p in ports for e in (one, other)):
                self.borders[one][other] = self.borders[other][one] = Border.SEA
                if self._is_even():
                    ports += [one, other]
                else:
                    del self.borders[one][other], self.borders[other][one]

    def _is_even(self) -> bool:
        return spread(map(room, claims(self.borders, self.capitals).values())) <= ROOM_SPREAD

    def _lay_roads(self) -> set[frozenset[Hex]]:
        """Borders that stay open: all round a capital, and one to each of its nearest rivals."""
        roads = {frozenset((site, near)) for site in self.capitals for near in around(site)}
        for one, other in combinations(self.capitals, 2):
            if apart(one, other) == CAPITALS_APART:
                links = [(a, b) for a in around(one) for b in around(other) if apart(a, b) == 1]
                roads.add(frozenset(self._dice.choose("roads", links)))
        return roads

    def _course(self, edge: Edge, behind: Hex, label: str) -> Iterator[Edge]:
        while self._is_open(edge):
            yield edge
            ahead = next(corner for corner in _corners(edge) if corner != behind)
            banks = self._dice.shuffled(f"{label}/{edge}", edge)
            kept, behind = sorted(banks, key=lambda bank: not self._is_open((bank, ahead)))
            edge = kept, ahead

    def _is_open(self, edge: Edge) -> bool:
        border = self.borders.get(edge[0], {}).get(edge[1])
        return border is Border.LAND and frozenset(edge) not in self._roads

    def _set(self, edges: list[Edge], kind: Border) -> bool:
        for border in (kind, Border.LAND):
            for one, other in edges:
                self.borders[one][other] = self.borders[other][one] = border
            if border is kind and self._is_whole():
                return True
        return False

    def _sink_one(self, claim: Mapping[Hex, Fraction]) -> None:
        """Whatever could be reached only through the sunken hex goes with it."""
        outskirts = self._dice.shuffled("sinking", (claim.keys() & self.borders) - self.homelands)
        if outskirts:
            sunk = min(outskirts, key=lambda place: (-claim[place], len(self.borders[place])))
            for place in self.borders.keys() - self._marches(self.capitals[0], avoiding=sunk):
                for near in self.borders.pop(place):
                    del self.borders[near][place]

    def _is_whole(self) -> bool:
        return len(self._marches(self.capitals[0])) == len(self.borders)

    def _marches(self, start: Hex, avoiding: Hex | None = None) -> dict[Hex, int]:
        found, queue = {start: 0}, [start]
        for here in queue:
            for there, border in self.borders[here].items():
                if border is Border.LAND and there not in found and there != avoiding:
                    found[there] = found[here] + 1
                    queue.append(there)
        return found

    def _open_water(self, one: Hex, other: Hex) -> bool:
        """Whether some shortest way between two hexes is all sea."""
        gap = apart(one, other)
        afloat = [n for n in around(one) if n not in self.borders and apart(n, other) == gap - 1]
        return gap > 1 and any(gap == 2 or self._open_water(near, other) for near in afloat)


def _corners(edge: Edge) -> list[Hex]:
    """The two hexes at the ends of a border."""
    return [near for near in around(edge[0]) if apart(near, edge[1]) == 1]


def geography(players: int, dice: Dice, in_a_ring: bool) -> Geography:
    """The first attempt that has every kind of border."""
    seeds = (b"%d" % dice.face("map", n, 2**128) for n in count())
    attempts = (_attempt(players, Dice(seed), in_a_ring) for seed in seeds)
    return next(land for land in attempts if all(map(land.edges, Border)))


def _attempt(players: int, dice: Dice, in_a_ring: bool) -> Geography:
    land = Geography(players, dice, in_a_ring)
    for number in range((players + 1) // 2):
        land.raise_barrier(Border.MOUNTAIN, number)
        land.raise_barrier(Border.WATER, number)
    land.even_room()
    land.open_sea_routes((players + 1) // 2)
    return land
