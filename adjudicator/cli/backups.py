"""`export backup` and `restore`."""

from contextlib import nullcontext
from pathlib import Path

import click

from adjudicator.campaign.folder import Folder
from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, echo_lines, export, main


@export.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.pass_obj
def backup(invocation: Invocation, file: Path | None) -> None:
    """Write one FILE from which `restore` brings the whole campaign back."""
    from adjudicator.campaign.gm import backups

    file = file or Path(f"backup-{invocation.clock():%Y-%m-%d-%H%M%S}.zip")
    with invocation.looking(before_begin=True) as campaign:
        backups.back_up(campaign, file)
    click.echo(f"Wrote {file}. It holds every secret but the mail password, so keep it private.")


@main.command()
@click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), required=False)
@click.pass_obj
def restore(invocation: Invocation, file: Path | None, folder: Path | None) -> None:
    """Go back to a backup, or make a new campaign FOLDER from one.

    With no FILE, a lost or damaged ledger is replaced by the judge's last sound backup.
    """
    from adjudicator.campaign.gm import backups
    from adjudicator.campaign.run.restore_ledger import restore_ledger

    if file is None or folder is None:
        with backups.ledger_in(file) if file else nullcontext() as ledger:
            result = restore_ledger(invocation.folder, invocation.clock, ledger, str(file or ""))
        echo_lines(*messages.restored(result))
        with invocation.sending_letters(before_begin=True):
            return
    backups.restore(file, Folder(folder.resolve()))
    click.echo(
        f"The campaign is in {folder}. Run the judge there, and no longer in the old folder."
    )
    click.echo("On a new machine, `doctor` says how to give it the mail password.")
