"""Checksums that show whether a row, and all that it was worked out from, is as it was written.

The key is in the ledger, so they catch damage and edits by hand, and not a forger's program.
"""

import hmac

from adjudicator.ledger.table import Table

Row = tuple[str, int]
"""A table and an id."""

_STEP_BEFORE = "(SELECT max(id) FROM steps WHERE id < ?1 AND NOT void)"
_OWN_STEP = "(SELECT step FROM decrees WHERE id = ?1)"
_DECREES = "SELECT act, words, reason, state, events, release FROM decrees WHERE NOT void"

# Stored seals depend on these queries, so they are part of the ledger's format.
_COVERED = {
    "settings": ("SELECT files, ruleset, defaults FROM settings, campaign WHERE settings.id = ?1",),
    "steps": (
        "SELECT turn, name, state, events, release FROM steps WHERE id = ?1",
        f"SELECT id, run, state FROM steps WHERE id = {_STEP_BEFORE}",
        f"{_DECREES} AND step = {_STEP_BEFORE} ORDER BY id",
        f"SELECT participant, document FROM submissions WHERE step = {_STEP_BEFORE} ORDER BY id",
    ),
    "decrees": (
        f"SELECT id, state FROM steps WHERE id = {_OWN_STEP}",
        f"{_DECREES} AND step = {_OWN_STEP} AND id <= ?1 ORDER BY id",
    ),
}


class Seals(Table):
    def seal(self, table: str, id_: int) -> None:
        self._run(f"UPDATE {table} SET seal = ? WHERE id = ?", self._checksum(table, id_), id_)

    def rows(self) -> set[Row]:
        """Every row that should have a seal."""
        return set(self._stored())

    def broken(self) -> set[Row]:
        return {row for row, seal in self._stored().items() if seal != self._checksum(*row)}

    def _stored(self) -> dict[Row, str | None]:
        rows = self._run(
            "SELECT 'settings', id, seal FROM settings UNION ALL "
            "SELECT 'steps', id, seal FROM steps WHERE NOT void UNION ALL "
            "SELECT 'decrees', id, seal FROM decrees WHERE NOT void"
        )
        return {(table, id_): seal for table, id_, seal in rows}

    def _checksum(self, table: str, id_: int) -> str:
        (secret,) = self._run("SELECT secret FROM campaign").fetchone()
        covered = [self._run(sql, id_).fetchall() for sql in _COVERED[table]]
        return hmac.digest(f"seal/{secret}".encode(), ascii(covered).encode(), "sha256").hex()
