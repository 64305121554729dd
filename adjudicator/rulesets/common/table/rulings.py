"""`ruling:` a referee's decision on a battle that its players' words did not settle."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import is_none
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.fixtures import (
    AtTable,
    Claim,
    Decision,
    Fixture,
    Stance,
    Table,
)
from adjudicator.rulesets.common.table.outcomes import read_outcome
from adjudicator.rulesets.common.table.results import numbered
from adjudicator.rulesets.common.table.ruling_phrasings import RULING


@frozen
class Ruling(Order[Any]):
    key = "ruling"
    aliases = ("rulings", "rule")
    phrasings = RULING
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
            if not (reports := _reports(fixture)):
                raise Refusal(
                    f"Battle {fixture.number} has no report before a referee, so there is none "
                    f'to uphold. Give the result, such as "{_win(fixture, 0)}".'
                )
            report = Names("a player who reported it", reports).find(upheld[1])
            assert report.outcome
            spelt = f"uphold {report.by}"
            in_words = f"{fixture.in_words(report.outcome)}, as {report.by} reported it"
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
        player = next(iter(_reports(fixture)), None)
        uphold = f'"uphold {player}" to let that report stand, ' if player else ""
        return [
            f'Write {uphold}a result of your own such as "{_win(fixture, 0)}" or "draw", '
            'or "paper" to leave it to the dice.'
        ]


def likely_rulings(fixture: Fixture) -> list[str]:
    """Upholding each report or, where there is none, a plain win for each side."""
    upheld = [f"uphold {player}" for player in _reports(fixture)]
    return upheld or [_win(fixture, side) for side in range(len(fixture.sides))]


def accounts(fixture: Fixture) -> list[str]:
    """All that a referee's letter would hold, as lines for the terminal."""
    claims = [_account(fixture, claim) for claim in fixture.claims]
    return claims + [f'{writer} wrote: "{words}"' for writer, words in fixture.quotations]


def _account(fixture: Fixture, claim: Claim) -> str:
    if claim.outcome is None:
        said = {Stance.DISPUTES: "disputes the report", Stance.PAPER: "asks for paper"}
        return f"{claim.by} {said.get(claim.stance, claim.stance)}."
    verb = "seems to report, but has not confirmed," if claim.proposed else claim.stance
    words = f"{claim.by} {verb} {fixture.in_words(claim.outcome)}"
    for whose, figures in ("their own side", claim.removed), ("the other", claim.they_lost):
        if figures is not None:
            words += f"; removed from {whose}: {fixture.losses_in_words(figures)}"
    return f"{words}."


def _reports(fixture: Fixture) -> dict[str, Claim]:
    """By player. A report in force is preferred to a proposal beside it."""
    return {claim.by: claim for claim in fixture.claims if claim.stance is Stance.REPORTS}


def _win(fixture: Fixture, side: int) -> str:
    return " ".join(fixture.spelt(Outcome(side, fixture.plain_win)).values())


def decree(fixtures: Sequence[Fixture], words: Text) -> tuple[Fixture, str]:
    """The battle that `words` rule on, settled whatever its players say, and the ruling in words.

    Only a battle that has gone to a referee has reports here, and so one to uphold.
    """
    number, rest = numbered(words, "3.1 draw")
    fixture = Table(ONLOOKER, tuple(fixtures)).numbers.find(number.text)
    ruling = Ruling.of(fixture, rest)
    return replace(fixture, decreed=ruling.decision), ruling.in_words
