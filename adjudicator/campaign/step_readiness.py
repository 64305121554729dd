"""When the open step is ready, and whether a mail has come in time."""

from collections.abc import Iterator
from datetime import datetime

from adjudicator.campaign import referrals
from adjudicator.campaign.blockers import Blocker, Kind
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.correction_windows import Windows, windows
from adjudicator.campaign.open_questions import is_unsettled
from adjudicator.campaign.silence import writers
from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.steps import Step
from adjudicator.ledger.seats import Holder

OPENING_LETTERS = ("report", "welcome")

_FORCE = "`adjudicator adjudicate --force` plays it now"
_WAIT = f"Wait, or {_FORCE}."


@frozen
class Hold:
    """A player who still has time to put a mail right."""

    player: str
    until: datetime
    due: str
    """The same in words."""


@frozen
class Readiness:
    waiting_for: list[str]
    had_problems: list[str]
    """Those of `waiting_for` who have a refusal or an open proposal."""
    asked_again: list[str]
    """Those of `waiting_for` whose orders are from before the step was reopened."""
    unread: list[str]
    """Who wrote words that were not read, and has not changed their orders since."""
    holds: list[Hold]
    overdue: bool
    ready: bool
    held: str | None
    """Why it is not ready, where that is more than missing orders."""
    blockers: list[Blocker]
    """Empty if it is ready."""


def readiness(campaign: Campaign, step: Step, now: datetime) -> Readiness:
    """`now` is the time up to which mail has been collected."""
    ledger, record = campaign.ledger, campaign.position.record
    latest = ledger.submissions.latest(record.id)
    unsettled = [name for name, last in latest.items() if is_unsettled(campaign, name, last)]
    waiting, stale = awaited(campaign), set[str]()
    if rollback := ledger.history.rollback_to(record.id):
        old = {name for name, sent in latest.items() if sent.id <= rollback.last_submission}
        again = ledger.submissions.senders(record.id, rollback.last_submission)
        sent = {name for name, row in latest.items() if row.document is not None}
        stale = sent - again - waiting
        waiting = set() if rollback.gm_only else waiting | stale
        unsettled = [name for name in unsettled if name not in old]
    waiting = (waiting | set(unsettled)) & set(step.participants)
    waiting -= set(ledger.seats.held(Holder.BOT))
    overdue = now >= cutoff(campaign) and not (record.paused_at or reports_pending(campaign))
    found = {
        name: windows(campaign, name, cutoff(campaign), answering=False)
        for name in latest
        if name in step.participants
    }
    holds = [
        Hold(name, end, campaign.config.schedule.spoken(end))
        for name in found
        if (end := _holds_until(campaign, found[name])) and end > now
    ]
    held = _held(campaign, step, now, holds, overdue=overdue, all_in=not waiting)
    blockers = [held] if held else []
    if waiting and not overdue:
        blockers += _missing(campaign, step, sorted(waiting))
    unread = [name for name in found if found[name].has_unread]
    why = held.cause if held else None
    asked_again = sorted(stale & waiting)
    return Readiness(
        sorted(waiting), unsettled, asked_again, unread, holds, overdue, not blockers, why, blockers
    )


def _missing(campaign: Campaign, step: Step, names: list[str]) -> Iterator[Blocker]:
    yield Blocker(Kind.ORDERS, f"It waits for {step.asks_for} from {listed(names)}.", _WAIT)
    if reports_pending(campaign):
        cause = "Its letters have not left, so no deadline runs."
        yield Blocker(Kind.LETTERS, cause, "`adjudicator deliver` sends them, or says why not.")


def awaited(campaign: Campaign) -> set[str]:
    """Whom the rules wait for. A newcomer is not answered for by the seat's last holder."""
    position = campaign.position
    new = campaign.ledger.submissions.newcomers(position.record.id)
    documents = {name: sent for name, sent in campaign.documents().items() if name not in new}
    return set(campaign.config.ruleset.awaited(position.state, documents) if position.step else ())


def _held(
    campaign: Campaign,
    step: Step,
    now: datetime,
    holds: list[Hold],
    *,
    overdue: bool,
    all_in: bool,
) -> Blocker | None:
    record, schedule = campaign.position.record, campaign.config.schedule
    if under_correction(campaign):
        cause = "It has been opened again for the GM's correction."
        return Blocker(Kind.ROLLBACK, cause, f"When that is made, {_FORCE}.")
    if record.paused_at:
        cause = "The campaign is paused until `resume`."
        return Blocker(Kind.PAUSE, cause, "`adjudicator resume` starts the clock again.")
    written = has_orders(campaign)
    bots = set(campaign.ledger.seats.held(Holder.BOT))
    if campaign.position.opens_turn and bots and bots >= set(step.participants) and not written:
        cause = "Bots hold every seat, so the turn waits for a person to write."
        return Blocker(Kind.BOTS, cause, f"If nobody will, {_FORCE}, and `finish` ends the game.")
    if holds:
        cause = " ".join(f"{h.player} has until {h.due} to put a mail right." for h in holds)
        return Blocker(Kind.CORRECTIONS, cause, _WAIT)
    if overdue and not (all_in or step.lapses or written):
        cause = "Nobody has sent anything"
        if names := listed(writers(campaign, record.id, step.participants)):
            cause = f"{names} wrote, but nobody has an order in force"
        cause += ", so the deadline alone does not play the turn."
        remedy = f"`adjudicator extend 3 days` asks everyone again, or {_FORCE}."
        return Blocker(Kind.SILENCE, cause, remedy)
    if not overdue and referrals.unattended(campaign):
        cause = "It waits for the GM to rule, until the deadline."
        return Blocker(Kind.RULING, cause, "`adjudicator status` gives the `rule` commands.")
    if overdue or not all_in:
        return None
    if campaign.ledger.submissions.waits(record.id):
        return Blocker(Kind.WAIT, "A player has asked to wait for the deadline.", _WAIT)
    last = max(campaign.ledger.submissions.arrivals(record.id), default=None)
    if last and schedule.policy.quiet and now < last + schedule.policy.quiet:
        until = min(last + schedule.policy.quiet, cutoff(campaign))
        cause = f"All are in. The last sender has until {schedule.spoken(until)} to correct a slip."
        return Blocker(Kind.QUIET, cause, _WAIT)
    return None


def has_orders(campaign: Campaign) -> bool:
    """Whether anyone has an order in force, or has said that they have none to give."""
    return any(
        one.orders or (one.sent and not one.refused) for one in campaign.documents().values()
    )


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


def held_until(campaign: Campaign, name: str) -> datetime | None:
    """For a receipt that is being written: until when the player's mail holds the step.

    Add the mail's submission first. A receipt that leaves late gives them longer than it says.
    """
    step = campaign.position.step
    if step is None or name not in step.participants:
        return None
    end = _holds_until(campaign, windows(campaign, name, cutoff(campaign), answering=True))
    return end if end and end > campaign.clock() else None


def _holds_until(campaign: Campaign, found: Windows) -> datetime | None:
    """An unsettled player is awaited until the cutoff anyway, so only a later end counts."""
    late = found.unsettled if found.unsettled and found.unsettled > cutoff(campaign) else None
    return max(filter(None, [late, found.unread, found.displaced]), default=None)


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
    window = _holds_until(campaign, windows(campaign, name, limit, answering=False))
    if arrived_at <= max(limit, window or limit) or not (timely or step.lapses):
        return None
    if reports_pending(campaign):
        return None
    due = campaign.config.schedule.spoken(limit)
    return f"This came after {due}, and in this campaign late mail does not count."
