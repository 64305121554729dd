"""`conditional:` the Lizardmen's one if-then."""

import re
from dataclasses import dataclass
from typing import Any, Self

from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import fields, has_fields
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.orders.conditions import Condition, read_condition
from adjudicator.rulesets.banners.orders.move import Move, moves_several
from adjudicator.rulesets.banners.views import View

_OTHERWISE = re.compile(r"\b(else|otherwise)\b", re.I)
_ELSE = "A conditional has no else. If its test is false, the banner follows its ordinary move."


@dataclass(frozen=True)
class Conditional(SeasonOrder):
    key = "conditional"
    aliases = ("condition", "conditionals")
    fields = ("if", "then")
    stage = Stage.FORESEE
    racial = True

    omen: Condition
    """The ledger stores it under this name."""
    move: Move

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return Move.impossible(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        refusals = []
        for test, then in _halves(entry, view):
            try:
                omen = read_condition(test, view)
                return cls(omen, _replacement(then, omen, view))
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def check(self, view: View) -> View:
        if self.omen.kind == "moves" and self.omen.about == view.realm.name:
            raise Refusal("You know your own orders. Name another realm, or anyone.")
        self.move.check(view)
        return view

    def written(self) -> dict[str, Any]:
        return {"if": str(self.omen), "then": self.move.written()}

    def __str__(self) -> str:
        unsaid = self.omen.kind == "more" and not self.omen.than
        return f"If {self.omen}{' than its ordinary destination' * unsaid}, {self.move}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [
            f"Like: {_example(view)}",
            "Other tests: castle in X, banner in X, more special in X",
        ]


def _example(view: View) -> str:
    banner = view.banners[0]
    return f"if anyone moves to {banner.at} then {banner.name} holds"


def _halves(entry: Node, view: View) -> list[tuple[Node, Node]]:
    """The ways to divide it into a test and a move: at "then", a comma, a colon or a later "if"."""
    if has_fields(entry, Conditional.fields):
        if any(_OTHERWISE.fullmatch(key.text) for key, _ in entry.pairs):
            raise Refusal(_ELSE, entry.line)
        found = fields(entry, Conditional.fields)
        return [(found["if"], found["then"])]
    text, line = str(entry), entry.line
    splits = (re.split(mark, text, maxsplit=1, flags=re.I) for mark in (r"\bthen\b", "[,:]"))
    halves: list[tuple[Node, Node]] = [
        (Text(line, parts[0].strip(" ,")), Text(line, parts[1].strip(" ,:")))
        for parts in splits
        if len(parts) == 2
    ]
    if late := re.fullmatch(r"(.+?),? ((?:if|unless) .+)", text, re.I):
        halves.append((Text(line, late[2]), Text(line, late[1])))
    if not halves:
        raise Refusal(f'A conditional needs its "then". Write it like "{_example(view)}".', line)
    return halves


def _replacement(node: Node, omen: Condition, view: View) -> Move:
    """The words are tried as they stand first, since a name may have "there" or "else" in it."""
    text = str(node)
    try:
        move = Move.read(node, view)
    except Refusal:
        if _OTHERWISE.search(text):
            raise Refusal(_ELSE, node.line) from None
        if moves_several(node, view):
            raise Refusal("A conditional changes the move of one banner only.", node.line) from None
        text = re.sub(r",? instead\b.*", "", text, flags=re.I)
        text = re.sub(r"\b(there|it)\.?$", lambda _: omen.place, text, flags=re.I)
        move = Move.read(Text(node.line, text), view)
    if not isinstance(move, Move):
        raise Refusal('After "then", give a banner and a territory, or hold.', node.line)
    return move
