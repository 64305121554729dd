"""Crop a map to the reader's area, and choose its zoom."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from adjudicator.core.charts import MapChart
from adjudicator.core.frozen import frozen
from adjudicator.reports.maps.canvas import WIDTH
from adjudicator.reports.maps.layout import Box, Layout

SMALLEST_HEX = 94
"""In pixels. Below this, a phone's reader must zoom in to read a name."""
LARGEST_HEX = 170
CLOSEST = 134
"""The largest hex on a cropped map."""
MOST_SHEETS = 3
LONGEST_SIDE = 2400
"""In pixels, of a map that is drawn whole."""

_ZOOMS = range(CLOSEST, SMALLEST_HEX, -10)
"""They are few, so that readers' maps can share their lettering and symbols."""
_SHEET = complex(WIDTH / SMALLEST_HEX, 9.5)
_MARGIN = 0.56 + 0.66j
_LETTERED = 0.46 + 0.42j
"""The room that a place's name and symbols need around its centre."""


@frozen
class Sheet:
    """A part of the map, or all of it."""

    box: Box
    zoom: float
    """Pixels to a hex."""

    def shows(self, centre: complex) -> bool:
        return self.box.holds(centre, _LETTERED)


def sheets(chart: MapChart, layout: Layout) -> list[Sheet]:
    """The whole map if it fits a phone or has no reader, and otherwise the reader's parts of it."""
    boxes = [] if fits(layout.bounds) else _cover(chart, layout)
    return [_part(box, layout.bounds) for box in boxes] or [_whole(layout.bounds)]


def excerpt(chart: MapChart, layout: Layout, shown: list[Sheet]) -> MapChart:
    """The chart without what lies off these sheets."""
    names = {name for name, at in layout.centres.items() if any(s.shows(at) for s in shown)}
    return replace(
        chart,
        places=tuple(place for place in chart.places if place.name in names),
        links=tuple(link for link in chart.links if names.intersection(link.between)),
        armies=tuple(army for army in chart.armies if army.at in names),
        movements=tuple(move for move in chart.movements if names & {move.origin, move.to}),
        fights=tuple(fight for fight in chart.fights if names.intersection(fight.places)),
    )


def fits(box: Box) -> bool:
    return box.size.real <= _SHEET.real and box.size.imag <= _SHEET.imag


def _cover(chart: MapChart, layout: Layout) -> list[Box]:
    """Boxes that hold each of the reader's places with its neighbours, while sheets last."""
    around: dict[str, list[complex]] = defaultdict(list)
    for link in chart.links:
        if not layout.is_far(link):
            for here, there in link.between, link.between[::-1]:
                around[here].append(layout.centres[there])
    boxes: list[Box] = []
    for name in dict.fromkeys(_reader_places(chart, layout)):
        needed = Box.around([layout.centres[name], *around[name]], _MARGIN)
        grown = [Box.around([box.low, box.high, needed.low, needed.high]) for box in boxes]
        if fitting := [index for index, box in enumerate(grown) if fits(box)]:
            best = min(fitting, key=lambda index: abs(grown[index].size - boxes[index].size))
            boxes[best] = grown[best]
        elif len(boxes) < MOST_SHEETS:
            boxes.append(needed)
    return boxes


def _reader_places(chart: MapChart, layout: Layout) -> Iterator[str]:
    """The reader's places, the most pressing first."""
    if (player := chart.subject or chart.reader) is None:
        return
    lands = [place for place in chart.places if place.owner == player]
    armies = [army for army in chart.armies if army.owner == player]
    capitals = [place.name for place in lands if place.capital]
    own = {place.name for place in lands}
    fronts = [link.between for link in chart.links if not own.issuperset(link.between)]
    home = layout.centres[capitals[0]] if capitals else 0
    for names in (
        [army.at for army in armies if not army.garrison],
        capitals,
        [move.to for move in chart.movements if move.owner == player],
        [name for pair in fronts for name in pair if name in own],
        list(own),
    ):
        yield from sorted(names, key=lambda name: (abs(layout.centres[name] - home), name))


def _whole(bounds: Box) -> Sheet:
    size = bounds.size
    zoom = min(LARGEST_HEX, max(SMALLEST_HEX, WIDTH / size.real))
    zoom = min(zoom, LONGEST_SIDE / max(size.real, size.imag))
    half = complex(max(size.real, WIDTH / zoom), size.imag) / 2
    return Sheet(Box(bounds.middle - half, bounds.middle + half), zoom)


def _part(box: Box, bounds: Box) -> Sheet:
    """The box widened to the page, and slid so as to spend that width on land."""
    zoom = next((zoom for zoom in _ZOOMS if zoom * box.size.real <= WIDTH), SMALLEST_HEX)
    width = WIDTH / zoom
    left = min(box.middle.real - width / 2, bounds.high.real - width)
    left = min(max(left, bounds.low.real, box.high.real - width), box.low.real)
    top, bottom = box.low.imag - 0.12, box.high.imag + 0.12
    return Sheet(Box(complex(left, top), complex(left + width, bottom)), zoom)
