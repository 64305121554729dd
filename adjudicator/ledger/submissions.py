"""Submitted orders, requests to wait, and the digests of the files under orders/."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table, moment

SENT_ORDERS = """(
    SELECT * FROM submissions AS this
    WHERE document NOTNULL AND NOT by_bot AND (unread = '[]' OR document IS NOT (
        SELECT document FROM submissions
        WHERE step = this.step AND participant = this.participant AND id < this.id
        ORDER BY id DESC LIMIT 1
    ))
)"""
"""The rows in which a person sent orders, and not unread text alone."""


@frozen
class Submission:
    id: int
    arrived_at: datetime
    document: str | None
    """The orders in force after it. None while nothing that was sent could be read."""
    unsettled: bool
    """It left a refusal or an open proposal, so its sender is awaited until the deadline."""
    unread: tuple[str, ...]
    """Sentences that name something in the game, and were not read."""
    by_bot: bool
    last_letter: int
    """The outbox's last id when it was added. Its receipt comes after."""


@frozen
class FileRecord:
    digest: str
    submission: int | None


class Submissions(Table):
    def add(
        self,
        step: int,
        participant: str,
        *,
        message: int | None,
        arrived_at: datetime,
        typed: str,
        document: str | None,
        unsettled: bool,
        unread: Sequence[str] = (),
        by_bot: bool = False,
    ) -> int:
        """Add it before queuing its receipt."""
        return self._insert(
            "submissions",
            step=step,
            participant=participant,
            message=message,
            arrived_at=arrived_at,
            typed=typed,
            document=document,
            unsettled=unsettled,
            unread=json.dumps(list(unread)),
            by_bot=by_bot,
            last_letter=self._run("SELECT coalesce(max(id), 0) FROM outbox").fetchone()[0],
        )

    def latest(self, step: int) -> dict[str, Submission]:
        """Each participant's last submission for a step."""
        last = "SELECT max(id) FROM submissions WHERE step = ? GROUP BY participant"
        return dict(self._select(f"id IN ({last}) ORDER BY participant", step))

    def of(self, step: int, participant: str) -> list[Submission]:
        """All of theirs for a step, the earliest first."""
        rows = self._select("step = ? AND participant = ? ORDER BY id", step, participant)
        return [submission for _, submission in rows]

    def last_id(self) -> int:
        return int(self._run("SELECT coalesce(max(id), 0) FROM submissions").fetchone()[0])

    def typed_by(self, participant: str, most: int) -> list[str]:
        """What they have typed, in any step, the latest first."""
        sql = "SELECT typed FROM submissions WHERE participant = ? ORDER BY id DESC LIMIT ?"
        return [typed for (typed,) in self._run(sql, participant, most)]

    def arrivals(self, step: int) -> list[datetime]:
        """Each time that orders came from a person."""
        sql = f"SELECT arrived_at FROM {SENT_ORDERS} WHERE step = ?"
        return [moment(at) for (at,) in self._run(sql, step)]

    def senders(self, step: int, after: int) -> set[str]:
        """Who has sent orders since the submission with that id."""
        sql = f"SELECT participant FROM {SENT_ORDERS} WHERE step = ? AND id > ?"
        return {name for (name,) in self._run(sql, step, after)}

    def forget_bots(self, step: int) -> None:
        self._run("DELETE FROM submissions WHERE step = ? AND by_bot", step)

    def waits(self, step: int) -> list[str]:
        """Who has asked that the step wait for its deadline."""
        sql = "SELECT participant FROM waits WHERE step = ? ORDER BY participant"
        return [name for (name,) in self._run(sql, step)]

    def set_wait(self, step: int, participant: str, wait: bool) -> None:
        if wait:
            self._run("INSERT OR IGNORE INTO waits VALUES (?, ?)", step, participant)
        else:
            self._run("DELETE FROM waits WHERE step = ? AND participant = ?", step, participant)

    def note_newcomer(self, step: int, participant: str) -> None:
        """What was sent from the seat so far was another person's."""
        self._run("REPLACE INTO newcomers VALUES (?, ?, ?)", step, participant, self.last_id())
        self.set_wait(step, participant, False)

    def newcomers(self, step: int) -> set[str]:
        """Who has taken over a seat during the step, and has yet to send orders."""
        sql = "SELECT participant, last_submission FROM newcomers WHERE step = ?"
        rows = self._run(sql, step).fetchall()
        return {name for name, last in rows if name not in self.senders(step, last)}

    def files(self) -> dict[str, FileRecord]:
        rows = self._run("SELECT path, digest, submission FROM order_files")
        return {path: FileRecord(digest, submission) for path, digest, submission in rows}

    def note_file(self, path: str, record: FileRecord) -> None:
        self._run(
            "REPLACE INTO order_files VALUES (?, ?, ?)", path, record.digest, record.submission
        )
        if record.submission:
            self._run("REPLACE INTO order_file_copies VALUES (?, ?, 0)", path, record.digest)

    def outdate_copies(self, path: str) -> None:
        """Mail has replaced every text that the file has had."""
        self._run("UPDATE order_file_copies SET outdated = 1 WHERE path = ?", path)

    def is_outdated(self, path: str, digest: str) -> bool:
        sql = "SELECT 1 FROM order_file_copies WHERE path = ? AND digest = ? AND outdated"
        return bool(self._run(sql, path, digest).fetchall())

    def forget_file(self, path: str) -> None:
        self._run("DELETE FROM order_file_copies WHERE path = ?", path)
        self._run("DELETE FROM order_files WHERE path = ?", path)

    def _select(self, where: str, *values: object) -> Iterator[tuple[str, Submission]]:
        columns = "participant, id, arrived_at, document, unsettled, unread, by_bot, last_letter"
        rows = self._run(f"SELECT {columns} FROM submissions WHERE {where}", *values)
        for name, id_, at, document, unsettled, unread, by_bot, letter in rows:
            sentences = tuple(json.loads(unread))
            row = Submission(
                id_, moment(at), document, bool(unsettled), sentences, bool(by_bot), letter
            )
            yield name, row
