"""What each phase of a season is handed."""

from dataclasses import dataclass, field
from typing import TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event, OrderRefused
from adjudicator.core.orders import Documents
from adjudicator.rulesets.sectors.events import Deed, Obeyed
from adjudicator.rulesets.sectors.factions import Faction, faction_of
from adjudicator.rulesets.sectors.season_state import Season
from adjudicator.rulesets.sectors.state import State

K = TypeVar("K")


@dataclass
class Play:
    """A working copy of the state, for the length of one step."""

    state: State
    dice: Dice
    documents: Documents = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    @property
    def season(self) -> Season:
        return self.state.season

    def faction(self, player: str) -> Faction:
        return faction_of(self.state.players[player])

    def orders(self, kind: type[K]) -> list[tuple[str, K]]:
        """Every order of one kind, with its player: by priority, and then as written."""
        names = [n for n in self.state.priority or sorted(self.documents) if n in self.documents]
        return [(name, order) for name in names for order in self.documents[name].of(kind)]

    def tell(self, event: Event) -> None:
        """Record an event. The tokens in a deed are paid here, so none goes unaccounted."""
        if isinstance(event, Deed):
            self.state.pay(event)
        self.events.append(event)

    def obey(self, order: object, deed: Deed) -> None:
        """Record a deed as the outcome of an order."""
        self.tell(deed)
        self.answer(order, deed)

    def answer(self, order: object, deed: Deed) -> None:
        outcome = {"kind": deed.kind, **vars(deed)}
        outcome.pop("seen_by", None)
        self.tell(Obeyed(str(order), outcome, seen_by=(deed.player,)))

    def fail(self, order: object, player: str, reason: str) -> None:
        self.tell(OrderRefused(str(order), reason, seen_by=(player,)))
