"""Purchases, heroes, teleports, new names and standing choices."""

from adjudicator.rulesets.common.events import Answered, OrderNoted
from adjudicator.rulesets.common.rename import Renamed
from adjudicator.rulesets.sectors.orders.base import Immediate
from adjudicator.rulesets.sectors.orders.choices import Withdraw
from adjudicator.rulesets.sectors.orders.rename import Rename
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


def rename(play: Play) -> None:
    """Once the orders that use the old names have been carried out."""
    for name, order in play.orders(Rename):
        player = play.state.players[name]
        if order.old in (*player.armies, *player.heroes):
            order.carry_out(play.state, player)
            play.tell(Renamed(name, order.old, order.new))
            play.tell(OrderNoted(name, str(order)))
        else:
            play.fail(order, name, f"{order.old} was lost before it could take the name.")
