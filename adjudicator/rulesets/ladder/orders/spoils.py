"""Take or roll: said after a result, or with `spoils:` for any win in the month."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, Self, TypeVar

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.phrasings import OneOf, Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Pairs, Text, is_blank
from adjudicator.documents.phrases import is_none
from adjudicator.rulesets.common.table.answers import Confirm
from adjudicator.rulesets.common.table.fixtures import Answer, AtTable
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.ladder.orders.base import out_of_turn
from adjudicator.rulesets.ladder.orders.terms import CARDS, PICKS
from adjudicator.rulesets.ladder.orders.told import TOLD
from adjudicator.rulesets.ladder.state import Asking
from adjudicator.rulesets.ladder.views import View

T = TypeVar("T")


class Pick(StrEnum):
    TAKE = "take"
    ROLL = "roll"

    @property
    def in_words(self) -> str:
        return "take the stake" if self is Pick.TAKE else "roll for a new territory"


_PICKS = Names("a way to claim spoils", {p.value: p for p in Pick} | {"random": Pick.ROLL})
_ALONE = re.compile(
    r"(?:[0-9]+\.[0-9]+\W*)?(?:i )?(\w+)(?: (?:their|his|her|for) .*| the stake)?[.!]?", re.I
)
_LAST = re.compile(r"[ ,;.]{0,3}\b(?:and )?(?:i |spoils:? )?(take|roll)s?\W{0,3}$", re.I)
_IF_WON = "if|should|when|whenever|any_time|every_time|assuming"
_IF_WON += " i|we|you do? win|beat_him|beat_her|beat_them|get_the_win"
_SHORT = ("take|taking pick=take", "rather? roll|rolling for_it? pick=roll")
_PHRASINGS = Phrasings(
    "{pick}",
    lambda view: {"won": CARDS, "named": OneOf([rival.name for rival in view.rivals])},
    patterns=(
        *PICKS,
        *(f"{_IF_WON} {pick}" for pick in (*PICKS, *_SHORT)),
        *(f"{pick} {_IF_WON}" for pick in (*PICKS, *_SHORT)),
    ),
    harmless="'d",
)


@frozen
class Spoils(Order[View]):
    key = "spoils"
    phrasings = _PHRASINGS

    pick: Pick

    @classmethod
    def barred(cls, view: View) -> str | None:
        """On paper there is no result to say it with, so it goes with the challenge."""
        step = Asking.ORDERS if view.public.rules.on_paper else Asking.RESULTS
        return out_of_turn(cls.key, step, view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        """A battle's number before the word, or a prize after it, changes nothing."""
        said = _ALONE.fullmatch(str(entry))
        return cls(_PICKS.find(said[1] if said else str(entry)))

    def written(self) -> str:
        return self.pick.value

    def __str__(self) -> str:
        return f"If you win this month, you {self.pick.in_words}"

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        return cls.spell(orders) if orders else Pick.TAKE.value

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return ["If you win: take their stake, or roll for a new territory."]


def with_pick(entry: Node, read: Callable[[Node], T]) -> tuple[T, Pick | None]:
    """Read a result that may end in take or roll, unless that word is part of a name."""
    rest, pick = _divided(entry)
    if pick and isinstance(rest, Text):
        try:
            return read(entry), None
        except Refusal:
            pass
    return read(rest), pick


def _divided(entry: Node) -> tuple[Node, Pick | None]:
    if isinstance(entry, Pairs):
        said = [value for key, value in entry.pairs if fold(key.text) == Spoils.key]
        rest = replace(entry, pairs=tuple(p for p in entry.pairs if fold(p[0].text) != Spoils.key))
        if said:
            unsaid = is_blank(said[-1]) or is_none(said[-1])
            return rest, None if unsaid else _PICKS.find(str(said[-1]), said[-1].line)
        (key, value), *others = entry.pairs
        if others:
            return entry, None
        if isinstance(value, Pairs) and value.pairs:
            under, pick = _divided(value)
            return replace(entry, pairs=((key, under),)), pick
    if last := _LAST.search(str(entry)):
        return Text(entry.line, str(entry)[: last.start()]), Pick(last[1].lower())
    return entry, None


def and_pick(pick: Pick | None) -> str:
    return f"; for a win, you {pick.in_words}" if pick else ""


@frozen
class Report(Result):
    phrasings = TOLD

    pick: Pick | None = None

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self | Cancel:
        read = super().read
        order, pick = with_pick(entry, lambda node: read(node, view))
        return order if isinstance(order, Cancel) else replace(order, pick=pick)

    def written(self) -> dict[str, Any]:
        return super().written() | ({Spoils.key: self.pick.value} if self.pick else {})

    def __str__(self) -> str:
        return super().__str__() + and_pick(self.pick)


@frozen
class Agree(Confirm):
    pick: Pick | None = None

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Answer | Cancel:
        read = super().read
        order, pick = with_pick(entry, lambda node: read(node, view))
        if isinstance(order, Result):
            return Report(**vars(order), pick=pick)
        return replace(order, pick=pick) if isinstance(order, Agree) else order

    def written(self) -> str:
        return f"{self.battle}, {self.pick}" if self.pick else self.battle

    def __str__(self) -> str:
        return super().__str__() + and_pick(self.pick)
