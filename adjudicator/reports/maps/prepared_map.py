"""A map chart with its layout, crop, colours and routes worked out, ready to draw."""

from functools import cached_property, lru_cache

from adjudicator.core.charts import Crossing, Link, MapChart
from adjudicator.reports.maps import crop, terrain
from adjudicator.reports.maps.heraldry import liveries
from adjudicator.reports.maps.layout import Layout, Side, layout_of

Borders = tuple[tuple[Side, Crossing | None], ...]


class PreparedMap:
    def __init__(self, chart: MapChart) -> None:
        self.chart = chart
        self.layout = layout_of(chart)
        self.sheets = crop.sheets(chart, self.layout)
        self.shown = crop.excerpt(chart, self.layout, self.sheets)
        self.liveries = liveries((player.name for player in chart.players), chart.latecomers)
        self.terrains = terrain.symbols(place.terrain for place in chart.places)
        self.owners = {place.name: place.owner for place in chart.places}

    @property
    def is_cropped(self) -> bool:
        return len(self.shown.places) < len(self.chart.places) or len(self.sheets) > 1

    @cached_property
    def borders(self) -> Borders:
        """The sides of all places, each once, but for coasts and plain land borders."""
        return _borders(self.layout, self.chart.links)

    @cached_property
    def crossings(self) -> set[Crossing | None]:
        """The kinds of those borders that are on the sheets."""
        boxes = [sheet.box for sheet in self.sheets]
        return {kind for side, kind in self.borders if any(b.holds(side.middle) for b in boxes)}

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


@lru_cache(2)
def _borders(layout: Layout, links: tuple[Link, ...]) -> Borders:
    crossings = {frozenset(link.between): link.crossing for link in links}
    sides = {
        frozenset((name, side.beyond)): side
        for name, cell in layout.cells.items()
        for side in cell.sides
        if side.beyond and layout.border(name, side.beyond)
    }
    found = ((side, crossings.get(pair)) for pair, side in sides.items())
    return tuple((side, crossing) for side, crossing in found if crossing is not Crossing.LAND)
