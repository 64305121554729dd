"""Reading who won, and by how much."""

import re

from adjudicator.core.names import Names, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import match
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome
from adjudicator.rulesets.common.scenarios import by_quarters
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
    "{winner} beat|defeated {loser} ,|:? by|with? a? {margin}",
    "{winner} beat|defeated {loser}",
    "{loser} lost to {winner} ,|:? by|with? a? {margin}",
    "{loser} lost to {winner}",
    "{loser} lost ,|:? by|with? a? {margin}",
    "{loser} lost",
)


def winners(fixture: Fixture, reader: str) -> Names[int]:
    sides = {player: fixture.side_of(player) for player in fixture.players}
    own = dict.fromkeys(("me", "I", "we", "us"), sides[reader]) if reader in sides else {}
    draws = dict.fromkeys(("draw", "a draw", "drawn", "tie"), _DRAW)
    return Names(f"a side in battle {fixture.number}", sides | draws | own | sides)


def outcome(fixture: Fixture, winner: int, margin: Margin | None, line: int) -> Outcome:
    if winner == _DRAW:
        if margin not in (None, Margin.DRAW):
            raise Refusal('A draw has no margin. Name the winner, or leave "margin" out.', line)
        return DRAWN
    if not fixture.margins or (margin is None and len(fixture.margins) == 1):
        return Outcome(winner, fixture.plain_win)
    if margin is None or margin not in fixture.margins:
        raise Refusal(
            f"A win in battle {fixture.number} needs its margin: "
            f"{listed(fixture.margins, 'or')}. Anything less is a draw.",
            line,
        )
    return Outcome(winner, margin)


def read_quarters(node: Node, fixture: Fixture, reader: str) -> Outcome:
    """`20-5, 0-9, 7-7, 12-3`, with the reader's own strength first in each pair."""
    if not fixture.quarters:
        raise Refusal(
            f"Battle {fixture.number} is not won by quarters. Name the winner.", node.line
        )
    numbers = [int(number) for number in re.findall(r"[0-9]{1,9}", str(node))]
    if len(numbers) != 8:
        raise Refusal("Give four pairs, yours then theirs, like 20-5, 0-9, 7-7, 12-3.", node.line)
    side = fixture.side_of(reader)
    counted = by_quarters(list(zip(numbers[side::2], numbers[1 - side :: 2], strict=True)))
    if counted.winner is None or fixture.margins:
        return counted
    return Outcome(counted.winner, fixture.plain_win)


def read_outcome(phrase: Node, fixture: Fixture, reader: str) -> Outcome:
    """`Nightreach solid`, `Nightreach won a minor victory`, `I lost to Xalt`, `draw`."""
    example = " ".join([fixture.number, *fixture.spelt(Outcome(0, fixture.plain_win)).values()])
    sides = winners(fixture, reader)
    found = match(phrase, _PATTERNS, example, winner=sides, loser=sides, margin=MARGINS)
    winner = found.get("winner")
    if (loser := found.get("loser")) is not None:
        others = [side for side in range(len(fixture.sides)) if side != loser]
        winner = others[0] if winner is None and len(others) == 1 else winner
        if loser == _DRAW or winner not in others:
            raise Refusal(f'Say who won, as in "{example}".', phrase.line)
    assert winner is not None
    return outcome(fixture, winner, found.get("margin"), phrase.line)
