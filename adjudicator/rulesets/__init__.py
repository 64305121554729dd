"""The games. Each is found through the `adjudicator.rulesets` entry points."""
