"""Proposals: making one from an order, and taking one up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from adjudicator.core.names import quoted
from adjudicator.core.orders import Document, Order
from adjudicator.documents.amendments import Given
from adjudicator.documents.forms import as_yaml
from adjudicator.documents.reader.context import Context, Question
from adjudicator.documents.reader.layout import lay_out


def to_give(order: Order[Any], drops: Iterable[Order[Any]], why: str) -> Question:
    exact = as_yaml({order.key: order.written()})
    return Question(str(order), exact, drops=tuple(map(str, drops)), slots=(order.slot,), why=why)


def to_cancel(order: Order[Any], why: str) -> Question:
    return Question(
        f"Cancel {quoted(str(order))}", "", drops=(str(order),), slots=(order.slot,), why=why
    )


def take_up(
    document: Document, question: Question, text: str, context: Context
) -> tuple[Document, Sequence[Order[Any]], str]:
    """The orders after `text`, which is its yes or no; those that it gave; and any fault.

    It is read and checked afresh, and must still mean what it did when it was asked.
    """
    kept = list(document.orders)
    for words in question.drops:
        kept = _without_one(kept, words)
    given = [
        Given(k.given.kind, k.given.entry, adds=True)
        for k in lay_out(text, context.kinds, exact=True).keyed
    ]
    after = context.amend(replace(document, orders=tuple(kept)), given)
    orders = [order for order in after.read.values() if isinstance(order, Order)]
    if faults := [*after.refusals.values(), *after.spoilt]:
        return document, (), faults[0].message
    if question.is_proposal and any(str(order) != question.words for order in orders):
        return document, (), "Things have changed since it was proposed. Write it again."
    return after.document, orders, ""


def _without_one(orders: list[Order[Any]], words: str) -> list[Order[Any]]:
    at = next((at for at, order in enumerate(orders) if str(order) == words), len(orders))
    return orders[:at] + orders[at + 1 :]
