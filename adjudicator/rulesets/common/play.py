"""A step being resolved: the working state, the dice, the orders and the events so far."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import EVERYONE, Event, OrderRefused
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.order_check import recheck
from adjudicator.core.orders import Document, Documents
from adjudicator.rulesets.common.paper import BattleRules
from adjudicator.rulesets.common.table.fixtures import Fixture


class GameState(Protocol):
    """What the shared code needs of a ruleset's state."""

    winners: tuple[str, ...] | None
    """Set when the campaign ends."""

    @property
    def rules(self) -> BattleRules: ...

    @property
    def scores(self) -> Mapping[str, int]:
        """Each player who is still in, by name, with the figure that decides the campaign."""

    @property
    def fixtures(self) -> Sequence[Fixture]:
        """The battles that wait for a result or a ruling."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)
K = TypeVar("K")
V = TypeVar("V")


@dataclass
class BasePlay(Generic[S]):
    """Each phase is handed one, and changes its state in place. So give it a copy."""

    state: S
    dice: Dice
    documents: Documents = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    def run(self, phases: Iterable[Callable[[Self], None]]) -> None:
        for phase in phases:
            phase(self)

    @property
    def senders(self) -> Sequence[str]:
        """The sequence in which players' orders are taken."""
        return sorted(self.documents)

    def orders(self, kind: type[K]) -> list[tuple[str, K]]:
        """Every order of one kind, with its sender."""
        return [(name, order) for name in self.senders for order in self.orders_of(name, kind)]

    def orders_of(self, sender: str, kind: type[K]) -> list[K]:
        return self.documents.get(sender, Document()).of(kind)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def announce(self, *news: str) -> None:
        """Tell everyone what the GM has done."""
        self.events += [Ruled(what, seen_by=EVERYONE) for what in news]

    def fail(self, order: object, sender: str, reason: str) -> None:
        self.tell(OrderRefused(str(order), reason, seen_by=(sender,)))

    def keep_legal_orders(self, view_of: Callable[[S, str, Documents], Any]) -> None:
        """Check everyone's orders a second time. Every refusal, old or new, gets an event."""
        for name in sorted(self.documents):
            self.report_refusals(name)
            self.recheck(name, view_of(self.state, name, {}))

    def recheck(self, sender: str, view: V) -> V:
        """Drop and report one player's illegal orders. Returns the view as the rest leave it."""
        legal, view = recheck(self.documents.get(sender, Document()), view)
        self.documents = {**self.documents, sender: legal}
        self.report_refusals(sender)
        return view

    def report_refusals(self, sender: str) -> None:
        for refused in self.documents[sender].refused:
            self.fail(refused.order, sender, refused.reason)
