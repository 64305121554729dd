"""A map as a page: its title, its sheets, an overview if it needs one, and its legend."""

from PIL import Image

from adjudicator.core.charts import MapChart
from adjudicator.reports.maps import ground, legend, margins, overview, pieces
from adjudicator.reports.maps.canvas import WIDTH
from adjudicator.reports.maps.prepared_map import PreparedMap

_TOO_WIDE = 1.5 * WIDTH
"""Past this, the arms on a map are specks on a phone, and the overview must say who is where."""


def strips(chart: MapChart) -> list[Image.Image]:
    prepared = PreparedMap(chart)
    drawn = [_sheet(prepared, index) for index in range(len(prepared.sheets))]
    width = drawn[0].width
    if prepared.is_cropped or width > _TOO_WIDE:
        drawn.append(overview.draw(prepared, width))
    return [
        margins.title(chart.title, width),
        *drawn,
        margins.legend(legend.entries(prepared), width),
    ]


def _sheet(prepared: PreparedMap, index: int) -> Image.Image:
    sheet = prepared.sheets[index]
    canvas = ground.paint(prepared, sheet)
    pieces.paint(canvas, prepared, sheet)
    overview.letter(canvas, prepared, index, sheet.box.low)
    return canvas.finish()
