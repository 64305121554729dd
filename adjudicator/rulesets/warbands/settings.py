"""The numbers under `rules:`."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Whole
from adjudicator.rulesets.common.paper import BattleRules, Fought

HIGHEST_RATING = 9999
MOST_WEEKS = 200

Rating = Annotated[Whole, Field(ge=1, le=HIGHEST_RATING)]


class Rules(BattleRules):
    battles: Fought = Field("table", description="Where games are fought")
    weeks: Annotated[int, Field(ge=1, le=MOST_WEEKS)] = Field(
        8, description="The campaign's last week"
    )
    starting_rating: Rating = Field(100, description="The rating of a warband that states none")
    bonus_locations: Annotated[int, Field(ge=1, le=10)] = Field(
        2, description="How many bonus locations each warband has"
    )
    bonus_multiplier: Annotated[int, Field(ge=1, le=10)] = Field(
        2, description="A bonus location scores its points this many times"
    )
    underdog_from: tuple[Whole, ...] = Field(
        (51, 76, 101, 151, 301), description="The gaps in rating that each add 1 to a roll-off"
    )
    holder_win_bonus: Whole = Field(
        10, description="Added to the control score of a holder who won"
    )
    holder_loss_penalty: Whole = Field(10, description="Taken from that of a holder who lost")

    @model_validator(mode="after")
    def _gaps_rise(self) -> Self:
        if any(low >= high for low, high in pairwise((0, *self.underdog_from))):
            raise Refusal('Make the numbers of "underdog from" rise, from 1 or more.')
        return self

    def underdog_bonus(self, gap: int) -> int:
        return sum(gap >= least for least in self.underdog_from)
