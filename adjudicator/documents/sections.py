"""Cutting an orders document into its keys, so that broken YAML costs only the key it is under."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from adjudicator.core.names import Names, fold
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Node, Pairs
from adjudicator.documents.compose import LimitPassed, compose
from adjudicator.documents.text import indent, plain_lines, refuse_oversize


@dataclass
class Sections:
    values: list[tuple[str, Node]] = field(default_factory=list)
    """Each key, properly spelt, with its value. A key may come more than once."""
    problems: list[Problem] = field(default_factory=list)
    """What could not be read."""

    def last(self, key: str) -> Node | None:
        return dict(self.values).get(key)


def read_sections(text: str, keys: Names[str], bare: Collection[str] = ()) -> Sections:
    """`bare` keys are orders even with no colon. A document past a limit has no values."""
    sections = Sections()
    try:
        refuse_oversize(text)
        for number, lines in _chunks(plain_lines(text), keys, bare):
            _read_chunk(lines, number, keys, sections)
    except Refusal as refusal:
        return Sections([], [Problem(refusal.reason, refusal.line)])
    return sections


def _read_chunk(lines: list[str], number: int, keys: Names[str], sections: Sections) -> None:
    try:
        node = compose(lines, number)
        if not isinstance(node, Pairs):
            raise Refusal("Put a colon and a space after the key.", number)
        for key, value in node.pairs:
            sections.values.append((keys.find(key.text, key.line), value))
    except LimitPassed:
        raise
    except Refusal as refusal:
        sections.problems.append(Problem(refusal.reason, refusal.line))


def _chunks(
    lines: list[str], keys: Names[str], bare: Collection[str]
) -> Iterator[tuple[int, list[str]]]:
    """Each key's lines, with the number of the first. Greetings and signatures fall between."""
    chunk: list[str] = []
    first = margin = 0
    for number, line in enumerate(lines, 1):
        content = line.strip()
        if not content or content.startswith("#"):
            chunk += [""] if chunk else []
        elif chunk and (indent(line) > margin or content.startswith("- ")):
            chunk.append(line)
        else:
            if chunk:
                yield first, chunk
            if keys.get(fold(content).rstrip(".!")) in bare:
                line = line.rstrip(".!") + ":"
            chunk, first, margin = [line] if ":" in line else [], number, indent(line)
    if chunk:
        yield first, chunk
