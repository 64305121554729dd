"""Known mail providers' servers and password advice, for a new campaign's `mail:` section."""

import re
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.package_data import read_data
from adjudicator.documents.yaml_writer import Inline

IMAP_PORT, SMTP_PORT = 993, 465

_STARTTLS_PORTS = (25, 143, 587)


@frozen
class Provider:
    domains: tuple[str, ...]
    imap: str
    smtp: str
    advice: str = "It needs an app password, made in the account's security settings."
    takes_password: bool = True


@frozen
class Mailbox:
    address: str
    imap: Inline
    smtp: Inline

    def section(self) -> dict[str, Any]:
        return {"mail": {"address": self.address, "imap": self.imap, "smtp": self.smtp}}


def provider_of(address: str) -> Provider | None:
    domain = address.rpartition("@")[2]
    providers = read_data(__package__, "mail_providers.yaml", list[Provider])
    return next((provider for provider in providers if domain in provider.domains), None)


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
