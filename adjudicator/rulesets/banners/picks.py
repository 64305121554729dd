"""Picks: what a realm's territories allow it, and what its troops use."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.rulesets.banners.pieces import Banner, Pick, Territory
from adjudicator.rulesets.banners.units import CHARACTERS, Kind, Tag, Unit

Amount = int | Fraction
"""Only a monster can use part of a pick."""
Tally = dict[Pick, Amount]

PICKS = Names(
    "a kind of pick",
    {pick.value: pick for pick in Pick}
    | {pick.value.removesuffix("s"): pick for pick in Pick}
    | {f"{pick}{end}": pick for pick in (Pick.SPECIAL, Pick.RARE) for end in ("s", " units")}
    | dict.fromkeys(("champions", "champion"), Pick.CHARACTERS)
    | {"items": Pick.MAGIC_ITEMS, "warmachines": Pick.WAR_MACHINES},
)
_PICK_BY_KIND = dict.fromkeys(CHARACTERS, Pick.CHARACTERS) | {
    Kind.SPECIAL: Pick.SPECIAL,
    Kind.RARE: Pick.RARE,
    Kind.WAR_MACHINE: Pick.WAR_MACHINES,
    Kind.MONSTER: Pick.MONSTERS,
}
_NO_PICKS: Tally = dict.fromkeys(Pick, 0)
_BY_THE_UNIT = Pick.SPECIAL, Pick.RARE


@frozen
class Picks:
    allowed: Tally
    used: Tally
    trades: tuple[tuple[Pick, Pick, Amount], ...] = ()
    """Spare picks, what they were spent on, and how many. `used` counts them under the first."""

    def free(self, pick: Pick) -> Amount:
        return max(self.allowed[pick] - self.used[pick], 0)

    def short(self, pick: Pick) -> Amount:
        return max(self.used[pick] - self.allowed[pick], 0)

    @property
    def shortfall(self) -> Amount:
        return sum([max(used - self.allowed[pick], 0) for pick, used in self.used.items()])

    def trading(self, spare: Pick, wanted: Pick, most: Amount | None = None) -> "Picks":
        """Charge what is short of one pick to another that is free, one for one."""
        moved = min(
            self.free(spare), self.short(wanted), self.used[wanted] if most is None else most
        )
        used = {spare: self.used[spare] + moved, wanted: self.used[wanted] - moved}
        trade = ((spare, wanted, moved),) if moved else ()
        return Picks(self.allowed, self.used | used, self.trades + trade)

    def in_words(self, pick: Pick) -> str:
        """What the realm has of one kind and what it uses, with any trade that makes up either."""
        gives, used = f"your land gives {self.allowed[pick]}", self.used[pick]
        spent = ""
        for spare, wanted, moved in self.trades:
            if pick is wanted:
                gives, used = f"{gives}, you have traded {moved} from {spare}", used + moved
            elif pick is spare:
                spent = f", with {moved} spent on {wanted}"
        return f"{gives}, and you already use {used}{spent}"


def pick_of(unit: Unit) -> tuple[Pick, Amount] | None:
    """A special or rare unit uses one pick whatever its size. Others go by the model."""
    pick = _PICK_BY_KIND.get(unit.kind)
    if pick is None or Tag.RISEN in unit.tags:
        return None
    if pick is Pick.MONSTERS:
        return pick, unit.picks * unit.models
    return pick, 1 if pick in _BY_THE_UNIT else unit.models


def count_picks(territories: Iterable[Territory], banners: Sequence[Banner]) -> Picks:
    allowed, used = _NO_PICKS.copy(), _NO_PICKS.copy()
    for territory in territories:
        for pick, number in territory.picks.items():
            allowed[pick] += number
    for banner in banners:
        used[Pick.MAGIC_ITEMS] += len(banner.items)
        for pick, cost in filter(None, map(pick_of, banner.units)):
            used[pick] += cost
    return Picks(allowed, used)
