"""A new banner campaign: a fair map, and a race and a capital for everyone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant, Question
from adjudicator.core.setup import Setup
from adjudicator.documents.models import child, keys
from adjudicator.documents.phrases import Count
from adjudicator.rulesets.banners.dates import SEASONS
from adjudicator.rulesets.banners.gm import army_changes
from adjudicator.rulesets.banners.new_campaign import import_army
from adjudicator.rulesets.banners.new_campaign.import_campaign import resume
from adjudicator.rulesets.banners.new_campaign.starter_files import map_file
from adjudicator.rulesets.banners.new_campaign.territories import new_map
from adjudicator.rulesets.banners.races import ALL, Races
from adjudicator.rulesets.banners.settings import ARMIES, CAPITALS, Rules
from adjudicator.rulesets.banners.setup import MAP_FILE
from adjudicator.rulesets.common.starter_files import (
    StandardStarter,
    deal_armies,
    for_the_table,
    recommended_number,
)


class _Importer:
    army = staticmethod(import_army.enlist)
    starting_points = staticmethod(import_army.starting_points)
    check_starting_army = staticmethod(import_army.check_starting_army)
    starting_army = staticmethod(import_army.starting_army)
    offer = staticmethod(import_army.offer)
    change_army = staticmethod(army_changes.carry_out)
    position = staticmethod(resume)


class Starter(StandardStarter):
    title, dice_label = "The War for {}", "realms"
    races = Races
    armies = Races().names
    rules = Rules
    length, length_prompt = "years", "How many years, of four seasons each, may the campaign last?"
    worth_a_look = dict.fromkeys(("fog", "victory_share", "starting_points"))
    own_questions = (
        Question(
            "armies",
            "Do players write a list for each game (points), or keep count of every model (lists)?",
            "",
            ARMIES.find,
            for_the_table("points"),
        ),
        Question(
            "starting_points",
            "How many points may a starting army have? A larger list is sent back",
            "",
            lambda text: str(Count(least=0).find(re.sub(r"(?i) ?(pts|points)$", "", text))),
            for_joiners=str(Rules.model_fields["starting_points"].default),
        ),
        recommended_number("friendly_prize", 100),
        Question("capitals", "", "", CAPITALS.find, lambda _: "ring"),
        Question("raids_a_year", "", "", lambda text: str(Count(most=4).find(text)), lambda _: "1"),
    )
    importer = _Importer()

    def places_in(self, setup: Setup) -> Iterable[str]:
        return keys(child(setup.files.get(MAP_FILE), "territories"))

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        names = [entrant.name for entrant in entrants]
        land = new_map(len(entrants), dice, names, in_a_ring=answers.get("capitals") == "ring")
        races = deal_armies(entrants, (race.name for race in ALL), "races", dice)
        capitals = dice.shuffled("seats", land.capitals)
        seats = zip(races, capitals, strict=True)
        return replace(
            self.usual_draft([{"race": race, "capital": at} for race, at in seats], answers),
            turns=int(answers["years"]) * len(SEASONS),
            turn_word="seasons",
            files={MAP_FILE: map_file(land.territories, land.borders)},
        )
