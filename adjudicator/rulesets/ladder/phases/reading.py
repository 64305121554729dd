"""Orders are checked once more, since a ruling may have come after their receipt."""

from adjudicator.core.events import OrderRefused
from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.common import table
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.views import view_of


def read_orders(play: Play) -> None:
    """Leave only legal orders. What is said of a fixture is for the table's rules to weigh."""
    legal = {}
    for name, document in sorted(play.documents.items()):
        at_table = [order for order in document.orders if isinstance(order, table.ORDERS)]
        others = [order for order in document.orders if order not in at_table]
        _, verdicts = vet(others, view_of(play.state, name, {}))
        refusals = [(refused.order, refused.reason) for refused in document.refused]
        for order, reason in refusals + [(str(order), why) for order, why in verdicts if why]:
            play.tell(OrderRefused(order, reason, seen_by=(name,)))
        legal[name] = Document((*at_table, *(order for order, why in verdicts if why is None)))
    play.documents = legal
