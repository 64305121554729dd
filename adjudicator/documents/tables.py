"""CSV as spreadsheets save it: any separator, any order of columns, and titles above them."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Pairs, Text
from adjudicator.documents.compose import MOST_FILE_BYTES
from adjudicator.documents.text import plain_lines, refuse_oversize

Headings = Mapping[str, Sequence[str]]
"""Each column that is wanted, and the headings that may mean it, the likeliest first."""

_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 20
_MOST_COLUMNS = 200
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)( points| pts)?")


@frozen
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@frozen
class Table:
    columns: Mapping[str, int]
    """Where each wanted column is. Empty if the file has no row of headings."""
    rows: Sequence[Row]
    total: Row | None = None
    """The last row that adds up the others, which is not among them."""

    def entries(self) -> Iterator[Pairs]:
        """Each row as the mapping that it would be in YAML, for a Reader."""
        for row in self.rows:
            cells = ((key, row.cell(column)) for key, column in self.columns.items())
            pairs = tuple(
                (Text(row.line, key), Text(row.line, cell)) for key, cell in cells if cell
            )
            if pairs:
                yield Pairs(row.line, pairs)


def read_table(text: str, headings: Headings) -> Table:
    """The separator is the one that shows the most headings, or else splits the most rows."""
    refuse_oversize(text, MOST_FILE_BYTES)
    readings = []
    for separator in _SEPARATORS:
        rows = _rows(text, separator)
        scores = [len(_candidates(row, headings)) for row in rows[:_MOST_TITLE_ROWS]]
        best = max(scores, default=0)
        top = scores.index(best) if best >= 2 else None
        split = sum(len(row.cells) > 1 for row in rows)
        readings.append(((best if best >= 2 else 0, split), rows, top))
    _, rows, top = max(readings, key=lambda reading: reading[0])
    if top is None:
        return Table({}, rows)
    header = rows[top]
    body = [row for row in rows[top + 1 :] if row.cells != header.cells]
    for row in body:
        if any(row.cells[len(header.cells) :]):
            raise Refusal(
                "This row has more cells than there are headings. Give each column a heading, "
                "and put quotes round a cell that has a comma in it.",
                row.line,
            )
    totals = [row for row in body if _is_total(row)]
    kept = [row for row in body if not _is_total(row)]
    return Table(_columns(header, headings), kept, totals[-1] if totals else None)


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            tidy = tuple(" ".join(" ".join(plain_lines(c)).split()) for c in cells[:_MOST_COLUMNS])
            if any(tidy[1:]) or (any(tidy) and not tidy[0].startswith("#")):
                rows.append(Row(line, tidy))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("This cannot be read as CSV. Save the sheet again as CSV.", line) from None
    return rows


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(_words(next(filter(None, row.cells)))))


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:100]))))


def _candidates(row: Row, headings: Headings) -> dict[str, list[tuple[tuple[bool, int], int]]]:
    """For each wanted column, the cells that might head it, each with a rank: lowest is best.

    A cell that is no heading outright goes by the longest that it contains.
    """
    found: dict[str, list[tuple[tuple[bool, int], int]]] = {}
    if any("@" in cell or (cell.isdigit() and len(cell) > 1) for cell in row.cells):
        return found
    for column, cell in enumerate(row.cells):
        words = _words(cell)
        fits = [
            (not whole, heading == "name", -len(heading), rank, key)
            for key, spellings in headings.items()
            for rank, heading in enumerate(spellings)
            if (whole := heading.replace(" ", "") == words.replace(" ", ""))
            or (len(heading) > 2 and f" {heading} " in f" {words} ")
        ]
        if fits:
            partial, _, _, rank, key = min(fits)
            found.setdefault(key, []).append(((partial, rank), column))
    return found


def _columns(header: Row, headings: Headings) -> dict[str, int]:
    columns = {}
    for key, candidates in _candidates(header, headings).items():
        (rank, columns[key]), *others = sorted(candidates)
        if others and others[0][0] == rank:
            one, other = header.cells[columns[key]], header.cells[others[0][1]]
            raise Refusal(
                f"Both {quoted(one)} and {quoted(other)} could be the column for {key}. "
                "Rename the one that is not.",
                header.line,
            )
    return columns


def cell_items(cell: str) -> list[str]:
    """A list typed into one cell."""
    return [item.strip() for item in re.split(r"[,;/|]", cell) if item.strip()]
