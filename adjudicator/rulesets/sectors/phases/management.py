"""Purchases, heroes, teleports and standing choices."""

from adjudicator.rulesets.sectors.orders.base import Immediate
from adjudicator.rulesets.sectors.phases import provinces
from adjudicator.rulesets.sectors.play import Play


def carry_out(play: Play) -> None:
    for name, order in play.orders(Immediate):
        play.obey(order, order.carry_out(play.state, play.state.players[name]))
    provinces.recover(play)
