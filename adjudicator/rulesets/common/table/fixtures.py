"""A battle that waits for the table, and what its players have said about it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Protocol

from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Documents, Order, Slot
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.common.paper import Margin, Outcome

Figures = tuple[tuple[str, int], ...]
"""Models removed, by the name that each unit has on the sheet."""


class Stance(StrEnum):
    REPORTS = "reports"
    CONFIRMS = "confirms"
    DISPUTES = "disputes"
    PAPER = "paper"
    CONCEDES = "concedes"


@dataclass(frozen=True)
class Claim:
    """One player's last word on one battle."""

    by: str
    stance: Stance
    outcome: Outcome | None = None
    removed: Figures | None = None
    """The player's own losses. None if they gave none."""
    they_lost: Figures | None = None


@dataclass(frozen=True)
class Fixture:
    number: str
    """Text, since 3.10 is not 3.1."""
    place: str
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    rosters: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each player, the models in each unit. No name comes twice on one side."""
    margins: tuple[Margin, ...] = (Margin.MINOR, Margin.SOLID, Margin.MASSACRE)
    """The wins that are possible."""
    quarters: bool = False
    referee: str | None = None
    """Who must rule on it, once its reports have been found to conflict."""
    claims: tuple[Claim, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return (*self.sides[0], *self.sides[1])

    def side_of(self, player: str) -> int:
        return int(player in self.sides[1])

    def opposing_roster(self, player: str) -> dict[str, int]:
        opponents = self.sides[1 - self.side_of(player)]
        return {unit: n for other in opponents for unit, n in self.rosters.get(other, {}).items()}

    def against(self, player: str) -> list[Claim]:
        """The results that the other side has reported."""
        return [
            claim
            for claim in self.claims
            if claim.stance is Stance.REPORTS and self.side_of(claim.by) != self.side_of(player)
        ]

    def winner_name(self, outcome: Outcome) -> str:
        return "draw" if outcome.winner is None else self.sides[outcome.winner][0]

    def in_words(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return "a draw"
        margin = "massacre" if outcome.margin is Margin.MASSACRE else f"{outcome.margin} win"
        return f"a {margin} for {listed(self.sides[outcome.winner])}"

    def __str__(self) -> str:
        return f"{self.number} at {self.place}: {' against '.join(map(listed, self.sides))}"


@dataclass(frozen=True)
class Table:
    """What one reader may know of the battles that wait."""

    reader: str
    fixtures: tuple[Fixture, ...] = ()

    @property
    def to_play(self) -> list[Fixture]:
        return [f for f in self.fixtures if self.reader in f.players and f.referee is None]

    @property
    def to_rule(self) -> list[Fixture]:
        return [f for f in self.fixtures if f.referee == self.reader]

    @property
    def numbers(self) -> Names[Fixture]:
        return Names("a battle that is waiting", {f.number: f for f in self.fixtures})

    def played(self, number: str, line: int | None = None) -> Fixture:
        """The reader's own battle of that number."""
        fixture = self.numbers.find(number, line)
        if self.reader not in fixture.players:
            raise Refusal(
                f"{self.reader} is not in battle {fixture}. Only they can report it.", line
            )
        if fixture.referee:
            raise Refusal(f"Battle {number} has gone to the {fixture.referee} for a ruling.", line)
        return fixture


class AtTable(Protocol):
    @property
    def table(self) -> Table: ...


@dataclass(frozen=True)
class Answer(Order[Any]):
    """A player's word on a battle. Each replaces their last, whatever its key."""

    battle: str

    @classmethod
    def barred(cls, view: AtTable) -> str | None:
        if any(fixture.referee is None for fixture in view.table.fixtures):
            return None
        return "No battle is waiting for its players' word."

    def check(self, view: AtTable) -> AtTable:
        view.table.played(self.battle)
        return view

    @property
    def subject(self) -> str:
        return self.battle

    @property
    def slot(self) -> Slot:
        return "results", self.battle

    @abstractmethod
    def claim(self, by: str) -> Claim: ...


def with_claims(fixtures: Sequence[Fixture], documents: Documents) -> list[Fixture]:
    """The fixtures with what has been said of them. One before a referee keeps what it had."""
    said: dict[str, list[Claim]] = {}
    for player in sorted(documents):
        for answer in documents[player].of(Answer):
            said.setdefault(answer.battle, []).append(answer.claim(player))
    return [
        fixture
        if fixture.referee
        else replace(
            fixture,
            claims=tuple(c for c in said.get(fixture.number, ()) if c.by in fixture.players),
        )
        for fixture in fixtures
    ]


def table_for(reader: str, fixtures: Sequence[Fixture], documents: Documents) -> Table:
    """Armies are for a battle's players, and claims for them and their referee."""

    def known(fixture: Fixture) -> Fixture:
        if reader in fixture.players:
            return fixture
        return replace(
            fixture, rosters={}, claims=fixture.claims if reader == fixture.referee else ()
        )

    return Table(reader, tuple(map(known, with_claims(fixtures, documents))))


def figures_in_words(figures: Figures) -> str:
    return listed(f"{models} {unit}" for unit, models in figures if models) or "nothing"


def as_mapping(figures: Figures) -> Mapping[str, int] | str:
    return dict(figures) or "none"


def describe_rulings(table: Table) -> list[Json]:
    """The battles that the reader must rule on, with what each player said."""
    return [
        {
            "number": fixture.number,
            "place": fixture.place,
            "sides": fixture.sides,
            "claims": [
                vars(claim) | {"in_words": fixture.in_words(claim.outcome) if claim.outcome else ""}
                for claim in fixture.claims
            ],
        }
        for fixture in table.to_rule
    ]
