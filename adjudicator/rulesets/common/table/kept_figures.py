"""A player who gives way on a result has not taken back the losses that they gave."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.orders import Document
from adjudicator.core.phrasings import Said
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    AtTable,
    Claim,
    Figures,
    Fixture,
    Stance,
)
from adjudicator.rulesets.common.table.remarks import echoes


def own_report(fixture: Fixture, player: str) -> Claim | None:
    firm = (c for c in fixture.claims if c.stance is Stance.REPORTS and not c.proposed)
    return next((claim for claim in firm if claim.by == player), None)


def kept(old: Claim | None, new: Claim, accepted: Claim | None = None) -> Claim:
    """`new`, with the `old` figures for any side that it leaves out.

    They yield, unit by unit, to those of an opponent's report that is `accepted`.
    """
    if old is None:
        return new
    removed, they_lost = old.removed, old.they_lost
    if accepted:
        removed = _besides(removed, accepted.they_lost)
        they_lost = _besides(they_lost, accepted.removed)
    return replace(
        new,
        removed=removed if new.removed is None else new.removed,
        they_lost=they_lost if new.they_lost is None else new.they_lost,
    )


def _besides(own: Figures | None, theirs: Figures | None) -> Figures | None:
    if theirs is None:
        return own
    return tuple(pair for pair in own or () if theirs and pair[0] not in dict(theirs)) or None


def proposed_again(
    before: Document, after: Document, said: Sequence[Said], view: AtTable
) -> Document:
    """Where a result has overtaken a proposal, its figures are proposed with that result."""
    reader, proposed = view.table.reader, {order.subject: order for order in after.proposed}
    given = {s.order.battle: s.order for s in said if isinstance(s.order, Answer)}
    for fixture in view.table.to_play:
        old = next((c for c in fixture.claims if c.by == reader and c.proposed), None)
        order = given.get(fixture.number)
        if not (old and order and order in (*after.orders, *after.proposed)):
            continue
        new, accepted = order.claim(reader), None
        earlier = [o for o in before.proposed if isinstance(o, Answer) and o.slot == order.slot]
        if new.outcome is None or (new.outcome == old.outcome and not earlier):
            continue  # A no to the same result is a no to its figures.
        if new.stance is Stance.CONFIRMS:
            accepted, new = fixture.against(reader)[0], Claim(reader, Stance.REPORTS, new.outcome)
        if (claim := kept(old, new, accepted)) != new and (
            again := [*earlier, order][0].restated(claim, view)
        ):
            proposed[fixture.number] = replace(again, echoes=echoes(again, view.table))
    return replace(after, proposed=tuple(proposed.values()))
