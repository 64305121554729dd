"""The numbers under `rules:`. A campaign keeps those that it started with."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from adjudicator.core.names import Names
from adjudicator.documents.models import Percent, Whole, one_of
from adjudicator.rulesets.banners.dates import SEASONS
from adjudicator.rulesets.common.odds import TableRules
from adjudicator.rulesets.common.paper import Share

Positive = Annotated[Whole, Field(ge=1)]
Face = Annotated[int, Field(ge=1, le=7)]
"""What a D6 must show. 7 is never."""
Armies = Literal["lists", "points"]
ARMIES = Names.of("a way to keep armies", get_args(Armies))
Capitals = Literal["ring", "cluster"]
CAPITALS = Names.of("a way to place capitals", get_args(Capitals))


class Rules(TableRules):
    fog: bool = Field(True, description="With false, everything but orders is shown to everyone")
    years: Annotated[int, Field(ge=1, le=100)] = Field(5, description="The campaign's last year")
    victory_share: Share = Field(50, description="% of the map's total size that wins at once")
    capitals: Annotated[Capitals, one_of(CAPITALS)] = Field(
        "cluster", description="On a map that the judge draws. A ring is fairer"
    )

    armies: Annotated[Armies, one_of(ARMIES)] | None = Field(
        None, description="A banner is lists of models, or characters and troop points"
    )
    """None is lists too, but with starting armies that are mostly core troops, however many."""
    starting_points: Whole = Field(1500, description="The army of a realm that states none")
    banner_points: Whole = Field(1000, description="The points that a new banner needs")

    forced_march_losses: Share = Field(10, description="% lost on a forced march")
    winter_losses: Share = Field(20, description="% lost by marching in winter")
    sea_losses: Share = Field(5, description="% lost at sea, for each pip of a D6")
    cut_off_losses: Share = Field(25, description="% of models lost by a banner that is cut off")

    natives: Percent = Field(150, description="A neutral territory's defenders, as % of its size")
    defensive_force: Percent = Field(100, description="An owned one's, as % of its size")
    defender_points: Annotated[Whole, Field(ge=5)] = Field(
        20, description="Points a model of either"
    )
    conquest: Percent = Field(100, description="Troop points needed to conquer, as % of size")
    siege_defence: Percent = Field(200, description="A castle's defenders score this % on paper")
    winner_returns_on: Face = Field(3, description="D6 for a winner's removed model to return")
    others_return_on: Face = Field(4, description="The same, for anyone else")
    spoils: Share = Field(25, description="% of their points that slaves and the risen are worth")
    core_share: Share = Field(50, description="% of troop points that have a core troops' bonus")

    income: Percent = Field(75, description="% of its size that a territory pays each spring")
    plunder: Percent = Field(75, description="% of its size that it pays its conqueror")
    raids_a_year: Annotated[int, Field(ge=1, le=4)] = Field(
        4, description="The seasons, from spring, in which raiders raid"
    )
    upkeep: Share = Field(5, description="% of its points that a banner costs in winter")
    friendly_prize: Whole = Field(0, description="Gold to a friendly's winner, and half to others")
    castle_cost: Whole = Field(1000, description="The gold that a castle costs")
    castle_seasons: Positive = Field(4, description="The seasons that it takes")

    pseudoscout_points: Positive = Field(10, description="The price of a pseudoscout")
    scouting_chance: Whole = Field(2, description="% chance of success for each point of scouts")
    scouting_cap: Share = Field(95, description="The best % chance that scouts can have")

    last_stand_odds: Percent = Field(300, description="Attackers as % of defenders: Last Stand")
    mist_on: Face = Field(4, description="D6 for a spring battle to be Armies in the Mist")
    slow_muster_points: Whole = Field(3000, description="A side this large makes a Slow Muster")
    large_battle_points: Whole = Field(2000, description="An army this large adds terrain")
    terrain_pieces: Whole = Field(3, description="Pieces placed by each side; one more if large")

    @property
    def in_points(self) -> bool:
        return self.armies == "points"

    @property
    def raid_seasons(self) -> tuple[str, ...]:
        return SEASONS[: self.raids_a_year]


def share(percent: int, whole: int) -> int:
    """Percentages round down, to whole points or gold."""
    return whole * percent // 100
