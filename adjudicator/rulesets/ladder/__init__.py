"""Ladder: a monthly campaign of challenges for territory cards, with no map."""

from collections.abc import Sequence

from adjudicator.core.charts import Chart
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import GmActions
from adjudicator.core.new_campaign import Initializer
from adjudicator.core.orders import Document, Documents, Order
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.ladder import cautions, month, steps, template_data
from adjudicator.rulesets.ladder.orders import ORDERS
from adjudicator.rulesets.ladder.orders.further import offers
from adjudicator.rulesets.ladder.phases import further
from adjudicator.rulesets.ladder.setup import opening
from adjudicator.rulesets.ladder.state import State
from adjudicator.rulesets.ladder.views import View, view_of


class Ladder:
    """The rules, as the Ruleset protocol asks for them."""

    state_type = State
    files = ()
    army_keys = ("race",)
    schedule = steps.SCHEDULE
    orders: Sequence[type[Order[View]]] = ORDERS

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        play = opening(setup, dice)
        return play.state, play.events

    def step(self, state: State) -> Step | None:
        return steps.step(state)

    def view(self, state: State, reader: str, documents: Documents) -> View:
        return view_of(state, reader, documents, offers(documents))

    def awaited(self, state: State, documents: Documents) -> Sequence[str]:
        return steps.awaited(state, documents)

    def alerts(
        self, state: State, sender: str, before: Documents, after: Documents
    ) -> Sequence[Event]:
        at_table = verdicts.alerts(
            state.month.waiting if state.month else [], sender, before, after
        )
        return [*at_table, *further.alerts(sender, before, after)]

    def resolve(
        self, state: State, documents: Documents, dice: Dice
    ) -> tuple[State, Sequence[Event]]:
        return month.resolve(state, documents, dice)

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
        from adjudicator.rulesets.ladder.bot import write_orders

        return write_orders(view, dice)

    def gm_actions(self) -> GmActions[State]:
        from adjudicator.rulesets.ladder.gm import LadderGmActions

        return LadderGmActions()

    def initializer(self) -> Initializer:
        from adjudicator.rulesets.ladder.new_campaign import LadderInitializer

        return LadderInitializer()

    def show(self, state: State) -> Json:
        return template_data.show(state)
