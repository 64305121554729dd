"""The tests that a conditional may make."""

import re
from typing import Literal

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import match
from adjudicator.rulesets.banners.orders.move import GOES
from adjudicator.rulesets.banners.picks import PICKS
from adjudicator.rulesets.banners.views import View

ANYONE = "anyone"
GOLD = "gold"

Kind = Literal["moves", "more", "castle", "banner"]

_NOBODY = "nobody"
_IN = "in|at territory? {place}"
_THAN = "than in? territory? {than}"
_FIND = "there|I|we? is|are|will|do? be|find?"
_HOSTILE = "a|an|any? hostile|enemy? banner|banners|army|enemy"
_HAS = "territory? {place} does? has|have|offers|offer|contains"
_PATTERNS: dict[Kind, tuple[str, ...]] = {
    "moves": (
        f"opponent? {{realm}} does|do|will|is? {GOES}|moving|enter|enters to|into? "
        "territory? {place}",
    ),
    "more": (
        f"{_FIND} more {{pick}} picks? {_IN}",
        f"{_FIND} more {{pick}} picks? {_IN} {_THAN}",
        f"{_HAS} more {{pick}} picks?",
        f"{_HAS} more {{pick}} picks? {_THAN}",
    ),
    "castle": (f"{_FIND} a|any? castle is|stands? {_IN}", f"{_HAS} a|any? castle"),
    "banner": (f"{_FIND} {_HOSTILE} is|are|stands? {_IN}", f"{_HAS} {_HOSTILE}"),
}
_NEGATION = re.compile(
    r"(?<![\w'])(?:not|no(?! one)|unless)(?![\w'])|(?<=[a-z])n['\u2019]t\b", re.I
)
_JOINER = re.compile(r"\b(and|or|else|otherwise)\b", re.I)


@frozen
class Condition:
    kind: Kind
    place: str
    about: str | None = None
    """The realm that moves, or what there is more of."""
    than: str | None = None
    negated: bool = False

    def __str__(self) -> str:
        match self.kind:
            case "moves" if self.about == ANYONE:
                return f"{_NOBODY if self.negated else ANYONE} moves to {self.place}"
            case "moves":
                return (
                    f"{self.about} {'does not move' if self.negated else 'moves'} to {self.place}"
                )
            case "more":
                than = f" than {self.than}" if self.than else ""
                return f"{self.place} has {'no ' * self.negated}more {self.about}{than}"
            case _:
                return f"there is {'no' if self.negated else 'a'} {self.kind} in {self.place}"


def read_condition(node: Node, view: View) -> Condition:
    """The words are tried as they stand first, since a name may have "no" or "and" in it."""
    text = re.sub(r"^if\s+", "", str(node), flags=re.I).replace("\u2019", "'")
    text = re.sub(r"\bthere's\b", "there is", text, flags=re.I).replace("won't", "will not")
    readings = [(text, False)] + [
        (text[: word.start()] + text[word.end() :], True) for word in _NEGATION.finditer(text[:200])
    ]
    for words, negated in readings[:3]:
        for kind in _PATTERNS:
            try:
                return _condition(kind, Text(node.line, words), negated, view)
            except Refusal:
                continue
    if joiner := _JOINER.search(text):
        raise Refusal(f'A conditional has one simple test, with no "{joiner[1]}".', node.line)
    words = readings[min(1, len(readings) - 1)][0]
    named = (kind for kind in _PATTERNS if kind in words.lower())
    return _condition(next(named, "moves"), Text(node.line, words), False, view)


def _condition(kind: Kind, words: Text, negated: bool, view: View) -> Condition:
    # For a realm with an ally, "an enemy" is not the same as anyone.
    enemy = () if view.realm.ally else ("an enemy", "the enemy")
    anyone = dict.fromkeys((ANYONE, "anybody", "someone", "somebody", *enemy), ANYONE)
    nobody = dict.fromkeys((_NOBODY, "no one"), _NOBODY)
    found = match(
        words,
        _PATTERNS[kind],
        f"anyone moves to {view.realm.capital}",
        realm=Names("a realm", {name: name for name in view.realms} | anyone | nobody),
        pick=_Offers(),
        place=view.territory_names,
        than=view.territory_names,
    )
    about = found.get("realm") or found.get("pick")
    if about == _NOBODY:
        about, negated = ANYONE, not negated
    return Condition(kind, found["place"], about, found.get("than"), negated)


class _Offers:
    """A slot for what a territory offers: a kind of pick, or gold."""

    def get(self, text: str) -> str | None:
        pick = PICKS.get(text)
        return pick.value if pick else GOLD if fold(text) == GOLD else None

    def complaint(self, text: str) -> str:
        return PICKS.complaint(text)
