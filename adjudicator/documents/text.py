"""Text as phones and editors leave it, made plain without moving any line."""

import re

import webencodings

from adjudicator.core.names import decomposed, fold
from adjudicator.core.problems import Refusal

MOST_BYTES = 256 * 1024

_LINE_END = re.compile(r"\r\n|\r|\n")
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)
_UNDECIDED = {"", "?", "tbc", "tbd", "tba", "any", "random", "undecided", "n/a", "none", "not sure"}
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')


def decode(data: bytes) -> str:
    try:
        return str(webencodings.decode(data, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        raise Refusal(
            "This is not UTF-8 text. Save the file again, choosing UTF-8 as its encoding.",
            data.count(b"\n", 0, error.start) + 1,
        ) from None


def refuse_oversize(text: str, most_bytes: int = MOST_BYTES) -> None:
    if len(text) > most_bytes or len(text.encode(errors="replace")) > most_bytes:
        raise Refusal(f"This is over the limit of {most_bytes // 1024} KB. Shorten it.")


def plain_lines(text: str) -> list[str]:
    """YAML reads a no-break space as a letter, and so silently finds the wrong shape."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    return [line.expandtabs(4).rstrip() for line in _LINE_END.split(text)]


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def straightened(text: str) -> str:
    return text.translate(_STRAIGHT)


def gist(text: str) -> str:
    """Its letters and digits, which are all that survives quoting and wrapping."""
    return re.sub(r"[\W_]+", "", decomposed(text).casefold())


def is_undecided(text: str) -> bool:
    """A blank, or what people write in a form until they have chosen."""
    return fold(text) in _UNDECIDED
