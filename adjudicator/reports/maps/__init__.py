"""Drawing a chart as a picture. Equal charts give equal bytes.

Pictures are PNG, drawn at twice the size at which a phone shows them.
"""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from adjudicator.core.charts import Chart, MapChart
from adjudicator.core.standings import Standing

History = Sequence[tuple[str, Sequence[Standing]]]
"""Each turn's title and the standings after it, oldest first."""


def draw(chart: Chart) -> bytes:
    return _lines(describe(chart))


def describe(chart: Chart) -> str:
    things = chart.places if isinstance(chart, MapChart) else chart.holdings
    return "\n".join(f"{thing.name}: {thing.owner or 'unclaimed'}." for thing in things)


def draw_progress(history: History) -> bytes:
    return _lines(describe_progress(history))


def describe_progress(history: History) -> str:
    return "\n".join(f"{row.player}: {row.score}." for _, rows in history[-1:] for row in rows)


def _lines(text: str) -> bytes:
    image, file = Image.new("L", (750, 400), 240), BytesIO()
    ImageDraw.Draw(image).text((20, 20), text)
    image.save(file, "PNG")
    return file.getvalue()
