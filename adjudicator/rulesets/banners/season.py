"""A season, phase by phase."""

from collections.abc import Callable, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.banners.phases import (
    alliances,
    assassins,
    castles,
    conquest,
    detachments,
    ending,
    fighting,
    hardship,
    marching,
    mustering,
    raids,
    reading,
    retreats,
    scouts,
    treasury,
    visions,
)
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.underway import Season

Phase = Callable[[Play], None]

BEFORE_BATTLE: Sequence[Phase] = (
    reading.read_orders,
    visions.settle_conditionals,
    alliances.betray,
    raids.note_restraints,
    mustering.reorganise,
    mustering.pay_for_purchases,
    castles.begin,
    detachments.detach,
    marching.set_out,
    marching.advance,
    scouts.report,
    assassins.strike,
    hardship.take_march_losses,
)

AFTER_BATTLE: Sequence[Phase] = (
    conquest.change_hands,
    retreats.retreat,
    detachments.rejoin,
    assassins.heal,
    mustering.recruits_arrive,
    mustering.raise_banners,
    raids.raid,
    treasury.pay_upkeep,
    castles.advance,
    ending.eliminate,
    alliances.change,
    ending.declare_victory,
    ending.turn_the_season,
    treasury.pay_income,
)


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    """Play to the end of the season, or until battles wait for the table."""
    state = before.copy()
    play = Play(state, state.season or Season(), dice, documents)
    reading.recall_refusals(play)
    if state.season is None:
        state.season = play.season
        for phase in BEFORE_BATTLE:
            phase(play)
    fighting.fight(play)
    if not play.season.waiting:
        for phase in AFTER_BATTLE:
            phase(play)
        state.season = None
    return state, play.events
