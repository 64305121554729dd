"""Sentences that would be obeyed from one player's own position, for `help` and the welcome."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document
from adjudicator.documents.forms import as_text

if TYPE_CHECKING:
    from adjudicator.documents.reader.context import Context
    from adjudicator.documents.reader.outcome import Outcome


def examples(campaign: Campaign, name: str) -> Iterator[str]:
    """One for each kind of order that the player can give. Each is tried before it is offered."""
    from adjudicator.campaign.reading import context_of

    step = campaign.position.step
    if step is None or name not in step.participants:
        return
    context = replace(context_of(campaign, name), standing=Document())
    shown: set[str] = set()
    for key, sentence in _sentences(campaign, context):
        if key in shown:
            continue
        outcome = _read(sentence, context)
        if outcome.problems or outcome.unread or not (outcome.document and outcome.document.orders):
            continue
        order = outcome.document.orders[0]
        topic = order.key if order.phrasings and not order.phrasings.past else sentence
        if topic not in shown:
            shown.add(topic)
            yield sentence


def _read(text: str, context: "Context", *, exact: bool = False) -> "Outcome":
    from adjudicator.documents.reader import fates, layout

    return fates.read(layout.lay_out(text, context.kinds, exact=exact), context)


def _sentences(campaign: Campaign, context: "Context") -> Iterator[tuple[str, str]]:
    """Each with the key of its kind of order."""
    kinds = [kind for kind in context.kinds if not kind.barred(context.view)]
    for kind in kinds:
        for sentence in kind.phrasings.examples(context.view) if kind.phrasings else ():
            yield kind.key, sentence
    hints = ((kind.key, hint) for kind in kinds for hint in kind.hints(context.view))
    exact = [
        f"{key}: {hint.removeprefix('Like: ')}" for key, hint in hints if hint.startswith("Like: ")
    ]
    # These dice are no secret's, so the examples say nothing of what a bot in any seat will do.
    for text in [as_text(campaign.config.ruleset.bot(context.view, Dice(b"help"))), *exact]:
        document = _read(text, context, exact=True).document
        orders = sorted(
            document.orders if document else (), key=lambda order: context.kinds.index(type(order))
        )
        yield from ((order.key, _as_its_writer(str(order))) for order in orders if not order.idle)


def _as_its_writer(words: str) -> str:
    """An order is worded for a receipt, which calls its writer "you"."""
    return re.sub(r"^You\b", "I", words).replace(" your ", " my ")
