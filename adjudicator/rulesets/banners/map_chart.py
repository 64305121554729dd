"""The data for a report's map, from one reader's view."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from adjudicator.core.charts import (
    Army,
    Building,
    Fight,
    Gait,
    MapChart,
    Movement,
    Place,
    Player,
)
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.phases.battles import BattleCalled, BattleFought, BattleReferred
from adjudicator.rulesets.banners.phases.conquest import Conquered
from adjudicator.rulesets.banners.phases.movement import Marched, MarchHalted
from adjudicator.rulesets.banners.phases.retreats import Retreated
from adjudicator.rulesets.banners.views import View

_BATTLES = (BattleCalled.kind, BattleReferred.kind, BattleFought.kind)


def chart(view: View, events: Sequence[Json]) -> MapChart:
    return MapChart(
        title=str(view.date),
        players=tuple(Player(name, realm.race) for name, realm in view.realms.items()),
        places=tuple(_places(view, events)),
        links=view.board.links,
        hexes=bool(view.board.hexes),
        armies=tuple(_armies(view)),
        movements=tuple(dict.fromkeys(_movements(view, events))),
        fights=_fights(events),
        reader=view.realm.name if view.realm.capital else None,
        army_word="banner",
    )


def _places(view: View, events: Sequence[Json]) -> Iterator[Place]:
    capitals = {realm.capital for realm in view.realms.values()}
    taken = {event["place"] for event in events if event["kind"] == Conquered.kind}
    for name, at in sorted((view.board.hexes or view.board.positions).items()):
        seen, built = view.lands.get(name), name in view.castles
        begun = built or (seen is not None and seen.territory.building > 0)
        yield Place(
            name,
            at,
            view.board.terrain[name],
            view.owners.get(name),
            capital=name in capitals,
            taken=name in taken,
            buildings=(Building("castle", fortress=True, finished=built),) if begun else (),
        )


def _armies(view: View) -> Iterator[Army]:
    """An old sighting on land that is now friendly is left out: that banner has surely gone."""
    own = [(host, None) for host in view.realm.hosts]
    others = [
        (seen.banner, str(seen.date) if seen.date else None)
        for seen in view.others
        if seen.date in (None, view.date) or not view.is_friendly(seen.banner.at)
    ]
    for host, date in [*own, *others]:
        yield Army(host.realm, host.name, host.at, host.points, date, host.garrison)


def _movements(view: View, events: Sequence[Json]) -> Iterator[Movement]:
    for event in events:
        for stops, gait in _journeys(event):
            for origin, to in pairwise(filter(None, stops)):
                if origin != to:
                    yield Movement(event["realm"], origin, to, gait)
    for banner in view.banners:
        if banner.crossing:
            yield Movement(banner.realm, banner.at, banner.crossing, Gait.UNDER_WAY)


def _journeys(event: Json) -> Iterator[tuple[list[str | None], Gait]]:
    match event["kind"]:
        case Marched.kind:
            yield [event["origin"], event["via"], event["to"]], Gait.MARCH
        case MarchHalted.kind:
            yield [event["origin"], event["at"]], Gait.MARCH
            yield [event["at"], event["goal"]], Gait.HALTED
        case Retreated.kind:
            yield [event["origin"], event["to"]], Gait.RETREAT


def _fights(events: Sequence[Json]) -> tuple[Fight, ...]:
    """One for each field, decided once the latest event of every battle there says so."""
    latest = {event["number"]: event for event in events if event["kind"] in _BATTLES}
    fields: dict[tuple[str, ...], bool] = {}
    for event in latest.values():
        places = tuple(event["places"])
        fields[places] = fields.get(places, True) and event["kind"] == BattleFought.kind
    return tuple(Fight(places, decided) for places, decided in fields.items())
