"""How long a player's mail holds the open step, so that they can put it right.

A window lasts `corrections` from when its receipt left. Only mail that came by the deadline and
grace opens one, so no player has more than one past them.
"""

from datetime import datetime

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.open_questions import is_unsettled
from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Document
from adjudicator.documents.text import gist
from adjudicator.ledger.submissions import Submission


@frozen
class Windows:
    """When each of a player's windows ends. It may have passed."""

    unsettled: datetime | None
    """For a refusal or an open proposal."""
    unread: datetime | None
    """For unread text. More of it does not lengthen a window that is open."""
    has_unread: bool
    """They wrote unread text, and no clean mail has changed their orders since."""
    displaced: datetime | None
    """For orders that their last change withdrew without naming them."""


def windows(campaign: Campaign, name: str, cutoff: datetime, *, answering: bool) -> Windows:
    """With `answering`, a receipt is about to be queued for any mail that has had none."""
    step = campaign.position.record.id
    rows = campaign.ledger.submissions.of(step, name)
    rollback = campaign.ledger.history.rollback_to(step)
    current = [row for row in rows if not rollback or row.id > rollback.last_submission]

    def end(row: Submission) -> datetime:
        left = campaign.clock() if answering else row.arrived_at
        if receipt := campaign.ledger.outbox.first(name, "receipt", after=row.last_letter):
            left = receipt.sent_at or (receipt.queued_at if receipt.refused else campaign.clock())
        return left + campaign.config.schedule.policy.corrections

    unread: list[Submission] = []
    changed = None
    for before, row in zip([None, *rows], rows, strict=False):
        if is_change := _document(campaign, row).orders != _document(campaign, before).orders:
            changed = row
        if row.unread and row in current and not _is_now_a_story(campaign, name, row):
            unread.append(row)
        elif unread and not row.unsettled and (is_change or _is_first(row, before)):
            unread.clear()
    held = None
    for row in unread:
        if row.arrived_at <= cutoff and (held is None or row.arrived_at > held):
            held = end(row)
    timely = [row for row in current if row.arrived_at <= cutoff]
    unsettled = timely and timely[-1].unsettled and is_unsettled(campaign, name, current[-1])
    displaced = None
    if changed and changed in timely and _document(campaign, changed).displaced:
        displaced = end(changed)
    return Windows(end(timely[-1]) if unsettled else None, held, bool(unread), displaced)


def _is_now_a_story(campaign: Campaign, name: str, row: Submission) -> bool:
    """Its unread words have been sent again for the gazette, so they were no orders."""
    told = gist(" ".join(one.text for one in campaign.ledger.stories.all() if one.writer == name))
    return all(gist(sentence) in told for sentence in row.unread)


def _is_first(row: Submission, before: Submission | None) -> bool:
    """Nothing of theirs could be read until this, which may say only that they have no orders."""
    return row.document is not None and (before is None or before.document is None)


def _document(campaign: Campaign, row: Submission | None) -> Document:
    if row is None or row.document is None:
        return Document()
    return codec.decode_document(row.document, campaign.config.ruleset.orders)
