"""Fair table games: the points that each side fields, walkovers, and a player's games in a turn.

The Ladder has no use for them: an army's size is what its territories have won, and a month has one
fixture. Nor has Warbands, where the underdog bonus evens a game and each plays once a week.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from adjudicator.core.events import Event
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Percent, Whole
from adjudicator.rulesets.common.paper import BattleRules
from adjudicator.rulesets.common.table.fixtures import Fixture

B = TypeVar("B")

STEP = 25
"""Armies are cut to a multiple of this."""
EVEN = (100, 100)


class OffTable(StrEnum):
    """Why dice settled a battle that `battles:` would have sent to the table."""

    WALKOVER = "walkover"
    TOO_MANY_GAMES = "too many games"


class TableRules(BattleRules):
    """For a ruleset whose armies come to battle in any size. None is no limit."""

    table_odds: Annotated[Percent, Field(ge=100)] | None = Field(
        None, description="The larger side fields at most this % of the smaller"
    )
    table_points: Annotated[Whole, Field(ge=4 * STEP)] | None = Field(
        None, description="Both are scaled, so that neither fields more than this"
    )
    walkover_odds: Annotated[Percent, Field(ge=101)] | None = Field(
        None, description="At this % or more, a battle is on paper at true strength"
    )
    table_games: Annotated[Whole, Field(ge=1)] | None = Field(
        None, description="A player's most games in a turn. The rest are on paper"
    )

    @model_validator(mode="after")
    def _walkovers_lie_beyond_the_odds(self) -> Self:
        if self.table_odds and self.walkover_odds and self.walkover_odds <= self.table_odds:
            raise Refusal(
                f'"table odds: {self.table_odds}" allows games that "walkover odds: '
                f'{self.walkover_odds}" takes off the table. Make walkover odds the larger.'
            )
        return self


def fielded_points(
    strengths: tuple[int, int], rules: TableRules, weights: tuple[int, int] = EVEN
) -> tuple[int, int] | None:
    """The points that the sides put on the table, or None for a walkover.

    `weights` are what a side's points count for in the odds, in %, such as 200 behind walls.
    """
    if rules.walkover_odds and 100 * max(strengths) >= rules.walkover_odds * min(strengths):
        return None
    if not (rules.table_odds or rules.table_points):
        return strengths
    exact = _within_odds(strengths, rules.table_odds, weights)
    if rules.table_points and max(exact) > rules.table_points:
        exact = [points * rules.table_points / max(exact) for points in exact]
    points = _rounded(exact)
    while (cut := _rounded(_within_odds(points, rules.table_odds, weights))) != points:
        points = cut
    return points if all(points) else None


def _within_odds(
    points: tuple[int, int], odds: int | None, weights: tuple[int, int]
) -> list[Fraction]:
    return [
        min(Fraction(points[own]), Fraction(odds * points[other] * weights[other], 100 * weight))
        if odds and (weight := weights[own])
        else Fraction(points[own])
        for own, other in ((0, 1), (1, 0))
    ]


def _rounded(points: Sequence[Fraction]) -> tuple[int, int]:
    return points[0] // STEP * STEP, points[1] // STEP * STEP


def odds_of(points: tuple[int, int], weights: tuple[int, int] = EVEN) -> int | None:
    """The larger side as a percentage of the smaller, rounded up. None against nothing."""
    low, high = sorted(own * weight for own, weight in zip(points, weights, strict=True))
    return -(-100 * high // low) if low else None


def take_surplus(
    waiting: list[tuple[B, Fixture]], seated: Iterable[str], rules: TableRules, events: list[Event]
) -> list[B]:
    """Call off the new games that one of their players has no room for, and return their battles.

    The largest are kept. The others leave `waiting`, and their calls leave the step's `events`.
    `seated` names a player once for each game that the turn's earlier steps gave them.
    """
    games, surplus = Counter(seated), set[str]()
    new = (fixture for _, fixture in waiting if fixture.is_open)
    for fixture in sorted(new, key=lambda fixture: -sum(fixture.points)):
        if rules.table_games and any(games[name] >= rules.table_games for name in fixture.players):
            surplus.add(fixture.number)
        else:
            games.update(fixture.players)
    battles = [battle for battle, fixture in waiting if fixture.number in surplus]
    waiting[:] = [pair for pair in waiting if pair[1].number not in surplus]
    events[:] = [e for e in events if e.kind != "battle_called" or vars(e)["number"] not in surplus]
    return battles


def seats(fixtures: Iterable[Fixture]) -> list[str]:
    """Each player, once for every game of theirs that is still to be played."""
    return [name for fixture in fixtures if fixture.is_open for name in fixture.players]
