"""Orders. Each kind is one class that reads, checks, spells and explains itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from itertools import groupby
from operator import attrgetter
from typing import Any, ClassVar, Generic, Self, TypeVar

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node

V = TypeVar("V")
K = TypeVar("K")

Slot = tuple[str, str]
"""A key and a subject. Later mail replaces the orders in the slots that it names."""


@frozen
class Cancel:
    """`none`: withdraw one subject's order, or every order under the key."""

    key: str
    subject: str = ""

    @property
    def slot(self) -> Slot:
        return self.key, self.subject


@frozen
class Order(ABC, Generic[V]):
    """An order sees its player's view and nothing else, so no reason can leak a secret."""

    key: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    fields: ClassVar[tuple[str, ...]] = ()
    """A mapping with these keys is one order. Any other mapping is an order for each pair."""
    stage: ClassVar[int] = 0
    """Lower stages are read first, so that later ones can name what they create."""
    repeatable: ClassVar[bool] = False
    """Whether one slot may hold several orders."""
    bare: ClassVar[bool] = False
    """Whether the key alone, with no colon or value, is an order."""
    negatives: ClassVar[tuple[str, ...]] = ()
    """Words such as "nothing" that are values of this order. Under other keys they withdraw."""
    phrasings: ClassVar[Phrasings | None] = None
    """How it is put in a sentence. With none, a sentence must give its key and then its value."""
    rechecked: ClassVar[bool] = True
    """Whether it is checked again when the step is played. A battle report is not."""
    note: ClassVar[str] = ""
    """A rule that is easily missed, for the receipt of a mail that gives such an order."""

    @classmethod
    def barred(cls, view: V) -> str | None:
        """Why this player can give no such order now. A barred kind is left off the form.

        It is asked once, of the view as its stage begins.
        """
        return None

    @classmethod
    @abstractmethod
    def read(cls, entry: Node, view: V) -> "Order[V] | Cancel":
        """Understand one entry, or raise Refusal."""

    def check(self, view: V) -> V:
        """Raise Refusal if the order is illegal.

        Otherwise return the view that later orders are checked against: the
        gold spent, the new banner formed. The given view is not changed.
        """
        return view

    @property
    def subject(self) -> str:
        """The banner or battle that the order is about, if amendments go one subject at a time."""
        return ""

    @property
    def slot(self) -> Slot:
        return self.key, self.subject

    @property
    def topic(self) -> object:
        """What tells it from the others in a slot that holds several: its first field."""
        return next((getattr(self, field.name) for field in fields(self)), None)

    @property
    def idle(self) -> bool:
        """True for a form's harmless value, which yields to a real order typed beside it."""
        return False

    def is_void(self, view: V) -> bool:
        """Whether it answers another player's word that has since changed, and so does nothing."""
        return False

    @abstractmethod
    def written(self) -> Any:
        """The order as it stands under its key in an orders file."""

    @abstractmethod
    def __str__(self) -> str:
        """The order in plain words, with no full stop."""

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> Any:
        """The value of the key that holds these orders."""
        values = [order.written() for order in orders]
        return values if len(values) > 1 else values[0]

    @classmethod
    def form(cls, orders: Sequence[Self], view: V) -> Any:
        """The key's value on the form: these orders, and harmless values for the rest."""
        return cls.spell(orders) if orders else "none"

    @classmethod
    def hints(cls, view: V) -> Sequence[str]:
        """Comments for the form, above the key."""
        return ()


@frozen
class Refused:
    """An order that was not accepted. It is kept so that the report can account for it."""

    key: str
    subject: str
    order: str
    reason: str


@frozen
class Remark:
    """A sentence about a battle that did not become an order, or the reason for a dispute."""

    subject: str
    """The battle's number."""
    words: str
    """As written, with keys removed. Only the writer and a referee may read them."""
    explains: bool = False
    """It stands behind an answer in force, so it raises no doubt of its own."""


@frozen
class Document:
    """One participant's orders in force for one step."""

    orders: tuple[Order[Any], ...] = ()
    refused: tuple[Refused, ...] = ()
    remarks: tuple[Remark, ...] = ()
    proposed: tuple[Order[Any], ...] = ()
    """Results put to their writer and not in force. Each one's sentence is among `remarks`."""
    displaced: tuple[str, ...] = ()
    """The orders that the last change withdrew without naming them, by their words."""

    @property
    def sent(self) -> bool:
        """False if it holds only remarks and proposals. An empty one is "nothing this turn"."""
        return bool(self.orders or self.refused) or not (self.remarks or self.proposed)

    def of(self, kind: type[K]) -> list[K]:
        return [order for order in self.orders if isinstance(order, kind)]


Documents = Mapping[str, Document]

_stage = attrgetter("stage")


def vet(orders: Iterable[Order[V]], view: V) -> tuple[V, list[tuple[Order[V], str | None]]]:
    """Check orders stage by stage, and within a stage in the order written.

    Returns the view after the legal ones, and each order with the reason against it, if any.
    """
    verdicts: list[tuple[Order[V], str | None]] = []
    for _, stage in groupby(sorted(orders, key=_stage), _stage):
        staged = list(stage)
        bars = {kind: kind.barred(view) for kind in {type(order) for order in staged}}
        for order in staged:
            reason = bars[type(order)]
            if reason is None:
                try:
                    view = order.check(view)
                except Refusal as refusal:
                    reason = refusal.reason
            verdicts.append((order, reason))
    return view, verdicts
