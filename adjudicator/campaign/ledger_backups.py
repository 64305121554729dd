"""The judge's own backups of the ledger: each of the last few steps, as a run last left it.

No report leaves before a backup holds its step, so the names in `state/backups/` show whose dice
have been seen, even when nothing else can be read. SQLite's change counter says whether the ledger
is newer or older than its backup. A copy passes if SQLite's integrity check does and no long value
has a blank page, which that check misses.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder
from adjudicator.core.names import slug
from adjudicator.ledger.copies import changes_to, copy_checked, is_sound

KEPT = 3
JOINING = "joining"
"""In place of a step, in the name of the backup from before `begin`."""


def newest_first(folder: Folder) -> list[Path]:
    found = folder.backups.glob("[0-9][0-9][0-9][0-9]-*.sqlite")
    return sorted(found, key=lambda path: (steps_in(path), changes_to(path)), reverse=True)


def steps_in(backup: Path) -> int:
    """How many steps had opened. Its name says so even if it cannot be read."""
    return int(backup.name.partition("-")[0])


def is_ahead_of_ledger(folder: Folder) -> bool:
    """Whether the last backup is sound, and has changes that the ledger lacks."""
    for backup in newest_first(folder)[:1]:
        if changes_to(backup) > changes_to(folder.ledger):
            with closing(sqlite3.connect(backup)) as db:
                return is_sound(db)
    return False


def update(campaign: Campaign) -> None:
    """Back up the ledger if it has changed. Raises DamagedLedger, and then replaces no backup."""
    ledger, kept = campaign.ledger, newest_first(campaign.folder)
    if ledger.path is None or (kept and changes_to(kept[0]) == changes_to(ledger.path)):
        return
    record, steps = campaign.position.record, ledger.history.last_id()
    title = f"turn-{record.turn}-{slug(record.name)}" if record.name else "end"
    title = JOINING if campaign.config.inviting else title
    target = campaign.folder.backups / f"{steps:04}-{title}.sqlite"
    copy_checked(ledger.path, target)
    earlier = [path for path in kept if steps_in(path) < steps][: KEPT - 1]
    for path in set(kept) - {target, *earlier}:
        path.unlink()


def cover_last_step(campaign: Campaign) -> None:
    """No report leaves before a backup has its step, so `restore` knows whose dice were seen."""
    kept = newest_first(campaign.folder)
    if not kept or steps_in(kept[0]) < campaign.ledger.history.last_id():
        update(campaign)
