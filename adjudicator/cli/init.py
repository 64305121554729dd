"""`init`: create a new campaign folder."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.root import Invocation, json_option, main, print_result, should_ask
from adjudicator.core.names import counted
from adjudicator.core.problems import JudgeError

if TYPE_CHECKING:
    from adjudicator.campaign.setup.new_campaign import Created


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--ruleset", metavar="GAME", help="The game to play.")
@click.option("--players", metavar="N|FILE", help="How many, or a CSV of names and addresses.")
@click.option("--invite", metavar="CODE", help="Let players join by mail, with this word.")
@click.option("--places", metavar="N", help="How many may join.")
@click.option("--seed", metavar="S", help="Make the same map again. It does not fix the dice.")
@click.option("--name", help="What the campaign is called.")
@click.option("--gm", metavar="ADDRESS", help="The GM's own email address.")
@click.option("--gm-plays", metavar="PLAYER|no", help="Who the GM plays, from another address.")
@click.option("--days", metavar="N", help="Days allowed for each turn's orders.")
@click.option("--timezone", metavar="ZONE", help="For deadlines, such as Europe/London.")
@click.option("--mailbox", metavar="ADDRESS", help="A mailbox for the judge alone.")
@click.option("--imap", metavar="HOST[:PORT]", help="Its server, if the judge does not know it.")
@click.option("--smtp", metavar="HOST[:PORT]", help="The same, for sending.")
@click.option(
    "--set",
    "settings",
    metavar="RULE=VALUE",
    multiple=True,
    help='Any setting under "rules:", such as years=3 or "starting points=2000".',
)
@click.option("--ask/--no-ask", default=None, help="Ask for the rest. On a terminal it does.")
@click.option(
    "--recommended/--no-recommended",
    default=None,
    help="Write the settings for fair table games. It does when it asks or invites.",
)
@json_option
@click.pass_obj
def init(
    invocation: Invocation,
    /,
    folder: Path,
    settings: tuple[str, ...],
    ask: bool | None,
    recommended: bool | None,
    as_json: bool,
    **given: str | None,
) -> None:
    """Write a new campaign into FOLDER, ready to play."""
    from adjudicator.campaign.setup import new_campaign
    from adjudicator.cli.init_questions import Interview

    if invocation.folder.root != Path.cwd().resolve():
        folder = invocation.folder.root / folder
    new_campaign.refuse_to_overwrite(folder)
    asking = should_ask(ask)
    for_a_club = asking or given["invite"] is not None
    interview = Interview(given, asking, for_a_club if recommended is None else recommended)
    result = new_campaign.create_campaign(folder, interview.options(settings), invocation.clock())
    password = _password(result.mailbox, asking) if result.mailbox else ""
    print_result(result, as_json, lambda result: _created(result, password))


def _password(address: str, asking: bool) -> str:
    """Put it in the keychain, and say what came of that."""
    from adjudicator.campaign.setup.mail_providers import provider_of
    from adjudicator.mail.credentials import PASSWORD_VARIABLE, keep_password

    advice = provider.advice if (provider := provider_of(address)) else ""
    if provider and not provider.takes_password:
        return advice
    if os.environ.get(PASSWORD_VARIABLE):
        return f"The password for {address} will be read from {PASSWORD_VARIABLE}."
    prompt = f"{advice}\nThe password for {address} (Enter skips)".strip()
    password = asking and click.prompt(prompt, "", hide_input=True, show_default=False, err=True)
    if not password:
        return f'Give the judge the password for {address} with "adjudicator password". {advice}'
    try:
        keep_password(address, password)
    except JudgeError as error:
        return f"The password was not kept. {error}"
    return f"The password for {address} is in this computer's keychain."


def _created(result: "Created", password: str) -> Iterator[str]:
    if result.invitation:
        yield f"{result.name} is ready in {result.folder}. Paste this into your club's chat:"
        yield f"\n{result.invitation}"
    else:
        yield f"{result.name} is ready in {result.folder}, with {len(result.players)} players:"
    for player in result.players:
        name, *details = (", ".join(v) if isinstance(v, tuple) else str(v) for v in player.values())
        yield f"  {name}: {', '.join(details)}"
    if result.finish and result.turns:
        turns = counted(result.turns, result.turn_word.removesuffix("s"))
        yield (
            f"\nAt {counted(result.days_a_turn, 'day')} each, its {turns} should be "
            f"over by {result.finish.day} {result.finish:%B %Y}, or sooner if players are prompt."
        )
    if result.placeholders:
        yield "The players are invented. Put in real names and addresses in state/campaign.yaml."
    yield password or "It has no mailbox, so letters will be written to state/outbox/."
    yield f"\nNext, in {result.folder}:"
    if result.mailbox:
        yield "  adjudicator doctor       tries the mailbox"
    if not result.invitation:
        yield "  adjudicator adjudicate   starts the campaign, and sends everyone their first form"
        return
    if not result.mailbox:
        yield "  adjudicator receive      takes joins that you have saved as .eml files"
    yield "  adjudicator adjudicate   answers those who have joined (`serve` keeps doing so)"
    yield "  adjudicator begin        starts the campaign, and sends everyone their first form"
    yield 'If you play too, join from the address that state/campaign.yaml gives for "gm".'
