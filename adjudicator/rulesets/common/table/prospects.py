"""What is to come of a contested battle, in words for its players and its referee."""

from collections.abc import Iterator, Mapping, Sequence

from adjudicator.core.names import listed
from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.paper import DRAWN, Outcome
from adjudicator.rulesets.common.table.claims import losses
from adjudicator.rulesets.common.table.fixtures import (
    Decision,
    Fixture,
    Stance,
    with_claims,
)
from adjudicator.rulesets.common.table.losses import sources
from adjudicator.rulesets.common.table.verdicts import (
    How,
    by_claims,
    decided,
    decision_on,
    never_ruled,
)


def prospects(
    fixtures: Sequence[Fixture], reader: str, documents: Documents, remedy: str
) -> dict[str, list[str]]:
    """By battle. They rest only on what the reader is shown of it."""
    found = {}
    for fixture in with_claims(fixtures, documents):
        if fixture.is_open and reader in fixture.players:
            if by_claims(fixture).how is How.DISPUTED:
                found[fixture.number] = [
                    f"Battle {fixture.number} is contested, so it goes for a ruling when results "
                    "close, which may be at once. Giving way counts only until then."
                ]
        elif fixture.mailed_to == reader and not fixture.decreed:
            decision = decision_on(fixture, documents)
            found[fixture.number] = [*for_the_referee(fixture, decision, remedy)]
    return found


def for_the_referee(fixture: Fixture, decision: Decision | None, remedy: str) -> Iterator[str]:
    """`remedy` is the GM's ruling that changes an army, in a game that has losses."""
    if decision is None:
        outcome = never_ruled(fixture).outcome
        fate = f"is {fixture.in_words(outcome)}" if outcome else "goes to the dice, whoever won it"
        yield f"With no ruling by the deadline, battle {fixture.number} {fate}."
    given = losses(fixture, fixture.claims)
    if not (given or remedy) or (decision and not decision.outcome):
        return
    if not given:
        yield f"Nobody has given losses for battle {fixture.number}, so the margin sets them."
    elif decision:
        yield f"In battle {fixture.number}, {_whose(fixture, decision)}."
    else:
        yield from _choices(fixture)
    if remedy:
        yield (
            "A ruling cannot carry figures for losses. For other losses, the GM changes "
            f'the army once the turn is over: adjudicator rule "{remedy}" --reason "..."'
        )


def _choices(fixture: Fixture) -> Iterator[str]:
    """The losses after each ruling that the referee could give."""
    reports = {claim.by: claim for claim in fixture.claims if claim.stance is Stance.REPORTS}
    upheld = {by: _whose(fixture, Decision(claim.outcome, by)) for by, claim in reports.items()}
    sides, margins = range(len(fixture.sides)), fixture.margins or (fixture.plain_win,)
    results: dict[str, list[str]] = {}
    for outcome in (*(Outcome(side, margin) for side in sides for margin in margins), DRAWN):
        whose = _whose(fixture, Decision(outcome))
        results.setdefault(whose, []).append(fixture.in_words(outcome))
    *special, usual = sorted(results, key=lambda whose: len(results[whose]))
    if not special and {*upheld.values()} <= {usual}:
        yield f"Whichever result you give, {usual}."
        return
    yield from (f'With "uphold {player}", {whose}.' for player, whose in upheld.items())
    for whose in special:
        yield f"If you rule {listed(results[whose], 'or')}, {whose}."
    yield f"With {'any other' if special else 'a'} result of your own, {usual}."


def _whose(fixture: Fixture, decision: Decision) -> str:
    """What each player would lose, and on whose word where that is not their own."""
    removed = decided(fixture, decision).removed
    return "; ".join(
        f"{player} loses {_figures(fixture, player, removed[player])}"
        if player in removed
        else f"the margin sets the losses of {player}"
        for player in fixture.players
    )


def _figures(fixture: Fixture, player: str, figures: Mapping[str, int]) -> str:
    by_giver: dict[str, list[tuple[str, int]]] = {player: []}
    for unit, count in figures.items():
        for _, givers in sources(fixture, {player: {unit: count}}) if count else ():
            by_giver.setdefault(givers[0], []).append((unit, count))
    parts = (
        fixture.losses_in_words(lost) + f" on the word of {giver}" * (giver != player)
        for giver, lost in by_giver.items()
        if lost
    )
    return ", and ".join(parts) or fixture.losses_in_words(())
