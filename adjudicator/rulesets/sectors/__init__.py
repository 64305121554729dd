"""Sectors: a far-future campaign of armies on hexagonal tiles."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.core.records import Veteran
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.standard_ruleset import StandardRuleset
from adjudicator.rulesets.common.table import steps
from adjudicator.rulesets.common.table.alerts import battle_alerts
from adjudicator.rulesets.sectors import cautions, map_chart, season, tallies, template_data
from adjudicator.rulesets.sectors.orders import ORDERS
from adjudicator.rulesets.sectors.setup import MAP_FILE, opening_position
from adjudicator.rulesets.sectors.state import State
from adjudicator.rulesets.sectors.views import View, view_of


class Sectors(StandardRuleset[State, View]):
    state_type = State
    files = (MAP_FILE,)
    army_keys = ("faction", "race", "arena")
    orders = ORDERS
    start = staticmethod(opening_position)
    view = staticmethod(view_of)
    resolve = staticmethod(season.resolve)
    cautions = staticmethod(cautions.cautions)
    describe = staticmethod(template_data.describe)
    chart = staticmethod(map_chart.chart)
    rulebook = staticmethod(template_data.rulebook)
    show = staticmethod(template_data.show)

    def step(self, state: State) -> Step | None:
        if state.winners is not None:
            return None
        if fixtures := state.season.fixtures:
            return steps.table_step(state.turn, state.title, fixtures, state.season.steps)
        return Step(state.turn, "orders", state.title, "orders", tuple(state.asked))

    def alerts(
        self, state: State, sender: str, before: Documents, after: Documents
    ) -> Sequence[Event]:
        told = []
        for alert in battle_alerts(state.season.fixtures, sender, before, after, state.rules):
            if alert.claim:
                claim, figures = tallies.in_words(alert.claim, state.season.battle(alert.battle))
                alert = replace(alert, claim=claim, in_words=alert.in_words + figures)
            told.append(alert)
        return told

    def standings(self, view: View) -> Sequence[Standing]:
        return template_data.standings(view.state)

    def veterans(self, view: View) -> Sequence[Veteran]:
        return [one for player in view.state.players.values() for one in player.veterans]
