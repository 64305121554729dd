"""A typed document before it means anything: raw text, duplicates and line numbers kept."""

from typing import Any

from adjudicator.core.frozen import frozen


@frozen
class Text:
    line: int
    text: str

    def __str__(self) -> str:
        return self.text


@frozen
class Items:
    line: int
    items: tuple["Node", ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.items))


@frozen
class Pairs:
    line: int
    pairs: tuple[tuple[Text, "Node"], ...]

    def __str__(self) -> str:
        return ", ".join(f"{key}: {value}" for key, value in self.pairs)


Node = Text | Items | Pairs
"""`str(node)` reads any node out as one phrase: `Sun Host: Oakvale, Ashford`."""


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.text


def as_node(value: Any, line: int) -> Node:
    """Plain data as if it had been typed on one line. Any nodes within it keep their own."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        nodes = ((key, as_node(item, line)) for key, item in value.items())
        return Pairs(line, tuple((Text(node.line, str(key)), node) for key, node in nodes))
    if isinstance(value, list | tuple):
        return Items(line, tuple(as_node(item, line) for item in value))
    return Text(line, str(value))
