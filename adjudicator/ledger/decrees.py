"""Decrees: the GM's rulings, withdrawals and edits, which change the position between steps."""

from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.seals import Seals
from adjudicator.ledger.table import Table


@frozen
class Decree:
    act: str
    words: str = ""
    reason: str = ""


@frozen
class DecreeRecord:
    decree: Decree
    state: str | None
    """None, like `events`, for one that followed its step's resolution."""
    events: str | None
    release: str
    id: int = 0
    """0 until it is stored."""


class Decrees(Table):
    def add(self, step: int, record: DecreeRecord, now: datetime) -> None:
        outcome = {"state": record.state, "events": record.events, "release": record.release}
        id_ = self._insert("decrees", step=step, made_at=now, **vars(record.decree), **outcome)
        Seals(self._db).seal("decrees", id_)

    def of(self, step: int) -> list[DecreeRecord]:
        rows = self._run(
            "SELECT act, words, reason, state, events, release, id FROM decrees "
            "WHERE step = ? AND NOT void ORDER BY id",
            step,
        )
        return [DecreeRecord(Decree(*row[:3]), *row[3:]) for row in rows]

    def last(self, act: str) -> Decree | None:
        sql = "SELECT act, words, reason FROM decrees WHERE act = ? AND NOT void ORDER BY id DESC"
        return next((Decree(*row) for row in self._run(f"{sql} LIMIT 1", act).fetchall()), None)

    def with_act(self, *acts: str) -> list[Decree]:
        marks = ", ".join("?" * len(acts))
        sql = f"SELECT act, words, reason FROM decrees WHERE act IN ({marks}) AND NOT void"
        return [Decree(*row) for row in self._run(f"{sql} ORDER BY id", *acts)]

    def void_after(self, step: int) -> list[Decree]:
        """Void those that followed the step's resolution, and return them."""
        return self._void("(step > ?1 OR step = ?1 AND state ISNULL)", step)

    def void_last(self, step: int) -> list[Decree]:
        return self._void("id = (SELECT max(id) FROM decrees WHERE step = ? AND NOT void)", step)

    def _void(self, which: str, step: int) -> list[Decree]:
        where = f"WHERE NOT void AND {which}"
        rows = self._run(f"SELECT act, words, reason FROM decrees {where}", step).fetchall()
        self._run(f"UPDATE decrees SET void = 1 {where}", step)
        return [Decree(*row) for row in rows]
