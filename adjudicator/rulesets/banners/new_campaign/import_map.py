"""Building a map from a spreadsheet of territories."""

from typing import Any

from adjudicator.core.names import Names, fold
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.tree import Node, as_node
from adjudicator.documents.models import Reader
from adjudicator.documents.tables import Row, cell_items
from adjudicator.documents.unit_rows import figure
from adjudicator.documents.yaml_writer import Inline
from adjudicator.rulesets.banners.new_campaign.spreadsheets import Sheet
from adjudicator.rulesets.banners.new_campaign.starter_files import map_file
from adjudicator.rulesets.banners.pieces import Board, Border, Pick, Territory
from adjudicator.rulesets.banners.setup.land import read_map
from adjudicator.rulesets.common.board import touching
from adjudicator.rulesets.common.layout import lay_out

Land = tuple[Board, dict[str, Territory]]

_GEOGRAPHY = {"neighbours", "q", "r"}
_BARRIERS = (Border.WATER, Border.SEA, Border.MOUNTAIN)
_TICKS = {"x": "yes", "\u2713": "yes", "castle": "yes"}


def survey(sheet: Sheet, old: Land) -> Land:
    """A sheet that says what borders what is a new map. Any other amends the old one."""
    columns, reader = sheet.table.columns, Reader(sheet.file, [])
    fresh = bool(columns.keys() & _GEOGRAPHY)
    known = Names.of('on the map (a new map needs a "Neighbours" column)', old[1])
    territories, borders = ({}, []) if fresh else _entries(old)
    pairs, lines = [], dict[str, int]()
    barriers: dict[frozenset[str], Node] = {}
    for row in sheet.table.rows:
        name = row.cell(columns["territory"])
        if not fresh and not known.get(name):
            reader.complain(known.complaint(name), row.line)
        elif (first := lines.setdefault(fold(name), row.line)) != row.line:
            reader.complain(f"{name} is also on line {first}. Keep one.", row.line)
        else:
            name = name if fresh else known.find(name)
            entry = _amended(territories.pop(name, {}), row, sheet, reader)
            pairs.append((name, as_node(entry, row.line)))
            for kind in _BARRIERS:
                for other in cell_items(row.cell(columns.get(kind))):
                    border = as_node({"between": [name, other], "kind": kind}, row.line)
                    barriers[frozenset(map(fold, (name, other)))] = border
    kept = [b for b in borders if frozenset(map(fold, b["between"])) not in barriers]
    tree = {"territories": dict(pairs) | territories, "borders": [*kept, *barriers.values()]}
    problems: list[Problem] = []
    land = read_map(as_node(tree, 0), problems)
    reader.problems += [Problem(problem.message, problem.line, sheet.file) for problem in problems]
    if reader.problems or land is None:
        raise BadFiles(reader.problems)
    if fresh and not columns.keys() & set("qrxy"):
        board = land[0]
        return Board({}, board.terrain, board.borders, lay_out(board.borders)), land[1]
    return land


def as_file(land: Land) -> str:
    return map_file(*_entries(land))


def _amended(old: dict[str, Any], row: Row, sheet: Sheet, reader: Reader) -> dict[str, Any]:
    """The entry that map.yaml would have."""
    cells = {key: row.cell(column) for key, column in sheet.table.columns.items()}
    entry = dict(old)
    entry |= {key: cells[key] for key in ("terrain", "size") if cells.get(key)}
    try:
        entry |= {"size": figure(entry["size"])} if "size" in entry else {}
    except ValueError as refusal:
        reader.complain(str(refusal), row.line)
    if "castle" in cells:
        entry["castle"] = _TICKS.get(fold(cells["castle"]), fold(cells["castle"]) or "no")
    entry["picks"] = entry.get("picks", {}) | {p: cells[p] or "0" for p in Pick if p in cells}
    for key, (across, down) in (("hex", "qr"), ("position", "xy")):
        if across in cells or down in cells:
            entry[key] = [cells.get(across, ""), cells.get(down, "")]
    if "neighbours" in cells:
        entry["neighbours"] = cell_items(cells["neighbours"])
    if not entry.keys() & {"hex", "position"}:
        entry["position"] = [row.line, 0]  # Laid out once the borders are known to be sound.
    return entry


def _entries(land: Land) -> tuple[dict[str, Any], list[Inline]]:
    board, territories = land
    touches = touching(board.hexes)
    entries = {}
    for name, territory in territories.items():
        others = tuple(place for place in board.by_land(name) if place not in touches.get(name, ()))
        entry = {
            "hex": board.hexes.get(name),
            "position": board.positions.get(name),
            "terrain": board.terrain[name],
            "size": territory.size,
            "castle": territory.castle,
            "picks": {pick.value: number for pick, number in territory.picks.items()},
            "neighbours": others,
        }
        entries[name] = Inline({key: value for key, value in entry.items() if value})
    return entries, [
        Inline(between=(one, other), kind=border.value)
        for one, near in board.borders.items()
        for other, border in near.items()
        if one < other and border is not Border.LAND
    ]
