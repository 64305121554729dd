"""What the judge asks only of a ruleset whose battles may be played on the table."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents


@frozen
class GameSize:
    points: int
    """What the larger side fields."""
    odds: int
    """The stronger side as a percentage of the weaker, once any walls are allowed for."""


@runtime_checkable
class HasTableGames(Protocol):
    def game_sizes(self, state: Any) -> Sequence[GameSize]:
        """Those that the open step asks to be played."""

    def agreed_proposals(self, state: Any, name: str, documents: Documents) -> Sequence[str]:
        """The words of `name`'s proposed results that count without a yes, as another agrees."""

    def prospects(self, state: Any, name: str, documents: Documents) -> Mapping[str, Sequence[str]]:
        """What is to come of each contested battle that `name` fought in or must rule on."""
