"""Handing finished messages to the outgoing server."""

import re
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

_OK, _LOGGED_IN, _CHALLENGE, _CLOSING, _TOO_BIG = 250, 235, 334, 421, 552
_UNKNOWN_COMMAND = (500, 502)
_MECHANISMS = ("PLAIN", "LOGIN", "CRAM-MD5")
# RFC 3463: a destination's address is bad, or its mailbox is disabled or full. Without such a
# status, the codes that RFC 5321 gives to a mailbox.
_ABOUT_THE_RECIPIENT = re.compile(
    r"\d{3} [45]\.(1\.([0-46]|10)|2\.[12])\b"
    r"|(45[02]|501|55[0-3]) (?![45]\.\d|.*\b(relay|limit|auth|sender))",
    re.I,
)
_DAILY_LIMIT = re.compile(r"\d{3} 5\.4\.5\b|.*SubmissionQuotaExceeded")


class Undelivered(Exception):
    """The server did not take one message. Others may still go."""

    def __init__(self, answer: str, *, refused: bool = False) -> None:
        super().__init__(f"{answer}.")
        self.refused = refused
        """The answer blames this message or its recipient. Any other may be about the account."""
        self.final = answer.startswith("5")
        """The server expects to say the same next time."""


class _HungUp(Undelivered):
    pass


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
    # The default name is the computer's, which is slow to look up and shown to every recipient.
    place = server.host, server.listens_on, account.address.partition("@")[2]
    with ExitStack() as on_failure:
        try:
            client = (
                smtplib.SMTP_SSL(*place, timeout=GREETING_SECONDS, context=tls)
                if server.secured_by == "tls"
                else smtplib.SMTP(*place, timeout=GREETING_SECONDS)
            )
            on_failure.callback(client.close)
            _greet(client)
            if server.secured_by == "starttls":
                client.starttls(context=tls)
                _greet(client)
        except smtplib.SMTPNotSupportedError:
            raise failures.no_starttls(server) from None
        except smtplib.SMTPResponseException as error:
            if error.smtp_code < 0:  # What answered is no SMTP server.
                raise failures.unreachable(server, error) from None
            raise failures.unwelcome(server, _answer(error.smtp_code, error.smtp_error)) from None
        except OSError as error:
            raise failures.unreachable(server, error) from None
        assert client.sock
        client.sock.settimeout(TIMEOUT_SECONDS)
        if client.has_extn("auth"):
            _log_in(client, account, credentials(account, server, folder))
        on_failure.pop_all()
    return client


def _greet(client: smtplib.SMTP) -> None:
    """Left to itself, smtplib forgets why EHLO was refused."""
    code, text = client.ehlo()
    if code in _UNKNOWN_COMMAND:
        code, text = client.helo()
    if code != _OK:
        raise smtplib.SMTPHeloError(code, text)


def _log_in(client: smtplib.SMTP, account: Account, login: Credentials) -> None:
    try:
        if sasl := login.sasl():
            mechanism, response = sasl
            code, text = client.docmd("AUTH", f"{mechanism} {b64encode(response).decode()}")
            if code == _CHALLENGE:  # It is the reason for a refusal, and wants an empty answer.
                with suppress(smtplib.SMTPServerDisconnected):
                    code, text = client.docmd("")
            if code != _LOGGED_IN:
                raise smtplib.SMTPAuthenticationError(code, text)
        else:
            # Not login(), which tries every mechanism, and loses a refusal if the line then drops.
            offered = client.esmtp_features["auth"].upper().split()
            mechanism = next((name for name in _MECHANISMS if name in offered), "")
            if not mechanism:
                raise failures.turned_away(account.smtp, login, "no basic authentication")
            client.user, client.password = login.user, login.secret
            client.auth(mechanism, getattr(client, f"auth_{mechanism.lower().replace('-', '_')}"))
    except smtplib.SMTPAuthenticationError as error:
        answer = _answer(error.smtp_code, error.smtp_error)
        raise failures.turned_away(account.smtp, login, answer) from None
    except OSError as error:
        raise failures.interrupted(account.smtp, error) from None


def _hand_over(client: smtplib.SMTP, account: Account, recipient: str, raw: bytes) -> None:
    try:
        # Not send_message(), which rewrites lines that begin with "From ".
        client.sendmail(account.address, [recipient], raw)
    except (smtplib.SMTPRecipientsRefused, smtplib.SMTPResponseException) as refusal:
        raise _failure(account, refusal) from None
    except OSError as error:
        if failures.timed_out(error):
            raise failures.interrupted(account.smtp, error) from None
        raise _HungUp("nothing, and hung up") from None


def _failure(
    account: Account, refusal: smtplib.SMTPRecipientsRefused | smtplib.SMTPResponseException
) -> Undelivered | MailError:
    if isinstance(refusal, smtplib.SMTPRecipientsRefused):
        ((code, text),) = refusal.recipients.values()
        answer = _answer(code, text)
        refused = _ABOUT_THE_RECIPIENT.match(answer) is not None
    else:
        code, answer = refusal.smtp_code, _answer(refusal.smtp_code, refusal.smtp_error)
        refused = code == _TOO_BIG
    if code == _CLOSING:
        return _HungUp(answer)
    if _DAILY_LIMIT.match(answer) or (
        isinstance(refusal, smtplib.SMTPSenderRefused) and not refused
    ):
        return MailError(
            f"{account.smtp.role} at {account.smtp} will not send mail from {account.address} "
            f"({answer}). Check that the address is this account's own, and that the account "
            "has not reached its limit for the day."
        )
    return Undelivered(answer, refused=refused)


def _answer(code: int, text: bytes | str) -> str:
    return f"{code} {failures.said(text)}"
