"""Find the sections of a web page, and give each an address, for a table of contents."""

import re
from html import unescape

from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug

_SHORT = 200
"""In words. A page of no more is about two screens of a phone, and needs no contents."""
_A_PICTURE = 100
"""The words that would take its room."""


@frozen
class Page:
    html: str
    contents: list[tuple[str, str]]
    """Each section's title and address. Empty for a short page."""


def with_contents(html: str) -> Page:
    """An address comes from its section's title, so a link to it outlasts new sections."""
    titles: dict[str, str] = {}

    def anchored(heading: re.Match[str]) -> str:
        title = " ".join(_words(heading[2]))
        anchor = slug(title) or "section"
        while anchor in titles:
            anchor += "-"
        titles[anchor] = title
        return f'<h2 id="{anchor}"{heading[1]}>{heading[2]}</h2>'

    page = type(html)(re.sub(r"<h2([^>]*)>(.*?)</h2>", anchored, str(html), flags=re.S))
    pictures = len(re.findall(r'<img [^>]*alt="[^"]', page))
    is_long = len(titles) > 1 and len(_words(page)) + pictures * _A_PICTURE > _SHORT
    return Page(page, [(title, f"#{anchor}") for anchor, title in titles.items() if is_long])


def _words(html: str) -> list[str]:
    return unescape(re.sub(r"<[^>]*>", " ", html)).split()
