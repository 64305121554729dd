"""The open step: whom it asks, and whom it still waits for."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.orders import Document, Documents
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.steps import SCHEDULE as AT_THE_TABLE
from adjudicator.rulesets.common.table.steps import table_step
from adjudicator.rulesets.ladder.orders.vote import Vote
from adjudicator.rulesets.ladder.phases import further
from adjudicator.rulesets.ladder.state import Asking, State

SCHEDULE = {
    "choices": "7 days",
    "orders": "7 days",
    **AT_THE_TABLE,
    "results": "21 days",
    "votes": "3 days",
}


def step(state: State) -> Step | None:
    if state.asking is None:
        return None
    name, month = state.asking.value, state.month
    plain = Step(state.turn, name, state.title, name, _asked(state))
    if month is None:
        return plain
    if month.asking is Asking.VOTE:
        notes = (f"Battle {f}, before the Pools Panel" for f in month.unfought if f.is_open)
        return replace(plain, lapses=True, notes=tuple(notes))
    at_table = table_step(state.turn, state.title, month.waiting, [name])
    everyone = tuple(g.name for g in state.living) if month.asking is Asking.RESULTS else ()
    return replace(at_table, participants=plain.participants, onlookers=everyone)


def _asked(state: State) -> tuple[str, ...]:
    match state.asking:
        case Asking.CHOICE:
            return tuple(general.name for general in state.living if general.choosing)
        case Asking.VOTE:
            return tuple(member.name for member in state.panel if state.before(member.name))
        case Asking.RULING:
            return tuple(sorted({f.mailed_to for f in state.fixtures if f.mailed_to}))
        case Asking.RESULTS if state.rules.further_battles == 0:
            return tuple(sorted(player for fixture in state.fixtures for player in fixture.players))
        case _:
            return tuple(general.name for general in state.living)


def awaited(state: State, documents: Documents) -> Sequence[str]:
    """Results wait for a word from everyone, so that no further battle or pick is cut off."""
    if state.asking is Asking.VOTE:
        return [name for name in _asked(state) if unvoted(state, name, documents.get(name))]
    at_table = verdicts.awaited(state.fixtures, documents)
    if state.asking is Asking.RULING:
        return at_table
    sent = {name for name, document in documents.items() if document.sent}
    silent = set(_asked(state)) - sent
    return sorted({*silent, *at_table, *further.awaited(documents)})


def unvoted(state: State, member: str, document: Document | None) -> list[str]:
    voted = {vote.battle for vote in document.of(Vote)} if document else set()
    return [fixture.number for fixture in state.before(member) if fixture.number not in voted]
