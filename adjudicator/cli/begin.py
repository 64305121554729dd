"""`begin`: start a campaign for those who have joined by mail."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, echo_lines, json_option, main, print_result, should_ask
from adjudicator.core.problems import JudgeError

if TYPE_CHECKING:
    from adjudicator.campaign.run.begin import StartingPlayer


@main.command()
@click.option(
    "--without-list",
    "without_lists",
    metavar="PLAYER",
    multiple=True,
    help="Give this player the usual army, and not their list.",
)
@click.option("--ask/--no-ask", default=None, help="Ask before starting. On a terminal it does.")
@json_option
@click.pass_obj
def begin(
    invocation: Invocation, without_lists: tuple[str, ...], ask: bool | None, as_json: bool
) -> None:
    """Draw the map for those who have joined, and send their welcomes."""
    from adjudicator.campaign.mailroom.delivery import deliver
    from adjudicator.campaign.run import adjudicate, collect
    from adjudicator.campaign.run.begin import plan, write_files
    from adjudicator.campaign.run.open_campaign import is_inviting

    if not is_inviting(invocation.folder, invocation.clock):
        raise JudgeError(
            "Nobody is waiting to begin. `adjudicate` starts a campaign whose players are listed "
            "in state/campaign.yaml, and `seat join` adds a player to one that is under way."
        )
    with invocation.acting(before_begin=True) as campaign:
        mail = collect.collect(campaign)
        echo_lines(*messages.collected(mail), *messages.delivered(deliver(campaign)), err=as_json)
        opening = plan(campaign, without_lists)
        echo_lines(*(line for one in opening.players for line in _player_lines(one)), err=as_json)
        if any(one.army_list for one in opening.players):
            hint = "A list sets its own prices. `begin --without-list PLAYER` leaves one out."
            echo_lines(hint, err=as_json)
        if aside := campaign.ledger.inbox.set_aside():
            hint = "`aside accept N` lets a sender in, or makes their change."
            echo_lines(*messages.set_aside(aside), hint, err=as_json)
        if should_ask(ask) and not click.confirm("Begin with these players?", err=True):
            echo_lines("The campaign has not begun, and players may still join.", err=True)
            return
        write_files(campaign, opening)
    first = adjudicate.run_round(invocation.folder, invocation.clock)
    result = {"players": opening.players, "delivered": first.delivered, "status": first.status}
    begun = f"{first.status.campaign} has begun."
    print_result(result, as_json, lambda _: [begun, *messages.adjudicated(first)])
    sys.exit(bool(first.delivered.stuck))


def _player_lines(one: StartingPlayer) -> Iterator[str]:
    realm, army = (
        f"{text} (dealt)" if key in one.dealt else text
        for key, text in (("realm", one.realm), ("army", one.army))
    )
    yield f"{realm}: {', '.join(filter(None, [one.player, one.email, army]))}"
    yield from (f"  Warning: {warning}" for warning in one.warnings)
    if one.army_list:
        for unit in one.army_list["units"]:
            each = f", {unit['points'] / unit['models']:.3g} each" if unit["models"] > 1 else ""
            yield f"  {unit['points']:>6,}  {unit['models']} {unit['name']} ({unit['kind']}{each})"
        yield f"  {one.army_list['points']:>6,}  in all"
        yield from (f"  Warning: {warning}" for warning in one.army_list["warnings"])
