"""Letters between the players of a game, which templates/games.j2 words, and naming a battle."""

import re
from collections.abc import Mapping

from adjudicator.campaign import open_questions
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.core.names import listed
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import Json
from adjudicator.core.steps import TableBattle
from adjudicator.documents.reader.context import Question

ANSWER, NEWS = "answers/game", "game_news"


def answer(answers: Answers, content: Json, files: Mapping[str, bytes] | None = None) -> None:
    key = answers.campaign.key(answers.name)
    answers.send(ANSWER, content | {"writer": answers.name, "key": key}, files)


def tell(
    answers: Answers,
    reader: str,
    content: Json,
    *,
    question: Question | None = None,
    files: Mapping[str, bytes] | None = None,
) -> None:
    """Tell `reader` what the sender of a mail has said."""
    campaign = answers.campaign
    open_questions.ask(campaign, reader, [question] if question else [])
    about = {"writer": answers.name, "key": campaign.key(reader)}
    letters.post(campaign, NEWS, reader, content | about, files=files)


def own_battles(campaign: Campaign, name: str) -> list[TableBattle]:
    step = campaign.position.step
    return [battle for battle in (step.battles if step else ()) if name in battle.players]


def battle_numbered(campaign: Campaign, name: str, number: str) -> TableBattle:
    own = {battle.number: battle for battle in own_battles(campaign, name)}
    if number not in own:
        yours = f"You have battle {listed(own)}." if own else "You have none at present."
        raise Refusal(f"{number} is not a battle of yours that waits to be played. {yours}")
    return own[number]


def battle_numbers(text: str) -> list[str]:
    return re.findall(r"(?<![\w.])[0-9]{1,4}\.[0-9]{1,4}(?!\w|\.[0-9])", text)
