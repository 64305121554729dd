"""The value under a key: as YAML where it is YAML, and otherwise line by line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.names import fold
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.documents.compose import LimitPassed, compose
from adjudicator.documents.phrases import is_none
from adjudicator.documents.reader.keyed_passages import Passage
from adjudicator.documents.text import indent
from adjudicator.documents.vocabulary import labelled, unbulleted


def value_of(passage: Passage, fields: Sequence[str]) -> Node:
    """Raises Refusal where a bracket or quotation is left open, since its end is anyone's guess."""
    try:
        value = _as_typed(passage)
    except LimitPassed:
        raise
    except Refusal:
        if not _closed("".join(line.partition(" # ")[0] for _, line in passage.lines)):
            raise
        return _line_by_line(passage, fields)
    run_together = isinstance(value, Text) and passage.under and not _inline(passage)
    if passage.flat or (run_together and passage.value[:1] not in ("|", ">")):
        return _line_by_line(passage, fields)
    return value


def refuse_hazards(passage: Passage) -> None:
    """A bomb is refused by name under any label. `Note: *very* nice` is not one."""
    if passage.under or re.search(r"[\[{]", passage.value):
        try:
            _as_typed(passage)
        except LimitPassed:
            raise
        except Refusal:
            pass


def _as_typed(passage: Passage) -> Node:
    margin, label = indent(passage.head), passage.key or "key"
    lines = [f"{label}: {passage.value}"]
    for number, line in passage.under:
        lines += [""] * (number - passage.number - len(lines))
        lines.append(line[min(margin, indent(line)) :])
    root = compose(lines, passage.number)
    assert isinstance(root, Pairs)
    return root.pairs[0][1]


def _closed(text: str) -> bool:
    return text.count('"') % 2 == 0 and all(text.count(a) == text.count(b) for a, b in ("[]", "{}"))


def _inline(passage: Passage) -> str:
    """People leave the form's `none` where it is, and write beneath it."""
    return "" if passage.under and is_none(Text(0, passage.value)) else passage.value


@dataclass
class _Row:
    number: int
    text: str
    item: bool
    margin: int
    under: list["_Row"] = field(default_factory=list)

    @property
    def label(self) -> str:
        return fold((labelled(self.text) or ("", ""))[0])

    @property
    def opens(self) -> bool:
        return self.text.endswith(":")


def _line_by_line(passage: Passage, fields: Sequence[str]) -> Node:
    """The order's own fields show the shape, so indentation is not needed."""
    entries: list[list[_Row]] = []
    for row in _rows(passage, fields):
        last = entries[-1] if entries else None
        if row.label in fields:
            fresh = row.item or not last or last[0].label not in fields
            if last and not fresh and all(row.label != other.label for other in last):
                last.append(row)
            else:
                entries.append([row])
        elif last and last[-1].opens and (last[0].label in fields or not labelled(row.text)):
            last[-1].under.append(row)
        elif last and last[0].label in fields and not row.item and row.label:
            last.append(row)
        else:
            entries.append([row])
    return _joined([_joined([_node(row) for row in rows]) for rows in entries], apart=True)


def _rows(passage: Passage, fields: Sequence[str]) -> list[_Row]:
    inline = _inline(passage)
    rows = [_Row(passage.number, inline, False, indent(passage.head))] if inline else []
    for number, line in passage.under:
        item = unbulleted(line)
        text = (item or line).partition(" # ")[0].strip()
        if rows and not (item or labelled(text) or rows[-1].opens):
            next_field = fold(text.partition(" ")[0]) in fields[1:]
            if next_field or indent(line) > rows[-1].margin:
                rows[-1].text += f" {text}"
                continue
        rows.append(_Row(number, text, bool(item), indent(line)))
    return rows


def _node(row: _Row) -> Node:
    parts = labelled(row.text)
    if row.under and parts:
        value = _joined([_node(inner) for inner in row.under])
        return Pairs(row.number, ((Text(row.number, parts[0]), value),))
    try:
        node = compose([row.text], row.number)
        if not (parts and isinstance(node, Text) and node.text == row.text):
            return node
    except LimitPassed:
        raise
    except Refusal:
        pass
    label, colon, rest = row.text.partition(":")
    if not colon:
        return Text(row.number, row.text)
    return Pairs(row.number, ((Text(row.number, label.strip()), Text(row.number, rest.strip())),))


def _joined(nodes: list[Node], *, apart: bool = False) -> Node:
    if len(nodes) == 1:
        return nodes[0]
    mappings = [node for node in nodes if isinstance(node, Pairs)]
    if len(mappings) == len(nodes) and not apart:
        return Pairs(nodes[0].line, tuple(pair for node in mappings for pair in node.pairs))
    return Items(nodes[0].line, tuple(nodes))
