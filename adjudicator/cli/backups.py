"""Backups and spreadsheets."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from adjudicator.campaign.folder import Folder, write
from adjudicator.cli.root import Invocation, export, json_option, main, tell

_new_file = click.Path(dir_okay=False, path_type=Path)


@export.command()
@click.argument("file", type=_new_file, required=False)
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


@export.command()
@click.argument("file", type=_new_file, required=False)
@json_option
@click.pass_obj
def standings(invocation: Invocation, file: Path | None, as_json: bool) -> None:
    """Print the standings as CSV, or write them to FILE. No secrets."""
    from adjudicator.campaign.gm import spreadsheets

    with invocation.looking() as campaign:
        _put(spreadsheets.standings(campaign), file, as_json)


@export.command()
@click.argument("file", type=_new_file, required=False)
@json_option
@click.pass_obj
def armies(invocation: Invocation, file: Path | None, as_json: bool) -> None:
    """Print every army as CSV, or write them to FILE. Secrets included."""
    from adjudicator.campaign.gm import spreadsheets

    with invocation.prying("export armies") as campaign:
        _put(spreadsheets.armies(campaign), file, as_json)


def _put(rows: Sequence[Mapping[str, str | int]], file: Path | None, as_json: bool) -> None:
    from adjudicator.campaign.gm.spreadsheets import as_csv

    if file:
        # Without the byte-order mark, Excel garbles accents.
        write(file, as_csv(rows).encode("utf-8-sig"))
        click.echo(f"Wrote {file}.")
    else:
        tell(rows, as_json, lambda rows: as_csv(rows).splitlines())
