"""A message's headers: who sent it, and whether a person did. No header, however broken, raises."""

import re
from collections.abc import Container
from contextlib import suppress
from email import policy
from email.errors import MessageError
from email.utils import parseaddr

from adjudicator.core.frozen import frozen
from adjudicator.mail.bounces import is_bounce

MOST_BYTES = 25 * 1024 * 1024
LONGEST_HEADER = 2000

_MOST_HEADER_BYTES = 256 * 1024
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_ROBOT_HEADERS = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from")
_ROBOT_SUBJECT = re.compile(
    r"(auto(matic|mated)?[- ]?(reply|response)?|out of (the )?office( auto-?reply| reply)?"
    r"|automatische antwort|abwesenheitsnotiz|r[ée]ponse automatique|respuesta autom[áa]tica"
    r"|risposta automatica|resposta autom[áa]tica|automatisch antwoord|autosvar"
    r"|automatiskt svar|odpowied[źz] automatyczna) ?(:|$|re:)",
    re.I,
)


@frozen
class Incoming:
    sender: str
    subject: str
    message_id: str | None
    automatic: bool
    bounce: bool
    """It comes from a mail server, about a letter that it could not deliver."""
    in_reply_to: str | None
    """The Message-ID of the message that it answers."""
    sender_name: str = ""


def parse(raw: bytes, people: Container[str] = ()) -> Incoming:
    """`people` are the addresses that are known to be no server's."""
    headers = _headers(raw)
    sender, subject = _address(headers.get("from", "")), _decoded(headers.get("subject", ""))
    own, parents, thread = (
        _MESSAGE_ID.findall(headers.get(name, ""))
        for name in ("message-id", "in-reply-to", "references")
    )
    kind = headers.get("content-type", "").lower()
    bounce = is_bounce(headers, from_a_person=sender in people)
    automatic = (
        bounce
        or kind.startswith("multipart/report")
        or not headers.get("auto-submitted", "no").lower().startswith("no")
        or headers.get("precedence", "").lower() in ("bulk", "junk", "list", "auto_reply")
        or headers.get("return-path") == "<>"
        or any(name in headers for name in _ROBOT_HEADERS)
        or _ROBOT_SUBJECT.match(subject) is not None
    )
    answered = next(iter(parents or thread[-1:]), None)
    name = _decoded(headers.get("from", "").rpartition("<")[0]).strip('" ')
    return Incoming(sender, subject, next(iter(own), None), automatic, bounce, answered, name)


def _headers(raw: bytes) -> dict[str, str]:
    head = re.split(rb"\n\r?\n", raw[:_MOST_HEADER_BYTES].lstrip(), maxsplit=1)[0]
    lines = re.sub(r"\r?\n[ \t]", " ", head.decode("utf-8-sig", "replace")).split("\n")
    fields = (line.partition(":") for line in reversed(lines))
    whole = {name.strip().lower(): value for name, _, value in fields}
    # A long thread's latest message is at the end of References.
    whole["references"] = whole.get("references", "")[-LONGEST_HEADER:]
    return {name: value[:LONGEST_HEADER].strip() for name, value in whole.items()}


def _address(header: str) -> str:
    """`Smith, Bob <bob@example.org>` is against the standard, and clear enough."""
    bracketed = re.search(r"<([^<>\s]+@[^<>\s]+)>$", header[-320:])
    address = bracketed[1] if bracketed else parseaddr(header[:320])[1]
    return address.lower() if address.isprintable() else ""


def _decoded(header: str) -> str:
    with suppress(MessageError, ValueError, LookupError):
        header = str(policy.default.header_factory("subject", header))
    return " ".join("".join(c if c.isprintable() else " " for c in header).split())
