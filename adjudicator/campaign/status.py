"""How the open step stands. Nothing here is secret, so a GM who plays may look."""

from dataclasses import dataclass
from datetime import datetime

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.steps import Step
from adjudicator.ledger.inbox import SetAside
from adjudicator.ledger.outbox import Queued


@dataclass(frozen=True)
class OpenStep:
    turn: int
    step: str
    title: str
    asks_for: str
    deadline: datetime
    due: str
    """The deadline in words."""
    overdue: bool
    sent: list[str]
    waiting_for: list[str]
    had_problems: list[str]
    """Those of `waiting_for` whose last mail had problems."""
    ready: bool
    notes: list[str]
    orders_folder: str


@dataclass(frozen=True)
class Status:
    campaign: str
    started: bool
    finished: bool
    mailbox: str | None
    open: OpenStep | None
    unsent: list[Queued]
    set_aside: list[SetAside]


def status(campaign: Campaign) -> Status:
    config, step = campaign.config, campaign.position.step
    return Status(
        campaign=config.name,
        started=not campaign.provisional,
        finished=step is None,
        mailbox=config.mail.address if config.mail else None,
        open=open_step(campaign, step) if step else None,
        unsent=campaign.ledger.outbox.unsent(),
        set_aside=campaign.ledger.inbox.set_aside(),
    )


def open_step(campaign: Campaign, step: Step, as_of: datetime | None = None) -> OpenStep:
    """`as_of` is the time up to which mail has been collected, by default now."""
    record, documents = campaign.position.record, campaign.documents()
    assert record.deadline
    latest = campaign.ledger.submissions.latest(record.id)
    unsettled = [name for name, submission in latest.items() if submission.unsettled]
    waiting = sorted(
        {*campaign.config.ruleset.awaited(campaign.position.state, documents), *unsettled}
    )
    overdue = (as_of or campaign.clock()) >= record.deadline
    return OpenStep(
        turn=step.turn,
        step=step.name,
        title=step.title,
        asks_for=step.asks_for,
        deadline=record.deadline,
        due=campaign.config.schedule.spoken(record.deadline),
        overdue=overdue,
        sent=list(documents),
        waiting_for=waiting,
        had_problems=unsettled,
        ready=not waiting or (overdue and (bool(documents) or step.lapses)),
        notes=list(step.notes),
        orders_folder=campaign.folder.relative(order_files.folder_for(campaign, step)),
    )
