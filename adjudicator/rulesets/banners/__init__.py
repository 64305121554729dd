"""Banners: a fantasy campaign of armies on a map."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents, Order
from adjudicator.core.records import Veteran
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import Setup
from adjudicator.core.steps import Step
from adjudicator.rulesets.banners import cautions, template_data
from adjudicator.rulesets.banners.orders import ORDERS
from adjudicator.rulesets.banners.setup import MAP_FILE, opening_position
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.views import View, view_of
from adjudicator.rulesets.common import table
from adjudicator.rulesets.common.standard_ruleset import StandardRuleset
from adjudicator.rulesets.common.table import steps

if TYPE_CHECKING:
    from adjudicator.core.charts import Chart


class Banners(StandardRuleset[State, View]):
    state_type = State
    files = (MAP_FILE,)
    army_keys = ("race", "losses")
    orders: Sequence[type[Order[View]]] = (*ORDERS, *table.ORDERS)
    view = staticmethod(view_of)
    cautions = staticmethod(cautions.cautions)
    describe = staticmethod(template_data.describe)
    standings = staticmethod(template_data.standings)
    show = staticmethod(template_data.show)

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        return opening_position(setup, dice), ()

    def step(self, state: State) -> Step | None:
        if state.winners is not None:
            return None
        if state.season:
            fixtures, asked = state.season.fixtures, state.season.steps
            return steps.table_step(state.turn, str(state.date), fixtures, asked)
        players = tuple(realm.name for realm in state.living)
        return Step(state.turn, "orders", str(state.date), "orders", players)

    def resolve(
        self, state: State, documents: Documents, dice: Dice
    ) -> tuple[State, Sequence[Event]]:
        from adjudicator.rulesets.banners import season

        return season.resolve(state, documents, dice)

    def chart(self, view: View, events: Sequence[Json]) -> "Chart":
        from adjudicator.rulesets.banners import map_chart

        return map_chart.chart(view, events)

    def veterans(self, view: View) -> Sequence[Veteran]:
        return view.veterans

    def rulebook(self, state: State) -> Json:
        from adjudicator.rulesets.banners import rulebook

        return rulebook.rulebook(state)
