"""Whether the unread words round an order may qualify it, so that it is only proposed."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, takewhile

from adjudicator.core.names import quoted
from adjudicator.core.phrasings import FAINT
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english, framing
from adjudicator.documents.reader.asides import is_a_sum, is_aside
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.mentions import Fit
from adjudicator.documents.reader.patterns import parts_of
from adjudicator.documents.reader.piece_words import (
    Sentence,
    content,
    doubts_of,
    loose,
    names_in,
    roles_of,
    sentences_of,
    text_of,
)
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token


def mark_guesses(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Give a `guess` to each order that can only be proposed."""
    orders = [piece for piece in pieces if piece.is_order]
    chatty = {piece.paragraph for piece in pieces if piece.is_unread}
    if len(orders) == 1 and orders[0].paragraph in chatty and _is_a_bare_count(scan, orders[0]):
        orders[0].guess = orders[0].guess or "You wrote no verb."  # As in "336 zombies!! I own 40."
    framing.mark_framed(scan, pieces)
    for sentence in sentences_of(pieces):
        for before, piece in pairwise(p for p in sentence if p.is_order):
            words_before = scan.tokens[before.span.start : before.span.stop]
            goes_on = piece.match and (
                piece.match.is_detail or (before.match and before.match.kind is piece.match.kind)
            )
            if (
                before.match
                and not (goes_on or _starts_afresh(scan, piece))
                and any(token.role is Role.CONDITION for token in words_before)
            ):
                piece.guess = piece.guess or 'It may be part of the "if" before it.'
        for before, piece in pairwise(p for p in sentence if p.is_order):
            if before.match and before.match.left and piece.match and not piece.match.has_verb:
                piece.guess = piece.guess or before.guess
            if _may_be_listed(scan, before, piece):
                piece.guess = piece.guess or "It may be part of the order before it."
            if (
                (piece.match and piece.match.left[1:] and _are_a_bare_list(before, piece))
                or _may_end_a_list(scan, before, piece)
                or _may_take_its_name(scan, before, piece)
            ):
                before.guess = before.guess or "It may go on in words that I am unsure of."
        if unread := [piece for piece in sentence if piece.is_unread or _is_a_hunch(piece)]:
            _hold_back(scan, sentence, unread, pieces)
        unsure = [p for p in sentence if p.is_unread or (p.match and p.match.left)]
        if unsure and not any(is_aside(scan, unsure, p) for p in sentence if p not in unsure):
            _reconsider(scan, unsure, pieces)
    for order, piece in pairwise(piece for piece in pieces if not piece.skipped):
        if order.is_order and not order.guess and _may_add_to(scan, order, piece):
            order.guess = f"{quoted(text_of(scan, [piece]))} may be part of it."
        if order.is_unread and piece.is_order and _parts_a_name(scan, piece):
            piece.guess = piece.guess or "Its name may begin on the line above."
    for order in orders:
        if start := _unread_start(scan, order, pieces):
            order.guess = order.guess or f"{quoted(text_of(scan, [start]))} may be part of it."
    framing.drop_unmeant(scan, pieces)


def _unread_start(scan: Scan, order: Piece, pieces: Sequence[Piece]) -> Piece | None:
    """Half a list is not obeyed while the words just before it may be its first half."""
    match, above = order.match, pieces[: pieces.index(order)]
    if not (match and above) or match.is_past:
        return None
    if match.has_verb and scan.tokens[order.span.start].role is not Role.CONDITION:
        return None
    last, own = above[-1], names_in(scan, [order])
    lists = [
        scan.slots[match.kind][f.part.slot] for f in match.hit.fillings if f.part.listed == "+"
    ]
    named = (m for found in lists for at in last.span for m in found.get(at, ()) if m.is_name)
    is_another = any(own.isdisjoint(mention.values) for mention in named)
    is_barred = last.match and last.match.kind not in scan.open
    is_near = last.paragraph == order.paragraph and (last.is_unread or is_barred)
    return last if is_near and is_another else None


def _parts_a_name(scan: Scan, order: Piece) -> bool:
    start, mentions = order.span.start, order.match.hit.mentions if order.match else ()
    opens = any(m.fit is Fit.UNKNOWN and m.start == start for m in mentions)
    return opens and scan.tokens[start].cut is Cut.WRAP and scan.tokens[start - 1].is_capital


def _is_a_hunch(piece: Piece) -> bool:
    """One name and no verb, which may be only a remark on the order beside it."""
    match = piece.match
    return bool(match and match.guess is FAINT and not (match.has_verb or match.hit.mentions[1:]))


def _may_add_to(scan: Scan, order: Piece, piece: Piece) -> bool:
    """Half an order is not obeyed while the words after it may be the other half."""
    match = order.match
    is_sure = piece.is_order and not piece.guess
    is_sure &= piece.sentence != order.sentence or bool(piece.match and piece.match.is_detail)
    if not match or is_sure or piece.asks or piece.command or piece.paragraph != order.paragraph:
        return False
    if (
        piece.match
        and piece.is_order
        and (piece.match.kind is match.kind or piece.match.hit.mentions[1:])
    ):
        return False
    filled = {f.part.slot for f in match.hit.fillings}
    return any(
        slot not in filled and scan.tokens[at].word in words
        for slot, words in _settings(match.kind)
        for at in piece.span
    )


@cache
def _settings(kind: Kind) -> list[tuple[str, frozenset[str]]]:
    """Each slot that a detail sets with no name, and the words for what it is set to."""
    details = kind.phrasings.details if kind.phrasings and not kind.phrasings.past else ()
    return [
        (setting.slot, frozenset(way[-1] for ways in part.words.values() for way in ways))
        for parts in map(parts_of, details)
        for setting in parts
        for part in parts
        if setting.value in part.words
    ]


def _is_a_bare_count(scan: Scan, order: Piece) -> bool:
    match, tokens = order.match, scan.tokens[order.span.start : order.span.stop]
    if not match or match.has_verb or match.is_detail:
        return False
    others = [mention for mention in match.hit.mentions[1:] if not mention.every]
    if any(scan.tokens[mention.start - 1].word not in ("in", "the") for mention in others):
        return False
    words = [token for token in tokens if token.is_word]
    is_placed = not others or any(token.word == "in" for token in words)
    is_asked_for = any(token.role and token.word != "the" for token in words)
    return words[0].word.isdigit() and is_placed and not is_asked_for


def _may_end_a_list(scan: Scan, before: Piece, piece: Piece) -> bool:
    """In "A and B as my scorers", the words that are left over after B are about A too."""
    if not (before.match and piece.match and piece.match.left):
        return False
    ends_in_a_new_name = any(
        mention.fit is Fit.UNKNOWN and mention.end == piece.span.start
        for mention in before.match.hit.mentions
    )
    if ends_in_a_new_name and piece.match.left[0] == piece.span.start:
        return True  # A wrap may have parted the name.
    last = max(before.match.hit.fillings, key=lambda f: [m.end for m in f.mentions], default=None)
    goes_on = scan.tokens[piece.span.start].word == "and" and piece.span.start + 1 in scan.names
    return goes_on and last is not None and last.part.listed == "+"


def _may_be_listed(scan: Scan, before: Piece, piece: Piece) -> bool:
    """In "form a banner with Skarn and 130 Raiders in it", no raiders are bought."""
    first, second = before.match, piece.match
    if not (first and second) or second.has_verb or second.is_detail or first.kind is second.kind:
        return False
    lists = (f.part.slot for f in first.hit.fillings if f.part.listed == "+")
    start = min(second.hit.used)
    return any(m.is_name for slot in lists for m in scan.slots[first.kind][slot].get(start, ()))


def _are_a_bare_list(*pieces: Piece) -> bool:
    """With no verb in any of them, words left over after the last may be about them all."""
    matches = [piece.match for piece in pieces]
    return all(match and not (match.has_verb or match.is_detail) for match in matches)


def _may_take_its_name(scan: Scan, before: Piece, piece: Piece) -> bool:
    """In "30 Raiders, Red Company" and a doubtful next line, the name may end the first order."""
    match, start = before.match, piece.span.start
    if not (match and match.kind.phrasings and piece.match and piece.match.left):
        return False
    free = {*re.findall(r"\{(\w+)\}", match.kind.phrasings.exact)}
    free -= {filling.part.slot for filling in match.hit.fillings}
    return (
        match.kind is not piece.match.kind
        and scan.tokens[start - 1].word == ","
        and any(m.is_name for s in free for m in scan.slots[match.kind].get(s, {}).get(start, ()))
    )


def _starts_afresh(scan: Scan, piece: Piece) -> bool:
    """Its line begins with its key, and nothing joins it to the line above."""
    last, first = scan.tokens[piece.span.start - 1], scan.tokens[piece.span.start]
    has_key = piece.match is not None and first.word == piece.match.kind.key
    return has_key and first.line != last.line and last.is_word and not last.role


def _hold_back(
    scan: Scan, sentence: Sentence, unread: Sequence[Piece], pieces: Sequence[Piece]
) -> None:
    """Unread words make proposals of the orders in their sentence, and any they may qualify."""
    words = quoted(text_of(scan, unread))
    roles = set[Role]().union(*(roles_of(scan, piece) for piece in unread))
    opens_if = unread[0] is sentence[0] and any(
        t.role is Role.CONDITION for t in loose(scan, unread[0])[:2]
    )
    own = [piece for piece in sentence if piece.is_order and piece not in unread]
    is_explained = any(is_aside(scan, unread, order) for order in own)
    for order in pieces:
        if not order.is_order or order.guess:
            continue
        gap = order.sentence - sentence[0].sentence
        if gap == 0:
            is_remark = _is_beside_the_point(scan, unread, order, sentence) or (
                all(piece.asks for piece in unread) and not _qualifies(scan, unread, order, roles)
            )
            if not is_remark if order.match else roles - english.HARMLESS:
                order.guess = f"I could not read {words} beside it."
        elif is_explained:
            continue
        elif order.paragraph == sentence[0].paragraph or (gap == -1 and opens_if):
            touches = (
                gap == 1
                and scan.tokens[sentence[-1].span[-1]].is_word
                and unread[-1] is sentence[-1]
            )
            if _qualifies(scan, unread, order, roles) or (touches and roles & doubts_of(order)):
                order.guess = f"{words} may qualify it."


def _is_beside_the_point(
    scan: Scan, unread: Sequence[Piece], order: Piece, sentence: Sentence
) -> bool:
    """The reason for one order changes nothing in a whole order that comes after it."""
    match, words = order.match, (scan.tokens[at].word for piece in unread for at in piece.span)
    is_whole = match and match.has_verb and match.hit.mentions[1:] and not match.is_past
    is_clear = is_whole and unread[-1].span.stop <= order.span.start
    earlier = sentence[: sentence.index(order)] if is_clear else ()
    others = () if any(map(str.isdigit, words)) else (p for p in earlier if p.is_order)
    return any(is_aside(scan, unread, piece) for piece in (order, *others))


def _reconsider(scan: Scan, unread: Sequence[Piece], pieces: Sequence[Piece]) -> None:
    """A change of mind reaches back to the last paragraph of orders, however far below it is."""
    above = [p for p in pieces if p.is_order and p.sentence < unread[0].sentence]
    tokens = [token for piece in unread for token in loose(scan, piece) if token.is_word]
    roles, words = {token.role for token in tokens}, [token.word for token in tokens]
    named = names_in(scan, unread)
    turns_back = not english.TURNS_BACK.isdisjoint(words[:4]) or words[-2:] == ["but", "no"]
    points = not {*english.POINTERS, "anything"}.difference(["it", "them", "which"]).isdisjoint(
        words
    )
    withholds = points and bool(roles & {Role.NEGATION, Role.HEDGE}) and not _is_of_the_mail(tokens)
    retracts = any(token.role is Role.RETRACTION for token in tokens[:1])
    withholds &= not is_a_sum(scan, [at for piece in unread for at in piece.span])
    withholds |= retracts and english.EARLIER_MAIL.isdisjoint(words)
    kinds = any(scan.names_a_kind(at) for piece in unread for at in piece.span)
    if roles & {Role.RETRACTION, Role.NEGATION} and turns_back and (named or kinds):
        return  # It is a plain taking back, of just what it names.
    for order in (p for p in above if p.paragraph == above[-1].paragraph and not p.guess):
        shares = _shares(scan, order, named)
        denies = Role.NEGATION in roles and shares and not unread[0].asks
        is_near = order.paragraph + 1 >= unread[0].paragraph
        is_about_it = turns_back or (is_near and (denies or (withholds and not named)))
        if is_about_it and doubts_of(order) is english.DOUBTS_AN_ORDER:
            order.guess = f"{quoted(text_of(scan, unread))} may qualify it."


def _is_of_the_mail(tokens: Sequence[Token]) -> bool:
    """As in "shout if I have done it wrong"."""
    opening = list(takewhile(lambda token: token.role is not Role.CONDITION, tokens))
    return len(opening) < len(tokens) and any(token.word in english.TALK for token in opening)


def _shares(scan: Scan, order: Piece, names: set[str]) -> bool:
    typed = str(order.keyed.given.entry) if order.keyed else ""
    return bool(names & names_in(scan, [order])) or any(name in typed for name in names)


def _qualifies(scan: Scan, unread: Sequence[Piece], order: Piece, roles: set[Role]) -> bool:
    span = [at for piece in unread for at in piece.span]
    tokens = [scan.tokens[at] for at in span]
    asks = any(piece.asks for piece in unread)
    is_apart = asks and unread[0].sentence != order.sentence
    pointers = english.POINTERS - {"it", "them"} if is_apart else english.POINTERS
    points = any(token.word in pointers and not token.role for token in tokens)
    refers = points or not any(content(scan, piece) for piece in unread)
    named = names_in(scan, unread)
    shares = _shares(scan, order, named)
    if doubts_of(order) is english.DOUBTS_A_RESULT:
        counts = (
            t.word.isdigit() or (named and t.word in english.NUMBERS) for t in tokens if not t.role
        )
        has_figures = any(counts) and not asks
        return has_figures or (refers and bool(roles & {Role.NEGATION, Role.HEDGE, Role.CONDITION}))
    if roles & {Role.OTHER_TURN, Role.PAST, Role.OTHER_DAY} and not refers:
        return False
    if (not named and _is_of_the_mail(tokens)) or is_a_sum(scan, span):
        return False
    follows = unread[0].span.start > order.span.start
    hedges = {token.word for token in tokens if token.role is Role.HEDGE}
    is_idle = hedges <= english.IDLE_HEDGES and unread[0].sentence < order.sentence
    if (Role.CONDITION in roles or (hedges and not is_idle)) and not (asks and not refers):
        return True
    # As in "That should annoy Dave" and "Dave has that look about him".
    is_a_forecast = [t.word for t in tokens[:2]] in (["that", "should"], ["that", "will"])
    is_a_forecast |= tokens[0].word in english.OTHERS or unread[0].span.start in scan.rivals
    is_a_forecast &= named <= scan.context.nicknames.keys()
    if is_a_forecast and not asks and roles.isdisjoint({Role.HEARSAY, Role.RETRACTION}):
        return False
    turns = (
        tokens[0].word in ("but", "however", "or")
        or (Role.NEGATION in roles and shares)
        or (points and bool(named) and not is_a_forecast)
    )
    return follows and (
        turns or (refers and (asks or bool(roles & doubts_of(order) - {Role.SOMEONE_ELSE})))
    )
