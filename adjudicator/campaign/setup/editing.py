"""Making an importer's edits to campaign.yaml, so that the GM's own words survive."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from adjudicator.campaign.settings import rewriting
from adjudicator.core.names import fold
from adjudicator.core.new_campaign import Edit, Named
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Items, Node, Pairs
from adjudicator.documents.compose import compose_file
from adjudicator.documents.models import child
from adjudicator.documents.yaml_writer import as_plain, block, inline

_SLOT = "IMPORTED_VALUE"
_COMMENT = re.compile(r"(?:^|\s)(#.*?)\s*$", re.MULTILINE)


def edited(text: str, edit: Edit) -> str:
    """Whatever is missing on the way to the value is made."""
    node: Node = compose_file(text)
    path: list[str | int] = []
    for depth, step in enumerate(edit.path):
        rest = edit.path[depth + 1 :]
        if isinstance(step, str):
            below = child(node, fold(step))
            if not rest or below is None or not as_plain(below):
                key = step if below is None else fold(step)
                return _set(text, [*path, key], _nested(rest, edit.value))
            node, path = below, [*path, fold(step)]
        elif not isinstance(node, Items):
            return edited(_set(text, path, [as_plain(node)]), edit)
        elif (index := _index(node, step)) is None:
            return _append(text, path, _nested([step, *rest], edit.value)[0])
        else:
            node, path = node.items[index], [*path, index]
    for key, value in edit.value.items():
        text = edited(text, Edit((*edit.path, key), value))
    return text


def _index(entries: Items, step: Named) -> int | None:
    names = [fold(str(child(e, "name"))) if isinstance(e, Pairs) else "" for e in entries.items]
    return names.index(fold(step.name)) if fold(step.name) in names else None


def _nested(path: Sequence[str | Named], value: Any) -> Any:
    for step in reversed(path):
        if isinstance(step, str):
            value = {step: value}
        else:
            value = [value if "name" in value else {"name": step.name, **value}]
    return value


def _set(text: str, path: rewriting.Path, value: Any) -> str:
    """Comments from within the old value move to above the new one."""
    marked = rewriting.set_value(text, path, _SLOT)
    lost = Counter(_COMMENT.findall(text)) - Counter(_COMMENT.findall(marked))
    head, _, tail = marked.partition(f" {_SLOT}")
    above, end, line = head.rpartition("\n")
    margin = len(line) - len(line.lstrip(" -"))
    head = above + end + "".join(f"{' ' * margin}{note}\n" for note in lost.elements()) + line
    remark, _, below = tail.partition("\n")
    on_one_line = f"{head} {inline(value)}{tail}"
    if not value or type(value) not in (dict, list):
        return on_one_line
    return _laid_out(f"{head}{remark}\n{block(value, margin + 2)}\n{below}", on_one_line)


def _append(text: str, path: rewriting.Path, entry: dict[str, Any]) -> str:
    marked = rewriting.append(text, path, {"name": _SLOT})
    slot = re.compile(rf"\{{?name: {_SLOT}\}}?")
    spread = re.sub(
        rf"(?m)^( *)- {slot.pattern}", lambda found: block([entry], len(found[1])), marked
    )
    return _laid_out(spread, slot.sub(lambda _: inline(entry), marked))


def _laid_out(spread: str, on_one_line: str) -> str:
    """Over several lines, unless that would change the meaning, as it does within brackets."""
    try:
        same = as_plain(compose_file(spread)) == as_plain(compose_file(on_one_line))
    except Refusal:
        same = False
    return spread if same else on_one_line
