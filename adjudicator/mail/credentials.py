"""What the judge logs in with: a password, or an OAuth token. Neither is ever written down."""

import os
import re
import shutil
import subprocess
from dataclasses import field
from pathlib import Path

from adjudicator.core.frozen import frozen
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.mail.account import TIMEOUT_SECONDS, Account, MailError, Server, command_words

PASSWORD_VARIABLE = "ADJUDICATOR_MAIL_PASSWORD"
KEYCHAIN_SERVICE = "adjudicator"


@frozen
class Credentials:
    user: str
    secret: str = field(repr=False)
    oauth: bool

    def sasl(self) -> tuple[str, bytes] | None:
        """A mechanism and its response, where the libraries' own ASCII-only login will not do."""
        if self.oauth:
            return "XOAUTH2", f"user={self.user}\1auth=Bearer {self.secret}\1\1".encode()
        if not (self.user + self.secret).isascii():
            return "PLAIN", f"\0{self.user}\0{self.secret}".encode()
        return None


def credentials(account: Account, server: Server, folder: Path) -> Credentials:
    command = account.token_command
    secret = _token(command, folder) if command else _password(account.address)
    return Credentials(account.user(server), secret, oauth=bool(command))


def keep_password(address: str, password: str) -> None:
    import keyring

    try:
        keyring.set_password(KEYCHAIN_SERVICE, address, password)
    except Exception:  # Backends let their own errors through, such as Windows' 1312.
        raise MailError(
            "This computer has no keychain that the judge can open. Put the password in the "
            f"environment variable {PASSWORD_VARIABLE} instead."
        ) from None


def _password(address: str) -> str:
    if password := os.environ.get(PASSWORD_VARIABLE):
        return password
    import keyring

    try:
        password = keyring.get_password(KEYCHAIN_SERVICE, address)
    except Exception:  # As in keep_password.
        password = None
    if not password:
        raise MailError(
            f"The judge has no password for {address}. Put it in this computer's keychain with "
            f"`adjudicator password`, or in the environment variable {PASSWORD_VARIABLE}."
        )
    return password


def _token(command: str, folder: Path) -> str:
    name, *arguments = map(os.path.expanduser, command_words(command))
    # which() knows the endings that Windows lets one leave off, and subprocess does not.
    program = shutil.which(name if Path(name).name == name else folder / name)
    if program is None:
        raise _no_token(f"there is no program called {name}")
    try:
        result = subprocess.run(
            [program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise _no_token(f"{name} had not finished after {TIMEOUT_SECONDS} seconds") from None
    except OSError as error:
        raise _no_token(f"{name} could not be started ({error.strerror})") from None
    if result.returncode:
        last_words = result.stderr.strip().rpartition("\n")[2][:200]
        raise _no_token(f"{name} failed ({last_words or f'status {result.returncode}'})")
    if not re.fullmatch(r"[!-~]+", token := result.stdout.strip()):
        raise _no_token(f"{name} must print the access token and nothing else")
    return token


def _no_token(cause: str) -> MailError:
    return MailError(
        f"The judge got no OAuth token: {cause}. Try the token_command of {CAMPAIGN_FILE} by "
        "hand. It may need you to sign in again."
    )
