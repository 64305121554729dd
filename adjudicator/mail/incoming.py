"""Reading a message: who sent it, and the document that it carries."""

import re
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr

import webencodings

from adjudicator.core.problems import Refusal

MOST_BYTES = 25 * 1024 * 1024

_FORM = re.compile(r"^ *# *begin orders *\r?$.*?^ *# *end orders *\r?$", re.I | re.M | re.S)


@dataclass(frozen=True)
class Incoming:
    sender: str
    subject: str
    message_id: str | None
    automatic: bool
    text: str
    """All of its text, quotes included, in which to look for a key."""
    document: str
    whole: bool
    """The document is a whole form, with both its markers."""


def parse(raw: bytes) -> Incoming:
    if len(raw) > MOST_BYTES:
        raise Refusal(f"The message is over the limit of {MOST_BYTES // 2**20} MB.")
    message = message_from_bytes(raw, EmailMessage, policy=policy.default)
    headers = {name.lower(): value for name, value in message.raw_items()}
    attached, body = [], []
    for part in message.walk():
        if (part.get_filename() or "").lower().endswith((".yaml", ".yml", ".txt")):
            attached.append(_text(part))
        elif part.get_content_type() == "text/plain":
            body.append(_text(part))
    typed = attached[0] if attached else re.sub(r"(?m)^>.*$", "", "\n".join(body))
    form = _FORM.search(typed)
    message_id = re.search(r"<[!-;=?-~]{1,900}>", headers.get("message-id", ""))
    return Incoming(
        sender=parseaddr(headers.get("from", ""))[1].lower(),
        subject=" ".join(str(message.get("subject", "")).split()),
        message_id=message_id[0] if message_id else None,
        automatic=headers.get("auto-submitted", "no").lower() != "no",
        text="\n".join([*attached, *body]),
        document="\n" * typed.count("\n", 0, form.start()) + form[0] if form else typed,
        whole=form is not None,
    )


def _text(part: EmailMessage) -> str:
    encoding = webencodings.lookup(part.get_content_charset("utf-8")) or "utf-8"
    return str(webencodings.decode(part.get_payload(decode=True) or b"", encoding)[0])
