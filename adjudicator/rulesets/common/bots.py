"""Helpers for bots: building a document of legal orders, and answering table battles."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document, Order
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.rulesets.common.table.answers import Confirm, Paper
from adjudicator.rulesets.common.table.rulings import Ruling

T = TypeVar("T")
V = TypeVar("V")


class Draft(Generic[V]):
    """One bot's document, as it is written. Orders must be offered stage by stage."""

    def __init__(self, view: V, dice: Dice, player: str) -> None:
        self.view = view
        """As the orders taken so far leave it."""
        self.opening = view
        """As it was when the latest order's stage began."""
        self.orders: list[Order[V]] = []
        self._dice, self._label = dice, f"bot/{player}"

    def offer(self, order: Order[V]) -> bool:
        """Take the order if the judge would."""
        stage = self.orders[-1].stage if self.orders else 0
        assert order.stage >= stage, f"{order} comes too late to be checked"
        opening = self.view if order.stage > stage else self.opening
        taken = not order.repeatable and any(old.slot == order.slot for old in self.orders)
        if taken or order.barred(opening):
            return False
        try:
            self.view = order.check(self.view)
        except Refusal:
            return False
        self.opening = opening
        self.orders.append(order)
        return True

    def first(self, orders: Iterable[Order[V]]) -> bool:
        """Take the first of these that is legal."""
        return any(map(self.offer, orders))

    def roll(self, label: str, sides: int) -> int:
        return self._dice.face(f"{self._label}/{label}", 0, sides)

    def chance(self, label: str, percent: int) -> bool:
        return self.roll(label, 100) <= percent

    def shuffled(self, label: str, things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
        return self._dice.shuffled(f"{self._label}/{label}", things, name)

    def document(self) -> Document:
        return Document(tuple(self.orders))


def answer_battles(draft: Draft[Any], confirm: type[Confirm] = Confirm) -> None:
    """A bot cannot play a game, so it accepts any report and otherwise leaves it to the dice."""
    table = draft.view.table
    for fixture in table.to_play:
        kind = confirm if fixture.against(table.reader) else Paper
        draft.offer(kind.about(fixture, table.reader, Text(0, "")))
    for fixture in table.to_rule:
        draft.offer(Ruling.of(fixture, Text(0, "paper")))
