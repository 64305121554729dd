"""What one reader may know."""

from dataclasses import dataclass, field, fields, replace

from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.table.fixtures import Table, table_for
from adjudicator.rulesets.warbands.state import City, ControlScore, Game, State, Warband


@dataclass
class View(City):
    """The city without others' sealed bonus locations. It shares its parts with the state."""

    reader: str
    table: Table
    invited_by: tuple[str, ...]
    """Those who have named the reader for this week's game."""
    listed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What the reader's orders have named so far under each key, as they are checked."""

    @property
    def own(self) -> Warband | None:
        return self.warbands[self.reader] if self.reader in self.players else None

    @property
    def contest(self) -> Game | None:
        """The reader's game, if control of its location is still open."""
        game = self.game_of(self.reader)
        return game if game and game.contested else None

    def best_rival(self, game: Game) -> ControlScore:
        """The score to beat, before anyone regroups."""
        others = (player for player in game.players if player != self.reader)
        return max((self.control_score(p, game) for p in others), key=lambda score: score.total)


def view_of(
    state: State, reader: str, documents: Documents, invited_by: tuple[str, ...] = ()
) -> View:
    public = {part.name: getattr(state, part.name) for part in fields(City)}
    public["warbands"] = {
        name: warband if warband.entered or name == reader else replace(warband, bonus=())
        for name, warband in state.warbands.items()
    }
    table = table_for(reader, state.fixtures, documents)
    return View(**public, reader=reader, table=table, invited_by=invited_by)
