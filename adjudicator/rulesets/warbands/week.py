"""Resolving a week: the order of its steps and phases."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table.steps import table_step
from adjudicator.rulesets.warbands.phases import (
    battles,
    control,
    entries,
    location_choice,
    victory,
)
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Stage, State
from adjudicator.rulesets.warbands.views import view_of

PHASES: Mapping[Stage, Sequence[Callable[[Play], None]]] = {
    Stage.ORGANISER: (entries.seal_organisers_bonus,),
    Stage.ENTRY: (entries.enter, entries.begin),
    Stage.ORDERS: (
        battles.take_ratings,
        entries.rename,
        entries.enter,
        location_choice.take_stances,
        location_choice.arrange_games,
        battles.begin,
    ),
    Stage.RESULTS: (battles.close_table, battles.take_ratings),
    Stage.RULING: (battles.close_table,),
    Stage.REGROUPING: (control.regroup,),
}


def resolve(before: State, documents: Documents, dice: Dice) -> tuple[State, list[Event]]:
    play = Play(before.copy(), dice, documents)
    play.keep_legal_orders(view_of)
    play.run(PHASES[before.stage])
    if stage := _following(play.state):
        play.state.stage = stage
    else:
        victory.end_week(play)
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
        at_table = table_step(turn, title, state.fixtures, [stage])
        everyone = tuple(state.players) if state.stage is Stage.RESULTS else ()
        return replace(at_table, onlookers=everyone)
    if state.stage is Stage.ORGANISER:
        first = tuple(player for player in state.players if player == state.organiser)
        note = "The organiser plays, and so chooses bonus locations before anyone else"
        return Step(turn, stage, title, Stage.ENTRY.value, first, lapses=True, notes=(note,))
    if state.stage is Stage.REGROUPING:
        return _regrouping(state)
    return Step(turn, stage, title, stage, tuple(state.players))


def _regrouping(state: State) -> Step:
    """A player with nothing to give up is shown the scores, and asked for nothing."""
    games, name = state.contests, Stage.REGROUPING.value
    rivals = {player: state.spare(player, game) for game in games for player in game.players}
    return Step(
        state.turn,
        name,
        state.title,
        name,
        tuple(player for player in sorted(rivals) if rivals[player]),
        lapses=True,
        notes=tuple(f"Control of {game.place}, after battle {game.number}" for game in games),
        onlookers=tuple(player for player in sorted(rivals) if not rivals[player]),
    )
