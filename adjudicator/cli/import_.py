"""`import`: read an army list or a half-played campaign."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.gm import reason_option, started_campaign
from adjudicator.cli.root import Invocation, json_option, main, print_result
from adjudicator.core.names import counted, shell_word

if TYPE_CHECKING:
    from adjudicator.core.ruleset import Json


@main.command("import")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--into", metavar="NAME", help="The army, or the race's list, that it goes into.")
@click.option("--player", metavar="NAME", help="Whose army, if it is new or its name is shared.")
@click.option(
    "--replace",
    is_flag=True,
    help="In mid-campaign, the army loses what it had. With --offer alone, their largest does.",
)
@click.option(
    "--offer",
    type=int,
    metavar="N",
    help="Take a mailed list: its new units, or with --into or --replace, as an army.",
)
@reason_option
@click.option(
    "--position", is_flag=True, help="FILES are the CSV sheets of a half-played campaign."
)
@click.option("--start", metavar="DATE", help='The date it has reached, such as "autumn, year 3".')
@json_option
@click.pass_obj
def import_(
    invocation: Invocation,
    files: tuple[Path, ...],
    into: str | None,
    player: str | None,
    replace: bool,
    offer: int | None,
    reason: str,
    position: bool,
    start: str | None,
    as_json: bool,
) -> None:
    """Read an army list and show its total, or bring it or a campaign in."""
    from adjudicator.campaign.setup import imports
    from adjudicator.core.new_campaign import Destination

    reason = reason or "It follows your army list."
    if offer is not None:
        if files or player or position or start:
            raise click.UsageError(
                "--offer needs no file or player. It goes with --into, --replace and --reason."
            )
        with started_campaign(invocation) as campaign:
            said = imports.accept_offer(campaign, offer, reason, into, replaces=replace)
            _print_notes(said, as_json)
        return
    if not files:
        raise click.UsageError("Name the file to import.")
    if position or start:
        if into or player or replace:
            raise click.UsageError(
                "--into, --player and --replace are for an army list, not a position."
            )
        with invocation.looking() as campaign:
            _print_notes(imports.import_position(campaign, files, start).notes, as_json)
        return
    if len(files) > 1:
        raise click.UsageError("Give one army list at a time, or add --position.")
    if (player or replace) and not into:
        raise click.UsageError(f"{'--player' if player else '--replace'} goes with --into NAME.")
    roster = imports.read_roster(files[0])
    result = roster.summary()
    if into:
        with invocation.looking() as campaign:
            imported = imports.import_army(campaign, roster, Destination(into, player, replace))
        notes = imported.notes
        if imported.change:
            words = [files[0].name, "--into", into, *(["--player", player] if player else [])]
            arguments = " ".join([*map(shell_word, words), *["--replace"] * replace])
            with started_campaign(invocation) as campaign:
                notes = imports.put_in_play(campaign, imported, arguments, reason)
        result |= _notes_json(notes)
    print_result(result, as_json, _roster_lines)


def _notes_json(notes: Sequence[str]) -> Json:
    """Scripts may run each of `commands`, though nothing is ever left for them to do."""
    return {"notes": notes, "commands": []}


def _print_notes(notes: Sequence[str], as_json: bool) -> None:
    print_result(_notes_json(notes), as_json, lambda _: notes)


def _roster_lines(result: Json) -> Iterator[str]:
    units, forces = result["units"], len(result["forces"])
    yield f"{result['name'] or 'An army list'} ({result['source']})"
    kinds: Counter[str] = Counter()
    for unit in units:
        kinds[unit["kind"] or "Other"] += unit["points"]
        if "notes" not in result:
            yield f"  {unit['models']:>4} {unit['name']:40} {unit['kind']:16} {unit['points']:6,}"
    yield ", ".join(f"{kind} {points:,}" for kind, points in kinds.items())
    yield (
        f"Total: {result['points']:,} points in {counted(len(units), 'unit')}"
        + (f" and {forces} forces." if forces > 1 else ".")
    )
    yield from result["warnings"]
    if "notes" in result:
        yield from result["notes"]
    else:
        yield "Nothing was changed: no --into was given."
