"""Sorting the clauses of a mail by the battle that they tell of, and the side that they favour."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.phrasings import Clause
from adjudicator.rulesets.common.table.fixtures import AtTable, Fixture

ME, THEM = "me", "them"
"""Stand-ins for players, until it is known which battle is meant."""
_UNFOUGHT = "paper", "concede"
DRAW = -1
"""In place of a winning side."""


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
        for slot in ("winner", "loser", "against", "opponent", "whose", "killer")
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
        if last and fixtures[1:] and clause.one("said") in _UNFOUGHT and last.one("winner"):
            fixtures = [fixture for fixture in fixtures if fixture not in last.fixtures] or fixtures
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


def winner_in(clause: Clause, fixture: Fixture, reader: str) -> int | None:
    """The side that a clause gives the battle to, if it gives it to just one."""

    def sides(player: str | None) -> set[int]:
        everyone, own = set(range(len(fixture.sides))), fixture.side_of(reader)
        if player in fixture.players:
            return {fixture.side_of(str(player))}
        return {ME: {own}, THEM: everyone - {own}, None: everyone}.get(player, set())

    if "drawn" in clause.slots:
        return DRAW
    winner, loser = (_player(clause, slot, fixture) for slot in ("winner", "loser"))
    if "outscored" in clause.slots:
        first, second = (int(clause.one(slot) or 0) for slot in ("ours_vp", "theirs_vp"))
        if first == second:
            return DRAW
        winner, loser = (winner, loser) if first > second else (loser, winner)
    if winner is None and loser is None:
        return fixture.side_of(reader) if "rough" in clause.slots and not clause.is_detail else None
    left = sides(winner) - (sides(loser) if loser else set())
    return left.pop() if len(left) == 1 else None


def _player(clause: Clause, slot: str, fixture: Fixture) -> str | None:
    """Of two realms of dwarfs, "the dwarfs" are those in this battle."""
    present = [player for player in clause.slots.get(slot, ()) if player in fixture.players]
    return present[0] if len(present) == 1 else clause.one(slot)
