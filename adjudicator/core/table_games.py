"""The size and odds of the games that wait for the table, as `simulate` asks a ruleset for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable


@dataclass(frozen=True)
class GameSize:
    points: int
    """What the larger side fields."""
    odds: int
    """The stronger side as a percentage of the weaker, once any walls are allowed for."""


@runtime_checkable
class PlaysToPoints(Protocol):
    def game_sizes(self, state: Any) -> Sequence[GameSize]:
        """Those that the open step asks to be played."""
