"""Reasons, oaths and remarks that share a sentence with an order, and change nothing in it."""

from collections.abc import Sequence
from itertools import pairwise

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_UNSETTLES_A_REASON = {Role.CONDITION, Role.RETRACTION, Role.SECOND_THOUGHT}
_UNSETTLING = {*_UNSETTLES_A_REASON, Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN}


def is_aside(scan: Scan, unread: Sequence[Piece], order: Piece) -> bool:
    """`By my beard, ...`, `Dave is away, so ...` and `..., he has had a rotten month`."""
    match = order.match
    concludes = scan.tokens[order.span.start].word == "so"
    if not match or not (match.has_verb or match.hit.mentions[1:] or concludes):
        return False
    before = [at for piece in unread for at in piece.span if at < order.span.start]
    after = [at for piece in unread for at in piece.span if at >= order.span.stop]
    if before and not (
        _is_stated_reason(scan, before, so=scan.tokens[before[-1] + 1].word == "so")
        or (not match.is_past and _is_inert(scan, before, order) and _leads_in(scan, before, order))
    ):
        return False
    if match.is_past or not after:
        return not (after or any(scan.tokens[at].word.isdigit() for at in before))
    is_remark = _is_inert(scan, after, order) and _is_remark(scan, after)
    return is_remark or _is_stated_reason(scan, after, so=False)


def is_excuse(scan: Scan, span: Sequence[int]) -> bool:
    """`work is mad`, `the kids are ill`."""
    return any(scan.tokens[at].word in english.REAL_LIFE for at in span)


def _words(scan: Scan, span: Sequence[int]) -> list[str]:
    return [scan.tokens[at].word for at in span if scan.tokens[at].is_word]


def _is_stated_reason(scan: Scan, span: Sequence[int], *, so: bool) -> bool:
    """After "because" or before "so", it may name anything, since it only says why."""
    words = _words(scan, span)
    roles = {scan.tokens[at].role for at in span}
    is_reason = so or (len(words) > 2 and words[0] in english.REASONS and "but" not in words)
    return is_reason and roles.isdisjoint(
        {*_UNSETTLES_A_REASON, Role.OTHER_TURN} if so else _UNSETTLES_A_REASON
    )


def _is_inert(scan: Scan, span: Sequence[int], order: Piece) -> bool:
    """A name in the game but a player's, or a figure that the order could take, may be its own."""
    assert order.match
    slots = scan.slots[order.match.kind].values()
    for at in span:
        token = scan.tokens[at]
        names_a_thing = at in scan.names and at not in scan.rivals and not token.role
        may_count = token.word.isdigit() and any(found.get(at) for found in slots)
        if names_a_thing or may_count or token.role in _UNSETTLING:
            return False
        if scan.names_a_kind(at) and scan.tokens[at - 1].word not in ("the", "a"):
            return False
    return True


def _leads_in(scan: Scan, span: Sequence[int], order: Piece) -> bool:
    """An oath, an excuse, or any news before an order that says it is one: `..., and I will`."""
    opening = scan.tokens[order.span.start : order.span.start + 4]
    is_declared = any(a.word in ("i", "we") and b.role is Role.INTENT for a, b in pairwise(opening))
    if is_declared and all(scan.tokens[at].role is not Role.NEGATION for at in span):
        return True
    words = _words(scan, span)
    is_oath = words[:1] == ["by"] and not english.SWORN_BY.isdisjoint(words)
    last, following = scan.tokens[span[-1]], scan.tokens[span[-1] + 1]
    is_apart = last.typed.startswith("..") or following.word == "but"
    is_sorry = any(
        token.word in ("sorry", "apologies")
        for token in scan.tokens[max(span[0] - 2, 0) : span[0] + 1]
    )
    is_sorry &= all(scan.tokens[at].role is not Role.NEGATION for at in span)
    is_sorry &= (english.POINTERS | english.REGRETS | english.OF_AN_ORDER).isdisjoint(words)
    return is_oath or is_sorry or (is_apart and _is_statement(scan, span)) or is_excuse(scan, span)


def _is_statement(scan: Scan, span: Sequence[int]) -> bool:
    """`one character is not enough` has a subject and a verb, and is not about the order."""
    words = _words(scan, span)
    verb = next((at for at, word in enumerate(words) if word in english.STATING), 0)
    is_of_it = not (english.POINTERS | english.OF_AN_ORDER).isdisjoint(words[:verb])
    unsays = not (english.REGRETS | english.OF_AN_ORDER).isdisjoint(words)
    return verb > 0 and len(words) > 3 and not (is_of_it or unsays or "but" in words)


def _is_remark(scan: Scan, span: Sequence[int]) -> bool:
    """A statement with a subject of its own. Anything less may be a second thought."""
    words = _words(scan, span)
    said = [at for at in span if scan.tokens[at].role is None]
    if not (words and scan.tokens[span[0]].is_word) or "but" in words:
        return False
    if _is_statement(scan, span) and words[0] not in ("i", "we"):
        return True
    if words[:2] == ["and", "see"]:
        return True
    if is_excuse(scan, span) or (words[0] in english.REMARKS and len(words) > 2):
        return True
    is_of_others = words[0] in english.OTHERS or span[0] in scan.rivals
    if is_of_others and english.OWN_BUSINESS.isdisjoint(words):
        return len(words) > 2
    denies = any(scan.tokens[at].role is Role.NEGATION for at in span)
    is_own = words[0] in ("i", "we") and not denies and bool(said)
    return is_own and (english.POINTERS | english.REGRETS).isdisjoint(words)
