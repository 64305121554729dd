"""Warbands: a skirmish campaign for the locations of a ruined city."""

from collections.abc import Sequence

from adjudicator.core.charts import Chart
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import GmActions
from adjudicator.core.new_campaign import Initializer
from adjudicator.core.orders import Document, Documents
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table import steps, verdicts
from adjudicator.rulesets.warbands import cautions, template_data, week
from adjudicator.rulesets.warbands.orders import ORDERS
from adjudicator.rulesets.warbands.phases import pairings
from adjudicator.rulesets.warbands.setup import opening_position
from adjudicator.rulesets.warbands.state import State
from adjudicator.rulesets.warbands.views import View, view_of


class Warbands:
    """The rules, as the Ruleset protocol asks for them."""

    state_type = State
    files = ()
    army_keys = ("warband", "type", "rating")
    schedule = (
        {"entry": "7 days", "orders": "2 days"}
        | steps.SCHEDULE
        | {"results": "4 days", "regrouping": "1 day"}
    )
    orders = ORDERS

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        return opening_position(setup), ()

    def step(self, state: State) -> Step | None:
        return week.step(state)

    def view(self, state: State, reader: str, documents: Documents) -> View:
        return view_of(state, reader, documents, pairings.invitations(reader, documents))

    def awaited(self, state: State, documents: Documents) -> Sequence[str]:
        return week.awaited(state, documents)

    def alerts(
        self, state: State, sender: str, before: Documents, after: Documents
    ) -> Sequence[Event]:
        at_table = verdicts.alerts(state.fixtures, sender, before, after)
        return [*pairings.alerts(sender, before, after), *at_table]

    def resolve(
        self, state: State, documents: Documents, dice: Dice
    ) -> tuple[State, Sequence[Event]]:
        return week.resolve(state, documents, dice)

    def cautions(self, view: View, document: Document) -> Sequence[str]:
        return list(cautions.cautions(view, document))

    def describe(self, view: View) -> Json:
        return template_data.describe(view)

    def standings(self, view: View) -> Sequence[Standing]:
        return template_data.standings(view)

    def chart(self, view: View, events: Sequence[Json]) -> Chart:
        return template_data.chart(view, events)

    def rulebook(self, state: State) -> Json:
        return template_data.rulebook(state)

    def bot(self, view: View, dice: Dice) -> str:
        from adjudicator.rulesets.warbands.bot import write_orders

        return write_orders(view, dice)

    def gm_actions(self) -> GmActions[State]:
        from adjudicator.rulesets.warbands.gm import WarbandsGmActions

        return WarbandsGmActions()

    def initializer(self) -> Initializer:
        from adjudicator.rulesets.warbands.new_campaign import WarbandsInitializer

        return WarbandsInitializer()

    def show(self, state: State) -> Json:
        return template_data.show(state)
