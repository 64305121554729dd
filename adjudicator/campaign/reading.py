"""How a typed document would change one participant's orders. Nothing here writes."""

import re
from dataclasses import dataclass

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Document, Documents
from adjudicator.core.problems import Problem
from adjudicator.core.steps import Step
from adjudicator.documents.amending import HEADER_KEYS, amend
from adjudicator.documents.sections import Sections


@dataclass(frozen=True)
class Reading:
    document: Document | None
    """The orders in force afterwards. None if the submission changes nothing."""
    unread: tuple[Problem, ...] = ()
    """What could not be read, or is not meant for the open step."""
    refused: tuple[Problem, ...] = ()
    """What was read, and cannot be obeyed."""
    misdirected: bool = False

    @property
    def problems(self) -> list[Problem]:
        return sorted([*self.unread, *self.refused], key=lambda problem: problem.line or 0)


def read(
    campaign: Campaign, name: str, sections: Sections, documents: Documents, *, whole: bool
) -> Reading:
    """A `whole` document replaces the orders in force, and any other amends them."""
    step = campaign.position.step
    if step is None:
        over = Problem("The campaign is over, so no more orders are taken.")
        return Reading(None, (over,), misdirected=True)
    if problem := _misdirection(step, sections):
        return Reading(None, (problem,), misdirected=True)
    unread = tuple(sections.problems)
    has_orders = any(key not in HEADER_KEYS for key, _ in sections.values)
    if not has_orders and (unread or not whole):
        return Reading(None, unread)
    standing = Document() if whole else documents.get(name, Document())
    view = campaign.view(name, documents)
    amended = amend(standing, sections, campaign.config.ruleset.orders, view)
    if name not in step.participants:
        unasked = Problem(f"Turn {step.turn} is waiting for {step.asks_for}, but not from you.")
        return Reading(None, (unasked,), amended.problems, misdirected=True)
    return Reading(amended.document, unread, amended.problems)


def is_this_form(campaign: Campaign, sections: Sections) -> bool:
    """False for the form of an earlier step of the turn, which must not replace this step's."""
    return campaign.position.opens_turn or sections.last("step") is not None


def _misdirection(step: Step, sections: Sections) -> Problem | None:
    if turn := sections.last("turn"):
        number = re.fullmatch(r"0*([0-9]{1,6})\.?", str(turn))
        if not number or int(number[1]) != step.turn:
            said = f"turn {number[1]}" if number else f"turn {quoted(str(turn))}"
            return Problem(
                f"This is for {said}, but turn {step.turn} is open. "
                f'If you mean it for now, write "turn: {step.turn}".',
                turn.line,
            )
    named = sections.last("step")
    if named and fold(str(named)) != fold(step.name):
        return Problem(
            f"This is for the step {quoted(str(named))}, which is not open. Use the latest form.",
            named.line,
        )
    return None
