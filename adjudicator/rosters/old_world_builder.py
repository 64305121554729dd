"""Old World Builder's .owb.json, which lists every option and marks those that were taken.

Each sort of option is priced by rules of its own. These follow the builder's, oddities and all.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from pydantic import Field, TypeAdapter

from adjudicator.core.names import fold
from adjudicator.core.rosters import Roster, RosterUnit
from adjudicator.rosters.limits import Cost, Number, Part, Words, whole

SECTIONS = ("lords", "heroes", "characters", "core", "special", "rare", "mercenaries", "allies")

_Bought = Iterator[tuple[str, Decimal]]


class _Priced(Part):
    name: Words = Field("", alias="name_en")
    points: Cost = Decimal(0)
    per_model: bool = False


class _Item(_Priced):
    amount: Number = 0
    per_model_points: Cost | None = None
    per_unit_points: Cost | None = None


class _Items(Part):
    selected: list[_Item] = []


class _Option(_Priced):
    active: bool = False
    always_active: bool = False
    army_composition: str | list[str] | None = None
    required_magic_item: Words = ""
    stackable: bool = False
    stackable_count: Number = 0
    minimum: Number = 0
    options: list["_Option"] = []
    magic: _Items = Field(default_factory=_Items)


class _Unit(_Priced):
    custom_name: Words = Field("", alias="name")
    army: str = ""
    unit_type: str = ""
    strength: Number = 0
    minimum: Number = 0
    equipment: list[_Option] = []
    armor: list[_Option] = []
    options: list[_Option] = []
    command: list[_Option] = []
    mounts: list[_Option] = []
    items: list[_Items] = []
    detachments: list["_Unit"] = []
    special_rules: _Priced | None = None

    @property
    def models(self) -> int:
        return self.strength or self.minimum or 1

    def cost(self, option: _Priced) -> tuple[str, Decimal]:
        """A price for each model goes by the strength that was set, and never by the minimum."""
        return option.name, option.points * ((option.per_model and self.strength) or 1)

    def costs(self, options: Iterable[_Option]) -> _Bought:
        return (self.cost(option) for option in options if option.active)


def read(tree: Mapping[str, Any]) -> Roster:
    """The file's own `points` is the limit, so it states no total."""
    sections = TypeAdapter(dict[str, list[_Unit]]).validate_python(
        {section: tree.get(section) or [] for section in SECTIONS}
    )
    composition = str(tree.get("armyComposition") or tree.get("army") or "")
    units = (_unit(u, section, composition) for section, units in sections.items() for u in units)
    name, army = (_plain(str(tree.get(key) or "")[:100]) for key in ("name", "army"))
    return Roster(name, "Old World Builder", tuple(units), subtitle=army)


def _unit(unit: _Unit, section: str, composition: str) -> RosterUnit:
    bought = [
        *_equipment(unit),
        *_options(unit, composition),
        *_command(unit),
        *_items(unit, "characters" in (section, unit.unit_type)),
        *_detachments(unit),
    ]
    rules = unit.special_rules.name.split(",") if unit.special_rules else []
    gear = [*filter(None, (_plain(name) for name, _ in bought))]
    return RosterUnit(
        _plain(unit.custom_name or unit.name),
        section.capitalize(),
        unit.models,
        whole(unit.points * unit.models + sum(cost for _, cost in bought)),
        unit.minimum or 1,
        (*map(_plain, [*rules, unit.name]), *gear),
        wargear=", ".join(gear),
    )


def _equipment(unit: _Unit) -> _Bought:
    holders = (*unit.items, *(entry.magic for entry in unit.command))
    held = {fold(_plain(item.name)) for items in holders for item in items.selected}
    for option in (*unit.equipment, *unit.armor, *unit.mounts):
        if option.active and fold(_plain(option.required_magic_item)) in {"", *held}:
            yield unit.cost(option)
            yield from unit.costs(option.options if option in unit.mounts else ())


def _options(unit: _Unit, composition: str) -> _Bought:
    for option in unit.options:
        if option.stackable:
            yield from _stacked(option)
        elif option.per_model or option.options:
            if option.active or option.always_active:
                yield unit.cost(option)
                yield from unit.costs(() if option.per_model else option.options)
        elif option.active or (
            option.always_active and option.army_composition in (None, unit.army, composition)
        ):
            yield unit.cost(option)


def _stacked(option: _Option) -> _Bought:
    if count := option.stackable_count or option.minimum:
        yield f"{count}x {option.name}", option.points * count


def _command(unit: _Unit) -> _Bought:
    if not any(option.name == "Detachment" and option.active for option in unit.options):
        for entry in (entry for entry in unit.command if entry.active):
            yield entry.name, entry.points
            yield from unit.costs(entry.options)
            yield from (_carried(item, item.points) for item in entry.magic.selected)


def _items(unit: _Unit, is_character: bool) -> _Bought:
    for item in (item for items in unit.items for item in items.selected):
        if is_character:
            yield _carried(item, item.points)
        elif item.per_model:
            each = item.points if item.per_model_points is None else item.per_model_points
            yield _carried(item, each * (unit.strength or 1))
        else:
            yield _carried(item, item.per_unit_points or item.points)


def _carried(item: _Item, price: Decimal) -> tuple[str, Decimal]:
    return f"{item.amount}x {item.name}" if item.amount > 1 else item.name, price * (
        item.amount or 1
    )


def _detachments(unit: _Unit) -> _Bought:
    for part in unit.detachments:
        yield f"{part.strength}x {part.name}", part.points * part.strength
        for option in part.equipment:
            yield from _stacked(option) if option.stackable else part.costs([option])
        yield from part.costs([*part.armor, *part.options])


def _plain(name: str) -> str:
    """Without a note in braces, which tells the builder which book it is from."""
    return re.sub(r"\s*\{[^{}]*\}", "", name).strip()
