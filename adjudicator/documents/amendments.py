"""Changing the orders in force: good orders stand, and each bad one gets its reason."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Cancel, Document, Order, Refused, Slot, vet
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Items, Node, Pairs, is_blank
from adjudicator.documents.keys import KEY_IS_SECRET, holds_key
from adjudicator.documents.phrases import has_fields, is_none

Kind = type[Order[Any]]


@dataclass(frozen=True, eq=False)
class Given:
    """One order's value, as it stands under its key."""

    kind: Kind
    entry: Node
    adds: bool = False
    """It joins the orders in its slot, where a slot may hold several, and replaces none."""


@dataclass
class Amended:
    document: Document = field(default_factory=Document)
    read: dict[Given, Order[Any] | Cancel] = field(default_factory=dict)
    """What each value means, legal or not."""
    refusals: dict[Given, Problem] = field(default_factory=dict)
    spoilt: list[Problem] = field(default_factory=list)
    """For orders that were in force, and no longer stand."""
    views: dict[int, Any] = field(default_factory=dict)
    """The view as each stage began."""

    @property
    def named(self) -> set[Slot]:
        return {order.slot for order in self.read.values()}


def entries_of(node: Node, kind: Kind) -> Iterator[Node]:
    """The value of a key, divided into single orders."""
    if isinstance(node, Items):
        for item in node.items:
            yield from entries_of(item, kind)
    elif isinstance(node, Pairs) and not has_fields(node, kind.fields):
        yield from (Pairs(key.line, ((key, value),)) for key, value in node.pairs)
    elif kind.bare or not is_blank(node):
        yield node


def read_entry(kind: Kind, entry: Node, view: Any) -> Order[Any] | Cancel:
    if is_none(entry) and (fold(str(entry)).rstrip(".") not in kind.negatives or kind.barred(view)):
        return Cancel(kind.key)
    if reason := kind.barred(view):
        raise Refusal(reason)
    return kind.read(entry, view)


def amend(
    standing: Document, given: Sequence[Given], kinds: Sequence[Kind], view: Any, secret: str = ""
) -> Amended:
    """Replace what is named, and keep the rest. An order that is refused replaces nothing.

    `secret` is the writer's key, which no order may put into a name that others will read.
    """
    work = _Amendment(view, secret)
    for stage in sorted({kind.stage for kind in kinds}):
        work.result.views[stage] = work.view
        old = [order for order in standing.orders if order.stage == stage]
        work.settle(old, [new for new in given if new.kind.stage == stage])
    named = work.result.named
    still_refused = [
        old
        for old in standing.refused
        if not any(
            old.key == key and (old.subject in ("", subject) or not subject)
            for key, subject in named
        )
    ]
    refused = (*still_refused, *work.refused)
    work.result.document = replace(standing, orders=tuple(work.orders), refused=refused)
    return work.result


class _Amendment:
    def __init__(self, view: Any, secret: str) -> None:
        self.view, self.secret, self.result = view, secret, Amended()
        self.orders: list[Order[Any]] = []
        self.refused: list[Refused] = []

    def settle(self, old: list[Order[Any]], given: Sequence[Given]) -> None:
        """Settle one stage, and move the view on for the next."""
        for new in given:
            try:
                self.result.read[new] = read_entry(new.kind, new.entry, self.view)
                if self._tells_secret(self.result.read[new]):
                    raise Refusal(KEY_IS_SECRET)
            except Refusal as refusal:
                self._refuse(new, refusal.reason, refusal.line)
        read = {new: self.result.read[new] for new in given if new not in self.result.refusals}
        cancelled = {order.slot for order in read.values() if isinstance(order, Cancel)}
        old = [o for o in old if o.slot not in cancelled and (o.key, "") not in cancelled]
        orders = self._one_a_slot(old, {n: o for n, o in read.items() if isinstance(o, Order)})
        view, verdicts = vet(_merged(old, orders), self.view)
        reasons = {id(order): reason for order, reason in verdicts}
        if illegal := [new for new, order in orders.items() if reasons[id(order)]]:
            for new in illegal:
                self._refuse(new, str(reasons[id(orders.pop(new))]))
            view, verdicts = vet(_merged(old, orders), self.view)
        self.view = view
        for order, reason in verdicts:
            if reason is None:
                self.orders.append(order)
            else:
                self.refused.append(Refused(*order.slot, str(order), reason))
                self.result.spoilt.append(
                    Problem(f"{quoted(str(order))} no longer stands. {reason}")
                )

    def _tells_secret(self, order: Order[Any] | Cancel) -> bool:
        """A GM may have chosen a key that is also a word of the game, which orders need."""
        texts = (value for value in vars(order).values() if isinstance(value, str))
        return (
            bool(self.secret)
            and any(holds_key(text, self.secret) for text in texts)
            and not holds_key(repr(self.view), self.secret)
        )

    def _one_a_slot(
        self, old: list[Order[Any]], orders: Mapping[Given, Order[Any]]
    ) -> dict[Given, Order[Any]]:
        """The first legal order takes a slot, and a form's harmless value yields to any other."""
        real = {order.slot for order in orders.values() if not order.idle}
        holders: dict[Slot, Given] = {}
        kept: dict[Given, Order[Any]] = {}
        for new, order in orders.items():
            if order.idle and order.slot in real:
                continue
            first = holders.setdefault(order.slot, new)
            if first is new or order.repeatable:
                kept[new] = order
            elif orders[first] == order:
                continue
            elif reason := self._fault(orders[first], _merged(old, kept)):
                self._refuse(first, reason)
                del kept[first]
                holders[order.slot], kept[new] = new, order
            else:
                about = f" for {order.subject}" if order.subject else ""
                self._refuse(
                    new,
                    f'Only one "{order.key}" is allowed{about}, and line {first.entry.line} has '
                    "one. Send the one that you want.",
                )
        return kept

    def _fault(self, order: Order[Any], among: Sequence[Order[Any]]) -> str | None:
        """Why it is illegal once those before it have spent their share of any limit."""
        return next(reason for other, reason in vet(among, self.view)[1] if other is order)

    def _refuse(self, new: Given, reason: str, line: int | None = None) -> None:
        key, subject = self.result.read.get(new, Cancel(new.kind.key)).slot
        self.refused.append(
            Refused(key, subject, quoted(f"{new.kind.key}: {new.entry}")[1:-1], reason)
        )
        self.result.refusals[new] = Problem(reason, line or new.entry.line)


def _merged(old: list[Order[Any]], orders: Mapping[Given, Order[Any]]) -> list[Order[Any]]:
    added = {order.slot for new, order in orders.items() if new.adds and order.repeatable}
    replaced = {order.slot for order in orders.values()} - added
    return [order for order in old if order.slot not in replaced] + list(orders.values())
