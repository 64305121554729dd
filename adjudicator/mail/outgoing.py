"""Composing a message. The same letter at the same time always gives the same bytes."""

from dataclasses import dataclass
from datetime import datetime
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime

# Folding at the usual 78 columns corrupts a long In-Reply-To.
_POLICY = policy.SMTP.clone(max_line_length=998, cte_type="7bit")


@dataclass(frozen=True)
class Envelope:
    sender_name: str
    sender: str
    recipient_name: str
    recipient: str
    token: str
    """Unique to this message, which takes its Message-ID from it."""
    date: datetime
    in_reply_to: str | None = None


def compose(envelope: Envelope, subject: str, text: str, html: str) -> bytes:
    message = EmailMessage(_POLICY)
    message["From"] = Address(envelope.sender_name, addr_spec=envelope.sender)
    message["To"] = Address(envelope.recipient_name, addr_spec=envelope.recipient)
    message["Subject"] = " ".join(subject.split())
    message["Date"] = format_datetime(envelope.date)
    message["Message-ID"] = f"<{envelope.token}@{envelope.sender.partition('@')[2]}>"
    message["Auto-Submitted"] = "auto-replied" if envelope.in_reply_to else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    if envelope.in_reply_to:
        message["In-Reply-To"] = message["References"] = envelope.in_reply_to
    message.set_content(text)
    message.add_alternative(html, subtype="html")
    message.set_boundary(f"=_{envelope.token}")
    return message.as_bytes()
