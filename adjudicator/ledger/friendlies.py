"""The friendlies that players have reported. A rollback leaves them, as the games were played."""

from enum import StrEnum

from adjudicator.core.friendlies import Friendly
from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table


class Status(StrEnum):
    REPORTED = "reported"
    CONFIRMED = "confirmed"
    DENIED = "denied"
    WITHDRAWN = "withdrawn"
    STRUCK = "struck"


@frozen
class Reported:
    id: int
    turn: int
    """In which it was confirmed or, until then, reported."""
    reporter: str
    game: Friendly
    status: Status


class Friendlies(Table):
    def add(self, turn: int, reporter: str, game: Friendly) -> None:
        first, second = game.players
        columns = {"first": first, "second": second, "drawn": game.drawn}
        self._insert("friendlies", turn=turn, reporter=reporter, status=Status.REPORTED, **columns)

    def mark(self, id_: int, status: Status) -> None:
        self._run("UPDATE friendlies SET status = ? WHERE id = ?", status, id_)

    def move(self, id_: int, turn: int) -> None:
        self._run("UPDATE friendlies SET turn = ? WHERE id = ?", turn, id_)

    def confirmed(self, turn: int) -> list[Reported]:
        return self._select("status = ? AND turn = ?", Status.CONFIRMED, turn)

    def unanswered(self, since_turn: int) -> list[Reported]:
        return self._select("status = ? AND turn >= ?", Status.REPORTED, since_turn)

    def up_to(self, turn: int) -> list[Reported]:
        return self._select("turn <= ?", turn)

    def _select(self, where: str, *values: object) -> list[Reported]:
        columns = "id, turn, reporter, first, second, drawn, status"
        rows = self._run(f"SELECT {columns} FROM friendlies WHERE {where} ORDER BY id", *values)
        return [
            Reported(id_, turn, reporter, Friendly((first, second), bool(drawn)), Status(status))
            for id_, turn, reporter, first, second, drawn, status in rows
        ]
