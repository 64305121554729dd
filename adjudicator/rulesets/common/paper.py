"""Battles settled by dice."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Entry, Percent, PercentInFigures, Whole, one_of

Share = Annotated[PercentInFigures, Field(le=100)]
"""A part of a whole. It takes no words, since `upkeep: half` could be 50% or half the usual 5%."""
Mode = Literal["paper", "table", "mixed"]
MODES = Names.of("a way to fight battles", get_args(Mode))
Fought = Annotated[Mode, one_of(MODES)]


class Margin(StrEnum):
    DRAW = "draw"
    MINOR = "minor"
    SOLID = "solid"
    MASSACRE = "massacre"


@frozen
class Outcome:
    winner: int | None
    """Side 0 or side 1. None for a draw."""
    margin: Margin


DRAWN = Outcome(None, Margin.DRAW)


class BattleRules(Entry):
    """The settings under `rules:` that every ruleset with battles has."""

    battles: Fought = Field("paper", description="Where battles between players are fought")
    paper_bonus: Whole = Field(5, description="Added to each side's 2D6 on paper")
    minor_win_at: Percent = Field(110, description="Higher score as % of the lower: a minor win")
    solid_win_at: Percent = Field(135, description="The same, for a solid win")
    massacre_at: Percent = Field(175, description="The same, for a massacre")
    draw_removes: Share = Field(25, description="% that each side has removed in a draw")
    minor_winner_removes: Share = Field(20, description="% removed from a minor win's winner")
    minor_loser_removes: Share = Field(35, description="% removed from its loser")
    solid_winner_removes: Share = Field(15, description="% removed from a solid win's winner")
    solid_loser_removes: Share = Field(50, description="% removed from its loser")
    massacre_winner_removes: Share = Field(10, description="% removed from a massacre's winner")
    massacre_loser_removes: Share = Field(80, description="% removed from its loser")

    @model_validator(mode="after")
    def _ratios_rise(self) -> Self:
        if not 100 <= self.minor_win_at <= self.solid_win_at <= self.massacre_at:
            raise Refusal("Make minor win at, solid win at and massacre at rise from 100.")
        return self


@frozen
class Score:
    points: int
    roll: Roll
    bonus: int
    total: int


def score(points: int, label: str, dice: Dice, rules: BattleRules) -> Score:
    roll = dice.roll(label, 2)
    return Score(points, roll, rules.paper_bonus, points * (roll.total + rules.paper_bonus))


def compare(first: int, second: int, rules: BattleRules) -> Outcome:
    high, low = max(first, second), min(first, second)
    for margin, percent in (
        (Margin.MASSACRE, rules.massacre_at),
        (Margin.SOLID, rules.solid_win_at),
        (Margin.MINOR, rules.minor_win_at),
    ):
        if high > low and 100 * high >= percent * low:
            return Outcome(int(second > first), margin)
    return DRAWN


def ratio(first: int, second: int) -> int | None:
    """The higher score as a percentage of the lower. None against a score of nothing."""
    low, high = sorted((first, second))
    return 100 * high // low if low else None


def points_removed(outcome: Outcome, side: int, points: tuple[int, int], rules: BattleRules) -> int:
    """The loser's share is of its own points. Any other is of the smaller side's."""
    winner, loser = {
        Margin.DRAW: (rules.draw_removes, rules.draw_removes),
        Margin.MINOR: (rules.minor_winner_removes, rules.minor_loser_removes),
        Margin.SOLID: (rules.solid_winner_removes, rules.solid_loser_removes),
        Margin.MASSACRE: (rules.massacre_winner_removes, rules.massacre_loser_removes),
    }[outcome.margin]
    if outcome.winner in (None, side):
        return min(points) * winner // 100
    return points[side] * loser // 100


def shared_out(points: int, sizes: Mapping[str, int]) -> dict[str, int]:
    """The same share of each size, to the nearest point that keeps the sum."""
    shares, whole, behind, so_far = {}, sum(sizes.values()), 0, 0
    for label, size in sizes.items():
        behind += size
        shares[label] = points * behind // whole - so_far
        so_far += shares[label]
    return shares
