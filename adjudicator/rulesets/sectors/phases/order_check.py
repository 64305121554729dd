"""Orders are checked once more, against the same views that their receipts were."""

from dataclasses import dataclass

from adjudicator.core.events import Event
from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.sectors.orders.base import SeasonOrder
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.views import view_of


@dataclass(frozen=True)
class NoOrders(Event):
    pass


def read_orders(play: Play) -> None:
    """Account for what was refused, and leave only legal orders for the phases that follow."""
    state, legal = play.state, {}
    for name in () if state.season.waiting else state.asked:
        if name not in play.documents:
            play.tell(NoOrders(seen_by=(name,)))
    for name, document in sorted(play.documents.items()):
        for refused in document.refused:
            play.fail(refused.order, name, refused.reason)
        _, verdicts = vet(document.of(SeasonOrder), view_of(state, name, {}))
        for order, reason in verdicts:
            if reason:
                play.fail(order, name, reason)
        at_table = [order for order in document.orders if not isinstance(order, SeasonOrder)]
        legal[name] = Document((*at_table, *(order for order, why in verdicts if why is None)))
    play.documents = legal
