"""Reading and checking map.yaml."""

from typing import Annotated

from pydantic import Field

from adjudicator.core.names import listed
from adjudicator.core.problems import Problem
from adjudicator.core.tree import Node
from adjudicator.documents.models import Entry, Name, Reader
from adjudicator.rulesets.common.board import Hex, distances, touching
from adjudicator.rulesets.sectors.pieces import Board

MAP_FILE = "state/map.yaml"
MOST_TILES = 2000

_Coordinate = Annotated[int, Field(ge=-999, le=999)]


class _Tile(Entry):
    hex: Annotated[list[_Coordinate], Field(min_length=2, max_length=2)]
    terrain: Name = "plains"


class _Map(Entry):
    aliases = {"territories": "tiles"}

    tiles: Annotated[dict[Name, _Tile], Field(min_length=2, max_length=MOST_TILES)]


def read_map(tree: Node, problems: list[Problem]) -> Board | None:
    reader = Reader(MAP_FILE, problems)
    if (found := reader.read(tree, _Map)) is None:
        return None
    on_hex: dict[Hex, str] = {}
    for name, tile in found.tiles.items():
        if (other := on_hex.setdefault((tile.hex[0], tile.hex[1]), name)) != name:
            reader.complain(f"{other} is on hex {tile.hex} too. Move one.", tile.line("hex"))
    if len(on_hex) < len(found.tiles):
        return None
    hexes = dict(sorted((name, at) for at, name in on_hex.items()))
    board = Board(
        hexes, {name: found.tiles[name].terrain.lower() for name in hexes}, touching(hexes)
    )
    joined = distances(board.neighbours, next(iter(found.tiles)))
    if island := min([name for name in hexes if name not in joined], sorted(joined), key=len):
        reader.complain(
            f"{listed(island[:5])} cannot be reached from the rest of the map. Move a hex, or add "
            "one, so that they touch.",
            found.tiles[island[0]].line(),
        )
    return board
