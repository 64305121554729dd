"""Plain answers to the parts of the Ruleset protocol that a small game can do without."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NoReturn, TypeVar

from pydantic_core import to_jsonable_python

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import GmActions
from adjudicator.core.new_campaign import Initializer
from adjudicator.core.orders import Document, Documents
from adjudicator.core.problems import BadFiles, JudgeError, Problem, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json, Ruleset
from adjudicator.core.setup import Setup

S = TypeVar("S")
V = TypeVar("V")


class BasicRuleset(Ruleset[S, V]):
    """One step a turn, with no rulings and no `init`. Its state and views must be dataclasses."""

    files: Sequence[str] = ()
    army_keys: Sequence[str] = ()
    schedule = {"orders": "7 days"}

    def alerts(self, state: S, sender: str, before: Documents, after: Documents) -> Sequence[Event]:
        return ()

    def cautions(self, view: V, document: Document) -> Iterable[str]:
        return ()

    def describe(self, view: V) -> Json:
        return dict(to_jsonable_python(view))

    def show(self, state: S) -> Json:
        return dict(to_jsonable_python(state))

    def rulebook(self, state: S) -> Json:
        return {}

    def gm_actions(self) -> GmActions[S]:
        return _ClosedGmActions(self)

    def initializer(self) -> Initializer:
        raise JudgeError(f"This ruleset has no `init`. Write {CAMPAIGN_FILE} by hand.")


@dataclass(frozen=True)
class _ClosedGmActions(Generic[S, V]):
    ruleset: Ruleset[S, V]
    examples: Sequence[str] = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Refusal("This ruleset takes no rulings. `rollback` can undo a step.")

    rule = withdraw = finish = _refuse

    def revise(self, state: S, old: Setup, new: Setup, dice: Dice) -> tuple[S, Sequence[Event]]:
        if self.ruleset.start(old, dice) != self.ruleset.start(new, dice):
            message = "This ruleset cannot follow that edit in mid-campaign. Undo it."
            raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
        return state, ()

    def armies(self, state: S) -> Sequence[dict[str, str | int]]:
        return ()
