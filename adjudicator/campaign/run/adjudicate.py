"""The whole round: collect, resolve the open step if it is ready, remind, and deliver."""

from dataclasses import dataclass, replace

from adjudicator.campaign import step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.delivery import Delivered, deliver
from adjudicator.campaign.outgoing import resend_letter
from adjudicator.campaign.play import decrees, reminders
from adjudicator.campaign.play.resolve import END_DATE, Resolved, past_the_end, resolve
from adjudicator.campaign.run.collect import Collected, collect
from adjudicator.campaign.status import Status, status


@dataclass(frozen=True)
class Round:
    collected: Collected
    resolved: Resolved | None
    reminded: list[str]
    delivered: Delivered
    status: Status


def adjudicate(campaign: Campaign, *, force: bool = False) -> Round:
    # Read the clock first: a deadline that passes during the poll may have mail behind it.
    polled_at = campaign.clock()
    collected = collect(campaign)
    resend_letter.give_up_on_leavers(campaign)
    # Receipts go first, since when they left decides who still has time to correct a mail.
    early = deliver(campaign)
    step, resolved, reminded = campaign.position.step, None, []
    if step:
        readiness = step_readiness.readiness(campaign, step, polled_at)
        if force or readiness.ready:
            resolved = resolve(campaign, step)
        elif readiness.overdue and past_the_end(campaign) and not campaign.documents():
            decrees.make(campaign, END_DATE)
        else:
            reminded = reminders.remind(campaign, readiness.waiting_for)
    late = deliver(campaign, retry=False)
    delivered = replace(late, sent=early.sent + late.sent)
    return Round(collected, resolved, reminded, delivered, status(campaign))
