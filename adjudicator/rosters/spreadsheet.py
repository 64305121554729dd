"""Read an army list from CSV."""

from pathlib import PurePath

from adjudicator.core.problems import BadFiles
from adjudicator.core.rosters import Roster
from adjudicator.documents.models import Reader
from adjudicator.documents.tables import read_table
from adjudicator.documents.unit_rows import UNIT_HEADINGS, UnitRow, figure


def read(text: str, file: str) -> Roster | None:
    """None if it has not the headings of one."""
    table = read_table(text, UNIT_HEADINGS | {"unit": (*UNIT_HEADINGS["unit"], "name")})
    if "unit" not in table.columns or not table.columns.keys() & {"points", "each"}:
        return None
    reader = Reader(file, [])
    rows = [reader.read(entry, UnitRow) for entry in table.entries()]
    if reader.problems:
        raise BadFiles(reader.problems)
    total = figure(table.total.cell(table.columns.get("points"))) if table.total else ""
    units = tuple(row.as_unit() for row in rows if row)
    stated = int(total) if total.isdecimal() and len(total) < 10 else None
    return Roster(PurePath(file).stem, "CSV", units, stated)
