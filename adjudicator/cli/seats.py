"""`seat`: add, remove or replace a player, change an address or key, or use a bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

import click

from adjudicator.cli import messages
from adjudicator.cli.gm import reason_option, started_campaign
from adjudicator.cli.root import Invocation, echo_lines, main

if TYPE_CHECKING:
    from adjudicator.campaign.campaign import Campaign


@main.group()
def seat() -> None:
    """Add, remove or replace a player, or let a bot stand in."""


@contextmanager
def _with_mail_read(invocation: Invocation, *, more_edits: bool = False) -> Iterator["Campaign"]:
    """Orders that are in the mailbox were written under the old addresses, keys and players."""
    from adjudicator.campaign.run.collect import collect
    from adjudicator.mail.account import MailError

    with started_campaign(invocation) as campaign:
        try:
            echo_lines(*messages.collected(collect(campaign, more_edits=more_edits)))
        except MailError as error:
            echo_lines(f"Warning: the mailbox was not read first. {error}")
        yield campaign


def _deadline_if_moved(campaign: "Campaign", old: datetime | None) -> Iterator[str]:
    if (new := campaign.position.record.deadline) and new != old:
        due = campaign.config.schedule.spoken(new)
        yield f"So that they can answer, the deadline is now {due}."


def _details(ctx: click.Context, param: click.Parameter, words: tuple[str, ...]) -> dict[str, str]:
    if wrong := [word for word in words if "=" not in word]:
        raise click.UsageError(f'Write "{wrong[0]}" as KEY=VALUE, with quotes round any spaces.')
    return dict(word.split("=", 1) for word in words)


details_argument = click.argument("details", nargs=-1, callback=_details, metavar="[KEY=VALUE]...")


@seat.command()
@click.argument("name")
@click.argument("email")
@details_argument
@click.pass_obj
def join(invocation: Invocation, name: str, email: str, details: dict[str, str]) -> None:
    """Add a player. The details are those of campaign.yaml, such as race=Dwarfs or player=Ann."""
    from adjudicator.campaign.gm import seat_changes

    entry = {"name": name, "email": email} | details
    with _with_mail_read(invocation, more_edits=True) as campaign:
        due = campaign.position.record.deadline
        echo_lines(f"{name} is now in state/campaign.yaml.", *seat_changes.join(campaign, entry))
        echo_lines(*_deadline_if_moved(campaign, due))
        if name not in campaign.players:
            echo_lines(f"{name} is sent a welcome then.")


@seat.command()
@click.argument("player")
@reason_option
@click.pass_obj
def leave(invocation: Invocation, player: str, reason: str) -> None:
    """Take a PLAYER and all their forces out of the campaign, or off the list before `begin`."""
    from adjudicator.campaign.gm import seat_changes
    from adjudicator.campaign.joining.joiners import strike
    from adjudicator.campaign.run.open_campaign import is_inviting

    if is_inviting(invocation.folder, invocation.clock):
        with invocation.sending_letters(before_begin=True) as campaign:
            struck = strike(campaign, player, reason)
            echo_lines(f"{struck.name} is struck off, and {struck.address} cannot join again.")
        return
    with started_campaign(invocation) as campaign:
        name = campaign.player_named(player)
        echo_lines(*(f"{done}." for done in seat_changes.leave(campaign, name, reason)))


@seat.command()
@click.argument("player")
@click.argument("email")
@details_argument
@click.option("--player", "person", metavar="NAME", default="", help="The new person's name.")
@click.pass_obj
def replace(
    invocation: Invocation, player: str, email: str, details: dict[str, str], person: str
) -> None:
    """Give a PLAYER's seat to the person at EMAIL, with a new key.

    Until the first step is played, it can change the race too: race=Dwarfs.
    """
    from adjudicator.campaign.gm import seat_changes

    with _with_mail_read(invocation) as campaign:
        name = seat_changes.listed_player(campaign, player)
        due = campaign.position.record.deadline
        said = seat_changes.reseat(
            campaign, name, addresses=(email,), new_key=True, person=person, details=details
        )
        echo_lines(f"{email} now plays {name}. The old address and key no longer work.")
        echo_lines(*(said if details else ()), *_deadline_if_moved(campaign, due))
        for official in campaign.config.seats.values():
            if official.plays == name:
                key = f"{official.name.lower()} plays"
                echo_lines(f'"{key}" in state/campaign.yaml still names them. Is that right?')


@seat.command()
@click.argument("player")
@click.argument("emails", nargs=-1, required=True)
@click.pass_obj
def address(invocation: Invocation, player: str, emails: tuple[str, ...]) -> None:
    """Set a PLAYER's addresses. Reports go to the first."""
    from adjudicator.campaign.gm import seat_changes

    with _with_mail_read(invocation) as campaign:
        name = seat_changes.listed_player(campaign, player)
        seat_changes.reseat(campaign, name, addresses=emails, new_key=False)
        echo_lines(f"The reports of {name} now go to {emails[0]}.")


@seat.command()
@click.argument("player")
@click.pass_obj
def key(invocation: Invocation, player: str) -> None:
    """Mail a PLAYER a new key. The old one stops working."""
    from adjudicator.campaign.gm import seat_changes

    with _with_mail_read(invocation) as campaign:
        name = seat_changes.listed_player(campaign, player)
        seat_changes.reseat(campaign, name, addresses=(), new_key=True)
        echo_lines(f"{name} has a new key.")


@seat.command()
@click.argument("player")
@reason_option
@click.pass_obj
def bot(invocation: Invocation, player: str, reason: str) -> None:
    """Let a bot give a PLAYER's orders, until a person sends some."""
    from adjudicator.campaign.gm import seat_changes

    with started_campaign(invocation) as campaign:
        name = campaign.player_named(player)
        seat_changes.give_to_bot(campaign, name, reason)
        echo_lines(f"A bot holds the seat of {name}.")


@seat.command()
@click.argument("player")
@click.pass_obj
def back(invocation: Invocation, player: str) -> None:
    """Take a PLAYER's seat from its bot, and wait for them again."""
    from adjudicator.campaign.gm import seat_changes

    with started_campaign(invocation) as campaign:
        name = campaign.player_named(player)
        seat_changes.take_from_bot(campaign, name)
        echo_lines(f"The judge waits for {name} again.")
