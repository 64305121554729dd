"""The parts of a GM's desk that do not depend on the game."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.names import Names, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.rulings import decree

S = TypeVar("S")

FINISHED = "The campaign ends here"


def announced(*news: str) -> list[Event]:
    return [Ruled(what, seen_by=EVERYONE) for what in news]


def carry_out(
    state: S, words: Text, verbs: Mapping[str, Callable[[S, Text], str]], examples: Iterable[str]
) -> tuple[S, Sequence[Event]]:
    """A ruling's first word picks a function, which changes `state` and says what it did."""
    verb = re.split(r"[\s:]", words.text.strip(), maxsplit=1)[0]
    if (ruling := Names("a kind of ruling", verbs).get(verb)) is None:
        choices = listed((f'"{example}"' for example in examples), "or")
        raise Refusal(f"That is not a ruling. Write it like {choices}.")
    return state, announced(ruling(state, words))


def settle_battle(fixtures: list[Fixture], words: Text) -> str:
    """Fix the GM's result on one of these, in place."""
    if not fixtures:
        raise Refusal("No battle is waiting. To change one that is over, `rollback` to it first.")
    ruled, result = decree(fixtures, words)
    fixtures[:] = [ruled if old.number == ruled.number else old for old in fixtures]
    return f"Battle {ruled.number} is {result}"
