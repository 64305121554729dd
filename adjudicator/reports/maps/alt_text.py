"""Pictures in a few sentences, for a reader who cannot see them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from adjudicator.core.charts import Chart, HoldingsChart, MapChart
from adjudicator.core.names import counted
from adjudicator.reports.maps.score_chart import History

_MOST_NAMED = 16


def describe(chart: Chart) -> str:
    """Alt text. It is plain text, which a page must escape like any other."""
    return _paragraph(_map(chart) if isinstance(chart, MapChart) else _holdings(chart))


def describe_progress(history: History) -> str:
    if not history or not history[-1][1]:
        return "No standings yet."
    (first, _), (last, rows) = history[0], history[-1]
    scores = _listed(f"{row.player} {row.score:,}" for row in rows)
    return _paragraph([f"Chart of {rows[0].measure} from {first} to {last}", f"Latest: {scores}"])


def _map(chart: MapChart) -> Iterator[str]:
    yield f"Map: {chart.title}"
    held = Counter(place.owner for place in chart.places)
    ranked = sorted((-count, owner) for owner, count in held.items() if owner)
    shares = [f"{owner} {-count}" for count, owner in ranked]
    if shares:
        yield f"Of {counted(len(chart.places), 'place')}: {_listed(shares)}"
    if own := [army for army in chart.armies if army.owner == chart.reader]:
        yield f"Your troops: {_listed(f'{army.name} at {army.at}' for army in own)}"
    for decided, when in (True, ""), (False, " to be fought"):
        fights = (" and ".join(f.places) for f in chart.fights if f.decided == decided)
        if fields := list(dict.fromkeys(fights)):
            yield f"{'Battles' if fields[1:] else 'Battle'}{when}: {_listed(fields)}"


def _holdings(chart: HoldingsChart) -> Iterator[str]:
    yield f"Who holds what: {chart.title}"
    for player in chart.players:
        held = _listed(it.name for it in chart.holdings if it.owner == player.name)
        yield f"{player.name}: {held or 'nothing'}"
    if pool := _listed(it.name for it in chart.holdings if it.owner is None):
        yield f"{chart.pool}: {pool}"


def _listed(things: Iterable[str]) -> str:
    names = list(things)
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _paragraph(sentences: Iterable[str]) -> str:
    return " ".join(word for sentence in sentences for word in f"{sentence}.".split())
