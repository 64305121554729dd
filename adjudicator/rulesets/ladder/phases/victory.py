"""The campaign ends, or the next month begins."""

from adjudicator.rulesets.common.victory import CALLED, CampaignWon, end_campaign
from adjudicator.rulesets.ladder.play import Play


class WonOnTerritories(CampaignWon):
    territories: int


def end_the_month(play: Play, *, called: bool = False) -> None:
    state = play.state
    state.month = None
    endings = {
        CALLED: called,
        "territories": max(state.scores.values()) >= state.rules.territories_to_win,
        "last standing": len(state.living) == 1,
        "last month": state.turn >= state.rules.months,
    }
    if not end_campaign(play, endings, WonOnTerritories):
        state.turn += 1


def end_if_one_is_left(play: Play) -> None:
    end_campaign(play, {"last standing": len(play.state.living) == 1}, WonOnTerritories)
