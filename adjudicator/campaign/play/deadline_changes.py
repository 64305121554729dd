"""Extend, pause and resume the open step's deadline. Every change is announced."""

from datetime import UTC, datetime, timedelta

from adjudicator.campaign import step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.settings import dates, deadlines, durations
from adjudicator.campaign.settings.schedule import Schedule
from adjudicator.core.problems import JudgeError, Refusal

PROMPT = timedelta(minutes=10)
"""Reports that leave within this of being written keep the deadline that they state."""


def extend(campaign: Campaign, when: str, reason: str) -> str:
    """`when` is a length to add, a day and an hour, or a date. Returns the deadline in words."""
    old = _deadline(campaign)
    if campaign.position.record.paused_at:
        raise JudgeError("The campaign is paused, and has no deadline. `resume` it first.")
    try:
        deadline = _parse_deadline(campaign.config.schedule, when, old, campaign.clock())
    except Refusal as refusal:
        raise JudgeError(refusal.reason) from None
    due = campaign.config.schedule.spoken(deadline)
    if deadline <= campaign.clock():
        raise JudgeError(f"{due} has passed. Give a later time, or use adjudicate --force.")
    _move(campaign, "deadline_moved", reason, deadline=deadline)
    return due if deadline >= old else f"{due}, which is sooner than it was"


def add_a_week(campaign: Campaign) -> None:
    """For players who have agreed on it. The caller tells everyone."""
    schedule, record, now = campaign.config.schedule, campaign.position.record, campaign.clock()
    deadline = deadlines.plus(timedelta(weeks=1), _deadline(campaign), schedule.zone)
    if deadline <= now and not record.paused_at:
        deadline = deadlines.after(timedelta(weeks=1), now, schedule.zone)
    campaign.ledger.history.set_times(record.id, deadline=deadline)
    campaign.reload()


def _deadline(campaign: Campaign) -> datetime:
    """That of the open step, if the GM may move it."""
    campaign.open_step()
    if step_readiness.under_correction(campaign):
        raise JudgeError(
            "The step is open for your correction, and no clock runs. Play it with "
            "`adjudicate --force`, or open it to the players with `rollback --amend all`."
        )
    assert campaign.position.record.deadline
    return campaign.position.record.deadline


def _parse_deadline(schedule: Schedule, when: str, old: datetime, now: datetime) -> datetime:
    zone = schedule.zone
    if sum(map(str.isdigit, when)) > 4:
        return dates.parse_date(when).replace(tzinfo=zone).astimezone(UTC)
    allowed = durations.allowance(when)
    if isinstance(allowed, deadlines.Weekly):
        return allowed.after(now, zone)
    return deadlines.plus(allowed, old, zone) if old >= now else deadlines.after(allowed, now, zone)


def pause(campaign: Campaign, reason: str) -> None:
    _deadline(campaign)
    if campaign.position.record.paused_at:
        raise JudgeError("The campaign is already paused. `resume` starts the clock again.")
    _move(campaign, "paused", reason, paused_at=campaign.clock())


def resume(campaign: Campaign) -> str:
    """The time that was left is given back, and never less than a day."""
    old, paused_at = _deadline(campaign), campaign.position.record.paused_at
    if paused_at is None:
        raise JudgeError("The campaign is not paused.")
    schedule = campaign.config.schedule
    left = max(old - paused_at, timedelta(days=1))
    deadline = deadlines.after(left, campaign.clock(), schedule.zone)
    _move(campaign, "resumed", "", paused_at=None, deadline=deadline)
    return schedule.spoken(deadline)


def count_from_delivery(campaign: Campaign) -> bool:
    """Once a step's reports have left, time it from then. True if that moved its deadline."""
    record, step, now = campaign.position.record, campaign.position.step, campaign.clock()
    if (
        not (step and record.deadline)
        or record.announced_at
        or step_readiness.reports_pending(campaign)
    ):
        return False
    deadline = campaign.config.schedule.deadline(step.asks_for, now)
    if now - record.opened_at > PROMPT and deadline > record.deadline and not record.paused_at:
        _move(campaign, "reports_delayed", "", announced_at=now, deadline=deadline)
        return True
    campaign.ledger.history.set_times(record.id, announced_at=now)
    campaign.reload()
    return False


def _move(campaign: Campaign, notice: str, reason: str, **times: datetime | None) -> None:
    with campaign.changing():
        campaign.ledger.history.set_times(campaign.position.record.id, **times)
        campaign.reload()
        announce(campaign, notice, with_form=True, reason=reason)
