"""Carrying out the commands that a player gives by mail."""

from collections.abc import Sequence

from adjudicator.campaign.mailroom import (
    friendlies,
    game_dates,
    game_news,
    limits,
    more_time,
    player_letters,
    stories,
    to_gm,
)
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.outgoing.example_orders import examples
from adjudicator.campaign.outgoing.resend_letter import resend
from adjudicator.campaign.status import status
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.core.ruleset import Json
from adjudicator.documents.reader.commands import DATE, FRIENDLY, MORE_TIME, Command

ABOUT_GAMES = {FRIENDLY: friendlies.take, DATE: game_dates.take, MORE_TIME: more_time.take}
"""Each raises Refusal before it changes anything."""


def obey(answers: Answers, commands: Sequence[Command], *, has_receipt: bool, trial: bool) -> None:
    """A trial passes nothing on and asks for no wait."""
    campaign = answers.campaign
    for command in commands[: limits.LETTERS.most + 8]:
        match command.name if command.on or command.name == "wait" else "":
            case "help":
                content = {"examples": [*examples(campaign, answers.name)]} | _limits()
                answers.send("answers/help", _standing(answers) | content)
            case "rules":
                answers.send("answers/rules", _standing(answers) | letters.rulebook(campaign))
            case "wait" if not trial:
                _wait(answers, command.on)
            case "status":
                answers.send(
                    "answers/status", _standing(answers) | {"status": status(campaign).open}
                )
            case "orders" if not has_receipt:
                answers.send("answers/orders", _standing(answers))
            case "report" if answers.may_send:
                try:
                    resend(campaign, answers.name, to=answers.address)
                    answers.spend(limits.ANSWERS)
                except JudgeError:
                    answers.send("answers/no_report", _standing(answers))
            case "letter":
                player_letters.pass_on(answers, command.text, trial=trial)
            case "gm" | "resign" as kind if not trial:
                to_gm.pass_on(answers, kind, command.text)
            case name if name in ABOUT_GAMES and not trial:
                try:
                    ABOUT_GAMES[name](answers, command.text)
                except Refusal as refusal:
                    game_news.answer(answers, {"news": f"{name} refused", "reason": refusal.reason})


def _wait(answers: Answers, wait: bool) -> None:
    campaign, step = answers.campaign, answers.campaign.position.step
    takes_part = step is not None and answers.name in step.participants
    if takes_part:
        campaign.ledger.submissions.set_wait(campaign.position.record.id, answers.name, wait)
    answers.send("answers/wait", _standing(answers) | {"wait": wait, "takes_part": takes_part})


def _standing(answers: Answers) -> Json:
    campaign, documents = answers.campaign, answers.campaign.documents()
    sent = answers.name in documents and documents[answers.name].sent
    extras = {"sent": sent, "key": campaign.key(answers.name)}
    return letters.standing(campaign, answers.name, documents) | extras


def _limits() -> Json:
    return {
        "letters_a_day": limits.LETTERS.most,
        "longest_letter": limits.LONGEST_TEXT,
        "stories_a_turn": stories.STORIES_A_TURN,
        "photographs_a_turn": stories.PHOTOGRAPHS_A_TURN,
        "answers_an_hour": limits.ANSWERS.most,
    }
