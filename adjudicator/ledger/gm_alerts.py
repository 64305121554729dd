"""The troubles that stand at present, and the letter in which the GM was told of each."""

from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table, moment


@frozen
class Trouble:
    text: str
    first_seen: datetime
    letter: int | None


class GmAlerts(Table):
    def standing(self, topic: str) -> dict[str, Trouble]:
        """By cause."""
        sql = "SELECT cause, text, first_seen, letter FROM gm_alerts WHERE topic = ?"
        rows = self._run(sql, topic)
        return {cause: Trouble(text, moment(at), letter) for cause, text, at, letter in rows}

    def note(self, topic: str, cause: str, trouble: Trouble) -> None:
        sql = "REPLACE INTO gm_alerts VALUES (?, ?, ?, ?, ?)"
        self._run(sql, topic, cause, trouble.text, trouble.first_seen, trouble.letter)

    def forget(self, topic: str, cause: str) -> None:
        self._run("DELETE FROM gm_alerts WHERE topic = ? AND cause = ?", topic, cause)
