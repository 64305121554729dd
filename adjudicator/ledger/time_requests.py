"""Who has asked for more time to play a battle, and whether a turn has had its extra week."""

from adjudicator.ledger.table import Table


class TimeRequests(Table):
    def add(self, step: int, battle: str, player: str, *, granted: bool) -> None:
        self._insert("time_requests", step=step, battle=battle, player=player, granted=granted)

    def askers(self, step: int, battle: str) -> set[str]:
        sql = "SELECT player FROM time_requests WHERE step = ? AND battle = ?"
        return {player for (player,) in self._run(sql, step, battle)}

    def was_granted(self, turn: int) -> bool:
        sql = (
            "SELECT 1 FROM time_requests JOIN steps ON step = steps.id "
            "WHERE granted AND turn = ? AND NOT void"
        )
        return bool(self._run(sql, turn).fetchall())
