"""A simulation's figures as a picture: win rates with their ranges, and campaign lengths."""

from collections.abc import Mapping, Sequence
from math import ceil

from PIL import Image

from adjudicator.campaign.simulation.statistics import Figures, WinRate
from adjudicator.reports.maps import margins
from adjudicator.reports.maps.canvas import BLOOD, INK, PAPER, RIVER, SEPIA, WIDTH, Canvas, mix
from adjudicator.reports.maps.png_file import png

_EDGE, _ROW, _TOP, _BARS = 24, 28, 52, 120
_LEFT, _RIGHT = 250, WIDTH - 90
"""The ends of the scale of win rates."""
_FAINT = mix(PAPER, SEPIA, 0.3)


def draw(title: str, figures: Figures) -> bytes:
    panels = {
        "Wins by army": figures.by_army,
        "Wins by starting seat": figures.by_seat,
        "Does an early lead last?": [figures.early_leader],
    }
    tenths = ceil(10 * max(max(r.high, r.fair) for rates in panels.values() for r in rates))
    strips = [_rates(heading, rates, tenths) for heading, rates in panels.items() if rates]
    return png([margins.title(title), *strips, _lengths(figures.lengths), _key(figures.games)])


def _panel(heading: str, height: int) -> Canvas:
    canvas = Canvas.blank(complex(WIDTH, _TOP + height + 40), 1)
    canvas.write(_EDGE + 28j, heading, 23, WIDTH, INK, "Bold", "left")
    return canvas


def _rates(heading: str, rates: Sequence[WinRate], tenths: int) -> Image.Image:
    def across(rate: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * rate * 10 / tenths

    canvas, floor = _panel(heading, _ROW * len(rates)), (_TOP + _ROW * len(rates)) * 1j
    canvas.box(_LEFT + _TOP * 1j, _RIGHT + floor, PAPER)
    for tenth in range(tenths + 1):
        x = across(tenth / 10)
        canvas.line([x + _TOP * 1j, x + floor], _FAINT, 1)
        canvas.write(x + floor + 16j, f"{10 * tenth}%", 16, 40, SEPIA, "Regular")
    for row, rate in enumerate(rates):
        y, colour = (_TOP + _ROW * (row + 0.5)) * 1j, BLOOD if rate.stands_out else RIVER
        canvas.write(_EDGE + y, rate.name, 19, _LEFT - _EDGE - 12, INK, "Regular", "left")
        canvas.line([across(rate.fair) + y - 11j, across(rate.fair) + y + 11j], INK, 1.5)
        canvas.line([across(rate.low) + y, across(rate.high) + y], colour, 3)
        canvas.disc(across(rate.rate) + y, 6, colour)
        canvas.write(WIDTH - _EDGE + y, f"{rate.rate:.0%}", 19, 56, colour, align="right")
    return canvas.finish()


def _lengths(lengths: Mapping[int, int]) -> Image.Image:
    canvas, floor = _panel("Campaigns by length, in turns", _BARS + 20), (_TOP + _BARS + 20) * 1j
    longest, most = max(lengths), max(lengths.values())
    pitch = (WIDTH - 2 * _EDGE) / longest
    labelled = ceil(32 / pitch)
    canvas.line([_EDGE + floor, WIDTH - _EDGE + floor], SEPIA, 1.5)
    for turns in range(1, longest + 1):
        foot = _EDGE + pitch * (turns - 0.5) + floor
        if (longest - turns) % labelled == 0:
            canvas.write(foot + 16j, str(turns), 16, 32, SEPIA, "Regular")
        if games := lengths.get(turns):
            head = foot - 1j * _BARS * games / most
            canvas.box(head - 0.4 * pitch, foot + 0.4 * pitch, RIVER)
            if labelled == 1 or games == most:
                canvas.write(head - 12j, str(games), 16, 40)
    return canvas.finish()


def _key(games: int) -> Image.Image:
    canvas = Canvas.blank(WIDTH + 74j, 1, PAPER)
    lines = (
        f"Campaigns played by bots: {games:,}. Each line is a 95% range.",
        "The upright mark is a fair share of wins. A range that misses it is red.",
    )
    for row, line in enumerate(lines):
        canvas.write(complex(_EDGE, 24 + 24 * row), line, 18, WIDTH, INK, "Regular", "left")
    return canvas.finish()
