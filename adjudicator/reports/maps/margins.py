"""The title above a picture and the legend below it, in pixels of a picture of the usual width."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from adjudicator.reports.maps import lettering
from adjudicator.reports.maps.canvas import GOLD, INK, PARCHMENT, SEPIA, WIDTH, Canvas, mix
from adjudicator.reports.maps.heraldry import star

EDGE = 22
_ROW, _TEXT, _GAP = 38, 21, 22


@dataclass(frozen=True)
class Entry:
    text: str
    sample: Callable[[Canvas, complex], object]
    """Draws the mark, centred on a point."""
    width: int = 30
    """Of the mark."""


def title(text: str, width: int = WIDTH) -> Image.Image:
    canvas, middle = Canvas(WIDTH + 62j, width / WIDTH, INK), WIDTH / 2 + 32j
    half = canvas.write(middle, text.upper(), 29, WIDTH - 150, PARCHMENT, "Bold") / 2
    for side in -1, 1:
        start = middle + side * (half + 26)
        canvas.line([start, middle + side * (WIDTH / 2 - EDGE)], GOLD, 1.5)
        canvas.shape(star(2, 7, 7, start), GOLD)
    return canvas.finish()


def legend(groups: Sequence[Sequence[Entry]], width: int = WIDTH) -> Image.Image:
    """Each group's entries run on like words, with a rule between groups."""
    placed, rules, y = [], [], 10
    for group in filter(None, groups):
        rules.append(y - 5)
        x = EDGE
        for entry in group:
            room = WIDTH - 2 * EDGE - entry.width - 7
            room = lettering.fit(entry.text, _TEXT, room, "Regular").width
            if x + entry.width + 7 + room > WIDTH - EDGE:
                x, y = EDGE, y + _ROW
            placed.append((complex(x, y + _ROW / 2), entry, room))
            x += entry.width + 7 + room + _GAP
        y += _ROW + 10
    canvas = Canvas(complex(WIDTH, y + 2), width / WIDTH)
    for y in rules[1:]:
        canvas.line([complex(EDGE, y), complex(WIDTH - EDGE, y)], mix(PARCHMENT, SEPIA, 0.4), 1)
    for at, entry, room in placed:
        entry.sample(canvas, at + entry.width / 2)
        canvas.write(at + entry.width + 7, entry.text, _TEXT, room + 4, INK, "Regular", "left")
    return canvas.finish()
