"""A new campaign of warbands: a ruined city, with its locations drawn from locations.yaml."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.documents.package_data import read_data
from adjudicator.documents.yaml_writer import block
from adjudicator.rulesets.common.starter_files import StandardStarter
from adjudicator.rulesets.warbands.settings import Rules

_QUARTERS = ("", "North ", "South ", "East ", "West ", "Upper ", "Lower ")


class Starter(StandardStarter):
    title, dice_label = "The Ruins of {}", "warbands"
    rules = Rules
    length, length_prompt = "weeks", "How many weeks does the campaign last?"
    worth_a_look = {"starting_rating": None}

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        locations = _locations(2 * len(entrants) + 4, dice)
        draft = self.usual_draft(
            [{"type": entrant.army} if entrant.army else {} for entrant in entrants],
            answers,
            weeks=answers["weeks"],
            bonus=", ".join(location["name"] for location in locations[:2]),
            locations=block({"locations": locations}),
        )
        return replace(draft, steps=(*draft.steps, "regrouping"))


def _locations(count: int, dice: Dice) -> list[dict[str, Any]]:
    """A quarter are worth 2 points. A large city has each sort again in another quarter."""
    benefits = read_data(__package__, "locations.yaml", dict[str, str])
    drawn = dice.shuffled("locations", benefits)
    named = ((quarter + name, benefits[name]) for quarter in _QUARTERS for name in drawn)
    locations = [
        {"name": name, "points": 1 if index % 4 else 2, "benefit": benefit}
        for index, (name, benefit) in enumerate(islice(named, count))
    ]
    return sorted(locations, key=lambda location: location["name"])
