"""The step that a turn waits in while its battles are played or ruled on."""

from collections.abc import Sequence

from adjudicator.core.steps import Step
from adjudicator.rulesets.common.table.fixtures import Fixture

SCHEDULE = {"results": "14 days", "ruling": "3 days"}


def asks_for(fixtures: Sequence[Fixture]) -> str:
    return "ruling" if all(fixture.referee for fixture in fixtures) else "results"


def table_step(turn: int, title: str, fixtures: Sequence[Fixture], asked: Sequence[str]) -> Step:
    """`asked` is what each of the turn's table steps has asked for, this one last."""
    times = asked.count(asked[-1])
    people = {name for f in fixtures for name in ([f.referee] if f.referee else f.players)}
    return Step(
        turn,
        asked[-1] if times == 1 else f"{asked[-1]}-{times}",
        title,
        asked[-1],
        tuple(sorted(people)),
        lapses=True,
        meetings=tuple(fixture.players for fixture in fixtures if fixture.is_open),
        notes=tuple(map(_note, fixtures)),
    )


def _note(fixture: Fixture) -> str:
    if fixture.decreed:
        return f"Battle {fixture}, settled by the GM"
    return f"Battle {fixture}" + (f", before the {fixture.referee}" if fixture.referee else "")
