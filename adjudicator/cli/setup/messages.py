"""What `import` prints."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator

from adjudicator.core.new_campaign import Imported
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json


def listing(roster: Roster) -> Json:
    warnings = []
    if roster.stated not in (None, roster.points):
        warnings.append(
            f"The file states {roster.stated:,} points, but its units add up to "
            f"{roster.points:,}. Ask the player to export it again."
        )
    return {
        "name": roster.name,
        "source": roster.source,
        "points": roster.points,
        "stated": roster.stated,
        "forces": roster.forces,
        "units": [
            {key: getattr(unit, key) for key in ("name", "kind", "models", "points", "profile")}
            for unit in roster.units
        ],
        "warnings": warnings,
    }


def changes(result: Imported) -> Json:
    commands = [" ".join(["adjudicator", *map(_argument, words)]) for words in result.commands]
    return {"notes": result.notes, "commands": commands}


def changed(result: Json) -> list[str]:
    return [*result["notes"], *result["commands"]]


def imported(result: Json) -> Iterator[str]:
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
    yield from (
        changed(result) if "notes" in result else ["Nothing was changed: no --into was given."]
    )


def _argument(text: str) -> str:
    """Double quotes work in every shell, where nothing inside them is special."""
    if re.fullmatch(r"[\w-]+", text):
        return text
    return f'"{text}"' if re.fullmatch(r"[\w '.,()&/-]+", text) else shlex.quote(text)
