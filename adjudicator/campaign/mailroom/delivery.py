"""Emptying the outbox: through SMTP, or into state/outbox when there is no mail account."""

from collections.abc import Sequence
from dataclasses import dataclass

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.play import deadline_changes
from adjudicator.core.names import slug
from adjudicator.ledger.outbox import Queued
from adjudicator.mail.account import Account, MailError
from adjudicator.mail.smtp import Undelivered, open_smtp


@dataclass(frozen=True)
class Delivered:
    sent: int
    stuck: list[Queued]
    """Still in the outbox, for the next run to try again."""
    folder: str | None
    """Where the mail was written, if it was not sent."""


def deliver(campaign: Campaign, *, retry: bool = True) -> Delivered:
    """Without `retry`, letters that have just failed are left for another run."""
    outbox = campaign.ledger.outbox
    sent = _empty(campaign, [letter for letter in outbox.unsent() if retry or not letter.error])
    if deadline_changes.count_from_delivery(campaign):
        sent += _empty(campaign, [letter for letter in outbox.unsent() if not letter.error])
    folder = None if campaign.config.mail else campaign.folder.relative(campaign.folder.outbox)
    return Delivered(sent, outbox.unsent(), folder)


def _empty(campaign: Campaign, queue: Sequence[Queued]) -> int:
    """Returns how many have left."""
    if queue and campaign.config.mail:
        _send(campaign, campaign.config.mail, queue)
    elif queue:
        _file(campaign, queue)
    stuck = {letter.id for letter in campaign.ledger.outbox.unsent()}
    return sum(letter.id not in stuck for letter in queue)


def _file(campaign: Campaign, queue: Sequence[Queued]) -> None:
    outbox = campaign.ledger.outbox
    with campaign.ledger.transaction():
        for letter in queue:
            kind = letter.kind.rpartition("/")[2]
            name = f"{letter.id:04}-{slug(letter.participant)}-{kind}.eml"
            write(campaign.folder.outbox / name, outbox.raw(letter.id))
            outbox.mark_sent(letter.id, campaign.clock())


def _send(campaign: Campaign, account: Account, queue: Sequence[Queued]) -> None:
    outbox = campaign.ledger.outbox
    try:
        with open_smtp(account, campaign.folder.root) as send:
            for letter in queue:
                try:
                    send(letter.recipient, outbox.raw(letter.id))
                except Undelivered as refusal:
                    outbox.mark_failed(
                        letter.id, f"The server answered: {refusal}", refused=refusal.refused
                    )
                else:
                    outbox.mark_sent(letter.id, campaign.clock())
    except MailError as error:
        with campaign.ledger.transaction():
            for letter in outbox.unsent():
                outbox.mark_failed(letter.id, str(error), refused=letter.refused)
