"""Orders are checked once more, against the same views that their receipts were."""

from dataclasses import dataclass

from adjudicator.core.events import OrderRefused
from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.banners.orders.choices import Choice
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.views import view_of


@dataclass(frozen=True)
class NoOrders(Private):
    pass


@dataclass(frozen=True)
class ChoiceMade(Private):
    pass


def recall_refusals(play: Play) -> None:
    """Whatever was refused when it came in is accounted for in the report too."""
    for name, document in sorted(play.documents.items()):
        for refused in document.refused:
            play.tell(OrderRefused(refused.order, refused.reason, seen_by=(name,)))


def read_orders(play: Play) -> None:
    """Leave only legal orders for the phases that follow."""
    legal = {}
    for realm in play.state.living:
        name, document = realm.name, play.documents.get(realm.name, Document())
        if name not in play.documents:
            play.tell(NoOrders(name))
        play.views[name], verdicts = vet(document.orders, view_of(play.state, name, {}))
        for order, reason in verdicts:
            if reason:
                play.tell(OrderRefused(str(order), reason, seen_by=(name,)))
        legal[name] = Document(tuple(order for order, why in verdicts if why is None))
    play.documents = legal
    for name, choice in play.orders(Choice):
        choice.carry_out(play.state.realms[name])
        play.tell(ChoiceMade(name, order=str(choice)))
    for view in play.views.values():
        for banner in view.banners:
            if (usual := Move.usual(banner)).path:
                play.moves[banner.ref] = usual, None
    for name, move in play.orders(Move):
        play.moves[name, move.banner] = move, str(move)
