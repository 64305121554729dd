"""How many trials a seeded test makes. `ADJUDICATOR_TEST_LONG=1` asks for the long run."""

import os

LONG = os.environ.get("ADJUDICATOR_TEST_LONG") == "1"


def size(usual, long):
    return long if LONG else usual


def every(nth, items):
    """Or all of them, in the long run."""
    return list(items)[:: size(nth, 1)]
