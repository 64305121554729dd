"""A warband's entry: `warband`, `type`, `start` and `bonus`."""

from collections.abc import Sequence
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, listed, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.rulesets.warbands.orders.base import RANKING, Listing, WarbandOrder, ranked
from adjudicator.rulesets.warbands.orders.entry_phrasings import PLACES, WARBAND
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View


def entry_closed(view: View, own: Warband) -> str | None:
    if own.entered:
        return "Your warband has made its entry, which cannot change now."
    if view.stage is Stage.ORGANISER:
        return f"Entries open once {view.organiser}, the organiser, has chosen bonus locations."
    return None


@frozen
class _Wording(WarbandOrder):
    words: str

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return entry_closed(view, own)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        words = " ".join(str(entry).split())
        if not fold(words) or len(words) > LONGEST_NAME or not words.isprintable():
            raise Refusal(f"{quoted(words)} will not do. Use 1 to {LONGEST_NAME} plain characters.")
        return cls(words)

    def written(self) -> str:
        return self.words

    @property
    def shown(self) -> str:
        """In quotes, unless its capitals show where it begins and ends."""
        first, *rest = self.words.split()
        words = [first, *(word for word in rest[:-1] if word not in ("of", "the")), *rest[-1:]]
        plain = all(word[0].isupper() and word.replace("'", "").isalpha() for word in words)
        return self.words if plain else f'"{self.words}"'


@frozen
class WarbandName(_Wording):
    key = "warband"
    aliases = ("warband name", "name")
    phrasings = WARBAND

    def __str__(self) -> str:
        return f"Call the warband {self.shown}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [f"Its name. With none, it is called {view.warbands[view.reader].name}."]


@frozen
class WarbandType(_Wording):
    key = "type"
    aliases = ("warband type",)
    phrasings = WARBAND

    def __str__(self) -> str:
        return f"Enter it as {self.shown}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        known = view.warbands[view.reader].type
        return [f"With none, it is entered as {known}." if known else "Its type, in any words."]


@frozen
class Start(Listing):
    key = "start"
    aliases = ("start at", "starting location")
    phrasings = PLACES
    joiner = RANKING

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if closed := entry_closed(view, own):
            return closed
        held = view.held_by(own.player)
        return f"The GM has given you {listed(held)} to start with." if held else None

    def check_name(self, name: str, view: View) -> None:
        if holder := view.holders.get(name):
            raise Refusal(f"{holder} holds {name}. Choose an uncontrolled location.")

    def __str__(self) -> str:
        return f"Start at {ranked(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [f"Where to start, best first, like: {', '.join(view.uncontrolled[:2])}"]


@frozen
class Bonus(Listing):
    key = "bonus"
    aliases = ("bonus locations", "bonus location")
    phrasings = PLACES

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if own.player == view.organiser and view.stage is Stage.ORGANISER:
            return None
        if closed := entry_closed(view, own):
            return closed
        if own.bonus and own.player == view.organiser:
            return "As the organiser you chose your bonus locations first, and cannot change them."
        return "The GM has already entered your bonus locations." if own.bonus else None

    def check(self, view: View) -> View:
        view, most = super().check(view), view.rules.bonus_locations
        if (count := len(view.listed[self.key])) > most:
            raise Refusal(f"That makes {count} bonus locations. Choose {most}.")
        return view

    def __str__(self) -> str:
        return f"Score a bonus for {listed(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        rules = view.rules
        return [
            f"Any {rules.bonus_locations}, in secret, with commas between. Each scores "
            f"x{rules.bonus_multiplier} if you hold it at the end."
        ]
