"""Comparing what a battle's players have said: which claims stand, agree or conflict."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.fixtures import Claim, Fixture, Stance


def in_force(fixture: Fixture) -> list[Claim]:
    """The claims that count. A proposal does, as its writer's report, once an opponent agrees."""
    standing = _standing(fixture)
    firm = [claim for claim in standing if not claim.proposed]
    disputing = {claim.by for claim in firm if claim.stance is Stance.DISPUTES}
    taken_up = [
        replace(proposal, proposed=False)
        for proposal in standing
        if proposal.proposed
        and proposal.by not in disputing
        and any(_takes_up(fixture, answer, proposal) for answer in firm)
    ]
    return _replacing(firm, taken_up)


def _takes_up(fixture: Fixture, answer: Claim, proposal: Claim) -> bool:
    """A report that came before the guess was made cannot vouch for it."""
    came_first = answer.stance is Stance.REPORTS and proposal.by in fixture.echoes
    return not came_first and agrees(fixture, answer, proposal)


def open_proposals(fixture: Fixture) -> list[Claim]:
    firm = in_force(fixture)
    return [c for c in fixture.claims if c.proposed and replace(c, proposed=False) not in firm]


def last_words(fixture: Fixture) -> list[Claim]:
    """The claims that would count if every proposal were taken up."""
    return _replacing(in_force(fixture), open_proposals(fixture))


def agrees(fixture: Fixture, answer: Claim, report: Claim) -> bool:
    """Whether `answer` is an opponent's confirmation of the report, or a report that matches it."""
    if answer.by not in fixture.opponents(report.by):
        return False
    if answer.stance is Stance.CONFIRMS:
        mirrored = (report.outcome, report.they_lost, report.removed)
        return (answer.outcome, answer.removed, answer.they_lost) == mirrored
    return answer.stance is Stance.REPORTS and not conflict(fixture, [answer, report])


def conflict(fixture: Fixture, claims: Sequence[Claim]) -> bool:
    """One is a dispute, or two reports differ on the result or on one unit's losses."""
    for one, other in combinations([c for c in claims if c.stance is Stance.REPORTS], 2):
        ours, theirs = _counts(fixture, one), _counts(fixture, other)
        if one.outcome != other.outcome or any(theirs.get(u, n) != n for u, n in ours.items()):
            return True
    return any(claim.stance is Stance.DISPUTES for claim in claims)


def common_result(fixture: Fixture) -> Outcome | None:
    """The winner and margin that every side has given, whatever they say of the losses."""
    for claims in in_force(fixture), last_words(fixture):
        results = {claim.outcome for claim in claims if claim.outcome}
        sides = {fixture.side_of(claim.by) for claim in claims if claim.outcome}
        if len(results) == 1 and len(sides) == len(fixture.sides):
            return results.pop()
    return None


def losses(fixture: Fixture, claims: Sequence[Claim]) -> dict[str, dict[str, int]]:
    """A player's own figures, then the opponent's for units that those leave out."""
    found: dict[str, dict[str, int]] = {}
    for report in (claim for claim in claims if claim.stance is Stance.REPORTS):
        for (player, unit), models in _counts(fixture, report).items():
            own = found.setdefault(player, {})
            if player == report.by or unit not in own:
                own[unit] = models
    return found


def _standing(fixture: Fixture) -> list[Claim]:
    """A confirmation or a dispute lapses with the report that it answered."""

    def stands(claim: Claim) -> bool:
        reports = fixture.against(claim.by)
        if claim.stance is Stance.CONFIRMS:
            return any(agrees(fixture, claim, report) for report in reports)
        return claim.stance is not Stance.DISPUTES or bool(reports)

    return [claim for claim in fixture.claims if stands(claim)]


def _replacing(old: Sequence[Claim], new: Sequence[Claim]) -> list[Claim]:
    writers = {claim.by for claim in new}
    return [*new, *(claim for claim in old if claim.by not in writers)]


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
