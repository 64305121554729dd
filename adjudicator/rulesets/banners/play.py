"""A season being resolved, and the event that changes a realm's gold or army."""

from dataclasses import dataclass, field
from functools import cached_property

from adjudicator.core.events import Audience, Event
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.pieces import Ref
from adjudicator.rulesets.banners.races import Race
from adjudicator.rulesets.banners.season_state import Season
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.events import GameEvent
from adjudicator.rulesets.common.play import BasePlay


class Private(GameEvent):
    """An event for one realm alone. Treasuries and armies change through these and no others."""

    realm: str
    order: str | None = field(default=None, kw_only=True)
    """The order whose outcome this is."""
    gold: int = field(default=0, kw_only=True)
    """What the realm gains in gold, or loses."""
    models: int = field(default=0, kw_only=True)
    """The same, in models."""
    seen_by: Audience = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seen_by", (self.realm,))


@dataclass
class Play(BasePlay[State]):
    views: dict[str, View] = field(default_factory=dict)
    """Each realm as its legal orders foresee it."""
    moves: dict[Ref, tuple[Move, str | None]] = field(default_factory=dict)
    """Each banner's final move, and the order that it answers."""

    @cached_property
    def season(self) -> Season:
        return self.state.season or Season()

    @property
    def rules(self) -> Rules:
        return self.state.rules

    def race(self, realm: str) -> Race:
        return self.state.race(realm)

    def tell(self, event: Event) -> None:
        """Record an event. The gold in a private one is paid here, so none goes unaccounted."""
        if isinstance(event, Private):
            self.state.realms[event.realm].gold += event.gold
        self.events.append(event)
