"""A ruleset played in memory, with no ledger, clock or mail."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.orders import Document
from adjudicator.core.problems import Problem
from adjudicator.core.ruleset import Ruleset
from adjudicator.core.steps import Step
from adjudicator.documents.forms import as_text


@dataclass
class Sandbox:
    ruleset: Ruleset[Any, Any]
    state: Any
    documents: dict[str, Document] = field(default_factory=dict)

    @property
    def step(self) -> Step | None:
        return self.ruleset.step(self.state)

    @property
    def awaited(self) -> Sequence[str]:
        return self.ruleset.awaited(self.state, self.documents)

    def view(self, name: str) -> Any:
        return self.ruleset.view(self.state, name, self.documents)

    def submit(self, name: str, orders: Document | str) -> list[Problem]:
        """Amend a participant's orders, as a short text in exact form would.

        A bot has checked its document, so with nothing to amend it is taken as it is.
        """
        if isinstance(orders, Document) and name not in self.documents:
            self.documents[name] = orders
            return []
        from adjudicator.documents.reader import fates
        from adjudicator.documents.reader.context import Context
        from adjudicator.documents.reader.layout import lay_out

        kinds, standing = self.ruleset.orders, self.documents.get(name, Document())
        context = Context(kinds, self.view(name), standing)
        outcome = fates.read(lay_out(as_text(orders), kinds, exact=True), context)
        self.documents[name] = outcome.document or standing
        return outcome.problems

    def resolve(self, dice: Dice) -> Sequence[Event]:
        self.state, events = self.ruleset.resolve(self.state, self.documents, dice)
        self.documents = {}
        return events
