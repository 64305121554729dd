"""`choose:` the one starting territory that is not rolled for."""

from dataclasses import dataclass
from typing import Self

from adjudicator.core.names import listed
from adjudicator.core.orders import Order
from adjudicator.core.tree import Node
from adjudicator.rulesets.ladder.orders.base import card
from adjudicator.rulesets.ladder.territories import KINDS, TERRITORIES
from adjudicator.rulesets.ladder.views import View


@dataclass(frozen=True)
class Choose(Order[View]):
    key = "choose"
    aliases = ("choice", "third", "territory")

    territory: str

    @classmethod
    def barred(cls, view: View) -> str | None:
        if view.general and view.general.choosing:
            return None
        return "You have no starting territory left to choose."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(card(entry, TERRITORIES))

    def written(self) -> str:
        return self.territory

    def __str__(self) -> str:
        return f"You choose the {self.territory}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"One of {listed(KINDS, 'or')}. With none, it is rolled for."]
