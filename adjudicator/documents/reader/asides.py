"""Reasons and oaths that share a sentence with an order, and change nothing in it."""

from collections.abc import Sequence

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_UNSETTLING = {Role.CONDITION, Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN, Role.RETRACTION}


def is_aside(scan: Scan, unread: Sequence[Piece], order: Piece) -> bool:
    """`For the Lady, ...`, `Dave is away, so ...` and `..., he has had a rotten month`.

    Words that name anything in the game but a player, or a figure that it could take,
    may be part of the order.
    """
    match = order.match
    if not match or match.is_past or not (match.has_verb or match.hit.mentions[1:]):
        return False
    slots = scan.slots[match.kind].values()
    for at in (at for piece in unread for at in piece.span):
        token = scan.tokens[at]
        names_a_thing = at in scan.names and at not in scan.rivals and not token.role
        may_count = token.word.isdigit() and any(found.get(at) for found in slots)
        if names_a_thing or may_count or token.role in _UNSETTLING:
            return False
        if scan.names_a_kind(at) and scan.tokens[at - 1].word not in ("the", "a"):
            return False
    before = [at for piece in unread for at in piece.span if at < order.span.start]
    after = [at for piece in unread for at in piece.span if at >= order.span.stop]
    return (not before or _leads_in(scan, before)) and (not after or _is_reason(scan, after))


def _leads_in(scan: Scan, span: Sequence[int]) -> bool:
    words = [scan.tokens[at].word for at in span]
    is_oath = (words[0] == "by" or words[:2] == ["for", "the"]) and words[-1] == ","
    is_grand = "of" in words or any(scan.tokens[at].is_capital for at in span[1:])
    is_reason = scan.tokens[span[-1] + 1].word == "so" or words[0] in english.REASONS
    return is_reason or (is_oath and is_grand)


def _is_reason(scan: Scan, span: Sequence[int]) -> bool:
    """It is a clause with a subject of its own, which does not point back at the order."""
    tokens = [scan.tokens[at] for at in span if scan.tokens[at].is_word]
    if len(tokens) < 3 or any(token.word in ("that", "this", "which", "what") for token in tokens):
        return False
    denies = any(token.role is Role.NEGATION for token in tokens) and tokens[0].word in ("i", "we")
    has_subject = tokens[0].word in english.OWN_SUBJECTS or span[0] in scan.rivals
    return tokens[0].word in english.REASONS or (has_subject and not denies)
