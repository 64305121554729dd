"""`story:` write-ups for the gazette, and the photographs that come with one or with a result."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import game_news, limits
from adjudicator.campaign.mailroom.key_guards import refuse_own_key, without_keys
from adjudicator.campaign.mailroom.read_message import Understood
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.story_battles import Battle, battle_of, turn_of
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.orders import Document
from adjudicator.core.problems import Refusal
from adjudicator.documents.keys import without_key_labels
from adjudicator.documents.reader.commands import FRIENDLY
from adjudicator.documents.reader.other_texts import STORY
from adjudicator.ledger.stories import Status, Story
from adjudicator.mail.bodies import read_bodies

STORIES_A_TURN = 3
PHOTOGRAPHS_A_TURN = 6

_WITHDRAW = ("withdraw", "withdrawn", "cancel")
_HOW = 'Write "story:", your story below it, and then a line that says "end story".'
_FORM_MARK = re.compile(r"#(?=[\s#]*(?:begin|end)\s+orders)", re.I)


@dataclass
class Taken:
    """What came of a story, or of a result's photographs."""

    battle: Battle = field(default_factory=Battle)
    text: str = ""
    photographs: int = 0
    refused_pictures: list[str] = field(default_factory=list)
    reason: str | None = None
    """Why none of it was taken."""
    withdrawn: int = 0


@frozen
class Sent:
    """A story, or with no text only photographs."""

    text: str | None
    message: int | None
    """The stored mail that has its photographs."""
    results: Collection[str]
    """The battles whose results came with it."""
    of_a_friendly: bool


def for_the_gazette(answers: Answers, understood: Understood) -> list[Sent]:
    """Ask before the mail's orders are in force. Its photographs go with its first story.

    If that needs a yes, they wait for it. If they have nothing to go with, the receipt says so.
    """
    outcome, results = understood.outcome, _results(answers, understood)
    message = answers.received.id if answers.received and understood.has_pictures else None
    friendly = not results and any(command.name == FRIENDLY for command in outcome.commands)
    sent = []
    for command in (command for command in outcome.commands if command.name == STORY):
        sent.append(Sent(command.text, command.message or message, results, friendly))
        message = message if command.message else None
    for at, question in enumerate(outcome.proposals):
        if message and question.command and question.command.name == STORY:
            command, message = replace(question.command, message=message), None
            outcome.proposals[at] = replace(question, command=command)
    if message and (results or friendly):
        sent.append(Sent(None, message, results, friendly))
    elif message and _photographs(answers, message)[0]:
        outcome.notes.append(
            'Your picture was not kept. To publish one, send it with a result or with "story:".'
        )
    return sent[: STORIES_A_TURN + 1]


def _results(answers: Answers, understood: Understood) -> set[str]:
    outcome, campaign = understood.outcome, answers.campaign
    if not (own := {battle.number for battle in game_news.own_battles(campaign, answers.name)}):
        return set()
    old = campaign.documents().get(answers.name, Document())
    new = outcome.proposed or outcome.document or old
    subjects = {subject for _, subject in outcome.named}
    return own & subjects.union(order.subject for order in new.orders if order not in old.orders)


def take(answers: Answers, gazette: Sequence[Sent], *, trial: bool) -> None:
    """Each is answered, unless it turns out to be no more than a result with a logo."""
    for sent in gazette:
        try:
            with answers.campaign.ledger.transaction():
                taken = _take(answers, sent)
                if trial:
                    raise _Trial
        except _Trial:
            pass
        except Refusal as refusal:
            taken = Taken(reason=refusal.reason)
        if taken != Taken(taken.battle):
            content = {"taken": taken, "trial": trial, "key": answers.campaign.key(answers.name)}
            answers.send("answers/story", content)


class _Trial(Exception):
    """It undoes the transaction."""


def _take(answers: Answers, sent: Sent) -> Taken:
    campaign, name, typed = answers.campaign, answers.name, sent.text or ""
    if fold(typed).rstrip(".") in _WITHDRAW:
        return _withdraw(campaign, name)
    refuse_own_key(campaign, name, typed)
    limits.refuse_long(typed)
    battle, text = battle_of(campaign, name, typed, sent.results)
    taken = Taken(Battle() if sent.of_a_friendly and text == typed else battle, text)
    if text:
        _keep_text(campaign, name, taken.battle, _harmless(campaign, text))
    if sent.message:
        files, taken.refused_pictures = _photographs(answers, sent.message)
        _keep_photographs(campaign, name, files, taken)
    if sent.text is not None and taken == Taken(taken.battle):
        raise Refusal(f"It has no text, and no new photograph. {_HOW}")
    return taken


def _this_turns(campaign: Campaign, name: str) -> list[Story]:
    """What counts toward the limits."""
    rows, turn = campaign.ledger.stories.all(), turn_of(campaign)
    return [r for r in rows if (r.writer, r.turn) == (name, turn) and r.status != Status.WITHDRAWN]


def _keep_text(campaign: Campaign, name: str, battle: Battle, text: str) -> None:
    """Sent again in the same turn, it takes the place of the first."""
    stories = campaign.ledger.stories
    if same := stories.same(text):
        if same.status is Status.TAKEN_DOWN:
            raise Refusal("The GM has taken that story down.")
        if same not in _this_turns(campaign, name):
            raise Refusal("The gazette has had that story already.")
        stories.mark(same.id, Status.WITHDRAWN)
    if sum(bool(row.text) for row in _this_turns(campaign, name)) >= STORIES_A_TURN:
        raise limits.reached(STORIES_A_TURN, "stories a turn")
    stories.add(turn_of(campaign), name, battle.number, battle.place, text)


def _keep_photographs(campaign: Campaign, name: str, files: Sequence[bytes], taken: Taken) -> None:
    stories, battle = campaign.ledger.stories, taken.battle
    room = PHOTOGRAPHS_A_TURN - sum(not row.text for row in _this_turns(campaign, name))
    for file in (file for file in files if stories.same(file) is None):
        if taken.photographs >= room:
            limit = f"The limit is {PHOTOGRAPHS_A_TURN} photographs a turn, so some were not used."
            taken.refused_pictures.append(limit)
            break
        stories.add(turn_of(campaign), name, battle.number, battle.place, file)
        taken.photographs += 1


def _withdraw(campaign: Campaign, name: str) -> Taken:
    if not (rows := [row for row in _this_turns(campaign, name) if row.status is Status.STANDING]):
        raise Refusal("Nothing of yours waits for the gazette. The GM can take down what is in it.")
    for row in rows:
        campaign.ledger.stories.mark(row.id, Status.WITHDRAWN)
    return Taken(withdrawn=len(rows))


def _harmless(campaign: Campaign, text: str) -> str:
    """A reply to a report quotes its stories, which must not be taken for its form or its key."""
    return without_key_labels(_FORM_MARK.sub("", without_keys(campaign, text)))


def _photographs(answers: Answers, message: int) -> tuple[list[bytes], list[str]]:
    from adjudicator.campaign.mailroom.mailed_photographs import prepare

    received = answers.campaign.ledger.inbox.get(message)
    return prepare(answers.campaign, answers.name, read_bodies(received.raw, received.size))
