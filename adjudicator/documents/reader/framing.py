"""Words elsewhere in a mail that may make its orders a quotation, a daydream or a rehearsal."""

import re
from collections.abc import Sequence

from adjudicator.core.names import quoted
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import Sentence, doubts_of, sentences_of, text_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_POINTS_DOWN = re.compile(r"\b(here ('s|is|are)|as follows|the following|got this|this \W*$)")
_POINTS_UP = re.compile(
    r"(or|is what|so i 'm told|none of (that|this|those|these)|nope|nah)\b"
    r"|(that|those) ('s|is|was|are|were) (what|the|his|her|their|all i)\b"
)
_OPTIONS = re.compile(r"\b(options|choices|ideas|possibilities|shortlist|pros|cons)\b")
_NOT_YET = re.compile(
    r"\b(not|havent|hasnt|dont|never) (\w+ ){0,3}(played|play|roll|happened)\b"
    r"|\b(will|to|when we 've|once we 've|before we) (\w+ )?(play|played|meet)\b"
    r"|\b(real (one|game|thing)|solo|dry run|warm up)\b"
)
_ANOTHERS = {Role.OTHER_TURN, Role.HEARSAY}


def mark_framed(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Such orders are only proposed. These words need not be in the order's own paragraph."""
    orders = [piece for piece in pieces if piece.is_order]
    chat = [s for s in sentences_of(pieces) if any(piece.is_unread for piece in s)]
    for sentence in (s for s in chat if not any(piece.is_order for piece in s)):
        for order in _framed(scan, sentence, orders):
            order.guess = order.guess or f"{quoted(text_of(scan, sentence))} may qualify it."
    for order in orders:
        if _is_in_quotes(scan, order):
            order.guess = order.guess or "It is in quotation marks."


def _framed(scan: Scan, sentence: Sentence, orders: Sequence[Piece]) -> list[Piece]:
    span = range(sentence[0].span.start, sentence[-1].span.stop)
    said = " ".join(scan.tokens[at].word for at in span if scan.tokens[at].is_word)
    above = [order for order in orders if order.span.start < span.start]
    is_anothers = any(scan.tokens[at].role in _ANOTHERS or at in scan.rivals for at in span)
    if _POINTS_UP.match(said):
        return [order for order in above if order.paragraph == above[-1].paragraph]
    if _OPTIONS.search(said) or (is_anothers and _POINTS_DOWN.search(said)):
        return [order for order in orders if order not in above]
    is_to_come = len(scan.context.opponents) < 2 and _NOT_YET.search(said)
    return [order for order in orders if is_to_come and doubts_of(order) is english.DOUBTS_A_RESULT]


def _is_in_quotes(scan: Scan, order: Piece) -> bool:
    """Marks round a name alone are no quotation."""
    first = min(order.match.hit.used, default=order.span.start) if order.match else order.span.start
    is_open = sum(token.lead.count('"') for token in scan.tokens[: first + 1]) % 2
    is_closed = any('"' in token.lead for token in scan.tokens[first + 1 : order.span.stop][:3])
    return bool(is_open) and not is_closed
