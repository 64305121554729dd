"""Read each stored message once, in order of arrival. No message can stop the next."""

import sqlite3

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.receive import Handled, handle, set_aside
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.ledger.inbox import Fate, Received
from adjudicator.mail.incoming import Incoming, parse


def read_mail(campaign: Campaign) -> list[Handled]:
    handled, inbox = [], campaign.ledger.inbox
    for received in inbox.unread():
        message = parse(received.raw)
        with campaign.ledger.transaction():
            outcome = _guarded(campaign, received, message)
            address = outcome.sender if outcome.fate is Fate.BOUNCED else message.sender
            inbox.settle(received.id, outcome.fate, address, outcome.reason)
        handled.append(outcome)
    return handled


def _guarded(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    """A fault of the message's is its own. One of the disk's or a template's leaves it unread."""
    try:
        with campaign.ledger.transaction():
            return handle(campaign, received, message)
    except (JudgeError, sqlite3.Error, OSError):
        raise
    except Refusal as refusal:
        reason = refusal.reason
    except Exception as error:
        reason = f"The judge could not read it ({type(error).__name__})."
    if message.automatic:
        return Handled(Fate.IGNORED, message.sender, "It is automatic mail.")
    return set_aside(campaign, received, message, reason, explained=True)
