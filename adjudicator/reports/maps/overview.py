"""Draw the whole map in small, with the realms' names beside it and a frame around each sheet."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from adjudicator.reports.maps.canvas import (
    FINE,
    INK,
    PAPER,
    PARCHMENT,
    SEA,
    WIDTH,
    Align,
    Canvas,
    Pen,
    mix,
    pixels,
)
from adjudicator.reports.maps.ground import Ground, ground_of
from adjudicator.reports.maps.heraldry import Livery, arms
from adjudicator.reports.maps.layout import Box
from adjudicator.reports.maps.prepared_map import PreparedMap
from adjudicator.reports.maps.score_chart import spread

MOST_NAMED = 16
"""Of more realms than this, half as many are named, to leave the land in sight."""
_HEIGHT, _MARGIN, _NAME_ROOM = 290, 12, 160
"""In pixels of a picture of the usual width."""

_Seats = tuple[tuple[str, Livery, complex], ...]
"""Players, their liveries, and where their shields stand."""


def draw(prepared: PreparedMap, width: int) -> Image.Image:
    frame, zoom = _frame(prepared.layout.bounds)
    everyone = _seats(prepared)
    count = MOST_NAMED // 2 if everyone[MOST_NAMED:] else MOST_NAMED
    named = tuple(sorted(everyone[:count], key=lambda seat: seat[0]))
    # The legend of a map that is drawn whole explains the shields that have no name here.
    unnamed = () if prepared.is_cropped else everyone[count:]
    radius = 8 if prepared.is_cropped and everyone[count:] else 12
    image = _named(ground_of(prepared), width, named, unnamed)
    canvas, pixel = Canvas(image.copy(), zoom * width / WIDTH, frame.low), 1 / zoom
    for sheet in prepared.sheets if prepared.is_cropped else ():
        low, high = sheet.box.low, sheet.box.high
        corners = [low, complex(high.real, low.imag), high, complex(low.real, high.imag), low]
        for colour, thickness in (PAPER, 6), (INK, 2.5):
            for side in pairwise(corners):
                canvas.line(side, colour, thickness * pixel)
    for _, livery, at in named:
        arms(canvas, at, radius * pixel, livery)
    for index, sheet in enumerate(prepared.sheets):
        letter(canvas, prepared, index, sheet.box.low + (2 + 2j) * pixel)
    return canvas.finish()


def letter(canvas: Canvas, prepared: PreparedMap, index: int, corner: complex) -> None:
    """The letter that ties one of several sheets to its frame on the overview."""
    if len(prepared.sheets) > 1:
        side = 30 / canvas.zoom
        canvas.box(corner, corner + side * (1 + 1j), INK)
        canvas.write(corner + side * (0.5 + 0.5j), chr(ord("A") + index), side * 0.8, side, PAPER)


def _frame(bounds: Box) -> tuple[Box, float]:
    """What the overview spans, and its pixels to a hex. Room is kept on each side for names."""
    across = WIDTH - 2 * (_NAME_ROOM + 2 * _MARGIN)
    zoom = min(across / bounds.size.real, _HEIGHT / bounds.size.imag)
    half = complex(WIDTH, _HEIGHT + 2 * _MARGIN) / zoom / 2
    return Box(bounds.middle - half, bounds.middle + half), zoom


def _seats(prepared: PreparedMap) -> _Seats:
    """At their capitals, if they have any. Those nearest the reader come first, or the largest."""
    places = sorted(prepared.chart.places, key=lambda place: place.capital)
    seats = {place.owner: prepared.layout.centres[place.name] for place in places if place.owner}
    home, sizes = seats.get(prepared.chart.reader or ""), Counter(prepared.owners.values())
    order = sorted(
        seats, key=lambda name: (-sizes[name] if home is None else abs(seats[name] - home), name)
    )
    return tuple((name, prepared.liveries[name], seats[name]) for name in order)


@lru_cache(2)
def _named(ground: Ground, width: int, named: _Seats, unnamed: _Seats) -> Image.Image:
    """The western half of the names stand on the left, and a line leads from each to its realm."""
    bounds = ground.layout.bounds
    frame, zoom = _frame(bounds)
    canvas = Canvas(_land(ground, width).copy(), width / WIDTH)
    for _, livery, at in unnamed:
        arms(canvas, (at - frame.low) * zoom, 12, livery)
    seats = sorted(named, key=lambda seat: seat[2].real)
    half, reach = (len(seats) + 1) // 2, bounds.size.real * zoom / 2 + 2 * _MARGIN
    room = WIDTH / 2 - reach - 18 - _MARGIN
    for side, group in (-1, seats[:half]), (1, seats[half:]):
        group.sort(key=lambda seat: seat[2].imag)
        spots = [(at - frame.low) * zoom for _, _, at in group]
        heights = spread([max(at.imag, 2 * _MARGIN) for at in spots], _HEIGHT)
        for (name, livery, _), at, y in zip(group, spots, heights, strict=True):
            label = complex(WIDTH / 2 + side * reach, y)
            canvas.line([label, at], mix(INK, SEA, 0.25), 1.5)
            arms(canvas, label, 12, livery)
            align: Align = "left" if side > 0 else "right"
            canvas.write(label + side * 18, name, 22, room, INK, "Bold", align)
    return canvas.finish()


@lru_cache(1)
def _land(ground: Ground, width: int) -> Image.Image:
    frame, zoom = _frame(ground.layout.bounds)
    scale, (across, down) = zoom * width / WIDTH, pixels(frame.size * zoom * width / WIDTH)
    pen = Pen(Image.new("RGB", (across * FINE, down * FINE), SEA), scale * FINE, frame.low)
    for name, cell in ground.layout.cells.items():
        livery = ground.liveries.get(name)
        pen.shape(cell.outline, livery.wash if livery else PARCHMENT)
    for side, is_edge in ground.sides(ground.layout.cells):
        if is_edge:
            pen.line(side.path, INK, 1.2 / zoom)
    return pen.image.reduce(FINE)
