"""The game state."""

from dataclasses import dataclass, field
from operator import attrgetter

from adjudicator.core.copying import replace
from adjudicator.core.setup import Official
from adjudicator.rulesets.common.games import ScenarioEntry
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions import Factions
from adjudicator.rulesets.sectors.pieces import Army, Board, Building, Player, Tile
from adjudicator.rulesets.sectors.season_state import Season
from adjudicator.rulesets.sectors.settings import Rules

SET_UP = 0
"""The turn of the draft. After it, a turn's number is its season's."""


@dataclass
class State:
    rules: Rules
    board: Board
    tiles: dict[str, Tile]
    players: dict[str, Player]
    turn: int = SET_UP
    priority: tuple[str, ...] = ()
    scenarios: tuple[ScenarioEntry, ...] = ()
    officials: tuple[Official, ...] = ()
    season: Season = field(default_factory=Season)
    winners: tuple[str, ...] | None = None
    factions: Factions = field(default_factory=Factions)

    def copy(self) -> "State":
        return replace(
            self,
            tiles=dict(self.tiles),
            players={name: player.copy() for name, player in sorted(self.players.items())},
            season=self.season.copy(),
        )

    @property
    def title(self) -> str:
        return "Set-up" if self.turn == SET_UP else f"Season {self.turn}"

    @property
    def living(self) -> list[Player]:
        return [player for _, player in sorted(self.players.items()) if not player.out]

    @property
    def scores(self) -> dict[str, int]:
        return {player.name: len(self.lands(player.name)) for player in self.living}

    @property
    def fixtures(self) -> list[Fixture]:
        return self.season.fixtures

    @property
    def in_priority(self) -> list[Player]:
        return [self.players[name] for name in self.priority if not self.players[name].out]

    @property
    def asked(self) -> list[str]:
        """Who owes orders. A player whose position was stated has no part in the draft."""
        return [p.name for p in self.living if self.turn != SET_UP or not p.capital]

    @property
    def armies(self) -> list[Army]:
        return [army for player in self.living for army in player.forces]

    def owner(self, tile: str) -> str | None:
        return self.tiles[tile].owner

    def lands(self, player: str) -> list[str]:
        return sorted(name for name, tile in self.tiles.items() if tile.owner == player)

    def has(self, tile: str, building: Building) -> bool:
        return building in self.tiles[tile].buildings

    def is_capital(self, tile: str) -> bool:
        return any(player.capital == tile for player in self.players.values())

    def armies_in(self, tile: str, player: str | None = None) -> list[Army]:
        """Those that still stand their ground there."""
        players = [self.players[player]] if player else self.living
        here = [a for p in players for a in p.armies.values() if a.at == tile and not a.rout]
        return sorted(here, key=attrgetter("player", "name"))

    def rivals_in(self, tile: str, player: str) -> list[Army]:
        return [army for army in self.armies_in(tile) if army.player != player]

    def bar_to_entry(self, tile: str, player: str) -> str | None:
        """Why the player's armies cannot walk in. A half-built fortress may be attacked so."""
        owner = self.owner(tile)
        if owner not in (None, player):
            return f"{tile} belongs to {owner}, and can only be challenged."
        rivals = [] if owner else self.rivals_in(tile, player)
        if rivals and not any(army.works for army in rivals):
            return f"An army of {rivals[0].player} already stands in {tile}."
        return None

    def give(self, tile: str, player: str | None) -> None:
        """Buildings pass with a tile, and a province does not."""
        since = 1 + max(other.since for other in self.tiles.values())
        self.tiles[tile] = Tile(player, since, self.tiles[tile].buildings)

    def build(self, tile: str, *buildings: Building) -> None:
        standing = {*self.tiles[tile].buildings, *buildings}
        self.tiles[tile] = replace(self.tiles[tile], buildings=tuple(sorted(standing)))

    def pay(self, event: PlayerEvent) -> None:
        player = self.players[event.player]
        player.tokens += event.tokens
        player.purse += event.purse
