"""What each phase of a turn is handed. A ruleset binds it to its own state."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event, OrderRefused
from adjudicator.core.orders import Document, Documents, vet
from adjudicator.rulesets.common import table

S = TypeVar("S")
K = TypeVar("K")


@dataclass
class BasePlay(Generic[S]):
    """A working copy of the state, for the length of one step."""

    state: S
    dice: Dice
    documents: Documents = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    def orders(self, kind: type[K]) -> list[tuple[str, K]]:
        """Every order of one kind, with its sender."""
        return [(name, o) for name in sorted(self.documents) for o in self.orders_of(name, kind)]

    def orders_of(self, sender: str, kind: type[K]) -> list[K]:
        return self.documents[sender].of(kind) if sender in self.documents else []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def keep_legal_orders(self, view_of: Callable[[S, str, Documents], Any]) -> None:
        """Check them once more, since a ruling may have come after their receipts.

        Every refusal gets an event. What is said of a battle is for the table's rules to weigh.
        """
        legal = {}
        for name, document in sorted(self.documents.items()):
            at_table = [order for order in document.orders if isinstance(order, table.ORDERS)]
            others = [order for order in document.orders if not isinstance(order, table.ORDERS)]
            _, verdicts = vet(others, view_of(self.state, name, {}))
            refusals = [(refused.order, refused.reason) for refused in document.refused]
            for order, reason in refusals + [(str(order), why) for order, why in verdicts if why]:
                self.tell(OrderRefused(order, reason, seen_by=(name,)))
            legal[name] = Document((*at_table, *(order for order, why in verdicts if not why)))
        self.documents = legal
