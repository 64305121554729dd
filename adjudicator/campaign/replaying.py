"""Playing the record again, to see whether it follows from the set-up, the orders and the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.edits import first_config
from adjudicator.core.events import Event
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.history import StepRecord


@dataclass(frozen=True)
class Replayed:
    steps: int
    differences: list[str]
    """They say where, and never what, since the GM may be playing."""


def replay(campaign: Campaign) -> Replayed:
    history = campaign.ledger.history
    differences = list(_compared(campaign, "The start", None, next(history.all())))
    steps = 0
    for before, after in pairwise(history.all()):
        differences += _compared(campaign, f"Turn {before.turn} ({before.name})", before, after)
        steps += 1
    return Replayed(steps, differences)


def _compared(
    campaign: Campaign, place: str, before: StepRecord | None, after: StepRecord
) -> Iterator[str]:
    ruleset = campaign.config.ruleset
    try:
        state, events = _played(campaign, before)
        recorded = codec.decode(ruleset.state_type, after.state)
        step = ruleset.step(recorded)
    except (JudgeError, ValueError, LookupError, TypeError):
        yield f"{place}: the record is damaged, and cannot be played."
        return
    named = (step.turn, step.name) if step else (None, None)
    if codec.encode(state) != codec.encode(recorded) or named != (after.turn, after.name):
        yield f"{place}: the recorded position is not the one that follows."
    if codec.encode_events(events) != after.events:
        yield f"{place}: the recorded events are not those that follow."


def _played(campaign: Campaign, before: StepRecord | None) -> tuple[Any, Sequence[Event]]:
    ruleset = campaign.config.ruleset
    if before is None:
        return ruleset.start(first_config(campaign).setup, campaign.dice(None))
    state = codec.decode(ruleset.state_type, before.state)
    return ruleset.resolve(state, campaign.documents(before.id), campaign.dice(before))
