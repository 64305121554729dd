from dataclasses import replace

from adjudicator.core.dice import Dice
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races.race import Race, Spoils
from adjudicator.rulesets.banners.units import Kind, Tag, Unit, Units, models

TROOPS = {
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


class VampireCounts(Race):
    name = "Vampire Counts"
    other_names = ("Vampire Count", "Vampires", "Vampire")
    rule = (
        "Every enemy who dies for good in your battles rises to serve you, as a zombie or a "
        "skeleton. Characters rise as Wights and Wight Lords, and use no picks."
    )
    orders = ("raise",)
    claims_bodies = 1

    def spoils(self, realm: Realm, bodies: Units, label: str, dice: Dice) -> Spoils:
        wrecks = tuple(unit for unit in bodies if unit.kind is Kind.WAR_MACHINE)
        wights = tuple(CHARACTERS[unit.kind] for unit in bodies if unit.is_character)
        rank_and_file = models(bodies) - models(wrecks) - len(wights)
        troops = realm.army_list.priced(replace(TROOPS[realm.risen], models=rank_and_file))
        return Spoils((*wights, troops) if rank_and_file else wights, wrecks)
