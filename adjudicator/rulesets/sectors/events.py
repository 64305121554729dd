"""The board has no fog, so whatever happens on it is public. Only an order's text is not."""

from dataclasses import field

from adjudicator.core.ruleset import Json
from adjudicator.rulesets.common.events import GameEvent, Public


class Deed(Public):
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
    """The deed that came of it, with its `kind`."""
