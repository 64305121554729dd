"""Taking in orders: first the GM's files, then mail; and then the files are brought up to date."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.edits import ignored_edits
from adjudicator.campaign.polling import poll
from adjudicator.campaign.receiving import Handled, read_mail


@dataclass(frozen=True)
class Collected:
    from_files: list[str]
    mail: list[Handled]
    repeats: int
    """Messages that the ledger already had."""
    warnings: list[str]


def collect(campaign: Campaign) -> Collected:
    """Raises MailError if the mailbox cannot be read to its end."""
    return _take_in(campaign, lambda: poll(campaign))


def receive(campaign: Campaign, messages: Iterable[bytes]) -> Collected:
    """Take messages as if they had just arrived in the mailbox."""
    inbox = campaign.ledger.inbox
    return _take_in(campaign, lambda: sum(not inbox.store(m, campaign.clock()) for m in messages))


def _take_in(campaign: Campaign, store_mail: Callable[[], int]) -> Collected:
    edits = ignored_edits(campaign)
    files = order_files.record(campaign)
    repeats = store_mail()
    mail = read_mail(campaign)
    order_files.refresh(campaign)
    warnings = [*edits, *files.late_edits, *map(str, files.refused)]
    return Collected(files.participants, mail, repeats, warnings)
