"""Collect orders from the GM's files and then from mail, and refresh the files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import mailbox_poll
from adjudicator.campaign.mailroom.read_mail import read_mail
from adjudicator.campaign.mailroom.receive import Handled
from adjudicator.campaign.play import bot_seats, setup_edits


@dataclass(frozen=True)
class Collected:
    from_files: list[str]
    mail: list[Handled]
    repeats: int
    """Messages that the ledger already had."""
    edits: list[str]
    """What became of edits to the set-up files."""
    warnings: list[str]


def collect(campaign: Campaign) -> Collected:
    """Raises MailError if the mailbox cannot be read to its end."""
    return _take_in(campaign, lambda: mailbox_poll.poll(campaign))


def receive(campaign: Campaign, messages: Iterable[bytes]) -> Collected:
    """Take messages as if they had just arrived in the mailbox."""
    inbox = campaign.ledger.inbox
    return _take_in(campaign, lambda: sum(not inbox.store(m, campaign.clock()) for m in messages))


def _take_in(campaign: Campaign, store_mail: Callable[[], int]) -> Collected:
    with campaign.changing():
        changes_game = setup_edits.record(campaign)
        files = order_files.record(campaign)
    repeats = store_mail()
    mail = read_mail(campaign)
    bot_seats.return_reclaimed_seats(campaign)
    followed = setup_edits.follow(campaign, changes_game=changes_game)
    order_files.refresh(campaign)
    warnings = [*files.ignored, *map(str, files.refused)]
    warnings += [f"An edit is shelved. {problem}" for problem in setup_edits.shelved(campaign)]
    warnings += campaign.ledger.inbox.closed_folders().values()
    return Collected(files.participants, mail, repeats, followed, warnings)
