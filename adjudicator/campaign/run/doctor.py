"""Check the folder, the disk and the mail servers. It changes nothing, and shows no secrets."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import timedelta
from enum import StrEnum

from adjudicator.campaign.blockers import DEAD_ENDS, ERRORS, FORESEEN, Blocker, Kind, blockers_of
from adjudicator.campaign.campaign import Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run.open_campaign import looking, stored_defaults
from adjudicator.campaign.run.step_check import checked_status
from adjudicator.campaign.settings.config import Config, load_config
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.mail.account import Account, MailError
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.imap import INBOX, Mailbox, open_mailbox
from adjudicator.mail.probe import round_trip
from adjudicator.mail.smtp import Send, Undelivered, open_smtp

LEAST_FREE_MB = 100
MOST_DRIFT = timedelta(minutes=5)


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


@frozen
class Finding:
    check: str
    verdict: Verdict
    message: str
    blockers: Sequence[Blocker] = ()


@frozen
class Diagnosis:
    healthy: bool
    findings: list[Finding]
    blockers: list[Blocker]


def examine(folder: Folder, clock: Clock, patience: float) -> Iterator[Finding]:
    """`patience` is how many seconds to wait for the test message."""
    yield from _campaign(folder, clock)
    stored = None
    with suppress(JudgeError, sqlite3.Error):  # Those have just been reported.
        stored = stored_defaults(folder)
    try:
        config = load_config(folder, stored)
    except JudgeError:
        return
    yield _disk(folder)
    if config.mail is None:
        message = (
            f"{CAMPAIGN_FILE} has no mail: section, so no mail is fetched, and letters are "
            f"written to {folder.relative(folder.outbox)}/."
        )
        yield Finding("mail", Verdict.WARNING, message)
        return
    yield from _secrets(config, config.mail)
    yield from _servers(config.mail, folder, clock, patience)


def _campaign(folder: Folder, clock: Clock) -> Iterator[Finding]:
    """The mailbox is left out, since it is about to be tried."""
    try:
        status = checked_status(folder, clock)
    except FORESEEN as error:
        blockers = blockers_of(error)
        message = str(error) if isinstance(error, JudgeError) else str(blockers[0])
        yield Finding("files", Verdict.FAILED, message, blockers)
        return
    if errors := [blocker for blocker in status.blockers if blocker.kind in ERRORS]:
        yield Finding("files", Verdict.FAILED, "\n".join(map(str, errors)), errors)
    else:
        stage = "has started" if status.started else "is ready to start"
        stage = "is ready for players to join" if status.invitation else stage
        yield Finding("files", Verdict.OK, f"{status.campaign} {stage}.")
    yield from (Finding("files", Verdict.WARNING, warning) for warning in status.warnings)
    if status.started and status.open:
        yield from _people(folder, clock)
        waits = [b for b in status.blockers if b.kind not in {*ERRORS, Kind.MAILBOX}]
        verdict = Verdict.WARNING if any(b.kind in DEAD_ENDS for b in waits) else Verdict.OK
        if waits or not errors:
            message = "\n".join(map(str, waits)) or "It is ready to be played."
            yield Finding("step", verdict, f"Turn {status.open.turn} is open. {message}", waits)


def _people(folder: Folder, clock: Clock) -> Iterator[Finding]:
    with looking(folder, clock, lenient=True) as campaign:
        is_old = next(campaign.ledger.history.all()).release == "0.1.0"
        if is_old and not any(seat.person for seat in campaign.config.seats.values()):
            message = (
                "This campaign began in a release that kept people's names only as comments. So "
                'that the judge knows who "Dave" is, add a line such as "player: Dave Moss" under '
                f"each name in {CAMPAIGN_FILE}."
            )
            yield Finding("people", Verdict.WARNING, message)


def _disk(folder: Folder) -> Finding:
    state = folder.ledger.parent
    try:
        with tempfile.TemporaryFile(dir=state, buffering=0) as trial:
            trial.write(b"trial")
    except OSError as error:
        message = (
            f"Nothing can be written in {state} ({error.strerror}). Make room on the disk, "
            "or move the campaign to a folder of your own."
        )
        return Finding("disk", Verdict.FAILED, message)
    if (free := shutil.disk_usage(state).free // 2**20) < LEAST_FREE_MB:
        return Finding("disk", Verdict.WARNING, f"Only {free} MB is free. Make room on the disk.")
    return Finding("disk", Verdict.OK, "The folder can be written to, and the disk has room.")


def _secrets(config: Config, account: Account) -> Iterator[Finding]:
    own = {mailbox_of(account.address), mailbox_of(account.user(account.imap))}
    for seat in config.seats.values():
        if shared := [address for address in seat.addresses if mailbox_of(address) in own]:
            message = (
                f"{shared[0]} ({seat.name}) is the judge's own mailbox, which holds everyone's "
                "orders. Give the campaign a mailbox that is nobody else's."
            )
            yield Finding("address", Verdict.FAILED if seat.playing else Verdict.WARNING, message)
    if config.seed:
        message = (
            f"{CAMPAIGN_FILE} has a seed: line, and whoever knows it can foresee the dice. "
            "Delete it before the campaign starts."
        )
        yield Finding("dice", Verdict.WARNING, message)


def _servers(account: Account, folder: Folder, clock: Clock, patience: float) -> Iterator[Finding]:
    closed: dict[str, str] = {}
    try:
        with open_mailbox(account, folder.root) as mailbox:
            folders = [name for name, _ in mailbox.open_each(closed)]
    except MailError as error:
        incoming = Finding("imap", Verdict.FAILED, str(error))
    else:
        read = " and ".join(reversed(folders))
        incoming = Finding("imap", Verdict.OK, f"Logged in to {account.imap}, and opened {read}.")
    yield incoming
    yield from (Finding("junk", Verdict.WARNING, warning) for warning in closed.values())
    with ExitStack() as stack:
        try:
            send = stack.enter_context(open_smtp(account, folder.root))
        except MailError as error:
            yield Finding("smtp", Verdict.FAILED, str(error))
            return
        yield Finding("smtp", Verdict.OK, f"{account.smtp} is ready to take mail.")
        if incoming.verdict is not Verdict.OK:
            return
        try:
            with open_mailbox(account, folder.root) as mailbox:
                yield from _test_message(mailbox, send, account.address, clock, patience)
        except Undelivered as refusal:
            message = f"A test message to {account.address} was not taken. The server answered: "
            yield Finding("round trip", Verdict.FAILED, f"{message}{refusal} Check the address.")
        except MailError as error:
            yield Finding("round trip", Verdict.FAILED, str(error))


def _test_message(
    mailbox: Mailbox, send: Send, address: str, clock: Clock, patience: float
) -> Iterator[Finding]:
    sent_at = clock()
    landing = round_trip(mailbox, send, address, sent_at, patience)
    if landing is None:
        message = (
            f"A test message to {address} left, and had not arrived after {patience:g} seconds. "
            "Check that the address belongs to this mailbox, and that no filter files mail away. "
            "If mail is only slow, try again with --wait 300."
        )
        yield Finding("round trip", Verdict.FAILED, message)
        return
    if landing.folder == INBOX:
        yield Finding("round trip", Verdict.OK, f"A test message to {address} left and arrived.")
    else:
        message = (
            f"A test message arrived in {landing.folder}. The judge looks there, but its letters "
            f"may go to the players' junk too. Ask them to add {address} to their contacts."
        )
        yield Finding("round trip", Verdict.WARNING, message)
    if (drift := max(sent_at - landing.arrived_at, landing.arrived_at - clock())) > MOST_DRIFT:
        message = (
            f"This computer's clock is {drift // timedelta(minutes=1)} minutes out from the "
            "mailbox's, so a deadline would fall at the wrong time. Set the clock and time zone."
        )
        yield Finding("clock", Verdict.WARNING, message)
