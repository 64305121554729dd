"""Calling battles, and settling each from its reports or by dice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from adjudicator.core.orders import Documents
from adjudicator.core.records import Record
from adjudicator.rulesets.common.events import BattleReferred, Public
from adjudicator.rulesets.common.games import on_paper
from adjudicator.rulesets.common.paper import Outcome, Score
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.verdicts import How, close
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import Bout, Occasion

Way = How | Literal["paper", "decreed", "panel", "no majority", "no panel"]
Sides = tuple[tuple[str], tuple[str]]

_WITHOUT_A_GAME: tuple[Way, ...] = (How.CONCEDED, "panel", "no majority", "no panel")


class BattleCalled(Public):
    number: str
    place: str
    sides: Sides


class BattleFought(Public):
    """Any battle that has a result, however it came by it."""

    number: str
    place: str
    sides: Sides
    occasion: Occasion
    outcome: Outcome
    how: Way
    scores: tuple[Score, Score] | None


class BattleAbandoned(Public):
    number: str
    sides: Sides


class ChallengeUnfought(Public):
    number: str
    sides: Sides


def call(play: Play) -> None:
    for bout in play.month.in_order:
        if play.state.rules.on_paper:
            settle(play, bout, "paper")
        else:
            play.month.waiting.append(bout.fixture)
            play.tell(BattleCalled(bout.number, bout.place, bout.sides))


def take_attendance(play: Play) -> None:
    play.month.heard = sorted(play.documents)


def close_table(play: Play) -> None:
    waiting, play.month.waiting = play.month.waiting, []
    weigh(play, waiting, play.documents)


def weigh(play: Play, fixtures: Sequence[Fixture], documents: Documents) -> None:
    """Settle each fixture by what the documents say, or pass it to a referee or the panel."""
    month = play.month
    verdicts, referred = close(fixtures, documents, play.state.officials)
    for fixture in (fixture for fixture in fixtures if fixture.number in verdicts):
        bout, verdict = month.bouts[fixture.number], verdicts[fixture.number]
        if verdict.how is How.CONCEDED and bout.occasion is Occasion.RANDOM:
            play.tell(BattleAbandoned(bout.number, bout.sides))
        elif verdict.how is not How.UNREPORTED:
            settle(play, bout, "decreed" if fixture.decreed else verdict.how, verdict.outcome)
        elif bout.occasion is Occasion.CHALLENGE:
            month.unfought.append(bout.fixture)
            play.tell(ChallengeUnfought(bout.number, bout.sides))
        else:
            play.tell(BattleAbandoned(bout.number, bout.sides))
    for fixture in referred:
        month.waiting.append(fixture)
        play.tell(BattleReferred(fixture.number, fixture.place, str(fixture.referee)))


def settle(play: Play, bout: Bout, how: Way, outcome: Outcome | None = None) -> None:
    """With no outcome, the dice give one."""
    state, scores = play.state, None
    if outcome is None:
        points = {player: state.army(player).points for player in bout.players}
        label = f"battle/{bout.number}"
        outcome, scores = on_paper(points, label, play.dice, state.rules)
    play.month.outcomes[bout.number] = outcome
    if how not in _WITHOUT_A_GAME:
        play.month.fought.append(bout.number)
    for side, general in enumerate(state.generals[player] for player in bout.players):
        record = (general.record or Record()).after_battle(state.turn, won=outcome.winner == side)
        state.generals[general.name] = replace(general, record=record)
    sides = bout.sides
    play.tell(BattleFought(bout.number, bout.place, sides, bout.occasion, outcome, how, scores))


def keep_records(play: Play) -> None:
    """Attendance is for the panel to weigh. A ban lasts for one month."""
    month, generals = play.month, play.state.generals
    for name, general in generals.items():
        own = [bout for bout in month.in_order if name in bout.players]
        fought = [bout for bout in own if bout.number in month.fought]
        issued = (b for b in fought if b.occasion is Occasion.CHALLENGE and b.players[0] == name)
        generals[name] = replace(
            general,
            banned=next((bout.players[1] for bout in issued), None),
            fought=general.fought + len(fought),
            unfought=general.unfought + len(own) - len(fought),
        )
