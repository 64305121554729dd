"""Orders that the rest of their mail shows were not meant, so that they are not even proposed."""

import re
from collections.abc import Sequence

from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import content, doubts_of, loose, sentences_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_TURNS_BACK = re.compile(
    r"((oh|ah|lol|hmm|ugh|argh|er|erm|sorry|oops|actually) )*"
    r"((no|nah|nope)( [,.]| leave| ignore|$)|(wait|hang on|hold on)( [,.]| no| that)|although|argh)"
)
_DROPS_IT = re.compile(r"\b(leave (it|that|the \w+ for now)|take (it|that|my \w+) (off|out))\b")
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
    r"^prediction|\b(no result|nothing to record|an? (\w+ ){0,2}warm up|will finish it off"
    r"|(not|doesnt) count (for|towards?|as)|is what i hope|last year 's|not real)\b"
)
_SETTLES = ("but", "so", "go")
"""After wavering, a clause that opens with one of these makes up its mind."""


def mark_unmeant(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Doubt what its writer turned back from, a guess for one undecided, and a game to come."""
    unsure = (piece for piece in pieces if piece.guess or not piece.is_order)
    said = " ".join(
        t.word for p in unsure for t in scan.tokens[p.span.start : p.span.stop] if t.is_word
    )
    is_undecided, is_no_result = _UNDECIDED.search(said), _NO_RESULT.search(said)
    is_unplayed = _is_of_one_game(scan) and _UNPLAYED.search(said)
    unmeant = _turned_back(scan, pieces)
    for piece in (piece for piece in pieces if piece.is_order):
        slots = {f.part.slot for f in piece.match.hit.fillings} if piece.match else set()
        is_a_result = doubts_of(piece) is english.DOUBTS_A_RESULT and not slots & {"said", "tense"}
        if (
            (is_undecided and piece.guess and not _is_firm(scan, piece))
            or (is_unplayed and piece.guess and "said" not in slots)
            or (is_no_result and is_a_result)
            or _closes_a_quotation(scan, piece)
        ):
            unmeant.append(piece)
    for piece in unmeant:
        piece.doubted = True


def _is_firm(scan: Scan, order: Piece) -> bool:
    """It makes up its writer's mind, or is a whole order with no word left over."""
    if scan.tokens[order.span.start].word in _SETTLES:
        return True
    match = order.match
    if not match or match.left or match.guess is FAINT:
        return False
    return match.has_verb and len(match.hit.mentions) > 1


def _turned_back(scan: Scan, pieces: Sequence[Piece]) -> list[Piece]:
    """The last paragraph of orders, if "No, ..." or "Hang on, ..." ends the mail and unsays it."""
    orders = [piece for piece in pieces if piece.is_order and piece.guess is not FAINT]
    later = [s for s in sentences_of(pieces) if orders and s[0].sentence > orders[-1].sentence]
    for sentence in later:
        span = range(sentence[0].span.start, sentence[-1].span.stop)
        if not _TURNS_BACK.match(" ".join(scan.tokens[at].word for at in span)):
            continue
        rest = pieces[pieces.index(sentence[0]) :]
        is_only_an_opening = sentence[1:] and not content(scan, sentence[0])
        if any(_unsays(scan, piece) for piece in rest[bool(is_only_an_opening) :]):
            hunches = (piece for piece in rest if piece.is_order)
            return [*(p for p in orders if p.paragraph == orders[-1].paragraph), *hunches]
        break
    return []


def _unsays(scan: Scan, piece: Piece) -> bool:
    """`I can't risk it`, where `I can't make club` is about something else."""
    tokens = loose(scan, piece) if piece.is_unread else []
    points = any(token.word in ("it", "that") for token in tokens) or not content(scan, piece)
    return bool(_DROPS_IT.search(" ".join(scan.tokens[at].word for at in piece.span))) or any(
        t.role is Role.RETRACTION or (points and t.role is Role.NEGATION) for t in tokens
    )


def _is_of_one_game(scan: Scan) -> bool:
    """The writer has one battle to play, and names nobody who is not in it."""
    battles = [*scan.context.opponents.values()]
    return len(battles) == 1 and all(scan.names[at] <= {*battles[0]} for at in scan.rivals)


def _closes_a_quotation(scan: Scan, order: Piece) -> bool:
    """It is the end of a quoted line, which a mail program wrapped."""
    if scan.tokens[order.span[-1]].lead != '"':
        return False
    return sum('"' in token.lead for token in scan.tokens[: order.span.stop]) == 1
