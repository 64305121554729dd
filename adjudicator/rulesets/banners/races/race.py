"""What a race can do. The defaults are those of a race with no special rule."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.rulesets.banners.picks import Picks, count_picks
from adjudicator.rulesets.banners.pieces import Banner, Losses, Pick, Realm, Territory
from adjudicator.rulesets.banners.races.spoils import (
    Spoils,
    enslave,
    enslave_points,
    raise_dead,
    raise_points,
)
from adjudicator.rulesets.banners.settings import Rules, share
from adjudicator.rulesets.banners.units import Item, Kind, Tag, Unit, Units


@frozen
class Tunnel:
    """The price of going under a mountain, as percentages of the banner."""

    gold: int = 0
    models: int = 0

    @property
    def price(self) -> str:
        parts = {"gold": self.gold, "troops": self.models}
        paid = [f"{percent}% of its points in {what}" for what, percent in parts.items() if percent]
        return " and ".join(paid) or "nothing"


@frozen
class Trade:
    """Spare picks of one kind may be spent on another."""

    spare: Pick
    wanted: Pick
    tagged: Tag | None = None
    """Only on the special or rare units that have this tag."""

    @property
    def terms(self) -> str:
        wanted = f"a {self.wanted} unit of {self.tagged}s" if self.tagged else self.wanted
        return f"Each unused pick for {self.spare} may be spent on {wanted}."

    def made(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        units = (u for banner in banners for u in banner.units if u.kind.value == self.wanted.value)
        most = Fraction(sum(self.tagged in unit.tags for unit in units)) if self.tagged else None
        return picks.trading(self.spare, self.wanted, most)


class Race:
    """What a race's entry comes to. A subclass may set any field, and override any method."""

    name: str = ""
    other_names: tuple[str, ...] = ()
    rule: str = ""
    """Its special rule, for its player's reports."""
    rule_in_points: str = ""
    """The same in points, where that differs. `{spoils}` and `{core share}` are settings."""
    starter_list: str = ""
    """A file beside this one. A subclass's is named after its module."""

    orders: tuple[str, ...] = ()
    """The keys of the orders that only this race may give."""
    loss_choices: tuple[Losses, ...] = ("gold", "troops")
    tunnel: Tunnel | None = None
    chaotic: bool = False
    taints: bool = False
    """Land taken from it is worthless to the unchaotic until spring."""
    raids: bool = False
    raid_loot: int = 100
    """As a percentage of the usual D6%."""
    harries: int = 0
    """Percentage points added to the upkeep of other realms' banners on its borders."""
    claims_bodies: int | None = None
    """Its place in the queue for the enemy's dead, lowest first."""
    bodies_become: Literal["slaves", "undead"] | None = None
    defence_percent: int = 100
    """Of the usual defensive force. The next two are of the usual figure too."""
    conquest_percent: int = 100
    upkeep_percent: int = 100
    citizen_levy: bool = False
    core_casualty_bonus: int = 0
    trade: Trade | None = None
    free_chariot: bool = False
    """One chariot in each banner uses no pick."""
    join_anywhere: tuple[Tag, ...] = ()
    banner_scrolls: bool = False

    def rule_under(self, rules: Rules) -> str:
        in_points = self.rule_in_points.replace("{spoils}", str(rules.spoils))
        in_points = in_points.replace("{core share}", str(rules.core_share))
        raids = f" Raids come in {listed(rules.raid_seasons)}." * self.raids
        return ((rules.in_points and in_points) or self.rule) + raids

    def defensive_force(self, rules: Rules) -> int:
        """As a percentage of the territory's size."""
        return share(self.defence_percent, rules.defensive_force)

    def levy_terms(self, territory: Territory) -> str:
        """What the defensive force may be made of, for the battle sheet."""
        if not self.citizen_levy:
            return "chosen from the realm's army list"
        characters = territory.picks.get(Pick.CHARACTERS, 0)
        items = territory.picks.get(Pick.MAGIC_ITEMS, 0)
        return (
            "core troops only, with the characters and magic items that the territory offers "
            f"(characters: {characters}; magic items: {items})"
        )

    def conquest(self, rules: Rules) -> int:
        """The troop points needed to conquer its land, as a percentage of the size."""
        return share(self.conquest_percent, rules.conquest)

    def upkeep(self, percent: int) -> int:
        return share(self.upkeep_percent, percent)

    def casualty_bonus(self, unit: Unit) -> int:
        return self.core_casualty_bonus if unit.kind is Kind.CORE else 0

    def profits_from(self, territory: Territory) -> bool:
        """Whether the territory gives it plunder and picks."""
        return self.chaotic or not territory.tainted

    def picks(self, lands: Iterable[Territory], banners: Sequence[Banner]) -> Picks:
        return self.trade_picks(count_picks(filter(self.profits_from, lands), banners), banners)

    def trade_picks(self, picks: Picks, banners: Sequence[Banner]) -> Picks:
        if self.free_chariot:
            free = sum(any(map(_is_chariot, b.units)) for b in banners if not b.garrison)
            used = picks.used[Pick.WAR_MACHINES] - free
            picks = Picks(picks.allowed, picks.used | {Pick.WAR_MACHINES: used})
        return self.trade.made(picks, banners) if self.trade else picks

    def list_terms(self, banners: Sequence[Banner]) -> list[str]:
        """How a list for these banners may go beyond the realm's picks, for the battle sheet."""
        terms = []
        if self.free_chariot and (free := sum(not banner.garrison for banner in banners)):
            terms.append(f"Chariots that need no pick: {free}.")
        if self.trade:
            terms.append(self.trade.terms)
        return terms

    def joins_anywhere(self, unit: Unit) -> bool:
        """Whether these recruits find their banner wherever it ends the season."""
        return any(tag in unit.tags for tag in self.join_anywhere)

    def banner_carries(self, item: Item) -> bool:
        """Whether the item belongs to a banner, and not to a character."""
        return self.banner_scrolls and item.is_scroll

    def spoils(self, realm: Realm, bodies: Units, label: str, dice: Dice) -> Spoils:
        """What it makes of the enemy's permanently dead."""
        if self.bodies_become == "slaves":
            return enslave(realm, bodies, label, dice)
        return raise_dead(realm, bodies) if self._raises(realm) else Spoils(bodies=bodies)

    def spoils_in_points(self, realm: Realm, bodies: Units, rules: Rules) -> Spoils:
        """The same with `armies: points`, where bodies and gains are characters or troop points."""
        if self.bodies_become == "slaves":
            return enslave_points(bodies, rules.spoils)
        return raise_points(bodies, rules.spoils) if self._raises(realm) else Spoils(bodies=bodies)

    def _raises(self, realm: Realm) -> bool:
        return self.bodies_become == "undead" and realm.risen != "nothing"


def _is_chariot(unit: Unit) -> bool:
    return unit.kind is Kind.WAR_MACHINE and Tag.CHARIOT in unit.tags
