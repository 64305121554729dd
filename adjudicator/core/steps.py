"""A campaign is a series of steps, each asking its participants for one document."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """Everything here is public: `status` prints it."""

    turn: int
    name: str
    """Unique within the turn. It names the step's dice and its folder of orders."""
    title: str
    """The turn in the players' words, such as "Spring, year 1"."""
    asks_for: str
    """What participants send, and the entry under `schedule:` that times it: "orders"."""
    participants: tuple[str, ...]
    lapses: bool = False
    """Whether the deadline resolves the step even if nobody has written."""
    meetings: tuple[tuple[str, ...], ...] = ()
    """Groups who must arrange a game, and so are given one another's addresses."""
    notes: tuple[str, ...] = ()
    """What else the step is waiting on, such as battles to be played."""
    onlookers: tuple[str, ...] = ()
    """Who is sent a report when the step opens, even if it asks nothing of them."""
