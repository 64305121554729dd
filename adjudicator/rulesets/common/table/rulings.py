"""`ruling:` a referee's decision on a battle whose reports conflict."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from adjudicator.core.names import Names, fold
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import is_none
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.fixtures import AtTable, Decision, Fixture, Stance, Table
from adjudicator.rulesets.common.table.outcomes import read_outcome
from adjudicator.rulesets.common.table.results import numbered


@dataclass(frozen=True)
class Ruling(Order[Any]):
    key = "ruling"
    aliases = ("rulings", "rule")
    rechecked = False

    battle: str
    decision: Decision
    spelt: str
    in_words: str

    @classmethod
    def barred(cls, view: AtTable) -> str | None:
        return None if view.table.to_rule else "No battle is waiting for your ruling."

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self | Cancel:
        number, words = numbered(entry, "3.1: draw")
        fixture = view.table.numbers.find(number.text)
        if fixture not in view.table.to_rule:
            raise Refusal(f"Battle {fixture.number} is not for you to rule on.")
        if is_none(words):
            return Cancel(cls.key, fixture.number)
        return cls.of(fixture, words)

    @classmethod
    def of(cls, fixture: Fixture, words: Text) -> Self:
        if fold(words.text) == "paper":
            return cls(fixture.number, Decision(None), "paper", "left to the dice")
        if upheld := re.fullmatch(r"uphold (.+)", words.text, re.I):
            reports = {c.by: c for c in fixture.claims if c.stance is Stance.REPORTS}
            report = Names("a player who reported it", reports).find(upheld[1])
            spelt, in_words = f"uphold {report.by}", f"as {report.by} reported it"
            return cls(fixture.number, Decision(report.outcome, report.by), spelt, in_words)
        outcome = read_outcome(words, fixture, ONLOOKER)
        spelt = " ".join(fixture.spelt(outcome).values())
        return cls(fixture.number, Decision(outcome), spelt, fixture.in_words(outcome))

    @property
    def subject(self) -> str:
        return self.battle

    def written(self) -> dict[str, str]:
        return {self.battle: self.spelt}

    def __str__(self) -> str:
        return f"Battle {self.battle} is {self.in_words}"

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> dict[str, str]:
        return {order.battle: order.spelt for order in orders}

    @classmethod
    def form(cls, orders: Sequence[Self], view: AtTable) -> Any:
        return {fixture.number: "none" for fixture in view.table.to_rule} | cls.spell(orders)

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        fixture = view.table.to_rule[0]
        player = next(claim.by for claim in fixture.claims if claim.stance is Stance.REPORTS)
        win = " ".join(fixture.spelt(Outcome(0, fixture.plain_win)).values())
        return [
            f'Write "uphold {player}" to let that report stand, a result of your own such as '
            f'"{win}" or "draw", or "paper" to leave it to the dice.'
        ]


def decree(fixtures: Sequence[Fixture], words: Text) -> tuple[Fixture, str]:
    """The battle that `words` rule on, settled whatever its players say, and the ruling in words.

    Only a battle that has gone to a referee has reports here, and so one to uphold.
    """
    number, rest = numbered(words, "3.1 draw")
    fixture = Table(ONLOOKER, tuple(fixtures)).numbers.find(number.text)
    ruling = Ruling.of(fixture, rest)
    return replace(fixture, decreed=ruling.decision), ruling.in_words
