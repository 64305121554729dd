"""The words that begin an order, and what else a typed line can be."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.orders import Order

HEADER_KEYS = ("turn", "step", "key")

_LABEL = re.compile(r"""[*"']?([^:\uff1a*"]{1,60}?)[*"']? ?[:\uff1a](?!//)\*?(.*)""")
_BULLET = re.compile(r"[-*\u2022\u00b7\u2013\u2014] +")
_LIST_MARK = re.compile(r"^(?:\d{1,2}[.)]|[\u2022\u00b7\u2014]) +")
_CONTACT = re.compile(r"\w@\w|://|\bwww\.|\d(?:[ ().-]{0,2}\d){8}")
_SIGNATURE = re.compile(r"--$|Sent (?:from|with|via|using) \w|Get Outlook for ")
_MARKER = re.compile(r"# {0,3}(begin|end) {1,3}orders\.?", re.I)
_THANKS = re.compile(r"(?:[,.!] ?(?:thanks|thank you|cheers|please)| please)?[.!]{0,3}$", re.I)


def labelled(line: str) -> tuple[str, str] | None:
    """What stands before and after a line's first colon."""
    found = _LABEL.match(line.strip())
    return (found[1], found[2].strip()) if found else None


def unbulleted(line: str) -> str | None:
    """The rest of a list item. Mail programs turn a typed dash into bullets of their own."""
    found = _BULLET.match(content := line.strip())
    return content[found.end() :] if found else None


def marker(line: str) -> str | None:
    """`begin` or `end`, for the lines that enclose a form."""
    found = _MARKER.fullmatch(line.strip())
    return found[1].lower() if found else None


def is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def is_contact(line: str) -> bool:
    """A signature's phone number, mail address or link."""
    return _CONTACT.search(line) is not None


def is_signature(line: str) -> bool:
    """The line that a mail program puts above a signature, or in place of one."""
    return _SIGNATURE.match(line.strip()) is not None


def alone(line: str) -> str:
    """A line that may be one word, without its courtesies: "Confirmed, thanks!" is `confirmed`."""
    return fold(_THANKS.sub("", line.strip()[:60], count=1))


def form_spans(lines: Sequence[str]) -> list[range]:
    """Where the forms that have both their markers are."""
    spans, begin = [], None
    for number, line in enumerate(lines):
        if (found := marker(line)) == "begin":
            begin = number
        elif found and begin is not None:
            spans.append(range(begin, number + 1))
            begin = None
    return spans


@frozen
class Vocabulary:
    keys: Names[str]
    fields: Mapping[str, Sequence[str]]
    bare: frozenset[str]

    @staticmethod
    def of(kinds: Sequence[type[Order[Any]]]) -> "Vocabulary":
        spellings = {word: kind.key for kind in kinds for word in (kind.key, *kind.aliases)}
        return Vocabulary(
            Names("a kind of order", spellings | {key: key for key in HEADER_KEYS}),
            {kind.key: kind.fields for kind in kinds},
            frozenset(kind.key for kind in kinds if kind.bare),
        )

    def keyed(self, line: str) -> tuple[str, str] | None:
        """The key that begins a line, properly spelt, and what follows its colon."""
        label, rest = labelled(line) or ("", "")
        key = self.keys.get(_LIST_MARK.sub("", label))
        return (key, rest) if key else None

    def key(self, line: str) -> str | None:
        return found[0] if (found := self.keyed(line)) else None

    def hinted(self, line: str) -> tuple[str, str] | None:
        """The same for a line such as `recruit 20 Saurus`, which may be an order or may be chat."""
        if (key := self.keys.get(alone(line))) in self.bare:
            return str(key), ""
        words = line.split(None, 2)
        for count in 2, 1:
            key = self.keys.get(" ".join(words[:count])[:60])
            if key in self.fields and words[count:]:
                return str(key), " ".join(words[count:])
        return None
