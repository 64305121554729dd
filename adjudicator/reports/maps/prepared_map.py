"""A map chart with its layout, crop, colours and routes worked out, ready to draw."""

from collections.abc import Iterator
from functools import cached_property

from adjudicator.core.charts import Crossing, Link, MapChart
from adjudicator.reports.maps import crop, terrain
from adjudicator.reports.maps.heraldry import liveries
from adjudicator.reports.maps.layout import Side, layout_of


class PreparedMap:
    def __init__(self, chart: MapChart) -> None:
        self.chart = chart
        self.layout = layout_of(chart)
        self.sheets = crop.sheets(chart, self.layout)
        self.shown = crop.excerpt(chart, self.layout, self.sheets)
        self.liveries = liveries(player.name for player in chart.players)
        self.terrains = terrain.symbols(place.terrain for place in chart.places)
        self.owners = {place.name: place.owner for place in chart.places}
        self._crossings = {frozenset(link.between): link.crossing for link in chart.links}

    @property
    def is_cropped(self) -> bool:
        return len(self.shown.places) < len(self.chart.places) or len(self.sheets) > 1

    @cached_property
    def borders(self) -> list[tuple[Side, Crossing | None]]:
        """The sides of the places shown, each once, but for coasts and plain land borders."""
        found = {frozenset(pair): side for pair, side in self._touching()}
        crossings = [(side, self._crossings.get(pair)) for pair, side in found.items()]
        return [(side, crossing) for side, crossing in crossings if crossing is not Crossing.LAND]

    @cached_property
    def routes(self) -> list[Link]:
        """Links between places that do not touch, where a short line can join them."""
        layout = self.layout
        return [link for link in self._apart if not layout.is_far(link) and layout.is_clear(link)]

    @cached_property
    def long_routes(self) -> dict[int, Link]:
        """The other such links, by the number that marks both ends."""
        lined = set(self.routes)
        return dict(enumerate((link for link in self._apart if link not in lined), 1))

    @cached_property
    def _apart(self) -> list[Link]:
        return [link for link in self.shown.links if not self.layout.border(*link.between)]

    def _touching(self) -> Iterator[tuple[tuple[str, str], Side]]:
        for place in self.shown.places:
            for side in self.layout.cells[place.name].sides:
                if side.beyond and self.layout.border(place.name, side.beyond):
                    yield (place.name, side.beyond), side
