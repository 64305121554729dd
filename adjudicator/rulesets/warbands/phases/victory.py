"""The end of a week, and of the campaign."""

from dataclasses import dataclass
from typing import Literal

from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Stage

Ending = Literal["time", "called"]


@dataclass(frozen=True)
class CampaignWon(Public):
    winners: tuple[str, ...]
    points: int
    ending: Ending


def end_week(play: Play) -> None:
    state = play.state
    state.games, state.stage = [], Stage.ORDERS
    if state.turn >= state.rules.weeks:
        crown(play, "time")
    else:
        state.turn += 1


def crown(play: Play, ending: Ending) -> None:
    """A game or a regrouping that is still open changes nothing."""
    state = play.state
    state.games, state.fixtures = [], []
    for warband in state.warbands.values():
        warband.entered = True
    best = max(map(state.points, state.players))
    state.winners = tuple(player for player in state.players if state.points(player) == best)
    play.tell(CampaignWon(state.winners, best, ending))
