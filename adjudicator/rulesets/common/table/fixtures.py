"""A battle that waits for the table, and what its players have said about it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import field, replace
from enum import StrEnum
from typing import Any, Protocol

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, figures_in_words, listed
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


@frozen
class Claim:
    """One player's last word on one battle."""

    by: str
    stance: Stance
    outcome: Outcome | None = None
    removed: Figures | None = None
    """The player's own losses. None if they gave none."""
    they_lost: Figures | None = None
    proposed: bool = False
    """It is the judge's reading of the player's words, which they have not confirmed."""


@frozen
class Decision:
    """A referee's word on one battle."""

    outcome: Outcome | None
    """None leaves it to the dice."""
    upheld: str | None = None
    """The player whose report stands, losses and all."""


@frozen
class Fixture:
    number: str
    """Text, since 3.10 is not 3.1."""
    place: str
    sides: tuple[tuple[str, ...], ...]
    """Two or more, each as its players. An outcome's winner is an index into them."""
    rosters: dict[str, dict[str, int]] = field(default_factory=dict)
    """The models in each unit, for players who report losses. No name comes twice on one side."""
    margins: tuple[Margin, ...] = (Margin.MINOR, Margin.SOLID, Margin.MASSACRE)
    """The wins that are possible. Empty for a game that is just won or lost."""
    quarters: bool = False
    referee: str | None = None
    """Who must rule on it, once the players' words have failed to settle it."""
    claims: tuple[Claim, ...] = ()
    """Proposals come first, being newer than any answer that their writers have in force."""
    decreed: Decision | None = None
    """What the GM has settled out of turn."""
    remarks: tuple[tuple[str, str], ...] = ()
    """Each writer, with a sentence of theirs that only they and the referee may read."""
    explanations: tuple[tuple[str, str], ...] = ()
    """The same, for sentences that stand behind a result in force, and so raise no doubt."""
    by_mail: bool = True
    """False if nobody outside the battle has an address, so that only `rule` can settle it."""
    points: tuple[int, ...] = ()
    """What each side fields, in a game that is played to points."""
    odds: int | None = None
    """The larger side as a percentage of the smaller, once any walls are allowed for."""
    prices: dict[str, dict[str, int]] = field(default_factory=dict)
    """A model's points, in the shape of `rosters`, where a side fields only part of its roster."""
    fallen_only: bool = False
    """Its rosters hold only characters, since other losses follow the margin."""
    armies: dict[str, str] = field(default_factory=dict)
    """Whose each banner or army is, since players say that those won and lost."""
    echoes: tuple[str, ...] = ()
    """The players whose proposal `echoes` a report."""
    agreed: Outcome | None = None
    """The result that every side had given when it went to a referee."""

    @property
    def mailed_to(self) -> str | None:
        return self.referee if self.by_mail else None

    @property
    def is_open(self) -> bool:
        """Whether its players still have a say."""
        return self.referee is None and self.decreed is None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player for side in self.sides for player in side)

    @property
    def plain_win(self) -> Margin:
        """The margin of a win that nobody has measured, such as a concession."""
        return Margin.SOLID if Margin.SOLID in self.margins or not self.margins else self.margins[0]

    def side_of(self, player: str) -> int:
        return next(index for index, side in enumerate(self.sides) if player in side)

    def opponents(self, player: str) -> list[str]:
        return [other for other in self.players if self.side_of(other) != self.side_of(player)]

    def roster(self, *players: str) -> dict[str, int]:
        return {unit: n for player in players for unit, n in self.rosters.get(player, {}).items()}

    def has_army(self, player: str) -> bool:
        """False for one who has only a territory's own defenders, whose losses cost nothing."""
        return not self.armies or player in self.armies.values()

    def against(self, player: str) -> list[Claim]:
        """The results that the player's opponents have reported, or seem to have."""
        opponents = self.opponents(player)
        return [c for c in self.claims if c.stance is Stance.REPORTS and c.by in opponents]

    def spelt(self, outcome: Outcome) -> dict[str, str]:
        """An outcome as the `winner` and `margin` of a report."""
        if outcome.winner is None:
            return {"winner": "draw"}
        margin = {"margin": outcome.margin.value} if self.margins else {}
        return {"winner": self.sides[outcome.winner][0]} | margin

    def in_words(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return "a draw"
        win = "massacre" if outcome.margin is Margin.MASSACRE else f"{outcome.margin} win"
        return f"a {win if self.margins else 'win'} for {listed(self.sides[outcome.winner])}"

    def losses_in_words(self, figures: Iterable[tuple[str, int]]) -> str:
        """An army that is itself on a roster is counted in points."""
        named = (("points of " * (unit in self.armies) + unit, n) for unit, n in figures)
        return figures_in_words(named, fallen_only=self.fallen_only)

    @property
    def quotations(self) -> list[tuple[str, str]]:
        """What the referee reads: no part of a sentence that is there whole, and no bare yes."""
        written = [*dict.fromkeys((*self.explanations, *self.remarks))]
        return [
            (writer, words)
            for writer, words in written
            if not any(
                words in other or words.strip(".!").casefold() == "yes"
                for by, other in written
                if by == writer and len(other) > len(words)
            )
        ]

    def __str__(self) -> str:
        return f"{self.number} at {self.place}: {' against '.join(map(listed, self.sides))}"


@frozen
class Table:
    """What one reader may know of the battles that wait."""

    reader: str
    fixtures: tuple[Fixture, ...] = ()

    @property
    def to_play(self) -> list[Fixture]:
        return [f for f in self.fixtures if self.reader in f.players and f.is_open]

    @property
    def to_rule(self) -> list[Fixture]:
        return [f for f in self.fixtures if f.mailed_to == self.reader and not f.decreed]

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
        if not fixture.is_open:
            raise Refusal(_closed(fixture), line)
        return fixture


def _closed(fixture: Fixture) -> str:
    if fixture.decreed:
        return f"The GM has settled battle {fixture.number}."
    return f"Battle {fixture.number} has gone to the {fixture.referee} for a ruling."


class AtTable(Protocol):
    @property
    def table(self) -> Table: ...


@frozen
class Answer(Order[Any]):
    """A player's word on a battle. Each replaces their last, whatever its key."""

    rechecked = False

    battle: str
    echoes: bool = field(default=False, kw_only=True, compare=False)
    """It was proposed when an opponent had already reported the same, so that is no reply to it."""

    @classmethod
    def barred(cls, view: AtTable) -> str | None:
        table = view.table
        if table.to_play:
            return None
        if own := [fixture for fixture in table.fixtures if table.reader in fixture.players]:
            return _closed(own[0])
        if numbers := listed((fixture.number for fixture in table.fixtures), "or"):
            return f"{table.reader} is not in battle {numbers}. Only its players can report it."
        return "No battle is waiting for a result."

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

    def restated(self, claim: Claim, view: Any) -> "Answer | None":
        """This report with the result and the figures of `claim`, if this is one."""
        return None

    def has_lapsed(self, reports: Iterable[Claim]) -> bool:
        """Whether it answers a result that none of the opponents' `reports` gives any longer."""
        return False


def with_claims(fixtures: Sequence[Fixture], documents: Documents) -> list[Fixture]:
    """The fixtures with what has been said of them. One with a referee keeps what it had."""
    return [fixture if fixture.referee else _heard(fixture, documents) for fixture in fixtures]


def _heard(fixture: Fixture, documents: Documents) -> Fixture:
    written = [(name, documents[name]) for name in sorted(fixture.players) if name in documents]
    answers = [
        (order, replace(order.claim(name), proposed=proposed))
        for proposed in (True, False)
        for name, document in written
        for order in (document.proposed if proposed else document.orders)
        if isinstance(order, Answer) and order.battle == fixture.number
    ]
    said = replace(fixture, claims=tuple(claim for _, claim in answers))
    claims = (claim for order, claim in answers if not order.has_lapsed(said.against(claim.by)))
    remarks, explanations = (
        tuple(
            (name, remark.words)
            for name, document in written
            for remark in document.remarks
            if (remark.subject, remark.explains) == (fixture.number, explains)
        )
        for explains in (False, True)
    )
    echoes = tuple(claim.by for order, claim in answers if order.echoes)
    return replace(
        fixture, claims=tuple(claims), remarks=remarks, explanations=explanations, echoes=echoes
    )


def table_for(reader: str, fixtures: Sequence[Fixture], documents: Documents) -> Table:
    """Armies are for a battle's players. Its terms and claims are for them and their referee.

    A remark is for its writer and the referee.
    """

    def known(fixture: Fixture) -> Fixture:
        if reader in fixture.players:
            own = tuple(remark for remark in fixture.remarks if remark[0] == reader)
            return replace(fixture, remarks=own, explanations=())
        if reader == fixture.mailed_to:
            return replace(fixture, rosters={}, points=(), odds=None, prices={}, armies={})
        public = Fixture(fixture.number, fixture.place, fixture.sides)
        return replace(public, referee=fixture.referee, by_mail=fixture.by_mail)

    return Table(reader, tuple(map(known, with_claims(fixtures, documents))))


def describe_rulings(table: Table) -> list[Json]:
    """The battles that the reader must rule on, with what each player said."""
    return [
        {
            "number": fixture.number,
            "place": fixture.place,
            "sides": fixture.sides,
            "claims": [
                vars(claim)
                | {"in_words": fixture.in_words(claim.outcome) if claim.outcome else ""}
                | {"fallen_only": fixture.fallen_only}
                for claim in fixture.claims
            ],
            "remarks": [{"by": writer, "words": words} for writer, words in fixture.quotations],
        }
        for fixture in table.to_rule
    ]
