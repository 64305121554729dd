"""The Race base class. Its defaults are those of a race with no special rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from adjudicator.core.dice import Dice, Roll
from adjudicator.rulesets.banners.picks import Picks, count_picks
from adjudicator.rulesets.banners.pieces import Banner, Losses, Realm, Territory
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.units import Item, Unit, Units


@dataclass(frozen=True)
class Tunnel:
    """The price of going under a mountain, as percentages of the banner."""

    gold: int = 0
    models: int = 0


@dataclass(frozen=True)
class Spoils:
    gained: Units = ()
    bodies: Units = ()
    """The dead who are left for others."""
    roll: Roll | None = None


class Race:
    name: ClassVar[str] = ""
    other_names: ClassVar[tuple[str, ...]] = ()
    rule: ClassVar[str] = ""
    """Its special rule, for its player's reports."""

    orders: ClassVar[tuple[str, ...]] = ()
    """The keys of the orders that only this race may give."""
    loss_choices: ClassVar[tuple[Losses, ...]] = ("gold", "troops")
    tunnel: ClassVar[Tunnel | None] = None
    chaotic: ClassVar[bool] = False
    taints: ClassVar[bool] = False
    """Land taken from it is worthless to the unchaotic until spring."""
    raids: ClassVar[bool] = False
    harries: ClassVar[int] = 0
    """Percentage points added to the upkeep of other realms' banners on its borders."""
    claims_bodies: ClassVar[int | None] = None
    """Its place in the queue for the enemy's dead, lowest first."""

    def defensive_force(self, rules: Rules) -> int:
        """As a percentage of the territory's size."""
        return rules.defensive_force

    def levy_terms(self, territory: Territory) -> str:
        """What the defensive force may be made of, for the battle sheet."""
        return "chosen from the realm's army list"

    def conquest(self, rules: Rules) -> int:
        """The troop points needed to conquer its land, as a percentage of the size."""
        return rules.conquest

    def upkeep(self, percent: int) -> int:
        return percent

    def casualty_bonus(self, unit: Unit) -> int:
        return 0

    def profits_from(self, territory: Territory) -> bool:
        """Whether the territory gives it plunder and picks."""
        return self.chaotic or not territory.tainted

    def picks(self, lands: Iterable[Territory], banners: Sequence[Banner]) -> Picks:
        return self.trade_picks(count_picks(filter(self.profits_from, lands), banners), banners)

    def trade_picks(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        return picks

    def joins_anywhere(self, unit: Unit) -> bool:
        """Whether these recruits find their banner wherever it ends the season."""
        return False

    def banner_carries(self, item: Item) -> bool:
        """Whether the item belongs to a banner, and not to a character."""
        return False

    def spoils(self, realm: Realm, bodies: Units, label: str, dice: Dice) -> Spoils:
        """What it makes of the enemy's permanently dead."""
        return Spoils(bodies=bodies)
