"""A new campaign of warbands: a ruined city, with its locations drawn from locations.yaml."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from itertools import islice
from typing import Any

import yaml

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.documents.yaml_writer import block
from adjudicator.rulesets.common.starter_files import (
    BaseStarter,
    ask_battles,
    ask_length,
    rules_section,
    usual_steps,
)
from adjudicator.rulesets.warbands.settings import MOST_WEEKS, Rules

_QUARTERS = ("", "North ", "South ", "East ", "West ", "Upper ", "Lower ")
_SECTIONS = """\
# House rules. The judge's docs/warbands.md lists every setting.
{rules}

# Players send their own warband, type, rating, starting location and bonus locations.
# If you play too, you must choose your bonus locations first. To save everyone that wait,
# add them to your own entry under "players:", like this:
#   bonus: [{bonus}]

# With no list, players take a scenario from their rulebook. These two come in full:
# scenarios:
#   - {{name: Armies in the Mist, roll: 6}}
#   - {{name: Slow Muster, turns: [{weeks}]}}

# A location scores its points at the end. Its benefit is any text: the judge prints it, and
# the players apply it.
{locations}
"""


class Starter(BaseStarter):
    title, dice_label = "The Ruins of {}", "warbands"
    questions = (
        ask_battles(Rules),
        ask_length(Rules, "weeks", MOST_WEEKS, "How many weeks does the campaign last?"),
    )

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        locations = _locations(2 * len(entrants) + 4, dice)
        sections = _SECTIONS.format(
            rules=rules_section(
                Rules, answers, {"starting_rating": Rules.model_construct().starting_rating}
            ),
            weeks=answers["weeks"],
            bonus=", ".join(location["name"] for location in locations[:2]),
            locations=block({"locations": locations}),
        )
        return Draft(
            players=[{"type": entrant.army} if entrant.army else {} for entrant in entrants],
            sections=sections,
            turns=int(answers["weeks"]),
            turn_word="weeks",
            steps=(*usual_steps(answers), "regrouping"),
        )


def _locations(count: int, dice: Dice) -> list[dict[str, Any]]:
    """A quarter are worth 2 points. A large city has each sort again in another quarter."""
    benefits = yaml.safe_load(files(__package__).joinpath("locations.yaml").read_text("utf-8"))
    drawn = dice.shuffled("locations", benefits)
    named = ((quarter + name, benefits[name]) for quarter in _QUARTERS for name in drawn)
    locations = [
        {"name": name, "points": 1 if index % 4 else 2, "benefit": benefit}
        for index, (name, benefit) in enumerate(islice(named, count))
    ]
    return sorted(locations, key=lambda location: location["name"])
