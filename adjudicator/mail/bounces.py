"""Recognise a bounce, and find the address that could not be reached."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Bounce:
    address: str
    status: str | None
    """The server's status code, such as 5.1.1."""


def is_bounce(headers: Mapping[str, str], sender: str) -> bool:
    return (
        "delivery-status" in headers.get("content-type", "").lower()
        or "x-failed-recipients" in headers
        or sender.partition("@")[0] in ("mailer-daemon", "postmaster")
    )


def read_bounce(reports: Sequence[str], body: str, known: Container[str]) -> Bounce | None:
    """The first known address that the server's reports say failed, or else that the body names."""
    failed = [report for report in reports if "failed" in report.lower()]
    text = " ".join(failed) if reports else body
    words = (word.strip(".") for word in re.split(r"""[\s<>()\[\];:,"]+""", text.lower()))
    address = next((word for word in words if word in known), None)
    status = re.search(r"\b[45]\.\d{1,3}\.\d{1,3}\b", text)
    return Bounce(address, status[0] if status else None) if address else None
