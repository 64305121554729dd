"""The events that many phases share. All are public but those that quote an order."""

from dataclasses import field

from adjudicator.core.ruleset import Json
from adjudicator.rulesets.common.events import GameEvent, Public


class PlayerEvent(Public):
    """Something that one player did or suffered. Tokens and points change only through these."""

    player: str
    tokens: int = field(default=0, kw_only=True)
    purse: int = field(default=0, kw_only=True)
    points: int = field(default=0, kw_only=True)
    """What the player's armies and living heroes gain, or lose."""


class NoOrders(GameEvent):
    pass


class Obeyed(GameEvent):
    order: str
    outcome: Json
    """The event that came of it, with its `kind`."""
