"""Outgoing mail: queued in the transaction that causes it, and marked once it is sent."""

import gzip
import zlib
from collections.abc import Collection
from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.copies import DamagedLedger
from adjudicator.ledger.table import Table, moment, moment_or_none

_ORIGINAL = "SELECT max(coalesce(original, id)) FROM outbox"
_GZIP = b"\x1f\x8b"


@frozen
class Queued:
    id: int
    step: int
    kind: str
    participant: str
    recipient: str
    error: str
    """Why the last attempt to send it failed."""
    refused: bool
    """The server turned down this letter, and would take others."""
    queued_at: datetime
    sent_at: datetime | None


class Outbox(Table):
    def next_id(self) -> int:
        return int(self._run("SELECT coalesce(max(id), 0) + 1 FROM outbox").fetchone()[0])

    def add(
        self,
        step: int,
        kind: str,
        participant: str,
        recipient: str,
        raw: bytes,
        now: datetime,
        message_id: str,
        *,
        form: str | None = None,
        copy_of: int | None = None,
    ) -> None:
        self._insert(
            "outbox",
            step=step,
            kind=kind,
            participant=participant,
            recipient=recipient,
            queued_at=now,
            form=form,
            raw=gzip.compress(raw, compresslevel=1, mtime=0),
            message_id=message_id,
            original=self._run(f"{_ORIGINAL} WHERE id = ?", copy_of).fetchone()[0],
        )

    def by_message_id(self, participant: str, message_id: str) -> int | None:
        """The id of their letter, even a void one. A copy gives that of its original."""
        sql = f"{_ORIGINAL} WHERE participant = ? AND message_id = ?"
        found: int | None = self._run(sql, participant, message_id).fetchone()[0]
        return found

    def unsent(self) -> list[Queued]:
        """Those that are still being tried."""
        return self._select("sent_at ISNULL AND NOT given_up ORDER BY id")

    def given_up(self) -> list[Queued]:
        """Those that are tried no more, unless a later letter has reached the same address."""
        return self._select(
            "sent_at ISNULL AND given_up AND NOT EXISTS (SELECT 1 FROM outbox AS later WHERE "
            "later.id > outbox.id AND later.recipient = outbox.recipient AND later.sent_at NOTNULL"
            ") ORDER BY id"
        )

    def last(self, participant: str, kinds: Collection[str], before: int = 2**62) -> Queued | None:
        """Their latest letter of these kinds, among those of steps before the one given."""
        marks = ", ".join("?" * len(kinds))
        where = f"participant = ? AND step < ? AND kind IN ({marks}) ORDER BY id DESC LIMIT 1"
        return next(iter(self._select(where, participant, before, *kinds)), None)

    def first(self, participant: str, kind: str, after: int) -> Queued | None:
        """Their first letter of a kind since the one with that id."""
        where = "participant = ? AND kind = ? AND id > ? ORDER BY id LIMIT 1"
        return next(iter(self._select(where, participant, kind, after)), None)

    def recent(self, participant: str, most: int) -> list[Queued]:
        """The latest first."""
        return self._select("participant = ? ORDER BY id DESC LIMIT ?", participant, most)

    def forms(self, participant: str, most: int) -> list[str]:
        """The forms that they have been sent, the latest first."""
        sql = "SELECT form FROM outbox WHERE participant = ? AND form NOTNULL ORDER BY id DESC"
        return [form for (form,) in self._run(f"{sql} LIMIT ?", participant, most)]

    def raw(self, letter: int) -> bytes:
        """Letters are most of a ledger and of each backup, so format 3 stores them compressed."""
        stored = bytes(self._run("SELECT raw FROM outbox WHERE id = ?", letter).fetchone()[0])
        try:
            return gzip.decompress(stored) if stored.startswith(_GZIP) else stored
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise DamagedLedger(f"state/ledger.sqlite is damaged, in letter {letter}.") from None

    def mark_sent(self, letter: int, now: datetime) -> None:
        sql = "UPDATE outbox SET sent_at = ?, error = '', refused = 0 WHERE id = ?"
        self._run(sql, now, letter)

    def mark_failed(self, letter: int, error: str, *, refused: bool = False) -> None:
        self._run("UPDATE outbox SET error = ?, refused = ? WHERE id = ?", error, refused, letter)

    def count_final_refusal(self, letter: int, most: int) -> None:
        """The letter is given up once it has had `most`."""
        change = "final_refusals = final_refusals + 1, given_up = final_refusals + 1 >= ?"
        self._run(f"UPDATE outbox SET {change} WHERE id = ?", most, letter)

    def roll_back(self, step: int, still_owed: Collection[str]) -> None:
        """Void later steps' letters, and unsent ones unless they are still owed and have no form.

        `still_owed` are kinds of letter, in which `*` stands for anything.
        """
        kinds = " OR ".join(["kind GLOB ?"] * len(still_owed))
        owed = f"sent_at ISNULL AND form ISNULL AND ({kinds})"
        self._run(f"UPDATE outbox SET step = min(step, ?) WHERE {owed}", step, *still_owed)
        stale = f"(step > ? OR sent_at ISNULL) AND NOT ({owed})"
        self._run(f"UPDATE outbox SET void = 1 WHERE {stale}", step, *still_owed)

    def void(self, letter: int) -> None:
        self._run("UPDATE outbox SET void = 1 WHERE id = ?", letter)

    def _select(self, where: str, *values: object) -> list[Queued]:
        columns = "id, step, kind, participant, recipient, error, refused, queued_at, sent_at"
        rows = self._run(f"SELECT {columns} FROM outbox WHERE NOT void AND {where}", *values)
        return [
            Queued(
                id_, step, kind, name, to, error, bool(refused), moment(at), moment_or_none(sent)
            )
            for id_, step, kind, name, to, error, refused, at, sent in rows
        ]
