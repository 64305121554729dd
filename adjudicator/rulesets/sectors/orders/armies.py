"""`raise:` and `reinforce:` buy points, in the capital."""

import re
from collections.abc import Sequence
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, quoted
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Anything, Count
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.base import (
    ArmyOrder,
    Immediate,
    Points,
    Stage,
    army_called,
    check_in_capital,
    check_price,
    check_unused,
    in_tokens,
    new_name,
    parse,
)
from adjudicator.rulesets.sectors.phrasings.armies import RAISE, REINFORCE
from adjudicator.rulesets.sectors.pieces import Army, Player
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY, POINTS_A_TOKEN, SMALLEST_ARMY
from adjudicator.rulesets.sectors.state import SET_UP, State
from adjudicator.rulesets.sectors.views import View

_FULL = Names.of('"full"', ("full", "full strength", "max"))
_AMOUNTS = (
    "{army} ,|:|with|by|of|for|at? {points} points|pts?",
    "{army} ,|:|with|by|for? {tokens} tokens|token",
    "add? {points} points|pts? to|for|as|on {army}",
    "{tokens} tokens|token to|for|on {army}",
)
_SEVERAL = re.compile(r"^[\d\s,x]*$|\d{3}\s*(?:pts|points)?\s*(?:[,&+/]|and\b)", re.I)
"""What would be taken for a name in "1000, 500", "3 x 500" or "Van 1000 and Rear 500"."""


class ArmyRaised(PlayerEvent):
    army: str
    at: str


class Reinforced(PlayerEvent):
    army: str
    now: int


def price_of(points: int) -> int:
    return -(-points // POINTS_A_TOKEN)


def _bill(player: Player, points: int) -> tuple[int, int]:
    """What comes out of the player's tokens, and out of the purse, which pays first."""
    from_purse = min(player.purse, price_of(points))
    return from_purse - price_of(points), -from_purse


def _check_bill(player: Player, points: int, fills: bool) -> None:
    if points % POINTS_A_TOKEN and not fills:
        raise Refusal(
            f"Points come in fifties, one for each token. Write {price_of(points) * POINTS_A_TOKEN}"
            ', or a number of tokens, like "4 tokens".'
        )
    check_price(price_of(points), player.tokens + player.purse, f"Buying {points:,} points")


@frozen
class Raise(ArmyOrder, Immediate):
    key = "raise"
    phrasings = RAISE
    aliases = ("armies", "army", "new army")
    stage = Stage.RAISE
    at_set_up = True

    points: int

    @classmethod
    def impossible(cls, view: View) -> str | None:
        most = view.faction.most_armies
        return f"You have {most} armies, the most allowed." if len(view.me.armies) >= most else None

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        example = f"{view.me.spare_names(view.faction.army_word)[0]} {SMALLEST_ARMY}"
        patterns = (*_AMOUNTS, "{army} : {still}")
        found = parse(
            entry, view, patterns, example, army=Anything(), points=Points(), tokens=Count()
        )
        if _SEVERAL.search(found["army"]):
            raise Refusal(
                f"In {quoted(str(entry))}, give each army a name and a line of its own, like "
                f'"raise: {example}".'
            )
        name = new_name(found["army"].rstrip(",:- ").removesuffix(" with"))
        if "still" in found:
            return Cancel(cls.key, name)
        return cls(name, found.get("points") or found["tokens"] * POINTS_A_TOKEN)

    def verify(self, view: View) -> None:
        check_unused(self.army, view.me)
        if reason := self.impossible(view):
            raise Refusal(reason)
        if not SMALLEST_ARMY <= self.points <= LARGEST_ARMY:
            raise Refusal(f"A new army has from {SMALLEST_ARMY} to {LARGEST_ARMY:,} points.")
        if view.state.turn != SET_UP:
            _check_bill(view.me, self.points, fills=False)
        elif self.points > view.me.unassigned:
            raise Refusal(f"Only {view.me.unassigned:,} of your starting points are left.")

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        at, points = player.capital or "", self.points
        player.armies[self.army] = Army(player.name, self.army, at, points, fresh=points)
        granted = min(player.unassigned, points)
        player.unassigned -= granted
        tokens, purse = _bill(player, points - granted)
        return ArmyRaised(player.name, self.army, at, points=points, tokens=tokens, purse=purse)

    def written(self) -> dict[str, int]:
        return {self.army: self.points}

    def __str__(self) -> str:
        return f"Raise {self.army}, with {self.points:,} points"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        name = view.me.spare_names(view.faction.army_word)[0]
        if view.state.turn == SET_UP:
            return [
                f"Split {view.me.unassigned:,} points into armies of {SMALLEST_ARMY} to "
                f'{LARGEST_ARMY:,}, with a line like "raise: {name} 750" for each.'
            ]
        price = in_tokens(price_of(SMALLEST_ARMY))
        size = f"{SMALLEST_ARMY} to {LARGEST_ARMY:,} points"
        return [f"A new army of {size} in your capital, from {price}: {name} {SMALLEST_ARMY}"]


@frozen
class Reinforce(ArmyOrder, Immediate):
    key = "reinforce"
    phrasings = REINFORCE
    aliases = ("reinforcements",)
    stage = Stage.SPEND

    points: int

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        patterns = (
            *_AMOUNTS,
            *("{army} up? to {total} points|pts?", "{army} :|to? {full}", "{army} :? {still}"),
        )
        amounts = dict.fromkeys(("points", "tokens", "total"), Points(0))
        found = parse(entry, view, patterns, "{army} 200", full=_FULL, **amounts)
        army = view.me.armies[found["army"]]
        room = LARGEST_ARMY - army.points
        points = found.get("points", found.get("tokens", 0) * POINTS_A_TOKEN)
        if "total" in found and (points := found["total"] - army.points) <= 0:
            raise Refusal(f"{army.name} has {army.points:,} points already.")
        if "full" in found or (room and points == price_of(room) * POINTS_A_TOKEN):
            return cls(army.name, room)
        return cls(army.name, points) if points else Cancel(cls.key, army.name)

    def verify(self, view: View) -> None:
        army = army_called(view, self.army)
        check_in_capital(view, army, "be reinforced")
        room = LARGEST_ARMY - army.points
        if self.points > room or not room:
            raise Refusal(
                f"An army never exceeds {LARGEST_ARMY:,} points, so {army.name} has room for "
                f"{room or 'no'} more."
            )
        _check_bill(view.me, self.points, fills=self.points == room)

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        army, (tokens, purse) = player.armies[self.army], _bill(player, self.points)
        army.troops += self.points
        army.fresh += self.points
        return Reinforced(
            player.name, army.name, army.points, points=self.points, tokens=tokens, purse=purse
        )

    def written(self) -> dict[str, int]:
        return {self.army: self.points}

    def __str__(self) -> str:
        return f"Reinforce {self.army} with {self.points:,} points"

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        return dict.fromkeys(cls._with_room(view), 0) | cls.spell(orders) or "none"

    @staticmethod
    def _with_room(view: View) -> list[str]:
        me = view.me
        return [a.name for a in me.forces if a.at == me.capital and a.points < LARGEST_ARMY]

    @classmethod
    def hints(cls, view: View) -> list[str]:
        if not cls._with_room(view):
            return [f"No army in your capital has room: {LARGEST_ARMY:,} points is the most."]
        price = f"at {POINTS_A_TOKEN} for a token"
        return [f"Points for an army in your capital, {price}, up to {LARGEST_ARMY:,} in all."]
