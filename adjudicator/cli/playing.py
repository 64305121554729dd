"""The commands that move a campaign on."""

import sys
from pathlib import Path

import click

from adjudicator.cli import words
from adjudicator.cli.root import Desk, json_option, main, tell


@main.command()
@click.option("--force", is_flag=True, help="Do not wait for missing orders.")
@json_option
@click.pass_obj
def adjudicate(desk: Desk, force: bool, as_json: bool) -> None:
    """Collect orders, play the step if it is ready, and send the reports."""
    from adjudicator.campaign import adjudicating

    with desk.acting() as campaign:
        result = adjudicating.adjudicate(campaign, force=force)
    tell(result, as_json, words.whole_round)
    sys.exit(bool(result.delivered.stuck))


@main.command()
@json_option
@click.pass_obj
def collect(desk: Desk, as_json: bool) -> None:
    """Take in orders from files and the mailbox, and queue the receipts."""
    from adjudicator.campaign import collecting

    with desk.acting() as campaign:
        tell(collecting.collect(campaign), as_json, words.collected_alone)


@main.command()
@json_option
@click.pass_obj
def deliver(desk: Desk, as_json: bool) -> None:
    """Send whatever is waiting in the outbox."""
    from adjudicator.campaign import delivering

    with desk.acting() as campaign:
        result = delivering.deliver(campaign)
    tell(result, as_json, lambda result: list(words.delivered(result)) or ["Nothing to send."])
    sys.exit(bool(result.stuck))


@main.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
@click.pass_obj
def receive(desk: Desk, files: tuple[Path, ...], as_json: bool) -> None:
    """Take .eml FILES, or one message on standard input, as if they had been mailed."""
    from adjudicator.campaign import collecting

    messages = (path.read_bytes() for path in files) if files else [sys.stdin.buffer.read()]
    with desk.acting() as campaign:
        tell(collecting.receive(campaign, messages), as_json, words.collected_alone)
