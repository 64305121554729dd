"""`conditional:` the Lizardmen's one if-then."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import fields, has_fields
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.orders.conditions import Condition, read_condition
from adjudicator.rulesets.banners.orders.move import (
    MARCH_DETAILS,
    MARCH_WORDS,
    MARCHES,
    STAYS,
    Move,
    march_slots,
    moves_several,
)
from adjudicator.rulesets.banners.picks import PICKS
from adjudicator.rulesets.banners.views import View

_OTHERWISE = re.compile(r"\b(else|otherwise)\b", re.I)
_ELSE = "A conditional has no else. If its test is false, the banner follows its ordinary move."
_NOT = "not|no|never"
_ARMY = "banner|banners|army|enemy|enemies|troops"
_TESTS = {
    f"{{realm}} {_NOT}= {MARCHES}|comes|come|turns_up|shows_up {{where}}": "moves",
    f"there {_NOT}= castle in|at {{where}}": "castle",
    f"{_NOT}= castle in|at {{where}}": "castle",
    f"{{where}} has|have|does {_NOT}= castle": "castle",
    f"there? {_NOT}= {_ARMY} in|at {{where}}": "banner",
    f"{{where}} has|have|does {_NOT}= {_ARMY}": "banner",
    f"{{where}} {_NOT}= occupied|defended": "banner",
    f"{{where}} has|have|does {_NOT}= more {{pick}}": "more",
    f"there? {_NOT}= more {{pick}} in|at {{where}}": "more",
}
_IFS = [
    f"{opening} {test.replace(f'{_NOT}= ', denial)} test={kind}"
    for test, kind in _TESTS.items()
    for opening, denial in (
        ("if|should|when|in_case", ""),
        ("if", f"{_NOT} negated=not "),
        ("unless negated=not", ""),
    )
]
_EXCEPTIONS = [
    f"unless {test.replace(f'{_NOT}= ', '')} in_which_case test={kind}"
    for test, kind in _TESTS.items()
]
"""After an ordinary move, "unless ... in which case" is an "if"."""
_THENS = (
    f"{{banner~}} {MARCHES}|to|into|->|: {{place}}",
    f"{MARCHES} {{banner}} to|into|on {{place}}",
    f"{{banner~}} {STAYS} hold=hold",
    f"{STAYS} {{banner}} hold=hold",
)


def _slots(view: View) -> Slots:
    anyone = {
        "anyone|anybody|someone|somebody|enemy|any enemy": "anyone",
        "nobody|no one": "nobody",
    }
    picks = {spelling: spelling for spelling in (*PICKS.spellings, "gold")}
    return {
        **march_slots(view),
        "realm": replace(slots.rivals(view), words=anyone, pronouns="he|she|they"),
        "where": slots.places(view),
        "than": slots.places(view),
        "pick": OneOf(words=picks),
    }


@frozen
class _Phrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        """Each kind of test has its own exact form."""
        for clause in clauses:
            test = _EXACT.get(clause.one("test") or "")
            exact = f"if {test} then {{banner}} [to {{place}}] [via {{via}}] [{{hold}}]"
            yield from Phrasings(exact, self.slots, ()).spell([clause], view)


_EXACT = {
    "moves": "{realm} [does {negated}] move to {where}",
    "castle": "there is [{negated}] a castle in {where}",
    "banner": "there is [{negated}] a banner in {where}",
    "more": "{where} has [{negated}] more {pick} [than {than}]",
}
_PHRASINGS = _Phrasings(
    "",
    _slots,
    patterns=[
        *(f"{test} {then}" for test in (*_EXCEPTIONS, *_IFS) for then in _THENS),
        *(f"{then} {test}" for test in _IFS for then in _THENS),
    ],
    details=(
        *MARCH_DETAILS,
        "for|using|use|as? prophecy|priest|conditional thing|order|vision?",
        "than in? {than}",
        "than its ordinary destination",
    ),
    harmless=f"{MARCH_WORDS} does hostile enemy any picks already {MARCHES}",
)


@frozen
class Conditional(SeasonOrder):
    key = "conditional"
    aliases = ("condition", "conditionals")
    fields = ("if", "then")
    stage = Stage.FORESEE
    racial = True
    phrasings = _PHRASINGS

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
