"""`move:` one tile, or two for those who can."""

from collections.abc import Sequence
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.sectors.orders.base import ArmyOrder, Stage, choose, free_army, parse
from adjudicator.rulesets.sectors.phrasings.move import MOVE
from adjudicator.rulesets.sectors.views import View

_VERB = "{army} :? moves|move|goes|consolidates?"
_GOES = f"{_VERB} back? to|into|->?"
_PATTERNS = (
    "{army} :? {still}",
    f"{_GOES} {{tile}}",
    f"{_GOES} {{via}} ,? and? then|,|-> to? {{tile}}",
    f"{_GOES} {{tile}} via|through {{via}}",
    f"{_VERB} from {{start}} to|into|-> {{tile}}",
    f"{_GOES} {{tile}} ,? and|to claim|claims it?",
    "{army} :? {still} in|at {start}",
)


def read_path(entry: Node, view: View) -> tuple[str, tuple[str, ...]]:
    """An army, and the tiles that it is to enter."""
    found = parse(entry, view, _PATTERNS, "{army} to {tile}")
    return found["army"], tuple(found[slot] for slot in ("via", "tile") if slot in found)


def open_tiles(view: View, start: str) -> list[str]:
    state = view.state
    return [t for t in state.board.neighbours[start] if not state.bar_to_entry(t, view.reader)]


@frozen
class Move(ArmyOrder):
    key = "move"
    phrasings = MOVE
    aliases = ("moves",)
    stage = Stage.MOVE

    path: tuple[str, ...]

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        army, path = read_path(entry, view)
        stays = path in ((), (view.me.armies[army].at,))
        return Cancel(cls.key, army) if stays else cls(army, path)

    def check(self, view: View) -> View:
        army, state = free_army(view, self.army), view.state
        needs = view.faction.second_move_on(view.me)
        if army.warped:
            raise Refusal(f"The incursion is the move of {army.name} for this season.")
        if self.path[1:] and needs is None:
            raise Refusal("Your armies move one tile in a season.")
        if self.path[1:] and any(
            rival.works for rival in state.rivals_in(self.path[0], army.player)
        ):
            raise Refusal(f"An army that enters {self.path[0]} must stop and fight its builders.")
        for start, tile in zip((army.at, *self.path), self.path, strict=False):
            if tile not in state.board.neighbours[start]:
                two = ' For two tiles, write "A then B".' if needs and not self.path[1:] else ""
                raise Refusal(
                    f"{tile} is not next to {start}.{choose(open_tiles(view, start))}{two}"
                )
            # An army in the way of a second step may have gone by then.
            bar = state.bar_to_entry(tile, view.reader)
            if bar and (tile == self.path[0] or state.owner(tile)):
                raise Refusal(bar)
        view = view.copy()
        sure = needs == 1 and view.owns(self.path[-1])
        view.stops[army.name] = self.path[-1:] if sure else self.path
        return view

    def written(self) -> dict[str, str]:
        return {self.army: " then ".join(self.path)}

    def __str__(self) -> str:
        return f"{self.army} moves to {', then '.join(self.path)}"

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        return dict.fromkeys(sorted(view.me.armies), "hold") | cls.spell(orders)

    @classmethod
    def hints(cls, view: View) -> list[str]:
        hints = ["A tile next door, yours or unowned. An army claims the unowned tile it stops on."]
        if needs := view.faction.second_move_on(view.me):
            hints.append(f'Two tiles{f", on a {needs}+" * (needs > 1)}: "A then B".')
        return hints
