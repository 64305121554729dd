"""How much one participant's mail may cause in an hour or a day.

Each limit counts by when the server took the mail, so it does not matter how seldom the judge runs.
"""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class Limit:
    kind: str
    """Its name in the ledger."""
    most: int
    period: timedelta = timedelta(days=1)


ANSWERS = Limit("answer", 20, timedelta(hours=1))
LETTERS = Limit("letter", 10)
GM_MESSAGES = Limit("message to the GM", 10)
FORWARDS = Limit("unread words", 3)

# Mail that has no key, or asks nothing, may be a robot's. One that answers each answer stops only
# when the judge does.
WARNINGS = Limit("warning", 5)
IDLE_RECEIPTS = Limit("idle receipt", 5)

# Joins that find no place. Their senders may be forged, so all strangers share the second.
OWN_REFUSALS = Limit("no place", 1)
REFUSED_JOINS = Limit("refused join", 10)
WRONG_CODES = Limit("wrong code", 5)


def joins(places: int) -> Limit:
    """Or one stranger could join and resign from address after address."""
    return Limit("join", 2 * places)
