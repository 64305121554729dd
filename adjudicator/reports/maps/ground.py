"""Draw a map's background: sea, land, owners' colours and borders."""

from cmath import phase, rect
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil, floor

from PIL import Image

from adjudicator.reports.maps import symbols
from adjudicator.reports.maps.canvas import (
    INK,
    PAPER,
    PARCHMENT,
    SEA,
    SEPIA,
    WIDTH,
    Canvas,
    Colour,
    mix,
)
from adjudicator.reports.maps.crop import Sheet
from adjudicator.reports.maps.heraldry import arms
from adjudicator.reports.maps.layout import Box, Cell, Layout
from adjudicator.reports.maps.prepared_map import PreparedMap

_RIPPLE = mix(SEA, PAPER, 0.4)
_SHALLOWS: tuple[tuple[float, Colour], ...] = (
    (0.36, _RIPPLE),
    (0.34, mix(SEA, PAPER, 0.12)),
    (0.18, _RIPPLE),
    (0.16, mix(SEA, PAPER, 0.27)),
)
_HEM = 0.053
_OVERVIEW_HEIGHT = 290

_Lands = tuple[tuple[str, str | None, Colour | None], ...]
"""Each place, its owner and its colour."""


def paint(prepared: PreparedMap, sheet: Sheet) -> Canvas:
    canvas = Canvas(sheet.box.size, sheet.zoom, SEA, sheet.box.low)
    cells = {
        name: prepared.layout.cells[name]
        for name, centre in prepared.layout.centres.items()
        if sheet.box.holds(centre, -1.1 - 1.1j)
    }
    coasts = [side.path for cell in cells.values() for side in cell.sides if not side.beyond]
    _open_sea(canvas, sheet.box, [prepared.layout.centres[name] for name in cells], prepared)
    for width, colour in _SHALLOWS:
        for coast in coasts:
            canvas.line(coast[::2], colour, width)
    for name, cell in cells.items():
        if owner := prepared.owners[name]:
            livery = prepared.liveries[owner]
            canvas.shape(cell.outline, mix(livery.wash, livery.colour, 0.62))
            canvas.shape(list(_inset_outline(prepared, name)), livery.wash)
        else:
            canvas.shape(cell.outline, PARCHMENT)
    _outline(canvas, prepared.owners, cells, 0.012, 0.018)
    for side, crossing in prepared.borders:
        symbols.border(canvas, side.path, crossing)
    return canvas


def overview(prepared: PreparedMap, width: int) -> Canvas:
    """The whole map in small, with a frame around each part that a sheet shows."""
    layout, bounds = prepared.layout, prepared.layout.bounds
    zoom = min(WIDTH / bounds.size.real, _OVERVIEW_HEIGHT / bounds.size.imag)
    size, pixel = complex(WIDTH / zoom, bounds.size.imag + 24 / zoom), 1 / zoom
    canvas = Canvas(size, zoom * width / WIDTH, SEA, bounds.middle - size / 2)
    washes = {name: livery.wash for name, livery in prepared.liveries.items()}
    lands = tuple((name, owner, washes.get(owner or "")) for name, owner in prepared.owners.items())
    canvas.image.paste(_small_ground(layout, lands, size, canvas.zoom, 1.2 * pixel))
    for sheet in prepared.sheets if prepared.is_cropped else ():
        low, high = sheet.box.low, sheet.box.high
        frame = [low, complex(high.real, low.imag), high, complex(low.real, high.imag), low]
        canvas.line(frame, PAPER, 6 * pixel)
        canvas.line(frame, INK, 2.5 * pixel)
    for place in prepared.chart.places:
        if place.capital and place.owner:
            arms(canvas, layout.centres[place.name], 12 * pixel, prepared.liveries[place.owner])
    for index, sheet in enumerate(prepared.sheets):
        letter(canvas, prepared, index, sheet.box.low + (2 + 2j) * pixel)
    return canvas


def letter(canvas: Canvas, prepared: PreparedMap, index: int, corner: complex) -> None:
    """The letter that ties one of several sheets to its frame on the overview."""
    if len(prepared.sheets) > 1:
        side = 30 / canvas.zoom
        canvas.box(corner, corner + side * (1 + 1j), INK)
        canvas.write(corner + side * (0.5 + 0.5j), chr(ord("A") + index), side * 0.8, side, PAPER)


@lru_cache(2)
def _small_ground(
    layout: Layout, lands: _Lands, size: complex, zoom: float, frontier: float
) -> Image.Image:
    """This much of the overview is the same for every reader."""
    canvas = Canvas(size, zoom, SEA, layout.bounds.middle - size / 2)
    for name, _, wash in lands:
        canvas.shape(layout.cells[name].outline, wash or PARCHMENT)
    _outline(canvas, {name: owner for name, owner, _ in lands}, layout.cells, 0, frontier)
    return canvas.image


def _inset_outline(prepared: PreparedMap, name: str) -> Iterator[complex]:
    """An owned place's outline, drawn inward wherever it is a coast or a frontier."""
    centre, sides = prepared.layout.centres[name], prepared.layout.cells[name].sides
    hemmed = [prepared.owners.get(side.beyond or "") != prepared.owners[name] for side in sides]
    for index, side in enumerate(sides):
        for step, point in enumerate(side.path[:-1]):
            inward = hemmed[index] or (step == 0 and hemmed[index - 1])
            yield point + rect(_HEM, phase(centre - point)) if inward else point


def _outline(
    canvas: Canvas,
    owners: Mapping[str, str | None],
    cells: Mapping[str, Cell],
    thin: float,
    thick: float,
) -> None:
    """Coasts and frontiers are drawn thick, and other borders thin."""
    faint = mix(SEPIA, PARCHMENT, 0.3)
    for name, cell in cells.items():
        for side in cell.sides:
            if side.beyond and side.beyond < name and side.beyond in cells:
                continue
            if not side.beyond or owners[side.beyond] != owners[name]:
                canvas.line(side.path, INK, thick)
            elif thin:
                canvas.line(side.path, faint, thin)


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
