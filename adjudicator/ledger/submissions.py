"""What participants have sent, and which of it the files under orders/ show."""

from dataclasses import dataclass
from datetime import datetime

from adjudicator.ledger.table import Table, moment


@dataclass(frozen=True)
class Submission:
    id: int
    arrived_at: datetime
    document: str | None
    """The orders in force after it. None while nothing that was sent could be read."""
    unsettled: bool
    """It had problems, so its sender is awaited until the deadline."""
    by_bot: bool


@dataclass(frozen=True)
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
        by_bot: bool = False,
    ) -> int:
        return self._insert(
            "submissions",
            step=step,
            participant=participant,
            message=message,
            arrived_at=arrived_at,
            typed=typed,
            document=document,
            unsettled=unsettled,
            by_bot=by_bot,
        )

    def latest(self, step: int) -> dict[str, Submission]:
        """Each participant's last submission for a step."""
        rows = self._run(
            "SELECT participant, max(id), arrived_at, document, unsettled, by_bot "
            "FROM submissions WHERE step = ? GROUP BY participant ORDER BY participant",
            step,
        )
        return {
            name: Submission(id_, moment(arrived_at), document, bool(unsettled), bool(by_bot))
            for name, id_, arrived_at, document, unsettled, by_bot in rows
        }

    def last_id(self) -> int:
        return int(self._run("SELECT coalesce(max(id), 0) FROM submissions").fetchone()[0])

    def typed_by(self, participant: str, most: int) -> list[str]:
        """What they have typed, in any step, the latest first."""
        sql = "SELECT typed FROM submissions WHERE participant = ? ORDER BY id DESC LIMIT ?"
        return [typed for (typed,) in self._run(sql, participant, most)]

    def arrivals(self, step: int) -> list[datetime]:
        """When each submission of a person's came."""
        sql = "SELECT arrived_at FROM submissions WHERE step = ? AND NOT by_bot"
        return [moment(at) for (at,) in self._run(sql, step)]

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

    def files(self) -> dict[str, FileRecord]:
        rows = self._run("SELECT path, digest, submission FROM order_files")
        return {path: FileRecord(digest, submission) for path, digest, submission in rows}

    def note_file(self, path: str, record: FileRecord) -> None:
        self._run(
            "REPLACE INTO order_files VALUES (?, ?, ?)", path, record.digest, record.submission
        )

    def forget_file(self, path: str) -> None:
        self._run("DELETE FROM order_files WHERE path = ?", path)
