"""Draw the line chart of each player's score, turn by turn."""

from collections.abc import Sequence
from itertools import count

from PIL import Image

from adjudicator.core.standings import Standing
from adjudicator.reports.maps import heraldry, margins
from adjudicator.reports.maps.canvas import INK, PAPER, PARCHMENT, SEPIA, WIDTH, Canvas, mix
from adjudicator.reports.maps.layout import Box

History = Sequence[tuple[str, Sequence[Standing]]]
"""Each turn's title and the standings after it, oldest first."""
Liveries = dict[str, heraldry.Livery]

_ROW = 32
_FAINT = mix(PAPER, SEPIA, 0.3)


def strips(history: History, liveries: Liveries) -> list[Image.Image]:
    latest = {row.player: row for _, rows in history for row in rows}
    scores = [0, *(row.score for _, rows in history for row in rows)]
    marks = scale(min(scores), max(scores))
    plot = Box(64 + 32j, complex(480, 32 + max(380, _ROW * len(latest))))
    canvas = Canvas.blank(complex(WIDTH, plot.high.imag + 56), 1)

    def point(turn: int, score: int) -> complex:
        across = turn / (len(history) - 1) if len(history) > 1 else 1
        down = (marks[-1] - score) / (marks[-1] - marks[0])
        return plot.low + complex(across * plot.size.real, down * plot.size.imag)

    canvas.box(plot.low, plot.high, PAPER, SEPIA, 1.5)
    for mark in marks:
        left = complex(plot.low.real, point(0, mark).imag)
        canvas.line([left, left + plot.size.real], _FAINT, 1)
        canvas.write(left - 10, f"{mark:,}", 21, 48, INK, "Regular", "right")
    _turns(canvas, plot, history)
    lines: dict[str, list[complex]] = {name: [] for name in latest}
    for turn, (_, rows) in enumerate(history):
        for row in rows:
            lines[row.player].append(point(turn, row.score))
    ranked = sorted(latest.values(), key=lambda row: (-row.score, row.player))
    _lines(canvas, plot, ranked, lines, liveries)
    heading = f"{ranked[0].measure}, turn by turn" if ranked else "No standings yet"
    return [margins.title(heading), canvas.finish()]


def scale(low: int, high: int) -> range:
    """Round numbers that span the scores in about six steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 6 * step >= high - low)
    return range(low // step * step, max(high, low + 1) + step, step)


def spread(wanted: Sequence[float], lowest: float) -> list[float]:
    """Heights for labels, top first: near those wanted, a row apart, and none below `lowest`."""
    heights: list[float] = []
    for index, height in enumerate(wanted):
        height = max(height, heights[-1] + _ROW) if heights else height
        heights.append(min(height, lowest - (len(wanted) - 1 - index) * _ROW))
    return heights


def _turns(canvas: Canvas, plot: Box, history: History) -> None:
    foot = complex(plot.low.real, plot.high.imag)
    for turn in range(len(history)):
        at = foot + plot.size.real * turn / max(1, len(history) - 1)
        canvas.line([at, at + 7j], SEPIA, 1.5)
    if len(history) > 1:
        canvas.write(foot + 26j, history[0][0], 21, 200, INK, "Regular", "left")
    if history:
        canvas.write(plot.high + 26j, history[-1][0], 21, 200, INK, "Regular", "right")


def _lines(
    canvas: Canvas,
    plot: Box,
    ranked: list[Standing],
    lines: dict[str, list[complex]],
    liveries: Liveries,
) -> None:
    heights = spread([lines[row.player][-1].imag for row in ranked], plot.high.imag)
    for row, height in reversed(list(zip(ranked, heights, strict=True))):
        livery, line = liveries[row.player], lines[row.player]
        label = complex(plot.high.real + 44, height)
        canvas.line([line[-1], label - 14], SEPIA, 1)
        canvas.line(line, INK if livery.is_light else PAPER, 6)
        canvas.line(line, livery.colour, 4)
        canvas.disc(line[-1], 5.5, livery.colour, INK, 1)
        heraldry.arms(canvas, label, 14, livery)
        colour = mix(INK, PARCHMENT, 0.35) if row.out else INK
        canvas.write(label + 20, row.player, 21, 146, colour, "Semibold", "left")
        canvas.write(complex(WIDTH - 16, height), f"{row.score:,}", 21, 38, colour, "Bold", "right")
    # Arms along the way let a line be followed through a crossing without its colour.
    for index, row in enumerate(ranked):
        line, every = lines[row.player], max(3, len(ranked) // 2, len(lines[row.player]) // 4)
        for at in line[index % every + 1 : -1 : every]:
            heraldry.arms(canvas, at, 10, liveries[row.player])
