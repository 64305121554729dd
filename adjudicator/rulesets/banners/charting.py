"""The map, as one reader may know it."""

from collections.abc import Sequence

from adjudicator.core.charts import Chart
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.views import View


def chart(view: View, events: Sequence[Json]) -> Chart:
    return Chart(str(view.date))
