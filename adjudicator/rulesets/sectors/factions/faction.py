"""The Faction base class. Its defaults are those of a faction with no special rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from adjudicator.core.dice import Dice, Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.pieces import Army, Building, Effect, Player
from adjudicator.rulesets.sectors.settings import DEFENCE_POINTS, Rules


@dataclass(frozen=True)
class Yield:
    tile: str
    roll: Roll
    tokens: int
    for_armies: bool = False


@dataclass(frozen=True)
class Aftermath:
    """A battle as one side finds it once the losses are counted."""

    player: str
    battle: str
    label: str
    dice: Dice
    survivors: list[Army]
    beat_an_army: bool
    wrecks: int
    heroes_killed: int
    named_killed: tuple[str, ...]


class Faction:
    name: ClassVar[str] = ""
    other_names: ClassVar[tuple[str, ...]] = ()
    rule: ClassVar[str] = ""
    army_word: ClassVar[str] = "Army"
    """For the armies that the judge names."""

    orders: ClassVar[tuple[str, ...]] = ()
    """The keys of the orders that are its own."""
    starts_with: ClassVar[tuple[Building, ...]] = ()
    builds: ClassVar[tuple[Building, ...]] = ()
    """Beyond what anyone may."""
    uses: ClassVar[tuple[Building, ...]] = ()
    """The factions' own buildings that work for it."""
    most_armies: ClassVar[int] = 5
    breach_bonus: ClassVar[int] = 0
    counts_wrecks: ClassVar[bool] = False
    takes_captives: ClassVar[bool] = False

    def may_buy_another(self, building: Building) -> bool:
        return True

    def capital_yield(self, tile: str, dice: Dice) -> Yield:
        roll = dice.roll(f"tokens/{tile}", sides=3)
        return Yield(tile, roll, roll.total + 1)

    def second_move_on(self, player: Player) -> int | None:
        """What a D6 must show for an army to move again. 1 needs no roll, and None is never."""
        return None

    def consolidations(self, player: Player) -> int:
        return 1

    def defence(self, tile: str, label: str, dice: Dice) -> tuple[int, Roll | None]:
        """The points that a tile with no army raises."""
        return DEFENCE_POINTS, None

    def effects(self, player: Player, defending: bool, rules: Rules) -> Iterator[Effect]:
        yield from ()

    def spoils(self, after: Aftermath) -> Iterator[PlayerEvent]:
        yield from ()

    def destroyed_an_army(self, player: Player) -> Iterator[PlayerEvent]:
        yield from ()


class HasGunship(Faction):
    army_word = "Company"

    def effects(self, player: Player, defending: bool, rules: Rules) -> Iterator[Effect]:
        yield Effect(
            "Thunderhawk gunship",
            "One Troops choice, with its dedicated transport, may deep strike with no scatter.",
            rules.gunship_points,
        )
