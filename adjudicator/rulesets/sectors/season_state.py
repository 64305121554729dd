"""A season in progress. It is stored with the state while battles wait for the table."""

from dataclasses import dataclass, field

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.games import Setting
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.sectors.pieces import Effect

WRECKS = "wrecked vehicles"


@frozen
class Champion:
    label: str
    name: str
    points: int


@frozen
class Force:
    """An army as it came to a battle."""

    label: str
    """Its name, made unlike any other in the battle."""
    army: str | None
    """None for the defence that an empty tile raises."""
    points: int
    heroes: tuple[Champion, ...] = ()
    reserve: int = 0
    """Points that it has besides, which were left out to make a fair game."""


@frozen
class Side:
    player: str
    forces: tuple[Force, ...]
    effects: tuple[Effect, ...] = ()
    takes_captives: bool = False
    """Whether the enemy heroes that it kills must be counted."""

    @property
    def points(self) -> int:
        return sum(force.points for force in self.forces)

    @property
    def has_army(self) -> bool:
        return any(force.army for force in self.forces)

    @property
    def captives(self) -> str:
        """The label of that count."""
        return f"heroes killed by {self.player}"


@frozen
class Battle:
    number: str
    place: str
    label: str
    """What its dice are named after."""
    sides: tuple[Side, Side]
    assault: bool
    """The second side holds the tile. Otherwise nobody does."""
    counts_wrecks: bool = False
    setting: Setting | None = None
    deployment: str | None = None

    @property
    def forces(self) -> list[Force]:
        return [force for side in self.sides for force in side.forces]

    @property
    def heroes(self) -> list[Champion]:
        return [hero for force in self.forces for hero in force.heroes]


@dataclass
class Front:
    """A tile that is being fought for."""

    queue: list[str]
    """Players who have yet to attack it or, if it is unowned, who still contest it."""
    defended: bool = False
    """It has met an attack, and so raises no new defence."""
    defence: int = 0
    """What is left of the defence that it raised."""


@frozen
class Plan:
    """What an army is to do once the fighting is over. It is secret until then."""

    order: str
    path: tuple[str, ...]
    waaagh: bool = False
    bombard: bool = False


@frozen
class Embassy:
    order: str
    tile: str


@dataclass
class Season:
    battles: int = 0
    fronts: dict[str, Front] = field(default_factory=dict)
    waiting: list[tuple[Battle, Fixture]] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    """What each of its table steps has asked for."""
    seated: list[str] = field(default_factory=list)
    """Each player, once for every game that has been sent to their table."""
    consolidated: bool = False
    """Any fighting that is left comes of a Waaagh."""
    plans: dict[str, dict[str, Plan]] = field(default_factory=dict)
    """By player and army."""
    embassies: dict[str, Embassy] = field(default_factory=dict)

    @property
    def fixtures(self) -> list[Fixture]:
        return [fixture for _, fixture in self.waiting]

    def battle(self, number: str) -> Battle:
        return next(battle for battle, _ in self.waiting if battle.number == number)

    def copy(self) -> "Season":
        return replace(
            self,
            fronts={at: replace(front, queue=[*front.queue]) for at, front in self.fronts.items()},
            waiting=[*self.waiting],
            steps=[*self.steps],
            seated=[*self.seated],
            plans={player: dict(plans) for player, plans in self.plans.items()},
            embassies=dict(self.embassies),
        )
