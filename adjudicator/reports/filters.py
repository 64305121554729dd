"""The filters that templates may use, beside Jinja's own."""

import hashlib
import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any
from urllib.parse import quote, urlencode

from adjudicator.core.names import counted, figures_in_words, fold, listed
from adjudicator.documents.vocabulary import labelled, marker
from adjudicator.reports.table_of_contents import with_contents

LONGEST_LINK = 1490
"""Some mail programs will not open a link of much over 1,500 characters."""
WIDTH = 72
_GUTTER = "  "


def number(value: int) -> str:
    return f"{value:,}"


def signed(value: int) -> str:
    return f"{value:+,}"


def party(units: Iterable[tuple[str, int]]) -> str:
    """`Varesh and 12 Corsairs`."""
    return listed(name if models == 1 else f"{models} {name}" for name, models in units)


def squeezed(text: str) -> str:
    """On one line. Markup stays markup."""
    return type(text)(" ".join(text.split()))


def opening(text: str) -> str:
    """As the start of a sentence."""
    return type(text)(re.sub(r"^(the|you)\b", lambda word: word[0].title(), text))


def vary(phrasings: Sequence[str], *occasion: object) -> str:
    """One of several ways to say a thing, and always the same one for the same occasion."""
    drawn = hashlib.sha256(json.dumps(occasion, sort_keys=True).encode()).digest()
    return phrasings[drawn[0] % len(phrasings)]


def indexed(rows: Iterable[Mapping[str, Any]], key: str) -> Mapping[Any, list[Mapping[str, Any]]]:
    """The rows by their value under `key`. A value that none has gives an empty list."""
    index = defaultdict(list)
    for row in rows:
        index[row.get(key)].append(row)
    return index


def in_reply(subject: str, otherwise: str) -> str:
    return "Re: " + (re.sub(r"^(re: *)+", "", subject, flags=re.I) or otherwise)


def mailto(address: str, subject: str, body: str) -> str:
    """A form that makes too long a link loses its hints, and then all but its turn and key.

    That last has no markers, so sending it amends the orders in force and drops none.
    """
    lines = body.split("\n")
    live = [line for line in lines if marker(line) or not line.lstrip().startswith("#")]
    head = [line for line in lines if line.startswith(("turn:", "step:", "key:"))]
    choices = (subject, lines), (subject, live), (subject, [*head, ""]), ("", [*head, ""])
    for title, kept in choices:
        fields = {"subject": title, "body": "\r\n".join(kept)}
        link = f"mailto:{quote(address, safe='@')}?{urlencode(fields, quote_via=quote)}"
        if len(link) <= LONGEST_LINK:
            break
    return link


def wrap(text: str, first: str = "", rest: str = "") -> str:
    """No break comes before words that a reply would give back as a key, or as a form's edge."""
    words = " ".join(text.split())
    if words and len(first) + len(words) <= WIDTH:
        return f"{first}{words}"
    lines = textwrap.wrap(
        words, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
    return "".join(
        f" {line.lstrip()}" if at and _speaks_for_the_reader(line) else "\n" * bool(at) + line
        for at, line in enumerate(lines)
    )


def _speaks_for_the_reader(line: str) -> bool:
    label = labelled(line)
    return bool(marker(line) or (label and fold(label[0]) == "key"))


def columns(
    rows: Iterable[Sequence[object]],
    head: Sequence[object] | None,
    right: Collection[int],
    total: Sequence[object] | None,
) -> str:
    """A table in plain text. The widest column wraps until the whole fits."""
    table = [[str(cell) for cell in row] for row in (head, *rows, total) if row]
    widths = [max(1, *map(len, column)) for column in zip(*table, strict=True)]
    while sum(widths) + len(_GUTTER) * (len(widths) - 1) > WIDTH:
        widths[widths.index(max(widths))] -= 1
    rule = _GUTTER.join("-" * width for width in widths)

    def lines(row: Sequence[str]) -> Iterable[str]:
        wrapped = map(_cell_lines, row, widths)
        for parts in zip_longest(*wrapped, fillvalue=""):
            cells = enumerate(zip(parts, widths, strict=True))
            yield _GUTTER.join(c.rjust(w) if n in right else c.ljust(w) for n, (c, w) in cells)

    drawn = ["\n".join(line.rstrip() for line in lines(row)) for row in table]
    if total:
        drawn.insert(-1, rule)
    if head:
        drawn.insert(1, rule)
    return "\n".join(drawn)


def _cell_lines(cell: str, width: int) -> list[str]:
    fits = 0 < len(cell) <= width and cell == squeezed(cell)
    return [cell] if fits else textwrap.wrap(cell, width)


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(columns, counted, figures_in_words, in_reply, indexed, listed, mailto, number),
        *(opening, party, signed, squeezed, vary, with_contents, wrap, zip),
    )
}
