"""Draw holdings as cards, for games with no map: a row for each player, and one for the pool."""

from collections.abc import Sequence

from PIL import Image

from adjudicator.core.charts import Holding, HoldingsChart, Player
from adjudicator.reports.maps import heraldry, margins
from adjudicator.reports.maps.canvas import INK, PAPER, PARCHMENT, SEPIA, WIDTH, Canvas, mix
from adjudicator.reports.maps.heraldry import Livery
from adjudicator.reports.maps.legend import stamped
from adjudicator.reports.maps.margins import EDGE

_COLUMNS, _GAP, _HEADING = 4, 10, 60
_CARD_WIDTH = (WIDTH - 2 * EDGE - (_COLUMNS - 1) * _GAP) / _COLUMNS


def strips(chart: HoldingsChart) -> list[Image.Image]:
    liveries = heraldry.liveries((player.name for player in chart.players), chart.latecomers)
    drawn = [margins.title(chart.title)]
    for player in chart.players:
        held = [holding for holding in chart.holdings if holding.owner == player.name]
        name = f"{player.name} (you)" if player.name == chart.reader else player.name
        drawn.append(_row(Player(name, player.note), held, liveries[player.name]))
    if pool := [holding for holding in chart.holdings if holding.owner is None]:
        drawn.append(_row(Player(chart.pool), pool, None))
    key = []
    if any(holding.capital for holding in chart.holdings):
        key.append(stamped("Capital", heraldry.crown))
    if any(holding.taken for holding in chart.holdings):
        key.append(stamped("Changed hands", heraldry.rays))
    return [*drawn, margins.legend([key])] if key else drawn


def _row(player: Player, held: Sequence[Holding], livery: Livery | None) -> Image.Image:
    card = complex(_CARD_WIDTH, 80 if any(holding.note for holding in held) else 58)
    rows = -(-len(held) // _COLUMNS)
    height = _HEADING + rows * (card.imag + _GAP) + 8
    canvas = Canvas.blank(complex(WIDTH, height), 1, livery.wash if livery else PARCHMENT)
    at = EDGE + 33j
    if livery:
        heraldry.arms(canvas, at + 17, 20, livery)
        at += 46
    at += canvas.write(at, player.name, 27, 390, INK, "Bold", "left") + 14
    canvas.write(at + 1j, player.note, 21, WIDTH - 90 - at.real, INK, "Regular", "left")
    canvas.write(WIDTH - EDGE + 33j, str(len(held)), 27, 60, INK, "Bold", "right")
    for index, holding in enumerate(held):
        row, column = divmod(index, _COLUMNS)
        corner = complex(EDGE + column * (card.real + _GAP), _HEADING + row * (card.imag + _GAP))
        _card(canvas, corner, card, holding)
    return canvas.finish()


def _card(canvas: Canvas, corner: complex, size: complex, holding: Holding) -> None:
    canvas.box(corner + 3 + 3j, corner + size + 3 + 3j, mix(SEPIA, PARCHMENT, 0.35))
    canvas.box(corner, corner + size, PAPER, INK, 1.5)
    middle, room = corner + size.real / 2, size.real - 16
    canvas.label(middle + (29j if holding.note else size.imag * 0.5j), holding.name, 23, room)
    canvas.write(middle + 62j, holding.note, 19, room, mix(SEPIA, INK, 0.4), "Regular")
    if holding.capital:
        canvas.stamp(middle, 15, heraldry.crown)
    if holding.taken:
        canvas.stamp(corner + size.real - 6 + 4j, 14, heraldry.rays)
