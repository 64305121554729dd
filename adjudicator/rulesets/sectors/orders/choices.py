"""`tiles:` are wishes for the draft, and `withdraw:` is a standing choice."""

import re
from collections.abc import Iterator, Sequence
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Cancel
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import each
from adjudicator.rulesets.sectors.orders.base import SeasonOrder
from adjudicator.rulesets.sectors.phrasings.choices import WISH, WITHDRAW
from adjudicator.rulesets.sectors.pieces import Withdrawal
from adjudicator.rulesets.sectors.views import View

_WITHDRAWALS = Names(
    "a time to withdraw",
    {choice.value: choice for choice in Withdrawal}
    | dict.fromkeys(
        ("outnumbered", "when outnumbered", "only if outnumbered"), Withdrawal.OUTNUMBERED
    ),
)


def _apart(text: str, names: Names[str]) -> Iterator[str]:
    """The tiles in "A then B", "A or B", "A > B" or "A B"."""
    for piece in [text] if names.get(text) else re.split(r"\b(?:then|or)\b|-?>", text, flags=re.I):
        words = piece.split()
        yield from words if all(map(names.get, words)) and not names.get(piece) else [piece.strip()]


@frozen
class Wish(SeasonOrder):
    key = "tiles"
    phrasings = WISH
    aliases = ("tile", "wishes", "wish", "capital")
    repeatable = at_set_up = True

    tiles: tuple[str, ...]

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return "Your starting tiles are settled." if view.me.capital else None

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        names = view.tile_names
        tiles = dict.fromkeys(
            names.find(text, item.line)
            for item in each(entry, names)
            for text in _apart(item.text, names)
        )
        return cls(tuple(tiles)) if tiles else Cancel(cls.key)

    def written(self) -> str:
        return ", ".join(self.tiles)

    def __str__(self) -> str:
        return f"Ask for {', then '.join(self.tiles)}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [
            "The tiles that you want, best first, with commas between. The first free one on the "
            "edge of the map becomes your capital, and three more must join it. Name spares."
        ]


@frozen
class Withdraw(SeasonOrder):
    key = "withdraw"
    phrasings = WITHDRAW
    aliases = ("withdrawal",)

    when: Withdrawal

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        when = _WITHDRAWALS.find(str(entry).rstrip("."), entry.line)
        return Cancel(cls.key) if when is view.me.withdrawal else cls(when)

    def written(self) -> str:
        return self.when.value

    def __str__(self) -> str:
        return f"Withdraw from a fight for an unowned tile: {self.when}"

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> str:
        return orders[0].written() if orders else view.me.withdrawal.value

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Give way if a rival enters the same unowned tile: {listed(Withdrawal, 'or')}."]
