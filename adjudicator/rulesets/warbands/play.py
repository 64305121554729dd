"""What each phase of a week is handed."""

from dataclasses import dataclass, field
from typing import TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.events import Answered
from adjudicator.rulesets.warbands.state import State

K = TypeVar("K")


@dataclass(frozen=True)
class OrderNoted(Answered):
    pass


@dataclass
class Play:
    """A working copy of the state, for the length of one step."""

    state: State
    dice: Dice
    documents: Documents = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    def orders(self, kind: type[K], player: str) -> list[K]:
        return self.documents[player].of(kind) if player in self.documents else []

    def all_orders(self, kind: type[K]) -> list[tuple[str, K]]:
        return [(p, order) for p in sorted(self.documents) for order in self.orders(kind, p)]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def hand_over(self, place: str, player: str | None) -> None:
        self.state.holders.pop(place, None)
        if player:
            self.state.holders[place] = player
