"""For someone who joins, or takes over a seat: time to answer, and an end to their requests."""

from collections.abc import Collection

from adjudicator.campaign import step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.settings import deadlines
from adjudicator.mail.addresses import mailbox_of

ASKS_TO_JOIN = "It asks to join"
"""How the reason begins for which such a mail is set aside."""
NO_CODE = "It does not have the invitation's code."


def dismiss_joins(campaign: Campaign, addresses: Collection[str]) -> None:
    """They have a place now, so their requests no longer need the GM. Before `begin`, all are."""
    placed = set(map(mailbox_of, addresses))
    for aside in campaign.ledger.inbox.set_aside():
        is_join = campaign.config.inviting or aside.reason.startswith((ASKS_TO_JOIN, NO_CODE))
        if is_join and mailbox_of(aside.sender) in placed:
            campaign.ledger.inbox.dismiss(aside)


def make_time_for(campaign: Campaign, names: Collection[str]) -> None:
    """Move the deadline if it is too near, and tell the others. Call it before their welcome."""
    record, step, schedule = (
        campaign.position.record,
        campaign.position.step,
        campaign.config.schedule,
    )
    awaited = sorted(step_readiness.awaited(campaign).intersection(names)) if names else []
    if not (awaited and step and record.deadline) or record.paused_at:
        return
    now = campaign.clock()
    least = deadlines.after(schedule.policy.newcomers, now, schedule.zone)
    deadline = min(least, schedule.deadline(step.asks_for, now))
    if deadline > record.deadline:
        campaign.ledger.history.set_times(record.id, deadline=deadline)
        campaign.reload()
        others = {*campaign.players, *step.participants}.difference(names)
        announce(campaign, "time_for_newcomer", to=others, with_form=True, players=awaited)
