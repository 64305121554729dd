"""The base classes of the built-in rulesets' events, and the events that they share."""

from dataclasses import field
from typing import dataclass_transform

from adjudicator.core.events import EVERYONE, Audience, Event
from adjudicator.core.frozen import frozen


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class GameEvent(Event):
    """Every subclass is a frozen dataclass, with no decorator of its own."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        frozen(cls)


class Public(GameEvent):
    seen_by: Audience = field(default=EVERYONE, init=False)


class Answered(GameEvent):
    """What came of one order, for its sender alone."""

    sender: str
    order: str
    seen_by: Audience = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seen_by", (self.sender,))


class Alert(GameEvent):
    """News of a submission, which may ask something that a bare yes or no will answer."""

    about: str = field(kw_only=True)
    """A stable name, such as "battle 1.1". A newer alert about it replaces an older question."""
    yes: str = field(default="", kw_only=True)
    """The keyed line that a yes stands for, such as "confirm: 1.1". Empty for none."""
    no: str = field(default="", kw_only=True)
    repeats: bool = field(default=False, kw_only=True)
    """It asks just what the last alert about that did, so either may be answered."""


class OrderNoted(Answered):
    """The order was carried out, and there is no more to say."""


class CampaignBegan(Public):
    """It ends a step of set-up, whose events the first turn's later reports then leave out."""


class BattleReferred(Public):
    number: str
    place: str
    referee: str
