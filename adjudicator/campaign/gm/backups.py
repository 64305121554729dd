"""Back up a campaign to a zip file, and restore it."""

import io
import os
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder, write
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.ledger.copies import is_sound

MOST_BYTES = 4 * 2**30
MOST_FILES = 200_000


def back_up(campaign: Campaign, file: Path) -> None:
    """Everything but the mail password, which is never in the folder."""
    folder, account = campaign.folder, campaign.config.mail
    if file.exists():
        raise JudgeError(f"{file} is already there. Choose another name.")
    campaign.ledger.check()
    named = [account.ca_file, account.imap.ca_file, account.smtp.ca_file] if account else []
    paths = {folder.root / name for name in ("Makefile", *filter(None, named))}
    paths.update(
        p for top in (folder.ledger.parent, folder.orders, folder.templates) for p in top.rglob("*")
    )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as backup:
        if not campaign.provisional:
            backup.writestr(folder.relative(folder.ledger), campaign.ledger.snapshot())
        for path in sorted(paths):
            inside = path.is_file() and path.resolve().is_relative_to(folder.root)
            if inside and not _is_left_out(path.relative_to(folder.root)):
                backup.write(path, folder.relative(path))
    write(file, archive.getvalue())


def _is_left_out(path: Path) -> bool:
    """The ledger goes in as a snapshot, and its copies not at all."""
    return path.name.startswith(("ledger.", ".ledger.")) or path.suffix in (".sqlite", ".pyc")


@contextmanager
def ledger_in(file: Path) -> Iterator[Path]:
    """The ledger within a backup from `export backup`. Any other file is taken to be one."""
    if file.suffix == ".sqlite" or not zipfile.is_zipfile(file):
        yield file
        return
    with _unpacked(file, None) as unpacked:
        yield unpacked.ledger if unpacked.ledger.exists() else file


def restore(file: Path, folder: Folder) -> None:
    if folder.root.exists() and any(folder.root.iterdir()):
        raise JudgeError(f"{folder.root} has files in it. Name a new folder.")
    folder.root.parent.mkdir(parents=True, exist_ok=True)
    with _unpacked(file, folder.root.parent) as draft:
        for path in filter(Path.is_file, draft.root.rglob("*")):
            with path.open("ab") as stream:
                os.fsync(stream.fileno())
        folder.root.mkdir(exist_ok=True)
        for path in sorted(draft.root.iterdir(), key=lambda path: path == draft.ledger.parent):
            path.rename(folder.root / path.name)


@contextmanager
def _unpacked(file: Path, within: Path | None) -> Iterator[Folder]:
    with tempfile.TemporaryDirectory(dir=within) as draft:
        folder = Folder(Path(draft))
        try:
            _unpack(file, folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise JudgeError(f"{file} is not a whole backup of a campaign ({error}).") from None
        yield folder


def _unpack(file: Path, folder: Folder) -> None:
    with zipfile.ZipFile(file) as backup:
        members = backup.infolist()
        if CAMPAIGN_FILE not in backup.namelist():
            raise zipfile.BadZipFile(f"it has no {CAMPAIGN_FILE}")
        if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_BYTES:
            raise JudgeError(
                f"{file} is over the limit of {MOST_BYTES // 2**30} GB or {MOST_FILES:,} files."
            )
        backup.extractall(folder.root)
    if folder.ledger.exists():
        with closing(sqlite3.connect(folder.ledger)) as ledger:
            if not is_sound(ledger):
                raise zipfile.BadZipFile("its ledger is damaged")
