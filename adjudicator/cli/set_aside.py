"""`aside`: list, accept and dismiss mail that was set aside."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, echo_lines, json_option, main, print_result
from adjudicator.core.names import listed

if TYPE_CHECKING:
    from adjudicator.campaign.mailroom.set_aside import Pending


@main.group(invoke_without_command=True)
@json_option
@click.pass_context
def aside(ctx: click.Context, as_json: bool) -> None:
    """List mail that was set aside or bounced, and why. No secrets."""
    from adjudicator.campaign.mailroom.set_aside import pending

    if ctx.invoked_subcommand is None:
        with ctx.obj.looking(before_begin=True) as campaign:
            print_result(pending(campaign), as_json, _listed)


@aside.command()
@click.argument("numbers", type=int, nargs=-1, required=True)
@click.option("--as", "name", metavar="NAME", help="Whose it is, if its address does not say.")
@json_option
@click.pass_obj
def accept(
    invocation: Invocation, numbers: tuple[int, ...], name: str | None, as_json: bool
) -> None:
    """Read the messages with these NUMBERS as if their addresses and keys were right."""
    from adjudicator.campaign.mailroom import set_aside

    read = []
    with invocation.acting(before_begin=True) as campaign:
        for number in set_aside.oldest_first(campaign, numbers):
            read.append(mail := set_aside.accept(campaign, number, name))
            if not as_json:
                echo_lines(f"Read message {number} as from {mail.sender}. {mail.reason}")
    result, which = (read, "Each") if numbers[1:] else (read[0], "The")
    print_result(result, as_json, lambda _: [f"{which} answer {messages.QUEUED}"])


def _choice(text: str) -> int | range:
    if text.lower() == "all":
        return range(sys.maxsize)
    if not (found := re.fullmatch(r"(\d{1,18})(?:-(\d{1,18}))?", text)):
        raise click.BadParameter(f'"{text}" is not a number, a range such as 4-9, or "all".')
    return range(int(found[1]), int(found[2]) + 1) if found[2] else int(found[1])


@aside.command()
@click.argument("numbers", type=_choice, nargs=-1)
@click.option("--from", "sender", metavar="SENDER", help="Only those of this address or player.")
@click.pass_obj
def dismiss(invocation: Invocation, numbers: tuple[int | range, ...], sender: str | None) -> None:
    """Take messages off the list, unread: NUMBERS such as 3 5-9, or all. The ledger keeps them."""
    from adjudicator.campaign.mailroom import set_aside

    if not numbers and sender is None:
        raise click.UsageError('Say which: numbers such as 3 5-9, "all", or --from SENDER.')
    with invocation.acting(before_begin=True) as campaign:
        gone = set_aside.dismiss(campaign, numbers, sender)
    which = listed(map(str, gone)) if len(gone) < 10 else f"{len(gone)} messages"
    click.echo(f"Dismissed {which}.")


@aside.command()
@click.pass_obj
def clear(invocation: Invocation) -> None:
    """Take the players' messages to the GM out of `status`. The ledger keeps them."""
    with invocation.acting(before_begin=True) as campaign:
        cleared = campaign.ledger.gm_messages.clear()
    click.echo(f"Messages cleared: {cleared}.")


def _listed(pending: Pending) -> Iterator[str]:
    for mail in pending.set_aside:
        sender = mail.sender or "an unknown sender"
        yield f"{mail.id}: from {sender}, {mail.arrived_at:%d %b %H:%M} UTC. {mail.reason}"
    for mail in pending.bounces:
        yield f"{mail.id}: {mail.sender} bounced, {mail.arrived_at:%d %b %H:%M} UTC. {mail.reason}"
    if pending.set_aside or pending.bounces:
        yield "Settle one with `aside accept N`, `aside accept N --as NAME` or `aside dismiss N`."
        yield "`aside dismiss` also takes a range such as 4-9, `all`, or `--from SENDER`."
    else:
        yield "Nothing is set aside."
