"""Reasons, oaths and remarks that share a sentence with an order, and change nothing in it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.hunches import is_past_tense
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions
from adjudicator.documents.reader.patterns import words_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut

_UNSETTLES_A_REASON = {Role.CONDITION, Role.RETRACTION, Role.SECOND_THOUGHT}
_UNSETTLING = {*_UNSETTLES_A_REASON, Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN}
_UNSURE = {Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN}
_TURNS = english.words("but though although however or except instead")
_TOTAL = re.compile(
    r"(i )?(think |reckon )?(that|which|it) (all )?(comes to|costs|totals|adds up to|i make) "
    r"[\d,]+( gold| tokens| points)?( i think)?"
)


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
        or (not match.is_past and _was_not_chosen(scan, before))
        or (not match.is_past and _introduces(scan, before, order))
    ):
        return False
    if match.is_past or not after:
        has_figure = any(scan.tokens[at].word.isdigit() for at in before)
        return not (after or (has_figure and (match.is_past or not concludes)))
    if scan.tokens[after[0]].cut is Cut.WRAP and scan.tokens[after[0] - 1].word in english.DANGLING:
        return False
    if _TOTAL.fullmatch(" ".join(_words(scan, after))):
        return True
    is_remark = _is_inert(scan, after, order) and (
        _is_purpose(scan, after, order)
        if scan.tokens[after[0]].word in ("to", "before")
        else _is_remark(scan, after)
    )
    return is_remark or _explains(scan, after)


def _explains(scan: Scan, span: Sequence[int]) -> bool:
    """`as it is empty`, `in case he comes`, `which suits me` and `I know it costs 225`."""
    span = span[scan.tokens[span[0]].word == "just" :]
    words = _words(scan, span)
    if not words[2:] or not _TURNS.isdisjoint(words):
        return False
    in_case = words[:2] == ["in", "case"] and words[2] != "of"
    roles = {scan.tokens[at].role for at in span[2 * in_case :]}
    if not roles.isdisjoint(_UNSETTLES_A_REASON):
        return False
    if words[0] in english.REASONS or words[:2] == ["so", "that"]:
        return True
    is_a_cost = words[0] in ("i", "we") or words[0].isdigit()
    is_a_cost &= not english.COSTS.isdisjoint(words) and Role.NEGATION not in roles
    is_whole = in_case or scan.tokens[span[0]].cut is Cut.CLAUSE
    is_of_it = not english.OF_AN_ORDER.isdisjoint(words) or not _UNSURE.isdisjoint(
        scan.tokens[at].role for at in span if scan.tokens[at].word not in ("either", "only")
    )
    is_of_it |= words[0] == "so" and Role.NEGATION in roles
    is_of_it |= words[0] == "which" and words[1] not in english.MOTIVES
    names = any(at in scan.names and at not in scan.rivals and scan.weight(at) for at in span)
    is_of_it |= names and words[0] != "as"
    return is_whole and not is_of_it and (in_case or is_a_cost or words[0] in english.EXPLAINS)


def is_the_subject(
    scan: Scan, found: Mentions, name: Mention, pronoun: Mention, order: Piece
) -> bool:
    """In `Borri has earned it, so arm him`, nothing else was named that the pronoun could mean."""
    before = range(scan.sentence_start(name.start), name.start)
    between = range(name.end, order.span.start)
    stops = sum(scan.tokens[at].cut >= Cut.SENTENCE for at in range(name.end, pronoun.start + 1))
    is_alone = all(at in scan.rivals or at not in scan.names for at in before)
    is_alone &= not any(mention.is_name for at in between for mention in found.get(at, ()))
    is_denied = any(scan.tokens[at].role in (Role.NEGATION, Role.PAST) for at in before)
    is_plain = name.is_name and not name.guess and pronoun.end - pronoun.start == 1
    return is_alone and is_plain and stops <= 1 and not is_denied


def _introduces(scan: Scan, span: Sequence[int], order: Piece) -> bool:
    """`Vanguard is a bit thin, top it up` says something of what the order's pronoun stands for."""
    assert order.match
    rest = [at for at in span if at not in scan.names]
    has_pronoun = any(mention.fit is Fit.PRONOUN for mention in order.match.hit.mentions)
    is_plain = not _denies(scan, span)
    is_plain &= len({name for at in span for name in scan.names.get(at, ())}) == 1
    return has_pronoun and is_plain and _is_inert(scan, rest, order) and _is_statement(scan, span)


def _was_not_chosen(scan: Scan, span: Sequence[int]) -> bool:
    """`I was tempted by Wick, but ...`"""
    words = [*_words(scan, span), scan.tokens[span[-1] + 1].word]
    told = words[: words.index("but")] if "but" in words else []
    is_past = any(scan.tokens[at].role is Role.PAST or is_past_tense(scan, at) for at in span[:3])
    is_all = len(words) - len(told) <= 3 and all(
        scan.tokens[at].role not in _UNSETTLES_A_REASON for at in span
    )
    return is_past and is_all and not english.WAVERING.isdisjoint(told)


def _is_purpose(scan: Scan, span: Sequence[int], order: Piece) -> bool:
    """`to cover the road` and `before Dave gets ideas`, in words that add no detail to it."""
    assert order.match
    assert order.match.kind.phrasings
    words = _words(scan, span)
    details = frozenset[str]().union(
        *(words_of(detail) for detail in order.match.kind.phrasings.details if "=" in detail)
    )
    unsafe = (details - english.SMALL_TALK) | english.UNSETTLED | english.OF_AN_ORDER
    unsafe |= english.STATING
    is_one_clause = all(scan.tokens[at].cut <= Cut.WRAP for at in span[1:])
    denies = _denies(scan, span)
    return span[0] == order.span.stop and is_one_clause and not denies and unsafe.isdisjoint(words)


def is_excuse(scan: Scan, span: Sequence[int]) -> bool:
    """`work is mad`, `the kids are ill`."""
    return any(scan.tokens[at].word in english.REAL_LIFE for at in span)


def _denies(scan: Scan, span: Sequence[int]) -> bool:
    return any(scan.tokens[at].role is Role.NEGATION for at in span)


def _words(scan: Scan, span: Sequence[int]) -> list[str]:
    return [scan.tokens[at].word for at in span if scan.tokens[at].is_word]


def _is_stated_reason(scan: Scan, span: Sequence[int], *, so: bool) -> bool:
    """After "because" or before "so", it may name anything, since it only says why."""
    words = _words(scan, span)
    roles = {scan.tokens[at].role for at in span}
    is_reason = so or (len(words) > 2 and words[0] in english.REASONS and "but" not in words)
    if {"last", "previous"}.intersection(words) and "next" not in words:
        roles.discard(Role.OTHER_TURN)  # What happened then is a reason for now.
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
    if is_declared and not _denies(scan, span):
        return True
    words = _words(scan, span)
    is_oath = words[:1] == ["by"] and not english.SWORN_BY.isdisjoint(words)
    last, following = scan.tokens[span[-1]], scan.tokens[span[-1] + 1]
    is_apart = last.typed.startswith("..") or following.word == "but"
    is_sorry = any(
        token.word in ("sorry", "apologies")
        for token in scan.tokens[max(span[0] - 2, 0) : span[0] + 1]
    )
    is_sorry &= not _denies(scan, span)
    is_sorry &= (english.POINTERS | english.REGRETS | english.OF_AN_ORDER).isdisjoint(words)
    is_own_news = _is_own_news(scan, span)
    is_news = _is_statement(scan, span) or is_own_news
    is_apart |= last.word == "," and not _denies(scan, span)
    is_apart |= following.word == "and" and is_own_news
    return is_oath or is_sorry or (is_apart and is_news) or is_excuse(scan, span)


def _is_own_news(scan: Scan, span: Sequence[int]) -> bool:
    """`Spoke to them both` and `I added it up on the bus`."""
    said = [at for at in span if scan.tokens[at].role not in english.HARMLESS]
    said = [at for at in said if scan.tokens[at].word != "have"]
    words = _words(scan, span)
    is_done = bool(said) and scan.tokens[said[0]].word in english.FOUND_OUT
    return is_done and (english.REGRETS | english.OF_AN_ORDER).isdisjoint(words)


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
    denies = _denies(scan, span)
    if scan.tokens[span[0]].word == "(" and words[1:] and scan.rivals.isdisjoint(span):
        return not (denies or english.HOBBY.isdisjoint(words))
    if not (words and scan.tokens[span[0]].is_word) or "but" in words:
        return False
    if _is_statement(scan, span) and words[0] not in ("i", "we"):
        return True
    if words[:2] == ["and", "see"]:
        return True
    if is_excuse(scan, span) or (words[0] in english.REMARKS and len(words) > 2):
        return True
    if words[0] in english.MOTIVES and len(words) > 2:
        return not denies and (english.POINTERS | english.OF_AN_ORDER).isdisjoint(words)
    is_of_others = words[0] in english.OTHERS or span[0] in scan.rivals
    if is_of_others and english.OWN_BUSINESS.isdisjoint(words):
        return len(words) > 2
    if is_of_others and not denies and words[-2:] in (["earned", "it"], ["deserves", "it"]):
        return True
    is_wary = not scan.rivals.isdisjoint(span) and not english.WARINESS.isdisjoint(words)
    is_own = is_wary or (words[0] in ("i", "we") and not denies and bool(said))
    is_own |= words[:3] in (["may", "as", "well"], ["might", "as", "well"]) and not denies
    return is_own and (english.POINTERS | english.REGRETS).isdisjoint(words)
