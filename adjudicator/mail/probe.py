"""Sending the mailbox a message from itself, to see that mail goes out and comes in."""

import secrets
import time
from datetime import datetime
from email import policy
from email.message import EmailMessage
from email.utils import format_datetime

from adjudicator.core.frozen import frozen
from adjudicator.mail.imap import Mailbox
from adjudicator.mail.smtp import Send

PAUSE_SECONDS = 2


@frozen
class Landing:
    folder: str
    arrived_at: datetime


def round_trip(
    mailbox: Mailbox, send: Send, address: str, now: datetime, patience: float
) -> Landing | None:
    """None if the message has not arrived after `patience` seconds."""
    reached = {folder: mailbox.last_uid() for folder, _ in mailbox.open_each({})}
    token = secrets.token_hex(8)
    send(address, _message(address, token, now))
    give_up = time.monotonic() + patience
    while True:
        for folder, last_uid in reached.items():
            mailbox.select(folder)
            for batch in mailbox.after(last_uid):
                for message in batch:
                    if token.encode() in mailbox.headers(message):
                        return Landing(folder, message.arrived_at)
        if (left := give_up - time.monotonic()) <= 0:
            return None
        time.sleep(min(PAUSE_SECONDS, left))


def _message(address: str, token: str, now: datetime) -> bytes:
    """It is marked as automatic, so the judge will not read it as orders or answer it."""
    message = EmailMessage(policy.SMTP)
    message["From"] = message["To"] = address
    # Some providers replace the Message-ID, so the subject has the token too.
    message["Subject"] = f"Test message {token}"
    message["Message-ID"] = f"<{token}@{address.partition('@')[2]}>"
    message["Date"] = format_datetime(now)
    message["Auto-Submitted"] = "auto-generated"
    message.set_content("`adjudicator doctor` sent this to test the mailbox. You may delete it.")
    return message.as_bytes()
