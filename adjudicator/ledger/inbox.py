"""Mail received: stored whole before anything else, and acted on once."""

import hashlib
from collections.abc import Iterator, Mapping
from datetime import datetime
from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table, moment


class Fate(StrEnum):
    READ = "read"
    SET_ASIDE = "set aside"
    IGNORED = "ignored"
    BOUNCED = "bounced"
    DISMISSED = "dismissed"


@frozen
class Received:
    id: int
    arrived_at: datetime
    size: int
    raw: bytes
    attempts: int = 0
    """Readings of it that began and never ended."""


@frozen
class Handled:
    """What became of a message. It says nothing of the orders, since the GM may be playing."""

    fate: Fate
    sender: str
    """A participant's name once they are known, and otherwise an address."""
    reason: str


@frozen
class SetAside:
    id: int
    arrived_at: datetime
    sender: str
    reason: str


def digest_of(raw: bytes) -> str:
    return hashlib.sha256(raw.replace(b"\r\n", b"\n").rstrip()).hexdigest()


class Inbox(Table):
    def store(self, raw: bytes, arrived_at: datetime, size: int | None = None) -> bool:
        """False if the ledger already has this message, whatever its line ends.

        `size` is that of the whole message, where `raw` is only its headers.
        """
        digest = digest_of(raw)
        sql = "INSERT OR IGNORE INTO messages (digest, arrived_at, size, raw) VALUES (?, ?, ?, ?)"
        return self._run(sql, digest, arrived_at, size or len(raw), raw).rowcount == 1

    def unread(self) -> Iterator[Received]:
        """In order of arrival, with one message in memory at a time."""
        sql = "SELECT id FROM messages WHERE fate IS NULL ORDER BY arrived_at, id"
        return (self.get(id_) for (id_,) in self._run(sql).fetchall())

    def has_unread(self) -> bool:
        return self._run("SELECT 1 FROM messages WHERE fate IS NULL").fetchone() is not None

    def get(self, message: int) -> Received:
        sql = "SELECT arrived_at, size, raw, attempts FROM messages WHERE id = ?"
        arrived_at, size, raw, attempts = self._run(sql, message).fetchone()
        return Received(message, moment(arrived_at), size, raw, attempts)

    def note_attempts(self, message: int, attempts: int) -> None:
        self._run("UPDATE messages SET attempts = ? WHERE id = ?", attempts, message)

    def settle(self, message: int, fate: Fate, sender: str, reason: str) -> None:
        sql = "UPDATE messages SET fate = ?, sender = ?, reason = ? WHERE id = ?"
        self._run(sql, fate.value, sender, reason, message)

    def set_aside(self) -> list[SetAside]:
        sql = "SELECT id, arrived_at, sender, reason FROM messages WHERE fate = ? ORDER BY id"
        rows = self._run(sql, Fate.SET_ASIDE.value)
        return [SetAside(id_, moment(at), sender, reason) for id_, at, sender, reason in rows]

    def bounces(self) -> list[SetAside]:
        """The last bounce of each address, its `sender`, unless that address has written since."""
        rows = self._run(
            "SELECT id, arrived_at, sender, reason FROM messages WHERE fate = ?1 AND id IN "
            "(SELECT max(id) FROM messages WHERE fate IN (?1, ?2) GROUP BY sender) ORDER BY id",
            Fate.BOUNCED.value,
            Fate.READ.value,
        )
        return [SetAside(id_, moment(at), sender, reason) for id_, at, sender, reason in rows]

    def dismiss(self, message: SetAside) -> None:
        """A bounce takes the earlier ones of its address with it."""
        self._run(
            "UPDATE messages SET fate = ?1 WHERE id = ?2 OR fate = ?3 AND sender = "
            "(SELECT sender FROM messages WHERE id = ?2 AND fate = ?3)",
            Fate.DISMISSED.value,
            message.id,
            Fate.BOUNCED.value,
        )

    def last_uid(self, folder: str, uid_validity: int) -> int:
        """How far a folder has been fetched: 0 if it is new or the server has renumbered it."""
        sql = "SELECT last_uid FROM mailboxes WHERE folder = ? AND uid_validity = ?"
        return next((int(uid) for (uid,) in self._run(sql, folder, uid_validity).fetchall()), 0)

    def note_uid(self, folder: str, uid_validity: int, uid: int) -> None:
        self._run("REPLACE INTO mailboxes VALUES (?, ?, ?)", folder, uid_validity, uid)

    def closed_folders(self) -> dict[str, str]:
        """The server's answer for each folder that would not open at the last poll."""
        return dict(self._run("SELECT folder, answer FROM closed_folders ORDER BY folder"))

    def note_closed_folders(self, answers: Mapping[str, str]) -> None:
        self._run("DELETE FROM closed_folders")
        for folder, answer in answers.items():
            self._insert("closed_folders", folder=folder, answer=answer)
