"""The base class of the built-in rulesets, whose battles may be played on the table."""

from collections.abc import Sequence
from typing import TypeVar

from adjudicator.core.events import Event
from adjudicator.core.orders import Documents
from adjudicator.core.ruleset import Ruleset
from adjudicator.rulesets.common.play import GameState
from adjudicator.rulesets.common.table import steps, verdicts

S = TypeVar("S", bound=GameState)
V = TypeVar("V")


class StandardRuleset(Ruleset[S, V]):
    """A subclass imports its bot, GM actions and initializer on use: most commands need none."""

    files: Sequence[str] = ()
    schedule = {"orders": "7 days"} | steps.SCHEDULE

    def awaited(self, state: S, documents: Documents) -> Sequence[str]:
        if state.fixtures:
            return verdicts.awaited(state.fixtures, documents)
        return super().awaited(state, documents)

    def alerts(self, state: S, sender: str, before: Documents, after: Documents) -> Sequence[Event]:
        return list(verdicts.alerts(state.fixtures, sender, before, after))
