"""Orders that the rest of their mail shows were not meant, so that they are not even proposed."""

import re
from collections.abc import Iterable, Sequence

from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import doubts_of, sentences_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_TURNS_BACK = re.compile(
    r"((oh|ah|lol|hmm|ugh|argh|er|erm|sorry|oops|actually) )*"
    r"((no|nah|nope)( [,.]| leave|$)|wait\b|hang on|hold on|although|argh)"
)
_UNDECIDED = re.compile(
    r"\b(sleep on it|need to think|have another think|(?<!was )torn between|(part|half) of me"
    r"|toss a coin|what would you do|(real|proper) (orders|list)|orders to follow|dithering"
    r"|out (of )?the window|leave it to (him|her)|thinking aloud|not my (pick|vote|choice)"
    r"|(not|havent) made (my mind up|up my mind)|i 'm not obviously|get back to you"
    r"|and not before|i take it back)\b"
)
_UNPLAYED = re.compile(
    r"\b((not|havent|hasnt) (\w+ ){0,2}played( \w+){0,2} (yet|still)|just you watch"
    r"|(once|when) (i|we) ('ve|have) (\w+ )?(played|beaten))\b"
)
_NO_RESULT = re.compile(
    r"\b(prediction|no result|nothing to (record|report)|warm up|as it stands|finish it off"
    r"|(not|doesnt) count (for|towards?|as)|is what i hope|last year 's|not real)\b"
)
_SETTLES = ("but", "so", "go")
"""After wavering, a clause that opens with one of these makes up its mind."""


def mark_unmeant(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Doubt what its writer turned back from, a guess for one undecided, and a game to come."""
    for order in _turned_back(scan, pieces):
        order.doubted = True
    said = _words(scan, (piece for piece in pieces if piece.guess or not piece.is_order))
    is_undecided = _UNDECIDED.search(said)
    is_unplayed = _is_of_one_game(scan) and _UNPLAYED.search(said)
    for piece in (piece for piece in pieces if piece.is_order):
        slots = {f.part.slot for f in piece.match.hit.fillings} if piece.match else set()
        is_a_result = doubts_of(piece) is english.DOUBTS_A_RESULT and not slots & {"said", "tense"}
        is_unsure = is_undecided and scan.tokens[piece.span.start].word not in _SETTLES
        is_unsure = is_unsure or (is_unplayed and "said" not in slots)
        piece.doubted = bool(
            (piece.guess and is_unsure)
            or (is_a_result and _NO_RESULT.search(said))
            or _closes_a_quotation(scan, piece)
        )


def _turned_back(scan: Scan, pieces: Sequence[Piece]) -> list[Piece]:
    """The last paragraph of orders, if "No, ..." or "Hang on, ..." ends the mail with a denial."""
    orders = [piece for piece in pieces if piece.is_order and piece.guess is not FAINT]
    later = [s for s in sentences_of(pieces) if orders and s[0].sentence > orders[-1].sentence]
    for sentence in later:
        start, rest = sentence[0].span.start, pieces[pieces.index(sentence[0]) :]
        said = " ".join(token.word for token in scan.tokens[start : sentence[-1].span.stop])
        denies = any(t.role in (Role.NEGATION, Role.RETRACTION) for t in scan.tokens[start:])
        if _TURNS_BACK.match(said) and denies and any(piece.is_unread for piece in rest):
            hunches = (piece for piece in rest if piece.is_order)
            return [*(p for p in orders if p.paragraph == orders[-1].paragraph), *hunches]
    return []


def _is_of_one_game(scan: Scan) -> bool:
    """The writer has one battle to play, and names nobody who is not in it."""
    battles = [*scan.context.opponents.values()]
    return len(battles) == 1 and all(scan.names[at] <= {*battles[0]} for at in scan.rivals)


def _closes_a_quotation(scan: Scan, order: Piece) -> bool:
    """It is the end of a quoted line, which a mail program wrapped."""
    if scan.tokens[order.span[-1]].lead != '"':
        return False
    return sum('"' in token.lead for token in scan.tokens[: order.span.stop]) == 1


def _words(scan: Scan, pieces: Iterable[Piece]) -> str:
    tokens = (scan.tokens[at] for piece in pieces for at in piece.span)
    return " ".join(token.word for token in tokens if token.is_word)
