"""What has been passed from participants to the GM, and which of it could not be mailed."""

from datetime import datetime

from adjudicator.core.frozen import frozen
from adjudicator.ledger.submissions import SENT_ORDERS
from adjudicator.ledger.table import Table, moment


@frozen
class GmMessage:
    step: int
    participant: str
    kind: str
    made_at: datetime
    text: str


class GmMessages(Table):
    def add(self, message: GmMessage, *, pending: bool = False) -> None:
        self._insert("gm_messages", **vars(message), pending=pending)

    def has(self, step: int, participant: str, kind: str) -> bool:
        where = "step = ? AND participant = ? AND kind = ?"
        return bool(self._select(where, step, participant, kind))

    def texts(self, step: int, kind: str) -> list[tuple[str, str]]:
        """Each after its writer."""
        return [(m.participant, m.text) for m in self._select("step = ? AND kind = ?", step, kind)]

    def unrevoked(self, kind: str) -> set[str]:
        """Who sent one, and has neither given orders for a later step nor been replaced."""
        theirs = "participant = gm_messages.participant"
        where = (
            f"kind = ? AND NOT EXISTS (SELECT 1 FROM {SENT_ORDERS} "
            f"WHERE {theirs} AND step > gm_messages.step) "
            f"AND NOT EXISTS (SELECT 1 FROM newcomers WHERE {theirs} AND step >= gm_messages.step)"
        )
        return {message.participant for message in self._select(where, kind)}

    def pending(self) -> list[GmMessage]:
        """Those that had no address to go to, and that the GM has not cleared."""
        return self._select("pending")

    def clear(self) -> int:
        """Returns how many were pending."""
        return self._run("UPDATE gm_messages SET pending = 0 WHERE pending").rowcount

    def _select(self, where: str, *values: object) -> list[GmMessage]:
        columns = "step, participant, kind, made_at, text"
        rows = self._run(f"SELECT {columns} FROM gm_messages WHERE {where} ORDER BY id", *values)
        return [
            GmMessage(step, name, kind, moment(at), text) for step, name, kind, at, text in rows
        ]
