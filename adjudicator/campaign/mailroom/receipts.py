"""Putting a mail's orders in force, with the receipt and any alerts that they call for."""

import json
from datetime import datetime

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import served
from adjudicator.campaign.mailroom.understanding import Understood
from adjudicator.campaign.outgoing import letters
from adjudicator.core.orders import Document, Documents
from adjudicator.core.ruleset import Json
from adjudicator.documents.text import MOST_BYTES, plain_lines

MOST_PROBLEMS_LISTED = 30


def submit(
    answers: Answers, understood: Understood, message: int | None, arrived_at: datetime
) -> None:
    campaign, name, reading = answers.campaign, answers.name, understood.reading
    before = campaign.documents()
    after = before | ({name: reading.document} if reading.document else {})
    if not (reading.misdirected or understood.idle):
        campaign.ledger.submissions.add(
            campaign.position.record.id,
            name,
            message=message,
            arrived_at=arrived_at,
            typed=understood.found.block.text.strip("\n")[:MOST_BYTES],
            document=codec.encode_document(after[name]) if name in after else None,
            unsettled=bool(reading.problems),
        )
    standing = letters.standing(campaign, name, after)
    answers.send("receipt", _outcome(name, understood, before, after) | standing)
    _alert(campaign, name, before, after)


def try_out(answers: Answers, understood: Understood) -> None:
    """Say what would happen. There is no form, since it could only be mistaken for the trial's."""
    campaign, name, reading = answers.campaign, answers.name, understood.reading
    before = campaign.documents()
    after = before | ({name: reading.document} if reading.document else {})
    content = _outcome(name, understood, before, after) | letters.standing(campaign, name, after)
    answers.send("answers/check", content | {"form": None, "key": campaign.key(name)})


def _outcome(name: str, understood: Understood, before: Documents, after: Documents) -> Json:
    reading, typed = understood.reading, plain_lines(understood.found.block.text)
    old, new = (documents.get(name, Document()).orders for documents in (before, after))
    return {
        "accepted": reading.document is not None,
        "sent": name in after,
        "awaited": bool(reading.problems) and not reading.misdirected,
        "old_form": understood.found.old_form and not reading.misdirected,
        "notes": understood.notes,
        "added": [str(order) for order in new if order not in old],
        "withdrawn": [str(order) for order in old if order not in new],
        "unlisted": max(0, len(reading.problems) - MOST_PROBLEMS_LISTED),
        "problems": [
            {
                "line": problem.line,
                "typed": typed[problem.line - 1].strip()[:100]
                if problem.line and problem.line <= len(typed)
                else None,
                "message": problem.message,
            }
            for problem in reading.problems[:MOST_PROBLEMS_LISTED]
        ],
    }


def _alert(campaign: Campaign, sender: str, before: Documents, after: Documents) -> None:
    """Tell others at once what the ruleset says that they must hear."""
    alerts = campaign.config.ruleset.alerts(campaign.position.state, sender, before, after)
    events = json.loads(codec.encode_events(alerts))
    for name in served(campaign) if events else ():
        if name != sender and (seen := codec.seen_by(name, events)):
            content = {"events": seen} | letters.standing(campaign, name, after)
            letters.post(campaign, "alert", name, content)
