"""Reading who won, and by how much."""

from adjudicator.core.names import Names, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import match
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome
from adjudicator.rulesets.common.table.fixtures import Fixture

_DRAW = -1

MARGINS = Names(
    "a margin",
    {margin.value: margin for margin in Margin}
    | {f"{m} {word}": m for m in (Margin.MINOR, Margin.SOLID) for word in ("win", "victory")},
)
_PATTERNS = (
    "{winner} wins|won? ,|:? by|with? a? {margin}",
    "a? {margin} for|to|by {winner}",
    "{winner} wins|won?",
)


def winners(fixture: Fixture, reader: str) -> Names[int]:
    sides = {player: fixture.side_of(player) for player in fixture.players}
    own = dict.fromkeys(("me", "I", "we", "us"), sides[reader]) if reader in sides else {}
    draws = dict.fromkeys(("draw", "a draw", "drawn", "tie"), _DRAW)
    return Names(f"a side in battle {fixture.number}", sides | draws | own | sides)


def outcome(fixture: Fixture, winner: int, margin: Margin | None, line: int) -> Outcome:
    if winner == _DRAW:
        if margin not in (None, Margin.DRAW):
            raise Refusal(f'A draw is no {margin}. Name the winner, or leave "margin" out.', line)
        return DRAWN
    if margin is None and len(fixture.margins) == 1:
        margin = fixture.margins[0]
    if margin is None or margin not in fixture.margins:
        raise Refusal(
            f"A win in battle {fixture.number} needs its margin: "
            f"{listed(fixture.margins, 'or')}. Anything less is a draw.",
            line,
        )
    return Outcome(winner, margin)


def read_outcome(phrase: Node, fixture: Fixture, reader: str) -> Outcome:
    """`Nightreach solid`, `Nightreach won a minor victory`, `draw`."""
    example = f"{fixture.number} {fixture.players[0]} {fixture.margins[-1]}"
    found = match(phrase, _PATTERNS, example, winner=winners(fixture, reader), margin=MARGINS)
    return outcome(fixture, found["winner"], found.get("margin"), phrase.line)
