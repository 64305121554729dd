"""`conditional:` the Lizardmen's one if-then."""

import re
from dataclasses import dataclass
from typing import Any, Self

from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.documents.phrases import fields, has_fields
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.orders.move import GOES, HOLDS, Move
from adjudicator.rulesets.banners.orders.omens import Omen, read_omen
from adjudicator.rulesets.banners.views import View

_ELSE = "A conditional has no else. If its test is false, the banner follows its ordinary move."


@dataclass(frozen=True)
class Conditional(SeasonOrder):
    key = "conditional"
    aliases = ("condition", "conditionals")
    fields = ("if", "then")
    stage = Stage.FORESEE
    racial = True

    omen: Omen
    move: Move

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return Move.impossible(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        test, then = _halves(entry, view)
        omen = read_omen(test, view)
        return cls(omen, _replacement(then, omen, view))

    def check(self, view: View) -> View:
        if self.omen.kind == "moves" and self.omen.about == view.realm.name:
            raise Refusal("You know your own orders. Name another realm, or anyone.")
        self.move.check(view)
        return view

    def written(self) -> dict[str, Any]:
        return {"if": str(self.omen), "then": self.move.written()}

    def __str__(self) -> str:
        return f"If {self.omen}, {self.move}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        banner = view.banners[0]
        return [
            f"Like: if anyone moves to {banner.at} then {banner.name} holds",
            "Other tests: castle in X, banner in X, more special in X",
        ]


def _halves(entry: Node, view: View) -> tuple[Node, Node]:
    if has_fields(entry, Conditional.fields):
        if any(key.text.lower() in ("else", "otherwise") for key, _ in entry.pairs):
            raise Refusal(_ELSE, entry.line)
        found = fields(entry, Conditional.fields)
        return found["if"], found["then"]
    text = str(entry)
    divide = re.search(r"\bthen\b[,:]?", text, re.I) or re.search(",", text)
    if not divide:
        banner = view.banners[0]
        example = f"if anyone moves to {banner.at} then {banner.name} holds"
        raise Refusal(f'A conditional needs its "then". Write it like "{example}".', entry.line)
    test, then = text[: divide.start()].rstrip(" ,"), text[divide.end() :].strip()
    return Text(entry.line, test), Text(entry.line, then)


def _replacement(node: Node, omen: Omen, view: View) -> Move:
    try:
        move = Move.read(_first_person(node, omen, view), view)
    except Refusal:
        if re.search(r"\b(else|otherwise)\b", str(node), re.I):
            raise Refusal(_ELSE, node.line) from None
        several = (
            node.pairs if isinstance(node, Pairs) else node.items if isinstance(node, Items) else ()
        )
        if len(several) > 1:
            raise Refusal("A conditional changes the move of one banner only.", node.line) from None
        raise
    if not isinstance(move, Move):
        raise Refusal('After "then", give a banner and a territory, or hold.', node.line)
    return move


def _first_person(node: Node, omen: Omen, view: View) -> Node:
    """`I will stay here` and `I go there instead` are plain enough from a realm of one banner."""
    said = re.fullmatch(
        rf"(?:I|we)(?: will)? ((?:{GOES}|{HOLDS})\b.*?)(?: instead\b.*)?", str(node), re.I
    )
    if not said:
        return node
    if len(view.banners) > 1:
        raise Refusal('You have several banners. After "then", name the one.', node.line)
    words = re.sub(r"\bthere\b\.?$", lambda _: f"to {omen.place}", said[1])
    return Text(node.line, f"{view.banners[0].name} {words}")
