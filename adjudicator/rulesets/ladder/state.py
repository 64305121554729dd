"""The game state, secrets included."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.core.records import Record
from adjudicator.core.setup import Official
from adjudicator.rulesets.common.games import ScenarioEntry, Setting
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.ladder.entitlements import Army, Entitlement, army
from adjudicator.rulesets.ladder.races import Races
from adjudicator.rulesets.ladder.settings import Rules
from adjudicator.rulesets.ladder.territories import CAPITAL


class Asking(StrEnum):
    """What a step asks for."""

    CHOICE = "choices"
    ORDERS = "orders"
    RESULTS = "results"
    RULING = "ruling"
    VOTE = "votes"


@frozen
class General:
    """Everything here is public."""

    name: str
    race: str
    lands: tuple[str, ...] = ()
    """Beside the capital, sorted."""
    choosing: bool = False
    """The last of their starting territories is still to be chosen."""
    out: bool = False
    banned: str | None = None
    """Whom they challenged and fought last month."""
    fought: int = 0
    unfought: int = 0
    record: Record | None = None

    @property
    def stakes(self) -> list[str]:
        """What can be fought for."""
        return list(dict.fromkeys(self.lands)) or [CAPITAL]


class Occasion(StrEnum):
    CHALLENGE = "challenge"
    RANDOM = "random"
    FURTHER = "further"


@frozen
class Bout:
    """A battle and its terms, which are public. A challenger is side 0."""

    number: str
    occasion: Occasion
    players: tuple[str, str]
    stakes: tuple[str, str]
    """What each player stands to lose."""
    setting: Setting | None = None

    @property
    def sides(self) -> tuple[tuple[str], tuple[str]]:
        return (self.players[0],), (self.players[1],)

    @property
    def place(self) -> str:
        return f"{self.players[1]}'s {self.stakes[1]}"

    @property
    def fixture(self) -> Fixture:
        """A win is a win here, and armies come back whole, so there is no margin and no roster."""
        quarters = self.setting is not None and self.setting.scenario.quarters
        return Fixture(self.number, self.place, self.sides, margins=(), quarters=quarters)


@dataclass
class Month:
    """A month from its draw to its end."""

    bouts: dict[str, Bout] = field(default_factory=dict)
    waiting: list[Fixture] = field(default_factory=list)
    """For a result, or for a ruling."""
    unfought: list[Fixture] = field(default_factory=list)
    """Challenges for the Pools Panel."""
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    fought: list[str] = field(default_factory=list)
    """The battles that really took place, on the table or on paper."""
    heard: list[str] = field(default_factory=list)
    """The players who wrote while results were open."""
    excuses: dict[str, str] = field(default_factory=dict)
    """By player. Only those who vote on that player's challenge may read it."""
    rolling: dict[str, list[str]] = field(default_factory=dict)
    """By battle, who would rather roll than take. Secret."""
    asking: Asking = Asking.RESULTS

    @property
    def in_order(self) -> list[Bout]:
        return sorted(self.bouts.values(), key=lambda bout: int(bout.number.partition(".")[2]))


@dataclass
class State:
    rules: Rules
    entitlements: dict[str, Entitlement]
    generals: dict[str, General]
    turn: int = 1
    mustering: bool = False
    """The first challenges wait for everyone's choice of territory."""
    scenarios: tuple[ScenarioEntry, ...] = ()
    officials: tuple[Official, ...] = ()
    panel: tuple[Official, ...] = ()
    left: tuple[str, ...] = ()
    """Those who have walked away, and so sit on no panel either."""
    bye: str | None = None
    """Who sat out the latest draw."""
    month: Month | None = None
    winners: tuple[str, ...] | None = None
    races: Races = field(default_factory=Races)

    @property
    def title(self) -> str:
        return f"Month {self.turn}"

    @property
    def living(self) -> list[General]:
        return [general for _, general in sorted(self.generals.items()) if not general.out]

    @property
    def scores(self) -> dict[str, int]:
        return {general.name: len(general.lands) for general in self.living}

    @property
    def fixtures(self) -> list[Fixture]:
        return self.month.waiting if self.month else []

    @property
    def asking(self) -> Asking | None:
        if self.winners is not None:
            return None
        if self.month:
            return self.month.asking
        return Asking.CHOICE if self.mustering else Asking.ORDERS

    def army(self, name: str) -> Army:
        return army(self.generals[name].lands, self.entitlements, self.rules.battle_standards)

    def voters(self, fixture: Fixture) -> list[str]:
        """Members do not vote on their own games."""
        return [member.name for member in self.panel if member.plays not in fixture.players]

    def before(self, member: str) -> list[Fixture]:
        """The challenges that wait for this member's vote."""
        unfought = self.month.unfought if self.month and self.asking is Asking.VOTE else []
        return [f for f in unfought if f.is_open and member in self.voters(f)]

    def copy(self) -> "State":
        return replace(self, generals=dict(self.generals), month=deepcopy(self.month))

    def give(self, name: str, territory: str) -> None:
        general = self.generals[name]
        self.generals[name] = replace(general, lands=tuple(sorted((*general.lands, territory))))

    def deprive(self, name: str, territory: str) -> None:
        lands = list(self.generals[name].lands)
        lands.remove(territory)
        self.generals[name] = replace(self.generals[name], lands=tuple(lands))

    def put_out(self, name: str) -> None:
        self.generals[name] = replace(self.generals[name], lands=(), choosing=False, out=True)
