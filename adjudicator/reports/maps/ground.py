"""Draw a map's background: sea, land, owners' colours and borders.

It is the same for every reader, so it is drawn once, in tiles, and each sheet is cut from those.
"""

from cmath import phase, rect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import ceil, floor

from PIL import Image

from adjudicator.core.charts import Crossing
from adjudicator.reports.maps import crop, symbols
from adjudicator.reports.maps.canvas import (
    FINE,
    INK,
    PAPER,
    PARCHMENT,
    SEA,
    SEPIA,
    Canvas,
    Colour,
    Pen,
    mix,
    pixels,
)
from adjudicator.reports.maps.crop import Sheet
from adjudicator.reports.maps.heraldry import Livery
from adjudicator.reports.maps.layout import Box, Layout, Side
from adjudicator.reports.maps.prepared_map import PreparedMap

_RIPPLE = mix(SEA, PAPER, 0.4)
SHALLOWS: tuple[tuple[float, Colour], ...] = (
    (0.36, _RIPPLE),
    (0.34, mix(SEA, PAPER, 0.12)),
    (0.18, _RIPPLE),
    (0.16, mix(SEA, PAPER, 0.27)),
)
_HEM = 0.053
_SHORE = 0.18
"""How far the shallows, and anything else drawn on a border, reach from it."""
_TILE, _BAND = 480, 600
"""In pixels. A sheet is scaled a band at a time, which saves memory."""


@dataclass(frozen=True, eq=False)
class Ground:
    layout: Layout
    lands: tuple[tuple[str, Livery], ...]
    """Each place that has an owner."""
    borders: tuple[tuple[Side, Crossing | None], ...]

    @cached_property
    def liveries(self) -> dict[str | None, Livery]:
        return dict(self.lands)

    def sides(self, names: Iterable[str]) -> Iterator[tuple[Side, bool]]:
        """Each side of these places once, and whether it is a coast or a frontier."""
        done: set[str | None] = set()
        for name in names:
            done.add(name)
            for side in self.layout.cells[name].sides:
                if side.beyond not in done:
                    yield side, not side.beyond or self.is_frontier(name, side)

    def is_frontier(self, name: str, side: Side) -> bool:
        return self.liveries.get(side.beyond) != self.liveries.get(name)


_ground = lru_cache(1)(Ground)
"""Equal grounds are one object, which is then quick to look up in other caches."""


def ground_of(prepared: PreparedMap) -> Ground:
    owners, liveries = prepared.owners.items(), prepared.liveries
    lands = tuple((name, liveries[owner]) for name, owner in owners if owner)
    return _ground(prepared.layout, lands, prepared.borders)


def paint(prepared: PreparedMap, sheet: Sheet) -> Canvas:
    """All views of a map that is too large for a phone are reduced from the closest."""
    ground, layout = ground_of(prepared), prepared.layout
    zoom = sheet.zoom if crop.fits(layout.bounds) else crop.CLOSEST
    image = Image.new("RGB", pixels(sheet.box.size * sheet.zoom), None)
    corner, ratio = (sheet.box.low - layout.bounds.low) * zoom, zoom / sheet.zoom
    for top in range(0, image.height, _BAND):
        size = complex(image.width, min(_BAND, image.height - top))
        band = _cut(ground, zoom, corner + top * 1j * ratio, size * ratio)
        image.paste(band.resize(pixels(size), Image.Resampling.HAMMING), (0, top))
    canvas = Canvas(image, sheet.zoom, sheet.box.low)
    near = [layout.centres[name] for name in layout.within(sheet.box, 1.1)]
    _open_sea(canvas, sheet.box, near, prepared)
    return canvas


def _cut(ground: Ground, zoom: float, corner: complex, size: complex) -> Image.Image:
    """Both measures are in pixels, from the top left of the map."""
    (left, top), image = pixels(corner), Image.new("RGB", pixels(size), None)
    columns = range(left // _TILE, ceil((left + image.width) / _TILE))
    rows = range(top // _TILE, ceil((top + image.height) / _TILE))
    for column, row in product(columns, rows):
        x, y = column * _TILE - left, row * _TILE - top
        image.paste(_tile(ground, zoom, column, row) or SEA, (x, y, x + _TILE, y + _TILE))
    return image


@lru_cache(128)
def _tile(ground: Ground, zoom: float, column: int, row: int) -> Image.Image | None:
    """None for open sea."""
    layout = ground.layout
    corner = layout.bounds.low + complex(column, row) * _TILE / zoom
    box = Box(corner, corner + (1 + 1j) * _TILE / zoom)
    names = layout.within(box, layout.spread + _SHORE)
    if not names:
        return None
    pen = Pen(Image.new("RGB", (_TILE * FINE,) * 2, SEA), zoom * FINE, corner)
    near = Box.around([box.low, box.high], _SHORE * (1 + 1j))
    sides = [pair for pair in ground.sides(names) if near.meets(pair[0].bounds)]
    for width, colour in SHALLOWS:
        for side, _ in sides:
            if not side.beyond:
                pen.line(side.path[::2], colour, width)
    for name in layout.within(box, layout.spread):
        _land(pen, ground, name)
    faint = mix(SEPIA, PARCHMENT, 0.3)
    for side, is_edge in sides:
        pen.line(side.path, *((INK, 0.018) if is_edge else (faint, 0.012)))
    for side, crossing in ground.borders:
        if near.meets(side.bounds):
            symbols.border(pen, side.path, crossing)
    return pen.image.reduce(FINE)


def _land(pen: Pen, ground: Ground, name: str) -> None:
    """Owned land has a hem of stronger colour along its coasts and frontiers."""
    cell, livery = ground.layout.cells[name], ground.liveries.get(name)
    pen.shape(cell.outline, livery.hem if livery else PARCHMENT)
    if livery:
        centre, inset = ground.layout.centres[name], []
        hemmed = [ground.is_frontier(name, side) for side in cell.sides]
        for index, side in enumerate(cell.sides):
            for step, point in enumerate(side.path[:-1]):
                inward = hemmed[index] or (step == 0 and hemmed[index - 1])
                inset.append(point + rect(_HEM, phase(centre - point)) if inward else point)
        pen.shape(inset, livery.wash)


def _open_sea(canvas: Canvas, box: Box, land: list[complex], prepared: PreparedMap) -> None:
    """A compass in the emptiest corner, if there is room, and waves away from the shore."""
    shore = 1.0 if prepared.chart.hexes else 1.35

    def distance_from_shore(at: complex) -> float:
        return min((abs(at - centre) for centre in land), default=shore) - shore

    low, high = box.low + (0.5 + 0.5j), box.high - (0.5 + 0.5j)
    corners = [high, complex(low.real, high.imag), complex(high.real, low.imag), low]
    rose = max(corners, key=lambda at: round(distance_from_shore(at), 1))
    if distance_from_shore(rose) > 0.05:
        canvas.stamp(rose, 0.38, symbols.compass)
    for row in range(floor(box.low.imag * 2), ceil(box.high.imag * 2)):
        for column in range(floor(box.low.real), ceil(box.high.real)):
            at = complex(column + row * 0.37 % 1, row / 2)
            if abs(at - rose) > 0.6 and all(abs(at - centre) > shore for centre in land):
                canvas.stamp(at, 0.13, symbols.swell)
