"""The whole round: collect, resolve the open step if it is ready, remind, and deliver."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from adjudicator.campaign import ledger_backups, step_readiness
from adjudicator.campaign.blockers import DEAD_ENDS, FORESEEN, Blocker, Kind, blockers_of
from adjudicator.campaign.campaign import Campaign, Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom import gm_alerts
from adjudicator.campaign.mailroom.delivery import Delivered, deliver, deliver_alerts
from adjudicator.campaign.outgoing import resend_letter
from adjudicator.campaign.play import decrees, reminders
from adjudicator.campaign.play.resolve import END_DATE, Resolved, past_the_end, resolve
from adjudicator.campaign.run.collect import Collected, collect
from adjudicator.campaign.run.open_campaign import acting, for_alerts
from adjudicator.campaign.status import Status, status
from adjudicator.core.frozen import frozen
from adjudicator.ledger import Busy


@frozen
class Round:
    collected: Collected
    resolved: Resolved | None
    reminded: list[str]
    delivered: Delivered
    status: Status
    blockers: list[Blocker]
    """The status's, where a round that fails has them too."""


def adjudicate(campaign: Campaign, *, force: bool = False) -> Round:
    # Read the clock first: a deadline that passes during the poll may have mail behind it.
    polled_at = campaign.clock()
    collected = collect(campaign)
    resend_letter.give_up_on_leavers(campaign)
    # Receipts go first, since when they left decides who still has time to correct a mail.
    early = deliver(campaign)
    resolved, reminded = move_on(campaign, polled_at, force=force)
    _tell_of_dead_ends(campaign)
    late = deliver(campaign, retry=False)
    delivered = replace(late, sent=early.sent + late.sent)
    after = status(campaign)
    return Round(collected, resolved, reminded, delivered, after, after.blockers)


def move_on(
    campaign: Campaign, polled_at: datetime, *, force: bool = False
) -> tuple[Resolved | None, list[str]]:
    """Play the open step if it is ready, and otherwise return who was reminded."""
    step = campaign.position.step
    if step is None:
        return None, []
    readiness = step_readiness.readiness(campaign, step, polled_at)
    if force or readiness.ready:
        campaign.ledger.check()
        return resolve(campaign, step), []
    is_deserted = not (readiness.holds or step_readiness.has_orders(campaign))
    if readiness.overdue and past_the_end(campaign) and is_deserted:
        decrees.make(campaign, END_DATE)
        return None, []
    return None, reminders.remind(campaign, readiness.waiting_for)


def _tell_of_dead_ends(campaign: Campaign) -> None:
    """The round has come this far, so any error that the GM was told of is over."""
    step, record = campaign.position.step, campaign.position.record
    blockers = step_readiness.readiness(campaign, step, campaign.clock()).blockers if step else []
    causes = {f"{record.id} {b.kind}": str(b) for b in blockers if b.kind in DEAD_ENDS}
    gm_alerts.tell_once(campaign, gm_alerts.STUCK, causes)


def run_round(
    folder: Folder, clock: Clock, *, force: bool = False, must_survive: bool = False
) -> Round:
    """Open the folder and adjudicate. If that fails, the GM is mailed: nobody may be watching."""
    try:
        with acting(folder, clock, lenient=True, before_begin=True) as campaign:
            campaign.must_survive = must_survive
            return adjudicate(campaign, force=force)
    except Busy:
        raise
    except Exception as error:
        with suppress(*FORESEEN):
            _alert(folder, clock, blockers_of(error))
        raise


def _alert(folder: Folder, clock: Clock, blockers: list[Blocker]) -> None:
    """A line's number is no part of a cause, since an edit elsewhere moves it."""
    lost = any(blocker.kind is Kind.LEDGER for blocker in blockers)
    # The poll has noted a mailbox's trouble, which is given time to pass.
    causes = {f"{b.file} {b.cause}": str(b) for b in blockers if b.kind is not Kind.MAILBOX}
    with for_alerts(folder, clock, lost=lost) as campaign:
        if campaign:
            gm_alerts.tell_once(campaign, gm_alerts.STUCK, causes, complete=False)
            deliver_alerts(campaign)
            if not lost:
                ledger_backups.update(campaign)
