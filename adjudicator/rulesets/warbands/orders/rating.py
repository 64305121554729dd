"""`rating:` a warband's rating, on entry and after each game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Count
from adjudicator.rulesets.warbands.orders.base import WarbandOrder
from adjudicator.rulesets.warbands.orders.entry import entry_closed
from adjudicator.rulesets.warbands.settings import HIGHEST_RATING
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View

RATINGS = Count(most=HIGHEST_RATING)


@dataclass(frozen=True)
class NewRating(WarbandOrder):
    key = "rating"
    aliases = ("new rating", "warband rating", "wr")

    rating: int

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if not own.entered:
            return entry_closed(view, own)
        if view.stage is Stage.RESULTS and view.game_of(own.player):
            return None
        if not own.owes_rating:
            return "A rating is given once after each game. Ask the GM to correct this one."
        return None if view.stage is Stage.ORDERS else "Send your rating with next week's orders."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(RATINGS.find(str(entry).rstrip("."), entry.line))

    def written(self) -> int:
        return self.rating

    def __str__(self) -> str:
        return f"Rate the warband at {self.rating}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        own = view.warbands[view.reader]
        if not own.entered:
            return [f"Its warband rating. With none, it is {own.rating}."]
        game = "the game" if view.stage is Stage.RESULTS else "your last game"
        return [f"Your warband rating after {game}. With none, it stays at {own.rating}."]
