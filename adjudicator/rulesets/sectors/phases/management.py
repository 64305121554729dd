"""Purchases, heroes, teleports and standing choices."""

from adjudicator.rulesets.common.events import Answered
from adjudicator.rulesets.sectors.orders.base import Immediate
from adjudicator.rulesets.sectors.orders.choices import Withdraw
from adjudicator.rulesets.sectors.phases import provinces
from adjudicator.rulesets.sectors.play import Play


class ChoiceMade(Answered):
    pass


def carry_out(play: Play) -> None:
    for name, choice in play.orders(Withdraw):
        play.state.players[name].withdrawal = choice.when
        play.tell(ChoiceMade(name, str(choice)))
    for name, order in play.orders(Immediate):
        play.obey(order, order.carry_out(play.state, play.state.players[name]))
    provinces.recover(play)
