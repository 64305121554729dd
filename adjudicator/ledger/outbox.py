"""Mail owed: queued whole, in the transaction that owes it, and marked once it has left."""

from dataclasses import dataclass
from datetime import datetime

from adjudicator.ledger.table import Table


@dataclass(frozen=True)
class Queued:
    id: int
    kind: str
    participant: str
    recipient: str
    error: str
    """Why the last attempt to send it failed."""


class Outbox(Table):
    def next_id(self) -> int:
        return int(self._run("SELECT coalesce(max(id), 0) + 1 FROM outbox").fetchone()[0])

    def add(
        self, step: int, kind: str, participant: str, recipient: str, raw: bytes, now: datetime
    ) -> None:
        self._insert(
            "outbox",
            step=step,
            kind=kind,
            participant=participant,
            recipient=recipient,
            queued_at=now,
            raw=raw,
        )

    def unsent(self) -> list[Queued]:
        columns = "id, kind, participant, recipient, error"
        rows = self._run(f"SELECT {columns} FROM outbox WHERE sent_at IS NULL ORDER BY id")
        return [Queued(*row) for row in rows]

    def raw(self, letter: int) -> bytes:
        return bytes(self._run("SELECT raw FROM outbox WHERE id = ?", letter).fetchone()[0])

    def mark_sent(self, letter: int, now: datetime) -> None:
        self._run("UPDATE outbox SET sent_at = ?, error = '' WHERE id = ?", now, letter)

    def mark_failed(self, letter: int, error: str) -> None:
        self._run("UPDATE outbox SET error = ? WHERE id = ?", error, letter)
