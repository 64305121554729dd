"""Resolving a month: the order of its steps and phases."""

from collections.abc import Callable, Mapping, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.rulesets.ladder.phases import (
    battles,
    further,
    hat,
    panel,
    spoils,
    starting_territories,
    victory,
)
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import Asking, State
from adjudicator.rulesets.ladder.views import view_of

Phase = Callable[[Play], None]

PHASES: Mapping[Asking, Sequence[Phase]] = {
    Asking.CHOICE: (starting_territories.grant_choices, starting_territories.begin),
    Asking.ORDERS: (
        starting_territories.grant_choices,
        hat.draw_challenges,
        hat.pair_the_rest,
        spoils.note_picks,
        battles.call,
    ),
    Asking.RESULTS: (
        battles.take_attendance,
        panel.note_excuses,
        spoils.note_picks,
        battles.close_table,
        further.admit,
        panel.pass_over,
    ),
    Asking.RULING: (battles.close_table,),
    Asking.VOTE: (panel.count_votes,),
}
AT_THE_END: Sequence[Phase] = (spoils.share_out, battles.keep_records, victory.end_the_month)


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    """Play the open step, and the month's end if nothing else is waiting."""
    assert before.asking
    play = Play(before.copy(), dice, documents)
    play.keep_legal_orders(view_of)
    play.run(PHASES[before.asking])
    month = play.state.month
    if month and month.waiting:
        month.asking = Asking.RESULTS if before.asking is Asking.ORDERS else Asking.RULING
    elif month and month.unfought:
        month.asking = Asking.VOTE
    elif month:
        play.run(AT_THE_END)
    return play.state, play.events
