"""Smooth drawing on Pillow. A point is a complex number, x + yj, with y downward."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import Literal

from PIL import Image, ImageDraw

from adjudicator.reports.maps import text_fit
from adjudicator.reports.maps.text_fit import Line, Weight

Colour = tuple[int, int, int]
Path = Sequence[complex]
Align = Literal["left", "centre", "right"]

PARCHMENT: Colour = (243, 231, 201)
PAPER: Colour = (253, 248, 234)
INK: Colour = (48, 34, 24)
SEPIA: Colour = (122, 96, 64)
SEA: Colour = (122, 160, 164)
RIVER: Colour = (36, 96, 150)
BLOOD: Colour = (168, 28, 28)
GOLD: Colour = (238, 190, 58)

WIDTH = 750
"""Twice the width of a small phone."""
FINE = 2
"""Pillow draws hard edges, so shapes are drawn this many times too large and then reduced."""


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


class Pen:
    """Draws in units of `scale` pixels, with the point `corner` at the image's top left."""

    def __init__(self, image: Image.Image, scale: float, corner: complex = 0) -> None:
        self.image, self.scale, self.corner = image, scale, corner
        self._draw = ImageDraw.Draw(image)

    def _pixels(self, path: Iterable[complex]) -> list[tuple[int, int]]:
        scale, corner = self.scale, self.corner - (0.5 + 0.5j) / self.scale
        return [(floor((at := (p - corner) * scale).real), floor(at.imag)) for p in path]

    def shape(self, path: Path, fill: Colour, edge: Colour | None = None, width: float = 0) -> None:
        self._draw.polygon(self._pixels(path), fill)
        if edge:
            self.line([*path, path[0]], edge, width)

    def box(
        self,
        one: complex,
        other: complex,
        fill: Colour,
        edge: Colour | None = None,
        width: float = 0,
    ) -> None:
        corners = [one, complex(other.real, one.imag), other, complex(one.real, other.imag)]
        self.shape(corners, fill, edge, width)

    def line(self, path: Path, colour: Colour, width: float) -> None:
        points, thickness = self._pixels(path), max(1, round(width * self.scale))
        self._draw.line(points, colour, thickness)
        if thickness > 6:
            reach = (thickness - 1) / 2
            for x, y in points:
                self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def dashes(self, path: Path, colour: Colour, width: float) -> None:
        """Every other stretch of the path."""
        for index in range(0, len(path) - 1, 2):
            self.line(path[index : index + 2], colour, width)

    def disc(
        self, at: complex, radius: float, fill: Colour, edge: Colour | None = None, width: float = 0
    ) -> None:
        bounds = self._pixels([at - radius * (1 + 1j), at + radius * (1 + 1j)])
        self._draw.ellipse(bounds, fill, edge, round(width * self.scale))

    def stamp(self, at: complex, radius: float, symbol: "Symbol", *details: Hashable) -> None:
        half = max(1, round(radius * self.scale))
        ((x, y),), sprite = self._pixels([at]), _sprite(symbol, half, details)
        self.image.paste(sprite, (x - half, y - half), sprite)


Symbol = Callable[..., None]
"""Takes a pen and any details, and draws between -1 - 1j and 1 + 1j."""


@lru_cache(512)
def _sprite(symbol: Symbol, half: int, details: tuple[Hashable, ...]) -> Image.Image:
    """Small and often used, so it is drawn twice as finely as the rest."""
    image = Image.new("RGBA", (4 * half * FINE,) * 2)
    symbol(Pen(image, 2 * half * FINE, -1 - 1j), *details)
    return image.reduce(2 * FINE)


class Canvas(Pen):
    """One strip of a picture, with smooth edges. Its lettering lies over everything else."""

    def __init__(self, image: Image.Image, zoom: float, corner: complex = 0) -> None:
        super().__init__(image, zoom, corner)
        self.zoom = zoom
        self._lines: list[tuple[complex, Line, Colour]] = []

    @classmethod
    def blank(cls, size: complex, zoom: float, colour: Colour = PARCHMENT) -> "Canvas":
        return cls(Image.new("RGB", pixels(size * zoom), colour), zoom)

    @contextmanager
    def _enlarged(self, path: Path, margin: float) -> Iterator[Pen]:
        """A pen on a finer copy of the part around a path, which then takes that part's place."""
        (xs, ys), room = zip(*self._pixels(path), strict=True), ceil(margin * self.zoom) + 2
        box = min(xs) - room, min(ys) - room, max(xs) + room, max(ys) + room
        part = self.image.crop(box)
        part = part.resize((part.width * FINE, part.height * FINE), Image.Resampling.NEAREST)
        yield Pen(part, self.zoom * FINE, self.corner + complex(*box[:2]) / self.zoom)
        self.image.paste(part.reduce(FINE), box)

    def shape(self, path: Path, fill: Colour, edge: Colour | None = None, width: float = 0) -> None:
        with self._enlarged(path, width) as pen:
            pen.shape(path, fill, edge, width)

    def line(self, path: Path, colour: Colour, width: float) -> None:
        with self._enlarged(path, width) as pen:
            pen.line(path, colour, width)

    def disc(
        self, at: complex, radius: float, fill: Colour, edge: Colour | None = None, width: float = 0
    ) -> None:
        with self._enlarged([at], radius) as pen:
            pen.disc(at, radius, fill, edge, width)

    def write(
        self,
        at: complex,
        text: str,
        size: float,
        room: float,
        colour: Colour = INK,
        weight: Weight = "Semibold",
        align: Align = "centre",
    ) -> float:
        """Write one line no wider than `room`, and return its width."""
        line = text_fit.fit(text, round(size * self.zoom), int(room * self.zoom), weight)
        width = line.width / self.zoom
        shift = {"left": width / 2, "centre": 0, "right": -width / 2}[align]
        self._lines.append((at + shift, line, colour))
        return width

    def label(
        self, at: complex, text: str, size: float, room: float, weight: Weight = "Semibold"
    ) -> None:
        """Write a name centred on a point, on two lines if it needs them."""
        lines = text_fit.wrap(text, round(size * self.zoom), int(room * self.zoom), weight)
        for row, line in enumerate(lines):
            drop = (row - (len(lines) - 1) / 2) * 0.92 * line.size / self.zoom
            self._lines.append((at + drop * 1j, line, INK))

    def finish(self) -> Image.Image:
        for at, line, colour in self._lines:
            mask = text_fit.ink(line)
            corner = (at - self.corner) * self.zoom - complex(*mask.size) / 2
            self.image.paste(colour, pixels(corner), mask)
        return self.image


def pixels(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def icon(symbol: Symbol, *details: Hashable) -> bytes:
    """One symbol on a clear ground, 128 pixels square."""
    file = BytesIO()
    _sprite(symbol, 64, details).save(file, "PNG")
    return file.getvalue()
