"""Values as the YAML of a set-up file, laid out as a person would type them."""

import sys
import textwrap
from typing import Any

import yaml

from adjudicator.core.tree import Items, Node, Pairs, Text


class Inline(dict[str, Any]):
    """A mapping that stays on one line, as a tuple does."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_Dumper.add_representer(
    Inline, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True)
)


def block(value: Any, indent: int = 0) -> str:
    """A list or mapping, with no line end after it."""
    text = yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return textwrap.indent(text.rstrip("\n"), " " * indent)


def inline(value: Any) -> str:
    return block((value,))[1:-1]


def comment(text: str, indent: int = 0) -> str:
    """Anybody's words as comment lines, whatever characters they hold."""
    words = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    margin = " " * indent + "# "
    return textwrap.fill(words, 96, initial_indent=margin, subsequent_indent=margin)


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


def as_plain(node: Node) -> Any:
    if isinstance(node, Pairs):
        return {key.text: as_plain(value) for key, value in node.pairs}
    return [as_plain(item) for item in node.items] if isinstance(node, Items) else node.text
