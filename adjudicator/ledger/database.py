"""Opening the file, transactions, and the lock between runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from adjudicator.core.problems import JudgeError
from adjudicator.ledger import migrations
from adjudicator.ledger.copies import DamagedLedger, copy_checked, is_sound
from adjudicator.ledger.decrees import Decrees
from adjudicator.ledger.friendlies import Friendlies
from adjudicator.ledger.gm_alerts import GmAlerts
from adjudicator.ledger.gm_messages import GmMessages
from adjudicator.ledger.history import History
from adjudicator.ledger.inbox import Inbox
from adjudicator.ledger.joiners import Joiners
from adjudicator.ledger.limit_uses import LimitUses
from adjudicator.ledger.list_offers import ListOffers
from adjudicator.ledger.outbox import Outbox
from adjudicator.ledger.questions import Questions
from adjudicator.ledger.seals import Seals
from adjudicator.ledger.seats import Seats
from adjudicator.ledger.stories import Stories
from adjudicator.ledger.submissions import Submissions
from adjudicator.ledger.time_requests import TimeRequests

BACKUPS = "backups"
"""The name of their folder, beside the ledger."""


class Busy(JudgeError):
    """Another run holds the lock."""


class Ledger:
    def __init__(
        self, path: Path | None, *, looking: bool = False, copying: "Ledger | None" = None
    ) -> None:
        """Open, create or migrate the ledger at `path`. With None, it is a temporary one.

        Hold the `exclusive` lock unless `looking`, which migrates a copy and leaves the file be.
        """
        self.path = path
        self._db = sqlite3.connect(path or "", isolation_level=None, timeout=30)
        try:
            if copying:
                copying._db.backup(self._db)
            self._prepare(path, looking)
        except BaseException:
            self.close()
            raise
        self.history = History(self._db)
        self.submissions = Submissions(self._db)
        self.inbox = Inbox(self._db)
        self.outbox = Outbox(self._db)
        self.decrees = Decrees(self._db)
        self.seats = Seats(self._db)
        self.gm_messages = GmMessages(self._db)
        self.questions = Questions(self._db)
        self.gm_alerts = GmAlerts(self._db)
        self.friendlies = Friendlies(self._db)
        self.list_offers = ListOffers(self._db)
        self.stories = Stories(self._db)
        self.time_requests = TimeRequests(self._db)
        self.limit_uses = LimitUses(self._db)
        self.joiners = Joiners(self._db)
        self.seals = Seals(self._db)

    def _prepare(self, path: Path | None, looking: bool) -> None:
        if looking and migrations.stored_format(self._db, path) < migrations.FORMAT:
            with closing(self._db) as original:
                self._db = sqlite3.connect("", isolation_level=None)  # A temporary file.
                original.backup(self._db)
        self._db.execute("PRAGMA foreign_keys = ON")
        if (version := migrations.stored_format(self._db, path)) < migrations.FORMAT:
            if path and version and not looking:
                copy_checked(path, path.parent / BACKUPS / f"format-{version}.sqlite")
            migrations.migrate(self._db, version)

    def check(self) -> None:
        """Read every page. Raises DamagedLedger."""
        if not is_sound(self._db):
            raise DamagedLedger(f"{self.path} is damaged.")

    def copy(self) -> "Ledger":
        """A temporary one, to try things on without holding up a run that acts."""
        return Ledger(None, copying=self)

    def snapshot(self) -> bytes:
        """The whole file, as of one moment."""
        return self._db.serialize()

    def load(self, snapshot: bytes) -> None:
        """Become a copy, in memory, of the ledger that gave the snapshot."""
        self._db.deserialize(snapshot)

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
def exclusive(path: Path) -> Iterator[None]:
    """Keep other runs from acting. SQLite's lock works everywhere, and dies with the process."""
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Busy(
                "Another run of the judge is at work on this campaign. Try again when it ends."
            ) from None
        yield
