"""What each participant's mail has used of the hourly and daily limits."""

from datetime import datetime

from adjudicator.ledger.table import Table


class LimitUses(Table):
    def add(self, participant: str, kind: str, arrived_at: datetime) -> None:
        self._insert("limit_uses", participant=participant, kind=kind, arrived_at=arrived_at)

    def count(self, participant: str, kind: str, after: datetime, until: datetime) -> int:
        where = "participant = ? AND kind = ? AND arrived_at > ? AND arrived_at <= ?"
        sql = f"SELECT count(*) FROM limit_uses WHERE {where}"
        return int(self._run(sql, participant, kind, after, until).fetchone()[0])
