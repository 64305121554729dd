"""Texts in a mail that are never orders: letters, stories, words for the GM and army lists."""

import re
import textwrap
from bisect import bisect
from collections.abc import Iterator, Sequence

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader.commands import command_line
from adjudicator.documents.text import indent
from adjudicator.documents.vocabulary import Vocabulary, is_signature, labelled, marker

LETTER, STORY, GM, ARMY_LIST = "letter", "story", "gm", "army list"

_NOTE = r"(?:a )?(?:private )?(?:letters?|message|note|msg)"
_STORY = r"(?:story|write[- ]?up|fluff|narrative)"
_FOR_THE_GAZETTE = (
    rf"(?:(?:here(?:\W?s| is)|this is) )?(?:(?:an?|my|our|the|some) )?(?:short |little |quick )?"
    rf"(?:{_STORY}|report|something) for the gazette ?(?::|[.!]?$)|for the gazette ?:"
)
_OPENINGS = {
    GM: re.compile(
        rf" *(?:(?:{_NOTE} |question )?(?:to|for) )?(?:the )?(?:gm|game ?master) ?:(.*)", re.I
    ),
    STORY: re.compile(
        rf" *(?:{_FOR_THE_GAZETTE}"
        rf"|(?:my )?{_STORY}(?: ?:(?: [|>]-?$)?|(?= [a-z ]{{0,13}}[0-9]+\.[0-9]+ ?:)))(.*)",
        re.I,
    ),
    LETTER: re.compile(
        rf" *(?:letters? ?:|{_NOTE} (?=(?:to|for) (?:[^:]{{1,200}}:|[^:.?]{{1,40}}$)))(.*)", re.I
    ),
}
_END = re.compile(rf"#? ?end (?:of )?(?:letter|{_STORY}|message|gm)\.?", re.I)
_FULL_LINE = 40

_PRICED = re.compile(r"\d ?(?:pts?|points)\b|\[[\d,]+\]|\(\d{2,4}\)$", re.I)
_LIST_SIGN = re.compile(
    r"^\W*(?:\+\+|={3}|created with|exported with|total(?: points| cost)?\W+\d)"
    r"|\b(?:army list|my list|roster)\b[^.?]{0,30}[:\])]$"
    r"|^\W*(?:characters?|lords|heroes|core|special|rare|hq|troops|elites|battleline)(?: units)?"
    r"\W*(?:[\d,]+ ?(?:pts|points)?\W*)?$",
    re.I,
)


@frozen
class OtherText:
    kind: str
    lines: range
    """Where it is, counting from 0."""
    text: str
    """What follows its opening word. A letter's begins by saying whom it is for."""
    closed: bool = True
    """Its writer showed where it ends, by an end line or by indentation."""


def other_texts(lines: Sequence[str], vocabulary: Vocabulary) -> list[OtherText]:
    texts = list(_opened(lines, vocabulary))
    taken = {at for text in texts for at in text.lines}
    rest = ["" if at in taken else line for at, line in enumerate(lines)]
    return texts + list(_army_lists(rest, vocabulary))


def _opening(line: str) -> tuple[str, str] | None:
    found = ((kind, pattern.match(line)) for kind, pattern in _OPENINGS.items())
    return next(((kind, match[1].strip()) for kind, match in found if match), None)


def _opened(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[OtherText]:
    at, margin = 0, None
    ends = [number for number, line in enumerate(lines) if _END.fullmatch(line.strip())]
    while at < len(lines):
        line, end = lines[at], at + 1
        if not line or (margin is not None and indent(line) > margin):
            pass
        elif keyed := vocabulary.keyed(line):
            margin = None if keyed[1] else indent(line)
        elif opening := _opening(line):
            kind, first = opening
            end = _stated_end(lines, at, ends) or _likely_end(lines, at, opening, vocabulary)
            last = lines[end - 1]
            stated = _END.fullmatch(last.strip()) is not None
            body = textwrap.dedent("\n".join(lines[at + 1 : end - stated]))
            text = f"{first}\n{body}".strip()
            yield OtherText(kind, range(at, end), text, stated or indent(last) > indent(line))
        at = end


def _stated_end(lines: Sequence[str], at: int, ends: Sequence[int]) -> int | None:
    if (found := bisect(ends, at)) == len(ends):
        return None
    between = (lines[number] for number in range(at + 1, ends[found]))
    return None if any(marker(line) or _opening(line) for line in between) else ends[found] + 1


def _likely_end(
    lines: Sequence[str], at: int, opening: tuple[str, str], vocabulary: Vocabulary
) -> int:
    """As far as it is indented, or else up to the next keyed order.

    Any but a story that begins on the line of its key, and is not indented, is one paragraph.
    """
    margin, indented, gap, end = indent(lines[at]), None, False, at + 1
    begun = re.search(r"[:,].*\w" if opening[0] == LETTER else r"\w", opening[1][:400])
    one_paragraph = opening[0] != STORY and begun is not None
    for number in range(at + 1, len(lines)):
        line = lines[number]
        if not line:
            gap = True
            continue
        deeper = indent(line) > margin
        indented = deeper if indented is None else indented
        wrapped = not gap and len(f"{lines[number - 1]} {line.split()[0]}") > _FULL_LINE
        runs_on = wrapped and lines[number - 1][-1] not in ".!?"
        if marker(line) or (not deeper and _ends_text(line, vocabulary, runs_on)):
            break
        if not deeper and ((indented and not wrapped) or (one_paragraph and gap)):
            break
        end, gap = number + 1, False
    return end


def _ends_text(line: str, vocabulary: Vocabulary, runs_on: bool) -> bool:
    """Even a misspelt or commented order ends it, since orders must not reach a rival."""
    text = line.lstrip("# ")
    if _opening(line) or is_signature(line):
        return True
    label = (labelled(text) or ("", ""))[0]
    misspelt = len(label) > 3 and " " not in label and vocabulary.keys.nearest(label) is not None
    return not runs_on and bool(vocabulary.keyed(text) or misspelt or command_line(line))


def _army_lists(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[OtherText]:
    """Three priced lines make a list, and so does one under a list's heading."""
    priced, signs, under_key = [], [], False
    for at, line in enumerate(lines):
        is_order = bool(vocabulary.keyed(line) or vocabulary.hinted(line))
        under_key = bool(line) and (is_order or under_key)
        if line and len(line) < 400 and not (under_key or line.startswith("# ")):
            priced += [at] * bool(_PRICED.search(line))
            signs += [at] * bool(_LIST_SIGN.search(line))
    rows = [at for at in priced if len(lines[at].split()) <= 8 and lines[at][-1] != "."]
    if not (rows[2:] or (signs and (priced or signs[1:] or lines[signs[0]].endswith(":")))):
        return
    has_headings = any("total" not in lines[at].lower() for at in signs)
    if not has_headings and any(
        re.search(r" (?:for|to|into|->) [A-Z]", lines[at]) for at in priced
    ):
        return  # Purchases say who they are for, and a list does not.
    start, end = min(rows + signs), max(priced + signs) + 1
    end += end < len(lines) and not lines[end] and lines[end - 1].endswith(":")
    while end < len(lines) and lines[end] and not vocabulary.keyed(lines[end]):
        end += 1
    yield OtherText(ARMY_LIST, range(start, end), lines[start].strip(), closed=bool(signs))
