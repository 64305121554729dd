"""The words of a piece that its phrasing leaves over, and the sentences that pieces make up."""

from collections.abc import Sequence
from itertools import groupby

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Token, as_typed

Sentence = Sequence[Piece]


def sentences_of(pieces: Sequence[Piece]) -> list[Sentence]:
    return [list(group) for _, group in groupby(pieces, lambda piece: piece.sentence)]


def text_of(scan: Scan, pieces: Sequence[Piece]) -> str:
    return as_typed(scan.tokens[pieces[0].span.start : pieces[-1].span.stop])


def loose(scan: Scan, piece: Piece) -> list[Token]:
    """Its tokens that no phrasing accounts for. A phrasing's own "no" or "if" is no doubt."""
    used = piece.span if piece.command else piece.match.hit.used if piece.match else ()
    return [scan.tokens[at] for at in piece.span if at not in used]


def content(scan: Scan, piece: Piece) -> list[Token]:
    """Its tokens that are about something, and do not only say whether or when."""
    small = english.POINTERS | english.IN_ANY_ORDER | english.LINKS | english.ASKING
    tokens = (scan.tokens[at] for at in piece.span)
    return [t for t in tokens if t.role in (None, Role.ABSENCE, Role.WISH) and t.word not in small]


def roles_of(scan: Scan, piece: Piece) -> set[Role]:
    return {token.role for token in loose(scan, piece) if token.role}


def doubts_of(order: Piece) -> frozenset[Role]:
    phrasings = order.keyed.given.kind.phrasings if order.keyed else None
    past = order.match.is_past if order.match else phrasings and phrasings.past
    return english.DOUBTS_A_RESULT if past else english.DOUBTS_AN_ORDER


def names_in(scan: Scan, pieces: Sequence[Piece]) -> set[str]:
    return {name for piece in pieces for at in piece.span for name in scan.names.get(at, ())}
