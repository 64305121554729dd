"""Telling other players at once what the ruleset says that they must hear of a submission."""

from adjudicator.campaign import codec, open_questions
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.senders import served
from adjudicator.campaign.outgoing import letters
from adjudicator.core.orders import Document, Documents, Order
from adjudicator.core.ruleset import Json
from adjudicator.documents.amendments import amend
from adjudicator.documents.reader.context import Question
from adjudicator.documents.reader.layout import lay_out
from adjudicator.ledger.seats import Holder


def send(campaign: Campaign, sender: str, before: Documents, after: Documents) -> None:
    alerts = campaign.config.ruleset.alerts(campaign.position.state, sender, before, after)
    events = codec.plain_events(alerts)
    # A bot gives its own consent, so its seat hears only of what a player could object to.
    bots = campaign.ledger.seats.held(Holder.BOT)
    news = [event for event in events if event.get("no") or not event.get("yes")]
    for name in served(campaign) if events else ():
        if name != sender and (seen := codec.seen_by(name, news if name in bots else events)):
            _ask(campaign, name, seen, after)
            letters.post(
                campaign, "alert", name, {"events": seen} | letters.standing(campaign, name, after)
            )


def _ask(campaign: Campaign, name: str, events: list[Json], documents: Documents) -> None:
    """A newer alert about a thing replaces the question in an older one, or repeats it."""
    for event in (event for event in events if "about" in event):
        why = open_questions.REPEATED if event.get("repeats") else open_questions.CHANGED
        open_questions.close_about(campaign, name, event["about"], why)
    kinds, view, questions = campaign.config.ruleset.orders, campaign.view(name, documents), []
    for event in (event for event in events if event.get("yes")):
        given = [keyed.given for keyed in lay_out(event["yes"], kinds, exact=True).keyed]
        orders = [
            o for o in amend(Document(), given, kinds, view).read.values() if isinstance(o, Order)
        ]
        slots, why = (
            tuple(order.slot for order in orders),
            " ".join(f"{order}." for order in orders),
        )
        questions.append(Question(event["about"], event["yes"], event["no"], (), slots, why, False))
    open_questions.ask(campaign, name, questions)
