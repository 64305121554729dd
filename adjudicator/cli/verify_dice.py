"""`verify`: check the dice of a report."""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.root import json_option, main, print_result

if TYPE_CHECKING:
    from adjudicator.campaign.outgoing.verify_dice import Verified


@main.command()
@click.argument(
    "reports", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--secret", required=True, help="The campaign's secret, from the final report.")
@json_option
def verify(reports: tuple[Path, ...], secret: str, as_json: bool) -> None:
    """Roll the dice of REPORTS again, and compare. Each is a .json file or a saved .eml."""
    from adjudicator.campaign.outgoing import verify_dice

    results = [verify_dice.verify(report, secret.strip()) for report in reports]
    print_result(
        results, as_json, lambda results: (line for one in results for line in _verified(one))
    )
    sys.exit(not all(result.honest for result in results))


def _verified(result: "Verified") -> Iterator[str]:
    if not result.secret_matches:
        yield f"{result.file}: FAILED. That is not the secret that this report was sealed with."
        yield "  Copy it again from the final report. Capitals and spaces count."
        return
    wrong = sum(not checked.honest for checked in result.rolls)
    if wrong:
        yield f"{result.file}: FAILED. Rolls changed: {wrong} of {len(result.rolls)}."
    elif not result.rolls:
        yield f"{result.file}: honest. The secret is right, but this report has no rolls."
        yield "  Each report has only its own dice. Name the earlier ones too, to check those."
    else:
        yield f"{result.file}: honest. Rolls checked: {len(result.rolls)}."
    yield f"  Its commitment, which should be the one in your welcome:\n  {result.commitment}"
    for step, rolls in groupby(result.rolls, lambda checked: checked.roll.step):
        yield f"  Dice of turn {step}:"
        for checked in rolls:
            line = f"    {checked.roll.label}: {_faces(checked.roll.faces)}"
            yield line if checked.honest else f"{line}, but it was {_faces(checked.true_faces)}"


def _faces(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))
