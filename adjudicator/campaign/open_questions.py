"""The proposals and alerts that wait for a participant's yes or no."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.orders import Document, Documents, Slot
from adjudicator.core.ruleset import Json
from adjudicator.core.table_games import HasReports, HasTableGames
from adjudicator.ledger.questions import Asked
from adjudicator.ledger.seats import Holder
from adjudicator.ledger.submissions import Submission

if TYPE_CHECKING:
    from adjudicator.documents.reader.context import Question

ANSWERED = "You have answered it already."
OVERTAKEN = "A later mail of yours has taken its place."
CHANGED = "There has been newer word of it since. Answer the latest mail."
ASKED_AGAIN = "A later receipt asked it again, and that is the one to answer."
REMINDED = "A reminder asked it again, and it has been answered or overtaken since."
LISTED_AGAIN = "A later receipt listed it again, and it has been answered or overtaken since."
REPEATED = "A later mail asked it again, and it has been answered or overtaken since."
PLAYED = "That step has been played."
DATE_PASSED = "That date has passed."
REPORTED = "That battle has been reported."

_MOVED = (REMINDED, LISTED_AGAIN, REPEATED)
_ASK_FOR_ORDERS = ("report", "reminder")


def question(campaign: Campaign, row: Asked) -> "Question":
    from adjudicator.documents.reader.context import Question

    stored: Question = codec.decode(Question, json.loads(row.question))
    record, history = campaign.position.record, campaign.ledger.history
    rollback = history.rollback_to(record.id)
    is_over = row.step != record.id or (rollback is not None and row.asked_at < rollback.made_at)
    if stored.last_turn is not None:
        is_over = record.turn is None or record.turn > stored.last_turn
    lapsed = row.closed or (PLAYED if is_over else "")
    if not lapsed and stored.expires and campaign.clock() > datetime.fromisoformat(stored.expires):
        lapsed = DATE_PASSED
    if not lapsed and dates_a_played_game(campaign, stored):
        lapsed = REPORTED
    return replace(stored, lapsed=lapsed)


def dates_a_played_game(
    campaign: Campaign, asked: "Question", documents: Documents | None = None
) -> bool:
    """Whether it proposes a date for a battle that has a result, or is no longer to be played."""
    from adjudicator.documents.reader.commands import DATE

    if not (asked.command and asked.command.name == DATE):
        return False
    ruleset, position, number = (
        campaign.config.ruleset,
        campaign.position,
        asked.command.text.split()[0],
    )
    if not (position.step and any(battle.number == number for battle in position.step.battles)):
        return True
    return isinstance(ruleset, HasReports) and ruleset.is_reported(
        position.state, number, documents or campaign.documents()
    )


def waiting(campaign: Campaign, name: str) -> list[tuple[Asked, "Question"]]:
    """A proposal that an opponent has agreed to may still be answered, but does not wait."""
    rows = campaign.ledger.questions.open(name)
    found = [(row, asked) for row in rows if not (asked := question(campaign, row)).lapsed]
    agreed = _agreed(campaign, name) if found else ()
    return [(row, asked) for row, asked in found if asked.words not in agreed]


def is_unsettled(campaign: Campaign, name: str, last: Submission) -> bool:
    """Whether their last mail still leaves something to put right, given what others have said."""
    if not (last.unsettled and _agreed(campaign, name)):
        return last.unsettled
    proposes = any(asked.is_proposal and not asked.command for _, asked in waiting(campaign, name))
    return proposes or bool(campaign.documents()[name].refused)


def _agreed(campaign: Campaign, name: str) -> Sequence[str]:
    if not isinstance(ruleset := campaign.config.ruleset, HasTableGames):
        return ()
    return ruleset.agreed_proposals(campaign.position.state, name, campaign.documents())


def answerable(campaign: Campaign, name: str, in_reply_to: str | None) -> dict[int, Asked]:
    """Those of the letter that a mail replies to or, with no thread, of the only one that waits.

    A later report or reminder stands for that one too. A yes to a person's words is meant for them.
    """
    ledger = campaign.ledger
    letter = ledger.outbox.by_message_id(name, in_reply_to) if in_reply_to else None
    rows_open = waiting(campaign, name)
    letters = {
        row.letter
        for row, asked in rows_open
        if not has_rival(asked, [later for other, later in rows_open if other.id > row.id])
    }
    if len(letters) == 1 and (letter is None or _stands_for(campaign, name, letter, *letters)):
        (letter,) = letters
    if letter is not None:
        rows = ledger.questions.in_letter(letter)
    else:
        rows = [] if letters else ledger.questions.last_asked(name)
    return {row.number: _as_last_asked(campaign, name, row) for row in rows}


def has_rival(asked: "Question", others: Iterable["Question"]) -> bool:
    """Whether a yes to an alert would undo a proposal of the reader's own. No letter asks both."""
    own = {slot for other in others if other.is_proposal for slot in other.slots}
    return not (asked.is_proposal or own.isdisjoint(asked.slots))


def _as_last_asked(campaign: Campaign, name: str, row: Asked) -> Asked:
    """The letter that first asked a question can still be answered after another repeats it."""
    if row.closed not in _MOVED:
        return row
    first, later = replace(question(campaign, row), lapsed=""), campaign.ledger.questions.since
    same = (r for r in later(name, row.id) if replace(question(campaign, r), lapsed="") == first)
    last = next((r for r in same if r.closed not in _MOVED), row)
    return row if last.closed else last


def _stands_for(campaign: Campaign, name: str, letter: int, asking: int) -> bool:
    found = (campaign.ledger.outbox.first(name, kind, after=letter - 1) for kind in _ASK_FOR_ORDERS)
    return letter > asking and any(one and one.id == letter for one in found)


def resigning(campaign: Campaign) -> list[str]:
    """Who seems to have resigned, has yet to confirm it, and still plays their seat."""
    bots = campaign.ledger.seats.held(Holder.BOT)
    return [
        name
        for name in (campaign.players if campaign.position.step else ())
        if name not in bots
        and any(q.command and q.command.name == "resign" for _, q in waiting(campaign, name))
    ]


def ask(campaign: Campaign, name: str, questions: Sequence["Question"]) -> None:
    """They belong to the next letter that is queued.

    A proposed resignation, letter or story is no order for the step, so it lasts a turn longer.
    """
    ledger, record = campaign.ledger, campaign.position.record
    for number, asked in enumerate(questions, 1):
        last = asked.last_turn
        if asked.is_proposal and asked.command and last is None and record.turn is not None:
            last = record.turn + 1
        letter, text = ledger.outbox.next_id(), codec.encode(replace(asked, last_turn=last))
        ledger.questions.add(record.id, name, letter, number, text, campaign.clock())


def as_put(asked: "Question") -> Json:
    """As a receipt or a reminder asks it. An alert's own `words` only say what it is about."""
    words, why = asked.words, asked.why
    if not asked.is_proposal and (asked.command or not why):
        words = f"Do you agree to {words}"
    elif not asked.is_proposal:
        words, why = why.removesuffix("."), "Another player's mail has asked you this."
    return {"words": words, "why": why, "replaces": asked.drops if asked.yes else (), "rows": []}


def ask_again(campaign: Campaign, name: str) -> list["Question"]:
    """Move to the next letter, a reminder, all that waits but a friendly or more time."""
    again = [(row, q) for row, q in waiting(campaign, name) if q.is_proposal or not q.command]
    again = [(row, q) for row, q in again if not has_rival(q, (other for _, other in again))]
    return _move(campaign, name, again, REMINDED)


def list_again(campaign: Campaign, name: str) -> None:
    """Move the proposals that wait to the next letter, a receipt that lists them and no others."""
    _move(campaign, name, [p for p in waiting(campaign, name) if p[1].is_proposal], LISTED_AGAIN)


def _move(
    campaign: Campaign, name: str, rows: Sequence[tuple[Asked, "Question"]], why: str
) -> list["Question"]:
    for row, _ in rows:
        campaign.ledger.questions.close(row.id, why)
    ask(campaign, name, questions := [asked for _, asked in rows])
    return questions


def unconfirmed(campaign: Campaign, name: str, step: int) -> list[str]:
    """The proposed orders that were never answered in a step which has just been played.

    A proposed result is not among them, since it may stand without its writer's yes.
    """
    if not (rows := [row for row in campaign.ledger.questions.open(name) if row.step == step]):
        return []
    results = {str(order) for order in campaign.documents(step).get(name, Document()).proposed}
    asked = (question(campaign, row) for row in rows)
    return [q.words for q in asked if q.is_proposal and not q.command and q.words not in results]


def close_about(campaign: Campaign, name: str, subject: str, why: str) -> None:
    """Close the question that another player's mail put about something."""
    for row, asked in waiting(campaign, name):
        if not asked.is_proposal and asked.words == subject:
            campaign.ledger.questions.close(row.id, why)


def lapse(
    campaign: Campaign,
    name: str,
    slots: Collection[Slot],
    added: Collection[str],
    *,
    everything: bool,
) -> None:
    """Close those that a mail has overtaken, or whose very words it has `added` to the orders.

    A whole form overtakes every proposed order.
    """
    for row in campaign.ledger.questions.open(name):
        asked = question(campaign, row)
        named = any(slot in slots or (slot[0], "") in slots for slot in asked.slots)
        replaced = (everything or asked.words in added) and asked.is_proposal and not asked.command
        if (named or replaced) and not asked.lapsed:
            campaign.ledger.questions.close(row.id, OVERTAKEN)
