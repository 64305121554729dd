"""A season, phase by phase."""

from collections.abc import Callable, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.sectors.phases import (
    challenges,
    claims,
    consolidation,
    draft,
    engagements,
    management,
    movement,
    order_check,
    priority,
    provinces,
    retreats,
    victory,
)
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.state import SET_UP, State

Phase = Callable[[Play], None]

SETTING_UP: Sequence[Phase] = (
    draft.pick_tiles,
    management.carry_out,
    draft.muster_the_rest,
    priority.next_season,
)

BEFORE_BATTLE: Sequence[Phase] = (
    management.carry_out,
    consolidation.note_plans,
    provinces.note_embassies,
    movement.move,
    claims.contest,
    claims.stake,
    challenges.announce,
)

AFTER_BATTLE: Sequence[Phase] = (
    victory.move_capitals,
    retreats.retreat,
    provinces.recover,
)

CONSOLIDATION: Sequence[Phase] = (
    consolidation.consolidate,
    consolidation.waaagh,
)

CLOSING: Sequence[Phase] = (
    claims.take_possession,
    victory.move_capitals,
    victory.eliminate,
    provinces.convert,
    victory.declare_victory,
    priority.next_season,
)


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    """Play to the end of the season, or until battles wait for the table."""
    play = Play(before.copy(), dice, documents)
    order_check.read_orders(play)
    if before.turn == SET_UP:
        _run(play, SETTING_UP)
        return play.state, play.events
    _run(play, [consolidation.note_plans] if before.season.waiting else BEFORE_BATTLE)
    while engagements.fight(play):
        _run(play, AFTER_BATTLE)
        if play.season.consolidated:
            _run(play, CLOSING)
            break
        _run(play, CONSOLIDATION)
    return play.state, play.events


def _run(play: Play, phases: Sequence[Phase]) -> None:
    for phase in phases:
        phase(play)
