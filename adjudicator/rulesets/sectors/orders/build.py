"""`build:` a building on a tile, or a bombardment to keep in hand."""

from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions import ALL, Faction
from adjudicator.rulesets.sectors.orders.base import (
    Immediate,
    Stage,
    check_owned,
    check_price,
    parse,
)
from adjudicator.rulesets.sectors.phrasings.build import BUILD
from adjudicator.rulesets.sectors.pieces import BUILDING_WORDS, Building, Player
from adjudicator.rulesets.sectors.settings import BOMBARDMENT_PRICE
from adjudicator.rulesets.sectors.state import State
from adjudicator.rulesets.sectors.views import View

BOMBARDMENT = "bombardment"
_WARES: Names[str] = Names(
    "something to build",
    {**BUILDING_WORDS}
    | dict.fromkeys((BOMBARDMENT, "artillery", "artillery bombardment"), BOMBARDMENT),
)


class Built(PlayerEvent):
    building: Building
    tile: str


class BombardmentBought(PlayerEvent):
    pass


def builders(building: Building) -> list[str]:
    """Empty for a building that anyone may buy."""
    return [faction.name for faction in ALL if building in faction.builds]


def on_sale(faction: Faction, player: Player) -> list[Building]:
    return [
        building
        for building in Building
        if (building in faction.builds or not builders(building))
        and (building not in player.bought or building not in faction.builds_once)
    ]


@frozen
class Build(Immediate):
    key = "build"
    phrasings = BUILD
    aliases = ("buy",)
    stage = Stage.SPEND
    repeatable = True

    building: Building | None = None
    """None for a bombardment."""
    tile: str = ""

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        patterns = ("a|an? {what} at|in|on|:? {tile}", "{tile} : a|an? {what}", "a|an? {what}")
        found = parse(entry, view, patterns, "force field at {tile}", what=_WARES)
        what = found["what"]
        if what == BOMBARDMENT:
            return cls()
        if "tile" not in found and what is not Building.TELEPORTER:
            raise Refusal(f'Say where, as in "{what} at {view.me.capital}".')
        return cls(what, found.get("tile") or str(view.me.capital))

    def verify(self, view: View) -> None:
        building, player = self.building, view.me
        if building is None:
            return check_price(BOMBARDMENT_PRICE, player.tokens, "A bombardment")
        if builders(building) and building not in view.faction.builds:
            raise Refusal(f"Only {listed(builders(building))} can build a {building}.")
        if building not in on_sale(view.faction, player):
            raise Refusal(f"You may build only one {building} in the campaign.")
        check_owned(view, self.tile)
        if building is Building.TELEPORTER and self.tile != player.capital:
            raise Refusal(f"A teleporter works only in your capital, {player.capital}.")
        if view.state.has(self.tile, building):
            raise Refusal(f"{self.tile} has a {building} already, and a second adds nothing.")
        return check_price(building.price, player.tokens, f"A {building}")

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        if self.building is None:
            player.bombardments += 1
            return BombardmentBought(player.name, tokens=-BOMBARDMENT_PRICE)
        state.build(self.tile, self.building)
        player.bought = tuple(sorted({*player.bought, self.building}))
        return Built(player.name, self.building, self.tile, tokens=-self.building.price)

    def written(self) -> str:
        return f"{self.building} at {self.tile}" if self.building else BOMBARDMENT

    def __str__(self) -> str:
        return f"{'Build' if self.building else 'Buy'} a {self.written()}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        prices = [f"{building} {building.price}" for building in on_sale(view.faction, view.me)]
        return [
            f'Like "rough defence at {view.me.capital}". In tokens: {", ".join(prices)}, '
            f"{BOMBARDMENT} {BOMBARDMENT_PRICE}."
        ]
