"""Resolving a season: the order of its phases."""

from collections.abc import Callable, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.banners.phases import (
    alliances,
    assassins,
    attrition,
    castles,
    conditionals,
    conquest,
    detachments,
    engagements,
    movement,
    order_check,
    raids,
    recruitment,
    renaming,
    retreats,
    scouts,
    upkeep_and_income,
    victory,
)
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.state import State

Phase = Callable[[Play], None]

BEFORE_BATTLE: Sequence[Phase] = (
    order_check.read_orders,
    conditionals.settle_conditionals,
    alliances.betray,
    raids.note_restraints,
    renaming.mark,
    recruitment.reorganise,
    recruitment.pay_for_purchases,
    castles.begin,
    detachments.detach,
    renaming.rename,
    movement.set_out,
    movement.advance,
    scouts.report,
    assassins.strike,
    attrition.take_march_losses,
)

AFTER_BATTLE: Sequence[Phase] = (
    conquest.change_hands,
    retreats.retreat,
    detachments.rejoin,
    assassins.heal,
    recruitment.recruits_arrive,
    recruitment.raise_banners,
    raids.raid,
    upkeep_and_income.pay_upkeep,
    castles.advance,
    victory.eliminate,
    alliances.change,
    victory.declare_victory,
    victory.turn_the_season,
    upkeep_and_income.pay_income,
)


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    """Play to the end of the season, or until battles wait for the table."""
    play = Play(before.copy(), dice, documents)
    for name in play.senders:
        play.report_refusals(name)
    if before.season is None:
        play.state.season = play.season
        play.run(BEFORE_BATTLE)
    engagements.fight(play)
    if not play.season.waiting:
        play.run(AFTER_BATTLE)
        play.state.season = None
    return play.state, play.events
