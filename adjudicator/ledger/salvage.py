"""Read whatever can still be read of a ledger that may be damaged."""

import sqlite3
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from typing import Any

from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.inbox import Received, digest_of
from adjudicator.ledger.table import Table, moment

MOST_FAILURES = 10_000


class Salvage(Table):
    def secret(self) -> str | None:
        return next((secret for _, secret in self._rows("campaign", "secret")), None)

    def steps(self) -> list[tuple[int, int, datetime, bool]]:
        """The id, run and opening time of each, void ones too, and whether it is the end."""
        rows = self._rows("steps", "run, opened_at, turn ISNULL")
        return [(id_, run, moment(at), bool(end)) for id_, run, at, end in rows]

    def decrees(self) -> dict[int, Decree]:
        rows = self._rows("decrees", "void, act, words, reason")
        return {id_: Decree(*row) for id_, void, *row in rows if not void}

    def messages(self) -> Iterator[Received]:
        for id_, digest, at, size, raw in self._rows("messages", "digest, arrived_at, size, raw"):
            if isinstance(raw, bytes) and digest == digest_of(raw):
                yield Received(id_, moment(at), size, raw, attempts=0)

    def _rows(self, table: str, columns: str) -> Iterator[Any]:
        """One query for each, so that a bad page costs only its own rows. Ids have no gaps."""
        failures = 0
        for id_ in count(1):
            try:
                rows = self._run(f"SELECT id, {columns} FROM {table} WHERE id = ?", id_).fetchall()
            except sqlite3.DatabaseError:
                if (failures := failures + 1) < MOST_FAILURES:
                    continue
                return
            if not rows:
                return
            yield from rows
