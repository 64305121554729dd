"""The players' write-ups and photographs. A rollback leaves them."""

from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table


class Status(StrEnum):
    STANDING = "standing"
    WITHDRAWN = "withdrawn"
    TAKEN_DOWN = "taken down"


@frozen
class Story:
    """A write-up, or else one photograph."""

    id: int
    turn: int
    """It is published as this turn ends."""
    writer: str
    battle: str
    """Its number. Empty if it is about none."""
    place: str
    text: str
    """Empty for a photograph."""
    status: Status


class Stories(Table):
    def add(self, turn: int, writer: str, battle: str, place: str, content: str | bytes) -> int:
        """`content` is a text, or a JPEG file."""
        columns = {"text": content} if isinstance(content, str) else {"photograph": content}
        about = {"turn": turn, "writer": writer, "battle": battle, "place": place}
        return self._insert("stories", status=Status.STANDING, **about, **columns)

    def mark(self, id_: int, status: Status) -> None:
        self._run("UPDATE stories SET status = ? WHERE id = ?", status, id_)

    def all(self) -> list[Story]:
        return self._select("1")

    def standing(self) -> list[Story]:
        return self._select("status = ?", Status.STANDING)

    def same(self, content: str | bytes) -> Story | None:
        """The one with just this content, unless its writer withdrew it."""
        column = "text" if isinstance(content, str) else "photograph"
        rows = self._select(f"{column} = ? AND status != ?", content, Status.WITHDRAWN)
        return next(iter(rows), None)

    def photograph(self, id_: int) -> bytes:
        return bytes(self._run("SELECT photograph FROM stories WHERE id = ?", id_).fetchone()[0])

    def _select(self, where: str, *values: object) -> list[Story]:
        columns = "id, turn, writer, battle, place, text, status"
        rows = self._run(f"SELECT {columns} FROM stories WHERE {where} ORDER BY id", *values)
        return [
            Story(id_, turn, writer, battle, place, text, Status(status))
            for id_, turn, writer, battle, place, text, status in rows
        ]
