"""When the open step is ready, and whether a mail has come in time."""

from dataclasses import dataclass
from datetime import datetime

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.steps import Step
from adjudicator.ledger.seats import Holder
from adjudicator.ledger.submissions import Submission

OPENING_LETTERS = ("report", "welcome")


@dataclass(frozen=True)
class Readiness:
    waiting_for: list[str]
    had_problems: list[str]
    """Those of `waiting_for` whose last mail had problems."""
    overdue: bool
    ready: bool
    held: str | None = None
    """Why it is not ready, where that is more than missing orders."""


def readiness(campaign: Campaign, step: Step, now: datetime) -> Readiness:
    """`now` is the time up to which mail has been collected."""
    ledger, record = campaign.ledger, campaign.position.record
    latest = ledger.submissions.latest(record.id)
    unsettled = [name for name, submission in latest.items() if submission.unsettled]
    waiting = set(campaign.config.ruleset.awaited(campaign.position.state, campaign.documents()))
    if rollback := ledger.history.rollback_to(record.id):
        old = {name for name, sent in latest.items() if sent.id <= rollback.last_submission}
        waiting = set() if rollback.gm_only else waiting | old
        unsettled = [name for name in unsettled if name not in old]
    waiting = (waiting | set(unsettled)) & set(step.participants)
    waiting -= set(ledger.seats.held(Holder.BOT))
    overdue = now >= cutoff(campaign) and not (record.paused_at or reports_pending(campaign))
    held = _held(campaign, step, now, latest, overdue=overdue, all_in=not waiting)
    ready = held is None and (overdue or not waiting)
    return Readiness(sorted(waiting), unsettled, overdue, ready, held)


def _held(
    campaign: Campaign,
    step: Step,
    now: datetime,
    latest: dict[str, Submission],
    *,
    overdue: bool,
    all_in: bool,
) -> str | None:
    record, schedule = campaign.position.record, campaign.config.schedule
    if under_correction(campaign):
        return "It has been opened again for the GM's correction."
    if record.paused_at:
        return "The campaign is paused until `resume`."
    written = any(sent.document for sent in latest.values())
    bots = set(campaign.ledger.seats.held(Holder.BOT))
    if campaign.position.opens_turn and bots and bots >= set(step.participants) and not written:
        return "Bots hold every seat, so the turn waits for a person to write."
    if overdue:
        if not (all_in or step.lapses or written):
            return "Nobody has sent anything, so the deadline alone does not play the turn."
        windows = {name: end for name in latest if (end := window(campaign, name)) and end > now}
        if windows:
            name = max(windows, key=windows.__getitem__)
            return f"{name} has until {schedule.spoken(windows[name])} to put a mail right."
        return None
    if not all_in:
        return None
    if campaign.ledger.submissions.waits(record.id):
        return "A player has asked to wait for the deadline."
    last = max(campaign.ledger.submissions.arrivals(record.id), default=None)
    if last and schedule.policy.quiet and now < last + schedule.policy.quiet:
        until = min(last + schedule.policy.quiet, cutoff(campaign))
        return f"All are in. The last sender has until {schedule.spoken(until)} to correct a slip."
    return None


def under_correction(campaign: Campaign) -> bool:
    """Whether the open step has been rolled back for the GM alone to amend."""
    rollback = campaign.ledger.history.rollback_to(campaign.position.record.id)
    return rollback is not None and rollback.gm_only


def cutoff(campaign: Campaign) -> datetime:
    """The deadline, and the grace after it."""
    deadline = campaign.position.record.deadline
    assert deadline
    return deadline + campaign.config.schedule.policy.grace


def reports_pending(campaign: Campaign) -> bool:
    """A deadline does not run while the letters that announce it cannot leave."""
    step = campaign.position.record
    return step.announced_at is None and any(
        letter.step == step.id and letter.kind in OPENING_LETTERS and not letter.refused
        for letter in campaign.ledger.outbox.unsent()
    )


def window(campaign: Campaign, name: str) -> datetime | None:
    """Until when a player whose timely mail had problems may still correct it."""
    last = campaign.ledger.submissions.latest(campaign.position.record.id).get(name)
    receipt = campaign.ledger.outbox.last(name, ["receipt"])
    if not (last and last.unsettled and receipt) or last.arrived_at > cutoff(campaign):
        return None
    left = receipt.sent_at or (receipt.queued_at if receipt.refused else campaign.clock())
    return left + campaign.config.schedule.policy.corrections


def refusal(
    campaign: Campaign, name: str, arrived_at: datetime, *, states_turn: bool
) -> str | None:
    """Why a player's mail cannot count for the open step, given when it came."""
    ledger, record, step = campaign.ledger, campaign.position.record, campaign.position.step
    if step is None:
        return None
    if under_correction(campaign):
        return f"Turn {step.turn} is open again for the GM's correction only. Your orders stand."
    # Servers give arrival times in whole seconds.
    if not states_turn and record.id > 1 and arrived_at < record.opened_at.replace(microsecond=0):
        return (
            f"This came before turn {step.turn} opened, and too late for the step before. "
            f'If you mean it for now, send it again with "turn: {step.turn}".'
        )
    if campaign.config.schedule.policy.late == "accept" or record.paused_at:
        return None
    limit = cutoff(campaign)
    timely = any(at <= limit for at in ledger.submissions.arrivals(record.id))
    if arrived_at <= max(limit, window(campaign, name) or limit) or not (timely or step.lapses):
        return None
    if reports_pending(campaign):
        return None
    due = campaign.config.schedule.spoken(limit)
    return f"This came after {due}, and in this campaign late mail does not count."
