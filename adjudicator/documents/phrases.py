"""One-line orders, matched against patterns with the help of the names that are known.

A pattern is words and slots: `{banner} moves|marches? to|: {place}`. `a|b` is
either word, a final `?` makes a word optional, and a slot takes one or more words.
Every way of dividing the phrase is tried, so a banner may be called "Road to Ruin".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Protocol, TypeGuard

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, UnknownName, fold, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text, is_blank
from adjudicator.documents.models import LONGEST_NAME

MOST_WORDS = 80

_MOST_MISSES = 2
_MOST_TIES = 6
_MOST_TRIES = 2000
"""After so many, only exact fits are looked for. Near misses multiply, and only word a refusal."""
_WORD = re.compile(r"\d{1,3}(?:,\d{3})+\b|->|[:,]|(?:(?!->)[^\s:,])+")
_NONE = frozenset({"none", "nothing", "nobody", "no", "cancel", "null", "n/a"})


class Slot(Protocol):
    def get(self, text: str) -> Any:
        """What the words mean, or None."""

    def complaint(self, text: str) -> str: ...


class Anything:
    """A slot for words that are understood later."""

    def get(self, text: str) -> str:
        return text

    def complaint(self, text: str) -> str:
        raise AssertionError("any words will do")


@frozen
class Count:
    least: int = 1
    most: int = 100_000

    def get(self, text: str) -> int | None:
        found = re.fullmatch(r"([0-9]{1,9})(?: ?x)?", text.replace(",", "").lower())
        number = int(found[1]) if found else {"a": 1, "an": 1, "one": 1}.get(fold(text))
        return number if number is not None and self.least <= number <= self.most else None

    def complaint(self, text: str) -> str:
        return f"{quoted(text)} is not a whole number from {self.least} to {self.most:,}."

    def find(self, text: str, line: int | None = None) -> int:
        number = self.get(text)
        if number is None:
            raise Refusal(self.complaint(text), line)
        return number


def is_none(node: Node) -> bool:
    return isinstance(node, Text) and fold(node.text).rstrip(".") in _NONE


def match(entry: Node, patterns: Sequence[str], example: str, **slots: Slot) -> dict[str, Any]:
    """The slots of the first pattern that fits, or a Refusal about the nearest miss."""
    phrase = str(entry)
    near: list[_Fit] = []
    for text in dict.fromkeys([phrase, phrase.rstrip(".!;, ")]):
        words = _Words(text, slots, entry.line)
        for pattern in patterns:
            for fit in words.fits(_parts(pattern), 0, _Fit({}, (), 0)):
                if not fit.misses:
                    return fit.values
                near.append(fit)
    misses = _likeliest(near, slots)
    vague = f'{quoted(phrase)} is not understood. Write it like "{example}".'
    reason = " ".join(slots[slot].complaint(text) for slot, text in misses) or vague
    if misses and isinstance(names := slots[misses[0][0]], Names):
        raise UnknownName(reason, entry.line, misses[0][1], names)
    raise Refusal(reason, entry.line)


def _likeliest(near: Sequence["_Fit"], slots: Mapping[str, Slot]) -> tuple[tuple[str, str], ...]:
    """Of the fits that understood most, the first whose misses are all near a name."""

    def is_near(slot: Slot, text: str) -> bool:
        return isinstance(slot, Names) and slot.nearest(text) is not None

    most = max((fit.understood for fit in near), default=0)
    ties = list(dict.fromkeys(fit.misses for fit in near if fit.understood == most))[:_MOST_TIES]
    helpful = (misses for misses in ties if all(is_near(slots[s], text) for s, text in misses))
    return next(helpful, ties[0] if most else ())


def has_fields(entry: Node, keys: Sequence[str]) -> TypeGuard[Pairs]:
    """Whether an order is written as a mapping of these keys, and not as a phrase."""
    return isinstance(entry, Pairs) and any(fold(key.text) in keys for key, _ in entry.pairs)


def fields(
    entry: Pairs, required: Sequence[str], optional: Sequence[str] = (), **aliases: str
) -> dict[str, Node]:
    """The values of an order that is written as a mapping. Blank ones are left out."""
    keys = Names("part of this order", {key: key for key in (*required, *optional)} | aliases)
    found: dict[str, Node] = {}
    for key, value in entry.pairs:
        name = keys.find(key.text, key.line)
        if name in found:
            raise Refusal(f'"{name}" is given twice in one order. Keep one.', key.line)
        if not is_blank(value):
            found[name] = value
    for name in required:
        if name not in found:
            raise Refusal(f'This order has no "{name}:" line. Add one.', entry.line)
    return found


def each(node: Node, slot: Slot | None = None) -> list[Text]:
    """The items of a list, however written: `[A, B]`, `A, B`, `A and B`, or `A` alone.

    Words that `slot` knows as one thing are never divided.
    """
    if isinstance(node, Items):
        return [item for part in node.items for item in each(part, slot)]
    if isinstance(node, Pairs):
        return [Text(key.line, f"{key}: {value}") for key, value in node.pairs]
    pieces = re.split(r"(,(?!\d{3}\b)\s*(?:and\s+)?|;|\sand\s)", node.text.strip("[] "), flags=re.I)
    if len(pieces) > 2 * MOST_WORDS:
        raise Refusal(f"This list is over the limit of {MOST_WORDS} items. Divide it.", node.line)
    items, start = [], 0
    while start < len(pieces):
        ends = range(min(start + 7, len(pieces)), start, -2)
        end = next((e for e in ends if slot and slot.get("".join(pieces[start:e]))), start + 1)
        items.append("".join(pieces[start:end]).strip())
        start = end + 1
    return [Text(node.line, item) for item in items if item]


@frozen
class _Part:
    slot: str | None
    words: frozenset[str] = frozenset()
    optional: bool = False


@cache
def _parts(pattern: str) -> tuple[_Part, ...]:
    return tuple(
        _Part(part[1:-1])
        if part.startswith("{")
        else _Part(None, frozenset(map(fold, part.rstrip("?").split("|"))), part.endswith("?"))
        for part in pattern.split()
    )


@frozen
class _Fit:
    values: dict[str, Any]
    misses: tuple[tuple[str, str], ...]
    understood: int
    """How many words the pattern's own words and its known names account for."""


class _Words:
    def __init__(self, text: str, slots: Mapping[str, Slot], line: int) -> None:
        self._text, self._slots, self._tries = text, slots, 0
        self._words = list(_WORD.finditer(text[: MOST_WORDS * LONGEST_NAME]))
        if len(self._words) > MOST_WORDS or len(text) > MOST_WORDS * LONGEST_NAME:
            raise Refusal(f"This order is over the limit of {MOST_WORDS} words. Divide it.", line)

    def fits(self, parts: Sequence[_Part], at: int, fit: _Fit) -> Iterator[_Fit]:
        if not parts:
            if at == len(self._words):
                yield fit
            return
        part, rest = parts[0], parts[1:]
        if part.slot:
            yield from self._fill(part.slot, rest, at, fit)
            return
        if at < len(self._words) and fold(self._words[at][0]) in part.words:
            yield from self.fits(rest, at + 1, _Fit(fit.values, fit.misses, fit.understood + 1))
        if part.optional:
            yield from self.fits(rest, at, fit)

    def _may_begin(self, parts: Sequence[_Part], at: int) -> bool:
        """False if they cannot, which spares looking up the name that would come before them."""
        is_end = at == len(self._words)
        if not parts:
            return is_end
        if parts[0].optional:
            return True
        return not is_end and (bool(parts[0].slot) or fold(self._words[at][0]) in parts[0].words)

    def _fill(self, name: str, rest: Sequence[_Part], at: int, fit: _Fit) -> Iterator[_Fit]:
        slot = self._slots[name]
        vague = isinstance(slot, Anything)
        for end in range(at + 1, len(self._words) + 1):
            text = self._text[self._words[at].start() : self._words[end - 1].end()]
            if len(text) > 2 * LONGEST_NAME + 8 and not vague:
                return
            self._tries += 1
            if not self._may_begin(rest, end):
                continue
            value = slot.get(text)
            if value is None and text[0] + text[-1] in ('""', "''", "\u201c\u201d", "\u2018\u2019"):
                value = slot.get(text[1:-1])
            if value is not None:
                understood = fit.understood + (0 if vague else end - at)
                onward = _Fit(fit.values | {name: value}, fit.misses, understood)
            elif len(fit.misses) < _MOST_MISSES and self._tries < _MOST_TRIES:
                onward = _Fit(fit.values, (*fit.misses, (name, text)), fit.understood)
            else:
                continue
            yield from self.fits(rest, end, onward)
