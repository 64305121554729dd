"""`teleport:` an army or a hero, from the capital."""

from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.base import (
    Immediate,
    Stage,
    army_called,
    check_in_capital,
    check_owned,
    example_order,
    parse,
)
from adjudicator.rulesets.sectors.orders.heroes import check_joining, hero_names
from adjudicator.rulesets.sectors.phrasings.move import TELEPORT
from adjudicator.rulesets.sectors.pieces import Building, Player, Task
from adjudicator.rulesets.sectors.state import State
from adjudicator.rulesets.sectors.views import View


class Teleported(PlayerEvent):
    army: str
    hero: str | None
    path: tuple[str, str]


@frozen
class Teleport(Immediate):
    key = "teleport"
    phrasings = TELEPORT
    stage = Stage.TELEPORT

    army: str
    tile: str = ""
    hero: str | None = None
    """If there is one, the army stays where it is and the hero comes to it."""

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if view.me.capital and view.state.has(view.me.capital, Building.TELEPORTER):
            return None
        return f"Your capital has no teleporter. One costs {Building.TELEPORTER.price} tokens."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        patterns = ("{army} :|to|-> {tile}", "{hero} :|to|-> {army}")
        found = parse(entry, view, patterns, "{army} to {tile}", hero=hero_names(view))
        return cls(found["army"], found.get("tile", ""), found.get("hero"))

    def verify(self, view: View) -> None:
        army, capital = army_called(view, self.army), view.me.capital
        if self.hero is None:
            check_in_capital(view, army, "teleport")
        elif (at := check_joining(view, self.hero, army)) != capital:
            raise Refusal(f"{self.hero} is in {at}, and the teleporter is in {capital}.")
        check_owned(view, self.tile or army.at)
        if (self.tile or army.at) == capital:
            raise Refusal(f"{army.name} is in {capital}, so that needs no teleporter.")

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        army = player.armies[self.army]
        if self.hero:
            army.heroes += (player.release(self.hero),)
        else:
            army.go(self.tile)
        army.task = Task.TELEPORTED
        return Teleported(player.name, army.name, self.hero, (str(player.capital), army.at))

    def written(self) -> str:
        return f"{self.hero} to {self.army}" if self.hero else f"{self.army} to {self.tile}"

    def __str__(self) -> str:
        return f"Teleport {self.written()}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        capital = view.me.capital
        own = [tile for tile in sorted(view.state.tiles) if view.owns(tile) and tile != capital]
        example = example_order(view, lambda army: own if army.at == capital else ())
        return [f"From your capital, to defend only: {example}. Or send a hero to an army."]
