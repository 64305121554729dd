"""Every kind of order, as they come on the form."""

from adjudicator.core.orders import Order
from adjudicator.rulesets.common import table
from adjudicator.rulesets.warbands.orders.abandon import Abandon
from adjudicator.rulesets.warbands.orders.entry import Bonus, Start, WarbandName, WarbandType
from adjudicator.rulesets.warbands.orders.rating import NewRating
from adjudicator.rulesets.warbands.orders.rename import Rename
from adjudicator.rulesets.warbands.orders.weekly import Opponents, Stance, Where
from adjudicator.rulesets.warbands.views import View

ORDERS: tuple[type[Order[View]], ...] = (
    *table.ORDERS,
    *(WarbandName, WarbandType, NewRating, Start, Bonus),
    *(Opponents, Where, Stance, Abandon, Rename),
)
