"""Acting on stored mail: each message once, with its receipt in the same transaction."""

import json
from dataclasses import dataclass

from adjudicator.campaign import codec, letters
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.reading import Reading, is_this_form, read
from adjudicator.campaign.senders import Unknown, identify
from adjudicator.core.orders import Document, Documents
from adjudicator.core.problems import Refusal
from adjudicator.documents.amending import split
from adjudicator.ledger.inbox import Fate, Received
from adjudicator.mail.incoming import Incoming, parse


@dataclass(frozen=True)
class Handled:
    """What became of a message. It says nothing of the orders, since the GM may be playing."""

    fate: Fate
    sender: str
    reason: str


def read_mail(campaign: Campaign) -> list[Handled]:
    handled = []
    for received in campaign.ledger.inbox.unread():
        with campaign.ledger.transaction():
            outcome = _handle(campaign, received)
            campaign.ledger.inbox.settle(received.id, outcome.fate, outcome.sender, outcome.reason)
        handled.append(outcome)
    return handled


def _handle(campaign: Campaign, received: Received) -> Handled:
    try:
        message = parse(received.raw)
    except Refusal as refusal:
        return Handled(Fate.SET_ASIDE, "", refusal.reason)
    if message.automatic:
        return Handled(Fate.IGNORED, message.sender, "It is automatic mail.")
    sections = split(message.document, campaign.config.ruleset.orders)
    name = identify(campaign, message, sections)
    if isinstance(name, Unknown):
        if name.claimed:
            _answer(campaign, "unrecognised", name.claimed, message, {})
        return Handled(Fate.SET_ASIDE, message.sender, name.reason)
    before = campaign.documents()
    whole = message.whole and is_this_form(campaign, sections)
    reading = read(campaign, name, sections, before, whole=whole)
    after = before | ({name: reading.document} if reading.document else {})
    if not reading.misdirected and (reading.document or reading.problems):
        campaign.ledger.submissions.add(
            campaign.position.record.id,
            name,
            message=received.id,
            arrived_at=received.arrived_at,
            typed=message.document,
            document=codec.encode_document(after[name]) if name in after else None,
            unsettled=bool(reading.problems),
        )
    _receipt(campaign, name, message, reading, before, after)
    _alert(campaign, name, before, after)
    return Handled(Fate.READ, name, _summary(reading))


def _summary(reading: Reading) -> str:
    if reading.document is None:
        return "It changed nothing."
    return "Its orders stand, but some had problems." if reading.problems else "Its orders stand."


def _receipt(
    campaign: Campaign,
    name: str,
    message: Incoming,
    reading: Reading,
    before: Documents,
    after: Documents,
) -> None:
    old, new = (documents.get(name, Document()).orders for documents in (before, after))
    typed = message.document.splitlines()
    content = {
        "accepted": reading.document is not None,
        "sent": name in after,
        "awaited": bool(reading.problems) and not reading.misdirected,
        "added": [str(order) for order in new if order not in old],
        "withdrawn": [str(order) for order in old if order not in new],
        "problems": [
            {
                "line": problem.line,
                "typed": typed[problem.line - 1].strip()[:100]
                if problem.line and problem.line <= len(typed)
                else None,
                "message": problem.message,
            }
            for problem in reading.problems
        ],
    }
    _answer(campaign, "receipt", name, message, content | letters.standing(campaign, name, after))


def _answer(
    campaign: Campaign, kind: str, name: str, message: Incoming, content: dict[str, object]
) -> None:
    content = content | {"answers": message.subject[:200]}
    letters.post(campaign, kind, name, content, to=message.sender, in_reply_to=message.message_id)


def _alert(campaign: Campaign, sender: str, before: Documents, after: Documents) -> None:
    """Tell others at once what the ruleset says that they must hear."""
    alerts = campaign.config.ruleset.alerts(campaign.position.state, sender, before, after)
    events = json.loads(codec.encode_events(alerts))
    for name in campaign.config.seats:
        if name != sender and (seen := codec.seen_by(name, events)):
            content = {"events": seen} | letters.standing(campaign, name, after)
            letters.post(campaign, "alert", name, content)
