"""The game state, secrets included, and its locations, warbands and games."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Literal

from adjudicator.core.frozen import frozen
from adjudicator.core.records import Record
from adjudicator.core.setup import Official
from adjudicator.rulesets.common.games import ScenarioEntry, Setting
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.warbands.races import Races
from adjudicator.rulesets.warbands.settings import Rules

ANYONE = "anyone"
NOWHERE = "the open streets"

Role = Literal["attack", "defend"]


class Stage(StrEnum):
    """The steps that a week may have, in order. The first two come only in week 1."""

    ORGANISER = "organiser"
    ENTRY = "entry"
    ORDERS = "orders"
    RESULTS = "results"
    RULING = "ruling"
    REGROUPING = "regrouping"


@frozen
class Location:
    name: str
    points: int
    benefit: str


@dataclass
class Warband:
    player: str
    name: str
    type: str
    rating: int
    bonus: tuple[str, ...] = ()
    """Secret until the warband has entered."""
    stance: Role = "defend"
    entered: bool = False
    owes_rating: bool = False
    """It has had a game since it last gave a rating."""
    left: bool = False
    record: Record | None = None


@dataclass
class Game:
    """One of this week's games. All of it is public."""

    number: str
    ratings: dict[str, int]
    """Each player's, before the game."""
    location: str | None
    """None if nothing was left to fight for."""
    holder: str | None
    stance: Role | None
    """The holder's."""
    setting: Setting
    winner: str | None = None
    contested: bool = False
    """It has been fought for a held location, whose control is not settled yet."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(sorted(self.ratings))

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        return tuple((player,) for player in self.players)

    @property
    def place(self) -> str:
        return self.location or NOWHERE


@frozen
class ControlScore:
    player: str
    rating: int
    locations: int
    """Counting the one at stake."""
    modifier: int

    @property
    def total(self) -> Fraction:
        return Fraction(self.rating, self.locations) + self.modifier


@dataclass
class City:
    """What the state and every view have in common. Mappings are kept in order of name."""

    rules: Rules
    locations: dict[str, Location]
    holders: dict[str, str]
    """A location that is missing is uncontrolled."""
    warbands: dict[str, Warband]
    races: Races = field(default_factory=Races, kw_only=True)
    turn: int
    stage: Stage
    games: list[Game]
    organiser: str | None
    """The player who also runs the campaign."""
    winners: tuple[str, ...] | None
    """Set when the campaign ends."""

    @property
    def title(self) -> str:
        return f"Week {self.turn}"

    @property
    def players(self) -> list[str]:
        return sorted(name for name, warband in self.warbands.items() if not warband.left)

    @property
    def uncontrolled(self) -> list[str]:
        return [place for place in self.locations if place not in self.holders]

    @property
    def contests(self) -> list[Game]:
        return [game for game in self.games if game.contested]

    def held_by(self, player: str) -> list[str]:
        return [place for place in self.locations if self.holders.get(place) == player]

    def game_of(self, player: str) -> Game | None:
        return next((game for game in self.games if player in game.ratings), None)

    def spare(self, player: str, game: Game) -> list[str]:
        """What the player could abandon for the sake of this game's location."""
        return [place for place in self.held_by(player) if place != game.location]

    def worth(self, place: str, player: str) -> int:
        bonus = place in self.warbands[player].bonus
        return self.locations[place].points * (self.rules.bonus_multiplier if bonus else 1)

    def points(self, player: str) -> int:
        return sum(self.worth(place, player) for place in self.held_by(player))

    def base_score(self, player: str) -> Fraction:
        """What the player would defend a location with, before the game's result."""
        return Fraction(self.warbands[player].rating, len(self.held_by(player)) or 1)

    def control_score(self, player: str, game: Game, without: Collection[str] = ()) -> ControlScore:
        modifier = 0
        if player == game.holder and game.winner:
            won = game.winner == player
            modifier = self.rules.holder_win_bonus if won else -self.rules.holder_loss_penalty
        kept = [place for place in self.spare(player, game) if place not in without]
        return ControlScore(player, game.ratings[player], len(kept) + 1, modifier)


@dataclass
class State(City):
    scenarios: tuple[ScenarioEntry, ...] = ()
    officials: tuple[Official, ...] = ()
    fixtures: list[Fixture] = field(default_factory=list)
    """The games that wait for a result or a ruling."""
    last_bye: str | None = None

    def copy(self) -> "State":
        return deepcopy(self)

    @property
    def scores(self) -> dict[str, int]:
        return {player: self.points(player) for player in self.players}

    def hand_over(self, place: str, player: str | None) -> None:
        self.holders.pop(place, None)
        if player:
            self.holders[place] = player


def mixed(score: Fraction) -> str:
    """`66 2/3`. A rounded score could make a near miss look like a tie."""
    whole, part = divmod(abs(score), 1)
    return "-" * (score < 0) + (" ".join(str(n) for n in (whole, part) if n) or "0")
