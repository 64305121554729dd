"""Opening a campaign folder, and starting the campaign if it is new."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign, Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.settings.config import load_config
from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json
from adjudicator.ledger import Ledger, exclusive
from adjudicator.ledger.history import Beginning


@contextmanager
def looking(folder: Folder, clock: Clock) -> Iterator[Campaign]:
    """For commands that change nothing. A new campaign is started in memory."""
    if folder.ledger.exists():
        with closing(Ledger(folder.ledger, looking=True)) as ledger:
            if campaign := _resumed(folder, ledger, clock):
                yield campaign
                return
    with closing(Ledger(None)) as ledger:
        campaign = _started(folder, ledger, clock)
        campaign.provisional = True
        yield campaign


@contextmanager
def acting(folder: Folder, clock: Clock) -> Iterator[Campaign]:
    """For commands that change the campaign. One run holds it at a time."""
    from adjudicator.campaign.outgoing import turn_reports

    if not folder.ledger.exists():
        # A rehearsal, so that a wrong file is found before anything is written.
        with closing(Ledger(None)) as ledger:
            order_files.record(_started(folder, ledger, clock))
    with exclusive(folder.lock), closing(Ledger(folder.ledger)) as ledger:
        campaign = _resumed(folder, ledger, clock)
        if campaign is None:
            with ledger.transaction():
                campaign = _started(folder, ledger, clock)
                turn_reports.welcome(campaign)
        yield campaign


def stored_defaults(folder: Folder) -> Json | None:
    """What the files of a campaign under way are read against. None if it has not started."""
    if not folder.ledger.exists():
        return None
    with closing(Ledger(folder.ledger, looking=True)) as ledger:
        beginning = ledger.history.beginning()
    return beginning.defaults if beginning else None


def _started(folder: Folder, ledger: Ledger, clock: Clock) -> Campaign:
    config = load_config(folder)
    secret = config.seed or secrets.token_hex(16)
    beginning = Beginning(config.ruleset_name, secret, clock(), config.setup.defaults)
    campaign = Campaign(folder, config, ledger, beginning, clock)
    state, events = config.ruleset.start(config.setup, campaign.dice(None))
    ledger.history.begin(beginning, config.texts)
    campaign.advance(state, events)
    return campaign


def _resumed(folder: Folder, ledger: Ledger, clock: Clock) -> Campaign | None:
    beginning = ledger.history.beginning()
    if beginning is None:
        return None
    config = load_config(folder, beginning.defaults)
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
