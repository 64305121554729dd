"""Can the open step be played? `status` and `doctor` find out by rehearsing `adjudicate`.

Each wait and each error becomes a `Blocker`, with a cause and a remedy. Whatever the GM must hear
of goes through `gm_alerts.tell_once`. With the ledger lost, a stand-in ledger holds that letter.
"""

from dataclasses import replace

from adjudicator.campaign import order_files
from adjudicator.campaign.blockers import FORESEEN, Blocker, blockers_of, unread_mailbox
from adjudicator.campaign.campaign import Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom import gm_alerts
from adjudicator.campaign.run import collect
from adjudicator.campaign.run.open_campaign import looking
from adjudicator.campaign.status import Status, status


def checked_status(folder: Folder, clock: Clock) -> Status:
    """It changes nothing, and asks no server. Raises if there is no campaign to describe."""
    with looking(folder, clock, lenient=True, before_begin=True) as campaign:
        if campaign.provisional and not campaign.config.inviting:
            order_files.record(campaign)
            return status(campaign)
        campaign.ledger.check()
        result, errors = status(campaign), list[Blocker]()
        with campaign.rehearsal() as trial:
            try:
                warnings = collect.receive(trial, ()).ignored
                ahead = status(trial)
                result = replace(
                    result, open=ahead.open, blockers=ahead.blockers, warnings=warnings
                )
                if any(folder.templates.rglob("*.*")):  # Only rendering shows that they work.
                    from adjudicator.campaign.run.adjudicate import move_on

                    move_on(trial, clock())
            except FORESEEN as error:
                errors = blockers_of(error)
        outages = campaign.ledger.gm_alerts.standing(gm_alerts.MAILBOX.title)
    errors += [unread_mailbox(outage.text) for outage in outages.values()]
    step = replace(result.open, ready=False) if result.open and errors else result.open
    return replace(result, open=step, blockers=[*errors, *result.blockers])
