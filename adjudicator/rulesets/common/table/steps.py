"""The step that a turn waits in while its battles are played or ruled on."""

from collections.abc import Sequence

from adjudicator.core.steps import Referral, Step, TableBattle
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.rulings import likely_rulings

SCHEDULE = {"results": "14 days", "ruling": "3 days"}


def asks_for(fixtures: Sequence[Fixture]) -> str:
    return "ruling" if all(fixture.referee for fixture in fixtures) else "results"


def table_step(turn: int, title: str, fixtures: Sequence[Fixture], asked: Sequence[str]) -> Step:
    """`asked` is what each of the turn's table steps has asked for, this one last."""
    times = asked.count(asked[-1])
    people, unsettled = _asked(fixtures), [f for f in fixtures if not f.decreed]
    return Step(
        turn,
        asked[-1] if times == 1 else f"{asked[-1]}-{times}",
        title,
        asked[-1],
        tuple(sorted(people)),
        lapses=True,
        meetings=tuple(fixture.players for fixture in fixtures if fixture.is_open),
        notes=tuple(map(_note, fixtures)),
        referrals=tuple(_referral(fixture) for fixture in unsettled if fixture.referee),
        excused=tuple(sorted(people - _asked(unsettled))),
        battles=tuple(TableBattle(f.number, f.place, f.sides) for f in fixtures if f.is_open),
    )


def _asked(fixtures: Sequence[Fixture]) -> set[str]:
    return {name for f in fixtures for name in ([f.mailed_to] if f.referee else f.players) if name}


def _referral(fixture: Fixture) -> Referral:
    rulings = tuple(f"battle {fixture.number} {words}" for words in likely_rulings(fixture))
    return Referral(fixture.number, fixture.players, fixture.mailed_to, rulings)


def _note(fixture: Fixture) -> str:
    if fixture.decreed:
        return f"Battle {fixture}, settled by the GM"
    return f"Battle {fixture}" + (f", before the {fixture.referee}" if fixture.referee else "")
