"""Emptying the outbox: through SMTP, or into state/outbox when there is no mail account."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from adjudicator.campaign import ledger_backups
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.mailroom import gm_alerts
from adjudicator.campaign.play import deadline_changes
from adjudicator.campaign.undeliverable import undeliverable
from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug
from adjudicator.ledger.outbox import Queued
from adjudicator.mail.account import Account, MailError

if TYPE_CHECKING:
    from adjudicator.mail.smtp import Undelivered

MOST_REFUSALS = 3
"""A letter is given up when the server has refused it for good in so many runs."""


@frozen
class Delivered:
    sent: int
    stuck: list[Queued]
    """Still in the outbox, for the next run to try again."""
    folder: str | None
    """Where the mail was written, if it was not sent."""


def deliver(campaign: Campaign, *, retry: bool = True) -> Delivered:
    """Without `retry`, letters that have just failed are left for another run."""
    outbox = campaign.ledger.outbox
    ledger_backups.cover_last_step(campaign)
    sent = _empty(campaign, [letter for letter in outbox.unsent() if retry or not letter.error])
    deadline_changes.count_from_delivery(campaign)
    dead = {
        to.address: f"The judge has given up on a letter to {to.participant} at {to.address}. "
        f"{to.error} {to.remedy}"
        for to in undeliverable(campaign)
    }
    gm_alerts.tell_once(campaign, gm_alerts.DEAD_ADDRESS, dead)
    # Either of those may have queued more.
    sent += _empty(campaign, [letter for letter in outbox.unsent() if not letter.error])
    folder = None if campaign.config.mail else campaign.folder.relative(campaign.folder.outbox)
    return Delivered(sent, outbox.unsent(), folder)


def deliver_alerts(campaign: Campaign) -> None:
    """The GM's alone. While the judge is stuck, it cannot be sure of anyone else's address."""
    _empty(campaign, [one for one in campaign.ledger.outbox.unsent() if one.kind == gm_alerts.KIND])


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
    """An answer that may be about the account blames no letter, and so starts no deadline.

    But a letter that fails a second time while the server takes a later one is itself to blame.
    """
    from adjudicator.mail.smtp import Undelivered, open_smtp

    outbox, suspects = campaign.ledger.outbox, list[tuple[Queued, Undelivered]]()
    try:
        with open_smtp(account, campaign.folder.root) as send:
            for letter in queue:
                try:
                    send(letter.recipient, outbox.raw(letter.id))
                except Undelivered as failure:
                    refused = failure.refused or letter.refused
                    _note_failure(campaign, letter, failure, refused=refused)
                    if letter.error and not refused:
                        suspects.append((letter, failure))
                else:
                    outbox.mark_sent(letter.id, campaign.clock())
                    while suspects:
                        _note_failure(campaign, *suspects.pop(), refused=True)
    except MailError as error:
        with campaign.ledger.transaction():
            for letter in outbox.unsent():
                outbox.mark_failed(letter.id, str(error), refused=letter.refused)


def _note_failure(
    campaign: Campaign, letter: Queued, failure: "Undelivered", *, refused: bool
) -> None:
    outbox = campaign.ledger.outbox
    with campaign.ledger.transaction():
        outbox.mark_failed(letter.id, f"The server answered: {failure}", refused=refused)
        if refused and failure.final:
            outbox.count_final_refusal(letter.id, MOST_REFUSALS)
