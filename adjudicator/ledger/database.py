"""Opening the file, its format version, transactions, and the lock between runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from adjudicator.core.problems import JudgeError
from adjudicator.ledger.decrees import Decrees
from adjudicator.ledger.history import History
from adjudicator.ledger.inbox import Inbox
from adjudicator.ledger.outbox import Outbox
from adjudicator.ledger.seats import Seats
from adjudicator.ledger.submissions import Submissions

FORMAT = 1
APPLICATION = int.from_bytes(b"ADJU")


class Ledger:
    def __init__(self, path: Path | None) -> None:
        """Open or create the ledger at `path`. With None, it lives in memory."""
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=30)
        try:
            self._prepare(path)
        except BaseException:
            self.close()
            raise
        self.history = History(self._db)
        self.submissions = Submissions(self._db)
        self.inbox = Inbox(self._db)
        self.outbox = Outbox(self._db)
        self.decrees = Decrees(self._db)
        self.seats = Seats(self._db)

    def _prepare(self, path: Path | None) -> None:
        self._db.execute("PRAGMA foreign_keys = ON")
        if not self._db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall():
            schema = files("adjudicator.ledger").joinpath("schema.sql").read_text("utf-8")
            self._db.executescript(
                f"BEGIN; {schema} PRAGMA application_id = {APPLICATION};"
                f"PRAGMA user_version = {FORMAT}; COMMIT;"
            )
        (application,) = self._db.execute("PRAGMA application_id").fetchone()
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION:
            raise JudgeError(f"{path} is not a campaign's ledger. Restore it from a backup.")
        if version != FORMAT:
            raise JudgeError(
                f"{path} has format {version}, and this release reads format {FORMAT}. "
                "Upgrade adjudicator."
            )

    def snapshot(self) -> bytes:
        """The whole file, as of one moment."""
        return self._db.serialize()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Transactions nest, and the outermost one commits."""
        self._db.execute("SAVEPOINT work")
        try:
            yield
        except BaseException:
            if self._db.in_transaction:  # SQLite has already rolled back if the disk is full.
                self._db.execute("ROLLBACK TO work")
                self._db.execute("RELEASE work")
            raise
        self._db.execute("RELEASE work")

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is written inside is forgotten afterwards."""
        with self.transaction():
            self._db.execute("SAVEPOINT rehearsal")
            yield
            self._db.execute("ROLLBACK TO rehearsal")


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other runs from acting. SQLite's lock works everywhere, and dies with the process."""
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise JudgeError(
                "Another run of the judge is at work on this campaign. Try again when it ends."
            ) from None
        yield
