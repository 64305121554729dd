"""Which of a mail's pictures are photographs, and each of those made fit to publish."""

from collections.abc import Iterator
from itertools import islice

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import quoted, slug
from adjudicator.core.problems import Refusal
from adjudicator.mail.bodies import Bodies, read_bodies
from adjudicator.mail.pictures import Picture
from adjudicator.reports import photographs

MOST_LOOKED_AT = 30
MOST_PIXELS_A_MAIL = 2 * photographs.MOST_PIXELS

_WITH_PICTURES = ("welcome", "report", "copy")
_LETTERS_SEARCHED = 12


def prepare(campaign: Campaign, name: str, bodies: Bodies) -> tuple[list[bytes], list[str]]:
    """The JPEG files, and why each other picture is refused.

    A logo is passed over in silence. So is a quoted map, which shows its reader's secrets.
    """
    files, refused = list[bytes](), list[str]()
    pixels, ours = 0, list(_sent_to(campaign, name))
    for picture in bodies.pictures[:MOST_LOOKED_AT]:
        if picture.name == f"{slug(name)}.png" or picture.data in ours:
            continue
        try:
            if (size := _size(picture, bodies)) is None:
                continue
            if pixels + size[0] * size[1] > MOST_PIXELS_A_MAIL:
                raise Refusal(
                    f"One mail may have {MOST_PIXELS_A_MAIL // 10**6} megapixels in all. "
                    "Send it in another."
                )
            pixels += size[0] * size[1]
            file = photographs.shrunk(picture.data)
        except Refusal as refusal:
            called = quoted(picture.name) if picture.name else "A picture with no name"
            refused.append(f"{called} was not used. {refusal.reason}")
            continue
        if not photographs.is_copy(file, ours):
            files.append(file)
    if bodies.pictures[MOST_LOOKED_AT:]:
        refused.append(f"Only a mail's first {MOST_LOOKED_AT} pictures are looked at.")
    return files, refused


def _size(picture: Picture, bodies: Bodies) -> tuple[int, int] | None:
    """None for a logo, even one that cannot be read."""
    if picture.is_logo(bodies.html_parts, None):
        return None
    size = photographs.size_of(picture.data)
    return None if picture.is_logo(bodies.html_parts, size) else size


def _sent_to(campaign: Campaign, name: str) -> Iterator[bytes]:
    outbox = campaign.ledger.outbox
    letters = (letter for letter in outbox.recent(name, -1) if letter.kind in _WITH_PICTURES)
    for letter in islice(letters, _LETTERS_SEARCHED):
        raw = outbox.raw(letter.id)
        try:
            yield from (picture.data for picture in read_bodies(raw, len(raw)).pictures)
        except Refusal:
            continue
