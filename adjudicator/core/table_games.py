"""What the judge asks only of a ruleset whose battles may be played on the table."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents
from adjudicator.core.phrasings import Said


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


@runtime_checkable
class HasReports(Protocol):
    """Apart from `HasTableGames`, which a plug-in may meet without these."""

    def prospects(self, state: Any, name: str, documents: Documents) -> Mapping[str, Sequence[str]]:
        """What is to come of each contested battle that `name` fought in or must rule on."""

    def is_reported(self, state: Any, battle: str, documents: Documents) -> bool:
        """Whether a player has given a result for it, even one that is only proposed."""

    def late_reasons(self, state: Any, name: str, said: Sequence[Said]) -> dict[str, list[str]]:
        """For each of `name`'s battles that waits for a ruling, what its referee may be shown."""
