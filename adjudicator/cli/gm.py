"""The GM's commands: extend, pause, resume, rule, announce, rollback, resend and finish."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

import click

from adjudicator.cli import messages
from adjudicator.cli.root import Invocation, echo_lines, json_option, main, print_result
from adjudicator.core.names import listed
from adjudicator.core.problems import JudgeError

if TYPE_CHECKING:
    from adjudicator.campaign.campaign import Campaign

LONGEST_REASON = 2000
LONGEST_ANNOUNCEMENT = 10_000


def _reason(ctx: click.Context, param: click.Parameter, text: str | None) -> str:
    reason = " ".join((text or "").split())
    if len(reason) > LONGEST_REASON or (param.required and not reason):
        raise click.BadParameter(f"Give the players a reason, in {LONGEST_REASON:,} characters.")
    return f"{reason}." if reason[-1:].isalnum() else reason


_HELP = "Why, for the players."
reason_option = click.option("--reason", callback=_reason, help=_HELP)
required_reason_option = click.option("--reason", callback=_reason, help=_HELP, required=True)


def started_campaign(invocation: Invocation) -> AbstractContextManager["Campaign"]:
    """Refuse a campaign that has not begun: opening it would start it, and mail every player."""
    if not invocation.folder.ledger.exists():
        with invocation.looking():
            raise JudgeError(
                "The campaign has not begun, so make any change in state/campaign.yaml. "
                "`adjudicate` starts it."
            )
    return invocation.sending_letters()


@main.command()
@click.argument("when", nargs=-1, required=True)
@reason_option
@click.pass_obj
def extend(invocation: Invocation, when: tuple[str, ...], reason: str) -> None:
    """Move the deadline: by "3 days", to "Sunday 20:00", or to a date."""
    from adjudicator.campaign.play import deadline_changes

    with started_campaign(invocation) as campaign:
        due = deadline_changes.extend(campaign, " ".join(when), reason)
        click.echo(f"The deadline is now {due}.")


@main.command()
@reason_option
@click.pass_obj
def pause(invocation: Invocation, reason: str) -> None:
    """Stop the clock. Orders are still taken, and nothing is played."""
    from adjudicator.campaign.play import deadline_changes

    with started_campaign(invocation) as campaign:
        deadline_changes.pause(campaign, reason)
        click.echo("The campaign is paused until `resume`.")


@main.command()
@click.pass_obj
def resume(invocation: Invocation) -> None:
    """Start the clock again, with the time that was left."""
    from adjudicator.campaign.play import deadline_changes

    with started_campaign(invocation) as campaign:
        click.echo(f"The deadline is now {deadline_changes.resume(campaign)}.")


@main.command()
@click.argument("ruling", nargs=-1)
@reason_option
@click.pass_obj
def rule(invocation: Invocation, ruling: tuple[str, ...], reason: str) -> None:
    """Make a ruling, such as "give Xalt 100 gold". With none, list what can be ruled."""
    from adjudicator.campaign.gm import strike_friendly
    from adjudicator.campaign.play import deadline_changes, decrees
    from adjudicator.ledger.decrees import Decree

    if not ruling:
        with invocation.looking() as campaign:
            examples = [
                *campaign.config.ruleset.gm_actions().examples,
                *strike_friendly.EXAMPLES,
                "deadline 3 days",
            ]
        click.echo("\n".join(f'adjudicator rule "{text}" --reason "..."' for text in examples))
        return
    if not reason:
        raise click.UsageError('A ruling needs its reason. Add --reason "...".')
    text = " ".join(" ".join(ruling).split())
    subject, _, rest = text.partition(" ")
    with started_campaign(invocation) as campaign:
        if subject.lower().rstrip(":") == "deadline":
            done = [f"The deadline is now {deadline_changes.extend(campaign, rest, reason)}"]
        elif subject.lower().rstrip(":") == "strike":
            done = strike_friendly.strike(campaign, text, reason)
        else:
            done = decrees.make(campaign, Decree(decrees.Act.RULE, text, reason))
        echo_lines(*(f"{what}." for what in done))


@main.command()
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def announce(invocation: Invocation, text: tuple[str, ...]) -> None:
    """Mail your own words to everyone."""
    from adjudicator.campaign.outgoing.notices import pass_on

    words = " ".join(text)
    if not 0 < len(words.strip()) <= LONGEST_ANNOUNCEMENT:
        raise click.UsageError(f"Say something, in at most {LONGEST_ANNOUNCEMENT:,} characters.")
    with started_campaign(invocation) as campaign, campaign.ledger.transaction():
        readers = pass_on(campaign, [line for line in words.splitlines() if line.strip()])
        click.echo(f"The announcement goes to {listed(readers)}.")


@main.command()
@click.argument("turn", type=int, required=False)
@click.argument("step", required=False)
@click.option(
    "--amend",
    type=click.Choice(["gm", "all"], case_sensitive=False),
    default="gm",
    show_default=True,
    help="Who may change orders: the GM alone, on the same dice, or all, on fresh ones.",
)
@required_reason_option
@json_option
@click.pass_obj
def rollback(
    invocation: Invocation,
    turn: int | None,
    step: str | None,
    amend: str,
    reason: str,
    as_json: bool,
) -> None:
    """Open a played step again: the last one, or a TURN's first, or its STEP."""
    from adjudicator.campaign.gm.rollback import roll_back

    with started_campaign(invocation) as campaign:
        result = roll_back(campaign, turn, step, reason, gm_only=amend == "gm")
        print_result(result, as_json, messages.rolled_back)


@main.command()
@click.argument("player")
@click.option("--turn", type=int, help="The turn whose report is lost, if not the last.")
@click.pass_obj
def resend(invocation: Invocation, player: str, turn: int | None) -> None:
    """Send a PLAYER's report again."""
    from adjudicator.campaign.outgoing import resend_letter

    with started_campaign(invocation) as campaign:
        address = resend_letter.resend(campaign, campaign.seat_named(player), turn)
        click.echo(f"The report goes to {address} again.")


@main.command()
@reason_option
@click.pass_obj
def finish(invocation: Invocation, reason: str) -> None:
    """End the campaign as it stands, and send the final reports."""
    from adjudicator.campaign.play import decrees
    from adjudicator.ledger.decrees import Decree

    with started_campaign(invocation) as campaign:
        decrees.make(campaign, Decree(decrees.Act.FINISH, reason=reason))
        echo_lines(*messages.final_standings(campaign.standings()))
