"""Putting a mail's orders in force, with the receipt that says what became of every line."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.campaign import codec, open_questions, step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import alerts, list_offers, player_letters, to_gm
from adjudicator.campaign.mailroom.key_guards import without_keys
from adjudicator.campaign.mailroom.read_message import Understood
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.core.orders import Document, Documents
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import GM
from adjudicator.documents.reader.context import Question
from adjudicator.documents.text import MOST_BYTES
from adjudicator.ledger.seats import Holder

MOST_PROBLEMS_LISTED = 10
MOST_UNREAD_KEPT = 30
MOST_UNREAD_QUOTED = 5
MOST_NOTES = 8
LONGEST_QUOTE = 160


def submit(answers: Answers, understood: Understood) -> None:
    campaign, name, outcome = answers.campaign, answers.name, understood.outcome
    before = campaign.documents()
    after = _after(campaign, name, understood, before)
    passed_on = to_gm.forward_reasons(answers, understood.reading.late_reasons)
    reasons = [*_reasons(campaign, name, understood, after), *passed_on]
    holds = [sentence for sentence in outcome.holds if sentence not in reasons]
    displaced = after[name].displaced if outcome.document else ()
    asked, earlier = _settle_questions(campaign, name, understood, after)
    unsettled = any(q.is_proposal and not q.command for q in [*asked, *earlier])
    if not understood.reading.misdirected:
        last = campaign.ledger.submissions.latest(campaign.position.record.id).get(name)
        # Chat leaves standing the problems of the mail before it.
        stands = outcome.is_idle and last and open_questions.is_unsettled(campaign, name, last)
        unsettled |= bool(outcome.problems or stands)
        if holds or not outcome.is_idle:
            campaign.ledger.submissions.add(
                campaign.position.record.id,
                name,
                message=answers.received.id if answers.received else None,
                arrived_at=answers.arrived_at,
                typed="\n".join(understood.lines).strip("\n")[:MOST_BYTES],
                document=codec.encode_document(after[name]) if name in after else None,
                unsettled=unsettled,
                unread=_shortened(holds),
            )
    held = step_readiness.held_until(campaign, name) if holds or displaced else None
    until = campaign.config.schedule.spoken(held) if held else None
    # One who has left their seat to a bot has no orders to put right, and needs a person.
    is_away = outcome.is_idle and name in campaign.ledger.seats.held(Holder.BOT)
    for_the_gm = [v.text for v in outcome.unread if (is_away or holds) and v.text not in reasons]
    still_open = [question.words for question in earlier if question.is_proposal]
    content: Json = _verdicts(answers, understood, before, after, asked, reasons) | {
        "reasons_sent": bool(passed_on),
        "awaited": unsettled and not understood.reading.misdirected,
        "earlier": still_open,
        "refused_orders": [old.order for old in after.get(name, Document()).refused],
        "held_until": until if holds else None,
        "restore_by": until if displaced else None,
        "sent_together": _sent_together(outcome.document) if outcome.problems else [],
        "gm_has_it": to_gm.forward_unread(answers, _shortened(for_the_gm)),
        "is_away": is_away,
        "is_gm": name in (GM, campaign.config.gm_plays),
    }
    content["required"]["words"] += [] if asked else still_open
    if any(q.command and q.command.name == "resign" for q in outcome.proposals):
        to_gm.mention_resignation(campaign, name)
    if answers.may_send and asked:
        open_questions.ask(campaign, name, asked)
    elif answers.may_send:
        open_questions.list_again(campaign, name)
    answers.send("receipt", content | letters.standing(campaign, name, after))
    alerts.send(campaign, name, before, after)


def try_out(answers: Answers, understood: Understood) -> None:
    """Say what would happen. There is no form, since it could only be mistaken for the trial's."""
    campaign, name, before = answers.campaign, answers.name, answers.campaign.documents()
    after = _after(campaign, name, understood, before)
    reasons = _reasons(campaign, name, understood, after)
    content = _verdicts(answers, understood, before, after, understood.outcome.proposals, reasons)
    content |= {"reasons_sent": False} | letters.standing(campaign, name, after)
    answers.send("answers/check", content | {"form": None, "key": campaign.key(name)})


def _after(campaign: Campaign, name: str, understood: Understood, before: Documents) -> Documents:
    if (document := understood.outcome.document) is None:
        return before
    remarks = (replace(r, words=without_keys(campaign, r.words)) for r in document.remarks)
    displaced = _displaced(understood, before.get(name, Document()), document)
    return {**before, name: replace(document, remarks=tuple(remarks), displaced=displaced)}


def _displaced(understood: Understood, old: Document, new: Document) -> tuple[str, ...]:
    """Orders that have gone only because the mail gave others under their key."""
    questions, answered = understood.reading.questions, understood.outcome.answered
    agreed = {words for number, yes in answered.items() if yes for words in questions[number].drops}
    return tuple(
        str(order)
        for order in (() if understood.replaces else old.orders)
        if order.repeatable and str(order) not in agreed
        if (topics := [other.topic for other in new.orders if other.slot == order.slot])
        and order.topic not in topics
    )


def _sent_together(document: Document | None) -> list[str]:
    """The keys under which a correction would replace orders that are in force."""
    refused = {one.key for one in document.refused} if document else ()
    orders = document.orders if document else ()
    return sorted({order.key for order in orders if order.repeatable and order.key in refused})


def _settle_questions(
    campaign: Campaign, name: str, understood: Understood, after: Documents
) -> tuple[list[Question], list[Question]]:
    """Close what the mail answers or overtakes. Returns what to ask, and what else waits."""
    outcome, questions = understood.outcome, campaign.ledger.questions
    for number in outcome.answered:
        questions.close(understood.asked[number].id, open_questions.ANSWERED)
    replaces = understood.replaces and outcome.document is not None
    old = campaign.documents().get(name, Document()).orders
    added = {str(order) for order in (outcome.document or Document()).orders if order not in old}
    open_questions.lapse(campaign, name, outcome.named, added, everything=replaces)
    waiting = [
        (row, question)
        for row, question in open_questions.waiting(campaign, name)
        if not open_questions.dates_a_played_game(campaign, question, after)
    ]
    # What is left of the letter that it answered, or all after a yes to nothing, is asked afresh.
    # So is an opponent's question, after a mail in which nothing was understood.
    letter = next((row.letter for row in understood.asked.values() if outcome.answered), None)
    has_commands = bool(outcome.commands)
    own = [*outcome.proposals, *(question for _, question in waiting)]
    again = [
        (row, question)
        for row, question in waiting
        if outcome.asks_again
        or (row.letter == letter if question.is_proposal else outcome.is_idle and not has_commands)
        if not open_questions.has_rival(question, own)
    ]
    for row, question in again:
        is_repeated = not (outcome.asks_again or question.is_proposal)
        why = open_questions.REPEATED if is_repeated else open_questions.ASKED_AGAIN
        questions.close(row.id, why)
    return [*outcome.proposals, *(q for _, q in again)], [
        pair[1] for pair in waiting if pair not in again
    ]


def _shortened(sentences: Sequence[str]) -> list[str]:
    return [sentence[:1000] for sentence in sentences[:MOST_UNREAD_KEPT]]


def _cut_short(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def _reasons(campaign: Campaign, name: str, understood: Understood, after: Documents) -> list[str]:
    """The unread sentences that are kept for the referee of a contested battle."""
    outcome, contested = understood.outcome, letters.prospects(campaign, name, after)
    remarks = (outcome.document or Document()).remarks
    kept = {remark.words for remark in remarks if remark.subject in contested}
    return [verdict.text for verdict in outcome.unread if verdict.text in kept]


def _proposal(campaign: Campaign, name: str, question: Question) -> Json:
    put = open_questions.as_put(question)
    if question.command and question.is_proposal and not question.expires:
        put["rows"] = player_letters.preview(campaign, name, question.command)
    return put


def _verdicts(
    answers: Answers,
    understood: Understood,
    before: Documents,
    after: Documents,
    asked: Sequence[Question],
    reasons: Sequence[str],
) -> Json:
    campaign, name = answers.campaign, answers.name
    outcome, typed = understood.outcome, understood.lines
    old, new = (documents.get(name, Document()).orders for documents in (before, after))
    passed_over = [verdict for verdict in outcome.unread if verdict.text not in reasons]
    unread = [
        _cut_short(verdict.text)
        for verdict in sorted(passed_over, key=lambda v: not v.holds)[:MOST_UNREAD_QUOTED]
    ]
    reasons = [*map(_cut_short, reasons)]
    shown = [str(order) for order in after.get(name, Document()).proposed]
    proposals = [_proposal(campaign, name, q) | {"shown": q.words in shown} for q in asked]
    required = [*(proposal["words"] for proposal in proposals), *unread, *reasons]
    if mailed := understood.army_list:
        required.append(mailed.problem or "Your army list")
    return {
        "army_list": mailed and list_offers.take(answers, mailed, trial=understood.is_trial),
        "accepted": outcome.document is not None and outcome.document.sent,
        "sent": name in after and after[name].sent,
        "old_form": understood.old_form and not understood.reading.misdirected,
        "notes": list(dict.fromkeys(outcome.notes))[:MOST_NOTES],
        "added": [str(order) for order in new if order not in old],
        "order_notes": sorted({order.note for order in new if order.note and order not in old}),
        "withdrawn": [str(order) for order in old if order not in new],
        "unlisted": max(0, len(outcome.problems) - MOST_PROBLEMS_LISTED),
        "problems": [
            {
                "line": problem.line,
                "typed": _cut_short(typed[problem.line - 1].strip())
                if problem.line and problem.line <= len(typed)
                else None,
                "message": problem.message,
            }
            for problem in outcome.problems[:MOST_PROBLEMS_LISTED]
        ],
        "proposals": proposals,
        "unread": unread,
        "more_unread": len(passed_over) - len(unread),
        "reasons": reasons,
        "has_commands": any(command.on for command in outcome.commands),
        "asked_again": outcome.asks_again,
        "required": {"template": "answers/appendix", "words": required},
    }
