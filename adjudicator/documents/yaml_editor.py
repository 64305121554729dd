"""Edit a valid set-up file, keeping its comments and layout.

New text is spliced in at the positions that the parser reports. A round-trip library such as
ruamel.yaml would indent the whole file afresh, and cannot read all that `compose_file` accepts.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from adjudicator.core.names import fold
from adjudicator.core.new_campaign import Named
from adjudicator.documents.compose import hide_number_signs, yaml_lines
from adjudicator.documents.text import plain_lines
from adjudicator.documents.yaml_writer import block, inline

Path = Sequence[str | Named]
"""Keys and list entries from the top of the file, such as ("players", Named("Ann"), "email")."""


def set_value(text: str, path: Path, value: Any) -> str:
    """Whatever is missing along the path is added. An existing entry keeps its other keys."""
    text, node = _parse(text)
    for depth, step in enumerate(path):
        if isinstance(step, Named):
            if not isinstance(node, yaml.SequenceNode):
                return set_value(_wrap_in_list(text, node), path, value)
            child = next((entry for entry in node.value if _has_name(entry, step.name)), None)
        else:
            key, child = _find_key(node, step)
            if key and (depth == len(path) - 1 or not child.value):
                return _replace(text, node, key, child, _nest(path[depth + 1 :], value))
        if child is None:
            return _add(text, node, _nest(path[depth:], value))
        node = child
    for name, item in value.items():
        text = set_value(text, (*path, name), item)
    return text


def append(text: str, key: str, entry: Mapping[str, Any]) -> str:
    """Add an entry to the list under a top-level key, even if one there has the same name."""
    text, root = _parse(text)
    _, entries = _find_key(root, key)
    if not isinstance(entries, yaml.SequenceNode):
        return append(_wrap_in_list(text, entries), key, entry)
    return _add(text, entries, [dict(entry)])


def _parse(text: str) -> tuple[str, Any]:
    """The text with plain spaces and line ends, and its root node, whose marks index that text."""
    text = "\n".join(plain_lines(text)).rstrip("\n") + "\n"
    return text, yaml.compose(hide_number_signs("\n".join(yaml_lines(text))), yaml.BaseLoader)


def _find_key(node: Any, name: str) -> tuple[Any, Any]:
    """The nodes of that key and its value, or None for both."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((pair for pair in pairs if _says(pair[0], name)), (None, None))


def _has_name(entry: Any, name: str) -> bool:
    key, value = _find_key(entry, "name")
    return key is not None and _says(value, name)


def _says(scalar: Any, text: str) -> bool:
    return fold(str(scalar.value)) == fold(hide_number_signs(text))


def _nest(path: Path, value: Any) -> Any:
    """The data that holds `value` at `path`."""
    for step in reversed(path):
        if isinstance(step, str):
            value = {step: value}
        else:
            value = [value if "name" in value else {"name": step.name, **value}]
    return value


def _add(text: str, parent: Any, data: Any) -> str:
    """Add the keys or entries of `data` after the parent's last, in the parent's style."""
    end = _end(text, _last(parent))
    if parent.flow_style:
        return f"{text[:end]}, {inline(data)[1:-1]}{text[end:]}"
    end = text.index("\n", end)
    return f"{text[:end]}\n{block(data, parent.start_mark.column)}{text[end:]}"


def _replace(text: str, parent: Any, key: Any, old: Any, value: Any) -> str:
    """Comments from within the old value move to above its key."""
    start, end, column = key.start_mark.index, _end(text, old), key.start_mark.column
    line_start, line_end = start - column, text.index("\n", end)
    pair = {text[start : key.end_mark.index].strip("\"'"): value}
    new = inline(pair)[1:-1] if parent.flow_style else block(pair, column).lstrip()
    first, newline, rest = new.partition("\n")
    comments = re.findall(r"\s(#.*)\n", hide_number_signs(text[start:end]))
    above = "".join(f"{' ' * column}{comment}\n" for comment in comments)
    line = text[line_start:start] + first + text[end:line_end]
    return text[:line_start] + above + line + newline + rest + text[line_end:]


def _wrap_in_list(text: str, node: Any) -> str:
    """Where a list is allowed, the GM may have written a single entry without one."""
    start, end = node.start_mark.index, _end(text, node)
    entry = text[start:end]
    listed = "- " + entry.replace("\n", "\n  ") if _is_block(node) else f"[{entry}]"
    return text[:start] + listed + text[end:]


def _end(text: str, node: Any) -> int:
    """Where its last word ends. YAML counts the comments after a block as part of it."""
    if _is_block(node):
        return _end(text, _last(node))
    return len(text[: node.end_mark.index].rstrip())


def _is_block(node: Any) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _last(node: Any) -> Any:
    return node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
