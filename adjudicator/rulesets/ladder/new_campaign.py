"""A new ladder: a race for everyone, and the settings. Territories are rolled when it starts."""

from collections.abc import Iterable, Mapping, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.core.setup import Setup
from adjudicator.rulesets.common.starter_files import StandardStarter, deal_armies
from adjudicator.rulesets.ladder.races import RACES, Races
from adjudicator.rulesets.ladder.settings import Rules
from adjudicator.rulesets.ladder.territories import STAKES


class Starter(StandardStarter):
    title, dice_label = "The {} Ladder", "generals"
    races = Races
    rules = Rules
    length, length_prompt = "months", "How many months may the campaign last?"
    worth_a_look = {"territories_to_win": None, "further_battles": 1}

    def places_in(self, setup: Setup) -> Iterable[str]:
        return STAKES.spellings

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        races = deal_armies(entrants, RACES, "races", dice)
        return self.usual_draft([{"race": race} for race in races], answers)
