"""Smooth drawing on Pillow. A point is a complex number, x + yj, with y downward."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from math import floor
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
_FINE = 2
"""Pillow draws hard edges, so shapes are drawn this many times too large and then reduced."""
_PALETTE_SIZE = 80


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
        # On the final picture's own grid, every copy reduces to the same pixels and packs small.
        self.image.paste(sprite, ((x - half) // _FINE * _FINE, (y - half) // _FINE * _FINE), sprite)


Symbol = Callable[..., None]
"""Takes a pen and any details, and draws between -1 - 1j and 1 + 1j."""


@lru_cache(512)
def _sprite(symbol: Symbol, half: int, details: tuple[Hashable, ...]) -> Image.Image:
    image = Image.new("RGBA", (2 * half * _FINE,) * 2)
    symbol(Pen(image, half * _FINE, -1 - 1j), *details)
    return image.reduce(_FINE)


class Canvas(Pen):
    """One strip of a picture. Its lettering lies over everything else."""

    def __init__(
        self, size: complex, zoom: float, colour: Colour = PARCHMENT, corner: complex = 0
    ) -> None:
        pixels = (round(size.real * zoom) * _FINE, round(size.imag * zoom) * _FINE)
        super().__init__(Image.new("RGB", pixels, colour), zoom * _FINE, corner)
        self.zoom = zoom
        self._lines: list[tuple[complex, Line, Colour]] = []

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
        image = self.image.reduce(_FINE)
        for at, line, colour in self._lines:
            mask = text_fit.ink(line)
            corner = (at - self.corner) * self.zoom - complex(*mask.size) / 2
            image.paste(colour, (round(corner.real), round(corner.imag)), mask)
        return image


def png(strips: Sequence[Image.Image]) -> bytes:
    """The strips one below another, in a ruled frame."""
    width = max(strip.width for strip in strips)
    page, top = Image.new("RGB", (width, sum(strip.height for strip in strips)), PARCHMENT), 0
    draw, rule = ImageDraw.Draw(page), round(2 * width / WIDTH)
    for strip in strips:
        page.paste(strip, (0, top))
        draw.rectangle((0, top, width, top + rule - 1), INK)
        top += strip.height
    draw.rectangle((0, 0, width - 1, page.height - 1), outline=INK, width=2 * rule)
    # One pixel in nine gives as good a palette, and level 4 packs nearly as small as any.
    sample = page.resize((page.width // 3, page.height // 3), Image.Resampling.NEAREST)
    palette, file = sample.quantize(_PALETTE_SIZE, Image.Quantize.FASTOCTREE), BytesIO()
    page.quantize(palette=palette, dither=Image.Dither.NONE).save(file, "PNG", compress_level=4)
    return file.getvalue()


def icon(symbol: Symbol, *details: Hashable) -> bytes:
    """One symbol on a clear ground, 128 pixels square."""
    file = BytesIO()
    _sprite(symbol, 64, details).save(file, "PNG")
    return file.getvalue()
