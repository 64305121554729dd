"""Reasons, sums and remarks that share a sentence with an order, and change nothing in it.

A reason, a sum or a contrast shows by its form that it adds nothing. Any other words must be a
clause of their own, which names nothing that the order could take and is not about the order.
"""

import re
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.hunches import is_past_tense
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions
from adjudicator.documents.reader.patterns import words_of
from adjudicator.documents.reader.piece_words import names_in
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut

Span = Sequence[int]

_UNSETTLES_A_REASON = {Role.CONDITION, Role.RETRACTION, Role.SECOND_THOUGHT}
_UNSURE = {Role.HEDGE, Role.HEARSAY, Role.OTHER_TURN}
_TURNS = english.words("but though although however or except instead")
_SUM = re.compile(
    r"\b((that|which|it|this)( all)? ('s|is|makes|leaves( me)?|uses)|should be|i make (it|that)"
    r"|^makes|comes? to|adds? up to|costs?|totals?|good for|know|pay|paying|stump up|eat|spent)"
    r"( about| all| only| exactly)?( of)?( my| the)? [\d,]+\b"
    r"|\b[\d,]+ (gold|tokens|total|in all|in total|altogether|all in|all told|gone|spent|left)\b"
    r"|\b[\d,]+ (is fine|away)\b"
    r"|\bby my (\w+) is [\d,]+\b"
)
_LIMIT = re.compile(
    r"^(for|pay me|give me)\b|\b(max|maximum|at most|(?<!adds )(?<!add )up to|only|limit|under|less"
    r"|too many|maybe|sorry)\b"
)
_MOST_REMARKS = 8
_SHRUGS = re.compile(r"i (guess|reckon|think)|(like|as) \w+ (said|says|suggested|reported)")


def is_aside(scan: Scan, unread: Sequence[Piece], order: Piece) -> bool:
    """`By my beard, ...`, `Dave is away, so ...` and `..., he has had a rotten month`."""
    match = order.match
    if not (match and _is_firm(scan, order)) or len(unread) > _MOST_REMARKS:
        return False
    before = [at for piece in unread for at in piece.span if at < order.span.start]
    after = [at for piece in unread for at in piece.span if at >= order.span.stop]
    if any(span and not _words(scan, span) for span in (before, after)):
        return False  # It is only signs.
    if match.is_past:
        is_all = not (after or any(word.isdigit() for word in _words(scan, before)))
        return is_all and _is_reason_before(scan, before)
    leads_in = not before or _leads_in(scan, before, order)
    return leads_in and (not after or _trails(scan, after, order))


def _is_firm(scan: Scan, order: Piece) -> bool:
    """A name or a count by itself may be only what the rest of its sentence is about."""
    assert order.match
    tokens = scan.tokens[order.span.start : order.span.stop]
    is_asked_for = any(token.word in english.WANTING for token in tokens) or tokens[0].word == "so"
    slots = {filling.part.slot for filling in order.match.hit.fillings if filling.mentions}
    return order.match.has_verb or len(slots) > 1 or is_asked_for


def _leads_in(scan: Scan, span: Span, order: Piece) -> bool:
    """Whether the words before an order leave it as it is."""
    assert order.match
    kind, words = order.match.kind, _words(scan, span)
    if kind.phrasings and kind.phrasings.topic in words and _is_a_clause(scan, span):
        return True  # As in "Home Guard is no name for orks, call them...".
    if {scan.names_a_kind(at) for at in span} - {None, kind} and not _denies(scan, span):
        return False  # As in "I pay for a Waaagh so it takes Wick".
    if _is_reason_before(scan, span) or _was_not_chosen(scan, span) or is_a_sum(scan, span):
        return True
    has_pronoun = any(mention.fit is Fit.PRONOUN for mention in order.match.hit.mentions)
    is_introduced = has_pronoun and len({n for at in span for n in scan.names.get(at, ())}) == 1
    rest = [at for at in span if not (is_introduced and at in scan.names)]
    is_an_oath = words[:1] == ["by"] and not english.SWORN_BY.isdisjoint(words)
    is_idle = is_an_oath or is_excuse(scan, span) or _is_news(scan, span, order)
    return is_idle and _is_inert(scan, rest, order) and scan.tokens[span[-1]].word != ":"


def _is_news(scan: Scan, span: Span, order: Piece) -> bool:
    """A clause that stands apart from the order after it, and neither denies it nor lends it."""
    assert order.match
    words, last, joint = _words(scan, span), scan.tokens[span[-1]], scan.tokens[span[-1] + 1]
    is_anothers = span[0] in scan.rivals or words[0] in english.OTHERS
    is_resolved = any(t.role is Role.INTENT for t in scan.tokens[span[-1] + 2 : span[-1] + 3])
    runs_on = last.is_word and joint.role is not Role.JOINER and (is_anothers or not is_resolved)
    if runs_on or _is_about_the_order(scan, span):
        return False
    is_apart = last.typed.startswith("..") or joint.word == "but"
    is_at_a_loss = words[0] in ("can", "cant", "cannot") and bool(words[5:])
    if _denies(scan, span) and not (is_apart or is_at_a_loss):
        return False
    opening = scan.tokens[order.span.start : min(order.match.hit.used)]
    is_declared = any(token.word in ("i", "we", "please") for token in opening)
    # After "Dave got bored and", it is Dave who acts.
    is_lent = joint.word == "and" and is_anothers and not order.match.hit.mentions[1:]
    return is_declared or (_is_a_clause(scan, span) and not is_lent)


def _trails(scan: Scan, span: Span, order: Piece) -> bool:
    first = scan.tokens[span[0]]
    if first.cut is Cut.WRAP and scan.tokens[span[0] - 1].word in english.DANGLING:
        return False
    words = _words(scan, span)
    if not (english.URGING | {"decide", "decided"}).isdisjoint(words):
        return False
    if is_a_sum(scan, span) or _explains(scan, span) or _contrasts(scan, span, order):
        return True
    is_confided = all(
        scan.tokens[at].role is Role.ABSENCE or at in scan.rivals for at in _spoken(scan, span)
    )
    if _SHRUGS.fullmatch(" ".join(words)) or (is_confided and "tell" in words):
        return True
    if not words or not _is_inert(scan, span, order) or not _TURNS.isdisjoint(words):
        return False
    if first.word in ("to", "before"):
        return _is_purpose(scan, span, order)
    is_wary = not scan.rivals.isdisjoint(span) and not english.WARINESS.isdisjoint(words)
    is_a_remark = words[0] in english.REMARKS and len(words) > 2
    is_a_remark |= first.word == "(" and not english.HOBBY.isdisjoint(words)
    is_of_others = words[0] in english.OTHERS - {"they"} or span[0] in scan.rivals
    is_of_others |= words[:2] in (["they", "have"], ["they", "'ve"], ["and", "see"])
    is_a_remark |= _is_a_clause(scan, span) and (is_of_others or not _points(scan, span))
    return is_wary or is_excuse(scan, span) or (is_a_remark and not _is_about_the_order(scan, span))


def _is_a_clause(scan: Scan, span: Span) -> bool:
    """It has a subject or a verb of its own. Anything less may be part of the order."""
    said = [at for at in span if scan.tokens[at].is_word and scan.tokens[at].word != "and"]
    words = _words(scan, said)
    if not words[2:] or words[0] in english.LINKS:
        return words[:1] == ["been"] or (
            bool(words[1:]) and said[0] in scan.rivals and said[1] not in scan.rivals
        )
    has_subject = words[0] in english.OTHERS | {"i", "we"} or said[0] in scan.rivals
    is_told = words[0] in english.FOUND_OUT | {
        "see",
        "had",
        "been",
        "just",
        "finally",
        "can",
        "cant",
    }
    return has_subject or is_told or not english.STATING.isdisjoint(words[1:])


def _is_about_the_order(scan: Scan, span: Span) -> bool:
    """`that was a joke`, `I lied`, `I do not think so` and `I cannot afford it`."""
    words = _words(scan, span)
    if not (english.REGRETS | english.OF_AN_ORDER | english.FOLLY).isdisjoint(words):
        return True
    said = [at for at in span if _is_a_noun(scan, at)]
    return _denies(scan, span) and (_points(scan, span) or not said[1:])


def _points(scan: Scan, span: Span) -> bool:
    """It has an "it", a "they" or a "that" with no noun after it."""
    spoken = _spoken(scan, span)
    return any(
        word in ("it", "they", "them")
        or (word in english.POINTERS and (after is None or not _is_a_noun(scan, after)))
        for word, after in zip_longest(_words(scan, span), spoken[1:])
    )


def _is_a_noun(scan: Scan, at: int) -> bool:
    """Or any other word that says something."""
    token = scan.tokens[at]
    return token.is_word and not token.role and token.word not in english.SMALL_TALK | {"do"}


def is_a_sum(scan: Scan, span: Span) -> bool:
    """`I think that is 265` and `225 gold is fine`. What orders cost is the judge's to work out.

    A limit is no sum, and nor is a figure that is near enough to a count to correct it.
    """
    words, roles = _words(scan, span), {scan.tokens[at].role for at in span}
    said = " ".join(words)
    if len(words) > 12 or not _SUM.search(said):
        return False
    lead = " ".join(token.word for token in scan.tokens[max(span[0] - 2, 0) : span[0]])
    is_plain = roles.isdisjoint({*_UNSETTLES_A_REASON, Role.NEGATION, Role.OTHER_TURN})
    is_plain &= _TURNS.isdisjoint(words) and not any(_names_a_thing(scan, at) for at in span)
    is_plain &= not _LIMIT.search(said) and "sorry" not in lead
    figures = [int(word.replace(",", "")) for word in words if re.fullmatch(r"\d[\d,]{0,8}", word)]
    is_money = not english.MONEY.isdisjoint(words)
    return is_plain and (is_money or max(figures, default=0) >= 3 * scan.largest_count)


def _contrasts(scan: Scan, span: Span, order: Piece) -> bool:
    """`not Blackfen`, where Blackfen could only have stood in place of one name in the order."""
    assert order.match
    words, slots = _words(scan, span), scan.slots[order.match.kind]
    is_plain = all(scan.tokens[at].role not in _UNSETTLES_A_REASON | _UNSURE for at in span[:3])
    is_for_all = any(m.every for m in order.match.hit.mentions)
    is_for_all |= any(filling.part.value == "*" for filling in order.match.hit.fillings)
    is_instead = any(
        {*other.values}.isdisjoint(mention.values)
        for filling in order.match.hit.fillings
        for mention in filling.mentions
        for at in span
        for other in slots[filling.part.slot].get(at, ())
        if other.fit < Fit.PRONOUN
    )
    return words[:1] == ["not"] and len(words) <= 6 and is_plain and is_instead and not is_for_all


def _explains(scan: Scan, span: Span) -> bool:
    """`as it is empty`, `in case he comes`, `which suits me` and `I know it is all my gold`."""
    span = span[scan.tokens[span[0]].word == "just" :]
    words = _words(scan, span)
    if not words[2:] or not _TURNS.isdisjoint(words):
        return False
    in_case = (words[:2] == ["in", "case"] and words[2] != "of") or words[2:4] == ["off", "chance"]
    roles = {scan.tokens[at].role for at in span[2 * in_case :]}
    if not roles.isdisjoint(_UNSETTLES_A_REASON):
        return False
    if words[0] in english.REASONS or words[:2] in (["so", "that"], ["so", "as"], ["so", "it"]):
        return True
    is_a_cost = words[0] in ("i", "we") and not english.COSTS.isdisjoint(words)
    is_a_cost &= Role.NEGATION not in roles
    is_whole = in_case or scan.tokens[span[0]].cut is Cut.CLAUSE
    is_of_it = not english.OF_AN_ORDER.isdisjoint(words) or not _UNSURE.isdisjoint(
        scan.tokens[at].role for at in span if scan.tokens[at].word not in ("either", "only")
    )
    is_of_it |= words[0] == "so" and Role.NEGATION in roles
    is_of_it |= words[0] == "which" and words[1] not in english.MOTIVES
    is_of_it |= words[0] != "as" and any(_names_a_thing(scan, at) for at in span)
    explains = in_case or is_a_cost or words[0] in english.EXPLAINS
    is_motive = words[0] in english.MOTIVES and not _is_about_the_order(scan, span)
    return is_whole and not is_of_it and (explains or is_motive)


def _is_reason_before(scan: Scan, span: Span) -> bool:
    """After "because" or before "so", it may name anything, since it only says why."""
    words, so = _words(scan, span), bool(span) and "so" in _opening(scan, span[-1] + 1)
    roles = {scan.tokens[at].role for at in span}
    is_reason = so or (len(words) > 2 and words[0] in english.REASONS and "but" not in words)
    if {"last", "previous"}.intersection(words) and "next" not in words:
        roles.discard(Role.OTHER_TURN)  # What happened then is a reason for now.
    return is_reason and roles.isdisjoint(
        {*_UNSETTLES_A_REASON, Role.OTHER_TURN} if so else _UNSETTLES_A_REASON
    )


def _was_not_chosen(scan: Scan, span: Span) -> bool:
    """`I was tempted by Wick, but ...`"""
    words = [*_words(scan, span), scan.tokens[span[-1] + 1].word]
    told = words[: words.index("but")] if "but" in words else []
    is_past = any(scan.tokens[at].role is Role.PAST or is_past_tense(scan, at) for at in span[:3])
    is_all = len(words) - len(told) <= 3 and all(
        scan.tokens[at].role not in _UNSETTLES_A_REASON for at in span
    )
    return is_past and is_all and not english.WAVERING.isdisjoint(told)


def _is_purpose(scan: Scan, span: Span, order: Piece) -> bool:
    """`to cover the road` and `before Dave gets ideas`, in words that add no detail to it."""
    assert order.match
    assert order.match.kind.phrasings
    details = frozenset[str]().union(
        *(words_of(detail) for detail in order.match.kind.phrasings.details if "=" in detail)
    )
    unsafe = (details - english.SMALL_TALK) | english.UNSETTLED | english.OF_AN_ORDER
    own = scan.clauses(span[0], span[0] + 1)
    is_safe = (unsafe | english.STATING).isdisjoint(_words(scan, own)) and not _denies(scan, span)
    rest = [at for at in span if at >= own.stop and scan.tokens[at].cut is not Cut.WRAP]
    return is_safe and not (rest and _is_about_the_order(scan, rest))


def _is_inert(scan: Scan, span: Span, order: Piece) -> bool:
    """Another name in the game, or a figure that the order could take, may be its own."""
    assert order.match
    slots, own = scan.slots[order.match.kind].values(), names_in(scan, [order])
    for at in span:
        token, before = scan.tokens[at], scan.tokens[at - 1].word
        is_another = _names_a_thing(scan, at) and not scan.names[at] <= own
        may_count = token.word.isdigit() and any(found.get(at) for found in slots)
        may_count |= token.word.isdigit() and any(
            t.word in english.MONEY for t in scan.tokens[at + 1 : at + 2]
        )
        is_idle = token.word in english.OF_TIME and not token.cut and is_excuse(scan, span)
        is_idle |= before == "see" and scan.rivals.isdisjoint(span)
        unsettles = token.role in _UNSETTLES_A_REASON | _UNSURE and not is_idle
        if is_another or may_count or unsettles:
            return False
        if scan.names_a_kind(at) and before != "the":
            return False
    return True


def is_the_subject(
    scan: Scan, found: Mentions, name: Mention, pronoun: Mention, order: Piece
) -> bool:
    """In `Borri has earned it, so arm him`, nothing else was named that the pronoun could mean."""
    before = range(scan.sentence_start(name.start), name.start)
    between = range(name.end, order.span.start)
    stops = sum(scan.tokens[at].cut >= Cut.SENTENCE for at in range(name.end, pronoun.start + 1))
    is_alone = not any(m.is_name for at in (*before, *between) for m in found.get(at, ()))
    is_denied = any(scan.tokens[at].role in (Role.NEGATION, Role.PAST) for at in before)
    is_plain = name.is_name and not name.guess and pronoun.end - pronoun.start == 1
    is_a_source = any(scan.tokens[at].word in ("of", "from") for at in before[-1:])
    return is_alone and is_plain and stops <= 1 and not (is_denied or is_a_source)


def is_excuse(scan: Scan, span: Span) -> bool:
    """`work is mad`, `the kids are ill`."""
    return any(scan.tokens[at].word in english.REAL_LIFE for at in span)


def _opening(scan: Scan, at: int) -> list[str]:
    """The joining words that a clause begins with, as in "and so"."""
    joiners = takewhile(lambda token: token.role is Role.JOINER, scan.tokens[at : at + 2])
    return [token.word for token in joiners]


def _names_a_thing(scan: Scan, at: int) -> bool:
    return at in scan.names and at not in scan.rivals and not scan.tokens[at].role


def _denies(scan: Scan, span: Span) -> bool:
    return any(scan.tokens[at].role is Role.NEGATION for at in span)


def _spoken(scan: Scan, span: Span) -> list[int]:
    return [at for at in span if scan.tokens[at].is_word]


def _words(scan: Scan, span: Span) -> list[str]:
    return [scan.tokens[at].word for at in _spoken(scan, span)]
