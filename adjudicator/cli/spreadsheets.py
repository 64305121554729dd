"""`export standings` and `export armies`, as CSV."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from adjudicator.campaign.folder import write
from adjudicator.cli.root import Invocation, export, json_option, print_result


@export.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@json_option
@click.pass_obj
def standings(invocation: Invocation, file: Path | None, as_json: bool) -> None:
    """Print the standings as CSV, or write them to FILE. No secrets."""
    from adjudicator.campaign.gm import spreadsheets

    with invocation.looking() as campaign:
        _write_csv(spreadsheets.standings(campaign), file, as_json)


@export.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@json_option
@click.pass_obj
def armies(invocation: Invocation, file: Path | None, as_json: bool) -> None:
    """Print every army as CSV, or write them to FILE. Secrets included."""
    from adjudicator.campaign.gm import spreadsheets

    with invocation.showing_secrets("export armies") as campaign:
        _write_csv(spreadsheets.armies(campaign), file, as_json)


def _write_csv(rows: Sequence[Mapping[str, str | int]], file: Path | None, as_json: bool) -> None:
    from adjudicator.campaign.gm.spreadsheets import as_csv

    if file:
        # Without the byte-order mark, Excel garbles accents.
        write(file, as_csv(rows).encode("utf-8-sig"))
        click.echo(f"Wrote {file}.")
    else:
        print_result(rows, as_json, lambda rows: as_csv(rows).splitlines())
