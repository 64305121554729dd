"""Types of warband. A type may be any words, and has a rule only if the club gives it one."""

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.races import RaceEntry, RaceList

_USUAL_TYPES = """Mercenaries, Mercs, Reiklanders, Reikland Mercenaries, Middenheimers,
Middenheim Mercenaries, Marienburgers, Marienburg Mercenaries, Averlanders, Ostlanders, Kislevites,
Witch Hunters, Sisters of Sigmar, Sisters, Undead, Vampires, Skaven, Clan Eshin, Skaven Clan Eshin,
Possessed, Cult of the Possessed, Cultists, Carnival of Chaos, Beastmen, Beastmen Raiders, Orcs,
Goblins, Night Goblins, Orcs and Goblins, Dwarfs, Dwarves, Dwarf Treasure Hunters, Elves,
Dark Elves, Shadow Warriors, Lizardmen, Amazons, Pirates, Pit Fighters, Norse, Halflings, Ogres,
Bretonnians, Tomb Guardians, Outlaws, Reikland, Middenheim, Marienburg, Dwarf, Orc, Mercenary"""


@frozen
class Races(RaceList[RaceEntry]):
    own: tuple[RaceEntry, ...] = ()

    built_in = {name: RaceEntry(name=name) for name in map(str.strip, _USUAL_TYPES.split(","))}
