"""Choosing a location from a player's ranked list, in the draft and before a game."""

from collections.abc import Mapping
from typing import Literal

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.events import Answered
from adjudicator.rulesets.warbands.orders.base import Listing
from adjudicator.rulesets.warbands.play import Play


@frozen
class Obstacle:
    location: str
    why: Literal["held", "fought over"]
    by: str
    """Its holder, or the number of the battle there."""


class WishesWeighed(Answered):
    blocked: tuple[Obstacle, ...]
    granted: str | None
    """The wish that came true, under this order or an earlier one."""
    drawn: str | None
    """What the dice gave, when none did."""


def choose(
    play: Play, player: str, kind: type[Listing], obstacles: Mapping[str, Obstacle], label: str
) -> tuple[str | None, bool]:
    """The first wish that is free, or else any free location by dice; and whether it was a wish."""
    wishes = kind.named(play.documents, player)
    granted = next((wish for wish in wishes if wish not in obstacles), None)
    free = [place for place in play.state.locations if place not in obstacles]
    drawn = play.dice.choose(label, free) if free and not granted else None
    passed_over = wishes[: wishes.index(granted)] if granted else wishes
    for order in play.orders_of(player, kind):
        blocked = tuple(obstacles[wish] for wish in order.names if wish in passed_over)
        play.tell(WishesWeighed(player, str(order), blocked, granted, drawn))
    return granted or drawn, granted is not None
