"""Replay the ledger, and tell a rule corrected by a later release from an altered record.

Each step and decree is played from its own record with today's rules, ignoring fields that the
record lacks and the text of those in `compare_outcomes.WORDING`. Each has its release, with a
plug-in's version, and a seal: a checksum of the row and of the position, orders and decrees that it
came from. A migration renews only the seals that were whole.

A broken seal means that the record was altered. With a whole seal, an outcome that differs is:

- altered, if this release played it;
- a corrected rule, if another from 0.2.0 on did;
- a corrected rule if 0.1.0 did and `Correction`s cover every difference, and otherwise altered.

The campaign goes on from what the players were told either way.

Steps of 0.1.0 are sealed only when they are migrated. An edit made before that passes only if it
changes wording, deletes a field that has a default, or falls within a correction's `changes` in a
step where it `applies`. The next step, played from the edited position, may still show it.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import Any, NotRequired, TypedDict

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.play.compare_outcomes import differences, event_differences
from adjudicator.campaign.play.decrees import carry_out, recorded_config
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents
from adjudicator.core.problems import BadFiles, JudgeError, Refusal
from adjudicator.core.upgrades import Rerun
from adjudicator.ledger.history import FIRST_SETTINGS, StepRecord
from adjudicator.ledger.seals import Row

UNSEALED_RELEASE = "0.1.0"
"""Its rows were sealed when the ledger was migrated, and may have been edited before that."""

_FAULTS = {
    "state": "the recorded position is not the one that follows",
    "events": "the recorded events are not those that follow",
    "sequence": "the recorded events are out of order",
    "refused": "the rules refuse what is recorded",
}
_EDITED = "the record is not as the judge wrote it"


class Replayed(TypedDict):
    steps: int
    differences: list[str]
    """They say where, and never what, since the GM may be playing."""
    corrected: NotRequired[list[str]]


@frozen
class _Outcome:
    """A stored state and its events, and how to work them out again."""

    row: Row
    release: str
    state: str
    events: str
    play: Callable[[], tuple[Any, Sequence[Event]]]
    before: Any
    documents: Documents
    decree: str = ""


def replay(campaign: Campaign) -> Replayed:
    """Each step is played from its own record, so one difference does not spoil the rest."""
    records, broken = list(campaign.ledger.history.all()), campaign.ledger.seals.broken()
    found, corrected = [], []
    if any(table == "settings" for table, _ in broken):
        found.append(f"The settings: {_EDITED}.")
    for before, after in zip([None, *records], [*records, None], strict=True):
        place = f"Turn {before.turn} ({before.name})" if before else "The start"
        faults, excuses = [], []
        try:
            for outcome in _outcomes(campaign, before, after):
                paths, rerun = _rerun(campaign, outcome)
                if outcome.row in broken:
                    faults.append(_EDITED)
                elif paths and (excuse := _correction(campaign, outcome.release, paths, rerun)):
                    excuses.append(excuse)
                else:
                    faults += sorted(_FAULTS[path.partition("/")[0]] for path in paths)
            if after and _named(campaign, campaign.decode_state(after.state)) != (
                after.turn,
                after.name,
            ):
                faults.append("the step recorded next is not the one that follows")
        except codec.UnreadField:
            raise
        except (JudgeError, ValueError, LookupError, TypeError):
            faults.append("the record is damaged, and cannot be played")
        found += [f"{place}: {fault}." for fault in dict.fromkeys(faults)]
        corrected += [f"{place}: {excuse}." for excuse in dict.fromkeys(excuses) if not faults]
    result = Replayed(steps=len(records) - 1, differences=found)
    if corrected:
        result["corrected"] = corrected
    return result


def _outcomes(
    campaign: Campaign, before: StepRecord | None, after: StepRecord | None
) -> Iterator[_Outcome]:
    """Each decree made while `before` was open, and then the play that led to `after`."""
    state, documents, play = None, {}, partial(_started, campaign)
    if before:
        state, documents = campaign.decode_state(before.state), campaign.documents(before.id)
        for made in campaign.ledger.decrees.of(before.id):
            if made.state and made.events:
                yield _Outcome(
                    ("decrees", made.id),
                    made.release,
                    made.state,
                    made.events,
                    partial(carry_out, campaign, before, state, made.decree),
                    state,
                    documents,
                    f"{made.decree.act} {made.decree.words}".splitlines()[0],
                )
                state = campaign.decode_state(made.state)
        play = partial(_played, campaign, before, state, documents)
    if after:
        row = ("steps", after.id)
        yield _Outcome(row, after.release, after.state, after.events, play, state, documents)


def _started(campaign: Campaign) -> tuple[Any, Sequence[Event]]:
    setup = recorded_config(campaign, FIRST_SETTINGS).setup
    return campaign.config.ruleset.start(setup, campaign.dice(None))


def _played(
    campaign: Campaign, step: StepRecord, state: Any, documents: Documents
) -> tuple[Any, Sequence[Event]]:
    if _named(campaign, state) != (step.turn, step.name):
        return state, []
    state, events = campaign.config.ruleset.resolve(state, documents, campaign.dice(step))
    for made in campaign.ledger.decrees.of(step.id):
        if made.state is None:
            state, more = carry_out(campaign, step, state, made.decree)
            events = [*events, *more]
    return state, events


def _named(campaign: Campaign, state: Any) -> tuple[int | None, str | None]:
    step = campaign.config.ruleset.step(state)
    return (step.turn, step.name) if step else (None, None)


def _rerun(campaign: Campaign, outcome: _Outcome) -> tuple[set[str], Rerun]:
    """The paths at which today's rules give another outcome."""
    recorded = json.loads(outcome.events)
    rerun = partial(Rerun, outcome.before, outcome.documents, outcome.decree, recorded)
    try:
        state, events = outcome.play()
    except (Refusal, BadFiles):
        return {"refused"}, rerun([])
    paths = set(differences(state, json.loads(outcome.state), "state"))
    return paths | event_differences(events, recorded), rerun(codec.plain_events(events))


def _correction(campaign: Campaign, release: str, paths: set[str], rerun: Rerun) -> str | None:
    """Why an outcome with an unbroken seal may differ at these paths. None if it may not."""
    excuse = f"release {release} played it, and a rule has been corrected since"
    if release != UNSEALED_RELEASE:
        return None if release == campaign.config.release else excuse
    rules, left = [], set(paths)
    for correction in campaign.config.ruleset.upgrades().corrections:
        covered = {p for p in paths for c in correction.changes if fnmatchcase(f"{p}/", f"{c}/*")}
        if covered and correction.applies(rerun):
            rules.append(correction.rule)
            left -= covered
    return None if left else ". ".join([excuse, *rules])
