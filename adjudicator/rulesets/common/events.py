"""The two audiences that most events have, and events that any game may tell."""

from dataclasses import dataclass, field

from adjudicator.core.events import EVERYONE, Audience, Event


@dataclass(frozen=True)
class Public(Event):
    seen_by: Audience = field(default=EVERYONE, init=False)


@dataclass(frozen=True)
class Answered(Event):
    """What came of one order, for its sender alone."""

    sender: str
    order: str
    seen_by: Audience = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seen_by", (self.sender,))


@dataclass(frozen=True)
class OrderNoted(Answered):
    """The order was carried out, and there is no more to say."""


@dataclass(frozen=True)
class CampaignBegan(Public):
    """It ends a step of set-up, whose events the first turn's later reports then leave out."""


@dataclass(frozen=True)
class BattleReferred(Public):
    number: str
    place: str
    referee: str
