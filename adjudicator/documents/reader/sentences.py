"""Reading the sentences of a text together with its keyed orders, which they may put in doubt."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader import doubt, friendlies, headings, qualifiers, unmeant
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.layout import Keyed
from adjudicator.documents.reader.patterns import Budget
from adjudicator.documents.reader.piece_words import text_of
from adjudicator.documents.reader.pieces import Piece, pieces_of
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Row, spelling_of, tokens_of

MOST_WORDS = 1500
MOST_ORDERS = 100
MOST_STEPS = 100_000
TO_COME = (Role.INTENT, Role.OTHER_TURN)


@frozen
class Parsed:
    scan: Scan
    pieces: Sequence[Piece]

    def lines(self, pieces: Sequence[Piece]) -> list[int]:
        own = (
            p.keyed.lines if p.keyed else (self.scan.tokens[at].line for at in p.span)
            for p in pieces
        )
        return sorted({line for lines in own for line in lines})

    def text(self, pieces: Sequence[Piece]) -> str:
        return text_of(self.scan, pieces).rstrip(" ,;-")

    def names_something(self, pieces: Sequence[Piece]) -> bool:
        scan = self.scan
        tokens = [at for piece in pieces for at in piece.span]
        names = (at for at in tokens if at in scan.names and not scan.tokens[at].role)
        named = any(not self._is_gossip(at, tokens) for at in names)
        named = named or any(map(scan.names_a_kind, tokens))
        return named or any(
            piece.keyed or (piece.match and not piece.match.is_detail) for piece in pieces
        )

    def _is_gossip(self, at: int, around: Sequence[int]) -> bool:
        """A person's own name is nothing in the game, unless the writer has business with them."""
        scan = self.scan
        realms = {word for realm in scan.names[at] for word in spelling_of(realm)}
        if at not in scan.rivals or scan.tokens[at].spelling in realms:
            return False
        words = [scan.tokens[other].word for other in around if scan.tokens[other].is_word]
        in_battle = any(
            found.get(at)
            for kind in scan.open
            if kind.phrasings and kind.phrasings.past
            for found in scan.slots[kind].values()
        )
        is_own = not {"i", "we", "me", "us", "my", "our"}.isdisjoint(words)
        return scan.tokens[at - 1].word == "about" or bool(words[2:] and not (is_own or in_battle))


def parse(
    blocks: Sequence[Keyed | Row],
    spelt_out: Sequence[Keyed],
    context: Context,
    views: Mapping[int, Any],
    budget: Budget,
) -> Parsed | None:
    """`spelt_out` are keyed orders that did not read as they stand, and are read as sentences.

    None if the text is past the limits.
    """
    rows = [row for block in blocks for row in _rows(block, block in spelt_out)]
    if len(spelt_out) > MOST_ORDERS or sum(len(row.text) for row in rows) > 12 * MOST_WORDS:
        return None
    tokens = tokens_of(rows)
    if sum(token.is_word for token in tokens) > MOST_WORDS or len(tokens) > 3 * MOST_WORDS:
        return None
    under_key = {line: keyed.given.kind for keyed in spelt_out for line in keyed.lines}
    scan = Scan(tokens, context, views, budget, under_key)
    stand_ins = [at for at, token in enumerate(tokens) if not token.word]
    keyed = [block for block in blocks if isinstance(block, Keyed) and block not in spelt_out]
    signature = {row.number for row in rows if row.is_signature}
    for at, order in zip(stand_ins, keyed, strict=True):
        tokens[at].typed = order.text
    pieces = pieces_of(scan, dict(zip(stand_ins, keyed, strict=True)), signature)
    if not budget.spend(len(tokens)) or sum(bool(p.match) for p in pieces) > MOST_ORDERS:
        return None
    friendlies.claim_sentences(scan, pieces)
    headings.lend_names(scan, pieces)
    doubt.mark_doubts(scan, pieces)
    qualifiers.mark_guesses(scan, pieces)
    unmeant.mark_unmeant(scan, pieces)
    return Parsed(scan, pieces)


def new_budget() -> Budget:
    return Budget(MOST_STEPS)


def _rows(block: Keyed | Row, spelt_out: bool) -> Iterator[Row]:
    if isinstance(block, Row):
        yield block
    elif not spelt_out:
        yield Row(block.number, "", block.cut)
    else:
        first, *rest = block.pieces
        yield Row(
            block.lines[-len(block.pieces) :][0], f"{block.given.kind.key}: {first}", block.cut
        )
        for index, piece in enumerate(rest):
            yield Row(block.lines[-len(rest) :][index], piece, Cut.WRAP)
