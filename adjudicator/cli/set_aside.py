"""The commands for mail that needs the GM's hand."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

from adjudicator.cli.root import Invocation, json_option, main, tell
from adjudicator.core.names import listed

if TYPE_CHECKING:
    from adjudicator.campaign.mailroom.set_aside import Entered, Pending

_NEXT = "goes out with the next `deliver` or `adjudicate`."


@main.group(invoke_without_command=True)
@json_option
@click.pass_context
def aside(ctx: click.Context, as_json: bool) -> None:
    """List mail that was set aside or bounced, and why. No secrets."""
    from adjudicator.campaign.mailroom.set_aside import postbag

    if ctx.invoked_subcommand is None:
        with ctx.obj.looking() as campaign:
            tell(postbag(campaign), as_json, _listed)


@aside.command()
@click.argument("number", type=int)
@click.option("--as", "name", metavar="NAME", help="Whose it is, if its address does not say.")
@json_option
@click.pass_obj
def accept(invocation: Invocation, number: int, name: str | None, as_json: bool) -> None:
    """Read message NUMBER as if its address and key were right."""
    from adjudicator.campaign.mailroom import set_aside

    with invocation.acting() as campaign:
        mail = set_aside.accept(campaign, number, name)
    words = [f"Read message {number} as from {mail.sender}. {mail.reason}", f"The answer {_NEXT}"]
    tell(mail, as_json, lambda _: words)


@aside.command()
@click.argument("numbers", type=int, nargs=-1, required=True)
@click.pass_obj
def dismiss(invocation: Invocation, numbers: tuple[int, ...]) -> None:
    """Take messages off the list, unread. The ledger keeps them."""
    from adjudicator.campaign.mailroom import set_aside

    with invocation.acting() as campaign, campaign.ledger.transaction():
        for number in dict.fromkeys(numbers):
            set_aside.dismiss(campaign, number)
    click.echo(f"Dismissed {listed(map(str, numbers))}.")


@main.command()
@click.argument("name")
@click.argument("file", type=click.File("rb"), default="-")
@json_option
@click.pass_obj
def enter(invocation: Invocation, name: str, file: BinaryIO, as_json: bool) -> None:
    """Enter orders that NAME sent by other means, from FILE or standard input."""
    from adjudicator.campaign.mailroom import set_aside
    from adjudicator.documents.text import MOST_BYTES

    data = file.read(2 * MOST_BYTES + 4)
    with invocation.acting() as campaign:
        entered = set_aside.enter(campaign, name, data)
    tell(entered, as_json, _entered)
    sys.exit(bool(entered.problem_lines))


def _listed(bag: Pending) -> Iterator[str]:
    for mail in bag.set_aside:
        sender = mail.sender or "an unknown sender"
        yield f"{mail.id}: from {sender}, {mail.arrived_at:%d %b %H:%M} UTC. {mail.reason}"
    for mail in bag.bounces:
        yield f"{mail.id}: {mail.sender} bounced, {mail.arrived_at:%d %b %H:%M} UTC. {mail.reason}"
    if bag.set_aside or bag.bounces:
        yield "Settle one with `aside accept N`, `aside accept N --as NAME` or `aside dismiss N`."
    else:
        yield "Nothing is set aside."


def _entered(entered: Entered) -> Iterator[str]:
    name = entered.player
    yield f"Entered the orders of {name}." if entered.accepted else f"No order of {name} changed."
    if entered.problem_lines:
        lines = [f"line {line}" for line in dict.fromkeys(entered.problem_lines) if line]
        where = f" ({listed(lines)})" if lines else ""
        yield f"There were problems{where}. The receipt explains them, and the judge awaits {name}."
    yield f"The receipt {_NEXT}"
