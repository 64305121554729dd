"""The title above a picture and the legend below it, in pixels of a picture of the usual width."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import sqrt

from PIL import Image

from adjudicator.core.frozen import frozen
from adjudicator.reports.maps import text_fit
from adjudicator.reports.maps.canvas import GOLD, INK, PARCHMENT, SEPIA, WIDTH, Canvas, mix
from adjudicator.reports.maps.heraldry import star

EDGE = 22
_ROW, _TEXT, _GAP = 38, 21, 22
_BLEED = _GAP // 2
_LONG = 32
"""In entries."""


@frozen
class Entry:
    text: str
    sample: Callable[..., object]
    """Takes a canvas, a point and the details, and draws the mark centred on that point."""
    details: tuple[Hashable, ...]
    width: int = 30
    """Of the mark."""


@lru_cache(2)
def title(text: str, width: int = WIDTH) -> Image.Image:
    canvas, middle = Canvas.blank(WIDTH + 62j, width / WIDTH, INK), WIDTH / 2 + 32j
    half = canvas.write(middle, text.upper(), 29, WIDTH - 150, PARCHMENT, "Bold") / 2
    for side in -1, 1:
        start = middle + side * (half + 26)
        canvas.line([start, middle + side * (WIDTH / 2 - EDGE)], GOLD, 1.5)
        canvas.shape(star(2, 7, 7, start), GOLD)
    return canvas.finish()


def legend(groups: Sequence[Sequence[Entry]], width: int = WIDTH) -> Image.Image:
    """Each group's entries run on like words, with a rule between groups.

    It grows with a wide picture, but less if it is long, and then has more to a line.
    """
    zoom = max(1, width / WIDTH / sqrt(max(1, sum(map(len, groups)) / _LONG)))
    across, placed, rules, y = round(width / zoom), [], [], 10
    for group in filter(None, groups):
        rules.append(y - 5)
        x = EDGE
        for entry in group:
            room = across - 2 * EDGE - entry.width - 7
            room = text_fit.fit(entry.text, _TEXT, room, "Regular").width
            if x + entry.width + 7 + room > across - EDGE:
                x, y = EDGE, y + _ROW
            placed.append((x, y, entry, room))
            x += entry.width + 7 + room + _GAP
        y += _ROW + 10
    image = Image.new("RGB", (width, round((y + 2) * zoom)), PARCHMENT)
    for y in rules[1:]:
        left, top, right, bottom = (round(n * zoom) for n in (EDGE, y, across - EDGE, y + 1))
        image.paste(mix(PARCHMENT, SEPIA, 0.4), (left, top, right, bottom))
    for x, y, entry, room in placed:
        image.paste(_tile(entry, room, zoom), (round((x - _BLEED) * zoom), round(y * zoom)))
    return image


@lru_cache(256)
def _tile(entry: Entry, room: int, zoom: float) -> Image.Image:
    """One entry, which most of a turn's maps repeat."""
    canvas = Canvas.blank(complex(entry.width + 7 + room + 2 * _BLEED, _ROW), zoom)
    at = complex(_BLEED, _ROW / 2)
    entry.sample(canvas, at + entry.width / 2, *entry.details)
    canvas.write(at + entry.width + 7, entry.text, _TEXT, room + 4, INK, "Regular", "left")
    return canvas.finish()
