"""The races: each is an entry of races.yaml or a subclass of Race, and has a starter list."""

from adjudicator.core.names import Names
from adjudicator.core.problems import JudgeError
from adjudicator.documents.package_data import read_data
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races.race import Race

__all__ = ["ALL", "RACES", "Race", "race_of"]

ALL: tuple[Race, ...] = (*read_data(__package__, "races.yaml", list[Race]),)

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
