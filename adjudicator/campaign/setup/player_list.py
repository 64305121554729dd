"""Read a CSV list of players, from a spreadsheet or a sign-up form."""

import re
from collections.abc import Callable, Sequence

from adjudicator.campaign.settings.seats import SeatEntry, player_seats
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.problems import BadFiles, Refusal, reading_file
from adjudicator.core.tree import Items, Pairs, Text
from adjudicator.documents.models import Reader
from adjudicator.documents.tables import Row, Table, read_table
from adjudicator.documents.text import is_undecided

_HEADINGS = {
    "realm": ("realm", "realm name", "kingdom", "nation", "army name", "warband name", "team"),
    "name": ("name", "player", "player name", "full name", "member", "who", "nickname"),
    "first": ("first name", "forename", "given name", "first"),
    "last": ("last name", "surname", "family name", "last"),
    "email": ("email", "e mail", "email address", "mail", "contact", "address"),
    "army": ("race", "faction", "army", "warband", "warband type", "side", "plays", "playing"),
}
_ADDRESS = re.compile(r"[^\s<>,;:/()]*@[^\s<>;,/()]*")


@frozen
class Player:
    name: str
    addresses: tuple[str, ...] = ()
    """Empty for a seat that nobody has taken yet."""
    army: str | None = None
    person: str = ""
    """Who plays. With no realm, the seat has their name too."""


def read_players(
    text: str, file: str, armies: Names[str] | None, judge: str | None
) -> list[Player]:
    with reading_file(file):
        table = read_table(text, _HEADINGS)
        columns, rows = _identify_columns(table, armies)
    reader = Reader(file, [])
    seats, players = [], []
    for row in rows:
        cells = {key: row.cell(columns.get(key)) for key in _HEADINGS}
        person = cells["name"] or f"{cells['first']} {cells['last']}".strip()
        army = _army(cells["army"], armies, row.line, reader)
        if seat := read_seat(cells["realm"] or person, cells["email"], row.line, reader):
            seats.append(seat)
            players.append(Player(seat.name, tuple(seat.email), army, person))
    player_seats(seats, judge, reader)
    if reader.problems:
        raise BadFiles(reader.problems)
    return players


def read_seat(name: str, email: str, line: int, reader: Reader) -> SeatEntry | None:
    """Checked as campaign.yaml would check it. A cell may hold several addresses."""
    addresses = tuple(Text(line, address) for address in _ADDRESS.findall(email))
    cells = {"name": Text(line, name), "email": Items(line, addresses) if addresses else None}
    pairs = tuple((Text(line, key), cell or Text(line, email)) for key, cell in cells.items())
    return reader.read(Pairs(line, pairs), SeatEntry)


def _army(text: str, armies: Names[str] | None, line: int, reader: Reader) -> str | None:
    if is_undecided(text):
        return None
    if armies and armies.get(text) is None:
        reader.complain(armies.complaint(text), line)
    return armies.get(text) if armies else text


def _identify_columns(
    table: Table, armies: Names[str] | None
) -> tuple[dict[str, int], Sequence[Row]]:
    """Where headings are missing or strange, a column is known by what is in it."""
    columns, rows = dict(table.columns), table.rows
    if not columns:
        start = next((n for n, row in enumerate(rows) if _is_player(row)), len(rows))
        rows = rows[start:]

    def settle(key: str, fits: Callable[[str], object]) -> None:
        if any(fits(row.cell(columns.get(key))) for row in rows):
            return
        width = max((len(row.cells) for row in rows), default=0)
        for column in sorted(set(range(width)) - set(columns.values())):
            if 2 * sum(bool(fits(row.cell(column))) for row in rows) >= len(rows):
                columns[key] = column
                return

    settle("email", lambda cell: "@" in cell)
    if armies:
        settle("army", armies.get)
    if not columns.keys() & {"realm", "name", "first", "last"}:
        settle("name", lambda cell: cell[:1].isalpha())
    if "email" not in columns or not columns.keys() - {"email", "army"}:
        raise Refusal(
            "This is not a list of players. It needs a row for each, with their name in one "
            "column and their email address in another."
        )
    return columns, rows


def _is_player(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and any("@" in cell for cell in row.cells)
