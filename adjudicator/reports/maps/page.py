"""A map as a page: its title, its sheets, an overview if it needs one, and its legend."""

from PIL import Image

from adjudicator.core.charts import MapChart
from adjudicator.reports.maps import ground, legend, margins, pieces
from adjudicator.reports.maps.canvas import WIDTH
from adjudicator.reports.maps.prepared_map import Survey

_TOO_WIDE = 1.5 * WIDTH
"""Past this, the arms on a map are specks on a phone, and the overview must say who is where."""


def strips(chart: MapChart) -> list[Image.Image]:
    survey = Survey(chart)
    drawn = [_sheet(survey, index) for index in range(len(survey.sheets))]
    width = drawn[0].width
    if survey.is_cropped or width > _TOO_WIDE:
        drawn.append(ground.overview(survey, width).finish())
    return [
        margins.title(chart.title, width),
        *drawn,
        margins.legend(legend.entries(survey), width),
    ]


def _sheet(survey: Survey, index: int) -> Image.Image:
    sheet = survey.sheets[index]
    canvas = ground.paint(survey, sheet)
    pieces.paint(canvas, survey, sheet)
    ground.letter(canvas, survey, index, sheet.box.low)
    return canvas.finish()
