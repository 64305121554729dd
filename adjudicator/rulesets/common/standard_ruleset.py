"""The base class of the built-in rulesets, whose battles may be played on the table."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, TypeVar, cast

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import GmActions
from adjudicator.core.orders import Document, Documents
from adjudicator.core.phrasings import Said
from adjudicator.core.ruleset import Ruleset
from adjudicator.core.table_games import GameSize
from adjudicator.core.upgrades import Upgrades
from adjudicator.rulesets.common.play import GameState
from adjudicator.rulesets.common.table import remarks, steps, verdicts
from adjudicator.rulesets.common.table.alerts import battle_alerts
from adjudicator.rulesets.common.table.fixtures import Table, with_claims
from adjudicator.rulesets.common.table.prospects import prospects

if TYPE_CHECKING:
    from adjudicator.core.new_campaign import Initializer
    from adjudicator.core.report_outline import Outline

S = TypeVar("S", bound=GameState)
V = TypeVar("V")


class StandardRuleset(Ruleset[S, V]):
    """Five modules of a subclass's package are imported on use, since most commands need few.

    They are `bot`, with `write_orders`; `gm`, with `Actions`; `new_campaign`, with `Starter`;
    `upgrades`, with `declared`; and `report_sections`, with `join_events` and `add_sections`.
    """

    files: Sequence[str] = ()
    schedule = {"orders": "7 days"} | steps.SCHEDULE

    def awaited(self, state: S, documents: Documents) -> Sequence[str]:
        if state.fixtures:
            return verdicts.awaited(state.fixtures, documents)
        return super().awaited(state, documents)

    def agreed_proposals(self, state: S, name: str, documents: Documents) -> Sequence[str]:
        return verdicts.agreed_proposals(state.fixtures, name, documents)

    def is_reported(self, state: S, battle: str, documents: Documents) -> bool:
        heard = with_claims([f for f in state.fixtures if f.number == battle], documents)
        return any(claim.outcome for fixture in heard for claim in fixture.claims)

    def late_reasons(self, state: S, name: str, said: Sequence[Said]) -> dict[str, list[str]]:
        return remarks.late_reasons(said, Table(name, tuple(state.fixtures)))

    def prospects(self, state: S, name: str, documents: Documents) -> Mapping[str, Sequence[str]]:
        is_referee = any(fixture.mailed_to == name for fixture in state.fixtures)
        remedy = self._module("gm").Actions.losses_ruling if is_referee else ""
        return prospects(state.fixtures, name, documents, remedy)

    def alerts(self, state: S, sender: str, before: Documents, after: Documents) -> Sequence[Event]:
        return list(battle_alerts(state.fixtures, sender, before, after, state.rules))

    def game_sizes(self, state: S) -> Sequence[GameSize]:
        return [GameSize(max(f.points), f.odds) for f in state.fixtures if f.is_open and f.odds]

    def join_events(self, outline: "Outline") -> None:
        self._module("report_sections").join_events(outline)

    def add_sections(self, outline: "Outline", view: V) -> None:
        self._module("report_sections").add_sections(outline, view)

    def bot(self, view: V, dice: Dice) -> Document:
        return cast(Document, self._module("bot").write_orders(view, dice))

    def gm_actions(self) -> GmActions[S]:
        return cast(GmActions[S], self._module("gm").Actions())

    def initializer(self) -> "Initializer":
        return cast("Initializer", self._module("new_campaign").Starter())

    def upgrades(self) -> Upgrades:
        return cast(Upgrades, self._module("upgrades").declared())

    def _module(self, name: str) -> ModuleType:
        return import_module(f"{type(self).__module__}.{name}")
