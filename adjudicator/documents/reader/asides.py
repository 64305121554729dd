"""Reasons and oaths that share a sentence with an order, and change nothing in it."""

from collections.abc import Sequence

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_UNSETTLING = {Role.CONDITION, Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN, Role.RETRACTION}


def is_aside(scan: Scan, unread: Sequence[Piece], order: Piece) -> bool:
    """`By my beard, ...`, `Dave is away, so ...` and `..., he has had a rotten month`.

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
    if not all(scan.tokens[at].is_word for at in after[:1]):
        return False
    return (not before or _leads_in(scan, before)) and (not after or _is_reason(scan, after))


def is_excuse(scan: Scan, span: Sequence[int]) -> bool:
    """`work is mad`, `the kids are ill`."""
    return any(scan.tokens[at].word in english.REAL_LIFE for at in span)


def _leads_in(scan: Scan, span: Sequence[int]) -> bool:
    words = [scan.tokens[at].word for at in span]
    is_oath = words[0] == "by" and not english.SWORN_BY.isdisjoint(words)
    is_reason = scan.tokens[span[-1] + 1].word == "so" or words[0] in english.REASONS
    return is_oath or is_reason or is_excuse(scan, span)


def _is_reason(scan: Scan, span: Sequence[int]) -> bool:
    """It says that it is one, or speaks only of someone else. Any other may be a second thought."""
    words = [scan.tokens[at].word for at in span if scan.tokens[at].is_word]
    is_of_others = words[0] in english.OTHERS and english.OWN_BUSINESS.isdisjoint(words)
    is_stated = len(words) > 2 and (words[0] in english.REASONS or is_of_others)
    return is_stated or (words[0] != "but" and is_excuse(scan, span))
