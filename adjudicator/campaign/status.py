"""How the open step stands. Nothing here is secret, so a GM who plays may look."""

from collections.abc import Collection
from datetime import datetime

from adjudicator.campaign import open_questions, order_files, referrals, step_readiness
from adjudicator.campaign.blockers import Blocker, Kind
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining.invitation import Invited, invited
from adjudicator.campaign.player_requests import commands_to_grant
from adjudicator.campaign.undeliverable import Undeliverable, undeliverable
from adjudicator.campaign.wrong_keys import WrongKeys, repeated
from adjudicator.core.frozen import frozen
from adjudicator.core.steps import Referral, Step
from adjudicator.ledger.gm_messages import GmMessage
from adjudicator.ledger.inbox import SetAside
from adjudicator.ledger.outbox import Queued
from adjudicator.ledger.seats import Holder


@frozen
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
    """Those of `waiting_for` who have a refusal or an open proposal."""
    asked_again: list[str]
    """Those of `waiting_for` whose orders are from before the step was reopened."""
    why_awaited: dict[str, str]
    """For those of `waiting_for` who have written, a clause that says why that is not enough."""
    unread: list[str]
    """Who wrote words that were not read, and has not changed their orders since."""
    holds: list[step_readiness.Hold]
    ready: bool
    paused: bool
    held: str | None
    """Why it is not ready, where that is more than missing orders."""
    notes: list[str]
    orders_folder: str
    to_rule: list[Referral]
    """Battles whose ruling can come only from the command line."""


@frozen
class Message:
    """What a player wrote to a GM who has no address."""

    player: str
    kind: str
    at: datetime
    text: str
    commands: dict[str, str]


@frozen
class Status:
    campaign: str
    started: bool
    finished: bool
    mailbox: str | None
    bots: list[str]
    open: OpenStep | None
    blockers: list[Blocker]
    """All that keeps the open step from being played now."""
    warnings: list[str]
    """Files and edits that have no effect."""
    unsent: list[Queued]
    set_aside: list[SetAside]
    bounces: list[SetAside]
    undeliverable: list[Undeliverable]
    closed_folders: dict[str, str]
    """What is wrong with each junk folder that would not open."""
    wrong_keys: list[WrongKeys]
    messages: list[Message]
    resigning: list[str]
    """Who seems to have resigned, and has yet to confirm it."""
    joined: list[str]
    """The realms of those who have a place. Anyone who has yet to name theirs is there by name."""
    invitation: Invited | None
    """Only while players may join."""


def status(campaign: Campaign) -> Status:
    """As the ledger has it. `run.step_check` also counts what the next run would take in."""
    config, step = campaign.config, campaign.position.step
    open_step, blockers = _open_step(campaign, step) if step else (None, [])
    joined = campaign.players
    if config.inviting:
        joined = sorted([*config.players, *(one.name for one in campaign.ledger.joiners.all())])
        blockers = [Blocker(Kind.JOINING, "Players are joining.", "`adjudicator begin` ends that.")]
    return Status(
        campaign=config.name,
        started=not (campaign.provisional or config.inviting),
        finished=step is None and not config.inviting,
        mailbox=config.mail.address if config.mail else None,
        bots=campaign.ledger.seats.held(Holder.BOT),
        open=open_step,
        blockers=blockers,
        warnings=[],
        unsent=campaign.ledger.outbox.unsent(),
        set_aside=campaign.ledger.inbox.set_aside(),
        bounces=campaign.ledger.inbox.bounces(),
        undeliverable=undeliverable(campaign),
        closed_folders=campaign.ledger.inbox.closed_folders(),
        wrong_keys=repeated(campaign),
        messages=[_message(campaign, message) for message in campaign.ledger.gm_messages.pending()],
        resigning=open_questions.resigning(campaign),
        joined=joined,
        invitation=invited(campaign),
    )


def _message(campaign: Campaign, message: GmMessage) -> Message:
    name, kind, text = message.participant, message.kind, message.text
    too_late = kind == "more time" and message.step != campaign.position.record.id
    commands = {} if too_late else commands_to_grant(name, kind, text)
    return Message(name, kind, message.made_at, text, commands)


def _open_step(campaign: Campaign, step: Step) -> tuple[OpenStep, list[Blocker]]:
    record = campaign.position.record
    assert record.deadline
    readiness = step_readiness.readiness(campaign, step, campaign.clock())
    sent = [name for name, document in campaign.documents().items() if document.sent]
    found = dict(vars(readiness))
    blockers = found.pop("blockers")
    open_step = OpenStep(
        turn=step.turn,
        step=step.name,
        title=step.title,
        asks_for=step.asks_for,
        deadline=record.deadline,
        due=campaign.config.schedule.spoken(record.deadline),
        paused=record.paused_at is not None,
        sent=sent,
        why_awaited=_why_awaited(campaign, step, readiness, sent),
        to_rule=referrals.unattended(campaign),
        notes=list(step.notes),
        orders_folder=campaign.folder.relative(order_files.folder_for(campaign, step)),
        **found,
    )
    return open_step, blockers


def _why_awaited(
    campaign: Campaign, step: Step, readiness: step_readiness.Readiness, sent: list[str]
) -> dict[str, str]:
    """A later reason takes the place of an earlier."""
    reasons: dict[str, Collection[str]] = {
        "who has more to send": sent,
        "who has a battle still to report or confirm": [
            name for battle in step.battles for name in battle.players if name in sent
        ],
        "who has a battle still to rule on": {r.referee or "" for r in step.referrals} & {*sent},
        "whose new player has yet to write": (
            campaign.ledger.submissions.newcomers(campaign.position.record.id) & {*sent}
        ),
        "whose mail stands unless they write again": readiness.asked_again,
        "who has a refusal or a question to answer": readiness.had_problems,
    }
    awaited = readiness.waiting_for
    return {name: why for why, names in reasons.items() for name in awaited if name in names}
