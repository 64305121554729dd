"""Turning a submission into the orders in force: good orders stand and bad ones are listed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Cancel, Document, Order, Refused, Slot, vet
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text, is_blank
from adjudicator.documents.phrases import has_fields, is_none, suggests
from adjudicator.documents.sections import Doubt, Sections, lacks_key, read_sections
from adjudicator.documents.vocabulary import Vocabulary, labelled

V = TypeVar("V")

MOST_ORDERS = 300
MOST_DOUBTS = 50


@dataclass(frozen=True)
class Amended:
    document: Document
    problems: tuple[Problem, ...]
    """One for each order refused."""


def split(text: str, kinds: Sequence[type[Order[Any]]], *, chatty: bool = False) -> Sections:
    """The sections of a document in a ruleset that has these kinds of order."""
    sections = read_sections(text, Vocabulary.of(kinds), chatty=chatty)
    if sum(1 for _ in _entries(sections, kinds)) > MOST_ORDERS:
        return Sections([], [Problem(f"This is over the limit of {MOST_ORDERS} orders.")])
    return sections


def clarified(sections: Sections, kinds: Sequence[type[Order[V]]], view: V) -> Sections:
    """Settle each doubtful line by whether it reads as an order for this player."""
    by_key = {kind.key: kind for kind in kinds}
    values, problems, remarks = [*sections.values], [*sections.problems], [*sections.remarks]
    for doubt in sections.doubts[:MOST_DOUBTS]:
        if doubt.key not in by_key or not _is_order(doubt, by_key[doubt.key], view):
            continue
        if doubt.misspelt and doubt.objection in remarks:
            problems.append(doubt.objection)
        elif not doubt.misspelt:
            values.append((doubt.key, doubt.entry))
            problems = [problem for problem in problems if problem != doubt.objection]
        remarks = [remark for remark in remarks if remark != doubt.objection]
    taken = {entry.line for _, entry in values}
    strays = [stray for stray in sections.strays if stray.line not in taken]
    for key, stray in _about_subjects(strays, kinds, view):
        problems = [problem for problem in problems if problem.line != stray.line]
        remarks = [remark for remark in remarks if remark.line != stray.line]
        if labelled(stray.text):
            values.append((key, stray))
        else:
            problems.append(Problem(lacks_key(key), stray.line))
    values.sort(key=lambda value: value[1].line)
    return Sections(values, problems, remarks, comments=sections.comments)


def _about_subjects(
    strays: Sequence[Text], kinds: Sequence[type[Order[V]]], view: V
) -> Iterator[tuple[str, Text]]:
    """Lines such as `Sun Host: Oakvale`, each with the only key that the form has it under."""
    forms = [(kind, kind.form((), view)) for kind in kinds if strays and not kind.barred(view)]
    subjects = [
        (fold(str(name)), kind)
        for kind, form in forms
        if isinstance(form, dict)
        for name in form
        if name not in kind.fields
    ]
    mentions = (stray for stray in strays if any(name in fold(stray.text) for name, _ in subjects))
    for stray in islice(mentions, MOST_DOUBTS):
        words = fold(stray.text)
        # A sentence that only mentions the name must read without a slip, as one that follows does.
        keys = {
            kind.key
            for name, kind in subjects
            if name in words
            and _is_order(Doubt(kind.key, stray, None, not words.startswith(name)), kind, view)
        }
        if len(keys) == 1:
            yield keys.pop(), stray


def _is_order(doubt: Doubt, kind: type[Order[V]], view: V) -> bool:
    entry = next(_divided(doubt.entry, kind), None)
    if entry is None or kind.barred(view):
        return False
    try:
        order = kind.read(entry, view)
    except Refusal as refusal:
        # A near miss of a name, or a bare word that needs a number, is an order with a problem.
        return not doubt.follows and (is_blank(entry) or suggests(refusal.reason))
    # Only where there may be several: a signature under `alliance:` is not a second ally.
    return not doubt.follows or kind.repeatable or bool(order.subject)


def amend(
    standing: Document, sections: Sections, kinds: Sequence[type[Order[V]]], view: V
) -> Amended:
    """Replace what the sections name, and keep the rest of `standing`.

    An order that is refused replaces nothing.
    """
    work = _Amendment(view)
    entries = list(_entries(sections, kinds))
    for stage in sorted({kind.stage for kind in kinds}):
        work.settle(
            [order for order in standing.orders if order.stage == stage],
            [(kind, entry) for kind, entry in entries if kind.stage == stage],
        )
    still_refused = [
        old
        for old in standing.refused
        if not any(
            old.key == key and (old.subject in ("", subject) or not subject)
            for key, subject in work.named
        )
    ]
    return Amended(
        replace(standing, orders=tuple(work.orders), refused=(*still_refused, *work.refused)),
        tuple(sorted(work.problems, key=lambda problem: problem.line or 0)),
    )


def _entries(
    sections: Sections, kinds: Sequence[type[Order[V]]]
) -> Iterator[tuple[type[Order[V]], Node]]:
    by_key = {kind.key: kind for kind in kinds}
    for key, value in sections.values:
        if key in by_key:
            yield from ((by_key[key], entry) for entry in _divided(value, by_key[key]))


def _divided(node: Node, kind: type[Order[V]]) -> Iterator[Node]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _divided(item, kind)
    elif isinstance(node, Pairs) and not has_fields(node, kind.fields):
        yield from (Pairs(key.line, ((key, value),)) for key, value in node.pairs)
    elif kind.bare or not is_blank(node):
        yield node


@dataclass(frozen=True)
class _Given(Generic[V]):
    order: Order[V]
    entry: Node


class _Amendment(Generic[V]):
    def __init__(self, view: V) -> None:
        self.view = view
        self.orders: list[Order[V]] = []
        self.refused: list[Refused] = []
        self.problems: list[Problem] = []
        self.named: set[Slot] = set()

    def settle(self, old: list[Order[V]], entries: list[tuple[type[Order[V]], Node]]) -> None:
        """Settle one stage, and move the view on for the next."""
        given, cancelled = self._read(entries)
        old = [o for o in old if o.slot not in cancelled and (o.key, "") not in cancelled]
        given = self._one_a_slot(given)
        reasons = {id(order): why for order, why in vet(_merged(old, given), self.view)[1]}
        for new in given:
            if reason := reasons[id(new.order)]:
                self._refuse(new.order.key, new.order.slot, new.entry, Refusal(reason))
        legal = [new for new in given if not reasons[id(new.order)]]
        self.view, verdicts = vet(_merged(old, legal), self.view)
        for order, reason in verdicts:
            if reason is None:
                self.orders.append(order)
            else:
                self.refused.append(Refused(*order.slot, str(order), reason))
                self.problems.append(Problem(f"{quoted(str(order))} no longer stands. {reason}"))

    def _read(
        self, entries: list[tuple[type[Order[V]], Node]]
    ) -> tuple[list[_Given[V]], set[Slot]]:
        given, cancelled = [], set()
        for kind, entry in entries:
            try:
                order = Cancel(kind.key) if is_none(entry) else self._read_one(kind, entry)
            except Refusal as refusal:
                self._refuse(kind.key, (kind.key, ""), entry, refusal)
                continue
            self.named.add(order.slot)
            if isinstance(order, Cancel):
                cancelled.add(order.slot)
            else:
                given.append(_Given(order, entry))
        return given, cancelled

    def _read_one(self, kind: type[Order[V]], entry: Node) -> Order[V] | Cancel:
        if reason := kind.barred(self.view):
            raise Refusal(reason)
        return kind.read(entry, self.view)

    def _one_a_slot(self, given: list[_Given[V]]) -> list[_Given[V]]:
        real = {new.order.slot for new in given if not new.order.idle}
        firsts: dict[Slot, _Given[V]] = {}
        kept = []
        for new in given:
            if new.order.idle and new.order.slot in real:
                continue
            first = firsts.setdefault(new.order.slot, new)
            if first is new or new.order.repeatable:
                kept.append(new)
            elif first.order != new.order:
                about = f" for {new.order.subject}" if new.order.subject else ""
                reason = (
                    f'Only one "{new.order.key}" is allowed{about}, and line '
                    f"{first.entry.line} has one. Send the one that you want."
                )
                self._refuse(new.order.key, new.order.slot, new.entry, Refusal(reason))
        return kept

    def _refuse(self, key: str, slot: Slot, entry: Node, refusal: Refusal) -> None:
        typed = quoted(f"{key}: {entry}")[1:-1]
        self.refused.append(Refused(*slot, typed, refusal.reason))
        self.problems.append(Problem(refusal.reason, refusal.line or entry.line))


def _merged(old: list[Order[V]], given: list[_Given[V]]) -> list[Order[V]]:
    replaced = {new.order.slot for new in given}
    return [order for order in old if order.slot not in replaced] + [new.order for new in given]
