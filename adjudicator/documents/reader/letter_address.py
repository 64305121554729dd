"""Dividing a player's letter into whom it is for and what it says."""

import re
import textwrap

from adjudicator.documents.compose import compose
from adjudicator.documents.models import child

_TEXT = re.compile(r"\s{0,20}(?:text|message|body|says?) ?:", re.I)


def addressings(text: str) -> list[tuple[str, str]]:
    """Each way of dividing all that follows `letter:`, the likeliest first."""
    if text.startswith("{"):
        node = compose(text.split("\n"))
        to, words = child(node, "to"), child(node, "text") or child(node, "message")
        return [(str(to), str(words))] if to and words else []
    if _TEXT.match(text) and (last := re.search(r"(?im)^to ?:(.{1,200})\Z", text)):
        return [(last[1].strip(), _value(text[: last.start()]))]
    text = re.sub(r"(?i)\A(?:to|for)(?: ?: *| )", "", text)
    ends = [found.start() for found in re.finditer(r"[:\n]|\Z", text[:200])][:2] or [200]
    ends += [found.start() for found in re.finditer(r",| - ", text[: ends[0]])][:1]
    return [(text[:end].strip(), _value(text[end + 1 :])) for end in ends if end]


def _value(text: str) -> str:
    """Without what YAML would put round it: `text:`, a `|`, indentation or quotes."""
    text = text[found.end() :] if (found := _TEXT.match(text)) else text
    first, _, rest = text.partition("\n")
    first = "" if re.fullmatch(r"[|>][-+]?", first.strip()) else first.strip().removeprefix("- ")
    text = f"{first}\n{textwrap.dedent(rest)}".strip()
    return text[1:-1] if re.fullmatch(r'"[^"]*"|\'[^\']*\'', text) else text
