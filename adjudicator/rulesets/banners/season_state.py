"""A season in progress. It is stored with the state while battles wait for the table."""

from dataclasses import dataclass, field
from enum import StrEnum

from adjudicator.core.dice import Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.pieces import Border, Ref
from adjudicator.rulesets.banners.units import Item, Kind, Unit, Units, amount
from adjudicator.rulesets.common.scenarios import RollOff, Scenario
from adjudicator.rulesets.common.table.fixtures import Fixture


class Question(StrEnum):
    """What scouts go to learn."""

    RESOURCES = "resources"
    TROOPS = "troops"
    GROUND = "ground"


@dataclass
class March:
    banner: Ref
    origin: str
    path: list[str]
    """The territories that it has yet to enter."""
    border: Border
    forced: bool
    order: str | None
    """None when a vision or last season's order moves it."""
    came_from: str | None = None
    """The last territory that it left, once it has left one."""
    caught: bool = False
    """A forced march that the enemy stopped."""


@frozen
class Mission:
    """An assassin with a `target`, or scouts with a `question`, away from their banner."""

    banner: Ref
    left_from: str
    units: Units
    place: str
    order: str
    target: Kind | None = None
    question: Question | None = None


@frozen
class Kill:
    """Victory points in this season's first battle between the two banners."""

    by: Ref
    of: Ref
    points: int


@frozen
class Purchase:
    """Recruits, or an item for the character or banner that is its `bearer`."""

    realm: str
    place: str
    gold: int
    order: str
    banner: str | None
    unit: Unit | None = None
    item: Item | None = None
    bearer: str | None = None

    @property
    def what(self) -> str:
        if self.unit:
            return amount(self.unit.name, self.unit.models)
        return self.item.name if self.item else ""


@frozen
class Overture:
    offered: bool
    """False renounces the alliance."""
    to: str
    order: str


@frozen
class Restraint:
    places: tuple[str, ...]
    order: str


class Occasion(StrEnum):
    CLASH = "clash"
    RIVALS = "rivals"
    ASSAULT = "assault"


@frozen
class Side:
    realms: tuple[str, ...]
    """Empty for natives."""
    banners: tuple[Ref, ...]
    levy: int = 0
    """The points of the defensive force, or of the natives."""
    levy_of: str | None = None

    @property
    def name(self) -> str:
        return "+".join(self.realms) or "natives"


@frozen
class Setting:
    """How the table is laid out."""

    scenario: Scenario
    terrain_pieces: tuple[int, int] = (0, 0)
    roll: Roll | None = None
    """The die that brought the scenario about, if one did."""
    flanker: str | None = None
    ambushed: int | None = None
    roll_offs: tuple[RollOff, ...] = ()


@frozen
class Battle:
    number: str
    occasion: Occasion
    places: tuple[str, ...]
    """The territory. For a clash, the two that sides 0 and 1 started from."""
    sides: tuple[Side, Side]
    """In an assault, the invaders and then the defenders."""
    siege: bool
    setting: Setting | None = None
    fielded: tuple[int, int] | None = None
    """The points that the sides fight with, where those are less than they have."""

    @property
    def place(self) -> str:
        return self.places[0] if len(self.places) == 1 else f"the {'-'.join(self.places)} border"

    @property
    def label(self) -> str:
        """Names its dice. It has no number, so that one battle more or less changes no other."""
        return f"battle/{'-'.join(self.places)}/{self.sides[0].name} v {self.sides[1].name}"

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(sorted(self.sides[0].realms + self.sides[1].realms))


@dataclass
class Contest:
    """The fight for one territory."""

    standing: list[tuple[str, ...]]
    """The invading sides that have not been beaten or turned back, each as its realms."""
    strong: list[tuple[str, ...]]
    """Those with the troop points to conquer."""
    rounds: int = 0
    taken_by: tuple[str, ...] | None = None


@dataclass
class Season:
    marches: list[March] = field(default_factory=list)
    missions: list[Mission] = field(default_factory=list)
    kills: list[Kill] = field(default_factory=list)
    purchases: list[Purchase] = field(default_factory=list)
    betrayals: list[tuple[str, str]] = field(default_factory=list)
    """Each traitor and the ally betrayed."""
    overtures: dict[str, Overture] = field(default_factory=dict)
    restraints: dict[str, list[Restraint]] = field(default_factory=dict)
    contests: dict[str, Contest] = field(default_factory=dict)
    battles: int = 0
    """How many have been numbered."""
    waiting: list[tuple[Battle, Fixture]] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    """What each step after the orders has asked for."""
    seated: list[str] = field(default_factory=list)
    """Each player, once for every game that has been sent to their table."""

    @property
    def fixtures(self) -> list[Fixture]:
        return [fixture for _, fixture in self.waiting]

    def victory_points(self, battle: Battle, side: int) -> int:
        """What one side's assassins have earned for it in this battle."""
        return sum(kill.points for kill in self.kills_scored(battle, side))

    def kills_scored(self, battle: Battle, side: int) -> list[Kill]:
        ours, theirs = battle.sides[side].banners, battle.sides[1 - side].banners
        return [kill for kill in self.kills if kill.by in ours and kill.of in theirs]

    def march_of(self, banner: Ref) -> March | None:
        return next((march for march in self.marches if march.banner == banner), None)
