"""Known mail providers' servers and password advice, for a new campaign's `mail:` section."""

import re
from dataclasses import dataclass
from typing import Any

from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.yaml_writer import Inline

IMAP_PORT, SMTP_PORT = 993, 465

_STARTTLS_PORTS = (25, 143, 587)


@dataclass(frozen=True)
class Provider:
    domains: tuple[str, ...]
    imap: str
    smtp: str
    advice: str
    takes_password: bool = True


_APP_PASSWORD = "It needs an app password, made in the account's security settings."
_PROVIDERS = (
    Provider(("gmail.com", "googlemail.com"), "imap.gmail.com", "smtp.gmail.com", _APP_PASSWORD),
    Provider(
        ("fastmail.com", "fastmail.fm"), "imap.fastmail.com", "smtp.fastmail.com", _APP_PASSWORD
    ),
    Provider(
        ("icloud.com", "me.com", "mac.com"),
        "imap.mail.me.com",
        "smtp.mail.me.com:587",
        _APP_PASSWORD,
    ),
    Provider(
        ("yahoo.com", "yahoo.co.uk", "ymail.com"),
        "imap.mail.yahoo.com",
        "smtp.mail.yahoo.com",
        _APP_PASSWORD,
    ),
    Provider(
        ("outlook.com", "hotmail.com", "hotmail.co.uk", "live.com", "live.co.uk"),
        "outlook.office365.com",
        "smtp-mail.outlook.com:587",
        "Microsoft takes no password, only OAuth. Set that up as docs/mailbox.md describes.",
        takes_password=False,
    ),
)


@dataclass(frozen=True)
class Mailbox:
    address: str
    imap: Inline
    smtp: Inline

    def section(self) -> dict[str, Any]:
        return {"mail": {"address": self.address, "imap": self.imap, "smtp": self.smtp}}


def provider_of(address: str) -> Provider | None:
    domain = address.rpartition("@")[2]
    return next((provider for provider in _PROVIDERS if domain in provider.domains), None)


def server(text: str, usual_port: int) -> Inline:
    """`HOST` or `HOST:PORT`. The port says how the connection is secured."""
    found = re.fullmatch(r"([\w.-]+)(?::([0-9]{1,5}))?", text.strip())
    if not found or not 0 < (port := int(found[2] or usual_port)) < 2**16:
        raise Refusal(
            f"{quoted(text)} is not a server. Write it like mail.example.org:{usual_port}."
        )
    return Inline(
        host=found[1].lower(), port=port, security="starttls" if port in _STARTTLS_PORTS else "tls"
    )
