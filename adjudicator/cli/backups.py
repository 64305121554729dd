"""`export backup` and `restore`."""

from pathlib import Path

import click

from adjudicator.campaign.folder import Folder
from adjudicator.cli.root import Invocation, export, main


@export.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.pass_obj
def backup(invocation: Invocation, file: Path | None) -> None:
    """Write one FILE from which `restore` brings the whole campaign back."""
    from adjudicator.campaign.gm import backups

    file = file or Path(f"backup-{invocation.clock():%Y-%m-%d-%H%M%S}.zip")
    with invocation.looking() as campaign:
        backups.back_up(campaign, file)
    click.echo(f"Wrote {file}. It holds every secret but the mail password, so keep it private.")


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def restore(file: Path, folder: Path) -> None:
    """Make a new campaign FOLDER from a backup FILE."""
    from adjudicator.campaign.gm import backups

    backups.restore(file, Folder(folder.resolve()))
    click.echo(
        f"The campaign is in {folder}. Run the judge there, and no longer in the old folder."
    )
    click.echo("On a new machine, `doctor` says how to give it the mail password.")
