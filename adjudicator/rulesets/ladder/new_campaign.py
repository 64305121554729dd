"""A new ladder: a race for everyone, and the settings. Territories are rolled when it starts."""

from collections.abc import Mapping, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.rulesets.common.starter_files import (
    BaseStarter,
    ask_battles,
    ask_length,
    deal_armies,
    rules_section,
    usual_steps,
)
from adjudicator.rulesets.ladder.races import RACES
from adjudicator.rulesets.ladder.settings import MOST_MONTHS, Rules

_SECTIONS = """\
# House rules. The judge's docs/ladder-setup.md lists every setting.
{rules}

# The Pools Panel votes on challenges that were not fought, though never on a member's own game.
# List addresses or players' names in place of "everyone". With no panel, the dice decide.
panel: everyone

# To change what a territory adds to an army:
# entitlements:
#   Forest: {{skirmishers: 2}}

# The first scenario that fits is played, and otherwise a Pitched Battle.
# scenarios:
#   - {{name: Armies in the Mist, roll: 5}}
#   - {{name: Slow Muster, turns: [6, 12]}}
"""


class Starter(BaseStarter):
    title, dice_label = "The {} Ladder", "generals"
    questions = (
        ask_battles(Rules),
        ask_length(Rules, "months", MOST_MONTHS, "How many months may the campaign last?"),
    )

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        more = {"territories_to_win": Rules.model_fields["territories_to_win"].default}
        rules = rules_section(Rules, answers, more | {"further_battles": 1})
        return Draft(
            players=[{"race": race} for race in deal_armies(entrants, RACES, "races", dice)],
            sections=_SECTIONS.format(rules=rules),
            turns=int(answers["months"]),
            turn_word="months",
            steps=usual_steps(answers),
        )
