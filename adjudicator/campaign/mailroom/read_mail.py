"""Read each stored message once, in order of arrival. No message can stop the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import joins, trial_run
from adjudicator.campaign.mailroom.bounced_letters import handle_bounce
from adjudicator.campaign.mailroom.receive import handle, set_aside
from adjudicator.campaign.mailroom.senders import read_headers
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.ledger.inbox import Fate, Handled, Received
from adjudicator.mail.incoming import Incoming, parse

LARGE_BYTES = 512 * 1024
MOST_ATTEMPTS = 4
"""So many runs do not die over one message by chance, whatever its trials show."""

UNREADABLE = "Reading it takes more time or memory than the judge allows. Send the orders alone."

NOT_THE_MAILS_FAULT = (JudgeError, sqlite3.Error, OSError)


def read_mail(campaign: Campaign) -> list[Handled]:
    """A fault of the message's is its own. One of the disk's or a template's leaves it unread.

    If a run dies while it reads, the next cannot tell a power cut from a message that kills.
    So it tries that message in another process first, as it does any large one.
    """
    handled = []
    for received in campaign.ledger.inbox.unread():
        readable = received.attempts < MOST_ATTEMPTS and (
            not _needs_trial(campaign, received) or trial_run.survives(campaign, _read, received)
        )
        with _attempt(campaign, received):
            handled.append(_read(campaign, received, readable=readable))
    return handled


def _needs_trial(campaign: Campaign, received: Received) -> bool:
    return campaign.must_survive or received.attempts > 0 or len(received.raw) > LARGE_BYTES


@contextmanager
def _attempt(campaign: Campaign, received: Received) -> Iterator[None]:
    """Leave a mark that stays only if the run dies, and see that a run which hangs does die."""
    inbox = campaign.ledger.inbox
    inbox.note_attempts(received.id, received.attempts + 1)
    try:
        with trial_run.time_limit(3 * trial_run.SECONDS):
            yield
    except NOT_THE_MAILS_FAULT:
        with suppress(sqlite3.Error):
            inbox.note_attempts(received.id, received.attempts)
        raise


def _read(campaign: Campaign, received: Received, *, readable: bool = True) -> Handled:
    """Each way of dealing with it is plainer than the one that failed before."""
    message, outcome, reason = parse(b""), None, UNREADABLE
    with campaign.ledger.transaction():
        try:
            message = read_headers(campaign, received.raw)
            if readable:
                with campaign.ledger.transaction():
                    outcome = _act_on(campaign, received, message)
        except NOT_THE_MAILS_FAULT:
            raise
        except Exception as error:
            reason = fault(error)
        outcome = outcome or _unread(campaign, received, message, reason)
        address = outcome.sender if outcome.fate is Fate.BOUNCED else message.sender
        campaign.ledger.inbox.settle(received.id, outcome.fate, address, outcome.reason)
    return outcome


def _act_on(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    if message.bounce:
        return handle_bounce(campaign, received, message)
    if joins.concerns(campaign, message):
        return joins.handle_join(campaign, received, message)
    return handle(campaign, received, message)


def fault(error: Exception) -> str:
    if isinstance(error, Refusal):
        return error.reason
    return f"The judge could not read it ({type(error).__name__})."


def _unread(campaign: Campaign, received: Received, message: Incoming, reason: str) -> Handled:
    if message.automatic:
        return Handled(Fate.IGNORED, message.sender, "It is automatic mail.")
    try:
        with campaign.ledger.transaction():
            return set_aside(campaign, received, message, reason, explained=True)
    except NOT_THE_MAILS_FAULT:
        raise
    except Exception:  # Not even an answer can be made of its headers.
        return Handled(Fate.SET_ASIDE, message.sender, reason)
