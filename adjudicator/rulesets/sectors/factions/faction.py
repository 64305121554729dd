"""What a faction can do. The defaults are those of a faction with no special rule."""

from collections.abc import Iterator

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.pieces import Army, Building, Effect, Player
from adjudicator.rulesets.sectors.settings import DEFENCE_POINTS, LARGEST_ARMY, Rules


@frozen
class Yield:
    tile: str
    roll: Roll
    tokens: int
    for_armies: bool = False


@frozen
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


class ArenaFilled(PlayerEvent):
    arena: int


class HeroesCaptured(PlayerEvent):
    battle: str
    hero: str | None
    """None for those who have no name, with one die each."""
    roll: Roll


class WrecksLooted(PlayerEvent):
    battle: str


class SwarmFed(PlayerEvent):
    battle: str
    army: str


@frozen
class Faction:
    """What a faction's entry comes to."""

    name: str = ""
    other_names: tuple[str, ...] = ()
    rule: str = ""
    army_word: str = "Army"
    """For the armies that the judge names."""

    orders: tuple[str, ...] = ()
    """The keys of the orders that are its own."""
    starts_with: tuple[Building, ...] = ()
    builds: tuple[Building, ...] = ()
    """Beyond what anyone may."""
    uses: tuple[Building, ...] = ()
    """The factions' own buildings that work for it."""
    most_armies: int = 5
    breach_bonus: int = 0
    counts_wrecks: bool = False
    takes_captives: bool = False
    builds_once: tuple[Building, ...] = ()
    army_purse: bool = False
    """Its capital yields a D6, which buys only armies."""
    second_move: int | None = None
    defence_on_six: int = 0
    """The points that a 6 adds to the defence of a tile with no army."""
    growth: int = 0
    """The points that an army gains by beating another."""
    gunship: bool = False
    wraithguard: bool = False
    arena: bool = False
    """It counts the armies that it destroys, and gains at one, two and three."""

    def capital_yield(self, tile: str, dice: Dice) -> Yield:
        roll = dice.roll(f"tokens/{tile}", sides=6 if self.army_purse else 3)
        return Yield(tile, roll, roll.total if self.army_purse else roll.total + 1, self.army_purse)

    def second_move_on(self, player: Player) -> int | None:
        """What a D6 must show for an army to move again. 1 needs no roll, and None is never."""
        return 1 if self.arena and player.arena >= 1 else self.second_move

    def consolidations(self, player: Player) -> int:
        return 2 if self.arena and player.arena >= 2 else 1

    def defence(self, label: str, dice: Dice) -> tuple[int, Roll | None]:
        """The points that a tile with no army raises."""
        roll = dice.roll(label) if self.defence_on_six else None
        return DEFENCE_POINTS + (self.defence_on_six if roll and roll.total == 6 else 0), roll

    def effects(self, player: Player, defenders: int, rules: Rules) -> Iterator[Effect]:
        """`defenders` counts the forces that defend their own tile. A raised defence is one."""
        if self.gunship:
            terms = (
                "One Troops choice, with its dedicated transport, may deep strike with no scatter."
            )
            yield Effect("Thunderhawk gunship", terms, rules.gunship_points)
        if self.wraithguard and defenders:
            each = " for each army" * (defenders > 1)
            terms = f"Five Wraithguard are free{each}, and take no upgrades."
            yield Effect("Wraithguard", terms, rules.wraithguard_points * defenders)
        if self.arena and player.arena >= 3:
            terms = (
                "Three Reavers are free. Upgrades and more models come out of the army's points."
            )
            yield Effect("Reavers", terms, rules.reavers_points)

    def spoils(self, after: Aftermath) -> Iterator[PlayerEvent]:
        if self.takes_captives:
            yield from _captives(after)
        if self.counts_wrecks and after.wrecks:
            yield WrecksLooted(after.player, after.battle, tokens=after.wrecks)
        for army in after.survivors if self.growth and after.beat_an_army else ():
            if growth := min(self.growth, LARGEST_ARMY - army.points):
                army.troops += growth
                yield SwarmFed(after.player, after.battle, army.name, points=growth)

    def destroyed_an_army(self, player: Player) -> Iterator[PlayerEvent]:
        if self.arena:
            player.arena += 1
            yield ArenaFilled(player.name, player.arena)


def _captives(after: Aftermath) -> Iterator[HeroesCaptured]:
    if after.heroes_killed:
        roll = after.dice.roll(f"{after.label}/captives", after.heroes_killed, sides=3)
        yield HeroesCaptured(after.player, after.battle, None, roll, tokens=roll.total)
    for hero in after.named_killed:
        roll = after.dice.roll(f"{after.label}/captive/{hero}")
        yield HeroesCaptured(after.player, after.battle, hero, roll, tokens=roll.total)
