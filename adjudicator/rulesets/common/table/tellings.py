"""Sorting the clauses of a mail by the battle that they tell of."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.phrasings import Clause
from adjudicator.rulesets.common.table.fixtures import AtTable, Fixture

ME, THEM = "me", "them"
"""Stand-ins for players, until it is known which battle is meant."""


@dataclass
class Telling:
    """All that a mail says of one battle."""

    fixtures: list[Fixture]
    """Those that it could be."""
    clauses: list[Clause] = field(default_factory=list)

    def one(self, slot: str) -> str | None:
        return next(filter(None, (clause.one(slot) for clause in reversed(self.clauses))), None)


def _could_be(clause: Clause, fixture: Fixture) -> bool:
    named = (
        clause.slots[slot]
        for slot in ("winner", "loser", "against", "whose", "killer")
        if slot in clause.slots
    )
    battle = clause.slots.get("battle", (fixture.number,))
    typed = clause.one("typed") or ""
    in_it = all({ME, THEM, *fixture.players}.intersection(players) for players in named)
    return (
        in_it
        and bool({fixture.number, fixture.place}.intersection(battle))
        and (not typed[:1].isdigit() or typed.startswith(fixture.number))
    )


def tellings_of(clauses: Sequence[Clause], view: AtTable) -> list[Telling]:
    """A clause goes on with the telling before it, unless it can only be about another battle."""
    tellings: list[Telling] = []
    for clause in clauses:
        fixtures = [fixture for fixture in view.table.to_play if _could_be(clause, fixture)]
        if not fixtures or clause.one("key") not in (None, "results", "confirm"):
            continue
        last = tellings[-1] if tellings else None
        is_counted = (clause.one("troops") or "")[:1].isdigit()
        goes_on = (last and last.one("troops")) or (is_counted and (last or clause.one("assent")))
        if "bare" in clause.slots and not goes_on:
            continue
        shared = [fixture for fixture in last.fixtures if fixture in fixtures] if last else []
        tells_again = (
            last and not clause.is_detail and any(not old.is_detail for old in last.clauses)
        )
        if not (last and shared) or (
            tells_again
            and view.table.to_play[1:]
            and len(fixtures) != len(shared) + len(fixtures[1:])
        ):
            same = [
                telling for telling in tellings if telling.fixtures == fixtures and not fixtures[1:]
            ]
            last, shared = same[0] if same else Telling(fixtures), fixtures
            tellings = [*(telling for telling in tellings if telling is not last), last]
        last.fixtures = shared
        last.clauses.append(clause)
    return tellings
