"""The map, and the territories, banners and realms on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.records import Record, Veteran
from adjudicator.rulesets.banners.dates import Date
from adjudicator.rulesets.banners.units import (
    TROOPS,
    Item,
    Tag,
    Unit,
    Units,
    added_up,
    fieldable_points,
    joined,
    points,
    troop_points,
    unused_name,
)
from adjudicator.rulesets.common.board import Hex

if TYPE_CHECKING:
    from adjudicator.core.charts import Link

Ref = tuple[str, str]
"""A banner, by its realm's name and its own."""

Losses = Literal["gold", "troops", "goblins"]
Risen = Literal["zombies", "skeletons", "nothing"]


class Border(StrEnum):
    LAND = "land"
    WATER = "water"
    SEA = "sea"
    MOUNTAIN = "mountain"


class Pick(StrEnum):
    CHARACTERS = "characters"
    SPECIAL = "special"
    RARE = "rare"
    MAGIC_ITEMS = "magic items"
    WAR_MACHINES = "war machines"
    MONSTERS = "monsters"


@frozen
class Board:
    """The geography, which everyone knows and nothing changes."""

    hexes: dict[str, Hex]
    terrain: dict[str, str]
    borders: dict[str, dict[str, Border]]
    positions: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Where each territory is drawn, on a map that has no hexes. y runs downward."""

    @cached_property
    def links(self) -> tuple["Link", ...]:
        """Each border once, as a map shows it."""
        from adjudicator.core.charts import Crossing, Link

        return tuple(
            Link((here, there), Crossing(border))
            for here, borders in sorted(self.borders.items())
            for there, border in sorted(borders.items())
            if here < there
        )

    @cached_property
    def roads(self) -> dict[str, list[str]]:
        """For each territory, those that a banner can go on to without a tunnel."""
        return {
            place: sorted(there for there, kind in borders.items() if kind is not Border.MOUNTAIN)
            for place, borders in self.borders.items()
        }

    def by_land(self, place: str) -> list[str]:
        return [name for name, border in self.borders[place].items() if border is Border.LAND]


@frozen
class Territory:
    """What is secret about a place. Its owner, which is not, is kept apart."""

    size: int
    picks: dict[Pick, int] = field(default_factory=dict)
    castle: bool = False
    building: int = 0
    """Seasons until its castle is finished."""
    plundered_in: int = 0
    """The year in which it was last plundered."""
    tainted: bool = False


@frozen
class Banner:
    realm: str
    name: str
    at: str
    units: Units
    scrolls: tuple[Item, ...] = ()
    crossing: str | None = None
    """Where it will arrive next season, over water or through a tunnel."""
    garrison: bool = False
    """Troops that are not yet a banner. They defend, and take no orders."""
    record: Record | None = None

    @property
    def ref(self) -> Ref:
        return self.realm, self.name

    @property
    def points(self) -> int:
        return points(self.units) + self.scroll_points

    @cached_property
    def might(self) -> int:
        """The points of those who can take the field."""
        return fieldable_points(self.units)

    @cached_property
    def troop_points(self) -> int:
        return troop_points(self.units)

    @property
    def scroll_points(self) -> int:
        return sum(scroll.points for scroll in self.scrolls) if self.scrolls else 0

    @property
    def characters(self) -> list[Unit]:
        return [unit for unit in self.units if unit.is_character]

    @property
    def pieces(self) -> list["Banner | Unit"]:
        """Itself and its units."""
        return [self, *self.units]

    @property
    def items(self) -> list[Item]:
        return [*self.scrolls, *(item for unit in self.units for item in unit.items)]

    def qualifies(self, points_needed: int) -> bool:
        """Whether these troops would make a new banner."""
        return self.points >= points_needed and bool(self.characters)


@frozen
class LandSighting:
    date: Date | None
    """None while it is in plain view."""
    territory: Territory


@frozen
class BannerSighting:
    date: Date | None
    banner: Banner


@frozen
class ArmyList:
    units: Units = ()
    items: tuple[Item, ...] = ()

    def on_sale(self, in_points: bool) -> Units:
        """In points, troops by name are only prices."""
        return tuple(u for u in self.units if not in_points or u.is_character or u == TROOPS)

    def with_new(self, units: Iterable[Unit]) -> "ArmyList":
        """A name that it has already keeps its price."""
        entries = {fold(unit.name): unit for unit in self.units}
        for unit in units:
            entries.setdefault(fold(unit.name), replace(unit, models=1, items=()))
        return replace(self, units=tuple(entries.values()))

    def priced(self, unit: Unit) -> Unit:
        """The list's own troops of that name and kind, if it has them."""
        same = (u for u in self.units if (fold(u.name), u.kind) == (fold(unit.name), unit.kind))
        return replace(next(same, unit), models=unit.models)


@dataclass
class Realm:
    name: str
    race: str
    capital: str | None = None
    """None once the realm is out."""
    gold: int = 0
    banners: dict[str, Banner] = field(default_factory=dict)
    """Garrisons too."""
    army_list: ArmyList = field(default_factory=ArmyList)
    ally: str | None = None
    losses: Losses = "gold"
    risen: Risen = "zombies"
    lands_seen: dict[str, LandSighting] = field(default_factory=dict)
    banners_seen: tuple[BannerSighting, ...] = ()
    castles_seen: tuple[str, ...] = ()
    ground_scouted: tuple[tuple[str, Date], ...] = ()
    """Where it has an edge in placing terrain, and in which season."""
    past: tuple[Veteran, ...] = ()
    """Its banners and characters that are no more."""

    def copy(self) -> "Realm":
        return replace(self, banners=dict(self.banners), lands_seen=dict(self.lands_seen))

    @property
    def hosts(self) -> list[Banner]:
        """Its banners and garrisons, by name."""
        return [self.banners[name] for name in sorted(self.banners, key=fold)]

    def put(self, banner: Banner) -> None:
        """A banner with no models left is gone."""
        if banner.units:
            self.banners[banner.name] = banner
        else:
            self.banners.pop(banner.name, None)

    def reinforce(self, banner: Banner, units: Units, scrolls: tuple[Item, ...] = ()) -> None:
        self.put(
            replace(banner, units=joined(banner.units, units), scrolls=banner.scrolls + scrolls)
        )

    def retire(self, piece: Banner | Unit) -> None:
        """Keep the record of one that is about to go."""
        if piece.record and piece.record.turn:
            self.past += (self.veteran(piece),)

    def veteran(self, piece: Banner | Unit) -> Veteran:
        record = piece.record or Record()
        if isinstance(piece, Unit):
            kind = Tag.ASSASSIN if Tag.ASSASSIN in piece.tags else piece.kind
            return Veteran(self.name, piece.name, kind.value, record, is_character=True)
        return Veteran(self.name, piece.name, "garrison" if piece.garrison else "banner", record)

    def veterans(self, away: Iterable[Unit] = ()) -> list[Veteran]:
        pieces = [piece for host in self.hosts for piece in host.pieces]
        return [*(self.veteran(p) for p in (*pieces, *away) if p.record), *self.past]

    def add_up(self) -> None:
        """Turn all but its characters into troop points."""
        for host in self.hosts:
            self.put(replace(host, units=added_up(host.units)))

    def garrison(self, place: str) -> Banner:
        """The garrison there, which is empty and not yet the realm's if there is none."""
        for banner in self.banners.values():
            if banner.garrison and banner.at == place:
                return banner
        name = unused_name(f"{place} Garrison", self.banners)
        return Banner(self.name, name, place, (), garrison=True)
