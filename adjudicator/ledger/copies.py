"""Check a ledger for damage, and make a checked copy of its file."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from adjudicator.core.problems import JudgeError
from adjudicator.ledger.inbox import digest_of

_ZEROS = bytes(128)
"""Python finds these many times faster than SQLite's `instr` does."""
_NEVER_ZEROS = {
    "settings": ("files",),
    "steps": ("state", "events"),
    "decrees": ("state", "events"),
    "submissions": ("document",),
    "outbox": ("raw",),
}
_CORRUPT = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_CHANGE_COUNTER = slice(24, 28)


class DamagedLedger(JudgeError):
    """The ledger is lost, or cannot be trusted."""

    WAY_BACK = "`adjudicator restore` goes back to the judge's last sound backup."

    def __init__(self, fault: str, way_back: str = WAY_BACK) -> None:
        super().__init__(f"{fault} {way_back}")
        self.fault, self.way_back = fault, way_back


def is_corruption(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _CORRUPT


def is_sound(db: sqlite3.Connection) -> bool:
    """SQLite's own check misses a blank page at the end of a long value, so look for those too."""
    try:
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return False
        for table, columns in _NEVER_ZEROS.items():
            blobs = ", ".join(f"CAST({column} AS BLOB)" for column in columns)
            rows = db.execute(f"SELECT {blobs} FROM {table}")
            if any(value and _ZEROS in value for row in rows for value in row):
                return False
        beginning = db.execute("SELECT * FROM campaign").fetchone() or ()
        if any(str(value).endswith("\0") for value in beginning):
            return False
        messages = db.execute("SELECT digest, CAST(raw AS BLOB) FROM messages")
        return all(digest == digest_of(raw) for digest, raw in messages if raw and _ZEROS in raw)
    except sqlite3.DatabaseError as error:
        if is_corruption(error) or "no such table" in str(error):
            return False
        raise


def copy_checked(source: Path, target: Path) -> None:
    """The copy is synced, and gets its name only if it is sound. Nothing may be writing."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(".ledger.part")
    try:
        with shutil.copyfile(source, draft).open("r+b") as stream:
            os.fsync(stream.fileno())
        with closing(sqlite3.connect(draft)) as copy:
            if not is_sound(copy):
                raise DamagedLedger(f"{source} is damaged.")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def changes_to(path: Path) -> int:
    """How many transactions have changed the file, by SQLite's count in its header."""
    with path.open("rb") as stream:
        return int.from_bytes(stream.read(_CHANGE_COUNTER.stop)[_CHANGE_COUNTER])
