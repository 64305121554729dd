"""How much one participant's mail may cause in an hour or a day, and how long a text may be.

Each limit counts by when the server took the mail, so it does not matter how seldom the judge runs.
"""

from datetime import timedelta

from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Refusal

LONGEST_TEXT = 5000
"""Of a letter, a story or a message to the GM."""


@frozen
class Limit:
    kind: str
    """Its name in the ledger."""
    most: int
    period: timedelta = timedelta(days=1)
    shared: bool = False
    """It is one count for all strangers, since their addresses may be forged."""


ANSWERS = Limit("answer", 20, timedelta(hours=1))
LETTERS = Limit("letter", 10)
GM_MESSAGES = Limit("message to the GM", 10)
FORWARDS = Limit("unread words", 3)

# Mail that has no key, or asks nothing, may be a robot's. One that answers each answer stops only
# when the judge does.
WARNINGS = Limit("warning", 5)
IDLE_RECEIPTS = Limit("idle receipt", 5)

OWN_REFUSALS = Limit("no place", 1)
REFUSED_JOINS = Limit("refused join", 10, shared=True)
WRONG_CODES = Limit("wrong code", 5, shared=True)


def joins(places: int) -> Limit:
    """Or one stranger could join and resign from address after address."""
    return Limit("join", 2 * places, shared=True)


def reached(most: int, what: str) -> Refusal:
    return Refusal(f"You have reached the limit of {most} {what}.")


def refuse_long(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"It is over the limit of {LONGEST_TEXT:,} characters. Shorten it.")
