"""What the judge has asked a participant, by the letter that asked it."""

from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table, moment


@frozen
class Asked:
    id: int
    step: int
    letter: int
    number: int
    """Its place among that letter's questions, counting from 1."""
    question: str
    closed: str
    """Why it can no longer be answered. Empty while it can."""
    asked_at: datetime


class Questions(Table):
    def add(
        self, step: int, participant: str, letter: int, number: int, question: str, now: datetime
    ) -> None:
        self._insert(
            "questions",
            step=step,
            participant=participant,
            letter=letter,
            number=number,
            question=question,
            asked_at=now,
        )

    def in_letter(self, letter: int) -> list[Asked]:
        return self._select("letter = ?", letter)

    def open(self, participant: str) -> list[Asked]:
        return self._select("participant = ? AND closed = ''", participant)

    def since(self, participant: str, question: int) -> list[Asked]:
        return self._select("participant = ? AND id > ?", participant, question)

    def last_asked(self, participant: str) -> list[Asked]:
        """Those of the last letter that asked them anything."""
        where = "letter = (SELECT max(letter) FROM questions WHERE participant = ?)"
        return self._select(where, participant)

    def close(self, question: int, why: str) -> None:
        self._run("UPDATE questions SET closed = ? WHERE id = ?", why, question)

    def _select(self, where: str, *values: object) -> list[Asked]:
        columns = "id, step, letter, number, question, closed, asked_at"
        sql = f"SELECT {columns} FROM questions WHERE {where}"
        rows = self._run(f"{sql} ORDER BY id", *values)
        return [
            Asked(id_, step, letter, number, question, closed, moment(at))
            for id_, step, letter, number, question, closed, at in rows
        ]
