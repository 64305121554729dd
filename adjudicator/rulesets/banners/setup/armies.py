"""Units and army lists as the GM writes them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from adjudicator.core.copying import replace
from adjudicator.core.names import Names, fold
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.documents.compose import compose_file
from adjudicator.documents.models import Entry, Name, Reader, Whole, known, one_of
from adjudicator.rulesets.banners.pieces import ArmyList
from adjudicator.rulesets.banners.races import ALL, PLAIN, Race, Races
from adjudicator.rulesets.banners.settings import Positive, Rules
from adjudicator.rulesets.banners.units import (
    CHARACTERS,
    MOST_MODELS,
    TAG_NAMES,
    TROOPS,
    Item,
    Kind,
    Tag,
    Unit,
    wargear_line,
)

RaceName = Annotated[str, known("race")]
_KINDS = Names(
    "a kind of unit", {kind.value: kind for kind in Kind} | {"warmachine": Kind.WAR_MACHINE}
)
_HALF = Fraction(1, 2)
_MONSTER_PICKS = Names(
    "what a monster can use", {"1/2": _HALF, "1": Fraction(1), "2": Fraction(2), "0.5": _HALF}
)
_Score = Annotated[int, Field(ge=1, le=10)]
_Save = Annotated[int, Field(ge=1, le=6), BeforeValidator(lambda text: str(text).rstrip("+"))]
_Saving = Annotated[
    _Save | None, BeforeValidator(lambda text: None if fold(str(text)) in ("none", "") else text)
]


class _Profile(Entry):
    """Whatever is left out is the usual for the character's kind."""

    others_keys = ("m", "bs")

    ws: _Score | None = None
    s: _Score | None = None
    t: _Score | None = None
    w: _Score | None = None
    i: _Score | None = None
    a: _Score | None = None
    ld: _Score | None = None
    save: _Saving = None
    ward: _Saving = None
    poison: bool = False
    killing_blow: bool = False


class ItemEntry(Entry):
    shorthand = "name"

    name: Name
    points: Whole = 0
    unique: bool = False

    def item(self) -> Item:
        return Item(self.name, self.points, self.unique)


class UnitEntry(Entry):
    aliases = {"minimum size": "minimum", "min": "minimum"}

    name: Name
    kind: Annotated[Kind, one_of(_KINDS)]
    each: Positive
    models: Annotated[Positive, Field(le=MOST_MODELS)] = 1
    tags: tuple[Annotated[Tag, one_of(TAG_NAMES)], ...] = ()
    minimum: Positive = 1
    picks: Annotated[Fraction, one_of(_MONSTER_PICKS)] = Fraction(1)
    profile: _Profile | None = None
    items: tuple[ItemEntry, ...] = ()
    wargear: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _characters_stand_alone(self) -> Self:
        if self.kind in CHARACTERS and max(self.models, self.minimum) > 1:
            raise Refusal(f"{self.name} is a character, and so one model. List each on its own.")
        if self.kind not in CHARACTERS and (Tag.ASSASSIN in self.tags or self.profile):
            raise Refusal(
                f"Only a character can be an assassin or have a profile. Make {self.name} a "
                "hero, or leave that out."
            )
        return self

    def unit(self) -> Unit:
        unit = Unit(
            self.name,
            self.kind,
            self.each,
            self.models,
            tuple(sorted(set(self.tags))),
            self.minimum,
            self.picks,
            items=tuple(sorted((item.item() for item in self.items), key=lambda item: item.name)),
            wargear=wargear_line(", ".join(self.wargear)),
        )
        if self.profile is None:
            return unit
        stated = self.profile.model_dump(exclude_unset=True)
        return replace(unit, profile=replace(unit.fights_as, **stated))


class ArmyListEntry(Entry):
    replace: bool = False
    """Start from nothing, and not from the race's starter list."""
    units: tuple[UnitEntry, ...] = ()
    items: tuple[ItemEntry, ...] = ()


def house_lists(races: Races, typed: Mapping[str, ArmyListEntry]) -> dict[str, ArmyListEntry]:
    """Each race's entry under `army lists:`, after those of the races that it is like."""
    lists = dict(typed)
    for name in (entry.name for entry in races.own):
        line, whole = races.lineage(name), ArmyListEntry()
        for entry in (typed[race] for race in reversed(line) if race in typed):
            whole = entry if entry.replace else _extended(whole, entry)
        born_to_it = line[-1] in Races().giving("assassinate") and not whole.replace
        has_one = born_to_it or any(Tag.ASSASSIN in unit.tags for unit in whole.units)
        if name in races.giving("assassinate") and not has_one:
            assassin = UnitEntry(name="Assassin", kind=Kind.HERO, each=125, tags=(Tag.ASSASSIN,))
            whole = _extended(whole, ArmyListEntry(units=(assassin,)))
        lists[name] = whole
    return lists


def _extended(first: ArmyListEntry, then: ArmyListEntry) -> ArmyListEntry:
    more = {"units": first.units + then.units, "items": first.items + then.items}
    return first.model_copy(update=more)


def army_list(
    race: str,
    starters: Mapping[str, str],
    house: ArmyListEntry | None,
    fielded: Iterable[Unit],
    rules: Rules,
) -> ArmyList:
    """The starter list, then the troops that the realm starts with, then the GM's entries.

    A later entry takes the place of an earlier one of the same name. With `armies: points`, troops
    stay on the list as prices, so that an order for 20 Spearmen buys their worth.
    """
    house = house or ArmyListEntry()
    starter = ArmyListEntry() if house.replace else _starter(race, starters[race])
    pseudoscouts = Unit(
        "Pseudoscouts", Kind.CORE, rules.pseudoscout_points, tags=(Tag.PSEUDOSCOUT,)
    )
    # The first character on a list leads the starting army: for a club's race, its own lord.
    lords = (entry for entry in house.units if entry.kind in (Kind.LORD, Kind.WIZARD_LORD))
    units = [
        *(entry.unit() for entry in lords if race not in Races.built_in),
        *(entry.unit() for entry in starter.units),
        pseudoscouts,
        *(unit for unit in fielded if not unit.is_character),
        *(entry.unit() for entry in house.units),
        *([TROOPS] if rules.in_points else []),
    ]
    items = (entry.item() for entry in (*starter.items, *house.items))
    return ArmyList(
        tuple({fold(unit.name): replace(unit, models=1, items=()) for unit in units}.values()),
        tuple({fold(item.name): item for item in items}.values()),
    )


def starter_lists() -> dict[str, str]:
    """The text of each race's starter list, which lies beside its class."""
    plain = _packaged(Races.__module__, f"{PLAIN}.yaml")
    return {race.name: _starter_text(race) for race in ALL} | {PLAIN: plain}


def _starter_text(race: Race) -> str:
    package, _, module = type(race).__module__.rpartition(".")
    return _packaged(package, race.starter_list or f"{module}.yaml")


@cache
def _packaged(package: str, file: str) -> str:
    return files(package).joinpath(file).read_text("utf-8")


@cache
def _starter(race: str, text: str) -> ArmyListEntry:
    problems: list[Problem] = []
    entry = Reader(f"The starter list of {race}", problems).read(compose_file(text), ArmyListEntry)
    if entry is None or problems:
        raise BadFiles(problems)
    return entry
