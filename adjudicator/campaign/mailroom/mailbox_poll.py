"""Bringing the mailbox's new messages into the ledger."""

from typing import TYPE_CHECKING

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import gm_alerts
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.incoming import MOST_BYTES

if TYPE_CHECKING:
    from adjudicator.mail.imap import Mailbox


def poll(campaign: Campaign) -> int:
    """Store what is new, and return the number of messages that the ledger already had.

    Raises MailError unless every folder that opens was read to its end, and the inbox must open.
    What was stored by then is kept.
    """
    account = campaign.config.mail
    if account is None:
        return 0
    from adjudicator.mail.imap import open_mailbox

    owner = f"{account.user(account.imap)}@{account.imap.host}"
    closed: dict[str, str] = {}
    with open_mailbox(account, campaign.folder.root) as mailbox:
        repeats = sum(
            _poll_folder(campaign, mailbox, f"{owner}/{folder}", validity)
            for folder, validity in mailbox.open_each(closed)
        )
    _note_closed(campaign, closed)
    return repeats


def _note_closed(campaign: Campaign, closed: dict[str, str]) -> None:
    if closed.keys() != campaign.ledger.inbox.closed_folders().keys():
        with campaign.ledger.transaction():
            campaign.ledger.inbox.note_closed_folders(closed)
    gm_alerts.tell_once(campaign, gm_alerts.CLOSED_FOLDER, closed)


def _poll_folder(campaign: Campaign, mailbox: "Mailbox", place: str, validity: int) -> int:
    inbox, repeats = campaign.ledger.inbox, 0
    known = {mailbox_of(at) for seat in campaign.config.seats.values() for at in seat.addresses}
    began = campaign.beginning.started_at.replace(microsecond=0)  # IMAP counts whole seconds.
    if invitation := campaign.config.invitation:
        began = min(began, invitation.opened_at)
    reached = inbox.last_uid(place, validity)
    for batch in mailbox.after(reached):
        for message in batch:
            if message.arrived_at < began and known.isdisjoint(map(mailbox_of, message.senders)):
                continue
            too_big = message.size > MOST_BYTES
            raw = mailbox.headers(message) if too_big else mailbox.whole(message)
            with campaign.ledger.transaction():
                size = message.size if too_big else len(raw)
                repeats += not inbox.store(raw, message.arrived_at, size=size)
                inbox.note_uid(place, validity, message.uid)
            reached = message.uid
        if reached < batch[-1].uid:
            inbox.note_uid(place, validity, batch[-1].uid)
    return repeats
