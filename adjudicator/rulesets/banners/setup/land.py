"""Reading and checking map.yaml."""

from typing import Annotated

from pydantic import Field

from adjudicator.core.names import Names, listed, quoted
from adjudicator.core.problems import Problem
from adjudicator.core.tree import Node, Pairs
from adjudicator.documents.models import Entry, Name, Reader, Whole, child, known, one_of
from adjudicator.rulesets.banners.picks import PICKS
from adjudicator.rulesets.banners.pieces import Board, Border, Pick, Territory
from adjudicator.rulesets.common.board import Hex, distances, touching

MAP_FILE = "state/map.yaml"
MOST_TERRITORIES = 5000

Place = Annotated[str, known("territory")]
_BORDERS = Names(
    "a kind of border",
    {border.value: border for border in Border}
    | {"river": Border.WATER, "mountains": Border.MOUNTAIN},
)


_TWO = Field(min_length=2, max_length=2)
_Hex = Annotated[list[Annotated[int, Field(ge=-999, le=999)]], _TWO]
_Position = Annotated[list[Annotated[int, Field(ge=-99_999, le=99_999)]], _TWO]


class _Territory(Entry):
    aliases = {"neighbors": "neighbours"}

    hex: _Hex | None = None
    position: _Position | None = None
    neighbours: tuple[Place, ...] = ()
    terrain: Name = "plains"
    size: Annotated[Whole, Field(ge=1, le=20_000)]
    castle: bool = False
    picks: dict[Annotated[Pick, one_of(PICKS)], Whole] = Field(default_factory=dict)


class _Border(Entry):
    between: Annotated[list[Place], _TWO]
    kind: Annotated[Border, one_of(_BORDERS)]


class _Map(Entry):
    territories: Annotated[dict[Name, _Territory], Field(min_length=2, max_length=MOST_TERRITORIES)]
    borders: tuple[_Border, ...] = ()


def territory_names(tree: Node) -> Names[str] | None:
    """Taken from the raw file, so that names can be checked even if its entries have faults."""
    territories = child(tree, "territories")
    if not isinstance(territories, Pairs):
        return None
    return Names.of("a territory", (" ".join(key.text.split()) for key, _ in territories.pairs))


def read_map(tree: Node, problems: list[Problem]) -> tuple[Board, dict[str, Territory]] | None:
    reader = Reader(MAP_FILE, problems, territory=territory_names(tree))
    found = reader.read(tree, _Map)
    if found is None:
        return None
    entries = dict(sorted(found.territories.items()))
    faults = len(problems)
    key = (
        "hex" if 2 * sum(e.hex is not None for e in entries.values()) > len(entries) else "position"
    )
    spots = _spots(found, key, reader)
    hexes, positions = (spots, {}) if key == "hex" else ({}, spots)
    placed = len(problems) == faults
    borders = _borders(hexes, found, reader)
    if placed:
        _check_connected(borders, found, reader)
    terrain = {name: entry.terrain.lower() for name, entry in entries.items()}
    board = Board(hexes, terrain, borders, positions)
    return board, {
        name: Territory(entry.size, {p: n for p in Pick if (n := entry.picks.get(p))}, entry.castle)
        for name, entry in entries.items()
    }


def _spots(found: _Map, key: str, reader: Reader) -> dict[str, Hex]:
    """Each territory's hex or position, whichever the map goes by."""
    spots, occupants = dict[str, Hex](), dict[Hex, str]()
    for name, entry in found.territories.items():
        spot = getattr(entry, key)
        if spot is None or (entry.hex and entry.position):
            reader.complain(
                f'Give {name} a "{key}" of two numbers, such as [2, 1]. A map has a hex for '
                "every territory, or a position for every one.",
                entry.line(),
            )
            continue
        spots[name] = (spot[0], spot[1])
        if (first := occupants.setdefault(spots[name], name)) != name:
            reader.complain(f"{first} has the {key} {spot} too. Move one.", entry.line(key))
    return dict(sorted(spots.items()))


def _borders(hexes: dict[str, Hex], found: _Map, reader: Reader) -> dict[str, dict[str, Border]]:
    """A neighbour need be listed on one side only."""
    touches = touching(hexes)
    borders = {
        name: dict.fromkeys(touches.get(name, ()), Border.LAND)
        for name in sorted(found.territories)
    }
    for name, entry in found.territories.items():
        for other in entry.neighbours:
            if other == name:
                reader.complain(
                    f"{name} is listed as its own neighbour. Take it out.", entry.line("neighbours")
                )
            borders[name][other] = borders[other][name] = Border.LAND
    stated: dict[frozenset[str], _Border] = {}
    for border in found.borders:
        one, other = border.between
        if one == other:
            reader.complain(f"{quoted(one)} is named twice. Name two territories.", border.line())
        elif (first := stated.setdefault(frozenset(border.between), border)) is not border:
            reader.complain(f"This border is also on line {first.line()}. Keep one.", border.line())
        else:
            borders[one][other] = borders[other][one] = border.kind
    return {name: dict(sorted(near.items())) for name, near in borders.items()}


def _check_connected(borders: dict[str, dict[str, Border]], found: _Map, reader: Reader) -> None:
    first = next(iter(found.territories))
    reached = distances(borders, first)
    apart = [name for name in found.territories if name not in reached]
    if apart:
        if len(apart) > len(reached):
            apart, first = list(reached), apart[0]
        reader.complain(
            f"No borders lead from {listed(apart[:5])} to {first}. Join them with a hex or a "
            'neighbour, or add a sea route under "borders:".',
            found.territories[apart[0]].line(),
        )
