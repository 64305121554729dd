"""The board, and what stands on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.records import Record, Veteran
from adjudicator.rulesets.common.board import Hex

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")


class Building(StrEnum):
    DEFENCE = "rough defence"
    BATTERY = "rocket battery"
    FIELD = "force field"
    TELEPORTER = "teleporter"
    SHRINE = "shrine"
    CHAPEL = "chapel"

    @property
    def price(self) -> int:
        return {Building.BATTERY: 20, Building.FIELD: 20, Building.TELEPORTER: 25}.get(self, 10)


BUILDING_WORDS = {building.value: building for building in Building} | {
    word: building
    for building, words in {
        Building.DEFENCE: (
            *("defence", "defense", "rough defense", "rough made defence"),
            *("defence line", "aegis", "aegis defence line"),
        ),
        Building.BATTERY: ("battery", "rockets"),
        Building.FIELD: ("forcefield", "force field defence"),
        Building.TELEPORTER: ("teleportation", "teleport"),
        Building.SHRINE: ("shrine to chaos", "chaos shrine"),
        Building.CHAPEL: ("chapel of the emperor",),
    }.items()
    for word in words
}
BUILDINGS = Names("a building", BUILDING_WORDS)


class Withdrawal(StrEnum):
    NEVER = "never"
    OUTNUMBERED = "if outnumbered"
    ALWAYS = "always"


class Task(StrEnum):
    """What takes up the rest of an army's season. Each finishes a sentence about it."""

    CLAIM = "is claiming the tile it stands on"
    FORTIFY = "is building a rough defence"
    TELEPORTED = "can only defend after a teleport"


@frozen
class Board:
    hexes: dict[str, Hex]
    terrain: dict[str, str]
    neighbours: dict[str, list[str]]

    def on_edge(self, tile: str) -> bool:
        return len(self.neighbours[tile]) < 6


@frozen
class Tile:
    owner: str | None = None
    since: int = 0
    """Lower for a tile that has been held longer."""
    buildings: tuple[Building, ...] = ()
    province_of: str | None = None
    """Who takes its tokens in place of its owner."""


@frozen
class Hero:
    name: str
    points: int
    fit_from: int = 0
    """The first season in which an injured hero may join an army."""
    record: Record | None = None


@frozen
class Effect:
    """Something that matters only on the tabletop."""

    name: str
    on_table: str
    points: int
    """What it is worth on paper."""


@frozen
class Rout:
    """An army must leave the tile that it is on, once all the fighting is over."""

    around: str
    """It may retreat to its own tiles next to this one."""
    home: str | None = None
    """Where it goes by choice."""
    beaten_by: str | None = None


@dataclass
class Army:
    player: str
    name: str
    at: str
    troops: int
    """Its points, leaving out named heroes."""
    heroes: tuple[Hero, ...] = ()
    works: bool = False
    """It has spent a season fortifying the unowned tile that it stands on."""
    record: Record | None = None

    # The rest lasts for one season.
    fresh: int = 0
    """Points just bought, of which named heroes may be part."""
    task: Task | None = None
    came_from: str | None = None
    warped: bool = False
    withdrew: bool = False
    blessing: Effect | None = None
    rout: Rout | None = None

    @property
    def points(self) -> int:
        return self.troops + sum(hero.points for hero in self.heroes)

    def go(self, tile: str) -> None:
        self.came_from, self.at, self.works = self.at, tile, False

    def rested(self) -> "Army":
        lasting = self.at, self.troops, self.heroes, self.works, self.record
        return Army(self.player, self.name, *lasting)


@dataclass
class Player:
    name: str
    faction: str = ""
    capital: str | None = None
    tokens: int = 0
    purse: int = 0
    """Tokens that buy only armies."""
    unassigned: int = 0
    """Starting points that are not yet in an army."""
    funded: bool = False
    """The GM has stated the first season's tokens, so none are rolled for it."""
    bombardments: int = 0
    arena: int = 0
    armies: dict[str, Army] = field(default_factory=dict)
    resting: tuple[Hero, ...] = ()
    """Heroes in the capital, and in no army."""
    dead: tuple[str, ...] = ()
    bought: tuple[Building, ...] = ()
    """Each kind that the player has ever paid for."""
    withdrawal: Withdrawal = Withdrawal.NEVER
    out: bool = False
    past: tuple[Veteran, ...] = ()
    """Its armies and heroes that are no more."""

    def copy(self) -> "Player":
        return replace(self, armies={name: replace(a) for name, a in sorted(self.armies.items())})

    @property
    def forces(self) -> list[Army]:
        return [army for _, army in sorted(self.armies.items())]

    @property
    def heroes(self) -> dict[str, Hero]:
        serving = [hero for army in self.forces for hero in army.heroes]
        return {hero.name: hero for hero in (*serving, *self.resting)}

    @property
    def pieces(self) -> list[Army | Hero]:
        return [*self.forces, *self.heroes.values()]

    @property
    def new_names(self) -> list[str]:
        """Those that its orders are about to give."""
        return [p.record.new_name for p in self.pieces if p.record and p.record.new_name]

    @property
    def veterans(self) -> list[Veteran]:
        return [*(self._veteran(p, p.record) for p in self.pieces if p.record), *self.past]

    def _veteran(self, piece: Army | Hero, record: Record) -> Veteran:
        is_hero = isinstance(piece, Hero)
        return Veteran(self.name, piece.name, "hero" if is_hero else "army", record, is_hero)

    def bury(self, piece: Army | Hero, turn: int, place: str) -> None:
        self.past += (self._veteran(piece, (piece.record or Record()).fallen(turn, place)),)

    def change_record(self, name: str, change: Callable[[Record], Record]) -> None:
        """That of an army or a hero."""
        if army := self.armies.get(name):
            army.record = change(army.record or Record())
        else:
            self.change_hero(name, lambda h: replace(h, record=change(h.record or Record())))

    def change_hero(self, name: str, change: Callable[[Hero], Hero]) -> None:
        def changed(heroes: tuple[Hero, ...]) -> tuple[Hero, ...]:
            return tuple(change(hero) if hero.name == name else hero for hero in heroes)

        self.resting = changed(self.resting)
        for army in self.forces:
            army.heroes = changed(army.heroes)

    def spare_names(self, word: str) -> list[str]:
        """Names for new armies, such as "Second Mob"."""
        taken = set(map(fold, (*self.armies, *self.heroes, *self.dead, *self.new_names)))
        names = [f"{ordinal} {word}" for ordinal in ORDINALS]
        names += (f"{word} {number}" for number in range(len(taken) + 1))
        return [name for name in names if fold(name) not in taken]

    def army_of(self, hero: str) -> Army | None:
        return next((a for a in self.forces if any(h.name == hero for h in a.heroes)), None)

    def release(self, name: str) -> Hero:
        """Take a hero from wherever they are."""
        hero = self.heroes[name]
        self.resting = tuple(other for other in self.resting if other != hero)
        if army := self.army_of(name):
            army.heroes = tuple(other for other in army.heroes if other != hero)
        return replace(hero, fit_from=0)
