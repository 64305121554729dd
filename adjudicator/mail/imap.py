"""Fetching from the campaign's mailbox. Nothing there is deleted, moved or marked as read."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from imapclient import IMAPClient, SocketTimeout
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from adjudicator.mail import failures
from adjudicator.mail.account import GREETING_SECONDS, TIMEOUT_SECONDS, Account, MailError, Server
from adjudicator.mail.credentials import Credentials, credentials

INBOX = "INBOX"
MOST_HEADER_BYTES = 64 * 1024
BATCH = 500

# For servers that do not flag their junk folder.
_JUNK = re.compile(
    r"((inbox|\[gmail\]|\[google mail\])[./])?"
    r"(spam|spamverdacht|junk([- ]?(e-?)?mail)?|bulk( mail)?|courrier indésirable"
    r"|correo no deseado|posta indesiderata|ongewenste e-mail)",
    re.I,
)


@dataclass(frozen=True)
class Listed:
    """What is known of a message before it is downloaded."""

    uid: int
    arrived_at: datetime
    size: int
    senders: frozenset[str]
    """Every address in its From line."""


class Mailbox:
    def __init__(self, client: IMAPClient) -> None:
        self._client = client
        self._folder, self._empty = INBOX, True

    def folders(self) -> list[str]:
        """The inbox comes last, so a message rescued from junk during a poll is met in one."""
        junk = []
        for flags, _, name in self._client.list_folders():
            marks = {flag.lower() for flag in flags}
            if b"\\noselect" not in marks and (b"\\junk" in marks or _JUNK.fullmatch(name)):
                junk.append(name)
        return [*sorted(junk), INBOX]

    def select(self, folder: str) -> int:
        """Open a folder as it is now, and return its UIDVALIDITY."""
        facts = self._client.select_folder(folder, readonly=True)
        self._folder, self._empty = folder, not facts.get(b"EXISTS")
        return int(facts[b"UIDVALIDITY"])

    def last_uid(self) -> int:
        return 0 if self._empty else max(self._client.search(["UID", "*"]), default=0)

    def after(self, last_uid: int) -> Iterator[list[Listed]]:
        """The later messages of the open folder, in order and in batches."""
        found = [] if self._empty else self._client.search(["UID", f"{last_uid + 1}:*"])
        # "n:*" matches the last message even when its UID is below n.
        uids = sorted(uid for uid in found if uid > last_uid)
        wanted = ["INTERNALDATE", "RFC822.SIZE", "BODY.PEEK[HEADER.FIELDS (FROM)]"]
        for start in range(0, len(uids), BATCH):
            batch = uids[start : start + BATCH]
            facts = self._client.fetch(batch, wanted)
            yield [self._listed(uid, facts.get(uid, {})) for uid in batch]

    def whole(self, message: Listed) -> bytes:
        return self._download(message, "BODY.PEEK[]")

    def headers(self, message: Listed) -> bytes:
        return self._download(message, f"BODY.PEEK[HEADER]<0.{MOST_HEADER_BYTES}>")

    def _listed(self, uid: int, facts: dict[bytes, Any]) -> Listed:
        arrived_at, size = facts.get(b"INTERNALDATE"), facts.get(b"RFC822.SIZE")
        if arrived_at is None or size is None:
            raise self._withheld("a message")
        line = (_section(facts) or b"").decode("latin-1").lower()
        words = re.split(r"""[\s<>(),;:"]+""", line)
        return Listed(uid, arrived_at, size, frozenset(word for word in words if "@" in word))

    def _download(self, message: Listed, section: str) -> bytes:
        raw = _section(self._client.fetch([message.uid], [section]).get(message.uid, {}))
        if raw is None or (message.size and not raw):
            raise self._withheld(f"the message of {message.arrived_at:%d %B, %H:%M}")
        return raw

    def _withheld(self, what: str) -> MailError:
        """To pass over it might lose an order. If it was only deleted, the next poll is clear."""
        return MailError(
            f"The mailbox listed {what} in {self._folder} and then did not hand it over. "
            "Try again. If this goes on, move that message to another folder."
        )


def _section(facts: dict[bytes, Any]) -> bytes | None:
    """Servers differ in how they spell back the name of the section that was asked for."""
    return next((value for key, value in facts.items() if key.startswith(b"BODY[")), None)


@contextmanager
def open_mailbox(account: Account, folder: Path) -> Iterator[Mailbox]:
    server = account.imap
    login, tls = credentials(account, server, folder), account.tls(server, folder)
    with _explained(failures.unreachable, server):
        client = IMAPClient(
            server.host,
            server.listens_on,
            ssl=server.secured_by == "tls",
            ssl_context=tls,
            timeout=SocketTimeout(connect=GREETING_SECONDS, read=TIMEOUT_SECONDS),
        )
    try:
        client.normalise_times = False
        if server.secured_by == "starttls":
            with _explained(failures.unreachable, server):
                if not client.has_capability("STARTTLS"):
                    raise failures.no_starttls(server)
                client.starttls(tls)
        with _explained(failures.interrupted, server):
            _log_in(client, server, login)
            yield Mailbox(client)
        with suppress(OSError, IMAPClientError):
            client.logout()
    finally:
        with suppress(OSError):
            client.shutdown()


@contextmanager
def _explained(
    explain: Callable[[Server, BaseException], MailError], server: Server
) -> Iterator[None]:
    try:
        yield
    except (OSError, IMAPClientError) as error:
        raise explain(server, error) from None


def _log_in(client: IMAPClient, server: Server, login: Credentials) -> None:
    try:
        if sasl := login.sasl():
            mechanism, response = sasl
            # A second challenge is the reason for a refusal, and wants an empty answer.
            answers = iter([response])
            client.sasl_login(mechanism, lambda _: next(answers, b""))
        else:
            client.login(login.user, login.secret)
    except LoginError as error:
        # imapclient calls it a wrong password even when the line went dead.
        if isinstance(error.__context__, IMAPClientAbortError):
            raise error.__context__ from None
        raise failures.turned_away(server, login, failures.said(error)) from None
