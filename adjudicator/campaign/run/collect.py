"""Collect orders from the GM's files and then from mail, and refresh the files."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import gm_alerts
from adjudicator.campaign.play import bot_seats, setup_edits
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles
from adjudicator.ledger.inbox import Handled
from adjudicator.mail.account import MailError


@frozen
class Collected:
    from_files: list[str]
    mail: list[Handled]
    repeats: int
    """Messages that the ledger already had."""
    edits: list[str]
    """What became of edits to the set-up files."""
    warnings: list[str]
    ignored: list[str]
    """Those of the warnings that name a file or an edit with no effect. They quote no orders."""


def collect(campaign: Campaign, *, more_edits: bool = False) -> Collected:
    """Raises MailError if the mailbox cannot be read to its end.

    If the caller has `more_edits` to make, those in the files wait, to share one letter with them.
    """
    return _take_in(campaign, lambda: _poll(campaign), more_edits=more_edits)


def _poll(campaign: Campaign) -> int:
    from adjudicator.campaign.mailroom import mailbox_poll

    try:
        repeats = mailbox_poll.poll(campaign)
    except MailError as error:
        gm_alerts.tell_once(campaign, gm_alerts.MAILBOX, {"": str(error)})
        raise
    gm_alerts.tell_once(campaign, gm_alerts.MAILBOX, {})
    return repeats


def receive(campaign: Campaign, messages: Iterable[bytes]) -> Collected:
    """Take messages as if they had just arrived in the mailbox."""
    inbox = campaign.ledger.inbox
    return _take_in(campaign, lambda: sum(not inbox.store(m, campaign.clock()) for m in messages))


def _take_in(
    campaign: Campaign, store_mail: Callable[[], int], *, more_edits: bool = False
) -> Collected:
    """While a file is wrong, mail is stored, and is read only once that is put right."""
    try:
        changes_game, files = _read_files(campaign)
    except BadFiles:
        with suppress(MailError):
            store_mail()
        raise
    repeats = store_mail()
    mail = _read_mail(campaign)
    bot_seats.return_reclaimed_seats(campaign)
    followed = [] if more_edits else setup_edits.follow(campaign, changes_game=changes_game)
    order_files.refresh(campaign)
    shelved = {p.message: f"An edit is shelved. {p}" for p in setup_edits.shelved(campaign)}
    gm_alerts.tell_once(campaign, gm_alerts.SHELVED, shelved)
    ignored = [*files.ignored, *shelved.values()]
    warnings = [*ignored, *map(str, files.refused)]
    warnings += campaign.ledger.inbox.closed_folders().values()
    return Collected(files.participants, mail, repeats, followed, warnings, ignored)


def _read_mail(campaign: Campaign) -> list[Handled]:
    """Most runs find none, and so never import the reader."""
    if not campaign.ledger.inbox.has_unread():
        return []
    from adjudicator.campaign.mailroom.read_mail import read_mail

    return read_mail(campaign)


def _read_files(campaign: Campaign) -> tuple[bool, order_files.Recorded]:
    """Raises BadFiles, having changed nothing, with the problems of both kinds of file."""
    problems, changes_game = list(campaign.bad_edits), False
    if campaign.config.inviting and not problems:
        from adjudicator.campaign.joining.pending_setup import PendingSetup

        PendingSetup(campaign).check()
    with campaign.changing():
        try:
            changes_game = setup_edits.record(campaign)
        except BadFiles as error:
            problems += error.problems
        try:
            files = order_files.record(campaign)
        except BadFiles as error:
            raise BadFiles([*problems, *error.problems], error.minor) from None
        if problems:
            raise BadFiles(problems)
    return changes_game, files
