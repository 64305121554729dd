"""The whole round: collect, resolve the open step if it is ready, and deliver."""

from dataclasses import dataclass

from adjudicator.campaign import dispatches
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.collecting import Collected, collect
from adjudicator.campaign.delivering import Delivered, deliver
from adjudicator.campaign.status import Status, open_step, status
from adjudicator.core.steps import Step


@dataclass(frozen=True)
class Resolved:
    turn: int
    step: str
    title: str
    complete: bool
    """The turn is over, and has no further step."""
    silent: list[str]
    """Participants who sent nothing."""
    news: list[str]
    """What everyone may know of it."""
    reports: str


@dataclass(frozen=True)
class Round:
    collected: Collected
    resolved: Resolved | None
    delivered: Delivered
    status: Status


def adjudicate(campaign: Campaign, *, force: bool = False) -> Round:
    # Read the clock first: a deadline that passes during the poll may have mail behind it.
    polled_at = campaign.clock()
    collected = collect(campaign)
    step, resolved = campaign.position.step, None
    if step and (force or open_step(campaign, step, polled_at).ready):
        resolved = resolve(campaign, step)
    return Round(collected, resolved, deliver(campaign), status(campaign))


def resolve(campaign: Campaign, step: Step) -> Resolved:
    """Play the open step. It is committed together with the mail that it owes, or not at all."""
    before, documents, ruleset = campaign.position, campaign.documents(), campaign.config.ruleset
    state, events = ruleset.resolve(before.state, documents, campaign.dice(before.record))
    try:
        with campaign.ledger.transaction():
            campaign.advance(state, events)
            folder = dispatches.reports(campaign, before)
    except BaseException:
        campaign.reload()
        raise
    return Resolved(
        turn=step.turn,
        step=step.name,
        title=step.title,
        complete=campaign.position.opens_turn,
        silent=[name for name in step.participants if name not in documents],
        news=dispatches.public_news(campaign),
        reports=campaign.folder.relative(folder),
    )
