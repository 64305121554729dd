"""The start of a season: orders are checked again, and each banner's move is noted."""

from adjudicator.rulesets.banners.orders.choices import Choice
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.views import view_of


class NoOrders(Private):
    pass


class ChoiceMade(Private):
    pass


def read_orders(play: Play) -> None:
    """Leave only legal orders for the phases that follow."""
    for name in (realm.name for realm in play.state.living):
        if name not in play.documents:
            play.tell(NoOrders(name))
        play.views[name] = play.recheck(name, view_of(play.state, name, {}))
    play.documents = {name: play.documents[name] for name in play.views}
    for name, choice in play.orders(Choice):
        choice.carry_out(play.state.realms[name])
        play.tell(ChoiceMade(name, order=str(choice)))
    for view in play.views.values():
        for banner in view.banners:
            if (usual := Move.usual(banner)).path:
                play.moves[banner.ref] = usual, None
    for name, move in play.orders(Move):
        play.moves[name, move.banner] = move, str(move)
