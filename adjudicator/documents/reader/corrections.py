"""Reading an order's value, and putting right a name in it that the order does not know.

It needs nothing of a ruleset but that it looks its names up with `Names`.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.names import UnknownName, fold, listed, quoted
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.phrasings import MOST_OPTIONS, OneOf
from adjudicator.core.problems import Refusal
from adjudicator.core.records import other_names
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.documents.amendments import read_entry
from adjudicator.documents.reader import english
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.find_names import Finder
from adjudicator.documents.reader.tokens import Cut, Row, tokens_of

_MOST_CORRECTIONS = 3
_LONGEST_NAME = 80


@frozen
class Corrected:
    options: tuple[Node, ...]
    """The value as it was typed, or each way of putting it right."""
    order: Order[Any] | Cancel | None = None
    """What the first of them reads as. None if nothing can be made of the value."""
    changed: bool = False
    guess: str = ""
    left_over: int = 0

    @property
    def words(self) -> str:
        return str(self.options[0])


def corrected(kind: type[Order[Any]], entry: Node, view: Any, context: Context) -> Corrected:
    ways = list(islice(_ways(kind, Corrected((entry,)), view, context, 0), MOST_OPTIONS))
    if not ways:
        return Corrected((entry,))
    return replace(ways[0], options=tuple(way.options[0] for way in ways))


def _ways(
    kind: type[Order[Any]], way: Corrected, view: Any, context: Context, depth: int
) -> Iterator[Corrected]:
    try:
        yield replace(way, order=read_entry(kind, way.options[0], view))
    except UnknownName as miss:
        if depth < _MOST_CORRECTIONS and len(miss.typed) <= _LONGEST_NAME:
            for name, guess, left_over in _meant(miss, view, context):
                entry = _with(way.options[0], miss.typed, name)
                better = Corrected(
                    (entry,), None, True, way.guess or guess, way.left_over + left_over
                )
                yield from _ways(kind, better, view, context, depth + 1)
    except Refusal:
        return


def _meant(miss: UnknownName, view: Any, context: Context) -> Iterator[tuple[str, str, int]]:
    """Each name that the words may be, with what that takes on trust and how many are left over."""
    tokens = tokens_of([Row(1, miss.typed, Cut.NONE)])
    nicknames = {**other_names(view), **context.nicknames}
    found = Finder(tokens, nicknames, frozenset()).find(OneOf(miss.names.spellings))
    mentions = [mention for here in found.values() for mention in here]
    if not mentions or fold(miss.typed) in map(fold, context.names):
        return
    best = min(mentions, key=lambda mention: (mention.start - mention.end, mention.fit))
    outside = [*tokens[: best.start], *tokens[best.end :]]
    left = [token for token in outside if token.role not in english.HARMLESS]
    rivals = any(
        m.values != best.values and (m.end <= best.start or m.start >= best.end) for m in mentions
    )
    doubted = any(t.role in english.DOUBTS_AN_ORDER or t.word in english.REVERSES for t in left)
    if not (left[3:] or rivals or doubted or any(token.word == "?" for token in outside)):
        passed = f"I passed over {listed(quoted(token.typed) for token in left)}." if left else ""
        yield from ((name, passed or best.guess, len(left)) for name in best.values)


def _with(node: Node, old: str, new: str) -> Node:
    if isinstance(node, Items):
        return replace(node, items=tuple(_with(item, old, new) for item in node.items))
    if isinstance(node, Pairs):
        pairs = [
            (Text(k.line, new) if k.text == old else k, _with(v, old, new)) for k, v in node.pairs
        ]
        return replace(node, pairs=tuple(pairs))
    before, found, after = node.text.rpartition(old)
    return replace(node, text=before + new + after) if found else node
