"""What follows the fighting: `consolidate:`, `waaagh:` and `convert:`.

The first two may be changed along with a result. Nobody yet knows how the battles will go, so
each is refused only if no result could make it possible.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.orders import Cancel, Slot
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.sectors.orders.attacks import Attack
from adjudicator.rulesets.sectors.orders.base import (
    ArmyOrder,
    SeasonOrder,
    Stage,
    check_price,
    example_order,
    free_army,
    parse,
)
from adjudicator.rulesets.sectors.orders.move import read_path
from adjudicator.rulesets.sectors.phrasings.after_battle import CONSOLIDATE, CONVERT, WAAAGH
from adjudicator.rulesets.sectors.pieces import Army, Player, Task
from adjudicator.rulesets.sectors.season_state import Plan
from adjudicator.rulesets.sectors.settings import BOMBARDMENT_PRICE
from adjudicator.rulesets.sectors.views import View

WAAAGH_PRICE = 10
CONVERTS_ON = 4


def waaagh_price(plans: Iterable[Plan], player: Player) -> int:
    """One price for all the armies, and that of any bombardments not in hand."""
    charges = [plan for plan in plans if plan.waaagh]
    to_buy = max(0, sum(plan.bombard for plan in charges) - player.bombardments)
    return WAAAGH_PRICE * bool(charges) + BOMBARDMENT_PRICE * to_buy


@frozen
class Afterwards(ArmyOrder):
    """An army has one plan, of either kind."""

    stage = Stage.CONSOLIDATE
    with_results = True

    @property
    def slot(self) -> Slot:
        return Consolidate.key, self.army

    @property
    @abstractmethod
    def plan(self) -> Plan: ...

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if view.state.season.consolidated:
            return "Consolidation is over. Only the battles of the Waaagh are left."
        return super().impossible(view)

    def unless_standing(self, view: View) -> "Afterwards | Cancel":
        """The form shows the plans in force, and to send one back is no new order."""
        standing = view.plans.get(self.army)
        same = standing == self.plan if standing else not self.plan.path
        return Cancel(*self.slot) if same else self

    def noted(self, view: View) -> View:
        view = view.copy()
        plans = view.state.season.plans.setdefault(view.reader, {})
        plans[self.army] = self.plan
        return view

    def starts(self, view: View) -> list[str]:
        """Every tile that the army might be on when the fighting ends."""
        state, army = view.state, view.me.armies.get(self.army)
        # An army that loses a fight for its claim is free again.
        if not (army and army.task is Task.CLAIM and army.at in state.season.fronts):
            army = free_army(view, self.army)
        tiles = [*view.after_moving(army), *filter(None, [view.targets.get(army.name)])]
        if army.rout or army.at in state.season.fronts:
            tiles += _refuges(view, army)
        return list(dict.fromkeys(tiles))

    def check_reach(self, view: View, tile: str, starts: Sequence[str]) -> None:
        if not any(tile in view.state.board.neighbours[start] for start in starts):
            raise Refusal(
                f"{tile} is not next to {listed(starts, 'or')}, where {self.army} may be."
            )

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        alive = sorted(view.plans.keys() & view.me.armies.keys())
        standing = {army: cls.shown(view.plans[army]) for army in alive}
        return {a: what for a, what in standing.items() if what} | cls.spell(orders) or "none"

    @classmethod
    @abstractmethod
    def shown(cls, plan: Plan) -> str | None:
        """A plan as the form has it, if it is of this kind."""


def _refuges(view: View, army: Army) -> list[str]:
    around = filter(None, (army.at, army.came_from))
    near = [t for tile in around for t in view.state.board.neighbours[tile] if view.owns(t)]
    return [*filter(None, [army.came_from, view.me.capital if army.warped else None]), *near]


@frozen
class Consolidate(Afterwards):
    key = "consolidate"
    phrasings = CONSOLIDATE
    aliases = ("consolidation",)

    path: tuple[str, ...]
    """Empty to call off an earlier step's plan."""

    @classmethod
    def read(cls, entry: Node, view: View) -> Afterwards | Cancel:
        return cls(*read_path(entry, view)).unless_standing(view)

    @property
    def plan(self) -> Plan:
        return Plan(str(self), self.path)

    @property
    def idle(self) -> bool:
        return not self.path

    def check(self, view: View) -> View:
        if self.path[view.faction.consolidations(view.me) :]:
            raise Refusal("Your armies consolidate by one tile.")
        fronts = view.state.season.fronts
        hopes = {*view.targets.values(), *(a.at for a in view.me.forces if a.at in fronts)}
        for index, tile in enumerate(self.path):
            self.check_reach(view, tile, self.path[:index] or self.starts(view))
            if not view.owns(tile) and not (tile in hopes and view.state.owner(tile)):
                raise Refusal(
                    f"An army consolidates only into your own tiles, and {tile} is not one."
                )
        return self.noted(view)

    def written(self) -> dict[str, str]:
        return {self.army: " then ".join(self.path) or "hold"}

    def __str__(self) -> str:
        if not self.path:
            return f"{self.army} stays where the fighting leaves it"
        return f"{self.army} consolidates to {', then '.join(self.path)}"

    @classmethod
    def shown(cls, plan: Plan) -> str | None:
        return None if plan.waaagh else " then ".join(plan.path)

    @classmethod
    def hints(cls, view: View) -> list[str]:
        two = ', or "A then B"' * (view.faction.consolidations(view.me) > 1)
        off = f' "{min(view.plans)} holds" calls one off.' if view.plans else ""
        near = view.state.board.neighbours
        example = example_order(view, lambda army: filter(view.owns, near[army.at]))
        return [f"After the fighting, one more move within your tiles: {example}{two}.{off}"]


@frozen
class Waaagh(Afterwards, Attack):
    key = "waaagh"
    phrasings = WAAAGH
    aliases = ("waagh", "waaaagh", "waaagh!")
    factional = True

    @classmethod
    def read(cls, entry: Node, view: View) -> Afterwards | Cancel:  # type: ignore[override]
        order = super().read(entry, view)
        meant = Consolidate(order.subject, ()) if isinstance(order, Cancel) else order
        return meant.unless_standing(view)

    @property
    def plan(self) -> Plan:
        return Plan(str(self), (self.tile,), waaagh=True, bombard=self.bombard)

    def check(self, view: View) -> View:
        starts = self.starts(view)
        if view.owns(self.tile) and self.tile not in view.state.season.fronts:
            raise Refusal(f"{self.tile} is yours. To go there, consolidate.")
        self.check_reach(view, self.tile, starts)
        self.check_aids(view, starts)
        view = self.noted(view)
        # The wrecks of a battle still to come may pay for it.
        if not view.targets and not view.table.to_play:
            check_price(waaagh_price(view.plans.values(), view.me), view.me.tokens, "The Waaagh")
        return view

    def __str__(self) -> str:
        return f"Waaagh! {self.army} goes for {self.aim}"

    @classmethod
    def shown(cls, plan: Plan) -> str | None:
        return cls("", plan.path[0], plan.bombard).aim if plan.waaagh else None

    @classmethod
    def hints(cls, view: View) -> list[str]:
        near = view.state.board.neighbours
        example = example_order(view, lambda army: filterfalse(view.owns, near[army.at]))
        return [
            f"In place of consolidating, seize or challenge a tile: {example}. {WAAAGH_PRICE} "
            "tokens pay for any number of armies."
        ]


@frozen
class Convert(SeasonOrder):
    key = "convert"
    phrasings = CONVERT
    aliases = ("diplomacy",)
    stage = Stage.CONSOLIDATE
    factional = True

    tile: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(parse(entry, view, ["{tile}"], "{tile}")["tile"])

    def check(self, view: View) -> View:
        tile = view.state.tiles[self.tile]
        if tile.owner in (None, view.reader):
            raise Refusal(f"Only an enemy's tile can be converted, and {self.tile} is not one.")
        if tile.province_of == view.reader:
            raise Refusal(f"{self.tile} is your province already.")
        return view

    def written(self) -> str:
        return self.tile

    def __str__(self) -> str:
        return f"Send envoys to convert {self.tile}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Any enemy tile. It is free, and works on a {CONVERTS_ON}+ if no army is there."]
