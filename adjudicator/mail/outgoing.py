"""Composing a message. The same letter at the same time always gives the same bytes."""

from collections.abc import Mapping
from datetime import datetime
from email import policy
from email.headerregistry import Address, BaseHeader, HeaderRegistry
from email.message import EmailMessage
from email.utils import format_datetime
from functools import cache

from adjudicator.core.frozen import frozen


@cache
def _header_class(name: str) -> type[BaseHeader]:
    return HeaderRegistry()[name]


class _Headers(HeaderRegistry):
    """The standard registry makes a new class whenever a header is set, a third of the work."""

    def __getitem__(self, name: str) -> type[BaseHeader]:
        return _header_class(name)


_BODIES = policy.SMTP.clone(cte_type="7bit", header_factory=_Headers())
# Folding at the usual 78 columns corrupts a long In-Reply-To.
_HEADERS = _BODIES.clone(max_line_length=998)
DETAILS = "-details.txt"
"""Ends the name of a report's attachment, which is not read as orders if a reply carries it."""
_TYPES = {
    "txt": ("text", "plain", {"charset": "utf-8"}),
    "json": ("application", "json", {}),
    "ics": ("text", "calendar", {"charset": "utf-8", "method": "PUBLISH"}),
}


@frozen
class Envelope:
    sender_name: str
    sender: str
    recipient_name: str
    recipient: str
    token: str
    """Unique to this message, which takes its Message-ID from it."""
    date: datetime
    in_reply_to: str | None = None

    @property
    def message_id(self) -> str:
        return f"<{self.token}@{self.sender.partition('@')[2]}>"


def compose(
    envelope: Envelope,
    subject: str,
    text: str,
    html: str,
    pictures: Mapping[str, bytes] | None = None,
    data: Mapping[str, bytes] | None = None,
) -> bytes:
    """`pictures` are PNG or JPEG files that `html` shows by name. `data` are files to attach."""
    message = EmailMessage(_BODIES)
    message["From"] = Address(_inert(envelope.sender_name), addr_spec=envelope.sender)
    message["To"] = Address(_inert(envelope.recipient_name), addr_spec=envelope.recipient)
    message["Subject"] = _inert(subject)
    message["Date"] = format_datetime(envelope.date)
    message["Message-ID"] = envelope.message_id
    message["Auto-Submitted"] = "auto-replied" if envelope.in_reply_to else "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    if envelope.in_reply_to:
        message["In-Reply-To"] = message["References"] = envelope.in_reply_to
    message.set_content(text)
    _add_html(message, html, pictures or {}, envelope.message_id.strip("<>"))
    for name, content in (data or {}).items():
        maintype, subtype, parameters = _TYPES[name.rpartition(".")[2]]
        message.add_attachment(content, maintype, subtype, filename=name, params=parameters)
    for depth, part in enumerate(part for part in message.walk() if part.is_multipart()):
        part.set_boundary(f"=_{depth}_{envelope.token}")
    return message.as_bytes(policy=_HEADERS)


def _add_html(message: EmailMessage, html: str, pictures: Mapping[str, bytes], id_: str) -> None:
    """Gmail shows a picture only if it is a part of the message, named by its Content-ID."""
    shown = {f"{n}.{id_}": name for n, name in enumerate(pictures) if _tag(name) in html}
    for cid, name in shown.items():
        html = html.replace(_tag(name), _tag(f"cid:{cid}"))
    message.add_alternative(html, subtype="html")
    *_, page = message.iter_parts()
    assert isinstance(page, EmailMessage)
    for cid, name in shown.items():
        kind = "jpeg" if name.endswith(".jpg") else "png"
        page.add_related(
            pictures[name], "image", kind, cid=f"<{cid}>", filename=name, disposition="inline"
        )


def _tag(source: str) -> str:
    return f'<img src="{source}"'


def _inert(text: str) -> str:
    """Fit for a header: one line, in which a word joiner keeps `=?` from opening encoded text."""
    return " ".join(text.split()).replace("=?", "=\u2060?")
