"""Old World Builder's .owb.json, which lists every option and marks those that were taken."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from pydantic import Field, TypeAdapter

from adjudicator.core.rosters import Roster, RosterUnit
from adjudicator.rosters.limits import Cost, Number, Part, Words, whole

SECTIONS = ("lords", "heroes", "characters", "core", "special", "rare", "mercenaries", "allies")


class _Priced(Part):
    name: Words = Field("", alias="name_en")
    points: Cost = Decimal(0)
    per_model: bool = False


class _Item(_Priced):
    amount: Number | None = None


class _Items(Part):
    selected: list[_Item] = []


class _Option(_Priced):
    active: bool = False
    always_active: bool = False
    stackable_count: Number | None = None
    options: list["_Option"] = []
    magic: _Items | None = None


class _Unit(_Priced):
    custom_name: Words = Field("", alias="name")
    strength: Number | None = None
    minimum: Number | None = None
    equipment: list[_Option] = []
    armor: list[_Option] = []
    options: list[_Option] = []
    command: list[_Option] = []
    mounts: list[_Option] = []
    items: list[_Items] = []
    detachments: list["_Unit"] | None = None
    special_rules: _Priced | None = None

    @property
    def models(self) -> int:
        return self.strength or self.minimum or 1


def read(tree: Mapping[str, Any]) -> Roster:
    """The file's own `points` is the limit, so it states no total."""
    sections = TypeAdapter(dict[str, list[_Unit]]).validate_python(
        {section: tree.get(section) or [] for section in SECTIONS}
    )
    units = (_unit(unit, section) for section, units in sections.items() for unit in units)
    return Roster(_plain(str(tree.get("name", ""))[:100]), "Old World Builder", tuple(units))


def _unit(unit: _Unit, section: str) -> RosterUnit:
    bought = list(_bought(unit))
    rules = unit.special_rules.name.split(",") if unit.special_rules else []
    return RosterUnit(
        _plain(unit.custom_name or unit.name),
        section.capitalize(),
        unit.models,
        whole(sum(cost for _, cost in bought)),
        unit.minimum or 1,
        tuple(map(_plain, [*rules, *(name for name, _ in bought)])),
    )


def _bought(unit: _Unit) -> Iterator[tuple[str, Decimal]]:
    yield unit.name, unit.points * unit.models
    for option in (*unit.equipment, *unit.armor, *unit.options, *unit.command, *unit.mounts):
        yield from _taken(option, unit.models)
    for items in unit.items:
        yield from _carried(items, unit.models)
    for detachment in unit.detachments or ():
        yield from _bought(detachment)


def _taken(option: _Option, models: int) -> Iterator[tuple[str, Decimal]]:
    if option.stackable_count:
        yield option.name, option.points * option.stackable_count
    elif option.active or option.always_active:
        yield option.name, option.points * (models if option.per_model else 1)
        for further in option.options:
            yield from _taken(further, models)
        if option.magic:
            yield from _carried(option.magic, 1)


def _carried(items: _Items, models: int) -> Iterator[tuple[str, Decimal]]:
    for item in items.selected:
        yield item.name, item.points * (item.amount or 1) * (models if item.per_model else 1)


def _plain(name: str) -> str:
    """Without a note in braces, which tells the builder which book it is from."""
    return re.sub(r"\s*\{[^{}]*\}", "", name).strip()
