"""`enter`: orders that a player gave the GM by other means than mail."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, json_option, main, print_result
from adjudicator.core.names import listed

if TYPE_CHECKING:
    from adjudicator.campaign.mailroom.enter_orders import Entered


@main.command()
@click.argument("name")
@click.argument("file", type=click.File("rb"), default="-")
@json_option
@click.pass_obj
def enter(invocation: Invocation, name: str, file: BinaryIO, as_json: bool) -> None:
    """Enter orders that NAME sent by other means, from FILE or standard input."""
    from adjudicator.campaign.mailroom import enter_orders
    from adjudicator.documents.text import MOST_BYTES

    data = file.read(2 * MOST_BYTES + 4)
    with invocation.acting() as campaign:
        entered = enter_orders.enter(campaign, name, data)
    print_result(entered, as_json, _entered)
    sys.exit(bool(entered.problem_lines))


def _entered(entered: Entered) -> Iterator[str]:
    name = entered.player
    yield f"Entered the orders of {name}." if entered.accepted else f"No order of {name} changed."
    if entered.problem_lines:
        lines = [f"line {line}" for line in dict.fromkeys(entered.problem_lines) if line]
        where = f" ({listed(lines)})" if lines else ""
        yield f"There were problems{where}. The receipt explains them, and the judge awaits {name}."
    if entered.proposals:
        yield f"The judge had to guess, and asks {name} for a yes. You can enter that too."
    if lines := [str(line) for line in dict.fromkeys(entered.unread_lines)]:
        yield f"Words on line {listed(lines[:10])} were not read."
    yield f"The receipt {messages.QUEUED}"
