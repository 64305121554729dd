"""A week, step by step and phase by phase."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.steps import table_step
from adjudicator.rulesets.warbands.phases import (
    choosing,
    control,
    ending,
    entering,
    fighting,
    reading,
)
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Stage, State

PHASES: Mapping[Stage, Sequence[Callable[[Play], None]]] = {
    Stage.ORGANISER: (entering.seal_organisers_bonus,),
    Stage.ENTRY: (entering.enter,),
    Stage.ORDERS: (
        fighting.take_ratings,
        entering.enter,
        choosing.take_stances,
        choosing.arrange_games,
        fighting.begin,
    ),
    Stage.RESULTS: (fighting.close_table, fighting.take_ratings),
    Stage.RULING: (fighting.close_table,),
    Stage.REGROUPING: (control.regroup,),
}


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    play = Play(deepcopy(before), dice, documents)
    reading.read_orders(play)
    for phase in PHASES[before.stage]:
        phase(play)
    if stage := _following(play.state):
        play.state.stage = stage
    else:
        ending.end_week(play)
    return play.state, play.events


def _following(state: State) -> Stage | None:
    """The week's next step, if it needs one."""
    if state.stage is Stage.ORGANISER:
        return Stage.ENTRY
    if state.stage is Stage.ENTRY:
        return Stage.ORDERS
    if state.fixtures:
        return Stage.RESULTS if state.stage is Stage.ORDERS else Stage.RULING
    return Stage.REGROUPING if state.contests else None


def step(state: State) -> Step | None:
    if state.winners is not None:
        return None
    turn, stage, title = state.turn, state.stage.value, state.title
    if state.fixtures:
        return table_step(turn, title, state.fixtures, [stage])
    if state.stage is Stage.ORGANISER:
        first = tuple(player for player in state.players if player == state.organiser)
        note = "The organiser plays, and so chooses bonus locations before anyone else"
        return Step(turn, stage, title, Stage.ENTRY.value, first, lapses=True, notes=(note,))
    if state.stage is Stage.REGROUPING:
        rivals = tuple(sorted(player for game in state.contests for player in game.players))
        notes = tuple(
            f"Control of {game.place}, after battle {game.number}" for game in state.contests
        )
        return Step(turn, stage, title, stage, rivals, lapses=True, notes=notes)
    return Step(turn, stage, title, stage, tuple(state.players))


def awaited(state: State, documents: Documents) -> Sequence[str]:
    """In regrouping, a player with nothing to give up is shown the scores but not waited for."""
    if state.fixtures:
        return verdicts.awaited(state.fixtures, documents)
    open_step = step(state)
    asked = open_step.participants if open_step else ()
    excused = {p for game in state.contests for p in game.players if not state.spare(p, game)}
    return [name for name in asked if name not in documents and name not in excused]
