"""The campaign ends, or the next month begins."""

from dataclasses import dataclass
from typing import Literal

from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.ladder.play import Play

Ending = Literal["territories", "last standing", "last month", "called"]


@dataclass(frozen=True)
class CampaignWon(Public):
    winners: tuple[str, ...]
    ending: Ending
    territories: int


def end_the_month(play: Play) -> None:
    state = play.state
    state.month = None
    if any(len(general.lands) >= state.rules.territories_to_win for general in state.living):
        crown(play, "territories")
    elif len(state.living) == 1:
        crown(play, "last standing")
    elif state.turn >= state.rules.months:
        crown(play, "last month")
    else:
        state.turn += 1


def crown(play: Play, ending: Ending) -> None:
    """The most territories win, and ties are shared."""
    state = play.state
    most = max(len(general.lands) for general in state.living)
    state.winners = tuple(general.name for general in state.living if len(general.lands) == most)
    play.tell(CampaignWon(state.winners, ending, most))
