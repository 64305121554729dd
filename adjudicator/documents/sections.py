"""Reading an orders document key by key, so that broken YAML costs only the key it is under."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, pairwise

from adjudicator.core.names import fold, quoted
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Node, Pairs, Text
from adjudicator.documents.compose import LimitPassed, compose
from adjudicator.documents.mending import as_typed, value_of
from adjudicator.documents.passages import Passage, cut
from adjudicator.documents.text import plain_lines, refuse_oversize, straightened
from adjudicator.documents.vocabulary import (
    Vocabulary,
    form_spans,
    is_comment,
    is_contact,
    is_talk,
    labelled,
)

MOST_PASSAGES = 1000


@dataclass(frozen=True)
class Doubt:
    """A line that is an order only if the names that the player knows make it one."""

    key: str
    entry: Node
    objection: Problem | None
    """What was said against it, and is withdrawn if it reads as an order."""
    follows: bool = False
    """It has no key of its own, and would be one more of the order above it."""
    misspelt: bool = False
    """Its key is a near miss. That is never acted on, but it shows that the line is not chat."""


@dataclass
class Sections:
    values: list[tuple[str, Node]] = field(default_factory=list)
    """Each key, properly spelt, with its value. A key may come more than once."""
    problems: list[Problem] = field(default_factory=list)
    """What could not be read."""
    remarks: list[Problem] = field(default_factory=list)
    """What was passed over as chat, but had the look of an order."""
    doubts: list[Doubt] = field(default_factory=list)
    strays: list[Text] = field(default_factory=list)
    """Lines under no key. One that has a name from the form may be an order even so."""
    comments: list[Text] = field(default_factory=list)

    def last(self, key: str) -> Node | None:
        return dict(self.values).get(key)


def read_sections(text: str, vocabulary: Vocabulary, *, chatty: bool = False) -> Sections:
    """`chatty` text may have anything round its orders. One past a limit has no values."""
    try:
        refuse_oversize(text)
        lines = plain_lines(straightened(text))
        if next((line for line in lines if line), "").startswith("{"):
            return _braced(lines, vocabulary)
        passages = list(islice(cut(lines, vocabulary), MOST_PASSAGES + 1))
        if len(passages) > MOST_PASSAGES:
            raise Refusal(f"This is over the limit of {MOST_PASSAGES:,} lines. Shorten it.")
        return _Reader(lines, passages, vocabulary, chatty).read()
    except Refusal as refusal:
        return Sections([], [Problem(refusal.reason, refusal.line)])


def lacks_key(key: str) -> str:
    """What is said of a line that may have been meant as an order of this kind."""
    return f'This was not read as an order. If it is one, begin it with "{key}:".'


def _braced(lines: list[str], vocabulary: Vocabulary) -> Sections:
    """A program may write its orders as JSON."""
    sections, root = Sections(), compose(lines)
    for key, value in root.pairs[:MOST_PASSAGES] if isinstance(root, Pairs) else ():
        if name := vocabulary.keys.get(key.text):
            sections.values.append((name, value))
        else:
            sections.problems.append(Problem(vocabulary.keys.complaint(key.text), key.line))
    return sections


class _Reader:
    def __init__(
        self, lines: list[str], passages: list[Passage], vocabulary: Vocabulary, chatty: bool
    ) -> None:
        self.passages, self.vocabulary, self.chatty = passages, vocabulary, chatty
        comments = [Text(n, line.strip()) for n, line in enumerate(lines, 1) if is_comment(line)]
        self.sections = Sections(comments=comments)
        self.in_form = {index + 1 for span in form_spans(lines) for index in span}
        keyed = [passage.number for passage in passages if passage.key in vocabulary.fields]
        self.among_keys = range(keyed[0], keyed[-1]) if keyed else range(0)
        self.touching = {
            other.number
            for pair in pairwise(passages)
            for order, other in (pair, pair[::-1])
            if order.key in vocabulary.fields
        }
        self.signature = next((p.number for p in passages if p.head == "--"), len(lines) + 1)
        self.above: str | None = None
        """The key of the order that the passage in hand comes straight after."""

    def read(self) -> Sections:
        for passage in self.passages:
            if passage.gap and self.chatty and passage.number not in self.in_form:
                self.above = None
            if not (passage.key or passage.under):
                self.sections.strays.append(_as_entry(passage))
            if passage.key:
                self._keyed(passage, passage.key)
            elif hinted := self.vocabulary.hinted(passage.head):
                self._without_colon(passage, *hinted)
            elif label := labelled(passage.head):
                self._unknown_key(passage, label[0])
            else:
                self._prose(passage)
        return self.sections

    def _keyed(self, passage: Passage, key: str) -> None:
        self.above = key
        try:
            self.sections.values.append((key, self._value(passage, key)))
        except LimitPassed:
            raise
        except Refusal as refusal:
            self.sections.problems.append(Problem(refusal.reason, refusal.line))

    def _value(self, passage: Passage, key: str) -> Node:
        return value_of(passage, self.vocabulary.fields.get(key, ()))

    def _without_colon(self, passage: Passage, key: str, rest: str) -> None:
        words = " ".join([rest, *(line.strip() for _, line in passage.under)])
        entry = Text(passage.number, words.partition(" # ")[0].strip())
        if passage.number in self.in_form or not (self.chatty or (rest and not self.above)):
            self.sections.values.append((key, entry))
        else:
            fix = f'If it is an order, begin it with "{key}:".'
            remark = self._object(passage, f"This was not read as an order. {fix}", False)
            self.sections.doubts.append(Doubt(key, entry, remark))
        self.above = key if self.above or not self.chatty else None

    def _unknown_key(self, passage: Passage, label: str) -> None:
        _refuse_hazards(passage)
        nearest = self.vocabulary.keys.nearest(label)
        if not (passage.value or passage.under or nearest):
            return
        strict = passage.number in self.in_form or not self.chatty
        if not strict and (len(label.split()) > 4 or is_contact(passage.head)):
            return
        beside_orders = passage.number in self.among_keys or self.above is not None
        serious = strict or (beside_orders and not is_talk(passage.head))
        if not serious and passage.number > self.signature:
            return
        complaint = self.vocabulary.keys.complaint(label)
        if not (serious or nearest):
            complaint = f"{quoted(label)} is not a kind of order, so this line was passed over."
        objection = self._object(passage, complaint, serious)
        if not passage.under:
            self._may_follow(passage, objection)
        if not serious and (key := self.vocabulary.keys.get(nearest or "")):
            with suppress(Refusal):
                doubt = Doubt(key, self._value(passage, key), objection, misspelt=True)
                self.sections.doubts.append(doubt)

    def _prose(self, passage: Passage) -> None:
        """Greetings, titles and signatures come before or after the orders, and not among them."""
        objection = None
        among = passage.number in self.among_keys
        if (passage.number in self.in_form or among) and any(map(str.isalpha, passage.head)):
            objection = self._object(
                passage,
                f"{quoted(passage.head)} was not read as an order. "
                "Begin an order with its kind and a colon, and a comment with #.",
                passage.number in self.in_form or not self.chatty,
            )
        elif key := self._mentioned(passage):
            objection = self._object(passage, lacks_key(key), False)
        self._may_follow(passage, objection)
        if len(passage.head.split()) < 2 or passage.head.endswith(","):
            self.above = None

    def _mentioned(self, passage: Passage) -> str | None:
        """The kind of order that a sentence names, where it comes next to an order."""
        if passage.number > self.signature or passage.number not in self.touching:
            return None
        words = fold(passage.head).split()
        return next((word for word in words if word in self.vocabulary.fields), None)

    def _may_follow(self, passage: Passage, objection: Problem | None) -> None:
        if self.above in self.vocabulary.fields:
            doubt = Doubt(str(self.above), _as_entry(passage), objection, follows=True)
            self.sections.doubts.append(doubt)

    def _object(self, passage: Passage, message: str, serious: bool) -> Problem:
        problem = Problem(message, passage.number)
        (self.sections.problems if serious else self.sections.remarks).append(problem)
        return problem


def _as_entry(passage: Passage) -> Text:
    return Text(passage.number, passage.head.partition(" # ")[0].strip())


def _refuse_hazards(passage: Passage) -> None:
    """A bomb is refused by name under any key. `Note: *very* nice` is not one."""
    if passage.under or re.search(r"[\[{]", passage.value):
        try:
            as_typed(passage)
        except LimitPassed:
            raise
        except Refusal:
            pass
