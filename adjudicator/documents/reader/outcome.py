"""What the reader makes of a text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Document, Slot
from adjudicator.core.phrasings import Said
from adjudicator.core.problems import Problem
from adjudicator.documents.reader.commands import Command
from adjudicator.documents.reader.context import Question


class Fate(StrEnum):
    OBEYED = "obeyed"
    PROPOSED = "proposed"
    REFUSED = "refused"
    UNREAD = "unread"
    SKIPPED = "skipped"


@frozen
class Verdict:
    """The fate of an order, a sentence or a clause."""

    fate: Fate
    lines: Sequence[int]
    text: str = ""
    holds: bool = False
    """It is unread, and names something in the game."""

    @property
    def line(self) -> int:
        return self.lines[0]


@dataclass
class Outcome:
    document: Document | None = None
    """The orders in force afterwards. None if the text changes nothing."""
    verdicts: list[Verdict] = field(default_factory=list)
    """Of all that was not skipped."""
    malformed: list[Problem] = field(default_factory=list)
    """What could not be read at all, or is not meant for the open step."""
    refused: list[Problem] = field(default_factory=list)
    """What was read, and cannot be obeyed."""
    proposals: list[Question] = field(default_factory=list)
    proposed: Document | None = None
    """What would be in force after a yes to them all."""
    commands: list[Command] = field(default_factory=list)
    answered: dict[int, bool] = field(default_factory=dict)
    """The questions that it settles, by number, each with whether the answer was yes."""
    named: set[Slot] = field(default_factory=set)
    """The slots whose earlier proposals it overtakes."""
    notes: list[str] = field(default_factory=list)
    """What else its writer should be told."""
    asks_again: bool = False
    """It had a yes or a no that settled nothing."""
    said: list[Said] = field(default_factory=list)
    """Its orders and unread sentences, each with what it names."""

    def give(self, command: Command) -> None:
        """Once, though it is said twice."""
        if command not in self.commands:
            self.commands.append(command)

    @property
    def problems(self) -> list[Problem]:
        return sorted([*self.malformed, *self.refused], key=lambda problem: problem.line or 0)

    @property
    def unread(self) -> list[Verdict]:
        unread = {(v.line, v.text): v for v in self.verdicts if v.fate is Fate.UNREAD}
        return sorted(unread.values(), key=lambda verdict: verdict.line)

    @property
    def holds(self) -> list[str]:
        return [verdict.text for verdict in self.unread if verdict.holds]

    @property
    def is_idle(self) -> bool:
        """It has no orders, good or bad, and settles nothing."""
        return self.document is None and not (self.problems or self.proposals or self.answered)
