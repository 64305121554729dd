"""Units, and sums over them."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from itertools import count

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.records import Record

MOST_MODELS = 5000
"""In one entry of a set-up file, or one order."""
LONGEST_WARGEAR = 400
MOST_POINTS = 100_000
"""Troop points, in one order or ruling."""


class Kind(StrEnum):
    LORD = "lord"
    HERO = "hero"
    WIZARD_LORD = "wizard lord"
    WIZARD = "wizard"
    CORE = "core"
    SPECIAL = "special"
    RARE = "rare"
    WAR_MACHINE = "war machine"
    MONSTER = "monster"


CHARACTERS = (Kind.LORD, Kind.HERO, Kind.WIZARD_LORD, Kind.WIZARD)
_NOT_TROOPS = (*CHARACTERS, Kind.WAR_MACHINE)
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}


class Tag(StrEnum):
    ASSASSIN = "assassin"
    SCOUT = "scout"
    PSEUDOSCOUT = "pseudoscout"
    GOBLIN = "goblin"
    PEASANT = "peasant"
    MINOTAUR = "minotaur"
    CHARIOT = "chariot"
    LARGE = "large"
    UNIQUE = "unique"
    RISEN = "risen"


TAG_NAMES = Names("a tag", {tag.value: tag for tag in Tag} | {f"{tag}s": tag for tag in Tag})


@frozen
class Profile:
    ws: int
    s: int
    t: int
    w: int
    i: int
    a: int
    ld: int
    save: int | None = None
    ward: int | None = None
    poison: bool = False
    killing_blow: bool = False


ASSASSIN_PROFILE = Profile(ws=9, s=4, t=3, w=2, i=10, a=3, ld=10)
PROFILES = {
    Kind.LORD: Profile(ws=5, s=4, t=4, w=3, i=5, a=3, ld=9, save=4),
    Kind.HERO: Profile(ws=5, s=4, t=4, w=2, i=5, a=3, ld=8, save=5),
    Kind.WIZARD_LORD: Profile(ws=3, s=3, t=4, w=3, i=3, a=1, ld=8),
    Kind.WIZARD: Profile(ws=3, s=3, t=3, w=2, i=3, a=1, ld=7),
}


@frozen
class Item:
    name: str
    points: int = 0
    unique: bool = False

    @property
    def is_scroll(self) -> bool:
        return "scroll" in fold(self.name)


@frozen
class Unit:
    name: str
    kind: Kind
    each: int
    models: int = 1
    tags: tuple[Tag, ...] = ()
    minimum: int = 1
    picks: Fraction = Fraction(1)
    """The picks that each model uses, if it is a monster."""
    profile: Profile | None = None
    items: tuple[Item, ...] = ()
    wounds: int = 0
    """Taken from an assassin this season."""
    wargear: str = ""
    """Words for the battle sheet, which no rule reads."""
    record: Record | None = None
    """Only a character has one."""

    @property
    def points(self) -> int:
        carried = sum([item.points for item in self.items]) if self.items else 0
        return self.models * self.each + carried

    @property
    def model_points(self) -> int:
        """Of one model. Items count only if it is the last."""
        return self.points if self.models == 1 else self.each

    @property
    def is_character(self) -> bool:
        return self.kind in CHARACTERS

    @property
    def is_baggage(self) -> bool:
        return Tag.PSEUDOSCOUT in self.tags or self.models < self.minimum

    @property
    def can_scout(self) -> bool:
        return Tag.SCOUT in self.tags or Tag.PSEUDOSCOUT in self.tags

    @property
    def fights_as(self) -> Profile:
        """A character's own profile, or the usual one for its kind."""
        usual = ASSASSIN_PROFILE if Tag.ASSASSIN in self.tags else PROFILES[self.kind]
        return self.profile or usual

    def part(self, models: int) -> "Unit":
        """Some of the unit. Its items stay behind unless all of it goes."""
        return self if models == self.models else replace(self, models=models, items=())


Units = tuple[Unit, ...]
Party = tuple[tuple[str, int], ...]
"""Units by name, each with a number of models."""

TROOPS = Unit("troop points", Kind.CORE, each=1, tags=(Tag.GOBLIN, Tag.PEASANT, Tag.SCOUT))
"""With `armies: points`, all of a banner but its characters, with a model for each point.

They stand for whatever troops a rule asks for, and so have those rules' tags.
"""


def added_up(units: Iterable[Unit]) -> Units:
    """The characters, and everything else as troop points."""
    units = list(units)
    rest = points(unit for unit in units if not unit.is_character)
    troops = (replace(TROOPS, models=rest),) if rest else ()
    return joined(troops, (unit for unit in units if unit.is_character))


def amount(name: str, models: int) -> str:
    """`Cannon`, `20 Saurus` or `1,200 troop points`."""
    if name == TROOPS.name:
        return f"{models:,} {name.removesuffix('s') if models == 1 else name}"
    return name if models == 1 else f"{models} {name}"


def wargear_line(text: str) -> str:
    """On one line, and cut short if it would crowd a battle sheet."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= LONGEST_WARGEAR else f"{line[: LONGEST_WARGEAR - 3]}..."


def party_of(units: Iterable[Unit]) -> Party:
    return tuple((unit.name, unit.models) for unit in units)


def points(units: Iterable[Unit]) -> int:
    return sum([unit.points for unit in units])


def models(units: Iterable[Unit]) -> int:
    return sum(unit.models for unit in units)


def fieldable_points(units: Iterable[Unit]) -> int:
    return sum([unit.points for unit in units if not unit.is_baggage])


def troop_points(units: Iterable[Unit]) -> int:
    return fieldable_points([unit for unit in units if unit.kind not in _NOT_TROOPS])


def unused_name(name: str, taken: Collection[str]) -> str:
    folded = {fold(other) for other in taken}
    return next(name for name in _numbered(name) if fold(name) not in folded)


def _numbered(name: str) -> Iterator[str]:
    """`Wight`, then `Wight 2`, and so on."""
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def joined(units: Units, newcomers: Iterable[Unit]) -> Units:
    """Like troops make one unit. Any other newcomer whose name is taken gets a number."""
    result = {fold(unit.name): unit for unit in units}
    for new in newcomers:
        for name in _numbered(new.name):
            old = result.get(fold(name))
            if old is None or _alike(old, new):
                break
        result[fold(name)] = (
            replace(old, models=old.models + new.models, items=old.items + new.items)
            if old
            else replace(new, name=name)
        )
    return tuple(sorted(result.values(), key=lambda unit: (_RANKS[unit.kind], unit.name)))


def _alike(old: Unit, new: Unit) -> bool:
    """Recruits take up the wargear of the unit that they join."""
    return not new.is_character and old == replace(
        new, name=old.name, models=old.models, items=old.items, wargear=old.wargear
    )


def without(units: Units, leaving: Iterable[Unit]) -> Units:
    """Each of `leaving` gives a unit's name and how many of its models go."""
    gone: dict[str, int] = {}
    for unit in leaving:
        gone[unit.name] = gone.get(unit.name, 0) + unit.models
    return tuple(
        replace(unit, models=left) if unit.name in gone else unit
        for unit in units
        if (left := unit.models - gone.get(unit.name, 0)) > 0
    )
