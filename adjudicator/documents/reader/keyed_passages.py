"""Cutting typed text into passages: a key with the lines under it, or a line of something else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from adjudicator.core.names import fold
from adjudicator.documents.text import indent
from adjudicator.documents.vocabulary import Vocabulary, is_comment, labelled, unbulleted


@dataclass
class Passage:
    number: int
    """That of its first line."""
    head: str
    key: str | None
    value: str
    """What follows the colon on its first line."""
    gap: int
    """How many blank lines are above it."""
    under: list[tuple[int, str]] = field(default_factory=list)
    is_item: bool = False
    """Its head had a bullet."""
    flat: bool = False
    """A line under it has lost its indentation."""
    spacing: int = 0
    """The blank lines between its first two. Some mail programs put one after every line."""

    @property
    def lines(self) -> list[tuple[int, str]]:
        return [(self.number, self.head), *self.under]


def cut(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[Passage]:
    passage, gap = None, 0
    for number, line in enumerate(lines, 1):
        if not line:
            gap += 1
            continue
        if is_comment(line):
            gap = 0
            continue
        if passage and _belongs(line, gap, passage, vocabulary):
            passage.spacing = passage.spacing if passage.under else gap
            passage.flat |= indent(line) <= indent(passage.head) and not unbulleted(line)
            passage.under.append((number, line))
        else:
            if passage:
                yield passage
            passage = _begun(number, line, gap, vocabulary)
        gap = 0
    if passage:
        yield passage


def _begun(number: int, line: str, gap: int, vocabulary: Vocabulary) -> Passage:
    if (item := unbulleted(line)) and vocabulary.keyed(item):
        line = " " * indent(line) + item
    key, value = vocabulary.keyed(line) or (None, (labelled(line) or ("", ""))[1])
    return Passage(number, line, key, "" if is_comment(value) else value, gap, is_item=bool(item))


def _belongs(line: str, gap: int, passage: Passage, vocabulary: Vocabulary) -> bool:
    if not labelled(passage.head):
        return False
    deeper = indent(line) > indent(passage.head)
    first = passage.under[0][1] if passage.under else None
    if vocabulary.keyed(unbulleted(line) or line):
        return _is_namesake(line, passage, vocabulary)
    is_next_item = passage.is_item and passage.value
    if deeper or (unbulleted(line) and passage.key in vocabulary.fields and not is_next_item):
        return True
    if passage.value or passage.key not in vocabulary.fields:
        return False
    if fold((labelled(line) or ("", ""))[0]) in vocabulary.fields[str(passage.key)] and gap <= 1:
        return True
    if first is None:
        return gap == 0 or (gap == 1 and bool(labelled(line) or passage.gap))
    if indent(first) > indent(passage.head) or gap > passage.spacing:
        return False
    if labelled(line):
        return True
    return not (labelled(first) or unbulleted(first) or vocabulary.hinted(line))


def _is_namesake(line: str, passage: Passage, vocabulary: Vocabulary) -> bool:
    """Whether a line that looks like a key is a banner called Scouts, or a unit called Assassin."""
    label, value = labelled(unbulleted(line) or line) or ("", "")
    fields = vocabulary.fields.get(passage.key or "")
    if fields is None or passage.value:
        return False
    if fold(label) in fields:
        return True
    if passage.flat:
        return bool(fields) and value.isdigit() and fold(label) != "turn"
    margin = indent(passage.under[0][1]) if passage.under else 0
    return indent(line) > indent(passage.head) and indent(line) >= margin
