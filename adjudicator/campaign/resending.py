"""Sending a report again, to wherever its player now reads mail."""

from email import message_from_bytes, policy
from email.headerregistry import Address
from itertools import pairwise

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.timing import OPENING_LETTERS
from adjudicator.core.dice import derive
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.outbox import Queued


def resend(campaign: Campaign, name: str, turn: int | None = None, to: str | None = None) -> str:
    """Queue the player's last report, or the last on a turn. Returns the address."""
    outbox, records = campaign.ledger.outbox, campaign.ledger.history
    letter = outbox.last(name, OPENING_LETTERS)
    if turn is not None:
        ids = [(record.turn, record.id) for record in records.all()]
        following = [after for (played, _), (_, after) in pairwise(ids) if played == turn]
        letter = outbox.last(name, ["report"], before=following[-1] + 1) if following else None
    if letter is None:
        raise JudgeError(f"{name} has had no report{f' on turn {turn}' if turn else ''}.")
    address = to or campaign.config.seats[name].addresses[0]
    raw = _readdressed(campaign, letter, address)
    outbox.add(campaign.position.record.id, "copy", name, address, raw, campaign.clock())
    return address


def _readdressed(campaign: Campaign, letter: Queued, address: str) -> bytes:
    """It needs a new Message-ID, since providers drop a message that they have had before."""
    outbox, lines = campaign.ledger.outbox, policy.SMTP.clone(max_line_length=998)
    message = message_from_bytes(outbox.raw(letter.id), policy=lines)
    token = derive(campaign.secret, f"copy/{message['Message-ID']}/{outbox.next_id()}").hex()[:32]
    domain = message["Message-ID"].partition("@")[2]
    message.replace_header("Message-ID", f"<{token}@{domain}")
    message.replace_header("To", Address(letter.participant, addr_spec=address))
    message.replace_header("Date", campaign.clock())
    return message.as_bytes()
