"""The races: one small class each, and beside it a starter army list of the same name."""

from adjudicator.core.names import Names
from adjudicator.core.problems import JudgeError
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races.beastmen import Beastmen
from adjudicator.rulesets.banners.races.bretonnia import Bretonnia
from adjudicator.rulesets.banners.races.chaos import Chaos
from adjudicator.rulesets.banners.races.chaos_dwarfs import ChaosDwarfs
from adjudicator.rulesets.banners.races.dark_elves import DarkElves
from adjudicator.rulesets.banners.races.dogs_of_war import DogsOfWar
from adjudicator.rulesets.banners.races.dwarfs import Dwarfs
from adjudicator.rulesets.banners.races.empire import Empire
from adjudicator.rulesets.banners.races.high_elves import HighElves
from adjudicator.rulesets.banners.races.khemri import Khemri
from adjudicator.rulesets.banners.races.lizardmen import Lizardmen
from adjudicator.rulesets.banners.races.orcs import Orcs
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.races.skaven import Skaven
from adjudicator.rulesets.banners.races.vampire_counts import VampireCounts
from adjudicator.rulesets.banners.races.wood_elves import WoodElves

__all__ = ["ALL", "RACES", "Race", "race_of"]

ALL: tuple[Race, ...] = (
    Beastmen(),
    Bretonnia(),
    Chaos(),
    ChaosDwarfs(),
    DarkElves(),
    DogsOfWar(),
    Dwarfs(),
    Empire(),
    HighElves(),
    Khemri(),
    Lizardmen(),
    Orcs(),
    Skaven(),
    VampireCounts(),
    WoodElves(),
)

RACES = Names(
    "a race",
    {race.name: race for race in ALL} | {name: race for race in ALL for name in race.other_names},
)


def race_of(realm: Realm) -> Race:
    """An official's empty realm has the race with no rules."""
    race = RACES.get(realm.race) if realm.race else Race()
    if race is None:
        raise JudgeError(
            f"{realm.name} plays {realm.race}, a race that this copy of the judge does not have. "
            "Install the copy that has it."
        )
    return race
