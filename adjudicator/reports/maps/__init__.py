"""Drawing a chart as a picture. Equal charts give equal bytes.

Pictures are PNG, 750 pixels wide, which is twice the size at which a phone shows them.
Only a large map that is drawn whole is wider.
"""

from collections.abc import Sequence

from adjudicator.core.charts import Chart, MapChart
from adjudicator.reports.maps import crop, heraldry, holdings, page, score_chart
from adjudicator.reports.maps.alt_text import describe, describe_progress
from adjudicator.reports.maps.canvas import icon
from adjudicator.reports.maps.layout import layout_of
from adjudicator.reports.maps.png_file import png
from adjudicator.reports.maps.score_chart import History

__all__ = [
    "History",
    "describe",
    "describe_progress",
    "draw",
    "draw_arms",
    "draw_progress",
    "fits_a_phone",
    "is_tall",
]


def draw(chart: Chart) -> bytes:
    strips = page.strips(chart) if isinstance(chart, MapChart) else holdings.strips(chart)
    return png(strips, len(chart.players))


def fits_a_phone(chart: MapChart) -> bool:
    """Whether it can be read whole, and so is never cropped."""
    return crop.fits(layout_of(chart).bounds)


def is_tall(picture: bytes) -> bool:
    """Whether it could push what follows off a phone's third screen. The header has its size."""
    width, height = int.from_bytes(picture[16:20]), int.from_bytes(picture[20:24])
    return 3 * height > 7 * width


def draw_progress(history: History, latecomers: Sequence[str] = ()) -> bytes:
    players = {row.player for _, rows in history for row in rows}
    return png(score_chart.strips(history, heraldry.liveries(players, latecomers)), len(players))


def draw_arms(chart: Chart) -> dict[str, bytes]:
    """Each player's shield alone, as it is on the chart."""
    liveries = heraldry.liveries((player.name for player in chart.players), chart.latecomers)
    return {name: icon(heraldry.shield, livery) for name, livery in liveries.items()}
