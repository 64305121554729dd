"""What all of a season's orders share."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import ClassVar

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Order
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.banners.views import View


class Stage(IntEnum):
    """Orders are checked in the sequence in which the season carries them out."""

    POLICY = 0
    MERGE = 1
    FORM = 2
    TRANSFER = 3
    DETACH = 4
    SPEND = 5
    """Moves and purchases, which compete for gold and picks in the order written."""
    FORESEE = 6


@frozen
class SeasonOrder(Order[View]):
    racial: ClassVar[bool] = False
    """Only a race that lists its key may give it."""

    @classmethod
    def barred(cls, view: View) -> str | None:
        if view.realm.capital is None:
            return "You have no realm to give orders to."
        if view.table.fixtures:
            return "This season's orders are closed while its battles are fought."
        if cls.racial and cls.key not in view.race.orders:
            races = listed(view.races.giving(cls.key)) or "other races"
            return f'"{cls.key}" is for {races} only.'
        return cls.impossible(view)

    @classmethod
    def impossible(cls, view: View) -> str | None:
        """Why this realm, as it stands, has no use for the order."""
        return None


@contextmanager
def near_misses(entry: Node, names: Names[str]) -> Iterator[None]:
    """For an order that may be a name alone: a misspelt one gets "did you mean"."""
    try:
        yield
    except Refusal:
        if names.nearest(str(entry)):
            raise Refusal(names.complaint(str(entry)), entry.line) from None
        raise


def check_adjacent(view: View, start: str, place: str, who: str) -> None:
    neighbours = view.board.borders[start]
    if place not in neighbours:
        raise Refusal(
            f"{place} is not next to {start}, where {who} stands. "
            f"Choose {listed(neighbours, 'or')}."
        )


def check_owned(view: View, place: str) -> None:
    if view.owners.get(place) != view.realm.name:
        raise Refusal(f"{place} is not yours. Choose {listed(view.own_lands[:12], 'or')}.")
