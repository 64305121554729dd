"""Running the reader on a participant's text, against the open step. Nothing here writes."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.settings.config import Config
from adjudicator.core.charts import MapChart
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Document, Documents, Slot
from adjudicator.core.problems import Problem
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.core.steps import Step
from adjudicator.core.table_games import HasReports
from adjudicator.documents.reader import fates
from adjudicator.documents.reader.context import Context, Question
from adjudicator.documents.reader.layout import Layout
from adjudicator.documents.reader.outcome import Outcome
from adjudicator.documents.reader.questions import take_up, to_give
from adjudicator.documents.text import gist
from adjudicator.documents.vocabulary import Vocabulary, labelled

FORMS_REMEMBERED = 100


@frozen
class Reading:
    outcome: Outcome
    misdirected: bool = False
    """It is not for the open step, so its sender is not awaited on its account."""
    questions: Mapping[int, Question] = field(default_factory=dict)
    """Those that it could answer."""
    late_reasons: Mapping[str, list[str]] = field(default_factory=dict)
    """Its sentences for the referee of each battle that waits for a ruling."""

    def turned_away(self, reason: str, line: int | None = None) -> "Reading":
        """Its orders do not count. Its commands and letters still do, and its answers on them."""
        old = self.outcome
        letters = [question for question in old.proposals if question.command]
        unread = [replace(verdict, holds=False) for verdict in old.unread]
        has_orders = old.document or old.problems or len(letters) < len(old.proposals) or old.holds
        problems = [Problem(reason, line)] if has_orders else []
        outcome = Outcome(
            None, unread, problems, proposals=letters, commands=old.commands, notes=old.notes
        )
        outcome.answered = {n: yes for n, yes in old.answered.items() if self.questions[n].command}
        return replace(self, outcome=outcome, misdirected=True)


def read(
    campaign: Campaign,
    name: str,
    layout: Layout,
    *,
    whole: bool,
    questions: Mapping[int, Question] | None = None,
) -> Reading:
    """A `whole` text replaces the orders in force, and any other amends them."""
    step = campaign.position.step
    context = replace(context_of(campaign, name), questions=questions or {})
    reading = Reading(fates.read(layout, context, whole=whole), questions=context.questions)
    reading.outcome.refused += _orders_in_comments(campaign, name, layout)
    _drop_needless_lateness(reading.outcome, context)
    _account_for_proposals(reading.outcome, context)
    if step is None:
        return reading.turned_away("The campaign is over, so no more orders are taken.")
    if step.referrals:
        reading = _with_late_reasons(campaign, name, reading)
    if problem := _misdirection(step, layout):
        return reading.turned_away(problem.message, problem.line)
    if name not in step.participants:
        away = reading.turned_away(
            f"Turn {step.turn} is waiting for {step.asks_for}, but not from you."
        )
        away.outcome.refused += reading.outcome.refused
        return away
    return reading


def _newly_given(outcome: Outcome, context: Context) -> set[Slot]:
    orders = outcome.document.orders if outcome.document else ()
    return {order.slot for order in orders if order not in context.standing.orders}


def _drop_needless_lateness(outcome: Outcome, context: Context) -> None:
    """A mail that gives its own word on a thing has no need to answer an old alert about it."""
    given = _newly_given(outcome, context)
    for asked in context.questions.values():
        if asked.lapsed and not asked.is_proposal and given.intersection(asked.slots):
            ending = f"{asked.title}. {asked.lapsed}"
            outcome.notes = [note for note in outcome.notes if not note.endswith(ending)]
            outcome.asks_again &= bool(outcome.notes)


def _account_for_proposals(outcome: Outcome, context: Context) -> None:
    """Ask about a result that the rules have proposed afresh, and name one that a yes undid."""
    if not (document := outcome.document):
        return
    before, asked = context.standing.proposed, {question.words for question in outcome.proposals}
    answered = _newly_given(outcome, context)
    for order in document.proposed:
        if (order not in before or order.slot in answered) and str(order) not in asked:
            rivals = [q for q in outcome.proposals if order.slot in q.slots]
            why = " ".join([*(q.why for q in rivals), "You gave these losses earlier."])
            question = replace(to_give(order, [], why), drops=rivals[0].drops if rivals else ())
            outcome.proposals = [*(q for q in outcome.proposals if q not in rivals), question]
            outcome.proposed, *_ = take_up(
                outcome.proposed or document, question, question.yes, context
            )
    accepted = (context.questions[n] for n, yes in outcome.answered.items() if yes)
    slots = {slot for question in accepted if not question.is_proposal for slot in question.slots}
    for old in before:
        if old.slot in slots and all(old.slot != order.slot for order in document.proposed):
            outcome.notes.append(f"Your yes takes the place of {quoted(str(old))}.")


def _with_late_reasons(campaign: Campaign, name: str, reading: Reading) -> Reading:
    """They are no slip to put right, so they hold nothing."""
    if not isinstance(ruleset := campaign.config.ruleset, HasReports):
        return reading
    outcome = reading.outcome
    reasons = ruleset.late_reasons(campaign.position.state, name, outcome.said)
    texts = {text for texts in reasons.values() for text in texts}
    outcome.verdicts = [replace(v, holds=v.holds and v.text not in texts) for v in outcome.verdicts]
    return replace(reading, late_reasons=reasons)


def context_for(config: Config, state: Any, name: str, documents: Documents) -> Context:
    """It is made from the reader's view and what all players know, so it can hint at no secret."""
    ruleset, step = config.ruleset, config.ruleset.step(state)
    view = ruleset.view(state, name, documents)
    chart = ruleset.chart(view, [])
    places = chart.places if isinstance(chart, MapChart) else chart.holdings
    armies = chart.armies if isinstance(chart, MapChart) else ()
    people = {seat.name: seat.person for seat in config.seats.values()}
    standings = ruleset.standings_in(state, ONLOOKER)
    return Context(
        ruleset.orders,
        view,
        documents.get(name, Document()),
        reader=name,
        nicknames={
            row.player: [people.get(row.player, ""), row.army, row.called] for row in standings
        },
        names=[*(place.name for place in places), *(army.name for army in armies)],
        forces=[army.name for army in armies if army.owner == name],
        opponents={
            battle.number: [player for side in battle.sides if name not in side for player in side]
            for battle in (step.battles if step else ())
            if name in battle.players
        },
        turn=step.turn if step else 0,
        title=step.title if step else "",
    )


def context_of(campaign: Campaign, name: str) -> Context:
    """The same for the open step, with what the ledger knows of the reader's last mail."""
    context = context_for(campaign.config, campaign.position.state, name, campaign.documents())
    rows = campaign.ledger.submissions.of(campaign.position.record.id, name)
    earlier = [row.document for row in rows if row.document and row.document != rows[-1].document]
    older = codec.decode_document(earlier[-1], context.kinds).orders if earlier else ()
    latest = [order for order in context.standing.orders if order not in older]
    failed = bool(rows) and rows[-1].unsettled
    if failed:
        before = rows[-2].document if rows[1:] else None
        stood = codec.decode_document(before, context.kinds).orders if before else ()
        failed = stood == context.standing.orders
    return replace(context, key=campaign.key(name), latest=latest, last_mail_failed=failed)


def forms_sent(campaign: Campaign, name: str) -> list[str]:
    """Before any has been, the one that the welcome would carry."""
    sent = campaign.ledger.outbox.forms(name, FORMS_REMEMBERED)
    return sent or [campaign.form(name, campaign.view(name, {}), Document()) or ""]


def _orders_in_comments(campaign: Campaign, name: str, layout: Layout) -> list[Problem]:
    """Comments that begin with a key, and the form's own examples once they have been changed."""
    comments = [(c, found) for c in layout.comments if (found := labelled(c.text.lstrip("# ")))]
    if not comments:
        return []
    vocabulary = Vocabulary.of(campaign.config.ruleset.orders)
    hints = {
        line.lstrip("# ")
        for form in forms_sent(campaign, name)
        for line in form.splitlines()
        if line.startswith("#")
    }
    known = set(map(gist, hints))
    labels = {fold(found[0]) for hint in hints if (found := labelled(hint))}
    return [
        Problem(
            f"{quoted(comment.text)} is a comment, so it is not obeyed. "
            "If it is an order, write it after its key on a line with no #.",
            comment.line,
        )
        for comment, (label, value) in comments
        if value
        and gist(comment.text) not in known
        and (vocabulary.keys.get(label) in vocabulary.fields or fold(label) in labels)
    ]


def _misdirection(step: Step, layout: Layout) -> Problem | None:
    if turn := layout.header.get("turn"):
        number = re.fullmatch(r"0{0,6}([0-9]{1,6})\.?", str(turn))
        if not number or int(number[1]) != step.turn:
            said = f"turn {number[1]}" if number else f"turn {quoted(str(turn))}"
            return Problem(
                f"This is for {said}, but turn {step.turn} is open. "
                f'If you mean it for now, write "turn: {step.turn}".',
                turn.line or None,
            )
    named = layout.header.get("step")
    if named and fold(str(named)) != fold(step.name):
        return Problem(
            f"This is for the step {quoted(str(named))}, which is not open. Use the latest form.",
            named.line,
        )
    return None
