"""The numbers under `rules:`."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from adjudicator.core.names import Names
from adjudicator.documents.models import Whole, one_of
from adjudicator.rulesets.common.paper import BattleRules, Fought

MOST_MONTHS = 120
Replaced = Literal["roll", "choice"]
_REPLACED = Names.of("what a need can replace", get_args(Replaced))


class Rules(BattleRules):
    battles: Fought = Field("table", description="Where battles are fought")
    months: Annotated[int, Field(ge=1, le=MOST_MONTHS)] = Field(
        12, description="The campaign's last month"
    )
    territories_to_win: Annotated[int, Field(ge=1, le=100)] = Field(
        10, description="Territories beside the capital that end the campaign"
    )
    rolled_territories: Annotated[int, Field(ge=0, le=10)] = Field(
        2, description="Territories rolled at the start, before one is chosen"
    )
    need_replaces: Annotated[Replaced, one_of(_REPLACED)] = Field(
        "roll", description="What a race gives up for the territory that it needs: roll or choice"
    )
    further_battles: Whole | None = Field(
        None, description="The most further battles that a player may have in a month"
    )
    battle_standards: Whole = Field(1, description="The most battle standard bearers in an army")

    @property
    def on_paper(self) -> bool:
        """Both armies are always present, so `mixed` means the table."""
        return self.battles == "paper"
