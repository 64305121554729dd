"""Why the open step cannot be played, and what to do about it. A blocker holds no orders."""

import sqlite3
from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.core.names import shell_word
from adjudicator.core.problems import BadFiles, JudgeError, Problem
from adjudicator.ledger import DamagedLedger
from adjudicator.ledger.copies import is_corruption
from adjudicator.mail.account import MailError

FORESEEN = (JudgeError, sqlite3.Error, OSError)


class Kind(StrEnum):
    SETUP_FILE = "set-up file"
    ORDERS_FILE = "orders file"
    TEMPLATE = "template"
    LEDGER = "ledger"
    DISK = "disk"
    FAULT = "fault"
    MAILBOX = "mailbox"
    JOINING = "joining"
    SILENCE = "silence"
    BOTS = "bots"
    LETTERS = "letters"
    ROLLBACK = "rollback"
    PAUSE = "pause"
    RULING = "ruling"
    CORRECTIONS = "corrections"
    WAIT = "wait"
    QUIET = "quiet"
    ORDERS = "orders"


ERRORS = {Kind.SETUP_FILE, Kind.ORDERS_FILE, Kind.TEMPLATE, Kind.LEDGER, Kind.DISK, Kind.FAULT}
"""Until one is put right, `adjudicate` fails."""
DEAD_ENDS = {Kind.SILENCE, Kind.BOTS}
"""Nothing is wrong, but time alone will not end the wait, and the GM may not know."""


@frozen
class Blocker:
    kind: Kind
    cause: str
    remedy: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        return str(Problem(f"{self.cause} {self.remedy}", self.line, self.file))


def blockers_of(error: Exception) -> list[Blocker]:
    """What an error that stopped a run means for the GM."""
    if isinstance(error, BadFiles):
        return list(dict.fromkeys(map(_in_a_file, error.problems)))
    if isinstance(error, DamagedLedger):
        return [Blocker(Kind.LEDGER, error.fault, error.way_back)]
    if isinstance(error, MailError):
        return [unread_mailbox(str(error))]
    if is_corruption(error):
        cause = f"state/ledger.sqlite is damaged ({error})."
        return [Blocker(Kind.LEDGER, cause, DamagedLedger.WAY_BACK)]
    if isinstance(error, sqlite3.Error | OSError):
        if isinstance(error, OSError):
            cause = f"{error.filename or 'A file'}: {error.strerror}."
        else:
            cause = f"state/ledger.sqlite could not be used ({error})."
        remedy = "Check that the disk has room, and that the folder can be written to."
        return [Blocker(Kind.DISK, cause, remedy)]
    if isinstance(error, JudgeError):
        return [Blocker(Kind.FAULT, str(error), "Then run `adjudicator adjudicate`.")]
    cause = f"The judge met a fault of its own ({type(error).__name__})."
    return [Blocker(Kind.FAULT, cause, "Please report what `adjudicator adjudicate` prints.")]


def unread_mailbox(why: str) -> Blocker:
    remedy = "Nothing is played until it can be. `adjudicator doctor` tries it."
    return Blocker(Kind.MAILBOX, f"The mailbox could not be read. {why}", remedy)


def _in_a_file(problem: Problem) -> Blocker:
    file, line = problem.file or "", problem.line
    if file.startswith("orders/") and line:  # The message would quote the orders.
        remedy = f"Correct or delete it. `adjudicator check {shell_word(file)}` says what is wrong."
        return Blocker(Kind.ORDERS_FILE, "These orders cannot be read.", remedy, file, line)
    if file.startswith("orders/"):
        return Blocker(
            Kind.ORDERS_FILE, problem.message, "Or move the file out of the folder.", file
        )
    if file.startswith("templates/") or file.endswith(".j2"):
        remedy = "Without your copies in templates/, the judge uses its own."
        return Blocker(Kind.TEMPLATE, problem.message, remedy, file, line)
    remedy = "Correct the file, or undo your last edit to it."
    return Blocker(Kind.SETUP_FILE, problem.message, remedy, problem.file, line)
