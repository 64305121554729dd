"""`friendly:` reporting, confirming, denying and withdrawing a game outside the campaign."""

import re
from collections.abc import Sequence

from adjudicator.campaign import open_questions
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import game_news
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.play import friendly_prizes
from adjudicator.core.friendlies import Friendly
from adjudicator.core.names import Names, listed, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import Json
from adjudicator.documents.reader.commands import FRIENDLY, NO, YES, Command
from adjudicator.documents.reader.context import Question
from adjudicator.documents.reader.friendlies import WITHDRAWN
from adjudicator.ledger.friendlies import Reported, Status
from adjudicator.ledger.seats import Holder

_TURNS_TO_ANSWER = 1
"""After the one in which it was reported."""


def take(answers: Answers, text: str) -> None:
    """`text` is a result in exact form, an answer, or words that the reader could not make out."""
    campaign, name, step = answers.campaign, answers.name, answers.campaign.position.step
    if step is None:
        raise Refusal("The campaign is over, so no more friendlies are recorded.")
    if name not in campaign.players:
        raise Refusal("Only the two who played a friendly can report it.")
    waiting = [
        row
        for row in campaign.ledger.friendlies.unanswered(step.turn - _TURNS_TO_ANSWER)
        if name in row.game.players and {*row.game.players} <= {*campaign.players}
    ]
    theirs = [row for row in waiting if row.reporter != name]
    if text == YES:
        _confirm(answers, _only(theirs))
    elif text == NO:
        _drop(answers, _only(theirs), Status.DENIED)
    elif denied := [row for row in theirs if text == _denial(row.reporter)]:
        _drop(answers, denied[0], Status.DENIED)
    elif text == WITHDRAWN:
        if not (own := [row for row in waiting if row.reporter == name]):
            raise Refusal("No friendly of yours waits for an answer. The GM can strike one.")
        _drop(answers, own[-1], Status.WITHDRAWN)
    else:
        _report(answers, _game(campaign, name, text), waiting)


def settle(campaign: Campaign, row: Reported, status: Status, why: str) -> None:
    """`why` is for a yes or a no that comes afterwards."""
    campaign.ledger.friendlies.mark(row.id, status)
    open_questions.close_about(campaign, row.game.other(row.reporter), _subject(row.reporter), why)


def _subject(reporter: str) -> str:
    return f"the friendly with {reporter}"


def _denial(reporter: str) -> str:
    return f"{NO} to {reporter}"


def _only(reports: Sequence[Reported]) -> Reported:
    if not reports:
        raise Refusal("No friendly waits for your answer.")
    if reports[1:]:
        lines = listed((f'"friendly: {row.game}"' for row in reports), "or")
        raise Refusal(f"More than one friendly waits. Answer its own mail, or write {lines}.")
    return reports[0]


def _game(campaign: Campaign, name: str, text: str) -> Friendly:
    others = [player for player in campaign.players if player != name]
    games = {
        str(game): game
        for other in others
        for pair in ((name, other), (other, name))
        for game in (Friendly(pair), Friendly.of(*pair, drawn=True))
    }
    if text in games:
        return games[text]
    cause = f"I could not tell from {quoted(text)} whom you played and who won."
    if found := re.fullmatch(r"(.{1,40}?) (?:beat|drew with) (.{1,40})", text):
        players = Names.of("a player in this campaign", campaign.players)
        strange = [w for w in found.groups() if not players.get(w) and w.lower() not in ("i", "me")]
        if strange and all(len(words.split()) <= 2 for words in found.groups()):
            cause = players.complaint(strange[0])
        elif not strange and found[1] != found[2]:
            cause = "Only the two who played a friendly can report it."
    raise Refusal(f'{cause} Write "friendly: {name} beat NAME", or "drew with", or "lost to".')


def _report(answers: Answers, game: Friendly, waiting: Sequence[Reported]) -> None:
    """A report takes the place of any other that waits between the same two."""
    campaign, name, turn = answers.campaign, answers.name, answers.campaign.open_step().turn
    opponent = game.other(name)
    old = next((row for row in waiting if opponent in row.game.players), None)
    if old and old.game == game and old.reporter == opponent:
        _confirm(answers, old)
        return
    _refuse_second(campaign, name, game)
    if opponent in campaign.ledger.seats.held(Holder.BOT):
        raise Refusal(f"A bot has {opponent}'s seat, so nobody could confirm that friendly.")
    if old and old.game == game:
        game_news.answer(answers, _content(answers, game, Status.REPORTED))
        return
    for row in waiting:
        if row is not old and (row.reporter, row.turn) == (name, turn):
            raise Refusal(
                f"A player has one friendly a turn, and you have reported that {row.game}. "
                f'To take that back, write "friendly: {WITHDRAWN}".'
            )
    content = _content(answers, game, Status.REPORTED)
    if old:
        status = Status.WITHDRAWN if old.reporter == name else Status.DENIED
        settle(campaign, old, status, open_questions.CHANGED)
        content["contradicts"] = str(old.game) if old.reporter == opponent else None
    campaign.ledger.friendlies.add(turn, name, game)
    question = Question(
        _subject(name),
        why=f"{name} says that {game}.",
        is_proposal=False,
        command=Command(FRIENDLY, str(game)),
        denial=Command(FRIENDLY, _denial(name)),
        last_turn=turn + _TURNS_TO_ANSWER,
    )
    game_news.tell(answers, opponent, content, question=question)
    game_news.answer(answers, content)


def _refuse_second(campaign: Campaign, name: str, game: Friendly) -> None:
    for row in campaign.ledger.friendlies.confirmed(campaign.open_step().turn):
        if both := [player for player in game.players if player in row.game.players]:
            who = "you already have" if name in both else f"{both[0]} already has"
            raise Refusal(
                f"A player has one friendly a turn, and {who} one that counts: {row.game}."
            )


def _confirm(answers: Answers, row: Reported) -> None:
    campaign = answers.campaign
    _refuse_second(campaign, answers.name, row.game)
    settle(campaign, row, Status.CONFIRMED, open_questions.ANSWERED)
    campaign.ledger.friendlies.move(row.id, campaign.open_step().turn)
    _tell_both(answers, row.game, Status.CONFIRMED)


def _drop(answers: Answers, row: Reported, status: Status) -> None:
    why = open_questions.ANSWERED if status is Status.DENIED else "It has been taken back."
    settle(answers.campaign, row, status, why)
    _tell_both(answers, row.game, status)


def _tell_both(answers: Answers, game: Friendly, status: Status) -> None:
    content = _content(answers, game, status)
    game_news.tell(answers, game.other(answers.name), content)
    game_news.answer(answers, content)


def _content(answers: Answers, game: Friendly, status: Status) -> Json:
    campaign, turn = answers.campaign, answers.campaign.open_step().turn
    opponent, battles = game.other(answers.name), game_news.own_battles(campaign, answers.name)
    return {
        "news": f"friendly {status}",
        "result": str(game),
        "opponent": opponent,
        "gold": dict(zip(game.players, friendly_prizes.shares(campaign, game, turn), strict=True)),
        "rematch": friendly_prizes.is_rematch(campaign, game, turn),
        "battles": [battle.number for battle in battles if opponent in battle.players],
        "contradicts": None,
    }
