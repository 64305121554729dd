"""Telling a battle's other players at once when one of them writes about it."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace

from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.events import Alert
from adjudicator.rulesets.common.paper import BattleRules
from adjudicator.rulesets.common.table.answers import Confirm, Dispute, Paper
from adjudicator.rulesets.common.table.claims import (
    agrees,
    conflict,
    in_force,
    last_words,
    open_proposals,
)
from adjudicator.rulesets.common.table.fixtures import Claim, Fixture, Stance, with_claims
from adjudicator.rulesets.common.table.losses import filled_in, for_want_of_figures
from adjudicator.rulesets.common.table.verdicts import How, by_claims

_SETTLED = (How.AGREED, How.CONCEDED, How.PAPER_AGREED)


class OpponentWrote(Alert):
    battle: str
    place: str
    claim: Claim | None
    """None when the player has withdrawn what they said."""
    by: str
    in_words: str
    settled: bool
    disputed: bool
    warning: str
    """What the reader will lose for want of figures of their own."""
    fallen_only: bool = field(default=False, kw_only=True)


def battle_alerts(
    fixtures: Sequence[Fixture],
    sender: str,
    before: Documents,
    after: Documents,
    rules: BattleRules,
) -> Iterator[OpponentWrote]:
    """One for each reader, since an ally is not asked what an opponent is. Remarks cause none."""
    for old, new in zip(with_claims(fixtures, before), with_claims(fixtures, after), strict=True):
        if old.claims == new.claims:
            continue
        claim = next((c for c in new.claims if c.by == sender), None)
        for reader in (player for player in new.players if player != sender):
            yes, no = _answers(new, claim, reader) if claim else ("", "")
            yield OpponentWrote(
                new.number,
                new.place,
                claim,
                sender,
                new.in_words(claim.outcome) if claim and claim.outcome else "",
                settled=by_claims(new).how in _SETTLED and not open_proposals(new),
                disputed=conflict(new, last_words(new)),
                warning=_warning(new, reader, rules, is_asked=bool(no)),
                fallen_only=new.fallen_only,
                about=f"battle {new.number}",
                yes=yes,
                no=no,
                repeats=_firm(old.claims) == _firm(new.claims),
                seen_by=(reader,),
            )


def _firm(claims: Sequence[Claim]) -> set[Claim]:
    return {replace(claim, proposed=False) for claim in claims}


def _taken_up(fixture: Fixture, reader: str) -> list[Claim]:
    """The reader's proposal, if an opponent's agreement has made it their report."""
    return [c for c in in_force(fixture) if c.by == reader and c not in fixture.claims]


def _warning(fixture: Fixture, reader: str, rules: BattleRules, *, is_asked: bool) -> str:
    if not (is_asked or _taken_up(fixture, reader)):
        return filled_in(fixture, reader, last_words(fixture))
    if any(claim.by == reader and claim.removed is not None for claim in open_proposals(fixture)):
        return ""
    reports = [*_taken_up(fixture, reader), *fixture.against(reader)]
    assert reports[0].outcome
    return for_want_of_figures(fixture, reader, reports[0].outcome, reports, rules)


def _answers(fixture: Fixture, claim: Claim, reader: str) -> tuple[str, str]:
    """What the reader's yes and no would mean. Neither may replace a report of their own."""
    claims = [*_taken_up(fixture, reader), *fixture.claims]
    own = next((c for c in claims if c.by == reader and not c.proposed), None)
    report = next(iter(fixture.against(reader)), None)
    if report is None:
        asks = claim.stance is Stance.PAPER and not own
        return f"{Paper.key}: {fixture.number}" if asks else "", ""
    answered = own and (own.stance is Stance.REPORTS or agrees(fixture, own, report))
    # A third side's confirmation asks again, since its alert replaces the report's question.
    repeats = claim.by in fixture.opponents(reader) and claim.outcome == report.outcome
    if repeats and not answered:
        return f"{Confirm.key}: {fixture.number}", f"{Dispute.key}: {fixture.number}"
    return "", ""
