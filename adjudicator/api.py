"""The public Python names: all that a ruleset in a package of its own needs."""

from adjudicator.core.charts import Holding, HoldingsChart, Player
from adjudicator.core.dice import Dice, Roll
from adjudicator.core.events import EVERYONE, Event, OrderRefused
from adjudicator.core.names import Names
from adjudicator.core.orders import Document, Order
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.rulesets.common.basic_ruleset import BasicRuleset

__all__ = [
    "EVERYONE",
    "BadFiles",
    "BasicRuleset",
    "Dice",
    "Document",
    "Event",
    "Holding",
    "HoldingsChart",
    "Names",
    "Order",
    "OrderRefused",
    "Player",
    "Problem",
    "Refusal",
    "Roll",
    "Setup",
    "Standing",
    "Step",
]
