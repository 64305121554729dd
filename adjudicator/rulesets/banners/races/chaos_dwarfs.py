from dataclasses import replace

from adjudicator.core.dice import Dice
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races.race import Race, Spoils
from adjudicator.rulesets.banners.units import Kind, Tag, Unit, Units, models

SLAVE = Unit("Hobgoblin Slaves", Kind.CORE, each=4)
TAKEN_ON = 4


class ChaosDwarfs(Race):
    name = "Chaos Dwarfs"
    other_names = ("Chaos Dwarf", "Chaos Dwarves")
    rule = (
        "Each man-sized enemy who dies for good in your battles is, on a 4+, your captive "
        "instead: a hobgoblin slave with a hand weapon, light armour and a shield."
    )
    chaotic = True
    claims_bodies = 0

    def spoils(self, realm: Realm, bodies: Units, label: str, dice: Dice) -> Spoils:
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
