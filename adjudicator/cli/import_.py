"""`import`: read an army list or a half-played campaign."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.root import Invocation, json_option, main, print_result
from adjudicator.core.names import shell_word

if TYPE_CHECKING:
    from adjudicator.core.new_campaign import Imported
    from adjudicator.core.ruleset import Json


@main.command("import")
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--into", metavar="NAME", help="The army, or the race's list, that it goes into.")
@click.option("--player", metavar="NAME", help="Whose army, if it is new or its name is shared.")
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
    position: bool,
    start: str | None,
    as_json: bool,
) -> None:
    """Read an army list and show its total, or bring it or a campaign in."""
    from adjudicator.campaign.setup import imports

    if position or start:
        if into or player:
            raise click.UsageError("--into and --player are for an army list, not a position.")
        with invocation.looking() as campaign:
            imported = imports.import_position(campaign, files, start)
        print_result(_changes_json(imported), as_json, _changes_lines)
        return
    if len(files) > 1:
        raise click.UsageError("Give one army list at a time, or add --position.")
    if player and not into:
        raise click.UsageError("--player goes with --into NAME.")
    roster = imports.read_roster(files[0])
    result = roster.summary()
    if into:
        with invocation.looking() as campaign:
            result |= _changes_json(imports.import_army(campaign, roster, into, player))
    print_result(result, as_json, _roster_lines)


def _changes_json(result: Imported) -> Json:
    commands = [" ".join(["adjudicator", *map(shell_word, words)]) for words in result.commands]
    return {"notes": result.notes, "commands": commands}


def _changes_lines(result: Json) -> list[str]:
    return [*result["notes"], *result["commands"]]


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
        f"Total: {result['points']:,} points in {len(units)} unit{'s' * (len(units) > 1)}"
        + (f" and {forces} forces." if forces > 1 else ".")
    )
    yield from result["warnings"]
    if "notes" in result:
        yield from _changes_lines(result)
    else:
        yield "Nothing was changed: no --into was given."
