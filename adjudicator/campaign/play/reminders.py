"""Remind the players who have not sent orders that the deadline is near."""

from datetime import timedelta

from adjudicator.campaign import open_questions
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.core.ruleset import Json

FRESH = timedelta(hours=1)
"""Nobody is reminded of a deadline this soon after first hearing of it."""


def remind(campaign: Campaign, waiting_for: list[str]) -> list[str]:
    """Remind each person once of each time that has come, and return who was reminded."""
    record, now = campaign.position.record, campaign.clock()
    if not (record.deadline and record.announced_at) or record.paused_at or now >= record.deadline:
        return []
    times = (record.deadline - lead for lead in campaign.config.schedule.policy.reminder if lead)
    due = max((time for time in times if record.announced_at + FRESH < time <= now), default=None)
    if due is None:
        return []
    lasts = {name: campaign.ledger.outbox.last(name, ["reminder"]) for name in waiting_for}
    names = [name for name, last in lasts.items() if last is None or last.queued_at < due]
    documents = campaign.documents()
    with campaign.ledger.transaction():
        for name in names:
            sent = name in documents and documents[name].sent
            content = {"sent": sent} | letters.standing(campaign, name, documents)
            letters.post(campaign, "reminder", name, content | _questions(campaign, name))
    return names


def _questions(campaign: Campaign, name: str) -> Json:
    """As a receipt puts them, so that a yes in reply takes them up."""
    put = [open_questions.as_put(asked) for asked in open_questions.ask_again(campaign, name)]
    return {
        "proposals": put,
        "required": {"template": "answers/reminder_appendix", "words": [q["words"] for q in put]},
    }
