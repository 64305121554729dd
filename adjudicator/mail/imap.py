"""Fetching from the campaign's mailbox. Nothing there is deleted, moved or marked as read."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

from imapclient import IMAPClient, SocketTimeout
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from adjudicator.core.frozen import frozen
from adjudicator.mail import failures
from adjudicator.mail.account import GREETING_SECONDS, TIMEOUT_SECONDS, Account, MailError, Server
from adjudicator.mail.credentials import Credentials, credentials

INBOX = "INBOX"
MOST_HEADER_BYTES = 64 * 1024
BATCH = 500

_Facts = dict[int, dict[bytes, Any]]

# For servers that do not flag their junk folder.
_JUNK = re.compile(
    r"((inbox|\[gmail\]|\[google mail\])[./])?"
    r"(spam|spamverdacht|junk([- ]?(e-?)?mail)?|bulk( mail)?|courrier indésirable"
    r"|correo no deseado|posta indesiderata|ongewenste e-mail)",
    re.I,
)


@frozen
class Listed:
    """What is known of a message before it is downloaded."""

    uid: int
    arrived_at: datetime
    size: int
    senders: frozenset[str]
    """Every address in its From line."""


class _ClosedFolder(MailError):
    """The server will not open a junk folder. Others may still open."""


class Mailbox:
    def __init__(self, client: IMAPClient, server: Server) -> None:
        self._client, self._server = client, server
        self._folder, self._count = INBOX, 0

    def folders(self) -> list[str]:
        """The inbox comes last, so a message rescued from junk during a poll is met in one."""
        junk = []
        with _explained(failures.interrupted, self._server):
            for flags, _, name in self._client.list_folders():
                marks = {flag.lower() for flag in flags}
                if b"\\noselect" not in marks and (b"\\junk" in marks or _JUNK.fullmatch(name)):
                    junk.append(name)
        return [*sorted(junk), INBOX]

    def open_each(self, closed: dict[str, str]) -> Iterator[tuple[str, int]]:
        """Each folder and its UIDVALIDITY. Junk that will not open goes in `closed`, with why."""
        for folder in self.folders():
            try:
                validity = self.select(folder)
            except _ClosedFolder as error:
                closed[folder] = str(error)
            else:
                yield folder, validity

    def select(self, folder: str) -> int:
        """Open a folder as it is now, and return its UIDVALIDITY."""
        with _explained(failures.interrupted, self._server):
            try:
                facts = self._client.select_folder(folder, readonly=True)
            except IMAPClientAbortError:
                raise
            except IMAPClientError as error:
                if folder == INBOX:
                    raise
                raise _ClosedFolder(
                    f"The folder {folder} will not open ({failures.said(error)}), so any orders "
                    "in it are not read. Move them to the inbox, and ask the provider about it."
                ) from None
            self._folder, self._count = folder, int(facts[b"EXISTS"])
            return int(facts[b"UIDVALIDITY"])

    def last_uid(self) -> int:
        return next(self._uids_from_the_end(), 0)

    def after(self, last_uid: int) -> Iterator[list[Listed]]:
        """The later messages of the open folder, in order and in batches."""
        uids = sorted(takewhile(lambda uid: uid > last_uid, self._uids_from_the_end()))
        wanted = ["INTERNALDATE", "RFC822.SIZE", "BODY.PEEK[HEADER.FIELDS (FROM)]"]
        for start in range(0, len(uids), BATCH):
            batch = uids[start : start + BATCH]
            facts = self._fetch_all(batch, wanted, by_uid=True)
            yield [self._listed(uid, facts[uid]) for uid in batch]

    def _uids_from_the_end(self) -> Iterator[int]:
        """By position, since UIDs rise with it, and positions leave no gap to go unnoticed.

        SEARCH would: some servers cut its answer short, and some split it over several lines.
        """
        end, size = self._count, 1
        while end:
            positions = list(range(end, max(0, end - size), -1))
            facts = self._fetch_all(positions, ["UID"], by_uid=False)
            yield from (facts[position][b"UID"] for position in positions)
            end, size = end - len(positions), min(10 * size, BATCH)

    def _fetch_all(self, numbers: list[int], wanted: list[str], *, by_uid: bool) -> _Facts:
        """A server with a MESSAGELIMIT (RFC 9738) answers for only some, so ask for the rest."""
        facts: _Facts = {}
        while missing := sorted(set(numbers) - facts.keys()):
            answer = self._fetch(missing, wanted, by_uid=by_uid)
            new = {n: answer[n] for n in missing if wanted[0].encode() in answer.get(n, {})}
            if not new:
                raise self._withheld("a message")
            facts |= new
        return facts

    def _fetch(self, numbers: list[int], wanted: list[str], *, by_uid: bool) -> _Facts:
        self._client.use_uid = by_uid
        with _explained(failures.interrupted, self._server):
            return dict(self._client.fetch(numbers, wanted))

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
        raw = _section(self._fetch([message.uid], [section], by_uid=True).get(message.uid, {}))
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
        yield Mailbox(client, server)
        with suppress(Exception):
            client.logout()
    finally:
        with suppress(OSError):
            client.shutdown()


@contextmanager
def _explained(
    explain: Callable[[Server, BaseException], MailError], server: Server
) -> Iterator[None]:
    """A reply that imapclient does not expect can raise an error of any kind."""
    try:
        yield
    except MailError:
        raise
    except Exception as error:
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
