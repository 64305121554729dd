"""The short answers: `confirm`, `dispute`, `paper` and `concede`, each with a battle's number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adjudicator.core.names import fold, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.common.table.fixtures import Answer, AtTable, Claim, Fixture, Stance
from adjudicator.rulesets.common.table.results import numbered


@dataclass(frozen=True)
class _Short(Answer):
    def written(self) -> str:
        return self.battle

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self:
        return cls(cls._meant(entry, view, view.table.to_play).number)

    @classmethod
    def _meant(cls, entry: Node, view: AtTable, likely: Sequence[Fixture]) -> Fixture:
        """The number may be left out where only one battle can be meant."""
        if fold(str(entry)) not in ("", "yes"):
            return view.table.played(numbered(entry, f"{cls.key}: 3.1")[0].text, entry.line)
        if len(likely) == 1:
            return likely[0]
        if not likely:
            raise Refusal(f"You have nothing to {cls.key} yet.")
        choices = listed((f'"{cls.key}: {fixture.number}"' for fixture in likely), "or")
        raise Refusal(f"Say which battle: {choices}.")

    @classmethod
    def _reported(cls, entry: Node, view: AtTable) -> tuple[Fixture, Claim]:
        """The battle that is meant, and the opponent's report of it."""
        reader = view.table.reader
        fixture = cls._meant(entry, view, [f for f in view.table.to_play if f.against(reader)])
        if not (reports := fixture.against(reader)):
            raise Refusal(
                f"Your opponent has not reported battle {fixture.number}, so there is nothing "
                f"to {cls.key}. Report it yourself."
            )
        return fixture, reports[0]


@dataclass(frozen=True)
class Confirm(_Short):
    """It holds the report that it agrees to, so that a changed report is not confirmed."""

    key = "confirm"
    aliases = ("confirmed",)
    bare = True

    report: Claim
    in_words: str

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self:
        fixture, report = cls._reported(entry, view)
        assert report.outcome
        return cls(fixture.number, report, fixture.in_words(report.outcome))

    def claim(self, by: str) -> Claim:
        """The report, as it looks from the other side."""
        report = self.report
        return Claim(by, Stance.CONFIRMS, report.outcome, report.they_lost, report.removed)

    def __str__(self) -> str:
        return f"You confirm that battle {self.battle} was {self.in_words}"

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        return ["Or put a battle's number after one of these."]


@dataclass(frozen=True)
class Dispute(_Short):
    key = "dispute"
    bare = True

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self:
        return cls(cls._reported(entry, view)[0].number)

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.DISPUTES)

    def __str__(self) -> str:
        return f"You dispute your opponent's report of battle {self.battle}"


@dataclass(frozen=True)
class Paper(_Short):
    key = "paper"

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.PAPER)

    def __str__(self) -> str:
        return f"Battle {self.battle} is left to the dice, if your opponent agrees"


@dataclass(frozen=True)
class Concede(_Short):
    key = "concede"

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.CONCEDES)

    def __str__(self) -> str:
        return f"You concede battle {self.battle}"
