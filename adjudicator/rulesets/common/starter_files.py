"""Helpers for `init`: its questions, names, armies and the `rules:` section."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle

from adjudicator.core.dice import Dice
from adjudicator.core.names import Names
from adjudicator.core.new_campaign import Entrant, Importer, Initializer, Question
from adjudicator.documents.phrases import Count
from adjudicator.rulesets.common.paper import MODES, BattleRules
from adjudicator.rulesets.common.place_names import place_names


def ask_battles(rules: type[BattleRules]) -> Question:
    prompt = "Are battles settled by dice (paper), or played out (table)?"
    return Question("battles", prompt, rules.model_fields["battles"].default, MODES.find)


def ask_length(rules: type[BattleRules], key: str, most: int, prompt: str) -> Question:
    """`key` is the setting that holds the number of turns."""
    usual = str(rules.model_fields[key].default)
    return Question(key, prompt, usual, lambda text: str(Count(most=most).find(text)))


def rules_section(
    rules: type[BattleRules], answers: Mapping[str, str], more: Mapping[str, object]
) -> str:
    """The settings that were asked about, then `more` to take the `#` from."""
    lines = ["rules:"]
    for key, value in {**answers, **more}.items():
        setting = f"{'' if key in answers else '# '}{key.replace('_', ' ')}: {value}"
        lines.append(f"  {setting:<26}# {rules.model_fields[key].description}")
    return "\n".join(lines)


def deal_armies(
    entrants: Sequence[Entrant], armies: Iterable[str], label: str, dice: Dice
) -> list[str]:
    """Each entrant's own choice, or else an army by lot. Those that nobody chose go first."""
    chosen = {entrant.army for entrant in entrants}
    spare = cycle(sorted(dice.shuffled(label, armies), key=chosen.__contains__))
    return [entrant.army or next(spare) for entrant in entrants]


def usual_steps(answers: Mapping[str, str]) -> tuple[str, ...]:
    return ("orders",) if answers["battles"] == "paper" else ("orders", "results")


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
