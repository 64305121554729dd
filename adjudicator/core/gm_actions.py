"""The protocol for GM actions: rulings, removing a player, finishing, and set-up edits."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text

S = TypeVar("S")

FINISHED = "The campaign ends here"


@frozen
class Ruled(Event):
    what: str
    """A sentence with no full stop."""
    gold: int = 0
    """What it does to its reader's treasury, in a game that has one."""
    reason: str = ""
    """The GM's, which the judge fills in."""


class GmActions(Protocol[S]):
    """Like the ruleset's own methods, these are pure. Their refusals quote no secret."""

    @property
    def examples(self) -> Sequence[str]:
        """One of each kind of ruling."""

    def rule(self, state: S, words: Text, dice: Dice) -> tuple[S, Sequence[Event]]:
        """Carry out one ruling, or raise Refusal."""

    def accounts(self, state: S, battle: str) -> Sequence[str]:
        """What the players wrote about one of the step's `referrals`, a line each."""
        return ()

    def withdraw(self, state: S, player: str, dice: Dice) -> tuple[S, Sequence[Event]]:
        """Take a player out of the campaign, or raise Refusal."""

    def finish(self, state: S) -> tuple[S, Sequence[Event]]:
        """End the campaign as it stands."""

    def revise(self, state: S, old: Setup, new: Setup, dice: Dice) -> tuple[S, Sequence[Event]]:
        """Follow an edit to the set-up files, new players included. Called between turns.

        Raises BadFiles, naming the command to use instead, for an edit that would rewrite history.
        """

    def armies(self, state: S) -> Sequence[dict[str, str | int]]:
        """Every player's forces, as the rows of a spreadsheet."""
