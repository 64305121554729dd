"""Resolve the open step, and queue its reports."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.play import bot_seats, decrees, friendly_prizes, setup_edits
from adjudicator.campaign.play.decrees import Act
from adjudicator.campaign.silence import silent, writers
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles
from adjudicator.core.steps import Step
from adjudicator.ledger.decrees import Decree, DecreeRecord

END_DATE = Decree(Act.FINISH, reason="The campaign's end date has come.")


@frozen
class Resolved:
    turn: int
    step: str
    title: str
    complete: bool
    """The turn is over, and has no further step."""
    silent: list[str]
    """Participants who sent nothing that came into force."""
    wrote_in_vain: list[str]
    """Those of them who did write."""
    news: list[str]
    """What everyone may know of it."""
    reports: str


def resolve(campaign: Campaign, step: Step) -> Resolved:
    """The step is committed together with the mail that it owes, or not at all."""
    before, ruleset, players = campaign.position, campaign.config.ruleset, campaign.players
    with campaign.changing():
        bot_seats.submit_orders(campaign, step)
        documents = campaign.documents()
        state, events = ruleset.resolve(before.state, documents, campaign.dice(before.record))
        state, later = _between_turns(campaign, step, state)
        campaign.ledger.history.mark_resolved(before.record.id)
        campaign.advance(state, [*events, *later])
        news = turn_reports.public_news(campaign)
        bot_seats.replace_absentees(campaign)
        decrees.welcome_newcomers(campaign, players)
        folder = turn_reports.reports(campaign, before)
    unheard = silent(campaign, before.state, documents)
    return Resolved(
        turn=step.turn,
        step=step.name,
        title=step.title,
        complete=campaign.position.opens_turn,
        silent=unheard,
        wrote_in_vain=writers(campaign, before.record.id, unheard),
        news=news,
        reports=campaign.folder.relative(folder),
    )


def past_the_end(campaign: Campaign) -> bool:
    ends = campaign.config.schedule.ends
    return ends is not None and campaign.clock() >= ends


def _between_turns(campaign: Campaign, played: Step, state: Any) -> tuple[Any, list[Event]]:
    """Apply what has been waiting for a turn to end, so that its report tells of that too."""
    record, events = campaign.position.record, list[Event]()
    following = campaign.config.ruleset.step(state)
    if following is None or following.turn != played.turn:
        prizes = friendly_prizes.due(campaign, played.turn)
        for decree in [*prizes, *(_waiting(campaign) if following else ())]:
            # An edit that the turn has made impossible stays shelved.
            with suppress(BadFiles):
                state, more = decrees.carry_out(campaign, record, state, decree)
                events += more
                made = DecreeRecord(decree, None, None, campaign.config.release)
                campaign.ledger.decrees.add(record.id, made, campaign.clock())
    return state, events


def _waiting(campaign: Campaign) -> Iterator[Decree]:
    if past_the_end(campaign):
        yield END_DATE
    elif revision := setup_edits.pending(campaign):
        yield revision
