"""At the month's end each winner, in order, takes the loser's stake or rolls for a new one."""

from collections import Counter
from typing import Literal

from adjudicator.core.dice import Roll
from adjudicator.rulesets.common.events import Answered, Public
from adjudicator.rulesets.ladder.orders.spoils import Agree, Pick, Report, Spoils
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import Bout
from adjudicator.rulesets.ladder.territories import CAPITAL, RUINS, roll_territory

Why = Literal["chosen", "gone", "protected"]


class PickNoted(Answered):
    pass


class TerritoryTaken(Public):
    number: str
    general: str
    territory: str
    loser: str


class CapitalTaken(Public):
    number: str
    general: str
    territory: str
    """What it counts as for the winner."""
    loser: str


class TerritoryFound(Public):
    number: str
    general: str
    territory: str
    loser: str
    stake: str
    why: Why
    roll: Roll


class SpoilsForfeited(Public):
    """The winner had already been put out by an earlier result."""

    number: str
    general: str


def note_picks(play: Play) -> None:
    said = {name: order.pick for name, order in play.orders(Report)}
    said |= {name: order.pick for name, order in play.orders(Agree)}
    for bout in play.month.in_order:
        for player in bout.players:
            note_pick(play, bout.number, player, said.get(player))
    for name, order in play.orders(Spoils):
        play.tell(PickNoted(name, str(order)))


def note_pick(play: Play, number: str, player: str, pick: Pick | None) -> None:
    """What was said with the result comes before what was said for the whole month."""
    usual = play.orders_of(player, Spoils)
    if (pick or (usual[0].pick if usual else Pick.TAKE)) is Pick.ROLL:
        play.month.rolling.setdefault(number, []).append(player)


def share_out(play: Play) -> None:
    """Only a card that was held when the month ended can be lost, not one just won."""
    staked = {general.name: Counter(general.lands) for general in play.state.living}
    for bout in play.month.in_order:
        outcome = play.month.outcomes.get(bout.number)
        if outcome and outcome.winner is not None:
            _reward(play, bout, outcome.winner, staked[bout.players[1 - outcome.winner]])


def _reward(play: Play, bout: Bout, side: int, cards: Counter[str]) -> None:
    state, number = play.state, bout.number
    winner, loser, stake = bout.players[side], bout.players[1 - side], bout.stakes[1 - side]
    if state.generals[winner].out:
        play.tell(SpoilsForfeited(number, winner))
    elif why := _why_roll(play, bout, side, cards):
        territory, roll = roll_territory(f"spoils/{number}/{winner}", play.dice)
        state.give(winner, territory)
        play.tell(TerritoryFound(number, winner, territory, loser, stake, why, roll))
    elif stake == CAPITAL:
        state.put_out(loser)
        state.give(winner, RUINS)
        play.tell(CapitalTaken(number, winner, RUINS, loser))
    else:
        cards[stake] -= 1
        state.deprive(loser, stake)
        state.give(winner, stake)
        play.tell(TerritoryTaken(number, winner, stake, loser))


def _why_roll(play: Play, bout: Bout, side: int, cards: Counter[str]) -> Why | None:
    loser, stake = play.state.generals[bout.players[1 - side]], bout.stakes[1 - side]
    if bout.players[side] in play.month.rolling.get(bout.number, ()):
        return "chosen"
    if loser.out or (stake != CAPITAL and not cards[stake]):
        return "gone"
    return "protected" if stake == CAPITAL and loser.lands else None
