"""The read-only commands: status, show, check, replay and preview."""

import sys
from pathlib import Path

import click

from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, blockers_on_failure, json_option, main, print_result


@main.command()
@json_option
@click.pass_obj
def status(invocation: Invocation, as_json: bool) -> None:
    """Show the open step, who has sent, and any stuck mail. No secrets."""
    from adjudicator.campaign.blockers import ERRORS
    from adjudicator.campaign.run.step_check import checked_status

    with blockers_on_failure(as_json):
        result = checked_status(invocation.folder, invocation.clock)
    print_result(result, as_json, messages.status)
    sys.exit(any(blocker.kind in ERRORS for blocker in result.blockers))


@main.command()
@json_option
@click.pass_obj
def show(invocation: Invocation, as_json: bool) -> None:
    """Show the whole state, secrets included."""
    from adjudicator.campaign.codec import plain
    from adjudicator.documents.forms import as_yaml

    with invocation.showing_secrets("show") as campaign:
        state = plain(campaign.config.ruleset.show(campaign.position.state))
    print_result(state, as_json, lambda state: [as_yaml(state)])


@main.command()
@json_option
@click.pass_obj
def disputes(invocation: Invocation, as_json: bool) -> None:
    """Show what players wrote about the battles that await your ruling."""
    from adjudicator.campaign import referrals

    with invocation.looking() as campaign:
        own = any(campaign.config.gm_plays in r.players for r in referrals.for_the_gm(campaign))
    with invocation.showing_secrets("disputes") if own else invocation.looking() as campaign:
        print_result(referrals.accounts(campaign), as_json, messages.disputes)


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
@click.pass_obj
def check(invocation: Invocation, file: Path, as_json: bool) -> None:
    """Say how a .yaml, .txt or .eml FILE would be understood."""
    from adjudicator.campaign.mailroom import check

    with invocation.looking() as campaign:
        result = check.check(campaign, file)
    print_result(result, as_json, lambda result: messages.checked(result, str(file)))
    sys.exit(not result.is_clean)


@main.command()
@json_option
@click.pass_obj
def replay(invocation: Invocation, as_json: bool) -> None:
    """Play every recorded step again, and compare with the record."""
    from adjudicator.campaign.play import replay

    with invocation.looking() as campaign:
        result = replay.replay(campaign)
    print_result(result, as_json, messages.replayed)
    sys.exit(bool(result["differences"]))


@main.command()
@json_option
@click.pass_obj
def preview(invocation: Invocation, as_json: bool) -> None:
    """Show what the open step would do, on trial dice. Secrets included."""
    from adjudicator.campaign.gm import preview

    with invocation.showing_secrets("preview") as campaign:
        print_result(preview.preview(campaign), as_json, messages.previewed)
