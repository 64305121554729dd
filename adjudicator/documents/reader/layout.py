"""Dividing a text by its lines: keyed orders, other texts, sentences, and what is passed over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, zip_longest

from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.documents.amendments import Given, Kind, entries_of
from adjudicator.documents.compose import LimitPassed, compose
from adjudicator.documents.reader import english
from adjudicator.documents.reader.commands import command_line
from adjudicator.documents.reader.keyed_passages import Passage, cut
from adjudicator.documents.reader.loose_yaml import refuse_hazards, value_of
from adjudicator.documents.reader.other_texts import OtherText, other_texts
from adjudicator.documents.reader.tokens import Cut, Row, tokens_of
from adjudicator.documents.text import indent, plain_lines, refuse_oversize, straightened
from adjudicator.documents.vocabulary import (
    Vocabulary,
    form_spans,
    is_comment,
    is_contact,
    is_signature,
    labelled,
    unbulleted,
)

MOST_ORDERS = 300
MOST_LINES = 20_000
NARROWEST_WRAP = 40
_QUOTE_MARKS = 4
_BREAK = "\ue024"
"""It stands where two lines have been joined, since the break may have been an end after all."""
_NAME = re.compile(r"[^\W\d_a-z][\w'-]*(?: [^\W\d_a-z][\w'.-]*)?")
_LETTERS = {
    mark: n for marks in ("abcdefgh", ("I", "II", "III", "IV")) for n, mark in enumerate(marks, 1)
}
_NUMBERED = re.compile(r" *\(?(\d{1,2}|[a-h]|I{1,3}|IV)[.)] +")


@frozen
class Keyed:
    """One order under its key."""

    given: Given
    lines: Sequence[int]
    cut: Cut
    in_form: bool = False
    pieces: Sequence[str] = ()
    """Its value line by line, if that is a phrase and not a mapping of fields."""
    exact: bool = False
    """It is from a YAML file, so nothing in it is guessed at."""
    typed: str = ""
    """Its line, if that had no key."""

    @property
    def text(self) -> str:
        return self.typed or f"{self.given.kind.key}: {self.given.entry}"

    @property
    def number(self) -> int:
        return self.lines[0]


@dataclass
class Layout:
    lines: Sequence[str] = ()
    blocks: list[Keyed | Row] = field(default_factory=list)
    header: dict[str, Node] = field(default_factory=dict)
    texts: list[OtherText] = field(default_factory=list)
    comments: list[Text] = field(default_factory=list)
    broken: list[tuple[Problem, Sequence[int]]] = field(default_factory=list)
    """What is not YAML though it stands under a key, with the lines that it takes up."""
    has_form: bool = False
    """It has both markers of a form."""
    order_count: int = 0
    has_keys: bool = False
    """It has a key of any sort, if only one with nothing after it."""

    @property
    def keyed(self) -> list[Keyed]:
        return [block for block in self.blocks if isinstance(block, Keyed)]

    @property
    def is_keyed(self) -> bool:
        return bool(self.keyed or self.has_form or self.broken)

    @property
    def keyed_lines(self) -> list[str]:
        """The text without its sentences and other texts."""
        others = {at for text in self.texts for at in text.lines}
        others |= {block.number - 1 for block in self.blocks if isinstance(block, Row)}
        return [line for at, line in enumerate(self.lines) if at not in others]

    def without_orders(self) -> "Layout":
        rows: list[Keyed | Row] = [block for block in self.blocks if isinstance(block, Row)]
        return Layout(self.lines, rows, self.header, self.texts)

    def take_in(self, other: "Layout", *, below: bool) -> None:
        """Add a part of the same mail that has no keyed orders: below this, or line for line."""
        shift = len(self.lines) * below
        pairs = zip_longest(self.lines, [""] * shift + [*other.lines], fillvalue="")
        self.lines = [ours or theirs for ours, theirs in pairs]
        self.blocks += [
            replace(b, number=b.number + shift) for b in other.blocks if isinstance(b, Row)
        ]
        self.blocks.sort(key=lambda block: block.number)
        self.texts += [
            replace(t, lines=range(t.lines.start + shift, t.lines.stop + shift))
            for t in other.texts
        ]


def refused_whole(reason: str, line: int | None = None, lines: Sequence[str] = ()) -> Layout:
    return Layout(lines, broken=[(Problem(reason, line), range(1, len(lines) + 1))])


def lay_out(
    text: str, kinds: Sequence[Kind], *, exact: bool = False, mailed: bool = False
) -> Layout:
    """An `exact` text is YAML, with commands only if `mailed`. One past a limit has no orders."""
    lines: list[str] = []
    try:
        refuse_oversize(text)
        lines = plain_lines(straightened(text))
        if len(lines) > MOST_LINES:
            raise Refusal(f"This is over the limit of {MOST_LINES:,} lines. Shorten it.")
        layout, by_key = Layout(lines, has_form=bool(form_spans(lines))), {k.key: k for k in kinds}
        if re.match(r"""\s*\{\s*["'\w]+ ?:|\s*\{\s*\}""", text):
            _read_json(layout, by_key, Vocabulary.of(kinds))
        else:
            _Divider(layout, by_key, Vocabulary.of(kinds)).divide(
                texts=mailed or not exact, wraps=not exact
            )
    except Refusal as refusal:
        return refused_whole(refusal.reason, refusal.line, lines)
    if exact:
        commands = [
            b for b in layout.blocks if mailed and isinstance(b, Row) and command_line(b.text)
        ]
        layout.blocks = [b if b in commands else replace(b, exact=True) for b in layout.blocks]
    return layout


def _read_json(layout: Layout, kinds: dict[str, Kind], vocabulary: Vocabulary) -> None:
    root = compose(layout.lines)
    for label, value in root.pairs[:MOST_ORDERS] if isinstance(root, Pairs) else ():
        if (key := vocabulary.keys.get(label.text)) is None:
            problem = Problem(vocabulary.keys.complaint(label.text), label.line)
            layout.broken.append((problem, [label.line]))
        else:
            _add(layout, kinds, key, value, [label.line], Cut.SENTENCE, False)


def _add(
    layout: Layout,
    kinds: dict[str, Kind],
    key: str,
    value: Node,
    lines: Sequence[int],
    cut: Cut,
    in_form: bool,
) -> None:
    layout.has_keys = True
    if key not in kinds:
        layout.header[key] = _mended(value)
        return
    entries = list(entries_of(value, kinds[key]))
    layout.order_count += max(1, len(entries))
    if layout.order_count > MOST_ORDERS:
        raise LimitPassed(f"This is over the limit of {MOST_ORDERS} orders.")
    starts = [lines[0], *(entry.line for entry in entries[1:]), lines[-1] + 1]
    for entry, (start, end) in zip(entries, pairwise(starts), strict=False):
        own = [line for line in lines if start <= line < end] or [entry.line]
        is_phrase = isinstance(entry, Text) or (isinstance(entry, Pairs) and not entry.pairs[1:])
        pieces = str(entry).split(_BREAK) if is_phrase else []
        layout.blocks.append(Keyed(Given(kinds[key], _mended(entry)), own, cut, in_form, pieces))
        cut = Cut.SENTENCE


def _mended(node: Node) -> Node:
    if isinstance(node, Items):
        return replace(node, items=tuple(map(_mended, node.items)))
    if isinstance(node, Pairs):
        return replace(
            node, pairs=tuple((Text(k.line, str(_mended(k))), _mended(v)) for k, v in node.pairs)
        )
    return replace(node, text=" ".join(piece.strip() for piece in node.text.split(_BREAK)))


class _Divider:
    def __init__(self, layout: Layout, kinds: dict[str, Kind], vocabulary: Vocabulary) -> None:
        self.layout, self.kinds, self.vocabulary = layout, kinds, vocabulary
        self.lines = list(layout.lines)
        self.in_form = {at for span in form_spans(self.lines) for at in span}
        self.cuts = list(_cuts(self.lines, self.in_form))
        self.joined: dict[int, list[int]] = {}
        """For a line that others have been joined to, their numbers."""

    def divide(self, *, texts: bool, wraps: bool) -> None:
        layout, lines = self.layout, self.lines
        if texts:
            layout.texts = other_texts(lines, self.vocabulary)
            for at in (at for text in layout.texts for at in text.lines):
                lines[at] = ""
        _bullet_numbered_lines(lines)
        if wraps:
            self._join_wraps()
        layout.comments = [
            Text(n, line.strip())
            for n, line in enumerate(lines, 1)
            if is_comment(line) and line != "#"
        ]
        signed = False
        for passage in cut(lines, self.vocabulary):
            prose = self._keyed(passage, passage.key) if passage.key else passage.lines
            if not passage.key and (passage.under or passage.value[:1] in ("[", "{", "&")):
                refuse_hazards(passage)
            for number, line in prose:
                text, how = unbulleted(line), self.cuts[number - 1]
                signed |= line.strip() == "--"
                is_note = is_signature(line) or (
                    is_contact(line) and (signed or not line.split()[5:])
                )
                if not is_note and re.search(r"[^\s\-=_*.~+#|`]", line):
                    for piece, at in zip(
                        (text or line).split(_BREAK),
                        [number, *self.joined.get(number, ())],
                        strict=False,
                    ):
                        how = (
                            self.cuts[at - 1]
                            if at > number
                            else max(how, Cut.SENTENCE if text else how)
                        )
                        layout.blocks.append(Row(at, piece.strip(), how, is_signature=signed))

    def _keyed(self, passage: Passage, key: str) -> list[tuple[int, str]]:
        """Returns the lines under it that turn out to be no part of it."""
        kept = len(passage.under) if key in self.kinds else 0 if passage.value else 1
        while (
            kept and _signs_off(passage.lines[kept][1], passage.lines[kept - 1][1])
            if passage.under
            else 0
        ):
            kept -= 1
        own, rest = replace(passage, under=passage.under[:kept]), passage.under[kept:]
        numbers = sorted(n for at, _ in own.lines for n in (at, *self.joined.get(at, ())))
        try:
            value = value_of(own, self.vocabulary.fields.get(key, ()))
        except LimitPassed:
            raise
        except Refusal as refusal:
            self.layout.broken.append(
                (Problem(refusal.reason.replace(_BREAK, " "), refusal.line), numbers)
            )
        else:
            at = passage.number - 1
            _add(self.layout, self.kinds, key, value, numbers, self.cuts[at], at in self.in_form)
        return rest

    def _join_wraps(self) -> None:
        """Join to a keyed line what seems to be the rest of it. A `#` keeps each line's place."""
        lines, head, under_key = self.lines, None, False
        for at, line in enumerate(lines):
            if not line:
                head = head if at in self.in_form else None
                continue
            if head is not None and self._goes_on(head, at):
                lines[head] += (" " if is_comment(lines[head]) else f" {_BREAK}") + line.strip()
                lines[at] = "#"
                self.joined.setdefault(head + 1, []).append(at + 1)
                continue
            key = self.vocabulary.key(unbulleted(line) or line)
            under_key = key in self.kinds or (under_key and bool(indent(line) or unbulleted(line)))
            head = at if under_key or (is_comment(line) and at in self.in_form) else None

    def _goes_on(self, head: int, at: int) -> bool:
        line, above = self.lines[at], self.lines[head]
        if indent(line) > indent(above) or is_comment(line) or unbulleted(line) or labelled(line):
            return False
        if is_comment(above):
            return self.cuts[at] is Cut.WRAP and not self.vocabulary.hinted(line)
        if command_line(line) or is_signature(line) or _signs_off(line, above):
            return False
        follows_on = line.split()[0] in english.LINKS | {"and", "then", "if", "unless"}
        return self.cuts[at] is Cut.WRAP or (follows_on and not above.endswith(":"))


def _bullet_numbered_lines(lines: list[str]) -> None:
    """`2) ...` is an item of a list only after `1) ...`, and `b)` after `a)`."""
    expected = 1
    for at, line in enumerate(lines):
        if not (found := _NUMBERED.match(line)):
            continue
        number = int(found[1]) if found[1].isdigit() else _LETTERS[found[1]]
        if number in (1, expected):
            lines[at], expected = f"{' ' * indent(line)}- {line[found.end() :]}", number + 1


def _cuts(lines: Sequence[str], in_form: set[int]) -> Iterator[Cut]:
    """How each line follows the one above. No wrap is narrower than its paragraph's widest line."""
    for filled, group in groupby(enumerate(lines), lambda pair: bool(pair[1])):
        rows = list(group)
        if not filled:
            yield from [Cut.PARAGRAPH] * len(rows)
            continue
        widest = max((len(line) for _, line in rows if " " in line.strip()), default=0)
        yield Cut.PARAGRAPH
        for (_, above), (at, line) in pairwise(rows):
            room = max(NARROWEST_WRAP, widest) - _QUOTE_MARKS * (at in in_form)
            yield Cut.WRAP if len(f"{above} {line.split(None, 1)[0]}") > room else Cut.LINE


def _signs_off(line: str, above: str) -> bool:
    """`Cheers`, or `- Ann`, where the line above is whole and is no item of the same list."""
    if above.endswith(":") or above.split()[-1] in english.DANGLING:
        return False
    item = unbulleted(line)
    starts_list = item is not None and not (unbulleted(above) and indent(above) == indent(line))
    is_name = _NAME.fullmatch(item or line.strip()) is not None
    return _is_courteous(line) or (is_name and (starts_list or _is_courteous(above)))


def _is_courteous(line: str) -> bool:
    if len(line) > 40 or labelled(line):
        return False
    tokens = tokens_of([Row(0, unbulleted(line) or line, Cut.NONE)])
    others = [token for token in tokens if token.role not in english.HARMLESS]
    opens = next((token.role for token in tokens if token.is_word), None)
    return opens is english.Role.COURTESY and all(t.is_capital for t in others) and not others[2:]
