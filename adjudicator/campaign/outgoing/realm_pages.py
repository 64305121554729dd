"""The data for a player's page on the site: what everyone knows that they hold and have done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from adjudicator.campaign import codec
from adjudicator.campaign.outgoing.past_turns import PlayedTurn
from adjudicator.core.charts import Chart, MapChart
from adjudicator.core.names import slug
from adjudicator.core.ruleset import ONLOOKER, Json
from adjudicator.ledger.stories import Story
from adjudicator.reports import maps
from adjudicator.reports.maps import History


def profile(
    name: str, chart: Chart, turns: Sequence[PlayedTurn], history: History, stories: Sequence[Story]
) -> Json:
    """`chart` is the onlooker's. `history` has the standings before `turns`, and after each."""
    armies = chart.armies if isinstance(chart, MapChart) else ()
    return {
        "holdings": list(_holdings(name, chart)),
        "armies": [army for army in armies if army.owner == name],
        "past": list(_past(name, turns, history, [row for row in stories if row.writer == name])),
    }


def close_up(name: str, chart: Chart) -> tuple[Json, dict[str, bytes]]:
    """The data and the picture of a player's own part of a map that is too large for a phone."""
    if not isinstance(chart, MapChart) or maps.fits_a_phone(chart):
        return {}, {}
    file, part = f"map-{slug(name)}.png", replace(chart, subject=name)
    return {"map": {"file": file, "alt": maps.describe(part)}}, {file: maps.draw(part)}


def _holdings(name: str, chart: Chart) -> Iterator[Json]:
    if isinstance(chart, MapChart):
        for place in sorted(chart.places, key=lambda place: not place.capital):
            if place.owner == name:
                notes = [place.terrain, *(it.name for it in place.buildings if it.finished)]
                yield {"name": place.name, "count": 1, "capital": place.capital, "notes": notes}
    else:
        for it, count in Counter(it for it in chart.holdings if it.owner == name).items():
            yield {"name": it.name, "count": count, "capital": it.capital, "notes": [it.note]}


def _past(
    name: str, turns: Sequence[PlayedTurn], history: History, stories: Sequence[Story]
) -> Iterator[Json]:
    """Each turn that changed the player's score, named them in public, or had a story of theirs."""
    scores = [{row.player: row.score for row in rows}.get(name, 0) for _, rows in history]
    for number, (played, (before, after)) in enumerate(zip(turns, pairwise(scores), strict=True)):
        events = [e for e in codec.seen_by(ONLOOKER, played.events) if _mentions(e, name)]
        sent = [row for row in stories if row.turn == played.turn]
        if events or sent or after != before:
            yield {
                "number": number,
                "turn": played.turn,
                "score": after,
                "change": after - before,
                "events": events,
                "stories": sum(bool(row.text) for row in sent),
                "photographs": sum(not row.text for row in sent),
            }


def _mentions(value: object, name: str) -> bool:
    if isinstance(value, dict):
        return _mentions(list(value.values()), name)
    if isinstance(value, list):
        return any(_mentions(item, name) for item in value)
    return value == name
