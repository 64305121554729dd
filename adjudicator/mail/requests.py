"""What a mail asks for beside its orders: commands, and letters to other players."""

import re
import textwrap
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.names import fold
from adjudicator.documents.compose import compose
from adjudicator.documents.models import child
from adjudicator.documents.text import indent, straightened
from adjudicator.documents.vocabulary import Vocabulary, alone, labelled, marker

COMMANDS = ("help", "status", "report", "orders", "check", "wait")

_SPELLINGS = {command: command for command in COMMANDS} | {
    "resend": "report",
    "my report": "report",
    "my orders": "orders",
}
_ANSWERS = dict.fromkeys(["", "yes", "true", "please", "on", "again"], True) | dict.fromkeys(
    ["no", "false", "none", "off", "cancel"], False
)
_LETTER = re.compile(r" *letters?(?: (?:to|for) ([^:]{1,200}))? ?:(.*)", re.I)
_END = re.compile(r"#? ?end (?:of )?letter\.?", re.I)
_SIGNATURE = re.compile(r"--$|Sent from my |Sent from \w+ for |Get Outlook for ")
_TEXT = re.compile(r"\s{0,20}(?:text|message|body|says?) ?:", re.I)
_FULL_LINE = 55


@dataclass(frozen=True)
class Letter:
    text: str
    """All that follows `letter:`, which begins by saying whom it is for."""
    closed: bool = False
    """Its writer showed where it ends, by `end letter` or by indentation."""

    def addressings(self) -> list[tuple[str, str]]:
        """Each way of dividing it into whom it is for and what it says, the likeliest first."""
        text = self.text
        if text.startswith("{"):
            node = compose(straightened(text).split("\n"))
            to, words = child(node, "to"), child(node, "text") or child(node, "message")
            return [(str(to), str(words))] if to and words else []
        if _TEXT.match(text) and (last := re.search(r"(?im)^to ?:(.{1,200})\Z", text)):
            return [(last[1].strip(), _value(text[: last.start()]))]
        text = re.sub(r"(?i)\A(?:to|for)(?: ?: *| )", "", text)
        ends = [found.start() for found in re.finditer(r"[:\n]|\Z", text[:200])][:2]
        ends += [found.start() for found in re.finditer(r",| - ", text[: ends[0]])][:1]
        return [(text[:end].strip(), _value(text[end + 1 :])) for end in ends if end]


def _value(text: str) -> str:
    """Without what YAML would put round it: `text:`, a `|`, indentation or quotes."""
    text = text[found.end() :] if (found := _TEXT.match(text)) else text
    first, _, rest = text.partition("\n")
    first = "" if re.fullmatch(r"[|>][-+]?", first.strip()) else first.strip().removeprefix("- ")
    text = f"{first}\n{textwrap.dedent(rest)}".strip()
    return text[1:-1] if re.fullmatch(r'"[^"]*"|\'[^\']*\'', text) else text


@dataclass
class Requests:
    commands: dict[str, bool] = field(default_factory=dict)
    """`wait: no` is False."""
    letters: list[Letter] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.commands or self.letters)


def command(line: str) -> tuple[str, bool] | None:
    word, value = labelled(line) or (alone(line), "")
    name, answer = _SPELLINGS.get(fold(word)), _ANSWERS.get(alone(value))
    return (name, answer) if name and answer is not None else None


def take_requests(lines: list[str], vocabulary: Vocabulary, requests: Requests) -> list[str]:
    """Add to `requests`, and return the lines with those that made them left blank."""
    rest, at, margin = list(lines), 0, None
    ends = [number for number, line in enumerate(lines) if _END.fullmatch(line.strip())]
    while at < len(lines):
        line, end = lines[at], at + 1
        if not line or (margin is not None and indent(line) > margin):
            pass
        elif keyed := vocabulary.keyed(line):
            margin = None if keyed[1] else indent(line)
        elif opening := _LETTER.match(line):
            end = _end_of_letter(lines, at, ends, vocabulary)
            to = f"{opening[1]}: " if opening[1] else ""
            body = "\n".join(row for row in lines[at + 1 : end] if not _END.fullmatch(row.strip()))
            text = f"{to}{opening[2].strip()}\n{textwrap.dedent(body)}"
            last = lines[end - 1]
            closed = indent(last) > indent(line) or _END.fullmatch(last.strip()) is not None
            requests.letters += [Letter(one, closed) for one in _letters(text.strip())]
            rest[at:end] = [""] * (end - at)
        elif asked := command(line):
            requests.commands[asked[0]] = asked[1]
            rest[at] = ""
        at = end
    return rest


def _letters(text: str) -> list[str]:
    """A YAML list holds several."""
    if text.startswith("- "):
        items = re.split(r"(?m)^- ", text)[1:]
        return [textwrap.dedent(f"  {item}").strip() for item in items]
    return [] if text.lower() == "none" else [text]


def _end_of_letter(lines: Sequence[str], at: int, ends: list[int], vocabulary: Vocabulary) -> int:
    """A letter runs to `end letter`, or as far as it is indented, or else to the next order.

    One that begins on the line of its key, and is not indented, is one paragraph.
    """
    margin, indented, gap, end = indent(lines[at]), None, False, at + 1
    stated = ends[found] if (found := bisect(ends, at)) < len(ends) else None
    one_paragraph = bool(re.search(r"(?i)^ *letters?(?: [^:]*:|:[^:,]*[:,]).*\w", lines[at][:400]))
    for number in range(at + 1, len(lines)):
        if stated is None or marker(lines[number]) or _LETTER.match(lines[number]):
            break
        if number == stated:
            return number + 1
    for number in range(at + 1, len(lines)):
        line = lines[number]
        if not line:
            gap = True
            continue
        deeper = indent(line) > margin
        indented = deeper if indented is None else indented
        wrapped = not gap and len(lines[number - 1]) >= _FULL_LINE
        if marker(line) or (not deeper and _ends_letter(line, vocabulary, wrapped)):
            break
        if not deeper and ((indented and not wrapped) or (one_paragraph and gap)):
            break
        end, gap = number + 1, False
    return end


def _ends_letter(line: str, vocabulary: Vocabulary, wrapped: bool) -> bool:
    """Even a misspelt or commented order ends it, since orders must not reach a rival."""
    text = line.lstrip("# ")
    if vocabulary.keyed(text) or _LETTER.match(line) or _SIGNATURE.match(line.strip()):
        return True
    label = (labelled(text) or ("", ""))[0]
    misspelt = len(label) > 3 and " " not in label and vocabulary.keys.nearest(label) is not None
    return misspelt or (command(line) is not None and not wrapped)
