"""What a ruleset declares so that campaigns stored by its earlier releases go on unchanged."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from adjudicator.core.orders import Documents


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Upgrades:
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """Today's, as JSON. A campaign stores them as it starts, and gets them back in its Setup."""
    first_defaults: Mapping[str, Any] = field(default_factory=dict)
    """For a campaign that stored no such default: the value that plays as it always has."""
    corrections: Sequence[Correction] = ()
