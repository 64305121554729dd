"""The second check of orders that were accepted, since a GM's ruling may have spoilt them."""

from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from adjudicator.core.orders import Document, Refused, vet

V = TypeVar("V")


def recheck(document: Document, view: V) -> tuple[Document, V]:
    """The orders that are still legal, and the view as they leave it.

    The new document's `refused` has only the orders that this check refuses.
    """
    view, verdicts = vet((order for order in document.orders if order.rechecked), view)
    spoilt = {id(order): Refused(*order.slot, str(order), why) for order, why in verdicts if why}
    legal = (order for order in document.orders if id(order) not in spoilt)
    orders = tuple(sorted(legal, key=attrgetter("stage")))
    return replace(document, orders=orders, refused=tuple(spoilt.values())), view
