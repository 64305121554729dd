"""Handing finished messages to the outgoing server."""

import smtplib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from adjudicator.mail import failures
from adjudicator.mail.account import GREETING_SECONDS, TIMEOUT_SECONDS, Account, MailError
from adjudicator.mail.credentials import Credentials, credentials

Send = Callable[[str, bytes], None]
"""Takes the recipient and the message."""

_LOGGED_IN, _CHALLENGE, _CLOSING, _TOO_BIG = 235, 334, 421, 552
# The default is the computer's name, which is slow to look up and shown to every recipient.
_OUR_NAME = "[127.0.0.1]"


class Undelivered(Exception):
    """The server turned down one message. Others may still go."""

    refused = True
    """It was a verdict on this message, and no accident."""


class _HungUp(Undelivered):
    refused = False


@contextmanager
def open_smtp(account: Account, folder: Path) -> Iterator[Send]:
    """`send` raises Undelivered for one message, and MailError if no other would go either."""
    client: smtplib.SMTP | None = _connect(account, folder)

    def attempt(recipient: str, raw: bytes) -> None:
        nonlocal client
        client = client or _connect(account, folder)
        try:
            _hand_over(client, account, recipient, raw)
        except _HungUp:
            client.close()
            client = None
            raise

    def send(recipient: str, raw: bytes) -> None:
        try:
            attempt(recipient, raw)
        except _HungUp:  # Many servers take only so many messages on one connection.
            attempt(recipient, raw)

    try:
        yield send
        if client:
            with suppress(OSError):
                client.quit()
    finally:
        if client:
            client.close()


def _connect(account: Account, folder: Path) -> smtplib.SMTP:
    server, tls = account.smtp, account.tls(account.smtp, folder)
    place = server.host, server.listens_on, _OUR_NAME
    with ExitStack() as on_failure:
        try:
            client = (
                smtplib.SMTP_SSL(*place, timeout=GREETING_SECONDS, context=tls)
                if server.secured_by == "tls"
                else smtplib.SMTP(*place, timeout=GREETING_SECONDS)
            )
            on_failure.callback(client.close)
            if server.secured_by == "starttls":
                client.starttls(context=tls)
            client.ehlo_or_helo_if_needed()
        except smtplib.SMTPNotSupportedError:
            raise failures.no_starttls(server) from None
        except OSError as error:
            raise failures.unreachable(server, error) from None
        assert client.sock
        client.sock.settimeout(TIMEOUT_SECONDS)
        if client.has_extn("auth"):
            _log_in(client, account, credentials(account, server, folder))
        on_failure.pop_all()
    return client


def _log_in(client: smtplib.SMTP, account: Account, login: Credentials) -> None:
    try:
        if sasl := login.sasl():
            mechanism, response = sasl
            code, text = client.docmd("AUTH", f"{mechanism} {b64encode(response).decode()}")
            if code == _CHALLENGE:  # It is the reason for a refusal, and wants an empty answer.
                code, text = client.docmd("")
            if code != _LOGGED_IN:
                raise smtplib.SMTPAuthenticationError(code, text)
        else:
            client.login(login.user, login.secret)
    except smtplib.SMTPAuthenticationError as error:
        answer = _answer(error.smtp_code, error.smtp_error)
        raise failures.turned_away(account.smtp, login, answer) from None
    except OSError as error:
        if type(error) is smtplib.SMTPException:  # None of the server's mechanisms takes one.
            raise failures.turned_away(account.smtp, login, "no basic authentication") from None
        raise failures.interrupted(account.smtp, error) from None


def _hand_over(client: smtplib.SMTP, account: Account, recipient: str, raw: bytes) -> None:
    try:
        # Not send_message(), which rewrites lines that begin with "From ".
        client.sendmail(account.address, [recipient], raw)
    except smtplib.SMTPRecipientsRefused as refusal:
        raise _refused(*refusal.recipients[recipient]) from None
    except smtplib.SMTPResponseException as refusal:
        code, text = refusal.smtp_code, refusal.smtp_error
        if isinstance(refusal, smtplib.SMTPSenderRefused) and code not in (_CLOSING, _TOO_BIG):
            raise MailError(
                f"{account.smtp.role} at {account.smtp} will not send mail from "
                f"{account.address} ({_answer(code, text)}). Check that the address is this "
                "account's own, and that the account has not reached its limit for the day."
            ) from None
        raise _refused(code, text) from None
    except OSError as error:
        if failures.timed_out(error):
            raise failures.interrupted(account.smtp, error) from None
        raise _HungUp("nothing, and hung up.") from None


def _refused(code: int, text: bytes | str) -> Undelivered:
    return (_HungUp if code == _CLOSING else Undelivered)(f"{_answer(code, text)}.")


def _answer(code: int, text: bytes | str) -> str:
    return f"{code} {failures.said(text)}"
