"""The army that the judge chooses for a realm that states none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.rulesets.banners.picks import Amount
from adjudicator.rulesets.banners.pieces import Banner, Realm
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import (
    TROOPS,
    Kind,
    Tag,
    Unit,
    Units,
    added_up,
    joined,
    points,
)

_LARGEST_UNITS = ((6, 40), (15, 30), (30, 10))
"""Up to each price, the most models of one unit that a person is likely to own."""
_MOST_ELITES, _MOST_SCOUTS = 6, 10
_REGIMENTS = (Kind.CORE, Kind.SPECIAL, Kind.RARE)


def starting_army(state: State, realm: Realm, budget: int) -> Units:
    """It is led by the first character on the realm's list, and by its first assassin."""
    listed, army = realm.army_list.units, list[Unit]()
    for assassin in False, True:
        leaders = (u for u in listed if u.is_character and (Tag.ASSASSIN in u.tags) is assassin)
        if (leader := next(leaders, None)) and points([*army, leader]) <= budget:
            army.append(leader)
    if state.rules.in_points:
        return added_up([*army, replace(TROOPS, models=budget - points(army))])
    if state.rules.armies == "lists":
        return _collection(state, realm, army, budget)
    return joined((), [*army, *_horde(listed, budget - points(army))])


def _collection(state: State, realm: Realm, army: list[Unit], budget: int) -> Units:
    """A unit of each sort that fits, troops first. Picks are exceeded only to spend the rest."""
    lands = [state.territories[place] for place in state.lands(realm.name)]
    listed = [unit for unit in realm.army_list.units if Tag.PSEUDOSCOUT not in unit.tags]
    listed.sort(key=lambda unit: (unit.kind is Kind.WAR_MACHINE, unit.is_character))

    def shortfall(units: Sequence[Unit]) -> Amount:
        return (
            state.races[realm.race].picks(lands, [Banner(realm.name, "", "", (*units,))]).shortfall
        )

    for within_picks in True, False:
        for entry in listed:
            number = min(_most_owned(entry), (budget - points(army)) // entry.each)
            unit = replace(entry, models=number)
            fits = not within_picks or shortfall([*army, unit]) == shortfall(army)
            if fits and number >= entry.minimum and all(old.name != entry.name for old in army):
                army.append(unit)
    return joined((), army)


def _most_owned(unit: Unit) -> int:
    if unit.kind not in _REGIMENTS:
        return unit.minimum
    most = next((most for price, most in _LARGEST_UNITS if unit.each <= price), _MOST_ELITES)
    return max(unit.minimum, min(most, _MOST_SCOUTS) if Tag.SCOUT in unit.tags else most)


def _horde(listed: Sequence[Unit], budget: int) -> Iterator[Unit]:
    """The first special unit, and then core troops evenly."""
    specials = (replace(unit, models=unit.minimum) for unit in listed if unit.kind is Kind.SPECIAL)
    if (special := next(specials, None)) and special.points <= budget:
        yield special
        budget -= special.points
    core = [unit for unit in listed if unit.kind is Kind.CORE and Tag.PSEUDOSCOUT not in unit.tags]
    # Scouts first and few, so that the main body takes what is left.
    core.sort(key=lambda unit: Tag.SCOUT not in unit.tags)
    for index, unit in enumerate(core):
        number = budget // (len(core) - index) // unit.each
        if Tag.SCOUT in unit.tags and index < len(core) - 1:
            number = min(number, 2 * unit.minimum)
        if number >= unit.minimum:
            yield replace(unit, models=number)
            budget -= number * unit.each
