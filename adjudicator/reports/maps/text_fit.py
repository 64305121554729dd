"""Fit text into a given width, by condensing, wrapping or truncating it."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from adjudicator.core.frozen import frozen

Weight = Literal["Regular", "Semibold", "Bold"]

NARROWEST = 0.78
"""How far letters are condensed before any are cut."""
LONGEST = 160
"""No picture has room for more characters than this."""
UNWRITABLE = "?"
_FINE = 2
"""Letters are spaced in whole pixels, which looks uneven unless they are set large and reduced."""
_SET_SIZE = 24
"""Smaller text is set at this size, so that a name is set once for all of a turn's maps."""
_NO_SUCH_CHARACTER = "\uffff"


@frozen
class Line:
    text: str
    size: int
    weight: Weight
    width: int
    """In pixels, which is less than the text's own width if it is condensed."""


@cache
def _font(weight: Weight, size: int) -> ImageFont.FreeTypeFont:
    file = Path(font_source_sans_pro.__file__).parent / "files" / f"SourceSansPro-{weight}.ttf"
    # The other engine depends on libraries that only some machines have.
    return ImageFont.truetype(file, size * _FINE, layout_engine=ImageFont.Layout.BASIC)


@cache
def _written(character: str) -> str:
    """The character, or the nearest that the font has."""
    if " " <= character <= "~":
        return character
    category, font = unicodedata.category(character), _font("Regular", _SET_SIZE)
    if character.isspace():
        return " "
    if category[0] in "CM":
        return ""
    if bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER)):
        return character
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        return "".join(map(_written, plain))
    return UNWRITABLE if category[0] in "LN" else " "


@lru_cache(4096)
def writable(text: str) -> str:
    """One line. Symbols that the font lacks are left out, and words that it lacks are a "?"."""
    written = "".join(map(_written, unicodedata.normalize("NFC", text[:LONGEST])))
    line = " ".join(re.sub(r"\?[? ]*\?", UNWRITABLE, written).split())
    return line or (UNWRITABLE if text.strip() else "")


@lru_cache(4096)
def fit(text: str, size: int, room: int, weight: Weight = "Semibold") -> Line:
    """The text on one line: condensed if it must be, and cut short if that is not enough."""
    text, set_size = writable(text), max(size, _SET_SIZE)
    scale = size / set_size / _FINE
    while (width := _length(text, weight, set_size) * scale) * NARROWEST > room and text:
        keep = min(len(text) - 2, int(len(text) * room / NARROWEST / width))
        text = f"{text[:keep].rstrip()}…" if keep > 0 else ""
    return Line(text, size, weight, min(room, round(width)))


@lru_cache(4096)
def _length(text: str, weight: Weight, size: int) -> int:
    return round(_font(weight, size).getlength(text))


def wrap(text: str, size: int, room: int, weight: Weight = "Semibold") -> list[Line]:
    """The text on one line if it fits whole, and otherwise on two smaller ones."""
    text = writable(text)
    if (line := fit(text, size, room, weight)).text == text:
        return [line]
    size = round(size * 0.86)
    if (line := fit(text, size, room, weight)).text == text and " " not in text:
        return [line]
    breaks = [match.end() for match in re.finditer(r"[ -](?=.)", text)]
    most = len(fit(text, size, room, weight).text)
    if near := [at for at in breaks if at <= most + 1]:
        at = min(near, key=lambda at: abs(at - len(text) / 2))
        halves = text[:at], text[at:]
    else:
        at = min(len(text) // 2, max(most - 2, 1))
        halves = f"{text[:at]}-", text[at:]
    return [fit(half, size, room, weight) for half in halves]


@lru_cache(2048)
def ink(line: Line) -> Image.Image:
    """The line as a mask, centred on the middle of its capitals, with a margin all round."""
    set_size = max(line.size, _SET_SIZE)
    mask = _set(line.text, line.weight, set_size)
    width = round(mask.width * line.width / max(1, _length(line.text, line.weight, set_size)))
    height = round(mask.height * line.size / set_size / _FINE)
    return mask.resize((width or 1, height or 1), Image.Resampling.HAMMING)


@lru_cache(1024)
def _set(text: str, weight: Weight, size: int) -> Image.Image:
    large = size * _FINE
    margin = large // 8
    mask = Image.new("L", (_length(text, weight, size) + 2 * margin, 3 * large // 2))
    ImageDraw.Draw(mask).text((margin, round(large * 1.08)), text, 255, _font(weight, size), "ls")
    return mask
