"""The `mail:` section of campaign.yaml."""

import ipaddress
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NoReturn, Self

from pydantic import AfterValidator, Field, model_validator

from adjudicator.core.names import Names, quoted
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.documents.models import Entry, one_of

if TYPE_CHECKING:
    import ssl

GREETING_SECONDS = 20
TIMEOUT_SECONDS = 120

Security = Literal["tls", "starttls", "none"]

_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@[\w-]+(\.[\w-]+)*", re.ASCII)
_SECURITY = Names(
    "a kind of security", {"tls": "tls", "starttls": "starttls", "none": "none", "ssl": "tls"}
)


class MailError(JudgeError):
    """A server could not be reached, or would not let the judge in."""


def plain_address(text: str) -> str:
    address = re.sub(r".*<(.*)>$", r"\1", text).lower()
    if not _ADDRESS.fullmatch(address) or "=?" in address:  # That would open an encoded word.
        raise Refusal(f"{quoted(text)} is not an email address. Write it like ann@example.org.")
    return address


Address = Annotated[str, AfterValidator(plain_address)]


def _no_password(_: str) -> NoReturn:
    raise Refusal(
        "A password must not be kept in the campaign's folder. Delete this line, and give the "
        "password to `adjudicator password`."
    )


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-fA-F]*:[0-9a-fA-F]*:[\w:.]*", text):
        raise Refusal(
            f"{quoted(text)} is not a server's name. Write it like mail.example.org, "
            'and give any port under "port:".'
        )
    return text


class Server(Entry):
    """Of port and security, either follows from the other."""

    aliases = {"username": "user", "server": "host"}
    shorthand = "host"

    protocol: ClassVar[str]
    role: ClassVar[str]
    usual: ClassVar[Security]
    usual_ports: ClassVar[Mapping[Security, int]]

    host: Annotated[str, AfterValidator(_host)]
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    user: str | None = None
    security: Annotated[Security, one_of(_SECURITY)] | None = None
    ca_file: str | None = None
    password: Annotated[str, AfterValidator(_no_password)] | None = None

    @model_validator(mode="after")
    def _guard_the_password(self) -> Self:
        if self.security == "none" and not self.is_local:
            raise Refusal(
                f'"security: none" would show the password to anyone on the way to {self.host}. '
                "Write tls or starttls."
            )
        return self

    @property
    def is_local(self) -> bool:
        return _is_loopback(self.host)

    @property
    def secured_by(self) -> Security:
        if self.security or self.port is None:
            return self.security or self.usual
        begins_plain = self.port in (self.usual_ports["starttls"], self.usual_ports["none"])
        return "starttls" if begins_plain else "tls"

    @property
    def listens_on(self) -> int:
        return self.port or self.usual_ports[self.secured_by]

    def __str__(self) -> str:
        return f"{self.host}:{self.listens_on}"


class ImapServer(Server):
    protocol = "imap"
    role = "The mailbox"
    usual = "tls"
    usual_ports = {"tls": 993, "starttls": 143, "none": 143}


class SmtpServer(Server):
    protocol = "smtp"
    role = "The outgoing server"
    usual = "starttls"  # Microsoft and iCloud offer nothing else.
    usual_ports = {"tls": 465, "starttls": 587, "none": 25}


def _command(line: str) -> str:
    try:
        if command_words(line):
            return line
    except ValueError:
        raise Refusal("token_command opens a quotation mark and does not close it.") from None
    raise Refusal("token_command is empty. Name a program, or delete the line.")


def command_words(line: str) -> list[str]:
    """Quotes keep spaces, and a backslash is only a backslash, as Windows paths need."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return list(words)


class Account(Entry):
    address: Address
    imap: ImapServer
    smtp: SmtpServer
    ca_file: str | None = None
    token_command: Annotated[str, AfterValidator(_command)] | None = None
    """A program that prints an OAuth access token, which then takes the password's place."""
    password: Annotated[str, AfterValidator(_no_password)] | None = None

    def user(self, server: Server) -> str:
        return server.user or self.address

    def tls(self, server: Server, folder: Path) -> "ssl.SSLContext":
        """A context that verifies the server. `ca_file` is relative to the campaign's folder."""
        import ssl

        context = ssl.create_default_context()
        if ca_file := server.ca_file or self.ca_file:
            try:
                context.load_verify_locations(folder / ca_file)
            except OSError as error:
                cause = "it is not in PEM format" if isinstance(error, ssl.SSLError) else None
                raise MailError(
                    f"ca_file {ca_file} cannot be read as a certificate "
                    f"({cause or error.strerror}). Correct it under mail: in {CAMPAIGN_FILE}."
                ) from None
        return context


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
