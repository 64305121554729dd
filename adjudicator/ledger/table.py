"""The base class of the ledger's tables, and times as they are stored."""

import sqlite3
from datetime import UTC, datetime


class Table:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def _run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(sql, [_stored(value) for value in values])

    def _insert(self, table: str, **columns: object) -> int:
        marks = ", ".join("?" * len(columns))
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
        return self._run(sql, *columns.values()).lastrowid or 0


def _stored(value: object) -> object:
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def moment_or_none(stored: str | None) -> datetime | None:
    return moment(stored) if stored else None


def moment(stored: str) -> datetime:
    return datetime.fromisoformat(stored)
