"""The commands that a player may give by mail."""

from adjudicator.campaign.mailroom import player_letters
from adjudicator.campaign.mailroom.replies import ANSWERS_AN_HOUR, Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.outgoing.resend_letter import resend
from adjudicator.campaign.status import status
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import Json
from adjudicator.mail.requests import Requests


def obey(answers: Answers, requests: Requests, *, has_receipt: bool) -> None:
    """A trial passes on no letter and asks for no wait."""
    campaign = answers.campaign
    wanted = {command for command, yes in requests.commands.items() if yes}
    if "help" in wanted:
        answers.send("answers/help", _standing(answers) | _limits())
    if "wait" in requests.commands and "check" not in wanted:
        _wait(answers, requests.commands["wait"])
    if "status" in wanted:
        answers.send("answers/status", _standing(answers) | {"status": status(campaign).open})
    if "orders" in wanted and not has_receipt:
        answers.send("answers/orders", _standing(answers))
    if "report" in wanted and answers.left > 0:
        try:
            resend(campaign, answers.name, to=answers.address)
        except JudgeError:
            answers.send("answers/no_report", _standing(answers))
    for letter in requests.letters[: player_letters.LETTERS_A_DAY + 1]:
        player_letters.pass_on(answers, letter, trial="check" in wanted)


def _wait(answers: Answers, wait: bool) -> None:
    campaign, step = answers.campaign, answers.campaign.position.step
    takes_part = step is not None and answers.name in step.participants
    if takes_part:
        campaign.ledger.submissions.set_wait(campaign.position.record.id, answers.name, wait)
    answers.send("answers/wait", _standing(answers) | {"wait": wait, "takes_part": takes_part})


def _standing(answers: Answers) -> Json:
    campaign, documents = answers.campaign, answers.campaign.documents()
    extras = {"sent": answers.name in documents, "key": campaign.key(answers.name)}
    return letters.standing(campaign, answers.name, documents) | extras


def _limits() -> Json:
    return {
        "letters_a_day": player_letters.LETTERS_A_DAY,
        "longest_letter": player_letters.LONGEST_LETTER,
        "answers_an_hour": ANSWERS_AN_HOUR,
    }
