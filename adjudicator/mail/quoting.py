"""Telling what a player has just written from what their mail program quoted, in any language."""

import re
from bisect import bisect
from dataclasses import dataclass
from itertools import islice

from adjudicator.documents.text import gist, plain_lines
from adjudicator.documents.vocabulary import (
    Vocabulary,
    form_spans,
    is_comment,
    labelled,
    unbulleted,
)
from adjudicator.mail.history import History

_MARKS = re.compile(r"(?: {0,3}>)+ ?")
_RULE = re.compile(r"_{20}|-{4,12} ?[^\W\d_][^-]{3,40}-{4}")
_WHEN = re.compile(r"\b20\d\d\b|\d[:h]\d\d\b")
_ADDRESS = re.compile(r"\w@\w")
_SENTENCE = 30
_LONGEST_COPY = 12


@dataclass
class Line:
    text: str
    depth: int
    """How many quotes it is within."""
    width: int
    """As it came, quote marks included."""


def layered(text: str, vocabulary: Vocabulary, history: History) -> list[Line]:
    """Each line without its quote marks. The lines that introduce a quote are left blank."""
    lines = list[Line]()
    for row in plain_lines(text):
        marks = found[0] if (found := _MARKS.match(row)) else ""
        if marks == "> " and lines and _is_broken_chain(lines[-1], row, history):
            marks = ""
        lines.append(Line(row[len(marks) :], marks.count(">"), len(row)))
    filled = [line for line in lines if line.text]
    in_form = {at for span in form_spans([line.text for line in filled]) for at in span}
    for at in range(1, len(filled)):
        if filled[at].depth > filled[at - 1].depth and at - 1 not in in_form:
            _drop_attribution(filled[max(0, at - 2) : at], vocabulary)
    starts = _unmarked_quotes(filled, in_form, vocabulary, history)
    end = len(filled)
    if not any(line.depth for line in filled):
        foot = _foot(filled, vocabulary)
        starts = starts or _echo(filled[: foot.start], in_form, history)
        if len(starts) == 1 and starts[0] < foot.start:
            end = foot.stop if history.is_judges(filled[foot.start - 1].text) else end
    for at in range(end):
        filled[at].depth += bisect(starts, at)
    return lines


def _is_broken_chain(above: Line, row: str, history: History) -> bool:
    """`Jorvik > Dirge > Ferrum` may have been wrapped just before one of its arrows."""
    is_chain = not above.depth and " > " in above.text and above.text[-1].isalnum()
    return is_chain and not history.is_judges(row[2:])


def _foot(filled: list[Line], vocabulary: Vocabulary) -> range:
    """The judge's letters end with a form or a key, so whatever follows is the player's."""
    texts = [line.text for line in filled]
    keys = [range(at, at + 1) for at, text in enumerate(texts) if vocabulary.key(text) == "key"]
    return (form_spans(texts) or keys or [range(0)])[-1]


def _drop_attribution(above: list[Line], vocabulary: Vocabulary) -> None:
    """`On Monday, the judge wrote:`, which may have been wrapped."""
    last = above[-1]
    if last.text.endswith((":", "\uff1a", ">")) and not vocabulary.keyed(last.text):
        if not _WHEN.search(last.text):
            for line in above[:-1]:
                if _WHEN.search(line.text) and line.width > 40 and not vocabulary.keyed(line.text):
                    line.text = ""
        last.text = ""


def _unmarked_quotes(
    filled: list[Line], in_form: set[int], vocabulary: Vocabulary, history: History
) -> list[int]:
    """Where a rule, a From/Sent/To block or an attribution begins a quote that has no marks."""
    starts: list[int] = []
    for at, line in enumerate(filled):
        if line.depth or at in in_form or (starts and at - starts[-1] <= 4):
            continue
        text = line.text.strip()
        attribution = text.endswith(":") and _WHEN.search(text) and _ADDRESS.search(text)
        if vocabulary.keyed(text):
            continue
        heading = _is_heading([line.text for line in filled[at : at + 4]], vocabulary, history)
        if attribution or heading or _RULE.match(text):
            starts.append(at)
    return starts


def _is_heading(rows: list[str], vocabulary: Vocabulary, history: History) -> bool:
    """Three labels and values: an address or the campaign's name, and soon after it a date."""
    values = [pair[1] for row in rows[:3] if (pair := labelled(row)) and not vocabulary.keyed(row)]
    if len(values) < 3 or not any(map(_WHEN.search, rows[1:])):
        return False
    return bool(_ADDRESS.search(values[0])) or history.is_title(values[0])


def _echo(filled: list[Line], in_form: set[int], history: History) -> list[int]:
    """With nothing to introduce it, a quote shows by the judge's own sentences."""
    sentences = (
        at
        for at, line in enumerate(filled)
        if len(line.text) >= _SENTENCE and at not in in_form and _is_prose(line.text)
    )
    echoes = (at for at in islice(sentences, 200) if history.is_judges(filled[at].text))
    first = next(echoes, None)
    if first is None:
        return []
    last = first
    while first and first - 1 not in in_form:
        # One word alone, such as "status", could be anybody's.
        above = filled[first - 1].text.strip()
        if not history.is_judges(above if " " in above else above + filled[first].text):
            break
        first -= 1
    # A few lines copied from a receipt are the player's own words. A whole letter has its title.
    is_letter = history.is_title(filled[first].text) or (
        history.is_judges(filled[-1].text) and len(filled) - last > _LONGEST_COPY
    )
    return [first] if is_letter else []


def _is_prose(text: str) -> bool:
    return bool(gist(text)) and not (labelled(text) or is_comment(text) or unbulleted(text))
