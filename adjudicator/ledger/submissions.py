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
        )

    def latest(self, step: int) -> dict[str, Submission]:
        """Each participant's last submission for a step."""
        rows = self._run(
            "SELECT participant, max(id), arrived_at, document, unsettled FROM submissions "
            "WHERE step = ? GROUP BY participant ORDER BY participant",
            step,
        )
        return {
            name: Submission(id_, moment(arrived_at), document, bool(unsettled))
            for name, id_, arrived_at, document, unsettled in rows
        }

    def files(self) -> dict[str, FileRecord]:
        rows = self._run("SELECT path, digest, submission FROM order_files")
        return {path: FileRecord(digest, submission) for path, digest, submission in rows}

    def note_file(self, path: str, record: FileRecord) -> None:
        self._run(
            "REPLACE INTO order_files VALUES (?, ?, ?)", path, record.digest, record.submission
        )
