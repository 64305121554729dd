"""What all of a season's orders share."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Any, ClassVar, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, counted, fold, listed, quoted
from adjudicator.core.orders import Order
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.documents.phrases import Count, Slot, is_none, match
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.pieces import Army, Player
from adjudicator.rulesets.sectors.state import SET_UP, State
from adjudicator.rulesets.sectors.views import View

_MOST_LISTED = 12
_HOLDS = ("hold", "holds", "holds still", "stay", "stays", "none", "no", "nothing", "cancel")
_STILL = Names('"hold"', dict.fromkeys(_HOLDS, "hold"))
_CAPITAL = ("capital", "my capital", "the capital")


class Points(Count):
    """As army lists have them: 750, (750), +750 or 750pts."""

    def get(self, text: str) -> int | None:
        return super().get(re.sub(r"^[(+]| ?(?:pts?|points)?\)?$", "", text, flags=re.I))


class Stage(IntEnum):
    """Orders are checked, and paid for, in the sequence in which the season carries them out."""

    POLICY = 0
    RAISE = 1
    SPEND = 2
    HERO = 3
    TRANSFER = 4
    TELEPORT = 5
    INCURSION = 6
    MOVE = 7
    CHALLENGE = 8
    CONSOLIDATE = 9


@frozen
class SeasonOrder(Order[View]):
    factional: ClassVar[bool] = False
    """Only a faction that lists its key may give it."""
    at_set_up: ClassVar[bool] = False
    with_results: ClassVar[bool] = False

    @classmethod
    def barred(cls, view: View) -> str | None:
        state = view.state
        if view.me.out:
            return "You have no tiles or armies to give orders to."
        if cls.factional and cls.key not in view.faction.orders:
            factions = listed(it.name for it in view.state.factions.all if cls.key in it.orders)
            return f'"{cls.key}" is for {factions or "other factions"} only.'
        if state.turn == SET_UP and not cls.at_set_up:
            return f'"{cls.key}" must wait for season 1. For now, choose tiles and raise armies.'
        if state.season.waiting and not cls.with_results:
            return "This season's orders are closed while its battles are fought."
        return cls.impossible(view)

    @classmethod
    def impossible(cls, view: View) -> str | None:
        """Why this player, as things stand, has no use for the order."""
        return None


@frozen
class Immediate(SeasonOrder):
    """An order that no other player can thwart, so its check is a rehearsal."""

    def check(self, view: View) -> View:
        self.verify(view)
        view = view.copy()
        view.state.pay(self.carry_out(view.state, view.me))
        return view

    def verify(self, view: View) -> None:
        """Raise Refusal if it is illegal."""

    @abstractmethod
    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        """Do everything but pay."""


@frozen
class ArmyOrder(SeasonOrder):
    """It is written as `ARMY: what`, and amended one army at a time."""

    army: str

    @property
    def subject(self) -> str:
        return self.army

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if view.me.armies else "You have no army. Raise one first."

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> Any:
        return {army: what for order in orders for army, what in order.written().items()}


def parse(
    entry: Node, view: View, patterns: Sequence[str], example: str, **slots: Slot
) -> dict[str, Any]:
    """`army`, `tile`, `via`, `start` and `still` are known slots. The example may use two."""
    named = {tile: tile for tile in sorted(view.state.tiles)}
    if capital := view.me.capital:
        named |= {word: capital for word in _CAPITAL if not view.tile_names.get(word)}
    tiles, army = Names("a tile", named), min(view.me.armies, default="ARMY")
    usual = {"army": view.army_names, "still": _STILL, "tile": tiles, "via": tiles, "start": tiles}
    return match(entry, patterns, example.format(army=army, tile="TILE"), **usual | slots)


def example_order(view: View, goals: Callable[[Army], Iterable[str]], link: str = "to") -> str:
    """For a hint: the first of the reader's armies that has a goal, or else one with a blank."""
    found = (f"{army.name} {link} {goal}" for army in view.me.forces for goal in goals(army))
    return next(found, f"{min(view.me.armies, default='ARMY')} {link} TILE")


def army_called(view: View, name: str) -> Army:
    return view.me.armies[view.army_names.find(name)]


def free_army(view: View, name: str) -> Army:
    army = army_called(view, name)
    if army.task:
        raise Refusal(f"{name} {army.task}, so it does nothing more this season.")
    return army


def choose(names: Sequence[str]) -> str:
    return f" Choose {listed(names[:_MOST_LISTED], 'or')}." if names else ""


def check_owned(view: View, tile: str) -> None:
    if not view.owns(tile):
        raise Refusal(f"{tile} is not yours.{choose(view.state.lands(view.reader))}")


def check_in_capital(view: View, army: Army, what: str) -> None:
    if view.state.turn != SET_UP and army.at != view.me.capital:
        raise Refusal(
            f"{army.name} is in {army.at}. Only an army that starts the season in your capital, "
            f"{view.me.capital}, can {what}."
        )


def check_price(price: int, tokens: int, what: str) -> None:
    if price > tokens:
        raise Refusal(f"{what} costs {in_tokens(price)}, and you have {tokens} left for it.")


def in_tokens(count: int) -> str:
    return counted(count, "token")


def new_name(text: str) -> str:
    name = " ".join(text.strip("\"'\u201c\u201d\u2018\u2019").split())
    plain = name.isprintable() and not set(name) & set(":,;[]") and "->" not in name
    if not plain or not fold(name) or len(name) > LONGEST_NAME or is_none(Text(0, name)):
        raise Refusal(
            f"{quoted(text)} will not do as a name. Use 1 to {LONGEST_NAME} characters, with no "
            "comma, colon or square bracket."
        )
    return name


def check_unused(name: str, player: Player) -> None:
    if fold(name) in map(fold, player.dead):
        raise Refusal(f"{name} is dead, and cannot be used again in this campaign.")
    if fold(name) in map(fold, (*player.armies, *player.heroes, *player.new_names)):
        raise Refusal(f"You already have an army or a hero called {name}. Choose another name.")
