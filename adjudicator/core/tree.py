"""A typed document before it means anything: raw text, duplicates and line numbers kept."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Text:
    line: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Items:
    line: int
    items: tuple["Node", ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.items))


@dataclass(frozen=True)
class Pairs:
    line: int
    pairs: tuple[tuple[Text, "Node"], ...]

    def __str__(self) -> str:
        return ", ".join(f"{key}: {value}" for key, value in self.pairs)


Node = Text | Items | Pairs
"""`str(node)` reads any node out as one phrase: `Sun Host: Oakvale, Ashford`."""


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.text
