"""`more time`: a week more when all sides of a battle ask, and otherwise a request to the GM."""

from collections.abc import Sequence

from adjudicator.campaign import open_questions, step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import game_news, to_gm
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.play import deadline_changes
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import GM
from adjudicator.core.steps import TableBattle
from adjudicator.documents.reader.commands import MORE_TIME, NO, Command
from adjudicator.documents.reader.context import Question

SPENT = "This turn has had its extra week, so only the GM can move the deadline again."


def take(answers: Answers, text: str) -> None:
    """A request that names no battle is for all of its writer's."""
    campaign, name = answers.campaign, answers.name
    numbers = dict.fromkeys(game_news.battle_numbers(text))
    named = [game_news.battle_numbered(campaign, name, number) for number in numbers]
    battles = named or game_news.own_battles(campaign, name)
    if not battles or step_readiness.under_correction(campaign):
        to_gm.pass_on(answers, "more time", text)
    elif text in map(_denial, battles):
        _decline(answers, battles[0])
    elif campaign.ledger.time_requests.was_granted(campaign.open_step().turn):
        _ask_gm(answers, text, {"spent": SPENT})
    elif agreed := next((b for b in battles if not _yet_to_ask(campaign, b, name)), None):
        _grant(answers, agreed)
    else:
        _ask(answers, battles, text)


def _subject(battle: TableBattle) -> str:
    return f"more time for battle {battle.number}"


def _denial(battle: TableBattle) -> str:
    return f"{NO} to {battle.number}"


def _yet_to_ask(campaign: Campaign, battle: TableBattle, name: str) -> list[str]:
    """The players of the other sides that have not asked. One player speaks for a side."""
    askers = {
        name,
        *campaign.ledger.time_requests.askers(campaign.position.record.id, battle.number),
    }
    return [player for side in battle.sides if askers.isdisjoint(side) for player in side]


def _ask(answers: Answers, battles: Sequence[TableBattle], text: str) -> None:
    campaign, name, asked = answers.campaign, answers.name, list[str]()
    requests, step = campaign.ledger.time_requests, campaign.position.record.id
    for battle in battles:
        others = _yet_to_ask(campaign, battle, name)
        is_first = not requests.askers(step, battle.number)
        requests.add(step, battle.number, name, granted=False)
        open_questions.close_about(campaign, name, _subject(battle), open_questions.ANSWERED)
        question = Question(
            _subject(battle),
            why=f"{name} asks for a week more.",
            is_proposal=False,
            command=Command(MORE_TIME, battle.number),
            denial=Command(MORE_TIME, _denial(battle)),
        )
        for other in others if is_first else ():
            content = {"news": "time asked", "battle": battle}
            game_news.tell(answers, other, content, question=question)
        asked += others
    _ask_gm(answers, text, {"opponents": sorted({*asked})})


def _ask_gm(answers: Answers, text: str, details: Json) -> None:
    words = f"Battle {text}" if game_news.battle_numbers(text) == [text] else text
    to_gm.pass_on(answers, "more time", words, details)


def _decline(answers: Answers, battle: TableBattle) -> None:
    campaign = answers.campaign
    askers = campaign.ledger.time_requests.askers(campaign.position.record.id, battle.number)
    if not (askers := askers - {answers.name}):
        raise Refusal(f"Nobody else has asked for {_subject(battle)}.")
    open_questions.close_about(campaign, answers.name, _subject(battle), open_questions.ANSWERED)
    content = {"news": "time declined", "battle": battle}
    for asker in sorted(askers):
        game_news.tell(answers, asker, content)
    game_news.answer(answers, content)


def _grant(answers: Answers, battle: TableBattle) -> None:
    campaign, step = answers.campaign, answers.campaign.open_step()
    record = campaign.position.record
    campaign.ledger.time_requests.add(record.id, battle.number, answers.name, granted=True)
    for other in step.battles:
        for player in other.players:
            open_questions.close_about(campaign, player, _subject(other), SPENT)
    deadline_changes.add_a_week(campaign)
    content = {"news": "time granted", "battle": battle}
    everyone = {*campaign.players, *step.participants, GM} & campaign.config.seats.keys()
    for reader in sorted(everyone - {answers.name}):
        game_news.tell(answers, reader, content)
    game_news.answer(answers, content)
