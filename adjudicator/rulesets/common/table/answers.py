"""The short answers: `confirm`, `dispute`, `paper` and `concede`, each with a battle's number."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, listed, quoted
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import is_none
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.claims import agrees
from adjudicator.rulesets.common.table.fallen import by_side
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    AtTable,
    Claim,
    Fixture,
    Stance,
    Table,
)
from adjudicator.rulesets.common.table.kept_figures import own_report
from adjudicator.rulesets.common.table.phrasings import ANSWER
from adjudicator.rulesets.common.table.results import Result, clauses, numbered

_ASSENT = ("", "yes")


@frozen
class _Short(Answer):
    phrasings = ANSWER

    @classmethod
    @abstractmethod
    def open_to(cls, table: Table) -> list[Fixture]:
        """The battles that the reader could say this of."""

    @classmethod
    @abstractmethod
    def too_soon_or_late(cls, fixtures: Sequence[Fixture]) -> str:
        """Why it cannot be said of these."""

    @classmethod
    def barred(cls, view: AtTable) -> str | None:
        if view.table.to_play and not cls.open_to(view.table):
            return cls.too_soon_or_late(view.table.to_play)
        return super().barred(view)

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Answer | Cancel:
        table, words = view.table, Text(entry.line, "")
        if fold(str(entry)) in _ASSENT:
            fixture = cls._only(table)
        else:
            number, words = numbered(entry, f"{cls.key}: {table.to_play[0].number}")
            fixture = table.played(number.text, entry.line)
        if is_none(words):
            return Cancel(Result.key, fixture.number)
        if re.search(r"[0-9]\.[0-9]", words.text):
            raise Refusal(f'Give each battle a "{cls.key}:" line of its own.', entry.line)
        if fixture not in cls.open_to(table):
            raise Refusal(cls.too_soon_or_late([fixture]), entry.line)
        return cls.about(fixture, table.reader, words)

    @classmethod
    def _only(cls, table: Table) -> Fixture:
        """The number may be left out where only one battle can be meant."""
        likely = cls.open_to(table)
        if len(likely) > 1:
            choices = listed((f'"{cls.key}: {fixture.number}"' for fixture in likely), "or")
            raise Refusal(f"Say which battle: {choices}.")
        return likely[0]

    @classmethod
    def about(cls, fixture: Fixture, reader: str, words: Text) -> Answer:
        """The order, given the words that followed the battle's number."""
        cls._nothing_more(fixture, words)
        return cls(fixture.number)

    @classmethod
    def _nothing_more(cls, fixture: Fixture, words: Node) -> None:
        if fold(str(words)) not in _ASSENT:
            raise Refusal(
                f'{quoted(str(words))} is not understood. Write "{cls.key}: {fixture.number}".',
                words.line,
            )

    def written(self) -> str:
        return self.battle


@frozen
class _Reply(_Short):
    """An answer to the opponent's report. It is on the form only once there is one."""

    bare = True

    @abstractmethod
    def answers(self, fixture: Fixture, reader: str) -> bool:
        """Whether the report that it was given to still stands."""

    def is_void(self, view: AtTable) -> bool:
        table = view.table
        return any(
            fixture.number == self.battle and not self.answers(fixture, table.reader)
            for fixture in table.to_play
        )

    @classmethod
    def form(cls, orders: Sequence[Self], view: AtTable) -> Any:
        """A void one is left off, since sending it back would answer the new report."""
        return super().form([order for order in orders if not order.is_void(view)], view)

    @classmethod
    def open_to(cls, table: Table) -> list[Fixture]:
        return [fixture for fixture in table.to_play if fixture.against(table.reader)]

    @classmethod
    def too_soon_or_late(cls, fixtures: Sequence[Fixture]) -> str:
        return (
            f"Your opponent has not reported battle {listed((f.number for f in fixtures), 'or')}, "
            f"so there is nothing to {cls.key}. Report it yourself."
        )


@frozen
class _Forgo(_Short):
    """A way to do without the game. It counts only while nobody reports having played."""

    stance: ClassVar[Stance]

    @property
    def idle(self) -> bool:
        """It yields to a result or a reply filled in beside it on the form."""
        return True

    def claim(self, by: str) -> Claim:
        return Claim(by, self.stance)

    @classmethod
    def open_to(cls, table: Table) -> list[Fixture]:
        """What was said before the report came may be said again, as a returned form does."""
        said = Claim(table.reader, cls.stance)
        return [f for f in table.to_play if not f.against(table.reader) or said in f.claims]

    @classmethod
    def too_soon_or_late(cls, fixtures: Sequence[Fixture]) -> str:
        return (
            f"Your opponent has reported battle {listed(f.number for f in fixtures)} as played. "
            'Answer with "confirm" or "dispute".'
        )


@frozen
class Confirm(_Reply):
    """It holds the report that it agrees to, so that a changed report is not confirmed."""

    key = "confirm"
    aliases = ("confirmed",)

    report: Claim
    in_words: str

    @classmethod
    def about(cls, fixture: Fixture, reader: str, words: Text) -> Answer:
        """With losses after it, or kept from the writer's own report, it is a matching report."""
        report, parts = fixture.against(reader)[0], by_side(clauses(words), fixture, reader)
        assert report.outcome
        if phrase := parts.pop("phrase", None):
            cls._nothing_more(fixture, phrase)
        said = Result.of(fixture, reader, report.outcome, parts)
        said = said.keeping(own_report(fixture, reader), reader, report)
        if parts or (said.removed, said.they_lost) != (None, None):
            return said
        return cls(fixture.number, report, fixture.in_words(report.outcome))

    def claim(self, by: str) -> Claim:
        """The report, as it looks from the other side."""
        report = self.report
        return Claim(by, Stance.CONFIRMS, report.outcome, report.they_lost, report.removed)

    def answers(self, fixture: Fixture, reader: str) -> bool:
        return any(agrees(fixture, self.claim(reader), said) for said in fixture.against(reader))

    def __str__(self) -> str:
        return f"You confirm that battle {self.battle} was {self.in_words}"

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        return [f"To agree with your opponent's report: {cls.open_to(view.table)[0].number}"]


@frozen
class Dispute(_Reply):
    key = "dispute"

    outcomes: tuple[Outcome, ...] = ()
    """The results that it denies. One stored with none denies any."""

    @classmethod
    def about(cls, fixture: Fixture, reader: str, words: Text) -> Self:
        """Whatever else is said, the report is disputed."""
        return cls(fixture.number, tuple(c.outcome for c in fixture.against(reader) if c.outcome))

    def has_lapsed(self, reports: Iterable[Claim]) -> bool:
        return bool(self.outcomes) and all(c.outcome not in self.outcomes for c in reports)

    def answers(self, fixture: Fixture, reader: str) -> bool:
        reports = fixture.against(reader)
        return bool(reports) and not self.has_lapsed(reports)

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.DISPUTES)

    def __str__(self) -> str:
        return f"You dispute your opponent's report of battle {self.battle}"


@frozen
class Paper(_Forgo):
    key = "paper"
    stance = Stance.PAPER

    def __str__(self) -> str:
        return f"Battle {self.battle} is left to the dice, if your opponent agrees"

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        return ["No game? Put the battle's number after paper or concede."]


@frozen
class Concede(_Forgo):
    key = "concede"
    stance = Stance.CONCEDES

    def __str__(self) -> str:
        return f"You concede battle {self.battle}"
