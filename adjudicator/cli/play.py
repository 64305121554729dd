"""The commands that run a campaign: adjudicate, collect, deliver, receive and serve."""

import math
import queue
import signal
import sys
from contextlib import suppress
from pathlib import Path

import click

from adjudicator.cli import messages
from adjudicator.cli.root import (
    Invocation,
    blockers_on_failure,
    echo_lines,
    error_message,
    json_option,
    main,
    print_result,
)


@main.command()
@click.option("--force", is_flag=True, help="Do not wait for missing orders.")
@json_option
@click.pass_obj
def adjudicate(invocation: Invocation, force: bool, as_json: bool) -> None:
    """Collect orders, play the step if it is ready, and send the reports."""
    from adjudicator.campaign.run import adjudicate

    with blockers_on_failure(as_json):
        result = adjudicate.run_round(invocation.folder, invocation.clock, force=force)
    print_result(result, as_json, messages.adjudicated)
    sys.exit(bool(result.delivered.stuck))


@main.command()
@json_option
@click.pass_obj
def collect(invocation: Invocation, as_json: bool) -> None:
    """Take in orders from files and the mailbox, and queue the receipts."""
    from adjudicator.campaign.run import collect

    with invocation.acting(lenient=True, before_begin=True) as campaign:
        print_result(collect.collect(campaign), as_json, messages.collected_or_nothing)


@main.command()
@json_option
@click.pass_obj
def deliver(invocation: Invocation, as_json: bool) -> None:
    """Send whatever is waiting in the outbox."""
    from adjudicator.campaign.mailroom import delivery

    with invocation.acting(before_begin=True) as campaign:
        result = delivery.deliver(campaign)
    print_result(
        result, as_json, lambda result: list(messages.delivered(result)) or ["Nothing to send."]
    )
    sys.exit(bool(result.stuck))


@main.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
@click.pass_obj
def receive(invocation: Invocation, files: tuple[Path, ...], as_json: bool) -> None:
    """Take .eml FILES, or one message on standard input, as if they had been mailed."""
    from adjudicator.campaign.run import collect

    mail = (path.read_bytes() for path in files) if files else [sys.stdin.buffer.read()]
    with invocation.acting(lenient=True, before_begin=True) as campaign:
        print_result(collect.receive(campaign, mail), as_json, messages.collected_or_nothing)


@main.command()
@click.option(
    "--every",
    type=click.FloatRange(0.05, 86_400),
    default=120,
    metavar="SECONDS",
    help="The time between looks at the mailbox.",
    show_default=True,
)
@click.pass_obj
def serve(invocation: Invocation, every: float) -> None:
    """Run `adjudicate` again and again, until Ctrl-C."""
    from adjudicator.campaign.run import serve

    stopping: queue.SimpleQueue[int] = queue.SimpleQueue()

    def stop_within(seconds: float) -> bool:
        # In short naps, since Windows cannot interrupt a long one.
        for _ in range(naps := math.ceil(seconds)):
            with suppress(queue.Empty):
                return bool(stopping.get(timeout=seconds / naps))
        return False

    with invocation.looking(lenient=True, before_begin=True) as campaign:
        echo_lines(f"Serving {campaign.config.name}. Press Ctrl-C to stop.")
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda number, _: stopping.put(number))
    said: list[str] = []
    for result in serve.serve(invocation.folder, invocation.clock, every, stop_within):
        if isinstance(result, serve.FailedRound):
            lines = [f"{error_message(result.error)} Trying again in {result.retry_in:g} seconds."]
        else:
            lines = list(messages.round_activity(result))
        if lines != said:
            for line in lines:
                echo_lines(f"{invocation.clock():%Y-%m-%d %H:%M} UTC  {line}")
        said = lines
    click.echo("Stopped.")
