"""Orders are checked once more, since a ruling may have come after their receipts."""

from adjudicator.core.events import OrderRefused
from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.warbands.orders.base import WarbandOrder
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.views import view_of


def read_orders(play: Play) -> None:
    """Account for every refusal, and leave only legal orders. The table checks its own."""
    legal = {}
    for name, document in sorted(play.documents.items()):
        _, verdicts = vet(document.of(WarbandOrder), view_of(play.state, name, {}))
        refusals = [(refused.order, refused.reason) for refused in document.refused]
        for order, reason in refusals + [(str(order), why) for order, why in verdicts if why]:
            play.tell(OrderRefused(order, reason, seen_by=(name,)))
        at_table = [order for order in document.orders if not isinstance(order, WarbandOrder)]
        legal[name] = Document((*at_table, *(order for order, why in verdicts if not why)))
    play.documents = legal
