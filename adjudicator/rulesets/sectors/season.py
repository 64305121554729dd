"""Resolving a season: the order of its phases."""

from collections.abc import Callable, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.sectors.events import NoOrders
from adjudicator.rulesets.sectors.phases import (
    challenges,
    claims,
    consolidation,
    draft,
    engagements,
    management,
    movement,
    priority,
    provinces,
    retreats,
    victory,
)
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.state import SET_UP, State
from adjudicator.rulesets.sectors.views import view_of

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
    management.rename,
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
    for name in () if before.season.waiting else before.asked:
        if name not in documents:
            play.tell(NoOrders(seen_by=(name,)))
    play.keep_legal_orders(view_of)
    if before.turn == SET_UP:
        play.run(SETTING_UP)
        return play.state, play.events
    play.run([consolidation.note_plans] if before.season.waiting else BEFORE_BATTLE)
    while engagements.fight(play):
        play.run(AFTER_BATTLE)
        if play.season.consolidated:
            play.run(CLOSING)
            break
        play.run(CONSOLIDATION)
    return play.state, play.events
