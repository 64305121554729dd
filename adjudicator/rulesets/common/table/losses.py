"""Losses that nobody agreed: which figures a ruling keeps, and what the dice take without any."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from adjudicator.core.names import fold, listed
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.paper import BattleRules, Outcome, points_removed
from adjudicator.rulesets.common.table.claims import agrees, in_force, losses
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    Claim,
    Fixture,
    Stance,
)

Sources = tuple[tuple[str, tuple[str, ...]], ...]
"""Each player for whom there are figures, with the players who gave them."""

_ABOUT_LOSSES = re.compile(
    r"\b(?:(?:mis)?count\w*|loss(?:es)?|casualt\w+|remov\w+|kill\w*|dead|died|fell|fallen|models?"
    r"|figures?|numbers?|surviv\w+|(?:lost|lose|left) (?:only |just )?[0-9]+)\b"
)


def undisputed(fixture: Fixture, ruled: Outcome) -> list[Claim]:
    """The reports in force, with only those figures that no `dispute` was aimed at.

    A dispute is aimed at them all if its reason speaks of losses. Otherwise it is about the
    result, and spoils only the figures for its own side, where the ruling changes the winner.
    """
    claims, kept = in_force(fixture), []
    for report in (claim for claim in claims if claim.stance is Stance.REPORTS):
        opponents = fixture.opponents(report.by)
        objectors = [c.by for c in claims if c.stance is Stance.DISPUTES and c.by in opponents]
        if not any(_contests_losses(fixture, objector) for objector in objectors):
            overturned = objectors and report.outcome and report.outcome.winner != ruled.winner
            kept.append(replace(report, they_lost=None) if overturned else report)
    return kept


def _contests_losses(fixture: Fixture, player: str) -> bool:
    said = fold(" ".join(words for writer, words in fixture.remarks if writer == player))
    units = (fold(unit) for unit in fixture.roster(*fixture.players))
    return bool(_ABOUT_LOSSES.search(said)) or any(unit in said for unit in units)


def sources(fixture: Fixture, removed: Mapping[str, Mapping[str, int]]) -> Sources:
    """Whose reports these losses come from. Where two gave the same, it is the player's own."""
    found = []
    for player, figures in sorted(removed.items()):
        left, givers = set(figures.items()), []
        for claim in sorted(fixture.claims, key=lambda claim: claim.by != player):
            if given := left & losses(fixture, [claim]).get(player, {}).items():
                left -= given
                givers.append(claim.by)
        found += [(player, tuple(dict.fromkeys(givers)))] if givers else []
    return tuple(found)


def filled_in(fixture: Fixture, player: str, reports: Sequence[Claim]) -> str:
    """A warning of the losses that an opponent's report adds to those that `player` has given."""
    own = next((c for c in reports if c.by == player and c.stance is Stance.REPORTS), None)
    if own is None or not fixture.has_army(player):
        return ""
    given = losses(fixture, [own]).get(player, {})
    taken = losses(fixture, reports).get(player, {})
    if not (added := [(unit, n) for unit, n in taken.items() if n and unit not in given]):
        return ""
    firm = losses(fixture, in_force(replace(fixture, claims=tuple(reports)))).get(player, {})
    if not firm.items() >= set(added):
        return (
            f"In battle {fixture.number}, your opponent seems to say that you lost "
            f"{fixture.losses_in_words(added)}. That will count if they confirm it, unless you "
            "send your own figure, even if you lost none."
        )
    return (
        f"In battle {fixture.number}, your opponent says that you lost "
        f"{fixture.losses_in_words(added)}. You have given no figure for "
        f"{listed(unit for unit, _ in added)}, so theirs counts. If it is wrong, send your result "
        "again with your own figure, even if you lost none."
    )


def for_want_of_figures(
    fixture: Fixture, player: str, outcome: Outcome, reports: Sequence[Claim], rules: BattleRules
) -> str:
    """A warning of what the dice or an opponent's report will take from `player`, if anything."""
    at_risk = fixture.has_army(player) and fixture.roster(player) and not fixture.fallen_only
    if not at_risk or player in losses(fixture, reports):
        return filled_in(fixture, player, reports)
    side = fixture.side_of(player)
    percent = points_removed(outcome, side, (100, 100), rules)
    whose = "the smaller side's" if outcome.winner in (None, side) else "your side's"
    points = fixture.points
    sum_ = (
        f", about {points_removed(outcome, side, (points[0], points[1]), rules):,},"
        if points
        else ""
    )
    return (
        f"Nobody has given your losses in battle {fixture.number}. Unless you do, the dice will "
        f"remove {percent}% of {whose} points{sum_} from your army."
    )


def _accepted(fixture: Fixture, claim: Claim) -> Iterator[str]:
    lost = [(unit, n) for unit, n in claim.removed or () if n and fixture.has_army(claim.by)]
    stands = any(agrees(fixture, claim, report) for report in fixture.against(claim.by))
    if claim.stance is Stance.CONFIRMS and lost and stands:
        yield (
            f"By confirming battle {fixture.number}, you accept that you lost "
            f"{fixture.losses_in_words(lost)}."
        )


def warnings(
    fixtures: Iterable[Fixture], player: str, document: Document, rules: BattleRules
) -> Iterator[str]:
    """For a receipt: one for each result that the player has confirmed or reported."""
    claims = {answer.battle: answer.claim(player) for answer in document.of(Answer)}
    proposals = (order for order in document.proposed if isinstance(order, Answer))
    asked = {order.battle for order in proposals if order.claim(player).removed is not None}
    for fixture in fixtures:
        if (claim := claims.get(fixture.number)) and claim.outcome:
            reports = [claim, *fixture.against(player)]
            yield from _accepted(fixture, claim)
            if warning := (
                filled_in(fixture, player, reports)
                if fixture.number in asked
                else for_want_of_figures(fixture, player, claim.outcome, reports, rules)
            ):
                yield warning
