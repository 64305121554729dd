"""The end of a campaign: the highest score wins, and ties are shared."""

from collections.abc import Callable, Mapping
from typing import Any

from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.common.play import BasePlay

CALLED = "called"
"""The ending of a campaign that the GM or the end date cuts short."""


class CampaignWon(Public):
    """A ruleset's subclass adds the winning score, under the name that its templates read."""

    winners: tuple[str, ...]
    ending: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.kind = CampaignWon.kind


def end_campaign(
    play: BasePlay[Any],
    endings: Mapping[str, bool],
    event: Callable[[tuple[str, ...], str, int], CampaignWon],
) -> bool:
    """End it by the first of `endings` that is true. False if none is."""
    ending = next((ending for ending, reached in endings.items() if reached), None)
    if ending:
        scores = play.state.scores
        best = max(scores.values())
        play.state.winners = tuple(name for name, score in scores.items() if score == best)
        play.tell(event(play.state.winners, ending, best))
    return ending is not None
