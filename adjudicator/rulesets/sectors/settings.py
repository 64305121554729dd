"""The numbers under `rules:`, and the game's own, which no campaign changes."""

from typing import Annotated

from pydantic import Field

from adjudicator.documents.models import Whole
from adjudicator.rulesets.common.odds import TableRules
from adjudicator.rulesets.common.paper import Share

STARTING_TILES = 4
STARTING_POINTS = 1500
SMALLEST_ARMY = 500
LARGEST_ARMY = 1000
DESTROYED_AT = 100
POINTS_A_TOKEN = 50
DEFENCE_POINTS = 500
BREACH_ON = 5
BOMBARDMENT_PRICE = 10


class Rules(TableRules):
    seasons: Annotated[int, Field(ge=1, le=200)] = Field(12, description="The last season")
    victory_share: Annotated[Share, Field(ge=1)] = Field(
        50, description="% of the tiles that wins at once"
    )

    most_named_heroes: Annotated[int, Field(ge=1, le=10)] = Field(
        4, description="The named heroes that one army may hold"
    )

    defence_line_points: Whole = Field(50, description="What a rough defence is worth on paper")
    gunship_points: Whole = Field(50, description="The same, for a gunship")
    wraithguard_points: Whole = Field(160, description="The same, for five Wraithguard")
    reavers_points: Whole = Field(65, description="The same, for three Reavers")
    chapel_points: Whole = Field(100, description="The same, for a chapel")
    spawn_points: Whole = Field(40, description="The same, for a Chaos Spawn")
    fury_points: Whole = Field(25, description="The same, for a shrine's re-rolls")

    points_a_vehicle: Annotated[Whole, Field(ge=50)] = Field(
        250, description="On paper, a force has a vehicle for each so many points"
    )
    heroes_an_army: Annotated[int, Field(ge=0, le=5)] = Field(
        1, description="On paper, the heroes without a name in each army"
    )
