"""A warband's entry: `warband`, `type`, `start` and `bonus`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adjudicator.core.names import fold, listed, quoted
from adjudicator.core.phrasings import NEW_NAME, OneOf, Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.rulesets.warbands.orders.base import (
    FALLBACKS,
    RANKING,
    WISHING,
    Listing,
    ListPhrasings,
    WarbandOrder,
    location_slots,
    ranked,
)
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View

_BAND = "warband|band|gang|crew|team|mob"
_USUAL_TYPES = """Mercenaries, Mercs, Reiklanders, Reikland Mercenaries, Middenheimers,
Middenheim Mercenaries, Marienburgers, Marienburg Mercenaries, Averlanders, Ostlanders, Kislevites,
Witch Hunters, Sisters of Sigmar, Sisters, Undead, Vampires, Skaven, Clan Eshin, Skaven Clan Eshin,
Possessed, Cult of the Possessed, Cultists, Carnival of Chaos, Beastmen, Beastmen Raiders, Orcs,
Goblins, Night Goblins, Orcs and Goblins, Dwarfs, Dwarves, Dwarf Treasure Hunters, Elves,
Dark Elves, Shadow Warriors, Lizardmen, Amazons, Pirates, Pit Fighters, Norse, Halflings, Ogres,
Bretonnians, Tomb Guardians, Outlaws, Reikland, Middenheim, Marienburg, Dwarf, Orc, Mercenary"""
_TYPES = OneOf(words={name.strip(): name.strip() for name in _USUAL_TYPES.split(",")})
"""A type may be any words. These are known for one with nothing said to show it."""

_NAME = Phrasings(
    "{name}",
    lambda view: {"name": NEW_NAME},
    patterns=(
        f"call|calling|name|naming {_BAND}|them|it|us|ourselves|themselves {{name}}",
        f"{_BAND}? called|named|known_as|name|go_by|goes_by {{name}}",
        f"{_BAND} is|are|be|:|- {{name}}",
        "enter|entering|register|introducing|presenting|sign_up {name}",
    ),
    guesses={"^ we_are|they_are|we_'re|they_'re {name} $": "I took that for its name."},
    harmless=f"{_BAND} they",
)
_PLAYING = "playing|play|running|run|taking|using|bringing|fielding|going_with|they_are|they_'re"
_TYPE = Phrasings(
    "[{type}|{words}]",
    lambda view: {"type": _TYPES, "words": NEW_NAME},
    patterns=(
        f"{_PLAYING}|{_BAND}|type|as {{type}}",
        "^ {type}",
        "enter|entering|entered it|them? as {words}",
        "type is|:|-|= {words}",
    ),
    guesses={"playing|running|fielding {words}": "I took that for its type."},
    harmless=f"{_BAND} they as enter with",
)
_STARTS = (
    "start|starts|starting|begin|begins|beginning|camp|make_camp|set_up|setting_up|base|based"
    "|deploy|put_me|put_us|drop_us|first_choice|1st_choice|home"
)
_START = ListPhrasings(
    "",
    location_slots,
    patterns=(f"{_STARTS} {{names+}}", "{names+} to_start|for_my_start|as_my_start|for_start"),
    details=FALLBACKS,
    harmless=f"{WISHING} at location locations spot place point them off out from with picks they",
)
_BONUSES = "bonus|bonuses|double|doubles|doubled|x_2|2_x|secret|objectives|multiplier"
_BONUS = ListPhrasings(
    "",
    location_slots,
    patterns=(f"{_BONUSES} {{names+}}", f"{{names+}} as|for|are? {_BONUSES}"),
    harmless=f"{_BONUSES} score scoring points picks pick choices ones two 2 spots take 'd",
)


def entry_closed(view: View, own: Warband) -> str | None:
    if own.entered:
        return "Your warband has made its entry, which cannot change now."
    if view.stage is Stage.ORGANISER:
        return f"Entries open once {view.organiser}, the organiser, has chosen bonus locations."
    return None


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class WarbandName(_Wording):
    key = "warband"
    aliases = ("warband name", "name")
    phrasings = _NAME

    def __str__(self) -> str:
        return f"Call the warband {self.words}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [f"Its name. With none, it is called {view.warbands[view.reader].name}."]


@dataclass(frozen=True)
class WarbandType(_Wording):
    key = "type"
    aliases = ("warband type",)
    phrasings = _TYPE

    def __str__(self) -> str:
        return f"Enter it as {self.words}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        known = view.warbands[view.reader].type
        return [f"With none, it is entered as {known}." if known else "Its type, in any words."]


@dataclass(frozen=True)
class Start(Listing):
    key = "start"
    aliases = ("start at", "starting location")
    phrasings = _START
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


@dataclass(frozen=True)
class Bonus(Listing):
    key = "bonus"
    aliases = ("bonus locations", "bonus location")
    phrasings = _BONUS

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
