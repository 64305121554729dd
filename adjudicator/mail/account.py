"""The `mail:` section of campaign.yaml, and the password and certificates that go with it."""

import ipaddress
import os
import re
import ssl
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from adjudicator.core.names import Names, quoted
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.models import Entry, one_of

PASSWORD_VARIABLE = "ADJUDICATOR_MAIL_PASSWORD"
KEYCHAIN_SERVICE = "adjudicator"
TIMEOUT_SECONDS = 60

_SECURITY = Names(
    "a kind of security", {"tls": "tls", "starttls": "starttls", "none": "none", "ssl": "tls"}
)


class MailError(JudgeError):
    """A server could not be reached, or would not let the judge in."""


def _address(text: str) -> str:
    address = re.sub(r".*<(.*)>$", r"\1", text).lower()
    if not re.fullmatch(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)*", address, re.ASCII):
        raise Refusal(f"{quoted(text)} is not an email address. Write it like ann@example.org.")
    return address


Address = Annotated[str, AfterValidator(_address)]


class Server(Entry):
    aliases = {"username": "user"}

    host: str
    port: Annotated[int, Field(ge=1, le=65535)]
    user: str | None = None
    security: Annotated[Literal["tls", "starttls", "none"], one_of(_SECURITY)] = "tls"
    ca_file: str | None = None

    @model_validator(mode="after")
    def _guard_the_password(self) -> Self:
        if self.security == "none" and not _is_loopback(self.host):
            raise Refusal(
                f'"security: none" would show the password to anyone on the way to {self.host}. '
                "Write tls or starttls."
            )
        return self

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Account(Entry):
    address: Address
    imap: Server
    smtp: Server
    ca_file: str | None = None

    def user(self, server: Server) -> str:
        return server.user or self.address

    def password(self) -> str:
        if password := os.environ.get(PASSWORD_VARIABLE):
            return password
        import keyring

        try:
            password = keyring.get_password(KEYCHAIN_SERVICE, self.address)
        except keyring.errors.KeyringError:
            password = None
        if not password:
            raise MailError(
                f"The judge has no password for {self.address}. Set {PASSWORD_VARIABLE}, or put "
                f"it in the system keychain with: keyring set {KEYCHAIN_SERVICE} {self.address}"
            )
        return password

    def tls(self, server: Server, folder: Path) -> ssl.SSLContext:
        """A context that verifies the server. `ca_file` is relative to the campaign's folder."""
        context = ssl.create_default_context()
        if ca_file := server.ca_file or self.ca_file:
            try:
                context.load_verify_locations(folder / ca_file)
            except OSError as error:
                raise MailError(
                    f"ca_file {ca_file} cannot be read as a certificate ({error.strerror}). "
                    "Correct it under mail: in state/campaign.yaml."
                ) from None
        return context


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
