"""The public Python names: all that a ruleset in a package of its own needs."""

from adjudicator.core.charts import Holding, HoldingsChart, Player
from adjudicator.core.dice import Dice, Roll
from adjudicator.core.events import EVERYONE, Event, OrderRefused
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel, Document, Documents, Order, Refused, Remark
from adjudicator.core.phrasings import NEW_NAME, NUMBER, OneOf, Phrasings
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import Official, Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Referral, Step, TableBattle
from adjudicator.core.tree import Items, Node, Pairs, Text
from adjudicator.core.upgrades import Correction, Rerun, Upgrades
from adjudicator.rulesets.common.basic_ruleset import BasicRuleset

__all__ = [
    "EVERYONE",
    "NEW_NAME",
    "NUMBER",
    "BadFiles",
    "BasicRuleset",
    "Cancel",
    "Correction",
    "Dice",
    "Document",
    "Documents",
    "Event",
    "Holding",
    "HoldingsChart",
    "Items",
    "Json",
    "Names",
    "Node",
    "Official",
    "OneOf",
    "Order",
    "OrderRefused",
    "Pairs",
    "Phrasings",
    "Player",
    "Problem",
    "Referral",
    "Refusal",
    "Refused",
    "Remark",
    "Rerun",
    "Roll",
    "Setup",
    "Standing",
    "Step",
    "TableBattle",
    "Text",
    "Upgrades",
]
