"""What a ruleset declares so that campaigns stored by its earlier releases go on unchanged.

A campaign stores the defaults of `rules:` and `schedule:`, the starter army lists and the ladder's
entitlements as it starts, and its files are read against those ever after. Any that it did not
store, which in format 1 is all, come from the package's `first_defaults.json`. Its values never
change, and a new setting adds the one that plays as before. What an entry means by leaving a key
out, such as one model or plains, belongs to the file format and never changes either.

The races and the given scenarios are rules, so a change to one is a correction. Release a
corrected rule under a new version. If 0.1.0 had the fault, also add to `CORRECTIONS`, in the
ruleset's `upgrades.py`:

    Correction(
        "Income is rounded up",
        applies=lambda rerun: any(event["kind"] == "income" for event in rerun.recorded),
        changes=["state/realms/*/gold", "events/income/*/gold"],
    )
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents


@frozen
class Rerun:
    """A recorded start, step or decree, and what today's rules make of it."""

    state: Any
    """The position before it. None for the start."""
    documents: Documents
    decree: str
    """Its act and words, such as `rule give Xalt 100 gold`. Empty for a start or a step."""
    recorded: Sequence[dict[str, Any]]
    """The stored events, each with its `kind`."""
    replayed: Sequence[dict[str, Any]]


@frozen
class Correction:
    """A rule that release 0.1.0 played wrongly.

    That release sealed nothing, so only this tells its mistake from an edit to the ledger.
    Keep `applies` and `changes` narrow: an edit that fits both is excused.
    """

    rule: str
    """The rule as it is now, with no full stop."""
    applies: Callable[[Rerun], bool]
    """Whether the circumstances arose in which the old rule went wrong."""
    changes: Sequence[str]
    """All that may then differ: `state/realms/*/gold`, `events/KIND`, `sequence` for the order
    of the events, or `refused` for a ruling or an edit that is no longer accepted."""


@frozen
class Upgrades:
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """Today's, as JSON. A campaign stores them as it starts, and gets them back in its Setup."""
    first_defaults: Mapping[str, Any] = field(default_factory=dict)
    """For a campaign that stored no such default: the value that plays as it always has."""
    corrections: Sequence[Correction] = ()
