"""Battles played on the tabletop: reporting, confirming, disputing and ruling on results.

A ruleset describes each battle as a Fixture, gives its views a `table`, adds ORDERS to its
own, and asks `verdicts` what came of each fixture. docs/players/battles.md has the steps.
"""

from adjudicator.rulesets.common.table.answers import Concede, Confirm, Dispute, Paper
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.common.table.rulings import Ruling

ORDERS = (Result, Confirm, Dispute, Paper, Concede, Ruling)
