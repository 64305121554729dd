"""A map as a page: its title, its sheets, an overview if it needs one, and its legend."""

from collections.abc import Iterator

from PIL import Image

from adjudicator.core.charts import MapChart
from adjudicator.reports.maps import ground, legend, margins, overview, pieces
from adjudicator.reports.maps.canvas import WIDTH, pixels
from adjudicator.reports.maps.prepared_map import PreparedMap

_TOO_WIDE = 1.5 * WIDTH
"""Past this, the arms on a map are specks on a phone, and the overview must say who is where."""


def strips(chart: MapChart) -> Iterator[Image.Image]:
    """One at a time, since those of a large map take tens of megabytes each."""
    prepared = PreparedMap(chart)
    width, _ = pixels(prepared.sheets[0].box.size * prepared.sheets[0].zoom)
    yield margins.title(chart.title, width)
    for index in range(len(prepared.sheets)):
        yield _sheet(prepared, index)
    if prepared.is_cropped or width > _TOO_WIDE:
        yield overview.draw(prepared, width)
    yield margins.legend(legend.entries(prepared), width)


def _sheet(prepared: PreparedMap, index: int) -> Image.Image:
    sheet = prepared.sheets[index]
    canvas = ground.paint(prepared, sheet)
    pieces.paint(canvas, prepared, sheet)
    overview.letter(canvas, prepared, index, sheet.box.low)
    return canvas.finish()
