"""Playing the record again, to see whether it follows from the set-up, the orders and the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.play.decrees import carry_out, recorded_config
from adjudicator.core.events import Event
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.history import FIRST_SETTINGS, StepRecord


@dataclass(frozen=True)
class Replayed:
    steps: int
    differences: list[str]
    """They say where, and never what, since the GM may be playing."""


def replay(campaign: Campaign) -> Replayed:
    """Each step is played from its own record, so one difference does not spoil the rest."""
    differences, before, steps = [], None, -1
    for after in (*campaign.ledger.history.all(), None):
        place = f"Turn {before.turn} ({before.name})" if before else "The start"
        try:
            differences += [f"{place}: {fault}." for fault in _faults(campaign, before, after)]
        except (JudgeError, ValueError, LookupError, TypeError):
            differences.append(f"{place}: the record is damaged, and cannot be played.")
        before, steps = after, steps + (after is not None)
    return Replayed(steps, differences)


def _faults(
    campaign: Campaign, before: StepRecord | None, after: StepRecord | None
) -> Iterator[str]:
    ruleset = campaign.config.ruleset
    if before is None:
        setup = recorded_config(campaign, FIRST_SETTINGS).setup
        state, events = ruleset.start(setup, campaign.dice(None))
    else:
        state = codec.decode(ruleset.state_type, before.state)
        for made in campaign.ledger.decrees.of(before.id):
            if made.state and made.events:
                state, events = carry_out(campaign, before, state, made.decree)
                yield from _compared(campaign, state, events, made.state, made.events)
                state = codec.decode(ruleset.state_type, made.state)
        if after:
            state, events = _played(campaign, before, state)
    if after:
        yield from _compared(campaign, state, events, after.state, after.events)
        if _named(campaign, state) != (after.turn, after.name):
            yield "the step recorded next is not the one that follows"


def _played(campaign: Campaign, step: StepRecord, state: Any) -> tuple[Any, list[Event]]:
    if _named(campaign, state) != (step.turn, step.name):
        return state, []
    documents = campaign.documents(step.id)
    state, resolved = campaign.config.ruleset.resolve(state, documents, campaign.dice(step))
    events = list(resolved)
    for made in campaign.ledger.decrees.of(step.id):
        if made.state is None:
            state, more = carry_out(campaign, step, state, made.decree)
            events += more
    return state, events


def _named(campaign: Campaign, state: Any) -> tuple[int | None, str | None]:
    step = campaign.config.ruleset.step(state)
    return (step.turn, step.name) if step else (None, None)


def _compared(
    campaign: Campaign, state: Any, events: Sequence[Event], recorded: str, recorded_events: str
) -> Iterator[str]:
    # Decoding fills in any field that has been added since the record was made.
    if codec.encode(state) != codec.encode(
        codec.decode(campaign.config.ruleset.state_type, recorded)
    ):
        yield "the recorded position is not the one that follows"
    if codec.encode_events(events) != recorded_events:
        yield "the recorded events are not those that follow"
