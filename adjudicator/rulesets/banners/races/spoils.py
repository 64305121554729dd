"""Making slaves or undead of the enemy's permanently dead."""

from adjudicator.core.copying import replace
from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.units import (
    TROOPS,
    Kind,
    Tag,
    Unit,
    Units,
    added_up,
    models,
    troop_points,
)

SLAVE = Unit("Hobgoblin Slaves", Kind.CORE, each=4)
TAKEN_ON = 4
UNDEAD = {
    "zombies": Unit("Zombies", Kind.CORE, each=3),
    "skeletons": Unit("Skeletons", Kind.CORE, each=4),
}
_WIGHT = Unit("Wight", Kind.HERO, each=55, tags=(Tag.RISEN,))
_WIGHT_LORD = Unit("Wight Lord", Kind.LORD, each=95, tags=(Tag.RISEN,))
CHARACTERS = {
    Kind.HERO: _WIGHT,
    Kind.WIZARD: _WIGHT,
    Kind.LORD: _WIGHT_LORD,
    Kind.WIZARD_LORD: _WIGHT_LORD,
}


@frozen
class Spoils:
    gained: Units = ()
    bodies: Units = ()
    """The dead who are left for others."""
    roll: Roll | None = None


def enslave(realm: Realm, bodies: Units, label: str, dice: Dice) -> Spoils:
    """Each man-sized body is rolled for."""
    roll = dice.roll(label, models(filter(_man_sized, bodies)))
    faces, left = iter(roll.faces), []
    for unit in bodies:
        rolled = unit.models if _man_sized(unit) else 0
        if rest := unit.models - sum(next(faces) >= TAKEN_ON for _ in range(rolled)):
            left.append(unit.part(rest))
    taken = roll.at_least(TAKEN_ON)
    gained = (realm.army_list.priced(replace(SLAVE, models=taken)),) if taken else ()
    return Spoils(gained, tuple(left), roll if roll.faces else None)


def _man_sized(unit: Unit) -> bool:
    return Tag.LARGE not in unit.tags and unit.kind not in (Kind.MONSTER, Kind.WAR_MACHINE)


def raise_dead(realm: Realm, bodies: Units) -> Spoils:
    """All rise but war machines."""
    wrecks = tuple(unit for unit in bodies if unit.kind is Kind.WAR_MACHINE)
    wights = _wights(bodies)
    rank_and_file = models(bodies) - models(wrecks) - len(wights)
    troops = realm.army_list.priced(replace(UNDEAD[realm.risen], models=rank_and_file))
    return Spoils((*wights, troops) if rank_and_file else wights, wrecks)


def _wights(bodies: Units) -> Units:
    return tuple(CHARACTERS[unit.kind] for unit in bodies if unit.is_character)


def enslave_points(bodies: Units, percent: int) -> Spoils:
    """Half of the dead troop points are captives, who are worth `percent` of what they were."""
    dead = troop_points(bodies)
    left = (*(u for u in bodies if u.is_character), replace(TROOPS, models=dead - dead // 2))
    return Spoils(added_up([replace(TROOPS, models=share(percent, dead // 2))]), added_up(left))


def raise_points(bodies: Units, percent: int) -> Spoils:
    """Characters rise as Wights, and troops at `percent` of what they were worth."""
    risen = replace(TROOPS, models=share(percent, troop_points(bodies)))
    return Spoils((*_wights(bodies), *added_up([risen])))
