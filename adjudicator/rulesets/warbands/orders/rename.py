"""`rename:` a warband that has made its entry."""

import re
from collections.abc import Mapping
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel
from adjudicator.core.phrasings import OneOf
from adjudicator.core.tree import Node, Text
from adjudicator.rulesets.common.rename import BaseRename, rename_phrasings
from adjudicator.rulesets.warbands.orders.base import WarbandOrder
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View


def _own(view: View) -> OneOf:
    """A warband's name is a nickname of its player's."""
    return OneOf([view.reader], {"warband|band|gang|us|my lot|my guys|my lads": view.reader})


@frozen
class Rename(WarbandOrder, BaseRename[View]):
    phrasings = rename_phrasings(_own)

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if not own.entered:
            return 'Your warband has yet to make its entry. Name it with "warband:".'
        return None if view.stage is Stage.ORDERS else "Rename it with next week's orders."

    @classmethod
    def pieces(cls, view: View) -> Names[str]:
        name = view.warbands[view.reader].name
        return Names(
            "your warband", dict.fromkeys([name, "warband", "my warband", view.reader], name)
        )

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        """A player has one warband, so the new name is enough."""
        if not re.search(r" (?:to|as|into|becomes) |->|:", str(entry), re.I):
            entry = Text(entry.line, f"warband to {entry}")
        return super().read(entry, view)

    def names_in_use(self, view: View) -> Mapping[str, str]:
        others = [band for band in view.warbands.values() if band.player != view.reader]
        return (
            {band.name: "another warband" for band in others}
            | {band.type: "a type of warband" for band in others}
            | dict.fromkeys(view.warbands, "a player")
            | dict.fromkeys(view.locations, "a location")
        )

    def foreseen(self, view: View) -> View:
        """No other order names it."""
        return view
