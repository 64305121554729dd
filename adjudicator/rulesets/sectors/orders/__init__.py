"""Every kind of order, as they come on the form."""

from collections.abc import Sequence
from typing import Any

from adjudicator.core.orders import Order
from adjudicator.rulesets.common import table
from adjudicator.rulesets.sectors.orders.after_battle import Consolidate, Convert, Waaagh
from adjudicator.rulesets.sectors.orders.armies import Raise, Reinforce
from adjudicator.rulesets.sectors.orders.attacks import Challenge, Fortify, Incursion
from adjudicator.rulesets.sectors.orders.build import Build
from adjudicator.rulesets.sectors.orders.choices import Wish, Withdraw
from adjudicator.rulesets.sectors.orders.heroes import NameHero, Transfer
from adjudicator.rulesets.sectors.orders.move import Move
from adjudicator.rulesets.sectors.orders.rename import Rename
from adjudicator.rulesets.sectors.orders.results import Agree, Report
from adjudicator.rulesets.sectors.orders.teleport import Teleport

_OURS = {kind.key: kind for kind in (Report, Agree)}

ORDERS: Sequence[type[Order[Any]]] = (
    *(_OURS.get(kind.key, kind) for kind in table.ORDERS),
    *(Wish, Raise, Reinforce, Build, NameHero, Transfer, Teleport, Incursion),
    *(Move, Challenge, Fortify, Consolidate, Waaagh, Convert, Withdraw, Rename),
)
