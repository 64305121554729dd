"""`abandon:` give up other locations, in secret, to raise a control score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adjudicator.core.names import fold, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.warbands.orders.base import Listing
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View

_ALL = ("all", "everything", "everything else")


@dataclass(frozen=True)
class Abandon(Listing):
    key = "abandon"
    aliases = ("regroup", "give up")

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if view.stage is not Stage.REGROUPING or view.contest is None:
            return "Locations are abandoned only to regroup, after your game for a held location."
        return None

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if fold(str(entry)) in _ALL and not cls.choices(view).get(str(entry)) and _spare(view):
            return cls(tuple(_spare(view)))
        return super().read(entry, view)

    def check_name(self, name: str, view: View) -> None:
        spare = _spare(view)
        fix = f"Choose from {listed(spare)}." if spare else "You have nothing to give up."
        if view.holders.get(name) != view.reader:
            raise Refusal(f"You do not hold {name}, so you cannot abandon it. {fix}")
        if name not in spare:
            raise Refusal(f"{name} is the location at stake, and only others can go. {fix}")

    def __str__(self) -> str:
        return f"Abandon {listed(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [f"Any of these, lost whatever comes of it: {', '.join(_spare(view))}"]


def _spare(view: View) -> list[str]:
    assert view.contest
    return view.spare(view.reader, view.contest)
