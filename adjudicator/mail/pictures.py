"""A picture in a message, and how to tell a signature's logo from a photograph."""

import re
from collections.abc import Sequence

from adjudicator.core.frozen import frozen

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".gif", ".mov", ".mp4")
"""Those of films too, so that their senders can be told why nothing came of them."""

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(?:hei|mif1)", re.S)
_SMALLEST_PHOTOGRAPH = 240
"""On its shorter side: the smallest size that a phone's mail program offers."""
_WIDEST_LOGO = 200
_LOGO = re.compile(r"logo|signature|emoji", re.I)
_WIDTH = re.compile(r"""(?<![\w-])width *[=:] *["']?([0-9]{1,5})(?:px)?["'\s;]""", re.I)


@frozen
class Picture:
    name: str
    data: bytes
    content_id: str = ""
    attached: bool = True
    """False if its sender's mail program meant it to be shown among the text."""

    def is_logo(self, html_parts: Sequence[str], size: tuple[int, int] | None) -> bool:
        """A logo is part of the HTML, and small or shown small. `size` is None if it is unknown."""
        tag = self._tag(html_parts)
        if tag is None and (self.attached or not self.content_id):
            return False
        width = _WIDTH.search(f"{tag} ")
        return (
            _LOGO.search(self.name) is not None
            or (width is not None and int(width[1]) <= _WIDEST_LOGO)
            or (size is not None and min(size) < _SMALLEST_PHOTOGRAPH)
        )

    def _tag(self, html_parts: Sequence[str]) -> str | None:
        """The attributes of the element that shows it."""
        for html in html_parts if self.content_id else ():
            if (at := html.find(f"cid:{self.content_id}")) >= 0:
                before, after = html[max(at - 500, 0) : at], html[at : at + 500]
                return before.rpartition("<")[2] + after.partition(">")[0]
        return None


def is_picture(name: str, kind: str, data: bytes) -> bool:
    """Whether it claims to be one, by its file name, its MIME type or its first bytes."""
    claimed = name.lower().endswith(SUFFIXES) or kind.startswith(("image/", "video/"))
    return claimed or _SIGNATURE.match(data) is not None
