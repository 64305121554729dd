"""Join a picture's strips, and encode them as a PNG file with a fixed palette.

A palette taken from the picture's own pixels would drop a colour that only one small shield has.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from operator import methodcaller

from PIL import Image, ImageDraw

from adjudicator.reports.maps import heraldry, terrain
from adjudicator.reports.maps.canvas import (
    BLOOD,
    GOLD,
    INK,
    PAPER,
    PARCHMENT,
    RIVER,
    SEA,
    SEPIA,
    WIDTH,
    Colour,
    mix,
)
from adjudicator.reports.maps.ground import SHALLOWS
from adjudicator.reports.maps.heraldry import Livery
from adjudicator.reports.maps.symbols import FADED, STONE

_FLAT = (INK, PARCHMENT, PAPER, SEPIA, SEA, RIVER, BLOOD, GOLD, STONE, FADED, *terrain.COLOURS)
_NEAREST = 32
"""A blend this near another colour would only make the file larger, and might displace it."""


def png(drawn: Iterable[Image.Image], players: int = 0) -> bytes:
    """The strips one below another, in a ruled frame, with the colours of so many players."""
    palette = _palette(players)
    reduced = methodcaller("quantize", palette=palette, dither=Image.Dither.NONE)
    strips: list[Image.Image] = list(map(reduced, drawn))
    width = max(strip.width for strip in strips)
    page, top = Image.new("P", (width, sum(strip.height for strip in strips))), 0
    page.putpalette(palette.getpalette() or [])
    draw, rule, ink = ImageDraw.Draw(page), round(2 * width / WIDTH), _FLAT.index(INK)
    for strip in strips:
        page.paste(strip, (0, top))
        draw.rectangle((0, top, width, top + rule - 1), ink)
        top += strip.height
    draw.rectangle((0, 0, width - 1, page.height - 1), outline=ink, width=2 * rule)
    file = BytesIO()
    page.save(file, "PNG", compress_level=4)
    return file.getvalue()


@lru_cache(2)
def _palette(players: int) -> Image.Image:
    liveries = [Livery(colour, None) for colour in heraldry.COLOURS[:players]]
    colours = [*_FLAT, *dict.fromkeys(colour for _, colour in SHALLOWS)]
    colours += (colour for it in liveries for colour in (it.colour, it.wash, it.hem))
    for red, green, blue in _blends(liveries):
        if all(abs(red - r) + abs(green - g) + abs(blue - b) > _NEAREST for r, g, b in colours):
            colours.append((red, green, blue))
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in colours for part in colour])
    return image


def _blends(liveries: Sequence[Livery]) -> Iterator[Colour]:
    """Shades between the colours that meet, for smooth edges."""
    pairs = [(INK, PARCHMENT, 8), (INK, SEA, 4), (INK, GOLD, 3), (INK, BLOOD, 2), (SEA, PAPER, 3)]
    pairs += [(PAPER, colour, 3) for colour in (BLOOD, RIVER, SEPIA, *terrain.COLOURS)]
    for it in liveries:
        pairs += [(INK, it.wash, 4), (INK, it.colour, 2), (PAPER, it.colour, 2)]
        pairs += [(it.wash, it.hem, 2), (it.wash, SEPIA, 3)]
    for one, other, steps in pairs:
        yield from (mix(one, other, step / steps) for step in range(1, steps))
