"""Each player's colour and arms. The arms alone tell players apart, for those who see no colour."""

from cmath import pi, rect
from collections.abc import Iterable, Sequence
from functools import cached_property

from PIL import Image

from adjudicator.core.frozen import frozen
from adjudicator.reports.maps.canvas import GOLD, INK, PAPER, Colour, Path, Pen, mix

COLOURS: tuple[Colour, ...] = (
    (184, 40, 40),
    (30, 88, 172),
    (240, 184, 24),
    (32, 120, 68),
    (112, 52, 152),
    (240, 132, 40),
    (44, 44, 52),
    (72, 192, 204),
    (196, 44, 132),
    (160, 200, 56),
    (116, 68, 32),
    (244, 152, 176),
    (0, 108, 120),
    (164, 152, 236),
    (104, 108, 24),
    (168, 176, 188),
)


def star(points: int, outer: float, inner: float, at: complex = 0) -> Path:
    step = pi / points
    return [at + rect(inner if n % 2 else outer, n * step - pi / 2) for n in range(2 * points)]


def _disc(radius: float, at: complex = -0.08j) -> Path:
    return star(12, radius, radius, at)


def _bar(start: complex, end: complex, width: float) -> Path:
    side = (end - start) / abs(end - start) * 0.5j * width
    return [start + side, end + side, end - side, start - side]


_CHARGES: tuple[tuple[Path, ...], ...] = (
    (_bar(-1j, 1j, 0.4), _bar(-1 - 0.2j, 1 - 0.2j, 0.4)),  # cross
    (star(5, 0.68, 0.28, -0.1j),),  # star
    ([-1 + 0.35j, -0.65j, 1 + 0.35j, 1 + 0.95j, -0.02j, -1 + 0.95j],),  # chevron
    (_disc(0.46),),  # roundel
    (_bar(-1 - 1j, 1 + 1j, 0.52),),  # bend
    (_bar(-1 - 1.1j, 1 + 0.9j, 0.34), _bar(1 - 1.1j, -1 + 0.9j, 0.34)),  # saltire
    (_bar(-1 - 0.1j, 1 - 0.1j, 0.56),),  # fess
    ([-0.72j, 0.48 - 0.04j, 0.64j, -0.48 - 0.04j],),  # lozenge
    (_bar(-1j, 1j, 0.54),),  # pale
    (_bar(-1 - 0.55j, -0.55j, 0.9), _bar(0.45j, 1 + 0.45j, 1.1)),  # quarters
    tuple(_disc(0.24, at) for at in (-0.36 - 0.44j, 0.36 - 0.44j, 0.28j)),  # three roundels
    (_bar(-1 - 0.42j, 1 - 0.42j, 0.3), _bar(-1 + 0.24j, 1 + 0.24j, 0.3)),  # bars
    ([-0.62 - 1j, 0.62 - 1j, 0.6j],),  # pile
    (_bar(-0.32 - 1j, -0.32 + 1j, 0.28), _bar(0.32 - 1j, 0.32 + 1j, 0.28)),  # pallets
    (_bar(-0.5 - 1j, -0.5 + 1j, 1),),  # halves
    (_bar(-1 - 0.6j, 1 - 0.6j, 0.8),),  # chief
)
_SIDE = (0.8 - 0.88j, 0.8 + 0.05j, 0.72 + 0.36j, 0.54 + 0.6j, 0.3 + 0.79j)
_SHIELD = (*_SIDE, 0.94j, *(-point.conjugate() for point in reversed(_SIDE)))


@frozen
class Livery:
    colour: Colour
    charge: int | None

    @cached_property
    def wash(self) -> Colour:
        """For land, pale enough to write on."""
        return mix(PAPER, self.colour, 0.48 if self.is_light else 0.3)

    @cached_property
    def hem(self) -> Colour:
        """For the edge of a realm."""
        return mix(self.wash, self.colour, 0.62)

    @cached_property
    def is_light(self) -> bool:
        red, green, blue = self.colour
        return 0.3 * red + 0.59 * green + 0.11 * blue > 140


def liveries(players: Iterable[str], latecomers: Sequence[str] = ()) -> dict[str, Livery]:
    """Dealt in order of name and then to latecomers, so that every picture of a campaign agrees.

    Past sixteen players, the same colours and charges come round in new pairs.
    """
    count, names = len(COLOURS), set(players)
    return {
        name: Livery(COLOURS[index % count], (index + index // count) % count)
        for index, name in enumerate([*sorted(names.difference(latecomers)), *latecomers])
        if name in names
    }


def shield(pen: Pen, livery: Livery, rim: Colour = INK) -> None:
    field = Pen(Image.new("RGB", pen.image.size, livery.colour), pen.scale, pen.corner)
    for shape in () if livery.charge is None else _CHARGES[livery.charge]:
        field.shape(shape, INK if livery.is_light else PAPER)
    pen.shape(_SHIELD, INK)
    pen.image.paste(field.image, mask=pen.image.getchannel("A"))
    pen.line([*_SHIELD, _SHIELD[0]], rim, 0.12)


def crown(pen: Pen) -> None:
    points = [-0.7 + 0.5j, -0.9 - 0.4j, -0.38 + 0.02j, -0.6j, 0.38 + 0.02j, 0.9 - 0.4j, 0.7 + 0.5j]
    pen.shape(points, GOLD, INK, 0.14)


def rays(pen: Pen) -> None:
    pen.shape(star(12, 0.96, 0.68), PAPER, INK, 0.05)


def arms(
    pen: Pen, at: complex, radius: float, livery: Livery, capital: bool = False, taken: bool = False
) -> None:
    """A shield: crowned at a capital, and in a blaze where it has just been raised."""
    if taken:
        pen.stamp(at, radius * 1.65, rays)
    pen.stamp(at, radius, shield, livery)
    if capital:
        pen.stamp(at - 1.25j * radius, radius * 0.85, crown)
