"""Why a mail server would not serve, and what a GM can do about it."""

import re
import socket
import ssl

from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.mail.account import MailError, Server
from adjudicator.mail.credentials import Credentials

_EXPIRED = (9, 10)  # OpenSSL's codes: not yet valid, and expired.
_OTHER_NAME = (62, 64)  # The host name does not match, and the IP address does not.
_UNKNOWN_ISSUER = (2, 7, 18, 19, 20, 21)  # No trusted authority signed it.

_MICROSOFT = re.compile(r"(^|\.)(outlook|office365|hotmail|live)\.com\.?$", re.I)


def unreachable(server: Server, error: BaseException) -> MailError:
    """For a failure before the connection was secure."""
    where, line = f"{server.role} at {server}", _line(server)
    ports = server.usual_ports
    pairs = f"Port {ports['tls']} usually goes with tls, and {ports['starttls']} with starttls."
    match error:
        case ssl.SSLCertVerificationError():
            text = f"{where} showed a certificate that {_certificate_fault(server, error)}"
        case socket.gaierror():
            text = (
                f"No server called {server.host} could be found. Check that this computer is "
                f"online, and the spelling of the host in {line}."
            )
        case ConnectionRefusedError():
            text = f"{where} refused the connection. Check the port in {line}. {pairs}"
        case ssl.SSLError() if server.secured_by == "tls" and not _cut_off(error):
            text = f'{where} does not begin with TLS. Try "security: starttls" in {line}. {pairs}'
            text += _if_plain(server)
        case _ if timed_out(error):
            text = (
                f"{where} did not answer. Check that this computer is online, and the port and "
                f"security in {line}: a port that expects tls is silent to starttls. {pairs}"
            )
        case _:
            text = (
                f"{where} could not be reached ({said(error)}). Try again later. If it goes on, "
                f"check the port and security in {line}. {pairs}"
            )
    return MailError(text)


def no_starttls(server: Server) -> MailError:
    return MailError(
        f"{server.role} at {server} does not offer STARTTLS, so the password was not sent. "
        f'Try "port: {server.usual_ports["tls"]}" with "security: tls" in {_line(server)}.'
        + _if_plain(server)
    )


def _if_plain(server: Server) -> str:
    advice = ' If this server on your own computer has no TLS at all, write "security: none".'
    return advice if server.is_local else ""


def unwelcome(server: Server, answer: str) -> MailError:
    """For a server that was reached, and refused the judge before any login."""
    return MailError(
        f"{server.role} at {server} would not talk to the judge ({answer}). Try again later. "
        "If it goes on, show that answer to whoever runs the server."
    )


def turned_away(server: Server, login: Credentials, answer: str) -> MailError:
    """For a login that was refused."""
    answer = answer.replace(login.secret, "...")
    what = "OAuth token" if login.oauth else "password"
    return MailError(
        f"{server.role} at {server} refused the {what} for {login.user} ({answer}). "
        + _login_advice(server, login, answer.lower())
    )


def interrupted(server: Server, error: BaseException) -> MailError:
    """For a failure once the connection was made."""
    if "authenticated but not connected" in said(error):
        return MailError(
            f"{server.role} at {server} let the judge in and then showed it no mail. Microsoft "
            "does this when IMAP is switched off for the mailbox, or the token is for another."
        )
    return MailError(
        f"{server.role} at {server} broke off ({said(error)}). Nothing is lost. Try again later."
    )


def timed_out(error: BaseException) -> bool:
    # smtplib reports a timeout as a disconnection.
    return isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError)


def said(answer: BaseException | bytes | str) -> str:
    """A server's or a library's words on one short line."""
    if isinstance(answer, OSError) and answer.strerror:
        answer = answer.strerror
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
    text = re.sub(r"""\[?\bb(['"])(.*)\1\]?""", r"\2", text)  # imaplib quotes bytes as they are.
    return " ".join(text.split())[:300].rstrip(".")


def _line(server: Server) -> str:
    return f"the {server.protocol} line of {CAMPAIGN_FILE}"


def _cut_off(error: ssl.SSLError) -> bool:
    return isinstance(error, ssl.SSLEOFError | ssl.SSLZeroReturnError | ssl.SSLSyscallError)


def _certificate_fault(server: Server, error: ssl.SSLCertVerificationError) -> str:
    if error.verify_code in _EXPIRED:
        return "is out of date. Check this computer's clock, and then tell the provider."
    if error.verify_code in _OTHER_NAME:
        return (
            f"is not for {server.host}. Give the host exactly as the provider does, "
            f"in {_line(server)}."
        )
    reason = error.verify_message
    if error.verify_code not in _UNKNOWN_ISSUER:
        return (
            f"is not acceptable ({reason}). Whoever runs the server must make it, or its "
            "authority's certificate, again without that fault."
        )
    return (
        f"this computer does not trust ({reason}). If the server is the club's own, ca_file under "
        f"mail: in {CAMPAIGN_FILE} must name its authority's certificate. If not, try another "
        "network. "
        'On a Mac, run "Install Certificates" in Python\'s folder first.'
    )


def _login_advice(server: Server, login: Credentials, answer: str) -> str:
    if re.search(r"\[unavailable\]|\[inuse\]|\[limit\]|^4\d\d", answer):
        return "The server says that the trouble is its own. Try again later."
    if "smtpclientauthentication is disabled" in answer:
        return 'Ask whoever runs the account to switch on "Authenticated SMTP" for this mailbox.'
    if login.oauth:
        return (
            "Sign in again with the program that token_command names, and check that it asks "
            f"for {server.protocol.upper()} access to this mailbox."
        )
    if _MICROSOFT.search(server.host) or re.search(r"basic ?auth|logindisabled", answer):
        return (
            "This provider wants OAuth instead of a password. Add a token_command under mail: "
            f"in {CAMPAIGN_FILE}, or give the campaign a mailbox elsewhere."
        )
    if re.search(r"app(lication)?[- ](specific )?password", answer):
        return (
            "This provider wants an app password, not the one that you sign in with. Make one in "
            "the account's security settings, and give it to `adjudicator password`."
        )
    return (
        f"Check the password, and the user in {_line(server)}. Gmail, Fastmail, iCloud and "
        "Yahoo want an app password, not the one that you sign in with."
    )
