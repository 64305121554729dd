"""The data for a report's map, with the season's moves and battles."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from adjudicator.core import charts
from adjudicator.core.charts import Fight, Gait, Link, MapChart, Movement, Place
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.sectors.phases.battles import BattleCalled, BattleFought
from adjudicator.rulesets.sectors.phases.challenges import BreachRolled
from adjudicator.rulesets.sectors.phases.claims import Claimed, Withdrew
from adjudicator.rulesets.sectors.phases.consolidation import Consolidated, Surged
from adjudicator.rulesets.sectors.phases.engagements import Conquered
from adjudicator.rulesets.sectors.phases.movement import Moved
from adjudicator.rulesets.sectors.phases.retreats import Retreated
from adjudicator.rulesets.sectors.pieces import Building
from adjudicator.rulesets.sectors.state import State
from adjudicator.rulesets.sectors.views import View

# A building is drawn with the first two letters of its name, which "rocket battery" has taken.
_DEFENCE = "defence (rough)"
_GAITS = dict.fromkeys((Moved.kind, Consolidated.kind, Surged.kind), Gait.MARCH) | dict.fromkeys(
    (Retreated.kind, Withdrew.kind), Gait.RETREAT
)


def chart(view: View, events: Sequence[Json]) -> MapChart:
    state = view.state
    taken = {e["tile"] for e in events if e["kind"] in (Claimed.kind, Conquered.kind)}
    battles = [e for e in events if e["kind"] in (BattleCalled.kind, BattleFought.kind)]
    waiting = {fixture.place for fixture in state.season.fixtures}
    return MapChart(
        title=state.title,
        players=tuple(charts.Player(name, p.faction) for name, p in sorted(state.players.items())),
        places=tuple(_place(state, name, name in taken) for name in sorted(state.tiles)),
        links=tuple(
            Link((here, there))
            for here, near in sorted(state.board.neighbours.items())
            for there in near
            if here < there
        ),
        armies=tuple(charts.Army(a.player, a.name, a.at, a.points) for a in state.armies),
        movements=tuple(dict.fromkeys(_movements(view, events))),
        fights=tuple(
            Fight((place,), place not in waiting) for place in sorted({e["place"] for e in battles})
        ),
        reader=view.reader if view.me.capital else None,
    )


def _place(state: State, name: str, taken: bool) -> Place:
    tile = state.tiles[name]
    marks = [charts.Building("province")] * bool(tile.province_of)
    marks += (
        charts.Building(_DEFENCE if b is Building.DEFENCE else b.value) for b in tile.buildings
    )
    if any(army.works for army in state.armies_in(name)):
        marks.append(charts.Building(_DEFENCE, finished=False))
    at, terrain = state.board.hexes[name], state.board.terrain[name]
    return Place(name, at, terrain, tile.owner, state.is_capital(name), taken, tuple(marks))


def _movements(view: View, events: Sequence[Json]) -> Iterator[Movement]:
    """The reader's own, and every challenge to them. A leap through the warp is not drawn."""
    near = view.state.board.neighbours
    for event in events:
        gait = _GAITS.get(event["kind"])
        if event["kind"] == BreachRolled.kind:
            gait = Gait.MARCH if event["breached"] else Gait.HALTED
        if gait and view.reader in (event["player"], event.get("owner")):
            for origin, to in pairwise(event["path"]):
                if to in near[origin]:
                    yield Movement(event["player"], origin, to, gait)
