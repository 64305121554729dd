"""Opening a campaign folder, and starting the campaign if it is new."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from adjudicator.campaign import ledger_backups, order_files
from adjudicator.campaign.campaign import Campaign, Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.settings.config import Config, load_config, parse_config
from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, JudgeError, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json
from adjudicator.ledger import DamagedLedger, Ledger, exclusive
from adjudicator.ledger.history import NOT_BEGUN, Beginning


@contextmanager
def looking(
    folder: Folder, clock: Clock, *, lenient: bool = False, before_begin: bool = False
) -> Iterator[Campaign]:
    """For commands that change nothing. A new campaign is started in a temporary ledger.

    With `lenient`, set-up files that do not load give way to the ledger's last good copy of them.
    Without `before_begin`, a campaign that players are still joining is refused.
    """
    with ExitStack() as stack:
        ledger = campaign = None
        if folder.ledger.exists():
            ledger = stack.enter_context(closing(Ledger(folder.ledger, looking=True)))
            campaign = _current(folder, ledger, clock, lenient=lenient)
        if campaign is None:
            _refuse_if_lost(folder, ledger)
            copy = stack.enter_context(closing(ledger.copy() if ledger else Ledger(None)))
            campaign = _started(folder, copy, clock)
            campaign.provisional = True
        if not before_begin:
            refuse_before_begin(campaign.config)
        yield campaign


def is_inviting(folder: Folder, clock: Clock) -> bool:
    with looking(folder, clock, before_begin=True) as campaign:
        return campaign.config.inviting


def refuse_before_begin(config: Config) -> None:
    if config.inviting:
        raise JudgeError(
            "Players are still joining, so there is no game yet. `adjudicator status` shows who "
            "has joined, and `adjudicator begin` starts the campaign."
        )


@contextmanager
def acting(
    folder: Folder, clock: Clock, *, lenient: bool = False, before_begin: bool = False
) -> Iterator[Campaign]:
    """For commands that change the campaign. One run holds it at a time, and backs it up."""
    from adjudicator.campaign.outgoing import turn_reports

    if not folder.ledger.exists():
        # A rehearsal, so that a wrong file is found before anything is written.
        with looking(folder, clock, before_begin=before_begin) as new, new.rehearsal() as trial:
            order_files.record(trial)
    with exclusive(folder.lock):
        if not folder.ledger.exists():
            folder.move_to_void([folder.backups])
        with closing(Ledger(folder.ledger)) as ledger:
            if (current := _current(folder, ledger, clock, lenient=lenient)) is None:
                _refuse_if_lost(folder, ledger)
                with ledger.transaction():
                    current = _started(folder, ledger, clock)
                    if not current.config.inviting:
                        turn_reports.welcome(current)
            if not before_begin:
                refuse_before_begin(current.config)
            yield current
            ledger_backups.update(current)
            folder.stand_in.unlink(missing_ok=True)


@contextmanager
def for_alerts(folder: Folder, clock: Clock, *, lost: bool) -> Iterator[Campaign | None]:
    """Enough of a campaign to mail the GM from. None if it has not begun."""
    path = folder.stand_in if lost else folder.ledger
    if not (load_config(folder).mail if lost else path.exists()):
        yield None
        return
    with exclusive(folder.lock), closing(Ledger(path)) as ledger:
        campaign = resumed(folder, ledger, clock, lenient=True)
        if campaign is None and lost:
            with ledger.transaction():
                campaign = _started(folder, ledger, clock)
        yield campaign


def _refuse_if_lost(folder: Folder, ledger: Ledger | None) -> None:
    """Called when there is no campaign to resume. Welcomes alone may be of a failed start."""
    if ledger and ledger.history.beginning():
        return
    if any(folder.backups.glob(f"*-{ledger_backups.JOINING}.sqlite")):
        raise DamagedLedger(
            f"{folder.ledger} is missing or empty, but players have been joining.",
            f"{DamagedLedger.WAY_BACK} To start afresh instead, delete state/ledger.sqlite, "
            "state/backups and state/outbox.",
        )
    copies = {
        path.name for place in (folder.reports, folder.outbox) for path in place.glob("[!.]*")
    }
    backed_up = bool(ledger_backups.newest_first(folder))
    if copies - {"welcome"} or (backed_up and (copies or folder.ledger.exists())):
        raise DamagedLedger(
            f"{folder.ledger} is missing or empty, but this campaign has begun.",
            f"{DamagedLedger.WAY_BACK} To start afresh instead, delete state/ledger.sqlite, "
            "state/reports and state/outbox.",
        )


def _current(folder: Folder, ledger: Ledger, clock: Clock, *, lenient: bool) -> Campaign | None:
    """Refuse an old copy of the ledger, from which steps would be played twice."""
    campaign = resumed(folder, ledger, clock, lenient=lenient)
    if campaign and ledger_backups.is_ahead_of_ledger(folder):
        raise DamagedLedger(
            f"{folder.ledger} is older than its last backup, so an old copy has been put back.",
            f"{DamagedLedger.WAY_BACK} If you meant to go back to this copy, run "
            "`adjudicator restore state/ledger.sqlite`.",
        )
    return campaign


def stored_defaults(folder: Folder) -> Json | None:
    """What the files of a campaign under way are read against. None if it has not started."""
    if not folder.ledger.exists():
        return None
    with closing(Ledger(folder.ledger, looking=True)) as ledger:
        beginning = ledger.history.beginning()
    return beginning.defaults if beginning and beginning.ruleset != NOT_BEGUN else None


def _started(folder: Folder, ledger: Ledger, clock: Clock) -> Campaign:
    """A ledger in which players joined keeps its mail and its secret, and has a new first step."""
    config, joining = load_config(folder), ledger.history.beginning()
    drawn = joining.secret if joining else secrets.token_hex(16)
    if config.inviting:
        beginning = Beginning(NOT_BEGUN, drawn, clock(), config.setup.defaults)
    else:
        secret = config.seed or drawn
        beginning = Beginning(config.ruleset_name, secret, clock(), config.setup.defaults)
    campaign = Campaign(folder, config, ledger, beginning, clock)
    state, events = config.ruleset.start(config.setup, campaign.dice(None))
    with ledger.transaction():
        ledger.history.clear()
        ledger.history.begin(beginning, config.texts)
        campaign.advance(state, events)
    return campaign


def resumed(folder: Folder, ledger: Ledger, clock: Clock, *, lenient: bool) -> Campaign | None:
    """None if the ledger holds no campaign, or `begin` has written the files to start one from."""
    beginning = ledger.history.beginning()
    if beginning is None:
        return None
    try:
        return _with_files(folder, ledger, beginning, clock)
    except BadFiles as error:
        if not lenient:
            raise
        files = ledger.history.settings(ledger.history.last_settings())
        config = parse_config(files.__getitem__, beginning.defaults)
        return Campaign(folder, config, ledger, beginning, clock, bad_edits=error.problems)


def _with_files(
    folder: Folder, ledger: Ledger, beginning: Beginning, clock: Clock
) -> Campaign | None:
    if beginning.ruleset == NOT_BEGUN:
        config = load_config(folder)
        return Campaign(folder, config, ledger, beginning, clock) if config.inviting else None
    config = load_config(folder, beginning.defaults)
    if config.inviting:
        message = 'The campaign is under way. Put "begun: true" under "invitation:".'
        raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
    if beginning.ruleset != config.ruleset_name:
        message = f'The campaign is under way. Put back "ruleset: {beginning.ruleset}".'
        raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
    campaign = Campaign(folder, config, ledger, beginning, clock)
    step = campaign.position.step
    if missing := [
        name for name in (step.participants if step else ()) if name not in config.seats
    ]:
        message = (
            f"The campaign is under way, and needs {listed(missing)}. Put back the name as it "
            "was. `seat leave` takes a player out, and `seat replace` gives their seat to another."
        )
        raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
    return campaign
