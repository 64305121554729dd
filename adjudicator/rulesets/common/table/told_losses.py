"""From the clauses that tell who fell in a battle to each side's losses."""

from collections.abc import Iterator, Sequence

from adjudicator.core.phrasings import Clause
from adjudicator.rulesets.common.table.fixtures import Claim, Fixture
from adjudicator.rulesets.common.table.tellings import ME, THEM, Telling

UNHURT = ("unhurt", "unhurt_too")
"""They are no list, which would run on from a list of the dead."""


def spelt(telling: Telling, fixture: Fixture, reader: str, old: Claim | None) -> str:
    """Their exact form, on top of those in any `old` claim."""
    owner = ME
    lost: dict[bool, list[str]] = {True: [], False: []}
    for clause in (c for c in telling.clauses if c.slots.keys() & {"troops", "unit", "unhurt"}):
        if killer := clause.one("killer"):
            owner = THEM if _is_own(killer, fixture, reader) else ME
        owner = clause.one("whose") or owner
        is_own, said_whose = (
            _is_own(owner, fixture, reader),
            clause.slots.keys() & {"whose", "killer"},
        )
        for troops in _lost(clause, fixture, owner, reader):
            is_owned = said_whose or _has(fixture, owner, reader, troops)
            lost[is_own if is_owned else not is_own].append(troops)
    for own, earlier in ((True, old.removed), (False, old.they_lost)) if old else ():
        if "none" not in lost[own]:
            kept = (f"{n} {u}" for u, n in earlier or () if not any(_is(t, u) for t in lost[own]))
            lost[own] += [*kept] or ["none"] * (earlier == () and not lost[own])
    labels = {True: "removed", False: "they lost"}
    return "".join(
        f", {labels[own]} {', '.join(_once(units))}" for own, units in lost.items() if units
    )


def _once(units: Sequence[str]) -> list[str]:
    """A character who is mourned twice fell once."""
    return [u for at, u in enumerate(units) if u[:1].isdigit() or u not in units[:at]]


def _lost(clause: Clause, fixture: Fixture, owner: str, reader: str) -> Iterator[str]:
    """As in "I lost 12 Saurus", "the Saurus lost 12" and "I have 58 Saurus left"."""
    counted = [f"{clause.one('count')} {unit}" for unit in clause.slots.get("unit", ())]
    for ways in filter(None, (clause.slots.get("troops"), counted)):
        lists = (way.split(", ") for way in ways)
        yield from min(lists, key=lambda way: sum(not _has(fixture, owner, reader, t) for t in way))
    ours, theirs = fixture.roster(reader), fixture.roster(*fixture.opponents(reader))
    sizes = theirs | ours if _is_own(owner, fixture, reader) else ours | theirs
    for unit, left in _left_standing(clause):
        yield from [f"{sizes[unit] - left} {unit}"] if left < sizes.get(unit, 0) else []


def _left_standing(clause: Clause) -> list[tuple[str, int]]:
    parts = (troops.partition(" ") for troops in filter(None, map(clause.one, UNHURT)))
    return [(unit, int(count)) for count, _, unit in parts if count.isdigit()]


def doubt(telling: Telling, reader: str) -> str:
    """In "the orcs were wiped out", they may be the whole army and not one of its units."""
    if any(_left_standing(clause) for clause in telling.clauses):
        return "I counted the losses from what was left."
    dead, alive = (
        {c.sentence for c in telling.clauses if s in c.slots} for s in ("troops", "unhurt")
    )
    if dead & alive:
        return "I had to guess where the dead end and the living begin."
    fixture = telling.fixtures[0]
    theirs, ours = fixture.roster(*fixture.opponents(reader)), fixture.roster(reader)
    named = (c.one("troops") for c in telling.clauses if not c.slots.keys() & {"whose", "killer"})
    units = (unit for troops in named for unit in (troops or "").split(", ") if unit not in ours)
    return next((f"I took that for all of their {u}." for u in units if theirs.get(u, 0) > 1), "")


def is_counted_apart(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """A guess that a unit was lost yields to a plain figure for it."""
    sure = [way for c in clauses if not c.is_guess for way in c.slots.get("troops", ())]
    counted = {t.partition(" ")[2] for way in sure for t in way.split(", ") if t[:1].isdigit()}
    return clause.is_guess and not counted.isdisjoint(clause.slots.get("troops", ()))


def _is_own(player: str, fixture: Fixture, reader: str) -> bool:
    return player == ME or (player in fixture.players and player not in fixture.opponents(reader))


def _has(fixture: Fixture, owner: str, reader: str, troops: str) -> bool:
    players = [reader] if _is_own(owner, fixture, reader) else fixture.opponents(reader)
    return troops == "none" or any(_is(troops, unit) for unit in fixture.roster(*players))


def _is(troops: str, unit: str) -> bool:
    return troops.removeprefix("half ").lstrip("0123456789 ") == unit.lstrip("0123456789 ")
