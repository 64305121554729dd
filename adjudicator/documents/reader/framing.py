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
_UNPLAYED = re.compile(
    r"\b(not|havent|hasnt) (\w+ ){0,2}played( \w+){0,2} (yet|still)\b"
    r"|\b(once|when) we ('ve|have) (\w+ )?played\b"
)
_UNDECIDED = re.compile(
    r"\b(sleep on it|need to think|have another think|(?<!was )torn between|part of me|toss a coin"
    r"|what would you do|(real|proper) (orders|list)|out (of )?the window|leave it to (him|her)"
    r"|half of me|dithering|thinking aloud|(not|havent) made (my mind up|up my mind)"
    r"|i 'm not obviously|get back to you|and not before|i take it back)\b"
)
_NO_RESULT = re.compile(
    r"\b(prediction|no result|nothing to (record|report)|warm up|as it stands|finish it off"
    r"|(not|doesnt) count (for|towards?|as)|is what i hope|last year 's)\b"
)
_TURNS_BACK = re.compile(
    r"((oh|ah|lol|hmm|ugh|argh|er|erm|sorry|oops|actually) )*"
    r"((no|nah|nope)( [,.]| leave|$)|wait\b|hang on|hold on|although|argh)"
)
_NOT_YET = re.compile(
    r"\b(not|havent|hasnt|dont|never) (\w+ ){0,3}(played|play|roll|happened)\b"
    r"|\b(will|to|when we 've|once we 've|before we) (\w+ )?(play|played|meet)\b"
    r"|\b(real (one|game|thing)|solo|dry run|warm up)\b"
)
_DENIALS = {Role.NEGATION, Role.RETRACTION}
_ANOTHERS = {Role.OTHER_TURN, Role.HEARSAY}


def mark_framed(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Such orders are only proposed. These words need not be in the order's own paragraph."""
    orders = [piece for piece in pieces if piece.is_order]
    chat = [s for s in sentences_of(pieces) if any(piece.is_unread for piece in s)]
    for sentence in (s for s in chat if not any(piece.is_order for piece in s)):
        for order in _framed(scan, sentence, orders):
            order.guess = order.guess or f"{quoted(text_of(scan, sentence))} may qualify it."
    for order in orders:
        order.doubted = _closes_a_quotation(scan, order)
        if _is_in_quotes(scan, order):
            order.guess = order.guess or "It is in quotation marks."


def drop_unmeant(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Doubt the orders of one who turned back or has not decided, and a result that is none."""
    for order in _turned_back(scan, pieces):
        order.doubted = True
    unsure = (piece for piece in pieces if piece.guess or not piece.is_order)
    unread = (scan.tokens[at] for piece in unsure for at in piece.span)
    said = " ".join(token.word for token in unread if token.is_word)
    is_undecided = _UNDECIDED.search(said)
    opponents = {name for names in scan.context.opponents.values() for name in names}
    is_one_game = len(scan.context.opponents) == 1 and all(
        scan.names[at] <= opponents for at in scan.rivals
    )
    is_unplayed = is_one_game and _UNPLAYED.search(said)
    for piece in (piece for piece in pieces if piece.is_order):
        slots = {f.part.slot for f in piece.match.hit.fillings} if piece.match else set()
        is_told = doubts_of(piece) is english.DOUBTS_A_RESULT and slots.isdisjoint(
            ["said", "tense"]
        )
        is_unsure = is_undecided and scan.tokens[piece.span.start].word not in ("but", "so")
        is_unsure = is_unsure or (is_unplayed and "said" not in slots)
        piece.doubted = bool((piece.guess and is_unsure) or (is_told and _NO_RESULT.search(said)))


def _turned_back(scan: Scan, pieces: Sequence[Piece]) -> list[Piece]:
    """The last paragraph of orders, if "No, ..." or "Hang on, ..." ends the mail with a denial."""
    orders = [piece for piece in pieces if piece.is_order]
    later = [s for s in sentences_of(pieces) if orders and s[0].sentence > orders[-1].sentence]
    for index, sentence in enumerate(later):
        span = range(sentence[0].span.start, later[-1][-1].span.stop)
        said = " ".join(scan.tokens[at].word for at in range(span.start, sentence[-1].span.stop))
        denies = any(scan.tokens[at].role in _DENIALS for at in span)
        is_unread = any(piece.is_unread for rest in later[index:] for piece in rest)
        if _TURNS_BACK.match(said) and denies and is_unread:
            return [order for order in orders if order.paragraph == orders[-1].paragraph]
    return []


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


def _closes_a_quotation(scan: Scan, order: Piece) -> bool:
    """It is the end of a quoted line, which a mail program wrapped."""
    marks = [token.lead for token in scan.tokens[: order.span.stop] if '"' in token.lead]
    return marks == ['"'] and scan.tokens[order.span[-1]].lead == '"'
