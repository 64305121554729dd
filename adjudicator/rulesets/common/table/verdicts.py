"""What the players' words come to, for each battle and for the step that waits on them."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from enum import StrEnum

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Document, Documents
from adjudicator.core.setup import GM, Official
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.claims import (
    common_result,
    conflict,
    in_force,
    last_words,
    losses,
    open_proposals,
)
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    Claim,
    Decision,
    Fixture,
    Stance,
    with_claims,
)
from adjudicator.rulesets.common.table.losses import Sources, sources, undisputed
from adjudicator.rulesets.common.table.rulings import Ruling


class How(StrEnum):
    AGREED = "agreed"
    UNANSWERED = "unanswered"
    CONCEDED = "conceded"
    RULED = "ruled"
    PAPER_AGREED = "paper agreed"
    UNREPORTED = "unreported"
    # These two go to a referee.
    DISPUTED = "disputed"
    UNCLEAR = "unclear"
    # These follow when the time for a ruling has run out.
    NO_RULING = "no ruling"
    PROPOSAL_STOOD = "proposal stood"
    REPORT_STOOD = "report stood"
    NEVER_CLEAR = "never clear"


@frozen
class Verdict:
    how: How
    outcome: Outcome | None = None
    """None leaves the battle to the dice."""
    removed: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By player and unit. A player who is missing takes the paper table's losses."""
    sources: Sources = field(default=(), compare=False)
    """After a ruling, whose figures those are."""


def verdict(fixture: Fixture) -> Verdict:
    """What would come of all that has been said if the step closed now."""
    found, proposals = by_claims(fixture), open_proposals(fixture)
    understood = {c.by for c in fixture.claims if c.proposed and c not in proposals}
    unread = any(writer not in understood for writer, _ in fixture.remarks)
    if found.how is not How.DISPUTED and (proposals or unread):
        return Verdict(How.UNCLEAR)
    return found


def by_claims(fixture: Fixture) -> Verdict:
    """What the claims in force come to, apart from any remark or open proposal."""
    claims = in_force(fixture)
    if conflict(fixture, claims):
        return Verdict(How.DISPUTED)
    reports = [claim for claim in claims if claim.outcome]
    if not reports:
        return _unplayed(fixture, claims)
    agreed = len({fixture.side_of(claim.by) for claim in reports}) == len(fixture.sides)
    how = How.AGREED if agreed else How.UNANSWERED
    return Verdict(how, reports[0].outcome, losses(fixture, reports))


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
        if found.how not in (How.DISPUTED, How.UNCLEAR):
            verdicts[fixture.number] = found
            continue
        fixture = replace(fixture, agreed=common_result(fixture))
        if referee := next((o for o in officials if o.plays not in fixture.players), None):
            referred.append(replace(fixture, referee=referee.name))
        else:
            referred.append(replace(fixture, referee=GM, by_mail=False))
    return verdicts, referred


def awaited(fixtures: Sequence[Fixture], documents: Documents) -> list[str]:
    """Referees who have not mailed a ruling, and players who have yet to answer."""
    names: set[str] = set()
    for fixture in with_claims(fixtures, documents):
        if fixture.is_open:
            names |= _yet_to_answer(fixture)
        elif fixture.mailed_to and not decision_on(fixture, documents):
            names.add(fixture.mailed_to)
    return sorted(names)


def agreed_proposals(fixtures: Sequence[Fixture], name: str, documents: Documents) -> list[str]:
    """The words of a player's proposed results that an opponent has agreed to."""
    agreed = {
        fixture.number
        for fixture in with_claims(fixtures, documents)
        if fixture.is_open and all(claim.by != name for claim in open_proposals(fixture))
    }
    proposed = documents.get(name, Document()).proposed
    return [str(o) for o in proposed if isinstance(o, Answer) and o.battle in agreed]


def _yet_to_answer(fixture: Fixture) -> set[str]:
    """Remarks have no part in it, since everyone may see who is awaited."""
    how, claims = by_claims(fixture).how, in_force(fixture)
    proposers = {proposal.by for proposal in open_proposals(fixture)}
    if how is How.DISPUTED:
        return proposers
    if proposers or how is How.UNANSWERED:
        sides = {fixture.side_of(claim.by) for claim in last_words(fixture) if claim.outcome}
        return proposers | {p for p in fixture.players if fixture.side_of(p) not in sides}
    if how is How.UNREPORTED:
        return set(fixture.players) - {claim.by for claim in claims}
    return set()


def decision_on(fixture: Fixture, documents: Documents) -> Decision | None:
    rulings = documents.get(fixture.mailed_to or "", Document()).of(Ruling)
    return fixture.decreed or next(
        (r.decision for r in rulings if r.battle == fixture.number), None
    )


def _ruled(fixture: Fixture, documents: Documents) -> Verdict:
    decision = decision_on(fixture, documents)
    return decided(fixture, decision) if decision else never_ruled(fixture)


def decided(fixture: Fixture, decision: Decision) -> Verdict:
    removed = _losses_besides(fixture, decision)
    for player, figures in _losses_upheld(fixture, decision).items():
        removed[player] = removed.get(player, {}) | figures
    return Verdict(How.RULED, decision.outcome, removed, sources(fixture, removed))


def keeps_other_losses(fixture: Fixture, documents: Documents) -> bool:
    """Whether a ruling leaves standing any figure of a report that it went against."""
    if (decision := decision_on(fixture, documents)) is None:
        return False
    return _ruled(fixture, documents).removed != _losses_upheld(fixture, decision)


def _losses_besides(fixture: Fixture, decision: Decision) -> dict[str, dict[str, int]]:
    """`paper` sets the whole game aside, losses and all."""
    return losses(fixture, undisputed(fixture, decision.outcome)) if decision.outcome else {}


def _losses_upheld(fixture: Fixture, decision: Decision) -> dict[str, dict[str, int]]:
    """Those of the upheld report, or else of any that gave the result ruled.

    Where the GM puts right a result that nobody disputed, its losses stand.
    """
    reports = [
        claim
        for claim in fixture.claims
        if claim.outcome == decision.outcome and decision.upheld in (None, claim.by)
    ]
    if decision.outcome and not fixture.referee and by_claims(fixture).how is not How.DISPUTED:
        reports = in_force(fixture)
    return losses(fixture, reports)


def never_ruled(fixture: Fixture) -> Verdict:
    """Dice decide only where the players' results differ, or no result can stand."""
    found, proposals, latest = by_claims(fixture), open_proposals(fixture), last_words(fixture)
    if conflict(fixture, latest):
        if found.how is not How.AGREED and fixture.agreed:
            reports = [c for c in (*proposals, *in_force(fixture)) if c.outcome == fixture.agreed]
            return Verdict(How.REPORT_STOOD, fixture.agreed, losses(fixture, reports))
        if found.how is not How.AGREED:
            return Verdict(How.NO_RULING)
    elif proposals and not _answered(fixture, proposals):
        return Verdict(How.PROPOSAL_STOOD, proposals[0].outcome, losses(fixture, latest))
    if found.how in (How.AGREED, How.UNANSWERED):
        return replace(found, how=How.REPORT_STOOD)
    return found if found.how in (How.CONCEDED, How.PAPER_AGREED) else Verdict(How.NEVER_CLEAR)


def _answered(fixture: Fixture, proposals: Sequence[Claim]) -> bool:
    """Whether an opponent wrote anything about the battle but a proposal of their own."""
    proposers = {proposal.by for proposal in proposals}
    writers = {claim.by for claim in fixture.claims} | {writer for writer, _ in fixture.remarks}
    return any((writers - proposers).intersection(fixture.opponents(by)) for by in proposers)
