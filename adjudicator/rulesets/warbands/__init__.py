"""Warbands: a skirmish campaign for the locations of a ruined city."""

from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.core.records import Veteran
from adjudicator.core.setup import Setup
from adjudicator.rulesets.common.standard_ruleset import StandardRuleset
from adjudicator.rulesets.common.table import steps
from adjudicator.rulesets.warbands import cautions, template_data, week
from adjudicator.rulesets.warbands.orders import ORDERS
from adjudicator.rulesets.warbands.phases import pairings
from adjudicator.rulesets.warbands.rating_alerts import rating_alerts
from adjudicator.rulesets.warbands.setup import opening_position
from adjudicator.rulesets.warbands.state import State
from adjudicator.rulesets.warbands.views import View, view_of


class Warbands(StandardRuleset[State, View]):
    state_type = State
    army_keys = ("type", "warband", "rating")
    schedule = (
        {"entry": "7 days", "orders": "2 days"}
        | steps.SCHEDULE
        | {"results": "4 days", "regrouping": "1 day"}
    )
    orders = ORDERS
    step = staticmethod(week.step)
    resolve = staticmethod(week.resolve)
    cautions = staticmethod(cautions.cautions)
    describe = staticmethod(template_data.describe)
    standings = staticmethod(template_data.standings)
    chart = staticmethod(template_data.chart)
    rulebook = staticmethod(template_data.rulebook)
    show = staticmethod(template_data.show)

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        return opening_position(setup), ()

    def view(self, state: State, reader: str, documents: Documents) -> View:
        return view_of(state, reader, documents, pairings.invitations(reader, documents))

    def alerts(
        self, state: State, sender: str, before: Documents, after: Documents
    ) -> Sequence[Event]:
        at_table = super().alerts(state, sender, before, after)
        ratings = rating_alerts(state, sender, before, after)
        return [*pairings.alerts(sender, before, after), *at_table, *ratings]

    def veterans(self, view: View) -> Sequence[Veteran]:
        bands = view.warbands.values()
        return [Veteran(b.player, b.name, "warband", b.record) for b in bands if b.record]
