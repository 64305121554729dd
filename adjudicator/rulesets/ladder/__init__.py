"""Ladder: a monthly campaign of challenges for territory cards, with no map."""

from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents, Order
from adjudicator.core.records import Veteran
from adjudicator.core.setup import Setup
from adjudicator.rulesets.common.standard_ruleset import StandardRuleset
from adjudicator.rulesets.ladder import cautions, month, steps, template_data
from adjudicator.rulesets.ladder.orders import ORDERS
from adjudicator.rulesets.ladder.orders.further import offers
from adjudicator.rulesets.ladder.phases import further
from adjudicator.rulesets.ladder.setup import opening
from adjudicator.rulesets.ladder.state import State
from adjudicator.rulesets.ladder.views import View, view_of


class Ladder(StandardRuleset[State, View]):
    state_type = State
    army_keys = ("race",)
    schedule = steps.SCHEDULE
    orders: Sequence[type[Order[View]]] = ORDERS
    step = staticmethod(steps.step)
    awaited = staticmethod(steps.awaited)
    resolve = staticmethod(month.resolve)
    cautions = staticmethod(cautions.cautions)
    describe = staticmethod(template_data.describe)
    standings = staticmethod(template_data.standings)
    chart = staticmethod(template_data.chart)
    rulebook = staticmethod(template_data.rulebook)
    show = staticmethod(template_data.show)

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        play = opening(setup, dice)
        return play.state, play.events

    def view(self, state: State, reader: str, documents: Documents) -> View:
        return view_of(state, reader, documents, offers(documents))

    def alerts(
        self, state: State, sender: str, before: Documents, after: Documents
    ) -> Sequence[Event]:
        at_table = super().alerts(state, sender, before, after)
        return [*at_table, *further.alerts(sender, before, after)]

    def veterans(self, view: View) -> Sequence[Veteran]:
        generals = view.public.generals.values()
        return [Veteran(g.name, g.name, "general", g.record) for g in generals if g.record]
