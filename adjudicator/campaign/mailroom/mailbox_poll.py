"""Bringing the mailbox's new messages into the ledger."""

from typing import TYPE_CHECKING

from adjudicator.campaign.campaign import Campaign
from adjudicator.mail.incoming import MOST_BYTES

if TYPE_CHECKING:
    from adjudicator.mail.imap import Mailbox


def poll(campaign: Campaign) -> int:
    """Store what is new, and return the number of messages that the ledger already had.

    Raises MailError unless every folder was read to its end. What was stored by then is kept.
    """
    account = campaign.config.mail
    if account is None:
        return 0
    from adjudicator.mail.imap import open_mailbox

    owner = f"{account.user(account.imap)}@{account.imap.host}"
    with open_mailbox(account, campaign.folder.root) as mailbox:
        return sum(
            _poll_folder(campaign, mailbox, f"{owner}/{folder}", mailbox.select(folder))
            for folder in mailbox.folders()
        )


def _poll_folder(campaign: Campaign, mailbox: "Mailbox", place: str, validity: int) -> int:
    inbox, repeats = campaign.ledger.inbox, 0
    known = {address for seat in campaign.config.seats.values() for address in seat.addresses}
    began = campaign.beginning.started_at.replace(microsecond=0)  # IMAP counts whole seconds.
    reached = inbox.last_uid(place, validity)
    for batch in mailbox.after(reached):
        for message in batch:
            if message.arrived_at < began and not message.senders & known:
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
