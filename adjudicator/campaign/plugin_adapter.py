"""`finish` and `seat leave` for a plug-in ruleset that has no GM actions of its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.frozen import frozen
from adjudicator.core.gm_actions import FINISHED, Ruled
from adjudicator.core.orders import Documents
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE, ONLOOKER, Ruleset
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.core.tree import Text

S = TypeVar("S")
Result = tuple[Any, Sequence[Event]]

_TAKE_STATE = ("view", "awaited", "alerts", "rulebook", "show")


@frozen
class Wrapped(Generic[S]):
    """The plug-in's state, with what the GM has done. Until the GM acts, it is stored bare."""

    plugin_state: S
    left: tuple[str, ...] = ()
    finished: bool = False


def _wrap(state: Any) -> Wrapped[Any]:
    return state if isinstance(state, Wrapped) else Wrapped(state)


class PluginAdapter:
    """Stands in for the ruleset, and is its GM actions too.

    The plug-in sees only its own state. To it, a player who has left is one who never writes.
    """

    examples = ()

    def __init__(self, plugin: Ruleset[Any, Any]) -> None:
        self._plugin = plugin
        self.state_type = Wrapped[plugin.state_type] | plugin.state_type  # type: ignore[name-defined]

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._plugin, name)
        if name in _TAKE_STATE:
            return lambda state, *arguments: member(_wrap(state).plugin_state, *arguments)
        return member

    def step(self, state: Any) -> Step | None:
        state = _wrap(state)
        step = None if state.finished else self._plugin.step(state.plugin_state)
        if step is None:
            return None

        def staying(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(name for name in names if name not in state.left)

        return replace(
            step,
            participants=staying(step.participants),
            meetings=tuple(map(staying, step.meetings)),
            onlookers=staying(step.onlookers),
        )

    def resolve(self, state: Any, documents: Documents, dice: Dice) -> Result:
        after, events = self._plugin.resolve(_wrap(state).plugin_state, documents, dice)
        return replace(state, plugin_state=after) if isinstance(state, Wrapped) else after, events

    def standings_in(self, state: Any, reader: str) -> Sequence[Standing]:
        """Where the game's own winners are unknown or gone, the leaders of the rest win."""
        state = _wrap(state)
        rows = [
            replace(row, out=True, won=False) if row.player in state.left else row
            for row in self._plugin.standings_in(state.plugin_state, reader)
        ]
        if not (state.left or state.finished):
            return rows
        rows.sort(key=lambda row: row.player in state.left)
        if self.step(state) or any(row.won for row in rows):
            return rows
        best = next((row.score for row in rows if not row.out), None)
        return [replace(row, won=not row.out and row.score == best) for row in rows]

    def gm_actions(self) -> "PluginAdapter":
        return self

    def rule(self, state: Any, words: Text, dice: Dice) -> Result:
        raise Refusal("This ruleset takes no rulings. `rollback` can undo a step.")

    def withdraw(self, state: Any, player: str, dice: Dice) -> Result:
        if [row.player for row in self.standings_in(state, ONLOOKER) if not row.out] == [player]:
            raise Refusal(f"{player} is the last player. Use `finish`.")
        after = replace(_wrap(state), left=(*_wrap(state).left, player))
        return after, [Ruled(f"{player} has left the campaign", seen_by=EVERYONE)]

    def finish(self, state: Any) -> Result:
        return replace(_wrap(state), finished=True), [Ruled(FINISHED, seen_by=EVERYONE)]

    def revise(self, state: Any, old: Setup, new: Setup, dice: Dice) -> Result:
        if self._plugin.start(old, dice) != self._plugin.start(new, dice):
            message = "This ruleset cannot follow that edit in mid-campaign. Undo it."
            raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
        return state, ()

    def armies(self, state: Any) -> Sequence[dict[str, str | int]]:
        return ()
