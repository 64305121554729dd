"""`challenge:` and `incursion:` attack a tile, and `fortify:` takes a challenge's place."""

from collections.abc import Sequence
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Cancel, Slot
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.sectors.orders.base import (
    ArmyOrder,
    Stage,
    check_in_capital,
    check_price,
    choose,
    example_order,
    free_army,
    parse,
)
from adjudicator.rulesets.sectors.phrasings.attacks import CHALLENGE, FORTIFY, INCURSION
from adjudicator.rulesets.sectors.pieces import Army, Building, Player, Task
from adjudicator.rulesets.sectors.settings import BOMBARDMENT_PRICE
from adjudicator.rulesets.sectors.views import View

INCURSION_PRICE = 15

_AIDS = Names(
    "a help to an attack",
    dict.fromkeys(("bombardment", "bombard", "artillery", "artillery bombardment"), "bombardment")
    | dict.fromkeys(("prayer", "pray"), "prayer"),
)
_AIMS = "{army} :? challenges|attacks|claims? at|to|for|into|against|on|->? {tile}"
_PATTERNS = (
    "{army} :? {still}",
    _AIMS,
    f"{_AIMS} from {{start}}",
    f"{_AIMS} ,? with|and|, a? {{aid}}",
    f"{_AIMS} ,? with|and|, a? {{aid}} and|, a? {{more}}",
    "{tile} with|by {army}",
)


def spend_bombardment(player: Player) -> int:
    """Use one that is in hand, or else say what a new one costs."""
    if not player.bombardments:
        return BOMBARDMENT_PRICE
    player.bombardments -= 1
    return 0


def enemy_tiles(view: View, start: str) -> list[str]:
    """What can be challenged from a tile."""
    near = view.state.board.neighbours[start] if view.owns(start) else []
    return [tile for tile in near if view.state.owner(tile) not in (None, view.reader)]


@frozen
class Attack(ArmyOrder):
    tile: str
    bombard: bool = False
    pray: bool = False

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        found = parse(entry, view, _PATTERNS, "{army} to {tile}", aid=_AIDS, more=_AIDS)
        if "still" in found:
            return cls.called_off(found["army"])
        aids = found.get("aid"), found.get("more")
        return cls(found["army"], found["tile"], "bombardment" in aids, "prayer" in aids)

    @classmethod
    def called_off(cls, army: str) -> Cancel:
        return Cancel(cls.key, army)

    @property
    def aim(self) -> str:
        aids = ["bombardment"] * self.bombard + ["prayer"] * self.pray
        return f"{self.tile} with {listed(aids)}" if aids else self.tile

    def written(self) -> dict[str, str]:
        return {self.army: self.aim}

    def check_aids(self, view: View, starts: Sequence[str]) -> None:
        """`starts` are the tiles that the army may attack from."""
        if (self.bombard or self.pray) and not view.state.owner(self.tile):
            raise Refusal(f"Nobody owns {self.tile}, so there is no breach to help with.")
        if self.pray and Building.SHRINE not in view.faction.uses:
            faithful = listed(
                it.name for it in view.state.factions.all if Building.SHRINE in it.uses
            )
            raise Refusal(f"Only {faithful} can pray at a shrine.")
        if self.pray and not any(view.state.has(start, Building.SHRINE) for start in starts):
            raise Refusal(f"To pray, {self.army} must challenge from a tile with a shrine.")

    def aimed(self, view: View) -> View:
        """The view with the attack noted, and its bombardment paid for."""
        view = view.copy()
        view.targets[self.army] = self.tile
        price = spend_bombardment(view.me) if self.bombard else 0
        check_price(price, view.me.tokens, "A bombardment")
        view.me.tokens -= price
        return view


@frozen
class Challenge(Attack):
    """A challenge for the unowned tile that an army stands on is a claim."""

    key = "challenge"
    phrasings = CHALLENGE
    aliases = ("challenges", "attack", "claim")
    stage = Stage.CHALLENGE

    def check(self, view: View) -> View:
        army, owner = free_army(view, self.army), view.state.owner(self.tile)
        _check_not_attacking(view, army)
        if owner == view.reader:
            raise Refusal(f"{self.tile} is yours already.")
        stops = view.after_moving(army)
        starts = [stop for stop in stops if self.tile in enemy_tiles(view, stop)]
        if owner is None and self.tile not in stops:
            raise Refusal(f"Nobody owns {self.tile}. To claim it, move {army.name} there.")
        if owner and not starts:
            raise Refusal(self._out_of_reach(view, stops[-1]))
        self.check_aids(view, starts)
        if owner:
            return self.aimed(view)
        return _set_to(view, army, Task.CLAIM)

    def _out_of_reach(self, view: View, start: str) -> str:
        if not view.owns(start):
            return f"Challenges come from a tile of yours, and {self.army} will be in {start}."
        options = choose(enemy_tiles(view, start))
        return f"{self.tile} is not next to {start}, where {self.army} will be.{options}"

    def __str__(self) -> str:
        return f"{self.army} challenges for {self.aim}"

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        return cls.spell(orders) or "none"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        prayer = ' or "with prayer"' * (Building.SHRINE in view.faction.uses)
        near = example_order(view, lambda army: enemy_tiles(view, army.at), "at")
        return [
            f"After moving, from your tile to an enemy's next to it: {near}. "
            f'You may add "with bombardment"{prayer}.'
        ]


@frozen
class Incursion(Attack):
    key = "incursion"
    phrasings = INCURSION
    aliases = ("warp", "daemonic incursion")
    stage = Stage.INCURSION
    factional = True

    @property
    def subject(self) -> str:
        return ""

    @classmethod
    def called_off(cls, army: str) -> Cancel:
        return Cancel(cls.key)

    def check(self, view: View) -> View:
        army = free_army(view, self.army)
        check_in_capital(view, army, "make an incursion")
        if view.state.is_capital(self.tile):
            raise Refusal(f"{self.tile} is a capital, which no incursion can reach.")
        if self.bombard and view.owns(self.tile):
            raise Refusal(f"{self.tile} is yours, so there is nothing to bombard.")
        self.check_aids(view, ())
        check_price(INCURSION_PRICE, view.me.tokens, "An incursion")
        view = view.copy()
        view.me.tokens -= INCURSION_PRICE
        view.me.armies[army.name].warped = True
        if view.state.owner(self.tile) not in (None, view.reader):
            return self.aimed(view)
        view.stops[army.name] = (self.tile,)
        return view

    def __str__(self) -> str:
        return f"{self.army} makes an incursion into {self.aim}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        state = view.state
        far = [t for t in sorted(state.tiles) if not (view.owns(t) or state.is_capital(t))]
        example = example_order(view, lambda army: far if army.at == view.me.capital else ())
        return [f"{INCURSION_PRICE} tokens, from your capital to any but a capital: {example}"]


@frozen
class Fortify(ArmyOrder):
    key = "fortify"
    phrasings = FORTIFY
    stage = Stage.CHALLENGE
    factional = True

    @property
    def slot(self) -> Slot:
        return Challenge.key, self.army

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        patterns = ("{army}", "{army} :? yes|fortifies|here", "{army} :? {still}", "{tile}")
        found = parse(entry, view, patterns, "{army}")
        if tile := found.get("tile"):
            there = [army.name for army in view.me.forces if view.after_moving(army)[-1] == tile]
            if len(there) != 1:
                raise Refusal(f"Say which army is to stop in {tile} and fortify.{choose(there)}")
            return cls(there[0])
        return Cancel(Challenge.key, found["army"]) if "still" in found else cls(found["army"])

    def check(self, view: View) -> View:
        army = free_army(view, self.army)
        if view.state.has(tile := view.after_moving(army)[-1], Building.DEFENCE):
            raise Refusal(f"{tile} has a rough defence already.")
        return _set_to(view, army, Task.FORTIFY)

    def written(self) -> dict[str, str]:
        return {self.army: "here"}

    def __str__(self) -> str:
        return f"{self.army} fortifies the tile that it stops on"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return ["An army that builds a free rough defence where it stops, and does not challenge."]


def _check_not_attacking(view: View, army: Army) -> None:
    if army.name in view.targets:
        raise Refusal(f"{army.name} already attacks {view.targets[army.name]}, by its incursion.")


def _set_to(view: View, army: Army, task: Task) -> View:
    view = view.copy()
    view.me.armies[army.name].task = task
    return view
