"""Acting on stored mail: each message once, with its answers in the same transaction."""

from dataclasses import replace

from adjudicator.campaign import open_questions, step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import game_dates, limits, stories
from adjudicator.campaign.mailroom.commands import obey
from adjudicator.campaign.mailroom.read_message import Understood, understand
from adjudicator.campaign.mailroom.receipts import submit, try_out
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import Unknown, identify, seats_at, stranger
from adjudicator.core.orders import Document
from adjudicator.documents.reader.outcome import Outcome
from adjudicator.ledger.inbox import Fate, Handled, Received
from adjudicator.mail.bodies import read_bodies, refuse_hazards
from adjudicator.mail.incoming import Incoming

_IDLE = "It had no new orders."


def set_aside(
    campaign: Campaign, received: Received, message: Incoming, reason: str, *, explained: bool
) -> Handled:
    """Whoever has that address is told, unless it was written before there was a judge."""
    # Servers give arrival times in whole seconds.
    if received.arrived_at < campaign.beginning.started_at.replace(microsecond=0):
        return Handled(Fate.SET_ASIDE, message.sender, f"{reason} It is from before the start.")
    for name in seats_at(campaign, message.sender)[:1]:
        Answers(campaign, name, message, received).warn(reason if explained else None)
    return Handled(Fate.SET_ASIDE, message.sender, reason)


def handle(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    if message.sender == campaign.config.own_address:
        return Handled(Fate.IGNORED, message.sender, "It is the judge's own mail.")
    if not (message.automatic or seats_at(campaign, message.sender)):
        refuse_hazards(received.raw, received.size)
        return Handled(Fate.SET_ASIDE, message.sender, stranger(campaign, message.sender).reason)
    bodies = read_bodies(received.raw, received.size)
    name = identify(campaign, message.sender, bodies, message.in_reply_to)
    if message.automatic:
        if isinstance(name, str) and _has_orders(understand(campaign, name, bodies, None)):
            return Handled(Fate.SET_ASIDE, message.sender, "It looks automatic, but has orders.")
        return Handled(Fate.IGNORED, message.sender, "It is automatic mail.")
    if isinstance(name, Unknown):
        return set_aside(campaign, received, message, name.reason, explained=False)
    understood = _in_time(
        campaign, name, understand(campaign, name, bodies, message.in_reply_to), received
    )
    answers, outcome = Answers(campaign, name, message, received), understood.outcome
    asks_nothing = outcome.is_idle and not (
        outcome.commands or outcome.holds or understood.army_list or understood.reading.late_reasons
    )
    if asks_nothing and not answers.spend(limits.IDLE_RECEIPTS):
        return Handled(Fate.READ, name, _IDLE)
    return act(answers, understood)


def _has_orders(understood: Understood) -> bool:
    document = understood.outcome.document
    return document is not None and document.sent


def _in_time(campaign: Campaign, name: str, mail: Understood, received: Received) -> Understood:
    if mail.reading.misdirected or mail.is_trial:
        return mail
    reason = step_readiness.refusal(
        campaign, name, received.arrived_at, states_turn=mail.states_turn
    )
    return replace(mail, reading=mail.reading.turned_away(reason)) if reason else mail


def act(answers: Answers, understood: Understood) -> Handled:
    """Do what a known sender's mail asks."""
    outcome, trial = understood.outcome, understood.is_trial
    outcome.proposals = [game_dates.pinned(answers, asked) for asked in outcome.proposals]
    gazette = stories.for_the_gazette(answers, understood)
    asks = any(command.on or command.name == "wait" for command in outcome.commands)
    # A yes to a proposed resignation, letter or story is answered as that command is.
    confirms = outcome.answered.keys() == understood.asked.keys() and all(
        understood.reading.questions[number].command for number in outcome.answered
    )
    rest = replace(outcome, answered={}) if confirms else outcome
    says_more = not rest.is_idle or outcome.unread or outcome.notes or understood.army_list
    has_receipt = not trial and bool(says_more or outcome.asks_again or not asks)
    before = answers.campaign.documents().get(answers.name) if outcome.document else None
    if trial:
        try_out(answers, understood)
    elif has_receipt:
        submit(answers, understood)
    else:
        for row in (understood.asked[number] for number in outcome.answered):
            answers.campaign.ledger.questions.close(row.id, open_questions.ANSWERED)
    obey(answers, outcome.commands, has_receipt=has_receipt, trial=trial)
    stories.take(answers, gazette, trial=trial)
    summary = _summary(outcome, before) if has_receipt else "It changed no orders."
    summary += " It had an army list." * bool(understood.army_list)
    return Handled(Fate.READ, answers.name, summary)


def _summary(outcome: Outcome, before: Document | None) -> str:
    if outcome.is_idle:
        return "Some of it could not be read." if outcome.holds else _IDLE
    if outcome.proposals:
        return "Some of it waits for their yes."
    if outcome.document is None:
        return "It changed nothing."
    if outcome.problems:
        return "It had problems. Any legal orders stand."
    is_same = before is not None and before.sent and before.orders == outcome.document.orders
    return "It changed no orders." if is_same or not outcome.document.sent else "Its orders stand."
