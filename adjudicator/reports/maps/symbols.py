"""The marks that the map and its legend share. Lengths are in hexes, times `unit`."""

from cmath import pi, rect

from adjudicator.core.charts import Building, Crossing, Gait
from adjudicator.reports.maps import terrain
from adjudicator.reports.maps.canvas import (
    BLOOD,
    INK,
    PAPER,
    RIVER,
    SEA,
    SEPIA,
    Canvas,
    Colour,
    Path,
    Pen,
    mix,
)
from adjudicator.reports.maps.heraldry import Livery, shield, star

STONE: Colour = (150, 144, 136)
FADED: Colour = (222, 212, 190)


def straight(start: complex, end: complex, stretch: float) -> Path:
    """A line in an odd number of equal parts, so that dashes reach both its ends."""
    steps = round(abs(end - start) / stretch) | 1
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def _along(start: complex, end: complex, spacing: float) -> Path:
    """Evenly spaced points on a line, from the top down."""
    count = max(1, round(abs(end - start) / spacing))
    points = (start + (end - start) * (n + 0.5) / count for n in range(count))
    return sorted(points, key=lambda at: at.imag)


def _barricade(pen: Pen) -> None:
    for colour, width in (PAPER, 0.7), (INK, 0.36):
        for arm in 0.6 + 0.6j, 0.6 - 0.6j:
            pen.line([-arm, arm], colour, width)


def _castle(pen: Pen, finished: bool) -> None:
    half = [0.9 + 0.8j, 0.9 - 0.42j, 0.7 - 0.42j, 0.7 - 0.2j, 0.56 - 0.2j, 0.56 - 0.42j]
    half += [0.38 - 0.42j, 0.38 - 0.9j, 0.13 - 0.9j, 0.13 - 0.66j]
    if not finished:
        half = [0.9 + 0.8j, 0.9 - 0.1j, 0.5 - 0.1j, 0.5 + 0.2j]
        for pole in (-0.3 - 0.8j, -0.3 + 0.2j), (-0.6 - 0.7j, 0.5 - 0.7j, 0.5 - 0.35j):
            pen.line(pole, INK, 0.11)
    walls = [*half, *(-corner.conjugate() for corner in reversed(half))]
    pen.shape(walls, STONE if finished else PAPER, INK, 0.11)
    pen.shape([-0.22 + 0.8j, -0.22 + 0.4j, 0.2j, 0.22 + 0.4j, 0.22 + 0.8j], INK)


def _house(pen: Pen, finished: bool) -> None:
    walls = [-0.8 + 0.85j, -0.8 - 0.35j, -0.9j, 0.8 - 0.35j, 0.8 + 0.85j]
    pen.shape(walls, PAPER, INK if finished else STONE, 0.11)


def building(canvas: Canvas, at: complex, radius: float, what: Building) -> None:
    canvas.stamp(at, radius, _castle if what.fortress else _house, what.finished)
    if not what.fortress:
        initials = what.name[:2].title()
        canvas.write(at + 0.2j * radius, initials, 1.15 * radius, 1.4 * radius, weight="Bold")


def swords(pen: Pen, decided: bool) -> None:
    field, steel = (BLOOD, PAPER) if decided else (PAPER, BLOOD)
    pen.shape(star(10, 0.98, 0.78), field, INK if decided else BLOOD, 0.07)
    for turn in rect(1, pi / 4), rect(1, -pi / 4):
        blade = [-0.74j, 0.1 - 0.55j, 0.09 + 0.3j, -0.09 + 0.3j, -0.1 - 0.55j]
        pen.shape([corner * turn for corner in blade], steel)
        pen.line([(-0.2 + 0.34j) * turn, (0.2 + 0.34j) * turn], steel, 0.11)
        pen.line([0.3j * turn, 0.62j * turn], steel, 0.13)


def compass(pen: Pen) -> None:
    pen.disc(0, 0.62, SEA, mix(SEA, INK, 0.6), 0.03)
    for turn in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = rect(0.6 if turn % 2 else 0.98, turn * pi / 4)
        for side, colour in (1, PAPER), (-1, mix(SEA, INK, 0.75)):
            pen.shape([0, tip, tip * rect(0.22, side * pi / 4)], colour, mix(SEA, INK, 0.75), 0.02)


def flag(
    canvas: Canvas,
    at: complex,
    size: complex,
    livery: Livery,
    text: str = "",
    *,
    stale: bool = False,
    garrison: bool = False,
) -> None:
    """Troops: dark while in sight and pale once out of it. A garrison's flag has no tails."""
    half, height = size / 2, size.imag
    notch = 0 if garrison else 0.26 * height
    corners = [-half, half.conjugate(), half.real - notch, half, -half.conjugate()]
    cloth, thread = (FADED, INK) if stale else (INK, PAPER)
    canvas.shape([at + c for c in corners], cloth, SEPIA if stale else PAPER, 0.06 * height)
    hoist = at - half.real + 0.5 * height
    canvas.stamp(hoist, 0.46 * height, shield, livery, PAPER)
    room = size.real - 1.05 * height - notch
    if text and room > 0.8 * height:
        canvas.write(hoist + 0.47 * height + room / 2, text, 0.8 * height, room, thread, "Bold")


def arrow(pen: Pen, start: complex, end: complex, gait: Gait, unit: float = 1) -> None:
    """Each gait has its own shape as well as its own colour."""
    ahead = (end - start) / abs(end - start) * unit
    side, neck = ahead * 1j, end - 0.15 * ahead
    fill, edge = {Gait.MARCH: (BLOOD, PAPER), Gait.RETREAT: (PAPER, INK)}.get(gait, (INK, PAPER))
    head = [neck + 0.105 * side, end, neck - 0.105 * side]
    if gait is Gait.HALTED:
        bar = end - 0.1 * ahead
        for colour, width in (edge, 0.085), (fill, 0.05):
            pen.line([start, bar], colour, width * unit)
            pen.line([bar + 0.09 * side, bar - 0.09 * side], colour, width * unit)
    elif gait is Gait.UNDER_WAY:
        for dot in straight(start, neck, 0.08 * unit)[:-1]:
            pen.disc(dot, 0.038 * unit, fill, edge, 0.01 * unit)
        pen.shape(head, fill, edge, 0.014 * unit)
    else:
        tail = [start - 0.055 * side, start + 0.04 * ahead, start + 0.055 * side]
        outline = [neck + 0.036 * side, *head, neck - 0.036 * side, *tail]
        pen.shape(outline, fill, edge, 0.016 * unit)


def border(pen: Pen, path: Path, crossing: Crossing | None, unit: float = 1) -> None:
    """What lies between two places that touch. With no crossing, they are not neighbours."""
    start, end = path[0], path[-1]
    match crossing:
        case Crossing.WATER:
            pen.line(path, mix(SEA, PAPER, 0.5), 0.085 * unit)
            pen.line(path, RIVER, 0.05 * unit)
        case Crossing.SEA:
            pen.line(path, INK, 0.14 * unit)
            pen.line(path, SEA, 0.115 * unit)
            pen.dashes(straight(start, end, 0.06 * unit), PAPER, 0.022 * unit)
        case Crossing.MOUNTAIN:
            for at in _along(start, end, 0.14 * unit):
                pen.stamp(at - 0.02j * unit, 0.09 * unit, terrain.peak)
        case None:
            pen.line(path, INK, 0.02 * unit)
            for at in _along(start, end, 0.13 * unit):
                pen.stamp(at, 0.06 * unit, _barricade)


def route(pen: Pen, start: complex, end: complex, crossing: Crossing, unit: float = 1) -> None:
    """The way between neighbours that do not touch."""
    colour = RIVER if crossing in (Crossing.WATER, Crossing.SEA) else SEPIA
    pen.line([start, end], PAPER, 0.065 * unit)
    stretch = {Crossing.LAND: abs(end - start), Crossing.SEA: 0.07 * unit}.get(
        crossing, 0.14 * unit
    )
    pen.dashes(straight(start, end, stretch), colour, 0.032 * unit)
    for at in start, end:
        pen.disc(at, 0.05 * unit, colour, PAPER, 0.014 * unit)
    if crossing is Crossing.MOUNTAIN:
        pen.stamp((start + end) / 2, 0.1 * unit, terrain.peak)


def waymark(canvas: Canvas, at: complex, radius: float, number: int, crossing: Crossing) -> None:
    """One end of a route too long to draw."""
    colour = RIVER if crossing in (Crossing.WATER, Crossing.SEA) else SEPIA
    canvas.disc(at, radius, colour, PAPER, radius * 0.16)
    canvas.write(at, str(number), 1.45 * radius, 1.4 * radius, PAPER, "Bold")


def swell(pen: Pen) -> None:
    crests = [complex(x / 4 - 1, 0.16 * (0, 1, 0, -1)[x % 4]) for x in range(9)]
    pen.line(crests, mix(SEA, PAPER, 0.4), 0.1)
