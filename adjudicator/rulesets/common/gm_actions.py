"""The base class of each built-in ruleset's GM actions, and helpers for its rulings."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import FINISHED, GmActions
from adjudicator.core.names import Names, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text
from adjudicator.rulesets.common.play import BasePlay, GameState
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.prospects import for_the_referee
from adjudicator.rulesets.common.table.rulings import accounts, decree

S = TypeVar("S", bound=GameState)
P = TypeVar("P", bound=BasePlay[Any])


class StandardGmActions(GmActions[S], Generic[S, P]):
    """Each action is a method that changes a Play, as a phase does."""

    play_type: type[P]
    losses_ruling = ""
    """The ruling that changes an army, for a referee who wants other losses."""

    @abstractmethod
    def make_ruling(self, play: P, words: Text, /) -> None: ...

    @abstractmethod
    def remove_player(self, play: P, player: str, /) -> None: ...

    @abstractmethod
    def end_now(self, play: P) -> None:
        """Drop the turn in progress, and declare the winners."""

    @abstractmethod
    def follow_edits(self, play: P, old: Setup, new: Setup, /) -> None: ...

    def rule(self, state: S, words: Text, dice: Dice) -> tuple[S, Sequence[Event]]:
        self.make_ruling(play := self.play_type(state.copy(), dice), words)
        return play.state, play.events

    def accounts(self, state: S, battle: str) -> Sequence[str]:
        fixture = next(fixture for fixture in state.fixtures if fixture.number == battle)
        return [*accounts(fixture), *for_the_referee(fixture, None, self.losses_ruling)]

    def withdraw(self, state: S, player: str, dice: Dice) -> tuple[S, Sequence[Event]]:
        if list(state.scores) == [player]:
            raise Refusal(f"{player} is the last player. Use `finish`.")
        self.remove_player(play := self.play_type(state.copy(), dice), player)
        return play.state, play.events

    def finish(self, state: S) -> tuple[S, Sequence[Event]]:
        play = self.play_type(state.copy(), Dice(b""))
        play.announce(FINISHED)
        self.end_now(play)
        return play.state, play.events

    def revise(self, state: S, old: Setup, new: Setup, dice: Dice) -> tuple[S, Sequence[Event]]:
        self.follow_edits(play := self.play_type(state.copy(), dice), old, new)
        return play.state, play.events


def ruling_by_verb(
    state: S, words: Text, verbs: Mapping[str, Callable[[S, Text], str]], examples: Iterable[str]
) -> str:
    """A ruling's first word picks a function, which changes `state` and says what it did."""
    verb = re.split(r"[\s:]", words.text.strip(), maxsplit=1)[0]
    if (ruling := Names("a kind of ruling", verbs).get(verb)) is None:
        choices = listed((f'"{example}"' for example in examples), "or")
        raise Refusal(f"That is not a ruling. Write it like {choices}.")
    return ruling(state, words)


class Whom(NamedTuple):
    """Whom a ruling names."""

    name: str
    """As the subject of a sentence."""
    players: Sequence[str]


def one_or_everyone(what: str, players: Iterable[str]) -> Names[Whom]:
    """A player who is called Everyone is meant before the rest are."""
    everyone = Whom("Everyone", list(players))
    words = dict.fromkeys(("everyone", "everybody", "all", "all players", "each player"), everyone)
    return Names(what, words | {name: Whom(name, [name]) for name in everyone.players})


def settle_battle(fixtures: list[Fixture], words: Text) -> str:
    """Fix the GM's result on one of these, in place."""
    if not fixtures:
        raise Refusal("No battle is waiting. To change one that is over, `rollback` to it first.")
    ruled, result = decree(fixtures, words)
    fixtures[:] = [ruled if old.number == ruled.number else old for old in fixtures]
    return f"Battle {ruled.number} is {result}"
