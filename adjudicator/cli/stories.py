"""`stories`: list the players' stories and photographs, and take some down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from adjudicator.cli.root import Invocation, json_option, main, print_result
from adjudicator.core.names import listed, quoted

if TYPE_CHECKING:
    from adjudicator.campaign.gm.moderate_stories import Listed, TakenDown

_HIDDEN = "You play, so it is hidden. `--full` shows it, and tells the others that you looked."


@main.group(invoke_without_command=True)
@click.option("--full", is_flag=True, help="Print each story whole, even a rival's.")
@json_option
@click.pass_context
def stories(ctx: click.Context, full: bool, as_json: bool) -> None:
    """List the players' stories and photographs, or take some down."""
    from adjudicator.campaign.gm.moderate_stories import listing, secret_from_gm

    if ctx.invoked_subcommand:
        return
    with ctx.obj.looking() as campaign:
        secret = secret_from_gm(campaign)
    with ctx.obj.showing_secrets("stories") if secret and full else ctx.obj.looking() as campaign:
        rows = listing(campaign, hidden=() if full else secret_from_gm(campaign))
        print_result(rows, as_json, lambda rows: _listed(rows, full))


@stories.command()
@click.argument("numbers", type=int, nargs=-1, required=True)
@click.option("--reason", default="", help="For their writers, who are told.")
@json_option
@click.pass_obj
def remove(invocation: Invocation, numbers: tuple[int, ...], reason: str, as_json: bool) -> None:
    """Take the stories and photographs with these NUMBERS out of the gazette and the site."""
    from adjudicator.campaign.gm.moderate_stories import take_down

    with invocation.sending_letters() as campaign:
        print_result(take_down(campaign, numbers, reason), as_json, _taken_down)


def _listed(rows: Sequence[Listed], full: bool) -> Iterator[str]:
    for row in rows:
        about = f", battle {row.battle}" if row.battle else ""
        waits = "" if row.published else ", not yet published"
        text = row.text and (f"\n{row.text}\n" if full else quoted(row.text))
        what = text or (f"A photograph, {row.photograph}" if row.photograph else _HIDDEN)
        yield f"{row.number}: from {row.writer}, turn {row.turn}{about}{waits}. {what}"
    yield "`stories remove N` takes one down." if rows else "No story or photograph has been sent."


def _taken_down(result: TakenDown) -> Iterator[str]:
    yield f"Took down {listed(map(str, result.numbers))}. Mail that has gone cannot be called back."
    if result.site:
        yield f"The site in {result.site} is written again. If it is on the web, upload it afresh."
    else:
        yield "If you have exported the site, run `export site` again."
