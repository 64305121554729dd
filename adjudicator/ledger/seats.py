"""Seats that a bot holds, or whose player has left."""

from enum import StrEnum

from adjudicator.ledger.submissions import SENT_ORDERS
from adjudicator.ledger.table import Table


class Holder(StrEnum):
    BOT = "bot"
    LEFT = "left"


class Seats(Table):
    def held(self, holder: Holder) -> list[str]:
        sql = "SELECT name FROM seats WHERE holder = ? ORDER BY name"
        return [name for (name,) in self._run(sql, holder.value)]

    def hand_to(self, name: str, holder: Holder) -> None:
        sql = "REPLACE INTO seats SELECT ?, ?, coalesce(max(id), 0) FROM submissions"
        self._run(sql, name, holder.value)

    def hand_back(self, name: str) -> None:
        self._run("DELETE FROM seats WHERE name = ?", name)

    def reclaimed(self) -> list[str]:
        """Bots' seats for which a person has since sent orders."""
        rows = self._run(
            f"SELECT name FROM seats WHERE holder = ? AND EXISTS (SELECT 1 FROM {SENT_ORDERS} "
            "WHERE id > last_submission AND participant = name) ORDER BY name",
            Holder.BOT.value,
        )
        return [name for (name,) in rows]
