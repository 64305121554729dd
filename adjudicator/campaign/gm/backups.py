"""Back up a campaign to a zip file, and restore it."""

import io
import tempfile
import zipfile
import zlib
from pathlib import Path

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder, write
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE

MOST_BYTES = 4 * 2**30
MOST_FILES = 200_000


def back_up(campaign: Campaign, file: Path) -> None:
    """Everything but the mail password, which is never in the folder."""
    folder, account = campaign.folder, campaign.config.mail
    if file.exists():
        raise JudgeError(f"{file} is already there. Choose another name.")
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
            if inside and not path.name.startswith("ledger.") and "__pycache__" not in path.parts:
                backup.write(path, folder.relative(path))
    write(file, archive.getvalue())


def restore(file: Path, folder: Folder) -> None:
    if folder.root.exists() and any(folder.root.iterdir()):
        raise JudgeError(f"{folder.root} has files in it. Name a new folder.")
    folder.root.parent.mkdir(parents=True, exist_ok=True)
    try:
        with (
            zipfile.ZipFile(file) as backup,
            tempfile.TemporaryDirectory(dir=folder.root.parent) as draft,
        ):
            members = backup.infolist()
            if CAMPAIGN_FILE not in backup.namelist():
                raise zipfile.BadZipFile(f"it has no {CAMPAIGN_FILE}")
            if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_BYTES:
                raise JudgeError(
                    f"{file} is over the limit of {MOST_BYTES // 2**30} GB or {MOST_FILES:,} files."
                )
            backup.extractall(draft)
            folder.root.mkdir(exist_ok=True)
            for path in Path(draft).iterdir():
                path.rename(folder.root / path.name)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise JudgeError(f"{file} is not a whole backup of a campaign ({error}).") from None
