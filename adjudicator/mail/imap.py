"""Fetching from the campaign's mailbox. Nothing there is deleted, moved or marked as read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from adjudicator.mail.account import TIMEOUT_SECONDS, Account, MailError


@dataclass(frozen=True)
class Fetched:
    uid: int
    arrived_at: datetime
    raw: bytes


class Mailbox:
    def __init__(self, client: IMAPClient) -> None:
        self._client = client

    def folders(self) -> list[str]:
        return ["INBOX"]

    def select(self, folder: str) -> int:
        """Open a folder, and return its UIDVALIDITY."""
        return int(self._client.select_folder(folder, readonly=True)[b"UIDVALIDITY"])

    def after(self, last_uid: int) -> Iterator[Fetched]:
        # "n:*" matches the last message even when its UID is below n.
        uids = [uid for uid in self._client.search(["UID", f"{last_uid + 1}:*"]) if uid > last_uid]
        for uid in sorted(uids):
            if data := self._client.fetch([uid], ["INTERNALDATE", "BODY.PEEK[]"]).get(uid):
                yield Fetched(uid, data[b"INTERNALDATE"], data[b"BODY[]"] or b"")


@contextmanager
def open_mailbox(account: Account, folder: Path) -> Iterator[Mailbox]:
    server, password, tls = account.imap, account.password(), account.tls(account.imap, folder)
    try:
        client = IMAPClient(
            server.host,
            server.port,
            ssl=server.security == "tls",
            ssl_context=tls,
            timeout=TIMEOUT_SECONDS,
        )
        try:
            client.normalise_times = False
            if server.security == "starttls":
                client.starttls(tls)
            client.login(account.user(server), password)
            yield Mailbox(client)
            with suppress(OSError, IMAPClientError):
                client.logout()
        finally:
            with suppress(OSError):
                client.shutdown()
    except LoginError:
        raise MailError(
            f"The mailbox at {server} refused the password for {account.user(server)}. "
            "Check both. Some providers want an app password."
        ) from None
    except (OSError, IMAPClientError, UnicodeError) as error:
        raise MailError(
            f"The mailbox at {server} could not be read ({error}). Check the connection, "
            "and the imap line of state/campaign.yaml."
        ) from None
