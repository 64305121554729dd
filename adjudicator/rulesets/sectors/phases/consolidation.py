"""After the fighting, armies move once more within their own tiles, or go on a Waaagh."""

from adjudicator.core.names import counted
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.after_battle import (
    WAAAGH_PRICE,
    Afterwards,
    Waaagh,
    waaagh_price,
)
from adjudicator.rulesets.sectors.phases import challenges, claims, provinces
from adjudicator.rulesets.sectors.pieces import Army, Task
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Plan


class Consolidated(PlayerEvent):
    army: str
    path: tuple[str, ...]


class PlanDropped(PlayerEvent):
    army: str


class WaaaghCalled(PlayerEvent):
    pass


class Surged(PlayerEvent):
    army: str
    path: tuple[str, str]


def note_plans(play: Play) -> None:
    for name, order in play.orders(Afterwards):
        plans = play.season.plans.setdefault(name, {})
        if old := plans.pop(order.army, None):
            play.fail(old.order, name, "You changed it along with a result.")
        if order.plan.path:
            plans[order.army] = order.plan
        else:
            play.answer(order, PlanDropped(name, order.army))


def consolidate(play: Play) -> None:
    entered = []
    for army, plan in _possible(play, waaagh=False):
        path = (army.at, *plan.path)
        for tile in plan.path:
            army.go(tile)
            entered.append((army.player, tile))
        play.obey(plan.order, Consolidated(army.player, army.name, path))
    provinces.recover(play, entered)
    play.season.consolidated = True


def waaagh(play: Play) -> None:
    """A second round of moves and challenges, paid for only if some army can join it."""
    state, charges = play.state, _possible(play, waaagh=True)
    for name in dict.fromkeys(army.player for army, _ in charges):
        player, plans = state.players[name], [p for army, p in charges if army.player == name]
        if (price := waaagh_price(plans, player)) <= player.tokens:
            play.tell(WaaaghCalled(name, tokens=-WAAAGH_PRICE))
            continue
        reason = (
            f"It cost {counted(price, 'token')}, and you had {player.tokens} "
            "when the fighting ended."
        )
        for plan in plans:
            play.fail(plan.order, name, reason)
        charges = [(army, plan) for army, plan in charges if army.player != name]
    for army, plan in charges:
        if not state.owner(tile := plan.path[0]):
            play.obey(plan.order, Surged(army.player, army.name, (army.at, tile)))
            army.go(tile)
            army.task = Task.CLAIM
    claims.contest(play)
    for army, plan in charges:
        if state.owner(tile := plan.path[0]):
            challenges.challenge(play, army, Waaagh(army.name, tile, plan.bombard), plan.order)
    play.season.plans = {}


def _possible(play: Play, *, waaagh: bool) -> list[tuple[Army, Plan]]:
    """The plans of one kind that the fighting has left possible. The others are answered."""
    found = []
    for player in play.state.in_priority:
        for name, plan in sorted(play.season.plans.get(player.name, {}).items()):
            if plan.waaagh is not waaagh:
                continue
            army = player.armies.get(name)
            reason = _hindrance(play, army, plan) if army else f"{name} had been destroyed."
            if reason:
                play.fail(plan.order, player.name, reason)
            elif army:
                found.append((army, plan))
    return found


def _hindrance(play: Play, army: Army, plan: Plan) -> str | None:
    state, tile = play.state, plan.path[0]
    if army.task:
        return f"{army.name} {army.task}."
    if army.at == tile:
        return f"The fighting left {army.name} in {tile} already."
    if tile not in state.board.neighbours[army.at]:
        return f"The fighting left {army.name} in {army.at}, which is not next to {tile}."
    if not plan.waaagh:
        foreign = [step for step in plan.path if state.owner(step) != army.player]
        return f"{foreign[0]} was not yours when the fighting ended." if foreign else None
    if state.owner(tile) == army.player:
        return f"{tile} was yours by then."
    if state.owner(tile) is None:
        return state.bar_to_entry(tile, army.player)
    if state.owner(army.at) != army.player:
        return f"{army.name} was in {army.at}, and an army challenges only from a tile of yours."
    return None
