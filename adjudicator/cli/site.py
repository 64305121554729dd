"""`export site`: write the public website."""

from pathlib import Path

import click

from adjudicator.cli.root import Invocation, export, json_option, print_result


@export.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@json_option
@click.pass_obj
def site(invocation: Invocation, folder: Path | None, as_json: bool) -> None:
    """Write a site of what is public, by default to site/ in the campaign's folder."""
    from adjudicator.campaign.outgoing.site import publish

    with invocation.looking() as campaign:
        result = publish(campaign, folder or invocation.folder.root / "site")
    print_result(result, as_json, lambda made: [f"The site is written. Open {made.index}"])
