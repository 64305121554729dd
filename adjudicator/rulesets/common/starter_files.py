"""What `init` needs of a ruleset: questions, names, armies and the sections of campaign.yaml."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.resources import files
from itertools import cycle
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.names import Names
from adjudicator.core.new_campaign import Draft, Entrant, Importer, Initializer, Question
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Pairs, Text
from adjudicator.documents.models import Reader
from adjudicator.documents.phrases import Count
from adjudicator.rulesets.common.odds import TableRules
from adjudicator.rulesets.common.paper import MODES, BattleRules
from adjudicator.rulesets.common.place_names import place_names
from adjudicator.rulesets.common.races import RaceList

_FAIR_GAMES = {"table_odds": 150, "table_points": 2000, "walkover_odds": 400, "table_games": 2}


def for_the_table(value: object) -> Callable[[Mapping[str, str]], str]:
    """A recommendation for a club whose battles go to the table."""
    return lambda answers: "" if answers["battles"] == "paper" else str(value)


def recommended_number(key: str, value: int) -> Question:
    def read(text: str) -> str:
        return str(Count(least=0).find(text.rstrip("% ")))

    return Question(key, "", "", read, for_the_table(value))


def deal_armies(
    entrants: Sequence[Entrant], armies: Iterable[str], label: str, dice: Dice
) -> list[str]:
    """Each entrant's own choice, or else an army by lot. Those that nobody chose go first."""
    chosen = {entrant.army for entrant in entrants}
    spare = cycle(sorted(dice.shuffled(label, armies), key=chosen.__contains__))
    return [entrant.army or next(spare) for entrant in entrants]


class BaseStarter(Initializer):
    """By default any army may be named, nothing is imported, and players are named as realms."""

    armies: Names[str] | None = None
    importer: Importer | None = None
    questions: Sequence[Question] = ()
    title = "The {} Campaign"
    dice_label = "names"

    def names(self, count: int, dice: Dice) -> Sequence[str]:
        land, *players = place_names(["realm"] * (count + 1), dice, self.dice_label)
        return [self.title.format(land), *players]


class StandardStarter(BaseStarter):
    """It asks how battles are settled, and how long the campaign lasts.

    Its part of campaign.yaml is `campaign_sections.txt`, beside the subclass.
    """

    races: type[RaceList[Any]] = RaceList
    rules: type[BattleRules]
    length: str
    """The setting that limits the campaign, such as "weeks"."""
    length_prompt: str
    worth_a_look: Mapping[str, object]
    """Settings to take the `#` from, each with a value to suggest, or None for its default."""
    own_questions: Sequence[Question] = ()

    def __init__(self) -> None:
        battles, length = self.rules.model_fields["battles"], self.rules.model_fields[self.length]
        count = Count(most=next(limit.le for limit in length.metadata if hasattr(limit, "le")))
        sized = issubclass(self.rules, TableRules)
        how = (
            "How does your club play? Dice may settle every battle (paper), or you may play a game "
            "when two armies meet (mixed), or for every battle between players (table)"
            if sized
            else "How does your club play: by dice (paper), or with games on the table (table)?"
        )
        self.questions = (
            Question("battles", how, battles.default, MODES.find, lambda _: "mixed" * sized),
            Question(
                self.length,
                self.length_prompt,
                str(length.default),
                lambda text: str(count.find(text)),
            ),
            *self.own_questions,
            *(recommended_number(key, value) for key, value in _FAIR_GAMES.items() if sized),
        )
        unasked = self.rules.model_fields.keys() - {"lines", *(q.key for q in self.questions)}
        self.questions += tuple(
            Question(key, "", "", partial(self._setting, key)) for key in sorted(unasked)
        )

    def _setting(self, key: str, text: str) -> str:
        """Any other setting can be given with `--set`, and is checked as in the file."""
        reader, words = Reader(CAMPAIGN_FILE, []), " ".join(text.split())
        reader.read(Pairs(1, ((Text(1, key), Text(1, words)),)), self.rules)
        if reader.problems:
            raise Refusal(reader.problems[0].message)
        return words

    def armies_in(self, setup: Setup) -> Names[str] | None:
        return self.races.read(setup.files[CAMPAIGN_FILE], Reader(CAMPAIGN_FILE, [])).names

    def usual_draft(
        self, players: Sequence[Mapping[str, object]], answers: Mapping[str, str], **blanks: str
    ) -> Draft:
        """`blanks` fill any places in the sections besides `{rules}`."""
        package = import_module(type(self).__module__).__package__
        text = files(str(package)).joinpath("campaign_sections.txt").read_text("utf-8")
        sections = text.format(rules=self._rules_section(answers), **blanks)
        steps = ("orders",) if answers["battles"] == "paper" else ("orders", "results")
        return Draft(players, sections, int(answers[self.length]), self.length, steps)

    def _rules_section(self, answers: Mapping[str, str]) -> str:
        lines, answers = ["rules:"], {key: value for key, value in answers.items() if value}
        for key, value in {**answers, **self.worth_a_look, **answers}.items():
            field = self.rules.model_fields[key]
            shown = str(field.default).lower() if value is None else value
            setting = f"{'' if key in answers else '# '}{key.replace('_', ' ')}: {shown}"
            lines.append(f"  {setting:<25} # {field.description or ''}".rstrip("# "))
        return "\n".join(lines)
