"""Changing one value in a set-up file, and leaving the GM's comments and layout as they are."""

from collections.abc import Sequence
from typing import Any

import yaml

from adjudicator.core.names import fold
from adjudicator.documents.forms import as_yaml
from adjudicator.documents.text import plain_lines

Path = Sequence[str | int]
"""Keys and list positions from the top of the file, such as ("players", 2, "email")."""


def set_value(text: str, path: Path, value: object) -> str:
    """The mapping that `path` ends in must be there. Its last key need not."""
    text, mapping = _find(text, path[:-1])
    pair = f"{path[-1]}: {_inline(value)}"
    for key, old in mapping.value:
        if fold(key.value) == path[-1]:
            return text[: key.start_mark.index] + pair + text[_end(old) :]
    return _extended(text, mapping, pair, [pair])


def append(text: str, path: Path, value: dict[str, str]) -> str:
    """Add an entry to the list at `path`."""
    text, items = _find(text, path)
    first, *rest = as_yaml(value).splitlines()
    return _extended(text, items, _inline(value), [f"- {first}", *(f"  {line}" for line in rest)])


def _find(text: str, path: Path) -> tuple[str, yaml.Node]:
    """The text made plain, with any title as a comment, and the node in it."""
    lines = plain_lines(text)
    first = next(n for n, line in enumerate(lines) if ":" in line.partition("#")[0])
    title = [line if line.strip()[:1] in "#{" else f"# {line}" for line in lines[:first]]
    text = "\n".join(title + lines[first:]).rstrip("\n") + "\n"
    node: Any = yaml.compose(text, yaml.BaseLoader)
    for part in path:
        if isinstance(part, int):
            node = node.value[part]
        else:
            node = next(value for key, value in node.value if fold(key.value) == part)
    return text, node


def _extended(text: str, node: yaml.Node, inline: str, lines: Sequence[str]) -> str:
    if getattr(node, "flow_style", False):
        end = _end(_last(node))
        return f"{text[:end]}, {inline}{text[end:]}"
    end, margin = text.index("\n", _end(node) - 1), " " * node.start_mark.column
    return text[:end] + "".join(f"\n{margin}{line}" for line in lines) + text[end:]


def _end(node: yaml.Node) -> int:
    """Where its last word ends. YAML counts the comments after a block as part of it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(_last(node))
    return int(node.end_mark.index)


def _last(node: yaml.Node) -> yaml.Node:
    last: yaml.Node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return last


def _inline(value: object) -> str:
    listed = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, width=10**6, sort_keys=False
    )
    return listed.strip()[1:-1]
