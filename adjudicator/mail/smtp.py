"""Handing finished messages to the outgoing server."""

import smtplib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from adjudicator.mail.account import TIMEOUT_SECONDS, Account, MailError

Send = Callable[[str, bytes], None]
"""Takes the recipient and the message."""


class Undelivered(Exception):
    """The server turned down one message. Others may still go."""


@contextmanager
def open_smtp(account: Account, folder: Path) -> Iterator[Send]:
    server, tls = account.smtp, account.tls(account.smtp, folder)

    def send(recipient: str, raw: bytes) -> None:
        # Not send_message(), which rewrites lines that begin with "From ".
        try:
            client.sendmail(account.address, [recipient], raw)
        except smtplib.SMTPRecipientsRefused as refusal:
            raise Undelivered(_answer(*refusal.recipients[recipient])) from None
        except smtplib.SMTPDataError as refusal:
            raise Undelivered(_answer(refusal.smtp_code, refusal.smtp_error)) from None

    try:
        client = (
            smtplib.SMTP_SSL(server.host, server.port, timeout=TIMEOUT_SECONDS, context=tls)
            if server.security == "tls"
            else smtplib.SMTP(server.host, server.port, timeout=TIMEOUT_SECONDS)
        )
        with closing(client):
            if server.security == "starttls":
                client.starttls(context=tls)
            client.ehlo()
            if client.has_extn("auth"):
                client.login(account.user(server), account.password())
            yield send
            with suppress(OSError):
                client.quit()
    except smtplib.SMTPAuthenticationError:
        raise MailError(
            f"The outgoing server at {server} refused the password for {account.user(server)}. "
            "Check both. Some providers want an app password."
        ) from None
    except (OSError, UnicodeError) as error:
        raise MailError(
            f"Mail could not be sent through {server} ({error}). Check the connection, "
            "and the smtp line of state/campaign.yaml."
        ) from None


def _answer(code: int, text: bytes | str) -> str:
    return f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}"
