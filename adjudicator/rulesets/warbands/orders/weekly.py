"""A week's orders: `play`, `where` and `stance`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adjudicator.core.names import Names, fold, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.warbands.orders.base import RANKING, Listing, WarbandOrder, ranked
from adjudicator.rulesets.warbands.state import ANYONE, Role, Stage, Warband
from adjudicator.rulesets.warbands.views import View

_ROLES = Names[Role](
    "a stance", {"attack": "attack", "defend": "defend", "attacker": "attack", "defender": "defend"}
)


def _week_closed(view: View) -> str | None:
    if view.stage in (Stage.ORGANISER, Stage.ENTRY):
        return "Games are arranged once every warband has made its entry."
    return None if view.stage is Stage.ORDERS else "This week's games are already arranged."


@dataclass(frozen=True)
class Opponents(Listing):
    key = "play"
    aliases = ("opponent", "opponents")
    joiner = r" & |(?:^| )or(?: else)? (?=any(?:one|body)\W*$)"

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    @classmethod
    def choices(cls, view: View) -> Names[str]:
        """A warband's name will do for its player's, unless it could mean somebody else."""
        names = {player: player for player in view.players} | {ANYONE: ANYONE, "anybody": ANYONE}
        warbands = {player: view.warbands[player].name for player in view.players}
        uses = Counter(map(fold, [*names, *warbands.values()]))
        return Names("a player", names | {w: p for p, w in warbands.items() if uses[fold(w)] == 1})

    def check_name(self, name: str, view: View) -> None:
        if name == view.reader:
            raise Refusal(f"You cannot play yourself. Name another player, or {ANYONE}.")
        if name != ANYONE and name not in view.players:
            raise Refusal(f"{name} has left the campaign. Name another player, or {ANYONE}.")

    @property
    def players(self) -> list[str]:
        return [name for name in self.names if name != ANYONE]

    def __str__(self) -> str:
        choices = [listed(self.players), ANYONE * (ANYONE in self.names)]
        return f"Play {ranked(filter(None, choices))}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        hints = [
            f'Players who name you too, or "{ANYONE}" to be paired by dice, or both, with commas '
            "between. With none, you sit the week out."
        ]
        return hints + [f"Named you so far: {listed(view.invited_by)}."] * bool(view.invited_by)


@dataclass(frozen=True)
class Where(Listing):
    key = "where"
    aliases = ("fight at", "location", "locations")
    joiner = RANKING

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    def __str__(self) -> str:
        return f"Fight at {ranked(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [
            "Locations, best first, in case you win the roll-off. Each must be uncontrolled, or "
            "held by someone in your game."
        ]


@dataclass(frozen=True)
class Stance(WarbandOrder):
    key = "stance"
    aliases = ("as holder",)

    role: Role

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(_ROLES.find(str(entry).rstrip(".!"), entry.line))

    def written(self) -> str:
        return self.role

    def __str__(self) -> str:
        return f"{self.role.capitalize()} when the game is at a location of yours"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        stance = view.warbands[view.reader].stance
        return [f"At your own locations: attack or defend. With none, you {stance}."]
