"""What rulesets share: boards, battles on paper and on the table, and scenarios.

A built-in ruleset gives its rules, and takes the rest from these modules:

- `standard_ruleset`: the base class, which waits for table battles, alerts opponents, and finds
  the package's `bot`, `gm` and `new_campaign`.
- `events`: the base classes of events, which need no `@dataclass`.
- `play`: the step being resolved, and the second check of orders. `GameState` is what the state
  must offer.
- `victory`: the winners and the `campaign_won` event, from the state's `scores` and the endings.
- `gm_actions`: the frame of `rule`, `seat leave`, `finish` and edits to the set-up.
- `starter_files`: the questions of `init`, and the sections that it writes from the package's
  `campaign_sections.txt`.

A ruling may come after an order was accepted, so `check` must test all that the order relies on,
even what `read` has tested. An order that fails then is refused, and its player is told at once.
"""
