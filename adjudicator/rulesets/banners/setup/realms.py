"""Building realms from the players in campaign.yaml, with defaults for what is left out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from adjudicator.core.dice import Dice
from adjudicator.core.names import Names, fold, quoted
from adjudicator.documents.models import Entry, Name, Reader, Whole, one_of
from adjudicator.documents.seats import PlayerEntry
from adjudicator.rulesets.banners.pieces import Banner, Losses, Realm
from adjudicator.rulesets.banners.races import Race, Races
from adjudicator.rulesets.banners.setup.armies import (
    ArmyListEntry,
    RaceName,
    UnitEntry,
    army_list,
)
from adjudicator.rulesets.banners.setup.land import Place
from adjudicator.rulesets.banners.setup.starting_armies import starting_army
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import joined, points
from adjudicator.rulesets.common.board import distances

_LOSSES = Names.of("a way to pay losses", ["gold", "troops", "goblins"])


class _Banner(Entry):
    name: Name
    at: Place | None = None
    units: Annotated[list[UnitEntry], Field(min_length=1, max_length=100)]
    garrison: bool = False


class RealmEntry(PlayerEntry):
    race: RaceName
    capital: Place | None = None
    territories: tuple[Place, ...] = ()
    gold: Whole | None = None
    banners: tuple[_Banner, ...] | None = None
    ally: str | None = None
    losses: Annotated[Losses, one_of(_LOSSES)] = "gold"

    @property
    def lands(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.capital, *self.territories])))


def check_claims(
    entries: Sequence[RealmEntry], races: Races, reader: Reader, *, complete: bool
) -> None:
    """The faults that can be seen without the map's details.

    Unless the entries are `complete`, a missing ally may be one that could not be read.
    """
    holders: dict[str, str] = {}
    for entry in entries:
        for place in entry.lands:
            if (first := holders.setdefault(place, entry.name)) != entry.name:
                line = entry.line("capital" if place == entry.capital else "territories")
                reader.complain(f"{first} holds {place} too. Give it to one of them.", line)
    for entry in entries:
        ally = _ally(entry, entries)
        if entry.ally and ally is None and not complete:
            continue
        if entry.ally and (ally is None or _ally(ally, entries) is not entry):
            reader.complain(
                f'{quoted(entry.ally)} is not another player with "ally: {entry.name}". '
                "Have each ally name the other.",
                entry.line("ally"),
            )
        if entry.losses not in races[entry.race].loss_choices:
            reader.complain(
                f"{entry.race} cannot pay so. Write gold or troops.", entry.line("losses")
            )
        _check_banners(entry, entry.lands + (ally.lands if ally else []), reader)


def _ally(entry: RealmEntry, entries: Sequence[RealmEntry]) -> RealmEntry | None:
    named = (other for other in entries if fold(other.name) == fold(entry.ally or ""))
    return next((other for other in named if other is not entry), None)


def _check_banners(entry: RealmEntry, friendly: Sequence[str], reader: Reader) -> None:
    for banner in entry.banners or ():
        if banner.at and banner.at not in friendly:
            reader.complain(
                f"{banner.name} stands in {banner.at}, which {entry.name} does not hold. "
                'Move it, or add the place to "territories".',
                banner.line("at"),
            )
        _check_distinct(banner.units, reader)
    _check_distinct(entry.banners or (), reader)


def _check_distinct(entries: Sequence[_Banner] | Sequence[UnitEntry], reader: Reader) -> None:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        if (first := firsts.setdefault(fold(entry.name), entry)) is not entry:
            reader.complain(
                f"{quoted(entry.name)} is also the name on line {first.line('name')}. Change one.",
                entry.line("name"),
            )


def found_realms(
    state: State,
    entries: Sequence[RealmEntry],
    starters: Mapping[str, str],
    lists: Mapping[str, ArmyListEntry],
    dice: Dice,
    reader: Reader,
) -> None:
    """The state may have realms already. A capital's castle is no secret from anyone."""
    seen = [set(realm.castles_seen) for realm in state.living]
    public = set.intersection(*seen) if seen else set()
    state.owners.update({place: entry.name for entry in entries for place in entry.lands})
    capitals: dict[str, str] = {}
    for entry in dice.shuffled("capitals", entries, lambda entry: entry.name):
        if capital := entry.capital or _capital(state, entry, dice):
            capitals[entry.name], state.owners[capital] = capital, entry.name
            state.territories[capital] = replace(state.territories[capital], castle=True)
        else:
            reader.complain(
                f"No territory is left for {entry.name}. Enlarge the map.", entry.line()
            )
    for entry in entries:
        if entry.name in capitals:
            realm = _realm(state, entry, capitals[entry.name], starters, lists.get(entry.race))
            ally = _ally(entry, entries)
            realm.ally = ally.name if ally else None
            realm.castles_seen = tuple(public)
            state.realms[entry.name] = realm
    for realm in state.realms.values():
        realm.castles_seen = tuple(sorted({*realm.castles_seen, *capitals.values()}))


def change_race(
    state: State, entry: RealmEntry, starters: Mapping[str, str], house: ArmyListEntry | None
) -> None:
    """Its troops are exchanged for one starter army at the capital, and the change is in gold."""
    realm = state.realms[entry.name]
    capital, worth = str(realm.capital), sum(points(host.units) for host in realm.hosts)
    realm.race, realm.banners = entry.race, {}
    realm.army_list = army_list(realm.race, starters, house, (), state.rules)
    army = starting_army(state, realm, worth)
    realm.put(Banner(realm.name, f"{capital} Host", capital, army))
    realm.gold += worth - points(army)


def _capital(state: State, entry: RealmEntry, dice: Dice) -> str | None:
    """A castle if one is free; then the place furthest from other realms; then the largest."""
    free = entry.lands or [place for place in state.territories if place not in state.owners]
    away = distances(state.board.borders, *state.owners)

    def worth(place: str) -> tuple[bool, int, int]:
        return state.territories[place].castle, away.get(place, 0), state.territories[place].size

    return max(dice.shuffled(f"capital/{entry.name}", free), key=worth, default=None)


def _realm(
    state: State,
    entry: RealmEntry,
    capital: str,
    starters: Mapping[str, str],
    house: ArmyListEntry | None,
) -> Realm:
    race = state.races[entry.race]
    realm = Realm(entry.name, race.name, capital, entry.gold or 0, losses=entry.losses)
    for stated in entry.banners or ():
        realm.put(_banner(realm, race, stated))
    fielded = (unit for banner in realm.hosts for unit in banner.units)
    realm.army_list = army_list(race.name, starters, house, fielded, state.rules)
    if state.rules.in_points:
        realm.add_up()
    if entry.banners is None:
        army = starting_army(state, realm, state.rules.starting_points)
        realm.put(Banner(realm.name, f"{capital} Host", capital, army))
        if entry.gold is None:
            realm.gold = state.rules.starting_points - points(army)
    return realm


def _banner(realm: Realm, race: Race, stated: _Banner) -> Banner:
    units = joined((), (entry.unit() for entry in stated.units))
    scrolls = tuple(item for unit in units for item in unit.items if race.banner_carries(item))
    units = tuple(replace(u, items=tuple(i for i in u.items if i not in scrolls)) for u in units)
    at = stated.at or str(realm.capital)
    return Banner(realm.name, stated.name, at, units, scrolls, garrison=stated.garrison)
