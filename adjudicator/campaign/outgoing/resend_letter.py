"""Resend a letter, to its reader's current address and with their current key."""

import html
import re
from dataclasses import replace
from email import message_from_bytes, policy
from email.headerregistry import Address
from email.message import EmailMessage
from functools import partial
from itertools import pairwise
from urllib.parse import quote

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.letters import message_token
from adjudicator.core.problems import JudgeError
from adjudicator.documents.forms import as_yaml
from adjudicator.ledger.outbox import Queued
from adjudicator.ledger.seats import Holder

_KEY_LINE = re.compile(r"(?m)^key: .*?(?=\r?$)")
_in_html = partial(html.escape, quote=False)
_in_link = partial(quote, safe="")


def resend(campaign: Campaign, name: str, turn: int | None = None, to: str | None = None) -> str:
    """Queue the player's last report, or the last on a turn. Returns the address."""
    outbox, records = campaign.ledger.outbox, campaign.ledger.history
    letter = outbox.last(name, ["report"]) or outbox.last(name, ["welcome"])
    if turn is not None:
        ids = [(record.turn, record.id) for record in records.all()]
        following = [after for (played, _), (_, after) in pairwise(ids) if played == turn]
        letter = outbox.last(name, ["report"], before=following[-1] + 1) if following else None
        letter = letter if letter and letter.step in following else None
    if letter is None:
        raise JudgeError(f"{name} has had no report{'' if turn is None else f' on turn {turn}'}.")
    address = to or campaign.config.seats[name].addresses[0]
    step, now = campaign.position.record.id, campaign.clock()
    _queue_copy(campaign, replace(letter, step=step, kind="copy", recipient=address, queued_at=now))
    return address


def redirect(campaign: Campaign, name: str) -> None:
    """Readdress a seat's unsent letters to its current holder."""
    outbox, address = campaign.ledger.outbox, campaign.config.seats[name].addresses[0]
    for letter in *outbox.given_up(), *outbox.unsent():
        if letter.participant == name:
            outbox.void(letter.id)
            _queue_copy(campaign, replace(letter, recipient=address))


def give_up_on_leavers(campaign: Campaign) -> None:
    """Stop retrying letters to players who left, whose addresses are often dead."""
    outbox, left = campaign.ledger.outbox, campaign.ledger.seats.held(Holder.LEFT)
    joiners = campaign.ledger.joiners.all() if campaign.config.inviting else []
    present = {*campaign.config.seats, *(joiner.address for joiner in joiners)}
    for letter in *outbox.given_up(), *outbox.unsent():
        gone = letter.participant in left or letter.participant not in present
        if gone and letter.refused:
            outbox.void(letter.id)


def _queue_copy(campaign: Campaign, letter: Queued) -> None:
    """Queue the text stored under the letter's id, with a new Message-ID and its other details."""
    outbox, lines = campaign.ledger.outbox, policy.SMTP.clone(max_line_length=998)
    message = message_from_bytes(outbox.raw(letter.id), policy=lines)
    name, address, old_id = letter.participant, letter.recipient, message["Message-ID"]
    token = message_token(campaign, letter.kind, name, old_id, address)
    new_id = f"<{token}@{old_id.partition('@')[2]}"
    message.replace_header("Message-ID", new_id)
    message.replace_header("To", Address(name, addr_spec=address))
    message.replace_header("Date", campaign.clock())
    _put_key(message, as_yaml({"key": campaign.key(name)}))
    raw = message.as_bytes()
    outbox.add(
        letter.step, letter.kind, name, address, raw, letter.queued_at, new_id, copy_of=letter.id
    )


def _put_key(message: EmailMessage, new: str) -> None:
    """A form with an old key in it would be set aside when it came back."""
    text, page = message.get_body(["plain"]), message.get_body(["html"])
    found = _KEY_LINE.search(text.get_content()) if text else None
    if not (text and found) or found[0] == new:
        return
    text.set_content(text.get_content().replace(found[0], new), cte="quoted-printable")
    if page:
        content = page.get_content()
        for spelt in _in_html, _in_link:
            content = content.replace(spelt(found[0]), spelt(new))
        page.set_content(content, "html", cte="quoted-printable")
