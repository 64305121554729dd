"""Battles played on the tabletop: reporting, confirming, disputing and ruling on results.

docs/players/battles.md has the rules. To use them, a ruleset:

- keeps each waiting battle in its state as a `Fixture`, which may have more than two sides,
  no `margins` (it is won or lost) and no `rosters` (there are no losses to report);
- adds `ORDERS` to its own, and gives each view a `table` from `table_for`;
- opens the step with `steps.table_step`, `steps.asks_for` and `steps.SCHEDULE`;
- says who is awaited with `verdicts.awaited`, and tells opponents with `alerts.battle_alerts`,
  where an `Alert` has `about` and the keyed lines that its `yes` and `no` stand for;
- closes the step with `verdicts.close`, which gives a `Verdict` for each battle and the fixtures
  that go on to a ruling;
- keeps games fair with `TableRules`, `fielded_points` and `take_surplus`, from `common/odds.py`;
- lets the GM settle a battle out of turn with `rulings.decree`.

A `Verdict` with no outcome is the ruleset's to settle, and its `how` says why. Anything else that
a game reports, such as a new rating, is an order of the ruleset's own in the same step.
"""

from adjudicator.rulesets.common.table.answers import Concede, Confirm, Dispute, Paper
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.common.table.rulings import Ruling

ORDERS = (Result, Confirm, Dispute, Paper, Concede, Ruling)
