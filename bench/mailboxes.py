"""Campaigns whose mailboxes are on a real IMAP server, with nothing new in them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from measuring import python
from positions import edit_settings, now
from support import servers

MESSAGES = 10_000
_BATCH = 100
_MESSAGE = "From: list@example.net\r\nSubject: Issue {0}\r\n\r\nThe news, for the {0}th time.\r\n"


@contextmanager
def polled(campaign: Path, root: Path, messages: int) -> Iterator[Path]:
    """A copy of the campaign that has already looked once at a mailbox of this many messages."""
    folder = shutil.copytree(campaign, root)
    certificates = servers.Certificates(folder)
    os.environ["ADJUDICATOR_MAIL_PASSWORD"] = servers.PASSWORD
    running = (
        servers.dovecot(certificates) if servers.DOVECOT else servers.pymap(folder, certificates)
    )
    with running as server:
        mailbox = server.empty_mailbox()
        _fill(mailbox, messages)
        place = {"host": servers.HOST, "port": mailbox.port, "security": mailbox.security}
        # Nothing is sent, so the account needs no SMTP server of its own.
        account = {"imap": place | {"user": mailbox.user}, "smtp": place}
        edit_settings(folder, mail=account | {"address": "judge@example.org", "ca_file": "ca.pem"})
        python("-m", "adjudicator", "-C", folder, "collect")
        yield folder


def _fill(mailbox: servers.Mailbox, messages: int) -> None:
    long_ago = now() - timedelta(days=365)
    with mailbox.open() as client:
        for start in range(0, messages, _BATCH):
            texts = map(_MESSAGE.format, range(start, min(start + _BATCH, messages)))
            client.multiappend("INBOX", [{"msg": text, "date": long_ago} for text in texts])
        assert client.select_folder("INBOX")[b"EXISTS"] == messages


def server_name() -> str:
    return "Dovecot" if servers.DOVECOT else "pymap"
