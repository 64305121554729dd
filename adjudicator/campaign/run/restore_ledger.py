"""Go back to a backup of the ledger, keeping the mail that has come since."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from adjudicator.campaign import ledger_backups, order_files
from adjudicator.campaign.campaign import Campaign, Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom import mailbox_poll
from adjudicator.campaign.mailroom.read_mail import read_mail
from adjudicator.campaign.mailroom.senders import read_headers
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.play.decrees import commands_for
from adjudicator.campaign.run.open_campaign import looking, resumed
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles, JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.ledger import DamagedLedger, Ledger, exclusive
from adjudicator.ledger.copies import changes_to, copy_checked, is_corruption
from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.history import Rollback
from adjudicator.ledger.inbox import Fate
from adjudicator.ledger.salvage import Salvage
from adjudicator.mail.account import MailError

_FOR_A_LOST_STEP = "It was written for a step that `restore` has undone."


@frozen
class Restored:
    backup: str
    mail: int
    """Messages that the backup lacked, and that could be saved."""
    undone: list[str]
    """The commands of rulings made since, which the GM may want to give again."""
    replayed: bool
    """The open step's dice had been seen, or may have been."""
    announced: bool
    secret_is_out: bool
    void: str | None
    set_aside: bool
    """Some mail was for a step that is now undone."""


@dataclass
class _Since:
    """What the ledger and the other backups show of the time after the one that is restored."""

    changed: bool
    played: bool
    played_at: datetime | None = None
    last_run: int = 1
    ended: bool = False
    mail: int = 0
    set_aside: bool = False
    decrees: dict[int, Decree] = field(default_factory=dict)


def restore_ledger(folder: Folder, clock: Clock, chosen: Path | None, name: str) -> Restored:
    """By default from the newest sound backup. The ledger is replaced last, and all at once."""
    if chosen is None:
        _refuse_if_sound(folder, clock)
    elif not (folder.root / CAMPAIGN_FILE).exists():
        raise JudgeError(f"There is no campaign here. Name a new folder: restore {name} FOLDER")
    draft = folder.ledger.with_suffix(".restored.sqlite")
    with exclusive(folder.lock):
        kept = ledger_backups.newest_first(folder)
        try:
            source = _copy_first_sound([chosen] if chosen else kept, draft, name)
            with closing(Ledger(draft)) as ledger:
                campaign = resumed(folder, ledger, clock, lenient=False)
                if campaign is None:
                    raise JudgeError(f"{name} holds no campaign that has begun.")
                since = _since(campaign, source, kept)
                attic = folder.move_to_void(_later_files(campaign) if since.played else ())
                if since.changed:
                    _catch_up(campaign, since)
                steps, is_open = ledger.history.last_id(), campaign.position.step is not None
            _put_in_place(folder, draft, attic)
        finally:
            draft.unlink(missing_ok=True)
        later = [path for path in kept if ledger_backups.steps_in(path) >= steps and path != source]
        folder.move_to_void(later, attic)
    return Restored(
        name or folder.relative(source),
        since.mail,
        commands_for(since.decrees.values()),
        replayed=since.played and is_open,
        announced=since.changed and not campaign.config.inviting,
        secret_is_out=since.ended,
        void=folder.relative(attic) if attic.exists() else None,
        set_aside=since.set_aside,
    )


def _refuse_if_sound(folder: Folder, clock: Clock) -> None:
    try:
        with looking(folder, clock, lenient=True, before_begin=True) as campaign:
            campaign.ledger.check()
    except (DamagedLedger, sqlite3.Error) as error:
        if isinstance(error, DamagedLedger) or is_corruption(error):
            return
        raise
    kept = "".join(f"\n  {folder.relative(path)}" for path in ledger_backups.newest_first(folder))
    raise JudgeError(
        "The ledger is sound, so nothing was changed. `rollback` opens a played step again."
        + (f" To go back to a backup all the same, name it:{kept}" if kept else "")
    )


def _copy_first_sound(backups: list[Path], draft: Path, name: str) -> Path:
    for backup in backups:
        with suppress(DamagedLedger):
            copy_checked(backup, draft)
            return backup
    raise JudgeError(
        f"{name} is not a whole backup of a campaign."
        if name
        else "There is no sound backup in state/backups/. If you have one from `export backup`, "
        "name it: `adjudicator restore FILE`."
    )


def _since(campaign: Campaign, source: Path, kept: list[Path]) -> _Since:
    """It stores the mail that it finds. With nothing to go by, it assumes that dice were seen."""
    ledger, steps = campaign.ledger, campaign.ledger.history.last_id()
    played = any(ledger_backups.steps_in(path) > steps for path in kept)
    since, witnessed = _Since(changed=False, played=played), bool(kept)
    with closing(sqlite3.connect(source)) as db:
        decrees = Salvage(db).decrees()
    for path in filter(Path.exists, [*kept, campaign.folder.ledger]):
        with closing(sqlite3.connect(path)) as db, ledger.transaction():
            old = Salvage(db)
            if old.secret() not in (None, campaign.beginning.secret):
                raise JudgeError("That backup is of another campaign. Name a new folder for it.")
            for id_, run, opened_at, is_end in old.steps():
                witnessed, since.last_run = True, max(since.last_run, run)
                if id_ > steps:
                    since.played, since.ended = True, since.ended or is_end
                    since.played_at = min(opened_at, since.played_at or opened_at)
            since.mail += sum(
                ledger.inbox.store(m.raw, m.arrived_at, m.size) for m in old.messages()
            )
            since.decrees |= {n: d for n, d in old.decrees().items() if n > max(decrees, default=0)}
            since.changed |= bool(old.secret()) and changes_to(path) > changes_to(source)
    since.last_run = max(since.last_run, *(record.run for record in ledger.history.all()))
    since.played |= not witnessed
    since.changed |= since.played or bool(since.mail or since.decrees)
    return since


def _later_files(campaign: Campaign) -> Iterator[Path]:
    """The orders of steps that have not opened, and the reports of those not played."""
    folder, record = campaign.folder, campaign.position.record
    if record.turn is None:
        return
    opened = {step.name for step in campaign.ledger.history.all() if step.turn == record.turn}
    for top in folder.orders, folder.reports:
        yield from (path for path in top.glob("[0-9][0-9][0-9]") if int(path.name) > record.turn)
        for path in list(top.glob(f"{record.turn:03}/*")):
            if path.name not in opened and (path.is_dir() or top == folder.reports):
                yield path


def _catch_up(campaign: Campaign, since: _Since) -> None:
    """The files under orders/ show what was last in force, and mail from the server is later."""
    ledger, now = campaign.ledger, campaign.clock()
    record, step = campaign.position.record, campaign.position.step
    _read_mail(campaign, since)
    with suppress(BadFiles):  # The next run names them.
        order_files.record(campaign)
        with suppress(MailError):
            mailbox_poll.poll(campaign)
        _read_mail(campaign, since)
        order_files.refresh(campaign)
    with campaign.changing():
        if since.played and step:
            last = ledger.submissions.last_id()
            ledger.history.reopen(record.id, Rollback(now, "A backup was restored.", False, last))
            ledger.history.skip_to_run(record.id, since.last_run + 1)
            deadline = campaign.config.schedule.deadline(step.asks_for, now)
            ledger.history.set_times(record.id, announced_at=now, deadline=deadline, paused_at=None)
            campaign.reload()
        announce(campaign, "restored", with_form=True, replayed=bool(since.played and step))


def _read_mail(campaign: Campaign, since: _Since) -> None:
    inbox = campaign.ledger.inbox
    for mail in inbox.unread():
        if since.played_at and mail.arrived_at > since.played_at:
            sender = read_headers(campaign, mail.raw).sender
            inbox.settle(mail.id, Fate.SET_ASIDE, sender, _FOR_A_LOST_STEP)
            since.set_aside = True
    read_mail(campaign)


def _put_in_place(folder: Folder, draft: Path, attic: Path) -> None:
    """SQLite would play the old file's journal into the new one."""
    folder.move_to_void([folder.ledger.with_suffix(".sqlite-journal")], attic)
    if folder.ledger.exists():
        (attic / "state").mkdir(parents=True, exist_ok=True)
        shutil.copy(folder.ledger, attic / "state")
    draft.replace(folder.ledger)
