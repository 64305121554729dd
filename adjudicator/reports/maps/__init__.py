"""Drawing a chart as a picture. Equal charts give equal bytes.

Pictures are PNG, 750 pixels wide, which is twice the size at which a phone shows them.
Only a large map that is drawn whole is wider.
"""

from adjudicator.core.charts import Chart, MapChart
from adjudicator.reports.maps import heraldry, holdings, page, score_chart
from adjudicator.reports.maps.alt_text import describe, describe_progress
from adjudicator.reports.maps.canvas import icon, png
from adjudicator.reports.maps.score_chart import History

__all__ = ["History", "describe", "describe_progress", "draw", "draw_arms", "draw_progress"]


def draw(chart: Chart) -> bytes:
    return png(page.strips(chart) if isinstance(chart, MapChart) else holdings.strips(chart))


def draw_progress(history: History) -> bytes:
    return png(score_chart.strips(history))


def draw_arms(chart: Chart) -> dict[str, bytes]:
    """Each player's shield alone, as it is on the chart."""
    liveries = heraldry.liveries(player.name for player in chart.players)
    return {name: icon(heraldry.shield, livery) for name, livery in liveries.items()}
