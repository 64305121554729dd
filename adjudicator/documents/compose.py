"""YAML text to a tree. Nothing is converted here: `no`, `12:30` and `010` stay as typed."""

import re
from collections.abc import Sequence
from functools import lru_cache

import yaml

from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.documents.text import plain_lines, refuse_oversize

MOST_LEVELS = 20
MOST_FILE_BYTES = 2 * 1024 * 1024

_FIXES = {
    "mapping values are not allowed": "Give each key its own line, lined up with its fellows, "
    "and put quotes round a name that has a colon in it.",
    "expected ':'": "Put a colon and a space after the key.",
    "expected ',' or ']'": "Put commas between the items, and close the list with ].",
    "expected ',' or '}'": "Put commas between the items, and close the brackets with }.",
    "end of stream": "Close the quotation mark.",
    "cannot start any token": "Put quotes round a value that begins with a symbol.",
    "another document": "Remove the --- line.",
}
_USUAL_FIX = "Line it up with the lines that it belongs with, and close every quote and bracket."

# YAML would end `Host #2` at the #, so a private-use character stands in for it meanwhile.
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d] )#(?=\d|\w+:)")
_STAND_IN = "\ue023"
_CURLED = re.compile(
    r'(?<=[-:,\[] )[\u201c\u201e]([^\u201c\u201d\u201e"]*)[\u201c\u201d](?= *(?:$|[],}#]))'
)


class LimitPassed(Refusal):
    """The document is refused whole."""


@lru_cache(maxsize=16)
def compose_file(text: str) -> Node:
    """A set-up file. A title above its first key is passed over, and so is a code fence."""
    refuse_oversize(text, MOST_FILE_BYTES)
    try:
        return compose(yaml_lines(text))
    except Refusal as refusal:
        if re.search(r"(?m)^ *\t", text):
            tabs = "This file indents with a tab. Use spaces only."
            raise Refusal(f"{refusal.reason} {tabs}", refusal.line) from None
        raise


def yaml_lines(text: str) -> list[str]:
    """A set-up file's lines, with any title and code fence blanked. No character moves."""
    lines = ["   " if row == "```" else _CURLED.sub(r'"\1"', row) for row in plain_lines(text)]
    first = next((n for n, line in enumerate(lines) if ":" in line.partition("#")[0]), 0)
    if first and lines[first - 1].strip() == "{":
        first -= 1
    return [" " * len(line) for line in lines[:first]] + lines[first:]


def hide_number_signs(text: str) -> str:
    return _NUMBER_SIGN.sub(_STAND_IN, text)


def compose(lines: Sequence[str], first_line: int = 1) -> Node:
    text = hide_number_signs("\n".join(lines))
    try:
        _refuse_hazards(text, first_line)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        # Given enough brackets, the scanner gives up before it has reported any.
        if brackets := re.search(rf"(?:[\[{{] ?){{{MOST_LEVELS}}}", text):
            raise _too_deep(first_line + text.count("\n", 0, brackets.start())) from None
        raise _explained(error, lines, first_line) from None
    return _node(root, first_line) if root else Text(first_line, "")


def _refuse_hazards(text: str, first_line: int) -> None:
    """Composing recurses and expands aliases, so look at the flat events first."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        line = first_line + (event.start_mark.line if event.start_mark else 0)
        if isinstance(event, yaml.AliasEvent):
            raise LimitPassed("YAML aliases (*name) are not allowed. Write the value out.", line)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_LEVELS:
            raise _too_deep(line)


def _too_deep(line: int) -> LimitPassed:
    return LimitPassed(f"This is nested past the limit of {MOST_LEVELS} levels.", line)


def _explained(error: yaml.MarkedYAMLError, lines: Sequence[str], first_line: int) -> Refusal:
    left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if left_open else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    fix = next((fix for sign, fix in _FIXES.items() if sign in (error.problem or "")), _USUAL_FIX)
    return Refusal(f"{quoted(lines[index])} cannot be read as YAML. {fix}", first_line + index)


def _node(node: yaml.Node, first_line: int) -> Node:
    line = first_line + node.start_mark.line
    if isinstance(node, yaml.SequenceNode):
        return Items(line, tuple(_node(item, first_line) for item in node.value))
    if isinstance(node, yaml.MappingNode):
        pairs = ((_node(key, first_line), _node(value, first_line)) for key, value in node.value)
        return Pairs(line, tuple((Text(key.line, str(key)), value) for key, value in pairs))
    return Text(line, node.value.strip().replace(_STAND_IN, "#"))
