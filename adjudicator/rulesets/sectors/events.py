"""The board has no fog, so whatever happens on it is public. Only an order's text is not."""

from dataclasses import dataclass, field

from adjudicator.core.events import Event
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.common.events import Public


@dataclass(frozen=True)
class Deed(Public):
    """Something that one player did or suffered. Tokens and points change only through these."""

    player: str
    tokens: int = field(default=0, kw_only=True)
    purse: int = field(default=0, kw_only=True)
    points: int = field(default=0, kw_only=True)
    """What the player's armies and living heroes gain, or lose."""


@dataclass(frozen=True)
class NoOrders(Event):
    pass


@dataclass(frozen=True)
class Obeyed(Event):
    order: str
    outcome: Json
    """The deed that came of it, with its `kind`."""
