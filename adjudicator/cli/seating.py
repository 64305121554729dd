"""`seat`: players who join, leave, move or go quiet."""

import click

from adjudicator.cli.desk import reason_option
from adjudicator.cli.root import Desk, main, printable


@main.group()
def seat() -> None:
    """Add, remove or replace a player, or let a bot stand in."""


def _say(*lines: str) -> None:
    click.echo(printable("\n".join(lines)))


@seat.command()
@click.argument("name")
@click.argument("email")
@click.argument("details", nargs=-1, metavar="[KEY=VALUE]...")
@click.pass_obj
def join(desk: Desk, name: str, email: str, details: tuple[str, ...]) -> None:
    """Add a player. The details are those of campaign.yaml, such as race=Dwarfs."""
    from adjudicator.campaign import seating

    if wrong := [detail for detail in details if "=" not in detail]:
        raise click.UsageError(f'Write "{wrong[0]}" as KEY=VALUE, with quotes round any spaces.')
    entry = {"name": name, "email": email} | dict(detail.split("=", 1) for detail in details)
    with desk.telling() as campaign:
        _say(f"{name} is now in state/campaign.yaml.", *seating.join(campaign, entry))


@seat.command()
@click.argument("player")
@reason_option
@click.pass_obj
def leave(desk: Desk, player: str, reason: str) -> None:
    """Take a PLAYER and all their forces out of the campaign."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        _say(
            *(f"{done}." for done in seating.leave(campaign, campaign.player_named(player), reason))
        )


@seat.command()
@click.argument("player")
@click.argument("email")
@click.pass_obj
def replace(desk: Desk, player: str, email: str) -> None:
    """Give a PLAYER's seat to the person at EMAIL, with a new key."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        name = campaign.player_named(player)
        seating.reseat(campaign, name, addresses=(email,), new_key=True)
        _say(f"{email} now plays {name}. The old address and key no longer work.")


@seat.command()
@click.argument("player")
@click.argument("emails", nargs=-1, required=True)
@click.pass_obj
def address(desk: Desk, player: str, emails: tuple[str, ...]) -> None:
    """Set a PLAYER's addresses. Reports go to the first."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        name = campaign.player_named(player)
        seating.reseat(campaign, name, addresses=emails, new_key=False)
        _say(f"The reports of {name} now go to {emails[0]}.")


@seat.command()
@click.argument("player")
@click.pass_obj
def key(desk: Desk, player: str) -> None:
    """Mail a PLAYER a new key. The old one stops working."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        name = campaign.player_named(player)
        seating.reseat(campaign, name, addresses=(), new_key=True)
        _say(f"{name} has a new key.")


@seat.command()
@click.argument("player")
@reason_option
@click.pass_obj
def bot(desk: Desk, player: str, reason: str) -> None:
    """Let a bot give a PLAYER's orders, until a person sends some."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        name = campaign.player_named(player)
        seating.give_to_bot(campaign, name, reason)
        _say(f"A bot holds the seat of {name}.")


@seat.command()
@click.argument("player")
@click.pass_obj
def back(desk: Desk, player: str) -> None:
    """Take a PLAYER's seat from its bot, and wait for them again."""
    from adjudicator.campaign import seating

    with desk.telling() as campaign:
        name = campaign.player_named(player)
        seating.take_from_bot(campaign, name)
        _say(f"The judge waits for {name} again.")
