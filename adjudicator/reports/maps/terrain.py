"""Draw the terrain symbols: forest, hills, marsh and so on."""

from cmath import pi, rect
from collections.abc import Iterable

from adjudicator.reports.maps.canvas import INK, PAPER, RIVER, SEPIA, Path, Pen, Symbol, mix
from adjudicator.reports.maps.heraldry import star

_LINE = mix(SEPIA, INK, 0.2)
_LEAF = (122, 146, 88)
_DARK_LEAF = (62, 96, 56)
_EARTH = (205, 178, 126)
_WATER = mix(RIVER, SEPIA, 0.25)
COLOURS = (_LINE, _LEAF, _DARK_LEAF, _EARTH, _WATER)


def _arc(at: complex, across: float, up: float) -> Path:
    turns = (rect(1, pi + step * pi / 8) for step in range(9))
    return [at + complex(turn.real * across, turn.imag * up) for turn in turns]


def forest(pen: Pen) -> None:
    for at in -0.42 - 0.12j, 0.38 + 0.1j:
        pen.line([at, at + 0.8j], _LINE, 0.13)
        pen.shape([at - 0.8j, at + 0.46 + 0.48j, at - 0.46 + 0.48j], _LEAF, _DARK_LEAF, 0.09)


def jungle(pen: Pen) -> None:
    pen.line([-0.15 + 0.9j, 0.02 + 0.3j, -0.35j], _LINE, 0.15)
    for tip in -0.85 + 0.1j, -0.7 - 0.7j, 0.1 - 0.92j, 0.75 - 0.62j, 0.85 + 0.12j:
        bend = (tip - 0.35j) / 2 - 0.2j
        pen.shape([-0.35j, bend, tip, bend + 0.22j], _LEAF, _DARK_LEAF, 0.09)


def hills(pen: Pen) -> None:
    for arc in _arc(0.32 + 0.2j, 0.6, 0.7), _arc(-0.28 + 0.55j, 0.64, 0.7):
        pen.shape(arc, _EARTH)
        pen.line(arc, _LINE, 0.1)


def peak(pen: Pen) -> None:
    pen.shape([-0.9 + 0.7j, -0.85j, 0.9 + 0.7j], PAPER)
    pen.shape([-0.85j, 0.9 + 0.7j, 0.1 + 0.7j, 0.22 + 0.1j, -0.05 - 0.2j], SEPIA)
    pen.line([-0.9 + 0.7j, -0.85j, 0.9 + 0.7j], INK, 0.13)


def marsh(pen: Pen) -> None:
    for tip in -0.55 - 0.35j, -0.7j, 0.55 - 0.35j:
        pen.line([tip.real / 3 + 0.25j, tip], _DARK_LEAF, 0.11)
    pen.line([-0.85 + 0.3j, 0.85 + 0.3j], _WATER, 0.11)
    pen.line([-0.45 + 0.62j, 0.45 + 0.62j], _WATER, 0.11)


def plains(pen: Pen) -> None:
    for at in -0.45 + 0.05j, 0.42 + 0.55j:
        for blade in -0.3 - 0.34j, -0.5j, 0.3 - 0.34j:
            pen.line([at + blade.real / 2.5, at + blade], SEPIA, 0.09)


def waves(pen: Pen) -> None:
    for at in -0.5 - 0.3j, 0.1 - 0.3j, -0.2 + 0.25j, 0.4 + 0.25j:
        pen.line(_arc(at, 0.3, -0.26), _WATER, 0.11)


def snow(pen: Pen) -> None:
    for turn in range(3):
        arm = rect(0.68, pi / 2 + turn * pi / 3)
        pen.line([-arm, arm], _WATER, 0.12)
    pen.disc(0, 0.24, PAPER, _WATER, 0.09)


def desert(pen: Pen) -> None:
    pen.line([-0.9 + 0.25j, -0.4 + 0.05j, -0.3j, 0.3 + 0.1j, 0.9 + 0.3j], _LINE, 0.1)
    for at in -0.5 + 0.55j, 0.4j, 0.45 + 0.62j:
        pen.disc(at, 0.09, _LINE)


def town(pen: Pen) -> None:
    for at in 0.4 - 0.1j, -0.35 + 0.15j:
        walls = [-0.38 + 0.5j, -0.38 - 0.1j, -0.55j, 0.38 - 0.1j, 0.38 + 0.5j]
        pen.shape([at + corner for corner in walls], _EARTH, _LINE, 0.09)


def ruins(pen: Pen) -> None:
    for x, top in (-0.55, -0.6), (0, 0.05), (0.55, -0.3):
        pen.box(complex(x - 0.14, top), x + 0.14 + 0.6j, _EARTH, _LINE, 0.08)
    pen.line([-0.9 + 0.6j, 0.9 + 0.6j], _LINE, 0.1)


def _cairn(points: int, inner: float) -> Symbol:
    return lambda pen: pen.shape(star(points, 0.62, inner), _EARTH, _LINE, 0.1)


_WORDS: dict[Symbol, tuple[str, ...]] = {
    forest: ("forest", "wood"),
    jungle: ("jungle",),
    hills: ("hill", "highland", "moor", "down"),
    peak: ("mountain", "peak", "crag", "volcan"),
    marsh: ("marsh", "swamp", "fen", "bog"),
    plains: ("plain", "grass", "field", "farm", "steppe", "meadow"),
    waves: ("coast", "shore", "lake", "river", "sea", "isl"),
    snow: ("tundra", "snow", "ice", "glacier"),
    desert: ("desert", "dune", "waste", "badland"),
    town: ("town", "city", "village", "urban"),
    ruins: ("ruin",),
}
_SPARE = tuple(_cairn(*shape) for shape in ((2, 0.5), (3, 0.31), (4, 0.2), (8, 0.62), (6, 0.3)))


def symbols(terrains: Iterable[str]) -> dict[str, Symbol]:
    """A club may name any terrain. One that no drawing suits gets a plain shape."""
    chosen: dict[str, Symbol] = {}
    unknown = 0
    for terrain in sorted(set(terrains) - {""}):
        words = terrain.lower().split()
        suited = [s for s, stems in _WORDS.items() if any(w.startswith(stems) for w in words)]
        chosen[terrain] = suited[0] if suited else _SPARE[unknown % len(_SPARE)]
        unknown += not suited
    return chosen
