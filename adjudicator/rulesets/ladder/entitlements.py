"""What territories let an army contain. The capital's row is what every army has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import model_validator

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Entry, Whole
from adjudicator.documents.package_data import read_data
from adjudicator.rulesets.ladder.territories import CAPITAL

_WORDS = {
    "points": ("point", "points"),
    "characters": ("character", "characters"),
    "non_wizards": ("non-wizard character", "non-wizard characters"),
    "wizards": ("wizard below lord", "wizards below lord"),
    "wizard_lords": ("level 4 wizard lord", "level 4 wizard lords"),
    "battle_standards": ("battle standard bearer", "battle standard bearers"),
    "special": ("special unit", "special units"),
    "rare": ("rare unit", "rare units"),
    "skirmishers": ("skirmisher unit", "skirmisher units"),
    "war_machines": ("war machine", "war machines"),
    "monsters": ("monster", "monsters"),
}
_LIMITED = ("non_wizards", "wizards", "wizard_lords", "battle_standards")
"""Characters who must be of one sort."""


class Entitlement(Entry):
    points: Whole = 0
    characters: Whole = 0
    non_wizards: Whole = 0
    wizards: Whole = 0
    wizard_lords: Whole = 0
    battle_standards: Whole = 0
    special: Whole = 0
    rare: Whole = 0
    skirmishers: Whole = 0
    war_machines: Whole = 0
    monsters: Whole = 0
    magic_items: Whole = 0
    magic_points: Whole = 0
    """What this row's items may cost together."""

    @model_validator(mode="after")
    def _items_have_a_price(self) -> Self:
        if bool(self.magic_items) != bool(self.magic_points):
            raise Refusal('"magic items" and "magic points" go together. Give both, or neither.')
        return self

    @property
    def in_words(self) -> str:
        counts = [_counted(key, n) for key in _WORDS if (n := getattr(self, key))]
        purse = [_purse(self.magic_items, self.magic_points)] if self.magic_items else []
        return listed(counts + purse) or "nothing"

    @property
    def in_brief(self) -> str:
        """Short enough for a card."""
        adds = {key.replace("_", " "): n for key in _WORDS if (n := getattr(self, key))}
        if self.magic_items:
            adds["in magic"] = self.magic_points
        if len(adds) != 1:
            return ", ".join(key.split()[-1].removesuffix("s") for key in adds)
        ((key, count),) = adds.items()
        return f"+{count:,} {key.removesuffix('s') if count == 1 else key}"


Entitlements = Mapping[str, Entitlement]

USUAL: Entitlements = read_data(__package__, "entitlements.yaml", dict[str, Entitlement])


@frozen
class Army:
    """The most that one general may field."""

    points: int
    characters: int
    """All of them, with those in `limited`."""
    limited: tuple[str, ...]
    special: int
    rare: int
    skirmishers: int
    war_machines: int
    monsters: int
    magic: tuple[str, ...]
    """Each territory's items have a price limit of their own."""


def army(lands: Sequence[str], table: Entitlements, most_standards: int) -> Army:
    rows, total = [table[kind] for kind in (CAPITAL, *lands)], Counter[str]()
    for row in rows:
        total.update({key: getattr(row, key) for key in _WORDS})
    total["battle_standards"] = min(total["battle_standards"], most_standards)
    return Army(
        points=total["points"],
        characters=sum(total[key] for key in ("characters", *_LIMITED)),
        limited=tuple(_counted(key, total[key]) for key in _LIMITED if total[key]),
        special=total["special"],
        rare=total["rare"],
        skirmishers=total["skirmishers"],
        war_machines=total["war_machines"],
        monsters=total["monsters"],
        magic=tuple(_purse(row.magic_items, row.magic_points) for row in rows if row.magic_items),
    )


def _counted(key: str, count: int) -> str:
    return f"{count:,} {_WORDS[key][count != 1]}"


def _purse(items: int, points: int) -> str:
    if items == 1:
        return f"1 magic item of up to {points:,} points"
    return f"{items} magic items of up to {points:,} points together"
