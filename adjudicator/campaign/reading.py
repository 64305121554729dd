"""How a typed document would change one participant's orders. Nothing here writes."""

import re
from dataclasses import dataclass

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Document, Documents
from adjudicator.core.problems import Problem
from adjudicator.core.steps import Step
from adjudicator.documents.amending import amend, clarified
from adjudicator.documents.sections import Sections
from adjudicator.documents.text import gist
from adjudicator.documents.vocabulary import HEADER_KEYS, Vocabulary, labelled

FORMS_REMEMBERED = 100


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
    step, kinds = campaign.position.step, campaign.config.ruleset.orders
    if step is None:
        return misdirected("The campaign is over, so no more orders are taken.")
    if problem := _misdirection(step, sections):
        return misdirected(problem.message, problem.line)
    view = campaign.view(name, documents)
    sections = clarified(sections, kinds, view)
    unread, commented = tuple(sections.problems), orders_in_comments(campaign, name, sections)
    has_orders = any(key not in HEADER_KEYS for key, _ in sections.values)
    if not has_orders and (unread or not whole):
        return Reading(None, unread, commented, misdirected=name not in step.participants)
    standing = Document() if whole else documents.get(name, Document())
    amended = amend(standing, sections, kinds, view)
    if name not in step.participants:
        unasked = Problem(f"Turn {step.turn} is waiting for {step.asks_for}, but not from you.")
        return Reading(None, (unasked,), amended.problems, misdirected=True)
    return Reading(amended.document, unread, (*amended.problems, *commented))


def misdirected(reason: str, line: int | None = None) -> Reading:
    return Reading(None, (Problem(reason, line),), misdirected=True)


def forms_sent(campaign: Campaign, name: str) -> list[str]:
    """Before any has been, the one that the welcome would carry."""
    sent = campaign.ledger.outbox.forms(name, FORMS_REMEMBERED)
    return sent or [campaign.form(name, campaign.view(name, {}), Document()) or ""]


def orders_in_comments(campaign: Campaign, name: str, sections: Sections) -> tuple[Problem, ...]:
    """Comments that begin with a key, and the form's own examples once they have been changed."""
    comments = [(c, found) for c in sections.comments if (found := labelled(c.text.lstrip("# ")))]
    if not comments:
        return ()
    vocabulary = Vocabulary.of(campaign.config.ruleset.orders)
    hints = {
        line.lstrip("# ")
        for form in forms_sent(campaign, name)
        for line in form.splitlines()
        if line.startswith("#")
    }
    known = set(map(gist, hints))
    labels = {fold(found[0]) for hint in hints if (found := labelled(hint))}
    return tuple(
        Problem(
            f"{quoted(comment.text)} is a comment, so it is not obeyed. "
            "If it is an order, write it after its key on a line with no #.",
            comment.line,
        )
        for comment, (label, value) in comments
        if value
        and gist(comment.text) not in known
        and (vocabulary.keys.get(label) in vocabulary.fields or fold(label) in labels)
    )


def is_this_form(campaign: Campaign, sections: Sections) -> bool:
    """False for the form of an earlier step of the turn, which must not replace this step's."""
    return campaign.position.opens_turn or sections.last("step") is not None


def _misdirection(step: Step, sections: Sections) -> Problem | None:
    if turn := sections.last("turn"):
        number = re.fullmatch(r"0{0,6}([0-9]{1,6})\.?", str(turn))
        if not number or int(number[1]) != step.turn:
            said = f"turn {number[1]}" if number else f"turn {quoted(str(turn))}"
            return Problem(
                f"This is for {said}, but turn {step.turn} is open. "
                f'If you mean it for now, write "turn: {step.turn}".',
                turn.line or None,
            )
    named = sections.last("step")
    if named and fold(str(named)) != fold(step.name):
        return Problem(
            f"This is for the step {quoted(str(named))}, which is not open. Use the latest form.",
            named.line,
        )
    return None
