"""What one reader may know: all of the board, and nobody else's intentions."""

from dataclasses import dataclass, field

from adjudicator.core.copying import replace
from adjudicator.core.names import Names
from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.table.fixtures import Table, table_for
from adjudicator.rulesets.sectors.factions import Faction
from adjudicator.rulesets.sectors.pieces import Army, Player, Withdrawal
from adjudicator.rulesets.sectors.season_state import Plan
from adjudicator.rulesets.sectors.state import State


@dataclass
class View:
    state: State
    """With the secrets of others taken out."""
    reader: str
    table: Table
    stops: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Where an army that has been ordered to move may end up, the furthest last."""
    targets: dict[str, str] = field(default_factory=dict)
    """The enemy tile that an army has been ordered to attack."""

    def copy(self) -> "View":
        return replace(
            self, state=self.state.copy(), stops=dict(self.stops), targets=dict(self.targets)
        )

    @property
    def me(self) -> Player:
        """An official or an onlooker has nothing, and is out."""
        return self.state.players.get(self.reader) or Player(self.reader, out=True)

    @property
    def faction(self) -> Faction:
        return self.state.factions[self.me.faction]

    @property
    def plans(self) -> dict[str, Plan]:
        return self.state.season.plans.get(self.reader, {})

    @property
    def tile_names(self) -> Names[str]:
        return Names.of("a tile", sorted(self.state.tiles))

    @property
    def army_names(self) -> Names[str]:
        return Names.of("one of your armies", sorted(self.me.armies))

    @property
    def other_names(self) -> dict[str, list[str]]:
        return {p.name: p.record.other_names(self.state.turn) for p in self.me.pieces if p.record}

    def owns(self, tile: str) -> bool:
        return self.state.owner(tile) == self.reader

    def after_moving(self, army: Army) -> tuple[str, ...]:
        return self.stops.get(army.name, (army.at,))


def view_of(state: State, reader: str, documents: Documents) -> View:
    known = state.copy()
    season, table = known.season, table_for(reader, state.season.fixtures, documents)
    for player in known.players.values():
        if player.name != reader:
            player.withdrawal = Withdrawal.NEVER
    season.plans = {name: plans for name, plans in season.plans.items() if name == reader}
    season.embassies = {name: sent for name, sent in season.embassies.items() if name == reader}
    season.waiting = [(season.battle(fixture.number), fixture) for fixture in table.fixtures]
    return View(known, reader, table)
