"""What the players' words come to, for each battle and for the step that waits on them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import combinations

from adjudicator.core.events import Event
from adjudicator.core.orders import Document, Documents
from adjudicator.core.setup import Official
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.fixtures import Claim, Decision, Fixture, Stance, with_claims
from adjudicator.rulesets.common.table.rulings import Ruling


class How(StrEnum):
    AGREED = "agreed"
    UNANSWERED = "unanswered"
    CONCEDED = "conceded"
    RULED = "ruled"
    PAPER_AGREED = "paper agreed"
    UNREPORTED = "unreported"
    NO_RULING = "no ruling"
    NO_REFEREE = "no referee"
    DISPUTED = "disputed"


@dataclass(frozen=True)
class Verdict:
    how: How
    outcome: Outcome | None = None
    """None leaves the battle to the dice."""
    removed: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By player and unit. A player who is missing takes the paper table's losses."""


@dataclass(frozen=True)
class OpponentWrote(Event):
    battle: str
    place: str
    claim: Claim | None
    """None when the player has withdrawn what they said."""
    by: str
    in_words: str
    settled: bool
    disputed: bool


def verdict(fixture: Fixture) -> Verdict:
    """What would come of a fixture's claims if the step closed now."""
    claims = _standing(fixture)
    reports = [claim for claim in claims if claim.outcome]
    if not reports:
        return _unplayed(fixture, claims)
    if any(c.stance is Stance.DISPUTES for c in claims) or _conflict(fixture, reports):
        return Verdict(How.DISPUTED)
    agreed = len({fixture.side_of(claim.by) for claim in reports}) == len(fixture.sides)
    how = How.AGREED if agreed else How.UNANSWERED
    return Verdict(how, reports[0].outcome, _losses(fixture, reports))


def _unplayed(fixture: Fixture, claims: Sequence[Claim]) -> Verdict:
    """Nobody speaks for an ally: a side concedes, or takes the dice, when all its players do."""
    conceded = {claim.by for claim in claims if claim.stance is Stance.CONCEDES}
    left = [index for index, side in enumerate(fixture.sides) if not conceded.issuperset(side)]
    if len(left) == 1:
        return Verdict(How.CONCEDED, Outcome(left[0], fixture.plain_win))
    return Verdict(How.PAPER_AGREED if len(claims) == len(fixture.players) else How.UNREPORTED)


def close(
    fixtures: Sequence[Fixture], documents: Documents, officials: Sequence[Official]
) -> tuple[dict[str, Verdict], list[Fixture]]:
    """End a step: a verdict on each battle that has one, and those that go to a referee."""
    verdicts, referred = {}, []
    for fixture in with_claims(fixtures, documents):
        found = verdict(fixture) if fixture.is_open else _ruled(fixture, documents)
        if found.how is not How.DISPUTED:
            verdicts[fixture.number] = found
        elif referee := next((o for o in officials if o.plays not in fixture.players), None):
            referred.append(replace(fixture, referee=referee.name))
        else:
            verdicts[fixture.number] = Verdict(How.NO_REFEREE)
    return verdicts, referred


def awaited(fixtures: Sequence[Fixture], documents: Documents) -> list[str]:
    """Referees who have not ruled, and players who have yet to answer."""
    names: set[str] = set()
    for fixture in with_claims(fixtures, documents):
        if not fixture.is_open:
            names.update([] if _decision(fixture, documents) else [str(fixture.referee)])
            continue
        how, claims = verdict(fixture).how, _standing(fixture)
        if how is How.UNANSWERED:
            sides = {fixture.side_of(claim.by) for claim in claims if claim.outcome}
            names.update(p for p in fixture.players if fixture.side_of(p) not in sides)
        elif how is How.UNREPORTED:
            names.update(set(fixture.players) - {claim.by for claim in claims})
    return sorted(names)


def alerts(
    fixtures: Sequence[Fixture], sender: str, before: Documents, after: Documents
) -> Iterator[OpponentWrote]:
    """A battle's other players hear at once whenever one of them changes their word."""
    for old, new in zip(with_claims(fixtures, before), with_claims(fixtures, after), strict=True):
        if old.claims != new.claims:
            claim, how = next((c for c in new.claims if c.by == sender), None), verdict(new).how
            yield OpponentWrote(
                new.number,
                new.place,
                claim,
                sender,
                new.in_words(claim.outcome) if claim and claim.outcome else "",
                settled=how in (How.AGREED, How.CONCEDED, How.PAPER_AGREED),
                disputed=how is How.DISPUTED,
                seen_by=tuple(player for player in new.players if player != sender),
            )


def _standing(fixture: Fixture) -> list[Claim]:
    """A confirmation or a dispute lapses with the report that it answered."""

    def stands(claim: Claim) -> bool:
        reports = fixture.against(claim.by)
        if claim.stance is Stance.CONFIRMS:
            agreed = (claim.outcome, claim.removed, claim.they_lost)
            return any((r.outcome, r.they_lost, r.removed) == agreed for r in reports)
        return claim.stance is not Stance.DISPUTES or bool(reports)

    return [claim for claim in fixture.claims if stands(claim)]


def _conflict(fixture: Fixture, reports: Sequence[Claim]) -> bool:
    """Two reports differ on the result, or both count one unit's losses and differ."""
    for one, other in combinations([r for r in reports if r.stance is Stance.REPORTS], 2):
        ours, theirs = _counts(fixture, one), _counts(fixture, other)
        if one.outcome != other.outcome or any(theirs.get(u, n) != n for u, n in ours.items()):
            return True
    return False


def _counts(fixture: Fixture, report: Claim) -> dict[tuple[str, str], int]:
    """A report's figures, by player and unit. `none` is a nought for every unit."""
    lists = dict.fromkeys(fixture.opponents(report.by), report.they_lost)
    return {
        (player, unit): dict(figures).get(unit, 0)
        for player, figures in (lists | {report.by: report.removed}).items()
        if figures is not None
        for unit in fixture.roster(player)
        if not figures or unit in dict(figures)
    }


def _losses(fixture: Fixture, reports: Sequence[Claim]) -> dict[str, dict[str, int]]:
    """A player's own figures, then the opponent's for units that those leave out."""
    losses: dict[str, dict[str, int]] = {}
    for report in (claim for claim in reports if claim.stance is Stance.REPORTS):
        for (player, unit), models in _counts(fixture, report).items():
            own = losses.setdefault(player, {})
            if player == report.by or unit not in own:
                own[unit] = models
    return losses


def _decision(fixture: Fixture, documents: Documents) -> Decision | None:
    rulings = documents.get(fixture.referee or "", Document()).of(Ruling)
    return fixture.decreed or next(
        (r.decision for r in rulings if r.battle == fixture.number), None
    )


def _ruled(fixture: Fixture, documents: Documents) -> Verdict:
    """Losses come from the upheld report, or else from those that gave the result ruled.

    Where the GM puts right a result that nobody disputed, its losses stand.
    """
    decision = _decision(fixture, documents)
    if decision is None:
        return Verdict(How.NO_RULING)
    reports = [
        claim
        for claim in fixture.claims
        if claim.outcome == decision.outcome and decision.upheld in (None, claim.by)
    ]
    if decision.outcome and fixture.decreed and verdict(fixture).how is not How.DISPUTED:
        reports = list(fixture.claims)
    return Verdict(How.RULED, decision.outcome, _losses(fixture, reports))
