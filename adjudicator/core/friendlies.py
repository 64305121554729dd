"""Friendlies: games that two players arrange for themselves, beside the campaign's battles."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.ruleset import Ruleset


@frozen
class Friendly:
    players: tuple[str, str]
    """The winner first, or in a draw by name, so that two reports of one result are equal."""
    drawn: bool = False

    @staticmethod
    def of(first: str, second: str, *, drawn: bool) -> "Friendly":
        return Friendly((second, first) if drawn and second < first else (first, second), drawn)

    def other(self, player: str) -> str:
        return self.players[self.players[0] == player]

    def shares(self, prize: int) -> tuple[int, int]:
        return prize // 2 if self.drawn else prize, prize // 2

    def __str__(self) -> str:
        return (" drew with " if self.drawn else " beat ").join(self.players)


@frozen
class FriendlyPlayed(Event):
    result: str
    rematch: bool
    """It pays nothing, because the same two were paid in the turn before."""


@runtime_checkable
class PaysPrizes(Protocol):
    """The GM actions of a game that has gold. In any other, a friendly is only recorded."""

    def friendly_prize(self, state: Any) -> int:
        """The winner's."""

    def pay_prize(self, state: Any, player: str, gold: int) -> tuple[Any, Sequence[Event]]:
        """A negative sum takes a prize back, as far as the player still has it."""


def prize_in(ruleset: Ruleset[Any, Any], state: Any) -> int:
    actions = ruleset.gm_actions()
    return actions.friendly_prize(state) if isinstance(actions, PaysPrizes) else 0
