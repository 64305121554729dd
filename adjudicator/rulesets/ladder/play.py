"""What each phase of a month is handed."""

from dataclasses import dataclass, field
from typing import TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.ladder.state import Month, State

K = TypeVar("K")


@dataclass
class Play:
    """A working copy of the state, for the length of one step."""

    state: State
    dice: Dice
    documents: Documents = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    @property
    def month(self) -> Month:
        assert self.state.month
        return self.state.month

    def orders(self, kind: type[K]) -> list[tuple[str, K]]:
        """Every order of one kind, with its sender."""
        documents = sorted(self.documents.items())
        return [(name, order) for name, document in documents for order in document.of(kind)]

    def tell(self, event: Event) -> None:
        self.events.append(event)
