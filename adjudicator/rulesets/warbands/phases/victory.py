"""The end of a week, and of the campaign."""

from adjudicator.rulesets.common.victory import CALLED, CampaignWon, end_campaign
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Stage


class WonOnPoints(CampaignWon):
    points: int


def end_week(play: Play) -> None:
    play.state.games, play.state.stage = [], Stage.ORDERS
    if not declare_victory(play):
        play.state.turn += 1


def declare_victory(play: Play, *, called: bool = False) -> bool:
    """A game or a regrouping that is still open changes nothing."""
    state = play.state
    if over := end_campaign(
        play, {CALLED: called, "time": state.turn >= state.rules.weeks}, WonOnPoints
    ):
        state.games, state.fixtures = [], []
        for warband in state.warbands.values():
            warband.entered = True
    return over
