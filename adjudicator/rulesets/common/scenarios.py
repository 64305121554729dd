"""Scenarios, as data: a name, the set-up, and how the game is won."""

from collections.abc import Sequence
from functools import cache

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.documents.models import Entry, Name
from adjudicator.documents.package_data import read_data
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome


class Scenario(Entry):
    """One from the game's own rulebook needs only its name."""

    aliases = {"set up": "setup"}

    name: Name
    setup: str = ""
    victory: str = ""
    roll_offs: tuple[str, ...] = ()
    """Each finishes a sentence that begins with its winner's name."""
    quarters: bool = False
    """Won by table quarters, which players may report in place of a result."""


@frozen
class RollOff:
    prize: str
    winner: int
    rolls: tuple[Roll, Roll]


@cache
def given() -> dict[str, Scenario]:
    """The scenarios that come with the judge."""
    return {one.name: one for one in read_data(__package__, "scenarios.yaml", list[Scenario])}


def roll_off(prize: str, label: str, dice: Dice) -> RollOff:
    """A D6 each. A tie is settled by a coin, which comes to the same as rolling again."""
    first, second = (dice.roll(f"{label}/{side}") for side in ("first", "second"))
    if first.total == second.total:
        return RollOff(prize, dice.roll(f"{label}/tie", sides=2).total - 1, (first, second))
    return RollOff(prize, int(second.total > first.total), (first, second))


def by_quarters(strengths: Sequence[tuple[int, int]]) -> Outcome:
    """The result of a game, from the unit strength of sides 0 and 1 in each table quarter."""
    lead = sum((first > second) - (second > first) for first, second in strengths)
    if lead == 0:
        return DRAWN
    return Outcome(
        int(lead < 0), {1: Margin.MINOR, 2: Margin.SOLID}.get(abs(lead), Margin.MASSACRE)
    )
