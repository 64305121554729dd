"""`abandon:` give up other locations, in secret, to raise a control score."""

from collections.abc import Sequence
from dataclasses import dataclass

from adjudicator.core.names import listed
from adjudicator.core.problems import Refusal
from adjudicator.rulesets.warbands.orders.base import Listing
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View


@dataclass(frozen=True)
class Abandon(Listing):
    key = "abandon"
    aliases = ("regroup", "give up")

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if view.stage is Stage.REGROUPING and view.contest:
            return None
        return "Locations are abandoned only to regroup, after your game for a held location."

    def check_name(self, name: str, view: View) -> None:
        assert view.contest
        spare = view.spare(view.reader, view.contest)
        fix = f"Choose from {listed(spare)}." if spare else "You have nothing to give up."
        if view.holders.get(name) != view.reader:
            raise Refusal(f"You do not hold {name}, so you cannot abandon it. {fix}")
        if name not in spare:
            raise Refusal(f"{name} is the location at stake, and only others can go. {fix}")

    def __str__(self) -> str:
        return f"Abandon {listed(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        assert view.contest
        if spare := view.spare(view.reader, view.contest):
            return [f"Any of these, lost whatever comes of it: {', '.join(spare)}"]
        return ["You hold nothing else, so you need not answer."]
