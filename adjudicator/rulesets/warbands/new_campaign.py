"""A new campaign of warbands: a ruined city, with its locations drawn from locations.yaml."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.documents.ambiguous_names import stem_of
from adjudicator.documents.models import child, items
from adjudicator.documents.package_data import read_data
from adjudicator.documents.yaml_writer import block
from adjudicator.rulesets.common.starter_files import StandardStarter
from adjudicator.rulesets.warbands.races import Races
from adjudicator.rulesets.warbands.settings import Rules

_QUARTERS = ("", "North ", "South ", "East ", "West ", "Upper ", "Lower ")
_CITY = """\
# Players send their own warband, type, rating, starting location and bonus locations.
# If you play too, you must choose your bonus locations first. To save everyone that wait,
# add them to your own entry under "players:", like this:
#   bonus: [{bonus}]

# A location scores its points at the end. Its benefit is any text: the judge prints it, and
# the players apply it.
{locations}
"""


class Starter(StandardStarter):
    title, dice_label = "The Ruins of {}", "warbands"
    races = Races
    rules = Rules
    length, length_prompt = "weeks", "How many weeks does the campaign last?"
    worth_a_look = {"starting_rating": None}

    def places_in(self, setup: Setup) -> Iterable[str]:
        entries = items(child(setup.files[CAMPAIGN_FILE], "locations"))
        return [str(child(entry, "name") or entry) for entry in entries]

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        locations = _locations(entrants, dice)
        draft = self.usual_draft(
            [{"type": entrant.army} if entrant.army else {} for entrant in entrants],
            answers,
            weeks=answers["weeks"],
        )
        city = _CITY.format(
            bonus=", ".join(location["name"] for location in locations[:2]),
            locations=block({"locations": locations}),
        )
        return replace(draft, steps=(*draft.steps, "regrouping"), map_sections=city)


def _locations(entrants: Sequence[Entrant], dice: Dice) -> list[dict[str, Any]]:
    """A quarter are worth 2 points. A large city has each sort again in another quarter."""
    benefits = read_data(__package__, "locations.yaml", dict[str, str])
    drawn = dice.shuffled("locations", benefits)
    taken, count = {stem_of(entrant.name) for entrant in entrants}, 2 * len(entrants) + 4
    every = ((quarter + name, benefits[name]) for quarter in _QUARTERS for name in drawn)
    named = (place for place in every if stem_of(place[0]) not in taken)
    locations = [
        {"name": name, "points": 1 if index % 4 else 2, "benefit": benefit}
        for index, (name, benefit) in enumerate(islice(named, count))
    ]
    return sorted(locations, key=lambda location: location["name"])
