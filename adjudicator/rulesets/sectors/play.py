"""A season being resolved: orders are taken by priority, and tokens are paid through events."""

from collections.abc import Sequence

from adjudicator.core.events import Event
from adjudicator.rulesets.common.play import BasePlay
from adjudicator.rulesets.sectors.events import Obeyed, PlayerEvent
from adjudicator.rulesets.sectors.factions import Faction
from adjudicator.rulesets.sectors.season_state import Season
from adjudicator.rulesets.sectors.state import State


class Play(BasePlay[State]):
    @property
    def season(self) -> Season:
        return self.state.season

    def faction(self, player: str) -> Faction:
        return self.state.factions[self.state.players[player].faction]

    @property
    def senders(self) -> Sequence[str]:
        return self.state.priority or sorted(self.documents)

    def tell(self, event: Event) -> None:
        """Record an event. The tokens in a PlayerEvent are paid here, so none goes unaccounted."""
        if isinstance(event, PlayerEvent):
            self.state.pay(event)
        self.events.append(event)

    def obey(self, order: object, event: PlayerEvent) -> None:
        """Record an event as the outcome of an order."""
        self.tell(event)
        self.answer(order, event)

    def answer(self, order: object, event: PlayerEvent) -> None:
        outcome = {"kind": event.kind, **vars(event)}
        outcome.pop("seen_by", None)
        self.tell(Obeyed(str(order), outcome, seen_by=(event.player,)))
