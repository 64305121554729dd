"""Delivering a purchase to its banner or garrison."""

from adjudicator.core.copying import replace
from adjudicator.rulesets.banners.pieces import Banner, Realm
from adjudicator.rulesets.banners.races import Race
from adjudicator.rulesets.banners.season_state import Purchase


def follows_banner(realm: Realm, race: Race, purchase: Purchase) -> bool:
    """Whether it reaches its banner wherever that is, and so needs no place to be raised in."""
    if purchase.banner not in realm.banners:
        return False
    return purchase.unit is None or race.joins_anywhere(purchase.unit)


def deliver(realm: Realm, race: Race, purchase: Purchase) -> Banner | None:
    """Add it to the realm, and return the host that it joins. None if an item's bearer is gone."""
    named = realm.banners.get(purchase.banner or "")
    if purchase.unit:
        there = named and (named.at == purchase.place or follows_banner(realm, race, purchase))
        host = named if named and there else realm.garrison(purchase.place)
        realm.reinforce(host, (purchase.unit,))
        return host
    assert purchase.item
    if named is None:
        return None
    if purchase.bearer is None:
        realm.reinforce(named, (), (purchase.item,))
        return named
    if purchase.bearer not in (unit.name for unit in named.characters):
        return None
    units = tuple(
        replace(unit, items=(*unit.items, purchase.item)) if unit.name == purchase.bearer else unit
        for unit in named.units
    )
    realm.put(replace(named, units=units))
    return named
