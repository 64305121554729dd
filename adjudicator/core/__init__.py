"""What every ruleset is built from: dice, events, steps, orders and the Ruleset protocol."""
