"""Recognise a bounce, and find the address that could not be reached."""

import re
from collections.abc import Container, Mapping, Sequence

from adjudicator.core.frozen import frozen

_DAEMON = re.compile(r"""(^|<)"?(mailer-daemon|postmaster)"?\s*(@|<>|>|\(|$)""", re.I)
_DELAY = re.compile(r"\bdelay(ed)?\b|^warning\b", re.I)
_TO = re.compile(rb"\n[> ]{0,8}To:(.{0,300}(?:\n[ \t].{0,300})?)", re.I)


@frozen
class Bounce:
    address: str
    status: str | None
    """The server's status code, such as 5.1.1."""


def is_bounce(headers: Mapping[str, str], *, from_a_person: bool) -> bool:
    """A club's own postmaster may play, and then only the marks of a server's mail count."""
    by_name = not from_a_person or headers.get("return-path") == "<>"
    return (
        "delivery-status" in headers.get("content-type", "").lower()
        or "x-failed-recipients" in headers
        or (by_name and _DAEMON.search(headers.get("from", "")) is not None)
    )


def read_bounce(
    raw: bytes, subject: str, reports: Sequence[str], body: str, known: Container[str]
) -> Bounce | None:
    """None if the server is still trying, or the letter was to no known address.

    Where mail is forwarded, the server names only the last address, and the To line of the
    letter that it returns names ours. That letter's text may name other players.
    """
    failed = " ".join(report for report in reports if "failed" in report.lower())
    if not failed and (reports or _DELAY.search(subject.partition(":")[0])):
        return None
    returned_to = b" ".join(_TO.findall(raw)).decode("latin-1")
    words = re.split(r"""[\s<>()\[\];:,"]+""", f"{failed} {returned_to} {body}".lower())
    address = next((word.strip(".") for word in words if word.strip(".") in known), None)
    status = re.search(r"(?<![\d.])[45]\.\d{1,3}\.\d{1,3}\b(?!\.\d)", failed or body)
    return Bounce(address, status[0] if status else None) if address else None
