"""map.yaml."""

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


class _Territory(Entry):
    hex: Annotated[list[Annotated[int, Field(ge=-999, le=999)]], Field(min_length=2, max_length=2)]
    terrain: Name = "plains"
    size: Annotated[Whole, Field(ge=1, le=20_000)]
    castle: bool = False
    picks: dict[Annotated[Pick, one_of(PICKS)], Whole] = Field(default_factory=dict)


class _Border(Entry):
    between: Annotated[list[Place], Field(min_length=2, max_length=2)]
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
    hexes = _hexes(found, reader)
    borders = _borders(hexes, found, reader)
    if len(set(hexes.values())) == len(hexes):
        _check_connected(borders, found, reader)
    board = Board(hexes, {name: entry.terrain.lower() for name, entry in entries.items()}, borders)
    return board, {
        name: Territory(entry.size, {p: n for p in Pick if (n := entry.picks.get(p))}, entry.castle)
        for name, entry in entries.items()
    }


def _hexes(found: _Map, reader: Reader) -> dict[str, Hex]:
    hexes, occupants = dict[str, Hex](), dict[Hex, str]()
    for name, entry in found.territories.items():
        hexes[name] = (entry.hex[0], entry.hex[1])
        if (first := occupants.setdefault(hexes[name], name)) != name:
            reader.complain(f"{first} is on hex {entry.hex} too. Move one.", entry.line("hex"))
    return dict(sorted(hexes.items()))


def _borders(hexes: dict[str, Hex], found: _Map, reader: Reader) -> dict[str, dict[str, Border]]:
    borders = {name: dict.fromkeys(near, Border.LAND) for name, near in touching(hexes).items()}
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
            f"No borders lead from {listed(apart[:5])} to {first}. Move a hex so that it touches "
            'the rest, or add a sea route under "borders:".',
            found.territories[apart[0]].line(),
        )
